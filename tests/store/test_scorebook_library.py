"""A score book and the library: what is new, undoing it, and our own export."""

import csv
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import pytest

from tests.games import EVERY_CARD, play_randomly, scored
from yatzy_desktop.core import Game, Player, Rules
from yatzy_desktop.core.counting import Mark, counts, marks
from yatzy_desktop.store import Library, read_score_book
from yatzy_desktop.store.export import export_csv
from yatzy_desktop.store.library import imports
from yatzy_desktop.store.scorebook.intake import new_in, take_in

BOOKS = Path(__file__).with_name("books")
WHEN = datetime(2025, 3, 1, 12, tzinfo=UTC)


@pytest.fixture
def library():
    with Library.in_memory() as library:
        yield library


def imported(library, path):
    return take_in(library, new_in(read_score_book(path), library), path.name)


def exported(games, path, **options):
    with Library.in_memory() as other:
        for game in games:
            other.save(replace(game, finished=WHEN))
        export_csv(other, path, **options)
        assert new_in(read_score_book(path), other) == []
    return path


@pytest.mark.parametrize("name", ["winner-stays.csv", "no-dates.csv"])
def test_nothing_is_added_twice_even_after_a_rename(library, name):
    assert imported(library, BOOKS / name).games == 2
    assert new_in(read_score_book(BOOKS / name), library) == []
    library.rename_player(library.player_id("Bo"), "Bosse")
    assert new_in(read_score_book(BOOKS / name), library) == []


def test_two_games_that_end_alike_are_both_kept(library, tmp_path):
    (tmp_path / "book.csv").write_text("Date,Ada,Bo\n2024-12-24,212,187\n")
    assert imported(library, tmp_path / "book.csv").games == 1
    (tmp_path / "book.csv").write_text("Date,Ada,Bo\n2024-12-24,212,187\n,212,187\n")
    assert imported(library, tmp_path / "book.csv").games == 1


def test_an_undone_import_can_be_made_again(library):
    imports.undo(library, imported(library, BOOKS / "paper-card.csv").id)
    assert (library.games(), library.people.here()) == ([], [])
    assert imported(library, BOOKS / "paper-card.csv").games == 1


def test_our_own_export_is_read_whole_elsewhere(library, tmp_path):
    jokers = scored(Game.new(Rules.hasbro(), ["Total"]), yatzy="66666", fours="44444", large_straight="44444")
    starts = [Game.new(rules, ["=Ada", Player("Odin", "casual")], seed=3) for rules in EVERY_CARD]
    games = [play_randomly(game) for game in (*starts, jokers)]
    book = read_score_book(exported(games, tmp_path / "export.csv", decimal_comma=True))

    def facts(game):
        seats = zip(game.players, game.cards, strict=True)
        return game.rules.key, [(p.name, p.computer, c.total, c.scores) for p, c in seats]

    assert (list(map(facts, book.games)), book.questions) == (list(map(facts, games)), [])
    assert {game.finished for game in book.games} == {WHEN}


def test_every_mark_survives_export_and_import_twice_over(library, tmp_path):
    seats = ["Ada", Player("Bo", assisted=True), "Cleo", "Dag", Player("Odin", "expert")]
    game = play_randomly(Game.new(Rules.nordic(), seats, seed=1).hand_over(2, "casual"), turns=10)
    game = play_randomly(game.hand_over(2, None).leave(3))
    others = [
        play_randomly(Game.new(Rules.nordic(), ["Eva"], seed=2, origin=each))
        for each in ("replayed", "imported")
    ]
    path = exported([game, *others], tmp_path / "export.csv")
    rows = list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))
    assert [(row["marks"], row["counts_for"]) for row in rows[:4]] == [
        ("", "wins averages best"),
        ("assisted", "wins averages"),
        ("stand_in", "wins"),
        ("left", ""),
    ]
    for _ in range(2):
        copy, *rest = read_score_book(path).games
        assert [marks(copy, seat) - {Mark.PAD} for seat in range(5)] == [
            marks(game, seat) for seat in range(5)
        ]
        assert (copy.places, copy.cards[3].scores) == (game.places, game.cards[3].scores)
        assert [counts(marks(each, 0))[:3] for each in rest] == [
            counts(marks(each, 0))[:3] for each in others
        ]
        exported([copy, *rest], path)


def test_a_game_without_a_date_stays_so_through_an_export(library, tmp_path):
    for name in ("plain.xlsx", "no-dates.csv"):
        imported(library, BOOKS / name)
    export_csv(library, tmp_path / "export.csv")
    assert [bool(game.finished_on) for game in read_score_book(tmp_path / "export.csv").games] == [
        False,
        False,
        True,
    ]


@pytest.mark.parametrize("version", [1, 2])
def test_the_exports_of_earlier_versions_are_read(version):
    book = read_score_book(BOOKS / f"export-version-{version}.csv")
    first, second, *rest = book.games
    assert (book.refused, book.questions) == ([], [])
    assert [(player.name, player.computer) for player in first.players] == [("Åsa", None), ("Odin", "casual")]
    assert [(player.name, player.assisted) for player in second.players] == [
        ("=Bo", True),
        ("Average", False),
    ]
    assert (second.rules, [card.total for card in second.cards]) == (Rules.hasbro(joker="free"), [80, 142])
    assert [(game.rules.card, game.away) for game in rest] == [("maxi", {1})] * (version - 1)
