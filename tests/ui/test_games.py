import re
from dataclasses import replace

import pytest
from PySide6.QtCore import QModelIndex
from PySide6.QtTest import QAbstractItemModelTester

from tests.store.examples import full_pad, played
from tests.store.faults import disk_limited_to
from tests.ui.driver import evaluate
from yatzy_desktop.store import Library, read_record


def stored(tmp_path, *games):
    with Library(tmp_path / "data") as library:
        for game in games:
            library.save(game)
    return games


def rows(ui):
    ui.settle()
    return sorted((item for item in ui.items() if item.objectName() == "gameRow"), key=lambda row: row.y())


def in_row(ui, number, name):
    return next(item for item in ui.items(rows(ui)[number]) if item.objectName() == name)


def test_games_are_listed_copied_and_resumed_with_their_held_dice(start, tmp_path):
    waiting = played(2, ["<b>Cleo</b>"], turns=6).roll().hold({1})
    stored(tmp_path, played(1), full_pad(), waiting, played(3, turns=1))
    ui = start(size=(900, 620), text_scale=150)
    ui.open("games")
    assert {"<b>Cleo</b>", str(waiting.cards[0].total)} <= set(ui.texts(rows(ui)[1]))
    assert ui.shows("Round 7 of 15 · Nordic · ")
    assert ["On the table" in ui.texts(row) for row in rows(ui)] == [True, False, False, False]
    assert "Score pad" in ui.texts(rows(ui)[2])
    assert ui.clipped() == []

    ui.click(in_row(ui, 1, "copy"))
    ui.choose_file(tmp_path / "copy.yatzy")
    assert read_record(tmp_path / "copy.yatzy") == waiting
    ui.click("Finished (2)")
    assert len(rows(ui)) == 2
    ui.click("Unfinished (2)")
    ui.click(in_row(ui, 1, "takeUp"))
    assert (ui.page, ui.game, ui.context.library.current()) == ("", waiting, waiting)


def test_a_double_click_deletes_one_game_and_the_notice_brings_it_back_to_the_table(start, tmp_path):
    older, in_hand = stored(tmp_path, played(1), played(2, turns=3))
    ui = start()
    ui.open("games")
    ui.double_click(in_row(ui, 0, "delete"))
    assert [game for game in ui.context.library.games() if game.events] == [older]
    assert (ui.game.events, len(rows(ui))) == ((), 1)
    ui.press("Escape")
    ui.click("Bring back")
    assert (ui.game, ui.context.library.games()) == (in_hand, [in_hand, older])


@pytest.mark.parametrize("key", ["Delete", "Backspace"])
def test_keys_delete_a_game_and_bring_it_back_after_a_restart(start, tmp_path, key):
    oldest, middle, newest = stored(tmp_path, *(played(seed, turns=2) for seed in range(3)))
    ui = start()
    ui.open("games")
    ui.press("Down", key)
    ui.repeat(key)
    assert ui.context.library.games() == [newest, oldest]
    ui = start()
    ui.open("games")
    ui.click("Deleted (1)")
    assert ui.shows("Kept for 30 more days")
    ui.press("Return")
    assert ui.shows("No deleted games")
    ui.click("All (3)")
    ui.press("Down", "Return")
    assert (ui.page, ui.game) == ("", middle)


def test_a_long_list_starts_at_the_top_and_fetches_more_as_it_is_scrolled(start, tmp_path):
    games = stored(tmp_path, *(played(seed, turns=1) for seed in range(90)))
    ui = start()
    ui.open("games")
    model = ui.view.rows
    assert model.rowCount() < len(games)
    assert evaluate(ui.find("gameList"), "atYBeginning")
    ui.wait_until(lambda: ui.press("End") or ui.settle() or not model.canFetchMore(QModelIndex()))
    assert (model.rowCount(), model.canFetchMore(QModelIndex())) == (90, False)
    QAbstractItemModelTester(model, QAbstractItemModelTester.FailureReportingMode.Warning, model)
    ui.view.remove(games[0].id)
    ui.view.bringBack(games[0].id)
    ui.settle()
    ui.wait_until(
        lambda: ui.press("End") or ui.settle() or evaluate(ui.find("gameList"), "currentIndex") == 89
    )
    ui.press("Return")
    assert ui.game == games[0]


def test_a_match_is_one_group_with_its_standing_even_around_another_game(start, tmp_path):
    first, second = (replace(played(seed), id=f"game{seed}", match="game1") for seed in (1, 2))
    stored(tmp_path, first, played(3, ["Cleo"]), second)
    ui = start()
    ui.open("games")
    assert [row.property("details").split(" · ")[0] for row in rows(ui)] == ["Game 2", "Game 1", "Finished"]
    assert [bool(row.property("matchTitle")) for row in rows(ui)] == [True, False, False]
    assert f", {first.cards[0].total + second.cards[0].total} points" in rows(ui)[0].property("matchStanding")
    assert re.search(r"\d:\d\d", rows(ui)[1].property("details"))


def test_a_game_that_could_not_be_saved_is_listed_and_resumed_with_its_last_moves(start, tmp_path):
    stored(tmp_path, played(1, ["Ada"], turns=14).roll())
    ui = start()
    with disk_limited_to(100):
        ui.context.play.score(next(iter(ui.game.options)))
        finished = ui.game
        ui.press("R")
        ui.open("games")
        assert ui.shows("Finished (1)")
        ui.click(in_row(ui, 0, "takeUp"))
        assert ui.game == finished
    ui.context.play.retry_saving()
    assert ui.context.library.get(finished.id) == finished


def test_games_statistics_and_practice_are_tabs_that_stay_in_place_and_keep_the_keyboard(start):
    ui = start()
    ui.press("Ctrl+G")
    place = ui.centre("place")
    ui.click("Statistics")
    assert (ui.page, ui.centre("place")) == ("statistics", place)
    ui.find("place").forceActiveFocus()
    for page in ("practice", "games"):
        ui.press("Right")
        assert (ui.page, ui.centre("place")) == (page, place)
    ui.press("Escape")
    assert ui.page == ""


def test_an_undated_game_says_so_and_is_shown_without_undo_and_shared(start, tmp_path):
    with Library(tmp_path / "data") as library:
        library.keep(old := replace(full_pad(), started=None))
        library.save(played(1, turns=1))
    ui = start()
    ui.open("games")
    ui.click(in_row(ui, 1, "takeUp"))
    assert (ui.game, ui.find("undo").isEnabled()) == (old, False)
    ui.press("Ctrl+Z", "Ctrl+G")
    assert rows(ui)[1].property("details") == "Finished · Nordic · No date"
    ui.click(in_row(ui, 1, "shareGame"))
    assert ui.page == "share"


def test_hidden_totals_stay_hidden_and_a_failed_delete_says_why(start, tmp_path):
    (game,) = stored(tmp_path, played(1, ["Ada"], turns=12))
    ui = start(hide_totals=True)
    ui.open("games")
    assert str(game.cards[0].total) not in ui.texts(rows(ui)[0])
    with disk_limited_to(100):
        ui.view.remove(game.id)
    assert ui.shows("no room left")
    assert (ui.game, len(rows(ui))) == (game, 1)
