import os
import random
import subprocess
import time

import pytest

from tests.end_to_end import tour
from tests.end_to_end.program import FROM_CHECKOUT
from tests.games import NAMES, play_randomly
from yatzy_desktop.core import Game, Rules
from yatzy_desktop.store import Library, read_record, write_record

pytestmark = pytest.mark.end_to_end


def test_a_first_start_plays_a_whole_nordic_game_alone(launch):
    program = launch().ready()
    assert (program.game.rules, len(program.game.players)) == (Rules.nordic(), 1)
    for _ in Rules.nordic().boxes:
        program.roll()
        program.score()
    assert program.game.is_over
    assert program.quit() == 0
    assert program.output == ""


def test_a_killed_game_resumes_with_its_held_dice(launch):
    first = launch().ready()
    first.play_turn()
    first.roll()
    first.move("2")
    left = first.move("5")
    first.kill()

    second = launch().ready()
    assert left.held == {1, 4}
    assert second.roll().events == left.roll().events
    assert len(second.games()) == 1


def test_kills_at_random_instants_lose_nothing(launch, data):
    chooser = random.Random(1)
    with Library(data) as library:
        library.save(Game.new(Rules.nordic(), NAMES, seed=3).roll())
    turn = ["1", "space", "3", "Down", "Return", "Return", "space"]
    for _ in range(6):
        killed_at_start = launch()
        time.sleep(chooser.uniform(0, 0.8))
        killed_at_start.kill()

        program = launch().ready()
        typist = ["xdotool", "key", "--delay", "15", *turn * 60]
        seen = program.game
        with subprocess.Popen(typist, env=os.environ | {"DISPLAY": program.screen.display}) as keys:
            program.wait_for(lambda: program.game.events != seen.events)  # noqa: B023 (called at once)
            time.sleep(chooser.uniform(0, 0.3))
            seen = program.game
            program.kill()
            keys.kill()
        program.screen.xdotool("keyup", *turn)

        (found,) = program.games()
        assert found.id == seen.id and found.events[: len(seen.events)] == seen.events
        assert program.output == ""
    assert [path.name for path in data.iterdir() if "damaged" in path.name] == []


def test_a_held_down_space_spends_one_roll(launch, screen):
    program = launch().ready()
    screen.xdotool("keydown", "space")
    program.wait_for(lambda: program.game.dice)
    time.sleep(2)  # the X server repeats the key, well beyond the tumble
    screen.xdotool("keyup", "space")
    assert program.move("1").rolls_left == 2


def test_a_file_argument_is_opened_once(launch, tmp_path):
    game = play_randomly(Game.new(Rules.hasbro(), NAMES[:2], seed=5), turns=3)
    write_record(game, tmp_path / "Åsa & Bo.yatzy")
    for _ in range(2):
        program = launch("Åsa & Bo.yatzy", cwd=tmp_path).ready()
        assert [found.events for found in program.games()] == [game.events]
        assert program.quit() == 0


def test_a_second_copy_raises_the_first_and_hands_over_its_file(launch, screen, tmp_path):
    game = play_randomly(Game.new(Rules.hasbro(), NAMES[:3], seed=5), turns=4)
    write_record(game, tmp_path / "handed.yatzy")
    first = launch().ready()
    first.roll()
    screen.xdotool("windowminimize", first.window)
    first.wait_for(lambda: not screen.windows(), "the window to be minimised")

    assert launch("handed.yatzy", cwd=tmp_path).process.wait() == 0
    first.ready()
    assert screen.windows() == [first.window]
    assert first.roll().events == game.roll().events
    assert len(first.games()) == 2


def test_play_goes_on_in_a_read_only_folder_and_is_saved_later(launch, data, tmp_path):
    data.mkdir(mode=0o555)
    as_anyone = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    program = launch(command=[*as_anyone, *FROM_CHECKOUT]).ready()
    copy = tmp_path / "copy.yatzy"
    program.press("space", "4")
    program.save_copy(copy)
    assert read_record(copy).held == {3}
    assert list(data.iterdir()) == []

    data.chmod(0o755)
    assert (program.game.events, program.game.held) == (read_record(copy).events, {3})


def test_every_part_opens_with_a_clean_log(launch, data, tmp_path):
    tour.prepare(data)
    tour.take(launch().ready(), tmp_path)
