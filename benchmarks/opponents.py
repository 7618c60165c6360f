"""Every level's mean alone, and the champion against the expert.

python benchmarks/opponents.py                                  # a quick look
python benchmarks/opponents.py --alone 2000 --match 20000       # the figures in docs/solver.md
"""

import argparse
import statistics

from matches import CARDS, interval, positions, shares, timed

from yatzy_desktop.core import Scorecard
from yatzy_desktop.core.players import LEVELS
from yatzy_desktop.solver import Strategy, opponent, review, solve


def play_alone(strategy: Strategy, games: int) -> None:
    """Luck averages zero, so the total without it has the same mean and a far narrower interval."""
    perfect = strategy.expected_total(Scorecard(strategy.rules))
    print(f"  {'alone':10}{'mean':>12}{'without luck':>18}{'of perfect':>12}   ({games} games each)")
    for level in LEVELS:
        reviews = []
        for seed in range(games):
            *_, game = positions(strategy.rules, [opponent(level, strategy, seed)], seed)
            reviews += review(game, strategy)
        mean, error = interval([seat.total for seat in reviews])
        skill, skill_error = interval([seat.total - seat.luck for seat in reviews])
        print(
            f"  {level:10}{mean:6.1f} ± {error:3.1f}{skill:12.1f} ± {skill_error:3.1f}{skill / perfect:12.1%}"
        )


def play_match(strategy: Strategy, games: int, rivals: int) -> None:
    """Each seed is played once with the champion in each seat, so experts alone would share evenly."""
    champion, expert, seats = opponent("champion", strategy), opponent("expert", strategy), rivals + 1
    by_seed, times = [], []
    for seed in range(games // seats):
        won = 0.0
        for seat in range(seats):
            players = [champion if other == seat else expert for other in range(seats)]
            *_, game = positions(strategy.rules, players, seed, times)
            won += shares(game)[seat]
        by_seed.append(won / seats)
    share, error = interval(by_seed)
    print(
        f"  champion against {rivals} expert(s), {len(by_seed) * seats} games: wins {share:.2%}, "
        f"95% interval {share - error:.2%} to {share + error:.2%}, where {1 / seats:.2%} is even\n"
        f"  a choice takes {1000 * statistics.fmean(times):.2f} ms of CPU, at most {1000 * max(times):.1f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--alone", type=int, default=100, help="games for each level; 0 for none")
    parser.add_argument("--match", type=int, default=400, help="games against the expert; 0 for none")
    parser.add_argument("--rivals", type=int, choices=range(1, 6), default=1)
    parser.add_argument("--cards", nargs="+", choices=CARDS, default=list(CARDS))
    arguments = parser.parse_args()
    for card in arguments.cards:
        print(card)
        strategy = solve(CARDS[card])
        if arguments.alone:
            with timed():
                play_alone(strategy, arguments.alone)
        if arguments.match:
            with timed():
                play_match(strategy, arguments.match, arguments.rivals)


if __name__ == "__main__":
    main()
