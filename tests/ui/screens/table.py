from dataclasses import replace

from tests.games import EIGHT, play_eventfully, rolled, scored
from tests.ui.screens.examples import FAMILY, HASBRO, NORDIC, SIX, after, played
from yatzy_desktop.core import Entry, Game, Rules


def walk(ui, _history):
    ui.put(rolled(after(played(NORDIC, FAMILY, 40), 21), "52553").hold({0, 2, 3}))
    ui.press("H")
    ui.wait_until(lambda: ui.find("best move"))
    yield "table"
    ui.press("H", "C")
    yield "mending"
    ui.press("Escape", "N")
    yield "player"
    ui.press("Escape", "J")
    yield "join"
    ui.press("Escape")
    ui.put(rolled(after(played(HASBRO, SIX, 41), 44), "34562").hold({0, 1}))
    ui.press("Up", "Up", "Return")
    yield "six-players"
    ui.press("H")
    ui.wait_until(lambda: ui.find("best move"))
    yield "six-players-coach"
    ui.put(play_eventfully(Game.new(Rules("maxi"), EIGHT, seed=1), turns=30))
    yield "eight-players"
    ui.put(rolled(scored(Game.new(HASBRO, ["Astrid"]), yatzy="66666", fours="44412"), "44444"))
    yield "joker"
    ui.put(played(HASBRO, SIX, 41))
    yield "result"
    ui.click("menu")
    yield "menu"
    ui.press("Escape")
    for name in ("first", "second"):
        ui.put(replace(played(HASBRO, SIX, 41), id=name, match="first"))
    yield "match"
    entries = [Entry("yatzy", points=50), Entry("ones", points=3)]
    ui.put(Game.new(HASBRO, FAMILY[:2], origin="pad").replay(entries))
    ui.press("3", "3", "5")
    yield "pad"
    ui.table.score_pad.choose(0, HASBRO.box("chance"))
    yield "pad-question"
    ui.press("Escape", "Ctrl+S")
    yield "save-dialog"
    ui.press("Escape")
