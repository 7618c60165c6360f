"""Files written by each version of the formats. They must open for ever, so they are never written again."""

import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime

import pytest
from hypothesis import given
from msgspec.structs import replace

from tests.games import any_game
from tests.store.examples import SAMPLES
from yatzy_desktop.core import Origin, Rules
from yatzy_desktop.core.counting import Best
from yatzy_desktop.store import Library, read_record
from yatzy_desktop.store.backup import read_backup, restore
from yatzy_desktop.store.cardfile import read_card
from yatzy_desktop.store.library import imports, listing, migrations, races, schema, statistics
from yatzy_desktop.store.library.sealed import Result
from yatzy_desktop.store.question import DraftCard, Question
from yatzy_desktop.store.record import to_record
from yatzy_desktop.store.settings import Geometry, Seat, Settings, SettingsFile

DELETED = "47a6c02e35f8e4323c642f6c7a243c7c"
FORCED = Rules.nordic(forced_order=True)


@pytest.fixture
def samples(tmp_path):
    return shutil.copytree(SAMPLES / "version-1", tmp_path / "samples")


def test_the_game_opens_at_its_exact_position(samples):
    game = read_record(samples / "game.yatzy")
    assert (game.rules, game.seed, game.origin) == (Rules.hasbro(joker="free"), 7, Origin.PLAYED)
    assert (game.id, game.started) == (
        "c9664fd870a8ff957429bc6274738999",
        datetime(2026, 12, 24, 18, tzinfo=UTC),
    )
    seats = [(p.name, p.computer, p.assisted, p.seed, len(p.id)) for p in game.players]
    assert seats == [("Åsa", None, True, None, 32), ("Freja", "expert", False, 5, 32)]
    assert ([card.total for card in game.cards], game.dice, game.held) == ([30, 6], (1, 3, 6, 3, 2), {0, 3})


def test_the_pad_opens_with_every_kind_of_entry(samples):
    pad = read_record(samples / "pad.yatzy")
    assert (pad.is_pad, pad.cards[0].total) == (True, 184)
    assert pad.cards[0].scores == {"yatzy": 50, "threes": 9, "full_house": 25}


def assert_whole(library, samples):
    game, pad, finished = library.games()
    assert (game, pad) == (read_record(samples / "game.yatzy"), read_record(samples / "pad.yatzy"))
    assert finished.finished == datetime(2026, 12, 24, 18, 20, tzinfo=UTC)
    assert [(best.name, best.total) for best in statistics.best_scores(library, FORCED)] == [
        ("Åsa", 36),
        ("Bo", 32),
    ]
    library.undelete(DELETED)
    assert (library.get(DELETED).origin, library.take_notice()) == (Origin.CHALLENGE, None)


def test_the_library_opens_whole(samples):
    with Library(samples) as library:
        assert_whole(library, samples)
        assert [(m.name, m.event, round(m.cost, 2)) for m in library.mistakes(solved=True)] == [
            ("Bo", 22, 11.67)
        ]
        assert library.unanalysed_count() == 1  # the review has learnt more since


def test_a_migrated_library_has_the_tables_and_figures_of_a_new_one(samples, library):
    restore(library, read_backup(samples / "library.yatzybackup"))
    with Library(samples) as migrated:
        assert migrated.database.read(migrations.is_sound)
        for _ in range(2):
            for player in statistics.players(library):
                assert statistics.figures(migrated, player.id, FORCED) == statistics.figures(
                    library, player.id, FORCED
                )
            assert listing.counts(migrated) == listing.counts(library)
            migrated.delete(finished := migrated.games()[-1].id)
            assert statistics.players(migrated) == []
            migrated.undelete(finished)


def test_a_migration_keeps_a_copy_and_is_all_or_nothing(samples, monkeypatch):
    with monkeypatch.context() as patch, closing(sqlite3.connect(samples / "library.sqlite3")) as db:
        patch.setattr(schema, "TABLES", f"{schema.TABLES}; SELECT nonsense")
        with pytest.raises(sqlite3.Error):
            migrations.migrate(db)
    with Library(samples) as library:
        assert_whole(library, samples)
    with closing(sqlite3.connect(samples / "library.version-1.sqlite3")) as db:
        assert (schema.version_of(db), db.execute("SELECT count(*) FROM games").fetchone()) == (1, (4,))


def test_a_damaged_library_of_version_1_is_recovered_whole(samples):
    with (samples / "library.sqlite3").open("r+b") as file:
        file.write(bytes(100))
    with Library(samples) as library:
        assert library.take_notice().values["count"] == 3
        assert_whole(library, samples)


@given(game=any_game())
def test_the_short_replay_of_a_version_1_record_gives_the_cards_of_the_whole_game(game):
    found = Result.of_version_1(to_record(game))
    assert (found.round, found.over) == (game.round, game.is_over)
    assert [(seat.total, seat.place) for seat in found.seats] == [
        (card.total, place) for card, place in zip(game.cards, game.places, strict=True)
    ]


def test_the_backup_restores_whole(samples, library):
    restore(library, read_backup(samples / "library.yatzybackup"))
    assert_whole(library, samples)


def test_the_settings_open_whole(samples):
    file = SettingsFile(samples)
    assert file.problem is None
    assert file.settings == Settings(
        rules="hasbro,joker=free",
        seats=(Seat("Åsa"), Seat("Freja", "expert")),
        theme="dark",
        animation="off",
        text_scale=120,
        sort_dice=True,
        hide_totals=True,
        coach="always",
        warn_mistakes=True,
        show_win_chances=True,
        computer_speed="instant",
        language="sv",
        volume=40,
        muted=True,
        hints_seen=("roll",),
        paper="a4",
        window=Geometry(10, 20, 1280, 800, maximized=True),
    )


@pytest.fixture
def second(tmp_path):
    return shutil.copytree(SAMPLES / "version-2", tmp_path / "second")


def test_version_two_of_a_game_opens_with_its_card_and_every_change_of_seats(second):
    game = read_record(second / "game.yatzy")
    assert (game.rules, game.rules.name, game.rules.rolls) == (
        read_card(second / "own.yatzycard"),
        "Farmors",
        4,
    )
    assert [(p.name, p.computer) for p in game.players] == [("Åsa", None), ("Bo", "casual"), ("Cy", None)]
    assert [card.scores for card in game.cards] == [{"sixes": 18}, {"yatzy": 70}, {}]
    assert (game.in_play, game.turn, game.match, game.dice_seat) == ((0, 1, 2), 2, "evening", 1)
    assert game.undo().cards[0].scores == {"chance": 21}


def test_version_two_of_a_pad_opens_with_entries_in_any_order_and_a_total(second):
    pad = read_record(second / "pad.yatzy")
    assert (pad.rules, [card.total for card in pad.cards]) == (Rules("maxi"), [0, 36, 412])


@pytest.mark.parametrize("from_backup", [False, True])
def test_version_two_of_the_library_and_the_backup_open_whole(second, tmp_path, from_backup):
    with Library(tmp_path if from_backup else second) as library:
        if from_backup:
            restore(library, read_backup(second / "library.yatzybackup"))
        game, pad, book = library.games()
        assert (game, pad) == (read_record(second / "game.yatzy"), read_record(second / "pad.yatzy"))
        assert (book.finished_on, library.own_cards()) == (date(1998, 7, 1), [game.rules])
        assert [best.total for best in statistics.best_scores(library, book.rules, Best.REAL_DICE)] == [
            251,
            198,
        ]
        assert (library.get("friend").origin, library.take_notice()) == (Origin.FRIEND, None)


@pytest.mark.parametrize("way", ["migrated", "restored", "recovered"])
def test_games_stored_by_version_two_count_by_todays_rule_and_its_friends_become_people(tmp_path, way):
    folder = shutil.copytree(SAMPLES / "version-2-people", tmp_path / "old")
    if way == "recovered":
        with (folder / "library.sqlite3").open("r+b") as file:
            file.write(bytes(100))
    with Library(tmp_path if way == "restored" else folder) as library:
        if way == "restored":
            restore(library, read_backup(folder / "library.yatzybackup"))
        assert library.database.read(migrations.is_sound)
        assert (library.take_notice() is None) == (way != "recovered")
        ada, may = library.player_id("Ada"), library.player_id("Aunt May")
        assert statistics.figures(library, ada, FORCED)[:5] == (4, 1, 1, 54, 71)
        assert statistics.figures(library, may, FORCED)[:5] == (1, 1, 0, None, None)
        assert [(met.rival.title(), *met[2:]) for met in statistics.meetings(library, ada, FORCED)] == [
            ("Anna", 1, 0, 0, 1, True),
            ("Aunt May", 1, 0, 0, 12, False),
        ]
        assert {friend.name.title() for friend in library.people.friends()} == {"Anna", "Ada"}
        assert len(races.meetings(library)) == 3
        best = {where: statistics.best_scores(library, Rules.nordic(), where) for where in Best}
        assert [score.total for score in best[Best.REAL_DICE]] == [210, 200]
        assert [(score.total, score.marks) for score in best[Best.BESIDE]] == [(374, {"pad", "imported"})]
        library.undelete("deleted")
        assert statistics.figures(library, ada, FORCED).games == 5


def test_version_two_of_the_settings_opens_whole(second):
    file = SettingsFile(second)
    assert (file.problem, Rules.from_key(file.settings.rules).name) == (None, "Farmors")
    assert replace(file.settings, rules="nordic") == Settings(
        seats=tuple(map(Seat, "ABCDEFGH")),
        real_dice=True,
        coach_goal="points",
        solo_goal="number",
        solo_target=250,
        looks={"åsa": (2, "star")},
    )


@pytest.fixture
def third(tmp_path):
    return shutil.copytree(SAMPLES / "version-3", tmp_path / "third")


def test_version_three_of_a_game_opens_with_its_own_maxi_card_its_goal_and_the_dice_seen(third):
    game = read_record(third / "game.yatzy")
    assert (game.rules, game.rules.dice_count) == (read_card(third / "own.yatzycard"), 6)
    assert (game.rules.bonus_threshold, game.rules.bonus_points) == (84, 50)
    assert (game.cards[0].scores, game.saved_rolls, game.goal, game.match_length) == (
        {"sixes": 24},
        (2, 0),
        400,
        3,
    )
    assert [each.players[1].assisted for each in (game, game.roll())] == [False, True]


def test_version_three_of_a_pad_opens_with_saved_rolls_a_stand_in_and_its_erasure_to_undo(third):
    pad = read_record(third / "pad.yatzy")
    assert [card.scores for card in pad.cards] == [{"ones": 4}, {"threes": 9}]
    assert (pad.saved_rolls[0], pad.players[1].stood_in) == (2, True)
    assert [card.scores for card in pad.undo().undo().cards] == [{"ones": 4, "threes": 9}, {"twos": 8}]


@pytest.mark.parametrize("from_backup", [False, True])
def test_version_three_of_the_library_and_the_backup_open_whole(third, tmp_path, from_backup):
    with Library(tmp_path if from_backup else third) as library:
        if from_backup:
            restore(library, read_backup(third / "library.yatzybackup"))
        game, pad, race, undated = library.games()
        assert (game, pad) == (read_record(third / "game.yatzy"), read_record(third / "pad.yatzy"))
        assert (race.card.total, library.own_cards()) == (52, [game.rules])
        assert (undated.card.total, listing.page(library)[-1].date) == (210, None)
        assert imports.latest(library)[1:] == ("book.ods", 1)
        assert {person[1:] for person in library.people.everyone()} == {
            ("Aunt May", None, False, 6, "snail"),
            ("Bo", None, False, None, None),
            ("Anna K", None, True, 5, "dog"),
            ("Anna B", None, True, None, None),
        }
        assert [met.rival for met in statistics.meetings(library, "a" * 32, FORCED)] == ["Anna B", "Anna K"]
        assert (library.database.read(migrations.is_sound), library.take_notice()) == (True, None)


def test_version_three_of_the_settings_opens_whole(third):
    file = SettingsFile(third)
    assert (file.problem, Rules.from_key(file.settings.rules).name) == (None, "Our Maxi")
    assert replace(file.settings, rules="nordic") == Settings(
        coach_details=True,
        hints_for=("a" * 32,),
        keys_used=True,
        daily_seen="2026-12-24",
        question=Question(
            "nordic", (DraftCard("Bo", {"ones": 3}, computer="casual"),), dice=(1, 2), goal=250
        ),
    )
