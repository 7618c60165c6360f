from tests.games import rolled, scored
from tests.ui.screens.examples import FAMILY, HASBRO, NORDIC, SIX, after, played
from yatzy_desktop.core import Entry, Game


def walk(ui, _history):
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
    ui.table.score_pad.choose(0, HASBRO.box("chance"))
    yield "pad-question"
    ui.press("Escape", "Ctrl+S")
    yield "save-dialog"
    ui.press("Escape")
