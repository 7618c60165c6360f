"""The Maxi estimates: their cost, their error, and the expert's share of the optimum (target 99.5%).

python benchmarks/maxi.py --games 300
python benchmarks/maxi.py --games 300 --exact FOLDER    # with the tables of scripts/estimates/make.py
"""

import argparse
import json
from functools import partial
from pathlib import Path

import numpy as np
from matches import interval, positions
from solver import cost_of, in_fresh_process

from yatzy_desktop.core import Rules, Scorecard
from yatzy_desktop.solver import Strategy, opponent, review, solve
from yatzy_desktop.solver.estimates import DATA, EstimatedTables
from yatzy_desktop.solver.simulation import simulate
from yatzy_desktop.solver.strategy import move_of

OPTIMUM = {"maxi": 496.63, "maxi_finnish": 383.31}
RECORDED = Path(__file__).parents[1] / "tests" / "solver" / "maxi.jsonl"


class ExactLevel:
    """Stands in for `estimates.Factors`."""

    def __init__(self, path: Path) -> None:
        self._means = np.load(path, mmap_mode="r")

    def by_upper(self, sets: np.ndarray, uppers: np.ndarray, rows: int) -> np.ndarray:
        return self._means[sets[:, None], :rows, uppers]

    def by_lower(self, sets: np.ndarray, uppers: np.ndarray, rows: int) -> np.ndarray:
        return self._means[sets, :rows, uppers[:, None]]


def exact_strategy(rules: Rules, folder: Path) -> Strategy:
    tables = EstimatedTables(rules)
    levels = range(len(rules.lower_boxes) + 1)
    tables.factors["points"] = [ExactLevel(folder / f"{rules.card}-{level}.npy") for level in levels]
    return Strategy(tables)


def report_errors(name: str, errors: list[float], unit: str = "points") -> None:
    sizes = np.abs(errors)
    print(f"  {name:34}{np.sqrt((sizes**2).mean()):.3f} {unit} rms, at most {sizes.max():.2f} ({len(sizes)})")


def measure_recorded(strategy: Strategy) -> None:
    errors = []
    for position in map(json.loads, RECORDED.read_text(encoding="utf-8").splitlines()):
        if position["rules"]["card"] == strategy.rules.card:
            card = Scorecard(strategy.rules)
            for box, dice in position["fills"]:
                card = card.fill(box, dice)
            exact = {c.get("box") or tuple(c["keep"]): c["expected_total"] for c in position["choices"]}
            ranked = strategy.rank(card, position["dice"], position["rolls_left"])
            errors += [choice.expected_total - exact[move_of(choice)] for choice in ranked]
    report_errors("error in recorded choices", errors)


def measure_play(strategy: Strategy, games: int, exact: Strategy | None) -> None:
    """Luck averages zero, so the total without it has the same mean and a far narrower interval."""
    rules, expert, optimum = strategy.rules, opponent("expert", strategy), OPTIMUM[strategy.rules.card]
    played = [list(positions(rules, [expert], seed)) for seed in range(games)]
    for name, judge in (("its own", strategy), ("exact", exact)):
        if judge:
            seats = [review(game[-1], judge)[0] for game in played]
            mean, error = interval([seat.total - seat.luck for seat in seats])
            print(f"  without luck, by {name:7} values {mean:.3f} ± {error:.3f}, {mean / optimum:.3%}")
    if exact:
        print(f"  {'exact optimum':34}{exact.expected_total(Scorecard(rules)):.3f}")
        errors = []
        for game in (game for steps in played[:30] for game in steps[:-1]):
            values = [
                judge.tables.turn(game.card, game.rolls_left).values(
                    tuple(sorted(game.dice)), game.rolls_left
                )
                for judge in (strategy, exact)
            ]
            errors += [values[0][move] - values[1][move] for move in values[0]]
        report_errors("error in the choices of 30 games", errors)

    cards = list(dict.fromkeys(game.card for steps in played[:5] for game in steps[:-1]))
    rolls_left = rules.rolls - 1 + 20 * rules.saved_rolls
    rank = solve(rules).rank  # which remembers no turn
    times = [
        1000 * cost_of(partial(rank, card, (1, 2, 2, 4, 5, 6), rolls_left)).processor_seconds
        for card in cards
    ]
    print(f"  rank, {rolls_left} rolls left: {np.mean(times):.1f} ms, at most {max(times):.1f} (target 50)")


def measure_outlook(strategy: Strategy) -> None:
    """The bonus chance and the spread at every third turn of a casual game, beside 2,000 simulated games."""
    tables, rules, bonus, spread = strategy.tables, strategy.rules, [], []
    turns = {
        game.card: game.saved_rolls[0]
        for game in list(positions(rules, [opponent("casual", strategy, 0)], 0))[:-1]
    }
    for card, saved in list(turns.items())[2::3]:
        outlook, games = tables.outlook(card, saved), simulate(tables, card, saved, 2000)
        bonus.append(100 * (outlook.bonus_chance - games.bonus.mean()))
        spread.append(100 * (outlook.variance**0.5 / games.totals.std() - 1))
    report_errors("error in the bonus chance", bonus, "percentage points")
    report_errors("error in the standard deviation", spread, "per cent")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--exact", type=Path, metavar="FOLDER")
    parser.add_argument("--outlook", action="store_true", help="also the bonus chance and the spread")
    parser.add_argument("--card", choices=OPTIMUM, action="append")
    arguments = parser.parse_args()
    print(f"data: {sum(path.stat().st_size for path in DATA.iterdir()) / 1e6:.1f} MB (target 6)")
    cards = [Rules(card) for card in arguments.card or OPTIMUM]
    loading = [in_fresh_process(cost_of, partial(solve, rules)) for rules in cards]
    for rules, cost in zip(cards, loading, strict=True):
        print(f"{rules.card}\n  {'loading (targets: 1 s, 300 MB)':32}{cost}")
        strategy = solve(rules)
        measure_recorded(strategy)
        measure_play(strategy, arguments.games, arguments.exact and exact_strategy(rules, arguments.exact))
        if arguments.outlook:
            measure_outlook(strategy)


if __name__ == "__main__":
    main()
