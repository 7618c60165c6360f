"""A walk through every screen, for the tests that look at them all and for scripts/screenshots."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache

from tests.games import rolled, scored
from tests.strategies import play_out, strategy_for
from tests.ui.driver import evaluate
from yatzy_desktop.core import Entry, Game, Player, Rules, Score
from yatzy_desktop.core.challenge import Challenge
from yatzy_desktop.solver import opponent

NORDIC, HASBRO = Rules.nordic(), Rules.hasbro()
FAMILY = ("Astrid", "Björn", Player("Freja", "expert"))
SIX = ("Astrid", "Björn", "Linnea", "Mikko", "Søren", Player("Freja", "expert"))


@cache
def played(rules, players, seed):
    """A finished game, in which computer levels stand in for the people."""
    game = Game.new(rules, players, seed=seed)
    levels = [player.computer or ("strong", "casual")[seat % 2] for seat, player in enumerate(game.players)]
    game = play_out(game, [opponent(level, strategy_for(rules), seed=seed) for level in levels])
    day = datetime(2026, 3, 1, 18, tzinfo=UTC) + timedelta(days=seed)
    return replace(game, started=day, finished=day + timedelta(minutes=20))


def after(game, turns):
    """Another game, which has come as far as that many turns of this one."""
    ends = [index + 1 for index, event in enumerate(game.events) if isinstance(event, Score)]
    return replace(game.replay(game.events[: ends[turns - 1]]), id=f"{game.id}-{turns}")


def tour(ui, history=3):
    """Yields the name of each screen while it is on show. `history` games fill the library."""
    for walk in (_first_start, _table, _setup, _library, _learning, _sharing, _guide):
        for name in walk(ui, history):
            ui.settle()
            yield name
        ui.context.navigator.close()


def _first_start(ui, _history):
    ui.context.settings.update(hints_seen=())
    yield "first-start"
    ui.context.settings.update(hints_seen=("roll", "hold", "score"))
    for page in ("statistics", "practice"):
        ui.open(page)
        yield f"{page}-empty"


def _table(ui, _history):
    move = ui.context.play.move
    move(rolled(after(played(NORDIC, FAMILY, 40), 21), "52553").hold({0, 2, 3}))
    ui.press("H")
    ui.wait_until(lambda: ui.find("advice 0"))
    yield "table"
    move(rolled(after(played(HASBRO, SIX, 41), 44), "34562").hold({0, 1}))
    ui.press("Up", "Up", "Return")
    yield "six-players"
    ui.press("H")
    ui.wait_until(lambda: ui.find("advice 0"))
    yield "six-players-coach"
    move(rolled(scored(Game.new(HASBRO, ["Astrid"]), yatzy="66666", fours="44412"), "44444"))
    yield "joker"
    move(played(HASBRO, SIX, 41))
    yield "result"
    ui.click("menu")
    yield "menu"
    ui.press("Escape")
    move(
        Game.new(HASBRO, FAMILY[:2], origin="pad").replay(
            [Entry("yatzy", points=50), Entry("ones", points=3)]
        )
    )
    ui.press("3", "3", "5")
    yield "pad"
    ui.table.pad_view.choose(0, HASBRO.box("chance"))
    yield "pad-question"
    ui.press("Escape", "Ctrl+S")
    yield "save-dialog"
    ui.press("Escape")


def _setup(ui, _history):
    ui.open("new_game")
    for name in (*FAMILY[:2], ""):
        ui.view.add(name)
    ui.view.setLevel(2, "champion")
    ui.click("hasbro")
    yield "new-game"
    for page in ("preferences", "about"):
        ui.open(page)
        yield page


def _library(ui, history):
    for seed in range(history):
        ui.context.play.move(played(NORDIC, FAMILY, seed))
    ui.open("games")
    yield "games"
    ui.open("statistics")
    ui.wait_until(lambda: ui.view.shown["has_perfect"] and not ui.context.library.unanalysed_count())
    yield "statistics"
    for tab in ("best", "dice"):
        ui.view.showTab(tab)
        yield f"statistics-{tab}"


def _learning(ui, _history):
    ui.open("review")
    ui.wait_until(lambda: ui.view.shown["stage"] == "summary")
    yield "review"
    ui.click("costly 0")
    yield "review-roll"
    ui.open("practice")
    ui.wait_until(lambda: ui.find("reveal"))
    yield "practice"
    ui.click("reveal")
    yield "practice-answer"
    ui.view.setTab("coach")
    ui.click("random")
    ui.wait_until(lambda: ui.find("advice 0"))
    yield "practice-coach"


def _wait_for_preview(ui):
    ui.settle()
    ui.wait_until(lambda: evaluate(ui.find("preview"), "status === Image.Ready"))


def _sharing(ui, _history):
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
        ui.context.play.move(play_out(game, [opponent(level, strategy_for(NORDIC), seed=1)]))
    ui.open("challenge", ui.game.id)
    yield "compare"


def _guide(ui, _history):
    ui.open("guide")
    for index, topic in enumerate(ui.view.shown["topics"]):
        ui.view.turnTo(index)
        yield f"guide-{topic.name}"
