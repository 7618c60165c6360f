"""The Maxi estimates: their cost, their error, and the expert's share of the optimum.

python benchmarks/maxi.py --outlook
python benchmarks/maxi.py --exact FOLDER    # also solves each card exactly, in up to 20 minutes and 4 GB
"""

import argparse
import json
import sys
from functools import partial
from pathlib import Path

import numpy as np
from matches import interval, positions
from solver import cost_of, in_fresh_process

from yatzy_desktop.core import Rules, Scorecard
from yatzy_desktop.solver import Strategy, opponent, solve
from yatzy_desktop.solver.estimates import EstimatedTables
from yatzy_desktop.solver.simulation import simulate
from yatzy_desktop.solver.strategy import move_of

ROOT = Path(__file__).parents[1]
RECORDED = ROOT / "tests" / "solver" / "maxi.jsonl"


def own(saved_rolls: bool, points: int, at: int, **plus: int) -> Rules:
    maxi = Rules("maxi").definition
    lower = [box | {"plus": plus.get(box["box"], box.get("plus", 0))} for box in maxi["lower"]]
    bonus = {"points": points, "at": at} if points else None
    return Rules.own(maxi | {"saved_rolls": saved_rolls, "bonus": bonus, "lower": lower})


_LIKELY = {"yatzy": 50, "full_straight": 35, "large_straight": 25, "full_house": 10, "tower": 20}
_WILD = {"yatzy": 0, "full_straight": 500, "villa": 300, "five_of_a_kind": 150, "one_pair": 90}
CARDS = {
    "maxi": Rules("maxi"),
    "maxi_finnish": Rules("maxi_finnish"),
    "50-at-84": own(False, 50, 84),
    "30-at-75": own(False, 30, 75),
    "75-at-80": own(False, 75, 80),
    "saved-30-at-84": own(True, 30, 84),
    "likely-points": own(False, 75, 80, **_LIKELY),
    "wild-points": own(False, 0, 0, **_WILD),
    "all-wild-points": own(
        False, 0, 0, **{box: 149 * n % 500 for n, box in enumerate(Rules("maxi").lower_boxes)}
    ),
    "saved-wild-points": own(True, 0, 0, **_WILD),
}


class ExactLevel:
    """Stands in for `factors.Factors`."""

    def __init__(self, means: np.ndarray) -> None:
        self._means = means

    def by_upper(self, sets: np.ndarray, uppers: np.ndarray, rows: int) -> np.ndarray:
        return self._means[sets[:, None], :rows, uppers]

    def by_lower(self, sets: np.ndarray, uppers: np.ndarray, rows: int) -> np.ndarray:
        return self._means[sets, :rows, uppers[:, None]]


def exact_tables(name: str, folder: Path) -> EstimatedTables:
    sys.path.append(str(ROOT / "scripts" / "estimates"))
    from exact import exact_levels

    tables = EstimatedTables(CARDS[name])
    tables.factors["points"] = [[ExactLevel(means)] for means in exact_levels(CARDS[name], folder, name)]
    return tables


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
    if errors:
        report_errors("error in recorded choices", errors)


def measure_play(tables: EstimatedTables, exact: EstimatedTables, games: int) -> None:
    """What each turn gives away is worked out over all its rolls, so few games give a narrow interval."""
    rules, random, losses, errors = tables.rules, np.random.default_rng(0), np.zeros(games), []
    for game in range(games):
        card, saved = Scorecard(rules), 0
        while not card.is_full:
            rolls = rules.rolls + saved
            turn, true = tables.turn(card, rolls), exact.turn(card, rolls)
            endings, best = turn.outcome_chances((), rolls), true.outcome_chances((), rolls)
            losses[game] += ((best - endings) * true.worth.clip(0)).sum()
            ending = random.choice(endings.size, p=endings.ravel() / endings.sum())
            errors.append(turn.worth.flat[ending] - true.worth.flat[ending])
            saved, outcome = divmod(ending, endings.shape[-1])
            card = Scorecard(rules, (*card.fills, tables.outcomes.fills[outcome]))
    optimum, (loss, error) = float(exact.outlook(Scorecard(rules)).points), interval(losses.tolist())
    print(f"  {'exact optimum':34}{optimum:.3f}")
    print(f"  {'the expert':34}{optimum - loss:.3f} ± {error:.3f}, {1 - loss / optimum:.3%}")
    report_errors("error in the expected total", errors)


def measure_speed(strategy: Strategy) -> None:
    rules = strategy.rules
    played = [list(positions(rules, [opponent("expert", strategy)], seed)) for seed in range(5)]
    cards = list(dict.fromkeys(game.card for steps in played for game in steps[:-1]))
    rolls_left = rules.rolls - 1 + 20 * rules.saved_rolls
    rank = strategy.rank
    times = [
        1000 * cost_of(partial(rank, card, (1, 2, 2, 4, 5, 6), rolls_left)).processor_seconds
        for card in cards
    ]
    print(f"  rank, {rolls_left} rolls left: {np.mean(times):.1f} ms, at most {max(times):.1f}")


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
    parser.add_argument("--card", choices=CARDS, action="append")
    arguments = parser.parse_args()
    names = arguments.card or CARDS
    loading = [in_fresh_process(cost_of, partial(solve, CARDS[name])) for name in names]
    for name, cost in zip(names, loading, strict=True):
        print(f"{name}\n  {'solve':32}{cost}")
        strategy = solve(CARDS[name])
        measure_recorded(strategy)
        measure_speed(strategy)
        if arguments.exact:
            measure_play(strategy.tables, exact_tables(name, arguments.exact), arguments.games)
        if arguments.outlook:
            measure_outlook(strategy)


if __name__ == "__main__":
    main()
