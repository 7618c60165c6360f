"""The page that imports a score book."""

from datetime import date

import pytest

from tests.store.book_writers import cards_in_a_row_below_names, evenings, expected, write_csv
from tests.ui.screens.score_book import BOOKS
from yatzy_desktop.core import Game, Rules
from yatzy_desktop.store import read_score_book
from yatzy_desktop.store.scorebook.words import card_named, hint, meanings
from yatzy_desktop.ui.pages.score_book.wording import pictures, role_name
from yatzy_desktop.ui.shell.language import LANGUAGES
from yatzy_desktop.ui.text.words import box_name, card_name


def finish(ui):
    ui.wait_until(lambda: not (ui.view.shown["reading"] or ui.view.shown["storing"]))
    ui.settle()


def click(ui, *targets):
    for target in targets:
        ui.click(target)
        finish(ui)


def open_book(ui, path):
    ui.open("import", str(path))
    finish(ui)


def stored(ui):
    games = (game for game in ui.context.library.games() if game.is_over)
    return [
        (game.finished_on, {p.name: c.total for p, c in zip(game.players, game.cards, strict=True)})
        for game in games
    ]


def test_a_book_is_asked_about_then_stored_once_and_undone_after_a_restart(start, tmp_path):
    book = "Päivä;Nimi;Yhteensä\n01/02/2024;<b>Äijä</b>;212\n01/02/2024;Bo;187\n5. maaliskuuta 2024;Bo;?\n"
    (tmp_path / "book.csv").write_bytes(book.encode("cp1252"))
    ui = start()
    ui.open("import")
    assert ui.shows("A column for each player")
    ui.press("Space")
    ui.choose_file(tmp_path / "book.csv")
    finish(ui)
    click(ui, "importGames")
    assert (ui.shows("3 questions need an answer first"), stored(ui)) == (True, [])

    click(ui, "Päivä, Yhteensä, Äijä", "1 Feb 2024", "confirm card", "Left out (1)")
    assert ui.shows("“?” under “Yhteensä”")
    click(ui, "Games (1)")
    assert ui.shows("<b>Äijä</b> 212 · Bo 187")
    click(ui, "importGames")
    assert (stored(ui), ui.game.events) == ([(date(2024, 2, 1), {"<b>Äijä</b>": 212, "Bo": 187})], ())

    ui = start()
    open_book(ui, tmp_path / "book.csv")
    assert ui.shows("here already")
    ui.open("import")
    click(ui, "Undo the import…", "undoImport")
    assert (stored(ui), ui.find("Undo the import…")) == ([], None)


def test_everyones_boxes_in_one_row_are_stored_as_one_game(start, tmp_path):
    games = evenings(Rules.nordic(), 3, seed=3)
    ui = start()
    open_book(ui, write_csv(tmp_path / "book.csv", cards_in_a_row_below_names(games)))
    click(ui, "importGames")
    assert dict(stored(ui)) == dict(expected(games))


def test_a_row_and_a_column_are_changed_by_a_click_or_by_keys(start, tmp_path):
    rows = [
        ["Date", "Ada", "Bo", "Pot"],
        ["2024-12-24", 212, 187, 100],
        ["", 150, 160, 100],
        ["", 240, 251, 150],
    ]
    ui = start()
    open_book(ui, write_csv(tmp_path / "book.csv", rows))
    click(ui, "column D", "Not used")
    assert ui.find("column D").property("text") == "Column D: Not used"
    ui.find("sheetGrid").forceActiveFocus()
    ui.press("Home", "Down", "Down", "Shift+Return", *["Down"] * 4, "Return")
    finish(ui)
    assert ui.find("sheetGrid").hasActiveFocus()
    click(ui, "confirm card", "importGames")
    assert sorted(totals["Ada"] for _, totals in stored(ui)) == [212, 240]
    assert {name for _, totals in stored(ui) for name in totals} == {"Ada", "Bo"}


def test_names_are_given_to_the_people_here(start):
    ui = start(Game.new(Rules.nordic(), ["Dad", "ada"], seed=1).roll())
    open_book(ui, BOOKS / "winner-stays.csv")
    assert ui.shows("“Ada” is someone who has played here")
    click(ui, "confirm card", "pick Bo", "Dad", "who Cleo")
    ui.press("Ctrl+A")
    ui.type("Aunt May")
    finish(ui)
    ui.find("importGames").forceActiveFocus()
    ui.press("Space")
    finish(ui)
    assert ui.find("chooseBook").hasActiveFocus()
    assert sorted(person.name for person in ui.context.library.people.here()) == ["Aunt May", "Dad", "ada"]


def test_an_old_game_with_only_totals_shows_no_sums_and_cannot_be_undone(start):
    ui = start()
    open_book(ui, BOOKS / "plain.xlsx")
    click(ui, "confirm card", "importGames")
    (game,) = (game for game in ui.context.library.games() if game.is_over)
    ui.context.navigator.close()
    ui.context.play.resume(game.id)
    ui.settle()
    ui.press("Ctrl+Z")
    assert (ui.shows("212"), ui.shows("missed")) == (True, False)
    assert stored(ui) == [(date(2024, 12, 24), {"Ada": 212, "Bo": 187})]


def test_what_was_left_out_leads_to_its_sheet(start):
    ui = start()
    open_book(ui, BOOKS / "sheet-for-each-game.xlsx")
    assert ui.shows("Card: Nordic")
    click(ui, "Left out (1)", "Notities")
    assert ui.shows("Bo koopt de volgende")


def test_a_file_that_cannot_be_read_says_why_and_another_can_be_chosen(start):
    ui = start()
    open_book(ui, BOOKS / "stray-cell.xls")
    assert ui.shows("IV65536")
    assert ui.find("chooseBook")


def test_quick_answers_and_leaving_while_a_book_is_read_do_no_harm(start, tmp_path):
    rows = [
        ["Game", "Ada", "Bo"],
        *([number, 100 + number % 199, 300 - number % 177] for number in range(1, 3000)),
    ]
    ui = start()
    open_book(ui, write_csv(tmp_path / "book.csv", rows))
    ui.find("sheetGrid").forceActiveFocus()
    ui.press("End")
    assert ui.shows("2999")
    for card in ("hasbro", "maxi", "kniffel"):
        ui.view.answer("card", card)
    finish(ui)
    assert ui.shows("Card: Kniffel")
    ui.view.answer("card", "nordic")
    ui.click("back")
    ui.wait_until(lambda: not ui.context.jobs.threads)
    assert stored(ui) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_reader_knows_the_windows_words(start, tmp_path, language):
    start(language=language)
    for rules in Rules.built_in():
        assert [box for box in rules.boxes if box not in meanings(box_name(box, rules))] == []
        assert card_named(card_name(rules)) == rules
    for role in ("date", "total", "bonus", "extra_bonus"):
        assert hint(role_name(role)) == role
    for picture in pictures()[:3]:
        book = read_score_book(write_csv(tmp_path / "book.csv", picture.rows), {"card": "nordic"})
        assert (book.games[0].finished_on, book.games[0].cards[1].total, book.questions) == (
            date(2024, 12, 24),
            187,
            [],
        )
