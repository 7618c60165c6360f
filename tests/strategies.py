"""Solved tables for tests, built once in a run."""

import atexit
import os
import shutil
import tempfile
from functools import cache, lru_cache
from pathlib import Path

from yatzy_desktop.core.dice import positions_of
from yatzy_desktop.solver import TableCache


@cache
def table_directory():
    """A cache folder for this test run, which all pytest-xdist workers share, or one that is kept."""
    if kept := os.environ.get("YATZY_TEST_TABLES"):
        return Path(kept)
    run = os.environ.get("PYTEST_XDIST_TESTRUNUID", os.getpid())
    directory = Path(tempfile.gettempdir(), f"yatzy-test-tables-{run}")
    atexit.register(shutil.rmtree, directory, ignore_errors=True)
    return directory


@lru_cache(maxsize=12)
def strategy_for(rules):
    """The complete strategy. Forced order takes a moment, Hasbro two seconds and Nordic three."""
    return TableCache(table_directory(), size_limit=10**9).get(rules)


def play_out(game, players):
    """The game played to its end by one computer player for each seat."""
    while not game.is_over:
        game = game.roll()
        choice = players[game.turn].choose(game.cards, game.turn, game.dice, game.rolls_left)
        game = game.score(choice.box) if choice.box else game.hold(positions_of(choice.keep, game.dice))
    return game
