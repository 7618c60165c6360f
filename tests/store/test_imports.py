"""The library's side of a score book: games without a date, and an import as a whole."""

from dataclasses import replace
from datetime import UTC, date, datetime

import pytest

from tests.store.examples import NORDIC, book_game, played
from yatzy_desktop.core.counting import Best
from yatzy_desktop.store import Library
from yatzy_desktop.store.backup import read_backup, restore, write_backup
from yatzy_desktop.store.library import FILE_NAME, changes, imports, listing, statistics


def undated(game_id, **totals):
    return replace(book_game(game_id, 1, **totals), started=None, finished=None)


BOOK = [
    undated("u1", Ada=300),
    book_game("late", 9, Ada=100, Bo=90),
    undated("u2", Bo=5),
    book_game("early", 2, Ada=200),
]


def everything(library):
    players = statistics.players(library)
    return (
        library.games(),
        library.people.everyone(),
        [
            (statistics.figures(library, each.id, NORDIC), statistics.meetings(library, each.id, NORDIC))
            for each in players
        ],
        imports.signatures(library),
    )


@pytest.mark.parametrize("way", ["as added", "shown", "backed up", "recovered"])
def test_undated_games_stay_undated_and_come_last_in_their_order(library, tmp_path, monkeypatch, way):
    monkeypatch.setattr(changes, "_AT_ONCE", 3)
    added = imports.add(library, BOOK, "book.csv")
    if way == "shown":
        for game in reversed(library.games()):
            library.save(game)
    elif way == "backed up":
        write_backup(library, tmp_path / "all")
        restore(library, read_backup(tmp_path / "all"))
    elif way == "recovered":
        library.close()
        with (tmp_path / FILE_NAME).open("r+b") as file:
            file.write(bytes(100))
    assert [(game.id, game.date and game.date.day) for game in listing.page(library)] == [
        ("late", 9),
        ("early", 2),
        ("u2", None),
        ("u1", None),
    ]
    assert [game.id for game in listing.every_finished(library)] == ["u1", "u2", "early", "late"]
    assert (library.get("u1").finished, library.get("u1").finished_on) == (None, None)
    assert imports.latest(library) == added == (added.id, "book.csv", 4)


def test_an_undated_game_counts_for_all_time_and_in_no_period(library):
    imports.add(library, BOOK, "book.csv")
    ada = library.player_id("Ada")
    assert statistics.figures(library, ada, NORDIC).mean == 200
    assert statistics.best_scores(library, NORDIC, Best.REAL_DICE)[0][:3] == (300, "Ada", None)
    assert statistics.side_by_side(library, NORDIC, datetime(1971, 1, 1, tzinfo=UTC))[0].games == 2
    assert [outcome.total for outcome in statistics.outcomes(library, ada)] == [300, 200, 100]
    assert imports.signatures(library)[None, (("ada", 300),)] == 1


def test_a_game_with_only_its_day_is_listed_on_that_day(library):
    imports.add(library, [replace(undated("a", Ada=100), finished_on=date(2019, 3, 4))], "book.csv")
    assert listing.page(library)[0].day == listing.page(library)[0].date.date() == date(2019, 3, 4)


def test_an_import_is_undone_as_a_whole_after_a_restart_and_can_be_made_again(library, tmp_path):
    library.save(played(1, ["Ada"]))
    first = imports.add(library, BOOK[:1], "first.csv")
    before = everything(library)
    second = imports.add(library, BOOK, "second.csv")
    library.delete("late")
    with Library(tmp_path) as later:
        assert (second.games, imports.latest(later).name) == (3, "second.csv")
        assert imports.undo(later, second.id) == 3
    assert (everything(library), imports.latest(library)) == (before, first)
    assert library.people.named("Bo") is None
    assert imports.add(library, BOOK, "second.csv").games == 3


def test_an_import_that_is_stopped_adds_nothing(library):
    def stop(done, total):
        if 2 * done >= total:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        imports.add(library, BOOK, "book.csv", stop)
    assert (library.games(), imports.add(library, BOOK, "book.csv").games) == ([], 4)
