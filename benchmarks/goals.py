"""The advice for a total, beside exact chances from the first roll, and what its exact table costs.

python benchmarks/goals.py FOLDER

FOLDER keeps the exact chances, which take a C compiler, about two minutes and 2 GB for a card.
"""

import argparse
import sys
from functools import partial
from pathlib import Path

import numpy as np
from matches import CARDS, MAIN_CARDS, interval
from solver import cost_of

from yatzy_desktop.core import Scorecard
from yatzy_desktop.solver import Strategy, TableCache, advise, win_chances
from yatzy_desktop.solver.coach import prepare
from yatzy_desktop.solver.strategy import move_of
from yatzy_desktop.solver.tables import banked
from yatzy_desktop.solver.targets import EXACT_BOXES
from yatzy_desktop.solver.winning import PER_CENT

sys.path.append(str(Path(__file__).parents[1] / "scripts" / "estimates"))
from targets import MOST_NEED, exact_chances

_CLOSE = 0.5  # percentage points


def exact_turn(strategy: Strategy, exact: np.ndarray, card: Scorecard, total: int):
    tables = strategy.tables
    needs = (total - banked(card) - tables.outcomes.gain).clip(0, MOST_NEED - 1)
    return tables.turn(card).played_for(PER_CENT * exact[tables.following(card), needs].astype(float))


def choices(strategy: Strategy, exact: np.ndarray, seed: int):
    """A game played by the advice for as long as that is an estimate, with the exact chance of each move.

    Its total is one that between 3% and 95% of games reach.
    """
    rules, tables, random = strategy.rules, strategy.tables, np.random.default_rng([1, seed])
    card = Scorecard(rules)
    total = int(np.argmax(exact[tables.state(card)] < random.uniform(0.03, 0.95)))
    while len(card.open_boxes) > EXACT_BOXES:
        turn, to_pass = (exact_turn(strategy, exact, card, each) for each in (total, total + 1))
        move = ()
        for left in reversed(range(rules.rolls)):
            hand = tuple(sorted([*move, *random.integers(1, 7, rules.dice_count - len(move)).tolist()]))
            advice = advise(strategy, [card], 0, hand, left, total)
            true = turn.values(hand, left)
            # A tie with a rival who has finished on that total counts as a half.
            to_win = (max(true.values()) + max(to_pass.values(hand, left).values())) / 2
            shown = win_chances(strategy, [card, Scorecard(rules, stated_total=total)], 0, hand, left)[0]
            yield card, total, PER_CENT * shown - to_win, advice, advice.turn.values(hand, left), true
            if not isinstance(move := move_of(advice.options[0].choice), tuple):
                card = card.fill(move, hand)
                break
    yield card, total


def measure(strategy: Strategy, exact: np.ndarray, games: int) -> None:
    lost, errors, wins, leads, tables = np.zeros((2, games)), [], [], [], []
    for seed in range(games):
        *played, (card, total) = choices(strategy, exact, seed)
        tables.append(partial(prepare, strategy, [card], 0, total))
        for *_, win_error, advice, estimated, true in played:
            wins.append(win_error)
            by_points = move_of(min(advice.options, key=lambda option: option.given_away).choice)
            best, first = max(true.values()), max(estimated, key=estimated.get)
            lost[:, seed] += best - true[move_of(advice.options[0].choice)], best - true[by_points]
            errors.append(estimated[first] - best)
            evenness = 2 * np.sqrt(best * (PER_CENT - best)) / PER_CENT
            if 0 < (lead := estimated[first] - estimated[by_points]) < _CLOSE * evenness:
                leads.append((lead - true[first] + true[by_points]) / evenness)
    for name, losses in zip(("the advice", "play for points"), lost.tolist(), strict=True):
        print(
            "  {:32}{:.2f} ± {:.2f} percentage points a game".format(f"{name} gives away", *interval(losses))
        )
    for name, signed in (("the chance", errors), ("the chance of winning", wins), ("a small lead", leads)):
        sizes = np.abs(signed)
        print(f"  {f'error in {name}':32}{np.sqrt((sizes**2).mean()):.2f} rms, at most {sizes.max():.1f}")
    seconds = [cost_of(table).processor_seconds for table in tables[:12]]
    print(f"  {'the table for nine boxes':32}{np.mean(seconds):.1f} s of CPU, at most {max(seconds):.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--cards", nargs="+", choices=CARDS, default=[*MAIN_CARDS, "kniffel"])
    arguments = parser.parse_args()
    for card in arguments.cards:
        print(card, flush=True)
        strategy = TableCache(arguments.folder).get(CARDS[card])
        measure(strategy, exact_chances(CARDS[card], arguments.folder), arguments.games)


if __name__ == "__main__":
    main()
