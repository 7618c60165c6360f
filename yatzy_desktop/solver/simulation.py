"""Many games of perfect play at once, for the cards whose states are too many to follow one by one."""

from random import Random
from typing import NamedTuple

import numpy as np

from ..core import Scorecard
from ..core.dice import FACES
from .batch import hold, knockout_of, roll, working_rows
from .cache import worked_out
from .estimates import EstimatedTables
from .factors import DATA, maxi_card
from .lattice import Floats, Ints
from .tables import MOST_ROLLS, banked
from .workers import Progress

SIMULATED_GAMES = 4000

_BATCH = 256


class Games(NamedTuple):
    outcomes: Ints  # [turn, game]
    bonus: Ints  # [game]: 1 where it is won
    totals: Ints  # [game]


class Sample(NamedTuple):
    """What whole games of perfect play come to."""

    outcomes: Floats  # how often each occurs in a game
    bonus_rate: Floats  # a single figure
    totals: Floats  # how many games had each


def sample_of(tables: EstimatedTables, progress: Progress | None) -> Sample:
    """The built-in cards come with a large one. An own card's is simulated once."""
    if tables.rules == maxi_card(tables.rules.saved_rolls):
        with np.load(DATA / f"{tables.rules.card}.npz") as data:
            return Sample(*(data[name] for name in Sample._fields))
    return Sample(
        *worked_out(tables, "sample", lambda: [*new_sample(tables, SIMULATED_GAMES, progress)], progress)
    )


def new_sample(tables: EstimatedTables, count: int, progress: Progress | None = None) -> Sample:
    games = simulate(tables, Scorecard(tables.rules), 0, count, progress)
    often = np.bincount(games.outcomes.ravel(), minlength=len(tables.outcomes.box)) / count
    return Sample(often, np.array(games.bonus.mean()), np.bincount(games.totals).astype(float))


def simulate(
    tables: EstimatedTables, card: Scorecard, saved: int, count: int, progress: Progress | None = None
) -> Games:
    """The card played to its end `count` times. The same question always gets the same dice."""
    rules, turns, dice = tables.rules, len(card.open_boxes), Random(0)
    lower, upper = (part.repeat(count) for part in tables.state(card))
    left, played = np.full(count, saved), np.zeros((turns, count), np.intp)
    player = _Player(tables, dice)
    for turn, outcomes in enumerate(played):
        rolls = (left * rules.saved_rolls + rules.rolls).clip(max=MOST_ROLLS)
        order = np.argsort(rolls, kind="stable")  # a batch is as slow as its longest turn
        for start in range(0, count, _BATCH):
            some = order[start : start + _BATCH]
            outcomes[some], left[some] = player.play(lower[some], upper[some], rolls[some])
            if progress:
                progress((turn + start / count) / turns)
        lower, upper = lower | tables.lower_bit[outcomes], tables.upper_after[upper, outcomes]
    bonus = (tables.upper.needs[upper] == 0).astype(int)
    return Games(
        played, bonus, banked(card) + tables.outcomes.gain[played].sum(axis=0) + rules.bonus_points * bonus
    )


class _Player:
    def __init__(self, tables: EstimatedTables, dice: Random) -> None:
        self._tables, self._dice, self._lattice = tables, dice, tables.lattice
        self._knockout = knockout_of(tables.outcomes)
        whole = np.arange(len(self._lattice.keeps))[self._lattice.hand_rows, None].repeat(len(FACES), axis=1)
        self._one_more = np.concatenate([*map(np.transpose, self._lattice.one_more), whole])

    def play(self, lower: Ints, upper: Ints, rolls: Ints) -> tuple[Ints, Ints]:
        """One turn of each game: its outcome, and the rolls left."""
        tables, lattice, most = self._tables, self._lattice, int(rolls.max())
        rows = most if tables.rules.saved_rolls else 1
        worth = (tables.after("points", lower, upper, rows) + tables.outcomes.gain[:, None]).T

        contest, keeps, spare = working_rows(self._knockout, lattice, (len(lower), 1))
        keep_values = []
        for left in range(most - 1):
            contest[: worth.shape[1], :, 0] = worth[min(left, rows - 1)]
            self._knockout.run(contest, keeps[lattice.hand_rows], spare)
            if left:
                hold(lattice, keeps, spare)
            roll(lattice, keeps, spare)
            keep_values.append(keeps[..., 0].copy())

        kept, outcomes, saved = (np.zeros(len(lower), np.intp) for _ in range(3))
        ended = np.zeros(len(lower), bool)
        for left in reversed(range(most)):
            games = np.flatnonzero((rolls > left) & ~ended)
            hands, each = self._rolled(kept[games]), np.arange(len(games))
            offered = tables.outcomes.numbers[0, hands].T
            by_box = worth[min(left, rows - 1), offered, games]
            outcomes[games], saved[games] = offered[by_box.argmax(axis=0), each], left
            if left:
                holds = lattice.padded_holds[:, hands]
                by_hold = keep_values[left - 1][holds, games]
                kept[games] = holds[by_hold.argmax(axis=0), each]
                ended[games] = by_box.max(axis=0) >= by_hold.max(axis=0)
        return outcomes, saved

    def _rolled(self, keeps: Ints) -> Ints:
        count = self._lattice.dice_count
        words = np.frombuffer(self._dice.randbytes(4 * count * len(keeps)), "<u4")
        for faces in words.reshape(count, len(keeps)) % len(FACES):
            keeps = self._one_more[keeps, faces]
        return keeps - self._lattice.hand_rows.start
