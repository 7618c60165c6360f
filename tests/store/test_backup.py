import gzip

import pytest

from tests.games import play_randomly
from tests.store.examples import NORDIC, full_pad, played
from tests.store.faults import disk_limited_to
from yatzy_desktop.store import Library, errors
from yatzy_desktop.store.backup import merge, read_backup, restore, write_backup
from yatzy_desktop.store.library import statistics
from yatzy_desktop.store.library.analysis import SeatAnalysis


@pytest.fixture
def other(tmp_path):
    with Library(tmp_path / "other") as other:
        for game in (played(1), full_pad(), played(2, turns=3).roll().hold({1})):
            other.save(game)
        yield other


def backed_up(library, tmp_path):
    write_backup(library, tmp_path / "all.yatzybackup")
    return read_backup(tmp_path / "all.yatzybackup")


def test_a_restore_brings_back_games_names_deletions_and_solved_mistakes(library, other, tmp_path):
    other.rename_player(other.player_id("Ada"), "Eve")
    _, pad, game = other.games()
    other.mark_solved(game.id, 1)
    other.delete(pad.id)
    assert restore(library, backed_up(other, tmp_path)) == (2, 0, 0, None)
    for each in (library, other):
        each.undelete(pad.id)
    assert library.games() == other.games()
    assert statistics.best_scores(library, NORDIC) == statistics.best_scores(other, NORDIC)
    library.store_analysis(game, [SeatAnalysis(0, 1, 99, [(1, 1.0)]), SeatAnalysis(0, 0, 100)])
    assert [mistake.event for mistake in library.mistakes(solved=True)] == [1]


def test_a_restore_keeps_what_it_replaces(library, other, tmp_path):
    library.save(mine := played(7, ["Cleo"]))
    outcome = restore(library, backed_up(other, tmp_path))
    assert (library.games(), library.known_names()) == (other.games(), ["Ada", "Bo"])
    restore(library, read_backup(outcome.kept_as))
    assert library.games() == [mine]


def test_a_merge_makes_no_duplicates_and_leaves_the_game_in_hand_first(library, other, tmp_path):
    unfinished = other.current()
    library.save(unfinished)
    library.save(mine := played(7, turns=1))
    other.save(longer := play_randomly(unfinished.score("chance"), 2))
    backup = backed_up(other, tmp_path)
    assert merge(library, backup)[:3] == (2, 1, 0)
    assert merge(library, backup)[:3] == (0, 0, 3)
    assert library.games() == [mine, longer, *other.games()[1:]]
    assert [player.games for player in statistics.players(library)] == [{NORDIC: 2}, {NORDIC: 1}]


def repacked(old, new):
    return lambda data: gzip.compress(gzip.decompress(data).replace(old, new))


@pytest.mark.parametrize(
    ("spoil", "error"),
    [
        (lambda data: data[:-5], errors.BackupDamaged),
        (lambda data: data[:400] + b"??" + data[402:], errors.BackupDamaged),
        (repacked(b'"games":3', b'"games":4'), errors.BackupDamaged),
        (repacked(b'"score":"ones"', b'"score":"twos"'), errors.BackupDamaged),
        (repacked(b'"yatzy-backup","version":1', b'"yatzy-backup","version":3'), errors.NewerFile),
        (lambda data: b"", errors.NotABackup),
        (lambda data: gzip.compress(b"a letter"), errors.NotABackup),
    ],
)
def test_a_spoilt_backup_is_refused_before_any_library_is_touched(other, tmp_path, spoil, error):
    path = backed_up(other, tmp_path).path
    path.write_bytes(spoil(path.read_bytes()))
    with pytest.raises(error):
        read_backup(path)


def test_a_restore_that_is_stopped_or_meets_a_full_disk_changes_nothing(library, other, tmp_path):
    def stop(done, total):
        if done == total - 1:
            raise KeyboardInterrupt

    library.save(mine := played(7))
    backup = backed_up(other, tmp_path)
    with pytest.raises(KeyboardInterrupt):
        restore(library, backup, stop)
    with disk_limited_to(100), pytest.raises(errors.DiskFull):
        restore(library, backup)
    assert library.games() == [mine]
