import gzip
import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.games import MADE_UP, play_eventfully, play_randomly
from tests.store.examples import NORDIC, SAMPLES, full_pad, longest_game, played
from tests.store.faults import disk_limited_to
from yatzy_desktop.core import Game, Player, Rules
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


def test_everything_new_comes_back_by_restore_and_by_merge(library, other, tmp_path):
    friend = played(5, ["Ada"], origin="friend")
    other.save_card(MADE_UP)
    other.save(longest_game())
    other.save(replace(play_eventfully(Game.new(Rules("maxi"), ["Ada", "Bo"], seed=3)), match="evening"))
    other.keep(friend)
    backup = backed_up(other, tmp_path)
    for take_in, each in ((restore, library), (merge, Library(tmp_path / "third"))):
        assert take_in(each, backup).added == 5
        assert (each.games(), each.own_cards(), each.get(friend.id)) == (other.games(), [MADE_UP], friend)
        assert (each.current().match, statistics.players(each)) == ("evening", statistics.players(other))


def test_a_backup_with_nothing_new_is_version_one(other, tmp_path):
    def version():
        return json.loads(gzip.decompress(backed_up(other, tmp_path).path.read_bytes()).splitlines()[0])[
            "version"
        ]

    assert version() == 1
    other.save(played(3, turns=1).leave(0))
    assert version() == 2


def test_a_merge_keeps_both_of_two_games_that_have_diverged_and_only_once(library, other, tmp_path):
    game = other.current()
    library.save(game.score("chance"))
    other.save(game.score(next(box for box in game.options if box != "chance")))
    backup = backed_up(other, tmp_path)
    assert (merge(library, backup)[:3], merge(library, backup)[:3]) == ((3, 0, 0), (0, 0, 3))


def test_a_game_with_a_huge_id_does_not_spoil_the_backup(library, other, tmp_path):
    other.save(game := replace(played(9, [Player("Eva", id="y" * 2**20)]), id="x" * 2**20))
    restore(library, backed_up(other, tmp_path))
    assert (library.current().events, library.known_names()[0]) == (game.events, "Eva")


def test_a_backup_past_its_whole_size_is_refused(other, tmp_path, monkeypatch):
    path = backed_up(other, tmp_path).path
    monkeypatch.setattr("yatzy_desktop.store.backup.MAX_WHOLE", 2000)
    with pytest.raises(errors.BackupTooLarge):
        read_backup(path)


@given(data=st.data())
def test_any_changed_character_is_refused_in_words_or_can_be_restored(tmp_path_factory, data):
    text = bytearray(gzip.decompress((SAMPLES / "version-2" / "library.yatzybackup").read_bytes()))
    text[data.draw(st.integers(0, len(text) - 1))] = data.draw(st.sampled_from(b'019-"x{[,\n'))
    (path := tmp_path_factory.getbasetemp() / "changed").write_bytes(gzip.compress(text, 1))
    with Library.in_memory() as library:
        try:
            backup = read_backup(path)
        except (errors.BackupDamaged, errors.NotABackup, errors.NewerFile):
            return
        assert restore(library, backup).added == len(library.games())


def repacked(old, new):
    return lambda data: gzip.compress(gzip.decompress(data).replace(old, new))


@pytest.mark.parametrize(
    ("spoil", "error"),
    [
        (lambda data: data[:-5], errors.BackupDamaged),
        (lambda data: data[:400] + b"??" + data[402:], errors.BackupDamaged),
        (repacked(b'"games":3', b'"games":4'), errors.BackupDamaged),
        (repacked(b'"games":3', b'"games":2'), errors.BackupDamaged),
        (repacked(b'"games":3', b'"games":250001'), errors.BackupTooLarge),
        (repacked(b'"recency"', b" " * 2**20 + b'"recency"'), errors.BackupTooLarge),
        (repacked(b'"score":"ones"', b'"score":"twos"'), errors.BackupDamaged),
        (repacked(b'"yatzy-backup","version":1', b'"yatzy-backup","version":4'), errors.NewerFile),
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
