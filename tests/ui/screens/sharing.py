from dataclasses import replace

from tests.strategies import play_out, strategy_for
from tests.ui.driver import evaluate
from tests.ui.screens.examples import FAMILY, NORDIC, after, played
from yatzy_desktop.core import Game
from yatzy_desktop.core.challenge import Challenge
from yatzy_desktop.solver import opponent
from yatzy_desktop.ui.pages.sharing.receive import receive_text


def _wait_for_preview(ui):
    ui.settle()
    ui.wait_until(lambda: evaluate(ui.find("preview"), "status === Image.Ready"))


def _message(name, level, seed):
    game = play_out(Game.new(NORDIC, [name], seed), [opponent(level, strategy_for(NORDIC), seed=2)])
    return Challenge.of_game(game).code


def walk(ui, _history):
    ui.open("share")
    _wait_for_preview(ui)
    yield "share"
    ui.open("print")
    _wait_for_preview(ui)
    yield "score-sheets"
    ui.open("challenge")
    yield "challenge"
    ui.view.enter(Challenge(NORDIC, 1234).code)
    yield "challenge-offer"

    mine = played(NORDIC, ("Astrid",), 77)
    receive_text(ui.context, _message("Ingeborg", "casual", 77))
    yield "race-offer"
    ui.view.accept()
    ui.put(replace(after(mine, 9), id=ui.game.id, origin=ui.game.origin).roll())
    yield "race"
    ui.click("raceTurns")
    yield "race-turns"
    ui.press("Escape")
    ui.put(replace(mine, id=ui.game.id, origin=ui.game.origin))
    yield "race-result"
    receive_text(ui.context, _message("Mikko", "expert", 77))
    yield "race-replies"
    receive_text(ui.context, _message("Mikko", "strong", 77))
    yield "race-sender"
    for seed in (1, 2):
        ui.put(replace(played(NORDIC, FAMILY, seed), id=f"shared-{seed}", match="shared"))
    ui.open("share", f"match:{ui.game.id}")
    _wait_for_preview(ui)
    yield "share-match"
