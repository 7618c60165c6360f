"""Whether the estimated chances of winning come true, in games between experts.

python benchmarks/calibration.py --games 3000
"""

import argparse
import random

from matches import CARDS, MAIN_CARDS, interval, positions, shares, timed

from yatzy_desktop.solver import Strategy, opponent, solve, win_chances

BANDS = 10
LOOKS_PER_GAME = 12


def calibrate(strategy: Strategy, seats: int, games: int) -> None:
    players = [opponent("expert", strategy)] * seats
    # For each band of estimates and each game: (how many, their sum, how many came true).
    bands = [[[0, 0.0, 0.0] for _ in range(games)] for _ in range(BANDS)]
    for seed in range(games):
        *played, end = positions(strategy.rules, players, seed)
        for game in random.Random(seed).sample(played, LOOKS_PER_GAME):
            estimates = win_chances(
                strategy, game.cards, game.turn, game.dice, game.rolls_left, saved_rolls=game.saved_rolls
            )
            for estimate, won in zip(estimates, shares(end), strict=True):
                tally = bands[min(int(estimate * BANDS), BANDS - 1)][seed]
                tally[:] = tally[0] + 1, tally[1] + estimate, tally[2] + won
    print(f"  {seats} players, {games} games\n  {'estimated':>10}{'won':>8}{'95% interval':>14}")
    for band in bands:
        count, estimated, won = map(sum, zip(*band, strict=True))
        if count:
            # Estimates from one game share its result, so the games are the independent samples.
            error = interval([wins - expected for _, expected, wins in band])[1] * games / count
            print(f"  {estimated / count:10.1%}{won / count:8.1%}{'± ' + format(error, '.1%'):>14}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--players", type=int, nargs="+", choices=range(2, 9), default=[2, 4])
    parser.add_argument("--cards", nargs="+", choices=CARDS, default=MAIN_CARDS)
    arguments = parser.parse_args()
    for card in arguments.cards:
        print(card)
        strategy = solve(CARDS[card])
        for seats in arguments.players:
            with timed():
                calibrate(strategy, seats, arguments.games)


if __name__ == "__main__":
    main()
