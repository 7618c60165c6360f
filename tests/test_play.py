import subprocess
import sys
from dataclasses import replace
from datetime import date

import pytest

from tests.games import play_randomly
from tests.store.examples import full_pad
from tests.strategies import strategy_for
from yatzy_desktop.computers import computer_to_play, computer_wish, computer_wishes, step_toward
from yatzy_desktop.core import Entry, Game, Player, Rules, YatzyError
from yatzy_desktop.play import Play
from yatzy_desktop.store import Library, errors, write_record
from yatzy_desktop.store.library import listing

QUICK = Rules.nordic(forced_order=True)


def start(folder, players=("Ada", "Bo")):
    return Play(Library(folder), lambda play: play.new_game(QUICK, map(Player, players), seed=7))


def put(play, game):
    play.library.save(game)
    play.resume(game.id)


def fill_the_disk(monkeypatch):
    def refuse(self, game):
        raise errors.DiskFull(path="library")

    monkeypatch.setattr(Library, "save", refuse)
    monkeypatch.setattr(Library, "add", refuse)


def test_a_move_is_saved_before_it_is_shown(tmp_path):
    play, on_disk = start(tmp_path), []
    play.watchers.append(lambda before, after: on_disk.append(Library(tmp_path).current()))
    moves = [play.game.roll(), play.game.roll().hold({1})]
    play.roll()
    play.hold({1})
    assert on_disk == moves
    assert start(tmp_path).game.held == {1}


def test_the_last_box_dates_the_game_and_undo_takes_the_date_back(tmp_path):
    play = start(tmp_path)
    put(play, play_randomly(play.game).undo())
    play.score("yatzy")
    assert Library(tmp_path).current().finished
    play.undo()
    assert Library(tmp_path).current().finished is None


def test_a_rematch_keeps_the_players_and_drops_their_assistance(tmp_path):
    play = start(tmp_path)
    put(play, play_randomly(play.game).assist(0))
    ada, bo = play.game.players
    play.rematch()
    assert [(player.id, player.assisted) for player in play.game.players] == [(bo.id, False), (ada.id, False)]


def test_every_game_played_on_a_full_disk_is_saved_once_there_is_room(tmp_path, monkeypatch):
    play = start(tmp_path)
    fill_the_disk(monkeypatch)
    play.roll()
    first = play.game
    play.start_again()
    play.roll()
    second = play.game
    assert isinstance(play.save_error, errors.DiskFull)
    monkeypatch.undo()
    play.retry_saving()
    assert (play.save_error, Library(tmp_path).games()) == (None, [second, first])


def test_an_older_copy_opened_on_a_full_disk_never_replaces_the_longer_game(tmp_path, monkeypatch):
    play = start(tmp_path)
    write_record(play.game.roll(), tmp_path / "old.yatzy")
    put(play, longer := play_randomly(play.game, turns=4))
    fill_the_disk(monkeypatch)
    play.open(tmp_path / "old.yatzy")
    monkeypatch.undo()
    play.retry_saving()
    assert longer in Library(tmp_path).games()


def test_a_refused_file_leaves_the_table_alone(tmp_path):
    play = start(tmp_path)
    before = play.game
    (tmp_path / "bad.yatzy").write_text("{")
    with pytest.raises(YatzyError):
        play.open(tmp_path / "bad.yatzy")
    assert play.game is before


@pytest.mark.parametrize("level", ["beginner", "champion"])
def test_a_computer_plays_the_same_whether_watched_skipped_or_interrupted(tmp_path, level):
    game = Game.new(QUICK, [Player("One", level, seed=1), Player("Two", level, seed=2)], seed=3)
    strategy, watched = strategy_for(QUICK), game
    while computer_to_play(watched):
        before, watched = watched, step_toward(watched, computer_wish(watched, strategy))
        assert len(before.held ^ watched.held) <= 1 or not watched.dice
        if len(watched.events) == 20:
            interrupted = watched
    assert watched.is_over
    play = start(tmp_path)
    for position in (game, interrupted):
        play.game = position
        play.play_computers(computer_wishes(position, strategy))
        assert play.game == watched


def test_a_name_corrected_to_that_of_a_known_player_gives_them_the_seat(tmp_path):
    play = start(tmp_path)
    put(play, play_randomly(play.game))
    ada = play.game.players[0]
    play.start(QUICK, [Player("Adda")])
    play.roll()
    misspelt = play.game.player
    with pytest.raises(errors.NameTaken):
        play.rename(0, "Ada")
    play.reseat(0, "Ada")
    assert play.game.player == Library(tmp_path).current().player == ada
    play.undo()
    assert (Library(tmp_path).current().player, Library(tmp_path).player_id("Ada")) == (misspelt, ada.id)
    play.redo()
    assert play.game.player == ada


def test_a_rename_never_merges_and_undo_restores_everyone(tmp_path):
    def tables():
        return [[player.name for player in game.players] for game in Library(tmp_path).games()]

    play = start(tmp_path, ("Bo", "Cleo"))
    play.roll()
    play.start(QUICK, [Player("Ada"), Player("Dag")])
    play.roll()
    with pytest.raises(errors.NameTaken):
        play.rename(0, "bo")
    with pytest.raises(errors.AlreadySeated):
        play.reseat(0, "dag")
    play.reseat(0, "bo")
    play.rename(0, "Bosse")
    assert tables() == [["Bosse", "Dag"], ["Bosse", "Cleo"]]
    play.undo()
    play.undo()
    assert tables() == [["Ada", "Dag"], ["Bo", "Cleo"]]


@pytest.mark.parametrize("day", [date(2019, 5, 1), None])
def test_an_old_game_that_is_only_shown_is_neither_reopened_nor_dated_today(tmp_path, day):
    play, old = start(tmp_path), replace(full_pad(), started=None, finished_on=day)
    play.library.keep(old)
    in_hand = play.game
    play.resume(old.id)
    assert (play.only_shown, play.undoable, Library(tmp_path).current()) == (True, None, in_hand)
    with pytest.raises(YatzyError):
        play.undo()
    play.correct(0, Entry("ones", points=1))
    play.undo()
    assert (play.game, play.undoable, start(tmp_path).undoable) == (old, None, None)
    assert (listing.page(play.library)[0].day, Library(tmp_path).current().finished_on) == (day, day)


def test_a_rematch_of_an_old_game_leaves_that_game_out_of_the_match(tmp_path):
    play, old = start(tmp_path), replace(full_pad(["Ada", "Bo"]), started=None)
    play.library.keep(old)
    play.resume(old.id)
    play.rematch()
    assert (play.game.match, play.get(old.id).match, play.game.player.name) == (None, None, "Bo")


def test_a_game_that_ended_today_can_still_be_undone_after_a_restart(tmp_path):
    play = start(tmp_path)
    put(play, play_randomly(play.game).undo())
    play.score("yatzy")
    assert start(tmp_path).undoable


def test_nothing_below_the_window_imports_qt():
    program = "import sys, yatzy_desktop.play, yatzy_desktop.solver; print('PySide6' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"
