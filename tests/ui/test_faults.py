"""Files that come and go, and what the window says when storage fails."""

import json
import sqlite3
import sys
import threading
from contextlib import closing

import pytest
from PySide6.QtCore import QCoreApplication, QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication

from tests.games import play_randomly
from yatzy_desktop.core import Game, Rules
from yatzy_desktop.core.challenge import Challenge
from yatzy_desktop.store import Library, errors, read_record, write_record
from yatzy_desktop.ui.shell.files import game_file_name
from yatzy_desktop.ui.startup.log import Log


def some_game(*players):
    return play_randomly(Game.new(Rules.hasbro(), players or ["Ada"], seed=1), turns=3)


def refuse(library, game):
    raise errors.DiskFull(path="library")


def drop(ui, what):
    data = QMimeData()
    data.setText(what) if isinstance(what, str) else data.setUrls([QUrl.fromLocalFile(what)])
    how = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    QCoreApplication.sendEvent(ui.window, QDragEnterEvent(QPointF(300, 300), *how))
    QCoreApplication.sendEvent(ui.window, QDropEvent(QPointF(300, 300), *how))
    ui.pump()


def test_a_dropped_file_opens_once_and_a_bad_one_changes_nothing(start, tmp_path):
    good, bad = tmp_path / "100% #1 å.yatzy", tmp_path / "bad.yatzy"
    write_record(game := some_game(), good)
    ui = start()
    drop(ui, good)
    drop(ui, good)
    assert [each.events for each in ui.context.library.games()] == [game.events]

    record = json.loads(good.read_text())
    bad.write_text(json.dumps({**record, "events": [{"roll": [1, 2, 3, 4, 5]}, {"score": "one_pair"}]}))
    drop(ui, bad)
    assert ui.shows("“bad.yatzy” could not be opened. Move 2 is illegal. This card has no box called")
    assert ui.game.events == game.events


def test_a_copy_is_saved_and_opened_through_the_file_dialog(start, tmp_path):
    ui = start(game := some_game("../Ada", "B:o"))
    ui.press("Ctrl+S")
    assert ui.find("fileName").property("text").endswith(".._Ada, B_o.yatzy")
    ui.choose_file(tmp_path / "copy")
    assert (read_record(tmp_path / "copy.yatzy"), ui.shows("Saved as “copy.yatzy”")) == (game, True)

    ui.context.play.start_again()
    ui.press("Space", "Ctrl+S")
    ui.choose_file(tmp_path / "copy.yatzy")
    assert (read_record(tmp_path / "copy.yatzy"), ui.shows("already exists")) == (game, True)
    ui.press("Escape")
    ui.click("menu")
    ui.click("open")
    ui.choose_file(tmp_path)
    ui.click("copy.yatzy")
    ui.press("Space")
    assert ui.game == game.roll()


def test_a_file_name_is_short_enough_whatever_the_names():
    assert len(game_file_name(some_game(*["李" * 40] * 6), "yatzy").encode()) < 130


def test_a_full_disk_warns_while_play_goes_on_and_saving_is_retried(start, tmp_path, monkeypatch):
    ui = start(some_game())
    monkeypatch.setattr(Library, "save", refuse)
    ui.press("Space", "2")
    assert "no room left" in " ".join(ui.texts(ui.find("warning")))
    assert ui.game.held == {1}
    monkeypatch.undo()
    ui.wait_until(lambda: not ui.find("warning"))
    assert Library(tmp_path / "data").current() == ui.game


def test_closing_asks_only_while_moves_would_be_lost(start, tmp_path, monkeypatch):
    ui = start(some_game())
    monkeypatch.setattr(Library, "save", refuse)
    ui.press("Space")
    assert (ui.window.close(), ui.shows("Close without saving?")) == (False, True)
    ui.click("Save a copy…")
    ui.choose_file(tmp_path / "rescued.yatzy")
    assert (read_record(tmp_path / "rescued.yatzy"), ui.window.close()) == (ui.game, True)


def test_closing_asks_about_an_unsaved_game_that_is_no_longer_on_the_table(start, tmp_path, monkeypatch):
    ui = start(play_randomly(Game.new(Rules.hasbro(), ["Ada"], seed=1), turns=12))
    monkeypatch.setattr(Library, "save", refuse)
    ui.press("Space", "Down", "Return", "Return")
    finished = ui.game
    ui.press("R")
    assert (finished.is_over, ui.game.events) == (True, ())
    assert (ui.window.close(), ui.shows("would be lost")) == (False, True)
    ui.click("Save a copy…")
    ui.choose_file(tmp_path / "rescued.yatzy")
    assert (read_record(tmp_path / "rescued.yatzy"), ui.window.close()) == (finished, True)


def test_a_damaged_library_is_reported_and_the_game_starts(start, tmp_path):
    start().close()
    (tmp_path / "data" / "library.sqlite3").write_bytes(b"not a database" * 500)
    ui = start()
    ui.press("Space")
    ui.wait_until(lambda: ui.find("problem"))
    assert "damaged" in " ".join(ui.texts(ui.find("problem")))
    assert Library(tmp_path / "data").current().rolls_left == 2


def damaged_library(folder):
    """Three games behind a broken header. Gives the latest."""
    with Library(folder) as library:
        for name in ("Ada", "Bo", "Cy"):
            library.save(game := some_game(name))
    with (folder / "library.sqlite3").open("r+b") as file:
        file.write(bytes(16))
    return game


def test_play_goes_on_during_a_repair_and_the_open_page_gets_the_games(start, tmp_path, monkeypatch):
    damaged_library(tmp_path / "data")
    go, repair = threading.Event(), Library.repair
    monkeypatch.setattr(Library, "repair", lambda *arguments: go.wait(60) and repair(*arguments))
    ui = start()
    ui.press("Space", "Ctrl+G")
    assert (ui.shows("being brought back"), ui.shows("Cy")) == (True, False)
    go.set()
    ui.wait_until(lambda: not ui.find("repair") and ui.shows("Cy"))
    assert "Games recovered: 3." in " ".join(ui.texts(ui.find("problem")))
    assert ui.game.rolls_left == 2


def test_after_a_repair_an_untouched_table_gets_its_game_back(start, tmp_path):
    latest = damaged_library(tmp_path / "data")
    ui = start()
    ui.wait_until(lambda: ui.find("problem"))
    assert ui.game.id == latest.id


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be deleted")
def test_a_library_that_is_deleted_under_the_program_is_reported(start, tmp_path):
    ui = start(some_game())
    for path in (tmp_path / "data").glob("library.sqlite3*"):
        path.unlink()
    ui.press("Space")
    assert ui.shows("was deleted while Yatzy Desktop was running")


def test_a_newer_library_is_left_untouched_and_play_goes_on(start, tmp_path):
    start().close()
    path = tmp_path / "data" / "library.sqlite3"
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    ui = start()
    ui.press("Space")
    assert "newer" in " ".join(ui.texts(ui.find("warning")))
    ui.close()
    assert (ui.game.rolls_left, path.read_bytes()) == (2, before)


def test_an_unexpected_exception_is_logged_and_shown(qapp, tmp_path):
    log, shown = Log(tmp_path), []
    log.complain = shown.append
    log.report(KeyError, KeyError("lost"), None)
    assert "KeyError: 'lost'" in log.path.read_text()
    assert str(log.path) in shown[0]


def test_a_pasted_or_dropped_message_offers_its_race_and_keeps_the_game(start):
    ui = start(game := some_game())
    message = f"Beat this! {Challenge.of_game(play_randomly(Game.new(Rules.nordic(), ['Bo'], seed=5))).code}"
    QGuiApplication.clipboard().setText(message)
    ui.press("Ctrl+V")
    assert ui.page == "race"
    ui.press("Escape")
    drop(ui, message)
    assert (ui.page, ui.game) == ("race", game)
