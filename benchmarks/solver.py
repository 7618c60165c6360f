"""The solver's speed and memory, beside PyPI's yatzy-solver in the same run.

    pip install yatzy-solver            # not a dependency of the project; skipped if missing
    python benchmarks/solver.py         # about a minute
    python benchmarks/solver.py --every-card
    python benchmarks/solver.py --every-rule-set

Every build is timed in a fresh process, without its imports. Peak memory needs Linux or macOS.
"""

import argparse
import importlib.util
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from typing import NamedTuple

from matches import CARDS, HARDEST, MAIN_CARDS, positions

from yatzy_desktop import solver
from yatzy_desktop.core import Game, Rules, Scorecard

PEER_VARIANTS = {"nordic": "yatzy-scandinavian", "hasbro": "american"}


class Cost(NamedTuple):
    seconds: float
    processor_seconds: float
    megabytes: float  # the whole process's peak

    def __str__(self) -> str:
        return f"{self.seconds:7.3f} s {self.processor_seconds:7.3f} s of CPU {self.megabytes:5.0f} MB"


def cost_of(work: Callable[[], object]) -> Cost:
    wall, processor = time.perf_counter(), time.process_time()
    work()
    wall, processor = time.perf_counter() - wall, time.process_time() - processor
    if sys.platform == "win32":
        return Cost(wall, processor, float("nan"))
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return Cost(wall, processor, peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024))


def cost_of_peer(variant: str) -> Cost:
    import yatzy_solver

    return cost_of(lambda: yatzy_solver.Solver.build(yatzy_solver.Variant(variant)))


def in_fresh_process(measure: Callable[..., Cost], argument: object) -> Cost:
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(measure, argument).result()


def build_and_average(cache: solver.TableCache, rules: Rules) -> None:
    solver.box_means(cache.get(rules))


def build_and_spread(cache: solver.TableCache, rules: Rules) -> None:
    solver.final_totals(cache.get(rules), Scorecard(rules))


def measure_cards(cache: solver.TableCache) -> None:
    """Processor time beside the Nordic card's, which comes first."""
    five_dice = [rules for rules in (*Rules.built_in(), *HARDEST) if rules.dice_count == 5]
    for name, build in (("solve", solver.solve), ("cache, empty", cache.get)):
        print(name)
        costs = []
        for rules in five_dice:
            costs.append(in_fresh_process(cost_of, partial(build, rules)))
            ratio = costs[-1].processor_seconds / costs[0].processor_seconds
            print(f"  {rules.name:26}{costs[-1]}{ratio:7.2f} times", flush=True)


def measure_builds(card: str, cache: solver.TableCache) -> None:
    ours = in_fresh_process(cost_of, partial(solver.solve, CARDS[card]))
    print(f"{card}\n  {'solve':26}{ours}")
    if importlib.util.find_spec("yatzy_solver"):
        peer = in_fresh_process(cost_of_peer, PEER_VARIANTS[card])
        print(f"  {'yatzy-solver':26}{peer}")
        ratios = ours.seconds / peer.seconds, ours.processor_seconds / peer.processor_seconds
        print("  {:26}{:7.2f}   {:7.2f}".format("ratio", *ratios))
    get = partial(cache.get, CARDS[card])
    print(f"  {'cache, empty':26}{in_fresh_process(cost_of, get)}")
    print(f"  {'cache, stored':26}{sorted(in_fresh_process(cost_of, get) for _ in range(3))[1]}")
    print(f"  {'box_means':26}{in_fresh_process(cost_of, partial(build_and_average, cache, CARDS[card]))}")
    totals = partial(build_and_spread, cache, CARDS[card])
    print(f"  {'final_totals':26}{in_fresh_process(cost_of, totals)}")


def measure_questions(strategy: solver.Strategy) -> None:
    """Each is asked about the first roll of every turn of a six-player game, so no turn is remembered."""
    *played, end = positions(
        strategy.rules, [solver.opponent("casual", strategy, seed) for seed in range(6)], 1
    )
    first_rolls = [game for game in played if game.rolls_left == 2]
    best = {game: strategy.rank(game.card, game.dice, 2)[0] for game in first_rolls}
    champion = solver.opponent("champion", strategy)
    questions: dict[str, Callable[[Game], object]] = {
        "rank": lambda game: strategy.rank(game.card, game.dice, 2),
        "explain": lambda game: solver.explain(strategy, game.card, game.dice, 2, best[game]),
        "box_chances": lambda game: solver.box_chances(game.card, game.dice[:2], 2),
        "win_chances, 6 players": lambda game: solver.win_chances(
            strategy, game.cards, game.turn, game.dice, 2
        ),
        "champion, 5 rivals": lambda game: champion.choose(game.cards, game.turn, game.dice, 2),
    }
    for name, question in questions.items():
        times = [1000 * cost_of(partial(question, game)).seconds for game in first_rolls]
        print(f"  {name:26}{statistics.fmean(times):7.2f} ms, at most {max(times):.2f} ms")
    print(
        f"  {'review, 6 players':26}{1000 * cost_of(partial(solver.review, end, strategy)).seconds:7.2f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--every-rule-set", action="store_true", help="the complete build of all 54 instead")
    parser.add_argument("--every-card", action="store_true", help="each five-dice card beside the Nordic")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as directory:
        cache = solver.TableCache(directory)
        if arguments.every_rule_set:
            for rules in Rules.every():
                print(in_fresh_process(cost_of, partial(cache.get, rules)), rules.key, flush=True)
            return
        if arguments.every_card:
            measure_cards(cache)
            return
        for card in MAIN_CARDS:
            measure_builds(card, cache)
        # Last, because a new process can inherit this one's peak memory.
        for card in MAIN_CARDS:
            print(f"{card}, one question")
            measure_questions(cache.get(CARDS[card]))


if __name__ == "__main__":
    main()
