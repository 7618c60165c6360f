"""Files written by the first release. They must open for ever, so they are never written again."""

import shutil
from datetime import UTC, datetime
from pathlib import Path

import pytest

from yatzy_desktop.core import Origin, Rules
from yatzy_desktop.store import Library, read_record
from yatzy_desktop.store.backup import read_backup, restore
from yatzy_desktop.store.library import statistics
from yatzy_desktop.store.settings import Geometry, Seat, Settings, SettingsFile

DELETED = "47a6c02e35f8e4323c642f6c7a243c7c"
FORCED = Rules.nordic(forced_order=True)


@pytest.fixture
def samples(tmp_path):
    return shutil.copytree(Path(__file__).parents[1] / "samples" / "version-1", tmp_path / "samples")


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
        animation="fast",
        reduced_motion=True,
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
