"""Every level's mean alone, and the champion against the expert.

python benchmarks/opponents.py                                  # a quick look
python benchmarks/opponents.py --alone 1000 --match 1000        # the figures in docs/performance.md
"""

import argparse
import statistics

from matches import CARDS, MAIN_CARDS, interval, positions, shares, timed

from yatzy_desktop.core import Game, Scorecard
from yatzy_desktop.core.players import LEVELS
from yatzy_desktop.solver import Strategy, opponent, review, solve
from yatzy_desktop.solver.contest import Contest
from yatzy_desktop.solver.winning import PER_CENT, plan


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
    by_seed, without_luck, times = [], [], []
    for seed in range(games // seats):
        won = luck = 0.0
        for seat in range(seats):
            players = [champion if other == seat else expert for other in range(seats)]
            earlier = None
            for game in positions(strategy.rules, players, seed, times):
                if not game.is_over:
                    luck += luck_of_roll(strategy, earlier, game) * (1 if game.turn == seat else -1 / rivals)
                earlier = game
            won += shares(game)[seat]
        by_seed.append(won / seats)
        without_luck.append((won - luck) / seats)
    print(
        f"  champion against {rivals} expert(s), {len(by_seed) * seats} games, where {1 / seats:.2%} is even"
    )
    for name, samples in (("won", by_seed), ("without luck", without_luck)):
        share, error = interval(samples)
        print(f"  {name:14}{share:.2%}, 95% interval {share - error:.2%} to {share + error:.2%}")
    print(
        f"  a choice takes {1000 * statistics.fmean(times):.2f} ms of CPU, at most {1000 * max(times):.1f} ms"
    )


def luck_of_roll(strategy: Strategy, earlier: Game | None, game: Game) -> float:
    """What the last roll added to its player's chance. That averages zero, however good the estimate is."""
    turn = plan(strategy.tables, Contest.of(game), game.rolls_left).turn
    if earlier and game.rolls_made > 1:
        before = turn.values(tuple(sorted(earlier.dice)), earlier.rolls_left)[game.kept]
    else:
        turn = plan(strategy.tables, Contest.of(game), game.rolls_left + 1).turn
        endings = turn.outcome_chances((), game.rolls_left + 1)
        before = float((endings[endings > 0] * turn.worth[endings > 0]).sum())
    return (max(turn.values(tuple(sorted(game.dice)), game.rolls_left).values()) - before) / PER_CENT


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--alone", type=int, default=100, help="games for each level; 0 for none")
    parser.add_argument("--match", type=int, default=400, help="games against the expert; 0 for none")
    parser.add_argument("--rivals", type=int, choices=range(1, 8), default=1)
    parser.add_argument("--cards", nargs="+", choices=CARDS, default=MAIN_CARDS)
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
