"""A visit to every part of the program, so that a package cannot lack one."""

import re
from datetime import date

import openpyxl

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


def write_workbook(path):
    """A score book that asks no question, and needs the names of months in two languages."""
    book = openpyxl.Workbook()
    for row in (
        ("Date", "Name", "Total", "Rules"),
        ("5 maj 2023", "Åsa", 201, "nordic"),
        ("6. März 2024", "Åsa", 202, "nordic"),
    ):
        book.active.append(row)
    book.save(path)
    return path


def import_workbook(program):
    """For a program that has started on that file."""

    def imported():
        geometry = program.screen.xdotool("getwindowgeometry", program.window)
        width, height = map(int, re.search(r"(\d+)x(\d+)", geometry).groups())
        program.screen.still_pixels()
        program.screen.xdotool("mousemove", "--window", program.window, width - 90, height - 48, "click", 1)
        return {game.finished_on for game in program.games() if game.is_over}

    assert program.wait_for(imported, "the book's games") == {date(2023, 5, 5), date(2024, 3, 6)}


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
    program.press(*["Down"] * 16, "Up")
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
