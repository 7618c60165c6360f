import subprocess
import sys

import pytest

from tests.games import play_randomly
from tests.strategies import strategy_for
from yatzy_desktop.core import Game, Player, Rules, YatzyError
from yatzy_desktop.play import Play, after_computer_turns, computer_to_play, computer_wish, step_toward
from yatzy_desktop.store import Library, errors, write_record

QUICK = Rules.nordic(forced_order=True)


def start(folder, players=("Ada", "Bo")):
    return Play(Library(folder), lambda play: play.new_game(QUICK, map(Player, players), seed=7))


def fill_the_disk(monkeypatch):
    def refuse(self, game):
        raise errors.DiskFull(path="library")

    monkeypatch.setattr(Library, "save", refuse)
    monkeypatch.setattr(Library, "add", refuse)


def test_a_move_is_saved_before_it_is_shown(tmp_path):
    play, on_disk = start(tmp_path), []
    play.watchers.append(lambda before, after: on_disk.append(Library(tmp_path).current()))
    moves = [play.game.roll(), play.game.roll().hold({1})]
    for game in moves:
        play.move(game)
    assert on_disk == moves
    assert start(tmp_path).game.held == {1}


def test_the_last_box_dates_the_game_and_undo_takes_the_date_back(tmp_path):
    play = start(tmp_path)
    play.move(play_randomly(play.game))
    assert Library(tmp_path).current().finished
    play.move(play.game.undo())
    assert Library(tmp_path).current().finished is None


def test_a_rematch_keeps_the_players_and_drops_their_assistance(tmp_path):
    play = start(tmp_path)
    play.move(play_randomly(play.game).assist(0))
    ada, bo = play.game.players
    play.start_again(first_seat=1)
    assert [(player.id, player.assisted) for player in play.game.players] == [(bo.id, False), (ada.id, False)]


def test_every_game_played_on_a_full_disk_is_saved_once_there_is_room(tmp_path, monkeypatch):
    play = start(tmp_path)
    fill_the_disk(monkeypatch)
    play.move(first := play.game.roll())
    play.start_again()
    play.move(second := play.game.roll())
    assert isinstance(play.save_error, errors.DiskFull)
    monkeypatch.undo()
    play.retry_saving()
    assert (play.save_error, Library(tmp_path).games()) == (None, [second, first])


def test_an_older_copy_opened_on_a_full_disk_never_replaces_the_longer_game(tmp_path, monkeypatch):
    play = start(tmp_path)
    write_record(play.game.roll(), tmp_path / "old.yatzy")
    play.move(longer := play_randomly(play.game, turns=4))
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
def test_a_computer_plays_the_same_whether_watched_skipped_or_interrupted(level):
    game = Game.new(QUICK, [Player("One", level, seed=1), Player("Two", level, seed=2)], seed=3)
    strategy, watched = strategy_for(QUICK), game
    while computer_to_play(watched):
        before, watched = watched, step_toward(watched, computer_wish(watched, strategy))
        assert len(before.held ^ watched.held) <= 1 or not watched.dice
        if len(watched.events) == 20:
            interrupted = watched
    assert watched.is_over
    assert watched == after_computer_turns(game, strategy) == after_computer_turns(interrupted, strategy)


def test_nothing_below_the_window_imports_qt():
    program = "import sys, yatzy_desktop.play, yatzy_desktop.solver; print('PySide6' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"
