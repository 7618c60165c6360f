import os
import random
import shutil
import sqlite3
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from datetime import datetime

import pytest

from tests.games import MADE_UP
from tests.store.examples import NORDIC, longest_game, played
from tests.store.faults import contents, disk_limited_to, ordinary_users_folder, read_only
from yatzy_desktop.store import Library, errors
from yatzy_desktop.store.backup import read_backup, write_backup
from yatzy_desktop.store.library import listing, rows, statistics

PAGE = 4096
FILE = "library.sqlite3"

PLAYER = """
import sys
from yatzy_desktop.core import Game, Rules
from yatzy_desktop.store import Library
library = Library(sys.argv[1])
game = library.current()
while True:
    if not game or game.is_over:
        game = Game.new(Rules.nordic(), ["Ada", "Bo"])
    game = game.score(next(iter(game.options))) if game.dice else game.roll()
    library.save(game)
    print(game.id, len(game.events), flush=True)
"""


@pytest.fixture(scope="module")
def games():
    return [played(seed) for seed in range(20)]


@pytest.fixture
def file(tmp_path, games):
    with Library(tmp_path) as library:
        for game in reversed(games):
            library.save(game)
    return tmp_path / FILE


def has_move(folder, line):
    game_id, moves = line.split()
    with Library(folder) as library:
        found = {game.id: len(game.events) for game in library.games()}
        return found[game_id] >= int(moves) and library.take_notice() is None


def test_a_reader_sees_every_saved_move_while_the_program_runs_and_after_it_is_killed(tmp_path):
    chooser = random.Random(1)
    for _ in range(5):
        with subprocess.Popen(
            [sys.executable, "-c", PLAYER, tmp_path], stdout=subprocess.PIPE, text=True
        ) as child:
            try:
                for _ in range(chooser.randrange(1, 6)):
                    line = child.stdout.readline()
                    assert has_move(tmp_path, line)
                assert child.poll() is None
            finally:
                child.kill()
            whole_lines = [each for each in (line, *child.stdout) if each.endswith("\n")]
            assert has_move(tmp_path, whole_lines[-1])


@pytest.mark.parametrize("reopened", [False, True])
def test_a_full_disk_is_named_loses_nothing_and_passes(tmp_path, reopened):
    library, game = Library(tmp_path), played(1, turns=2)
    library.save(game)
    if reopened:
        library.close()
    with disk_limited_to(100):
        library = Library(tmp_path) if reopened else library
        for _ in range(2):
            with pytest.raises(errors.DiskFull):
                library.save(game.roll())
            assert library.games() == [game]
    library.save(game.roll())
    assert (Library(tmp_path).games(), library.take_notice()) == ([game.roll()], None)


@pytest.mark.parametrize("room", [0, 100, PAGE, 10 * PAGE])
def test_a_first_start_on_a_full_disk_saves_once_there_is_room(tmp_path, room):
    game = played(1, turns=1)
    with disk_limited_to(room):
        library = Library(tmp_path)
        with pytest.raises(errors.DiskFull):
            library.save(game)
        assert library.games() == []
    library.save(game)
    assert (Library(tmp_path).games(), library.take_notice()) == ([game], None)


@pytest.mark.parametrize("left_by_a_kill", [(), ("-wal",), ("-wal", "-shm")])
def test_a_read_only_library_is_read_and_saved_to_once_it_can_be(left_by_a_kill):
    game = played(1, turns=2)
    with ordinary_users_folder() as home:
        (folder := home / "copy").mkdir()
        with Library(home) as running:
            running.save(game)
            if not left_by_a_kill:
                running.close()
            for suffix in ("", *left_by_a_kill):
                shutil.copy(home / (FILE + suffix), folder)
        with read_only(folder):
            library = Library(folder)
            with pytest.raises(errors.ReadOnly):
                library.save(game.roll())
            assert library.games() == [game]
        with library:
            library.save(game.roll())
        assert Library(folder).games() == [game.roll()]


def test_a_folder_that_cannot_be_made_is_tried_again(tmp_path):
    (tmp_path / "data").touch()
    library, game = Library(tmp_path / "data" / "deep"), played(1)
    with pytest.raises(errors.NoSuchFolder):
        library.save(game)
    (tmp_path / "data").unlink()
    library.save(game)
    assert library.games() == [game]


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be removed")
@pytest.mark.parametrize("remove", [shutil.rmtree, lambda folder: (folder / FILE).unlink()])
def test_a_library_deleted_while_it_is_open_is_written_again_and_says_so(tmp_path, remove):
    library, old, game = Library(tmp_path / "data"), played(2), played(1, turns=1)
    library.save(old)
    library.save(game)
    remove(tmp_path / "data")
    library.save(game.roll())
    assert Library(tmp_path / "data").games() == [game.roll(), old]
    assert isinstance(library.take_notice(), errors.LibraryRewritten)


def test_a_library_deleted_between_two_connections_is_said_to_be_gone(tmp_path, file):
    library, game = Library(tmp_path), played(1, turns=1)
    library.close()
    file.unlink()
    library.save(game)
    assert (library.games(), type(library.take_notice())) == ([game], errors.LibraryGone)


def test_a_folder_that_denies_writing_unknown_to_os_access_is_read_only(monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: True)
    with ordinary_users_folder() as folder, read_only(folder), pytest.raises(errors.ReadOnly):
        Library(folder).save(played(1, turns=1))


def test_a_folder_may_have_any_name(tmp_path):
    folder, game = tmp_path / "Å %41 #1", played(1, turns=1)
    with Library(folder) as library:
        library.save(game)
    assert ((folder / FILE).exists(), Library(folder).games()) == (True, [game])


@pytest.mark.parametrize("still_in_the_log", [False, True])
def test_a_newer_library_is_refused_and_untouched(tmp_path, file, still_in_the_log):
    (folder := tmp_path / "copy").mkdir()
    with closing(sqlite3.connect(file)) as db:
        db.execute("PRAGMA user_version = 99")
        if not still_in_the_log:
            db.close()
        for part in tmp_path.glob(f"{FILE}*"):
            shutil.copy(part, folder)
    before = contents(folder)
    with pytest.raises(errors.NewerLibrary, match="version 99"):
        Library(folder)
    assert contents(folder) == before


def overwrite(file, start, data):
    with file.open("r+b") as handle:
        handle.seek(start)
        handle.write(data)


@pytest.mark.parametrize(("start", "length"), [(0, 16), (0, PAGE), (100, PAGE - 100), (PAGE, 4 * PAGE)])
def test_damage_is_set_aside_and_every_game_recovered_in_order(tmp_path, file, games, start, length):
    overwrite(file, start, b"\xa5" * length)
    damaged = file.read_bytes()
    with Library(tmp_path) as library:
        assert library.games() == games
        assert library.take_notice().values["path"].read_bytes() == damaged
        assert library.take_notice() is None
        library.save(played(99))
    assert len(Library(tmp_path).games()) == len(games) + 1


def test_whichever_page_is_lost_the_other_games_are_kept(tmp_path, file, games):
    whole = file.read_bytes()
    for start in range(0, len(whole), 3 * PAGE):
        (folder := tmp_path / str(start)).mkdir()
        (folder / FILE).write_bytes(whole[:start] + bytes(PAGE) + whole[start + PAGE :])
        with Library(folder) as library:
            library.save(played(99))
            listing.page(library)
            lost = whole[start : start + PAGE].count(b"\xf0yatzy")
            assert len(library.games()) == len(games) + 1 - lost
            assert statistics.players(library)[0].games == {NORDIC: len(games) + 1 - lost}


def test_one_changed_byte_costs_one_game_and_is_told(tmp_path, file, games):
    overwrite(file, file.read_bytes().index(b"\xf0yatzy") + 200, b"??")
    library = Library(tmp_path)
    assert len([game for game in library.games() if game in games]) == len(games) - 1
    assert f"Games recovered: {len(games) - 1}. Lost: Ada, Bo (" in str(library.take_notice())


def test_a_garbled_column_is_worked_out_again(tmp_path, file, games):
    with closing(sqlite3.connect(file)) as db, db:
        db.execute("UPDATE games SET origin = 'pl?yed' WHERE key = 3")
    library = Library(tmp_path)
    assert [summary.origin for summary in listing.page(library)] == ["played"] * len(games)
    assert library.take_notice().values["count"] == len(games)


def test_recovery_keeps_renames_and_deletions(tmp_path, file, games):
    with Library(tmp_path) as library:
        library.rename_player(library.player_id("Ada"), "Eve")
        library.delete(games[0].id)
    with closing(sqlite3.connect(file)) as db:
        db.execute("DROP TABLE seats")
    library = Library(tmp_path)
    assert [game.players[0].name for game in library.games()] == ["Eve"] * (len(games) - 1)
    library.undelete(games[0].id)
    assert library.current().id == games[0].id


def test_a_log_without_its_file_is_recovered(library, tmp_path):
    game = played(1, turns=1)
    library.save(game)
    library.save(game.roll())
    (folder := tmp_path / "copy").mkdir()
    shutil.copy(tmp_path / f"{FILE}-wal", folder)
    assert Library(folder).games() == [game.roll()]


def test_damage_on_a_full_disk_is_read_in_place_and_set_aside_later(tmp_path, file, games):
    overwrite(file, 0, bytes(100))
    before = contents(tmp_path)
    with disk_limited_to(100):
        library = Library(tmp_path)
        assert library.games() == games
        with pytest.raises(errors.DiskFull):
            library.save(games[1])
    assert isinstance(library.take_notice(), errors.DamagedInPlace)
    assert contents(tmp_path) == before
    library.save(games[1])
    assert isinstance(library.take_notice(), errors.LibrarySetAside)
    assert Library(tmp_path).current() == games[1]


def test_play_goes_on_durably_while_the_games_wait_to_be_taken_back(tmp_path, file, games, monkeypatch):
    monkeypatch.setattr(rows, "BATCH", 8)
    overwrite(file, 0, bytes(100))
    library, new, steps = Library(tmp_path, repairs_later=True), played(99, turns=1), []
    library.save(new)
    assert (library.needs_repair, library.games(), library.take_notice()) == (True, [new], None)
    with pytest.raises(errors.BeingRepaired):
        library.add(games[0].undo())
    with library.for_thread() as own:
        own.repair(lambda *step: (steps.append(step), library.save(new.roll())))
    assert steps[-3:] == [(0, 20), (8, 20), (16, 20)]
    assert (library.needs_repair, library.games()) == (False, [new.roll(), *games])
    assert library.take_notice().values["count"] == 20
    assert statistics.players(library)[0].games == {NORDIC: 20}


def test_a_move_waits_for_one_batch_of_a_repair_at_most(tmp_path, file, games, monkeypatch):
    def slowly(*arguments):
        batches.append(put_behind(*arguments))
        begun.set()
        time.sleep(0.1)

    def repair(own):
        with own:
            own.repair()

    batches, begun, put_behind, new = [], threading.Event(), rows.put_behind, played(99, turns=1)
    monkeypatch.setattr(rows, "BATCH", 2)
    monkeypatch.setattr(rows, "put_behind", slowly)
    overwrite(file, 0, bytes(100))
    with Library(tmp_path, repairs_later=True) as library, ThreadPoolExecutor() as pool:
        done = pool.submit(repair, library.for_thread())
        assert begun.wait(60)
        before = len(batches)
        library.save(new)
        assert len(batches) <= before + 3  # one is waited for, and a busy machine may let others slip by
        done.result()
        assert library.games() == [new, *games]


def test_a_repair_that_is_cut_short_goes_on_at_the_next_start(tmp_path, file, games, monkeypatch):
    def stop(done, total):
        if done:
            raise KeyboardInterrupt

    monkeypatch.setattr(rows, "BATCH", 8)
    overwrite(file, 0, bytes(100))
    with Library(tmp_path, repairs_later=True) as library, pytest.raises(KeyboardInterrupt):
        library.repair(stop)
    library = Library(tmp_path, repairs_later=True)
    assert (library.needs_repair, library.games()) == (True, games[:8])
    assert (library.repair(), library.games()) == (games[0].id, games)
    assert not Library(tmp_path, repairs_later=True).needs_repair


def test_a_repair_never_replaces_a_move_made_since(tmp_path, file, games):
    overwrite(file, file.read_bytes().index(b"\xf0yatzy") + 200, b"??")
    library, told = Library(tmp_path, repairs_later=True), []
    library.on_damage = lambda: told.append(True)
    assert (library.games(), bool(told)) == ([], True)
    library.save(games[0].undo())
    library.repair()
    assert library.get(games[0].id) == games[0].undo()


def test_the_longest_game_and_own_cards_are_recovered(tmp_path):
    game = longest_game()
    with Library(tmp_path) as library:
        library.save_card(MADE_UP)
        library.save(game.undo())
        library.save(game)
    assert (tmp_path / FILE).read_bytes().count(b"\xf0yatzy\x02") > 1  # longer than a page
    overwrite(tmp_path / FILE, 0, bytes(PAGE))
    library = Library(tmp_path)
    assert (library.games(), library.own_cards()) == ([game], [MADE_UP])


def test_a_backup_of_a_damaged_library_saves_every_good_game_and_names_the_rest(tmp_path, file, games):
    with Library(tmp_path) as library:
        library.save(replace(played(99, ["Cleo", "Dag"]), finished=datetime(2026, 3, 1, 12).astimezone()))
        library.save(games[0])
        sealed = library.database.read(lambda db: rows.sealed_of(db, 21))
    overwrite(file, file.read_bytes().index(sealed) + 200, bytes([sealed[200] ^ 1]))
    library = Library(tmp_path, repairs_later=True)
    with library.for_thread() as own:
        assert write_backup(own, tmp_path / "all") == (20, ["Cleo, Dag (2026-03-01)"])
    assert (read_backup(tmp_path / "all").games, library.needs_repair) == (20, True)


def test_whichever_page_is_lost_a_backup_has_the_other_games(tmp_path, file, games):
    whole = file.read_bytes()
    for start in range(0, len(whole), 3 * PAGE):
        (folder := tmp_path / str(start)).mkdir()
        (folder / FILE).write_bytes(whole[:start] + bytes(PAGE) + whole[start + PAGE :])
        with Library(folder, repairs_later=True) as library, library.for_thread() as own:
            lost = whole[start : start + PAGE].count(b"\xf0yatzy")
            assert write_backup(own, folder / "all").games == len(games) - lost


def test_damage_met_by_another_thread_is_repaired_by_the_first(tmp_path, file, games):
    overwrite(file, file.read_bytes().index(b"\xf0yatzy") + 200, b"??")
    library = Library(tmp_path)
    with library.for_thread() as other:
        with pytest.raises(errors.LibraryDamaged):
            other.games()
        library.known_names()
        assert len(other.games()) == len(games) - 1
