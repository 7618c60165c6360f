"""A visit to every part of the program, so that a package cannot lack one."""

from tests.end_to_end.browser import BrowserPhone, chromium, link_of
from tests.games import play_randomly
from yatzy_desktop.core import Game, Rules
from yatzy_desktop.store import Library, read_record

_PAGES = ["ctrl+n", "ctrl+g", "ctrl+t", "F1", "ctrl+comma", "ctrl+p", "ctrl+d", "ctrl+e"]


def prepare(data):
    """A library with a finished game, and one in its last turn."""
    rules = Rules.hasbro()
    with Library(data) as library:
        library.save(play_randomly(Game.new(rules, ["Ada", "Bo"], seed=1)))
        library.save(play_randomly(Game.new(rules, ["Ada", "Bo"], seed=2), turns=2 * len(rules.boxes) - 1))


def open_every_page(program):
    for key in _PAGES:
        program.show(key)


def roll_from_a_phone(program):
    """For a program that has started with `--phones` on a fresh library."""
    with chromium() as browser:
        phone = BrowserPhone(browser, link_of(program), locale="de")
        phone.page.locator("#chairs button").first.tap()
        phone.tap("Zum Tisch")
        phone.tap("Würfeln")
        program.wait_for(lambda: program.game.dice, "the phone's roll")
        assert (
            phone.page.evaluate("document.fonts.ready.then(all => [...all].map(font => font.status))")
            == ["loaded"] * 3
        )
        assert phone.faults == []


def take(program, scratch):
    """For a program that has started on a prepared library."""
    program.roll()
    program.press("h")
    program.wait_for(lambda: program.game.player.assisted, "the coach's advice")

    program.save_copy(scratch / "copy.yatzy")
    assert read_record(scratch / "copy.yatzy").events == program.game.events
    program.show("ctrl+o")
    program.show("Escape")

    open_every_page(program)
    program.show("F10")
    program.press(*["Down"] * 12, "Up")
    program.show("Return")  # About
    program.show("Escape")

    assert program.score().is_over
    program.screen.still_pixels()
    program.press("Tab", "Tab")
    program.show("Return")  # Review
    program.screen.still_pixels()
    assert program.game.is_over
    assert program.quit() == 0
    assert program.output == ""
