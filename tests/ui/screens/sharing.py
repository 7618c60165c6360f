from tests.strategies import play_out, strategy_for
from tests.ui.driver import evaluate
from tests.ui.screens.examples import NORDIC
from yatzy_desktop.core import Game
from yatzy_desktop.core.challenge import Challenge
from yatzy_desktop.solver import opponent


def _wait_for_preview(ui):
    ui.settle()
    ui.wait_until(lambda: evaluate(ui.find("preview"), "status === Image.Ready"))


def walk(ui, _history):
    ui.open("share")
    _wait_for_preview(ui)
    yield "share"
    ui.view.setTab("sheets")
    _wait_for_preview(ui)
    yield "score-sheets"
    ui.open("challenge")
    ui.view.enter(Challenge(NORDIC, 1234).code)
    yield "challenge"
    for name, level in (("Björn", "casual"), ("Astrid", "strong")):
        game = Game.new(NORDIC, [name], seed=1234, origin="challenge")
        ui.put(play_out(game, [opponent(level, strategy_for(NORDIC), seed=1)]))
    ui.open("challenge", ui.game.id)
    yield "compare"
