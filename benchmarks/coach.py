"""The processor time of the coach's answers, in games between two casual players.

python benchmarks/coach.py --games 20
"""

import argparse
import statistics
import time
from collections import defaultdict

from matches import CARDS, positions

from yatzy_desktop.solver import Strategy, opponent, review, solve
from yatzy_desktop.ui.board.coaching.counsel import Counsel


def measure(strategy: Strategy, games: int) -> None:
    opponent("champion", strategy)  # builds the further tables
    times = defaultdict(list)
    for seed in range(games):
        *played, end = positions(strategy.rules, [opponent("casual", strategy, seed)] * 2, seed)
        for game in (game for game in played if game.rolls_made == 1):
            late = max(len(card.open_boxes) for card in game.cards) <= 2
            for goal, name in (
                ("win", "two-box endgame" if late else "earlier, to win"),
                (250, "for a total"),
            ):
                started = time.thread_time()
                counsel = Counsel.on(strategy, game, goal)
                times[name].append(time.thread_time() - started)
            started = time.thread_time()
            counsel.verdict()
            times["the sentence and bars"].append(time.thread_time() - started)
        started = time.thread_time()
        review(end, strategy, "win")
        times["a review for winning"].append(time.thread_time() - started)
    for name, seconds in times.items():
        print(f"  {name:22}{1000 * statistics.fmean(seconds):7.1f} ms, at most {1000 * max(seconds):6.1f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--cards", nargs="+", choices=CARDS, default=["nordic", "hasbro", "maxi"])
    arguments = parser.parse_args()
    for card in arguments.cards:
        print(card)
        measure(solve(CARDS[card]), arguments.games)


if __name__ == "__main__":
    main()
