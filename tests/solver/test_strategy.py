import json
import subprocess
import sys
import threading
from collections import defaultdict
from pathlib import Path

import numpy as np
import pytest

from tests.games import MADE_UP, card_with, dice
from tests.solver.reference import late_card, move, turn_for_points
from tests.solver.whole_game import whole_game_mean
from tests.strategies import strategy_for
from yatzy_desktop.core import Box, Rules, Scorecard
from yatzy_desktop.core.errors import InvalidDice
from yatzy_desktop.core.scorecard import Fill
from yatzy_desktop.solver import errors, opponent, solve, spreads
from yatzy_desktop.solver.states import States

FORCED = Rules.nordic(forced_order=True)
PUBLISHED = {
    Rules.nordic(): 248.4400,
    FORCED: 150.2168,
    Rules.hasbro(): 254.5877,
    Rules.hasbro(joker="free"): 254.5896,
    Rules.hasbro(joker="none"): 253.9702,
    Rules.hasbro(joker="none", extra_bonus=False): 245.8708,
    Rules("kniffel"): 250.7651,
    Rules("yacht"): 166.9551,
    Rules("yacht_dice"): 191.7744,
}

ODD_CARDS = [
    Rules.own({"name": name, **definition})
    for name, definition in {
        "upper only": {"rolls": 5, "bonus": {"at": 105, "points": 500}, "lower": []},
        "one roll": {"rolls": 1, "bonus": {"at": 1, "points": 7}, "lower": [{"box": "chance", "plus": 3}]},
        "highest alone": {
            "rolls": 4,
            "joker": "highest",
            "bonus": {"at": 70, "points": 60},
            "lower": [
                {"box": "yatzy", "alike": [5], "count": "matching"},
                {"box": "two_pairs", "alike": [2, 2], "count": "matching", "plus": 9},
            ],
        },
        "rich": {
            "rolls": 5,
            "joker": "forced",
            "extra_bonus": 500,
            "bonus": {"at": 20, "points": 499},
            "lower": [
                {"box": "full_house", "faces": [1, 1, 6], "count": "all", "plus": 500},
                {"box": "yatzy", "alike": [5], "plus": 500},
            ],
        },
        "a Yatzy of nothing": {
            "rolls": 2,
            "joker": "free",
            "extra_bonus": 30,
            "lower": [{"box": "yatzy", "alike": [5]}, {"box": "chance", "run": 3, "count": "all", "plus": 2}],
        },
    }.items()
]


def recorded_positions():
    found = defaultdict(list)
    for name in ("positions.jsonl", "cards.jsonl"):
        for line in Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines():
            position = json.loads(line)
            named = position["rules"]
            found[Rules.own(named["own"]) if "own" in named else Rules(**named)].append(position)
    return dict(found)


POSITIONS = recorded_positions()


@pytest.mark.parametrize("rules", PUBLISHED | POSITIONS, ids=lambda rules: rules.counts_as)
def test_totals_and_choices_agree_with_the_float64_answers(rules):
    strategy = solve(rules)
    if rules in PUBLISHED:
        assert strategy.expected_total(Scorecard(rules)) == pytest.approx(PUBLISHED[rules], abs=0.001)
    for position in POSITIONS.get(rules, []):
        card = Scorecard(rules)
        for box, faces in position["fills"]:
            card = card.fill(box, faces)
        assert strategy.expected_total(card) == pytest.approx(position["expected_total"], abs=0.001)
        ranked = strategy.rank(card, position["dice"], position["rolls_left"])
        expected = {c.get("box") or tuple(c["keep"]): c["expected_total"] for c in position["choices"]}
        assert {move(c): c.expected_total for c in ranked} == pytest.approx(expected, abs=0.001)
        assert ranked == sorted(ranked, key=lambda choice: -choice.expected_total)
        assert len(ranked) == len(expected)


def test_every_recorded_position_is_checked():
    assert sum(map(len, POSITIONS.values())) == 96 + 50


@pytest.mark.parametrize("rules", ODD_CARDS, ids=lambda rules: rules.name)
def test_odd_cards_agree_with_a_solver_that_reads_the_definition_itself(rules):
    strategy = solve(rules)
    assert strategy.is_exact
    assert strategy.expected_total(Scorecard(rules)) == pytest.approx(
        whole_game_mean(rules.definition), abs=0.002
    )


def test_spreads_counted_in_steps_keep_their_means(monkeypatch):
    monkeypatch.setattr(spreads, "_MOST_CELLS", (np.inf, 2e4))
    tables = solve(ODD_CARDS[3]).tables
    assert tables.spreads()[-1].step > 1
    for level in tables.spreads():
        chances = level.chances(level.states[::50])
        means = (chances * np.arange(chances.shape[1])).sum(axis=1)
        assert means == pytest.approx(tables.points[level.states[::50]], abs=0.5)


@pytest.mark.parametrize(
    ("seed", "rules"),
    list(enumerate([*Rules.every(), Rules("kniffel"), MADE_UP, *ODD_CARDS])),
    ids=lambda x: getattr(x, "counts_as", x),
)
def test_late_positions_agree_with_plain_recursion(seed, rules, monkeypatch):
    with_open = States.with_open
    monkeypatch.setattr(
        States, "with_open", lambda self, count: with_open(self, count)[: None if count < 3 else 0]
    )
    strategy, card = solve(rules), late_card(rules, 2, seed)
    reference = turn_for_points(card)
    amateurs = [opponent(level, strategy, seed) for level in ("beginner", "casual", "strong")]
    assert strategy.expected_total(card) == pytest.approx(reference.keeping((), rules.rolls), abs=0.001)
    for faces in ("11111", "22222", "33333", "44444", "55555", "66666", "12345", "22556", "13444"):
        for rolls_left in range(rules.rolls):
            ranked = {move(c): c.expected_total for c in strategy.rank(card, dice(faces), rolls_left)}
            assert ranked == pytest.approx(reference.values(dice(faces), rolls_left), abs=0.001)
            assert all(move(p.choose([card], 0, dice(faces), rolls_left)) in ranked for p in amateurs)


def test_a_full_card_expects_its_total():
    card = late_card(Rules.hasbro(), 0, seed=1)
    assert strategy_for(card.rules).expected_total(card) == card.total


def test_among_equal_choices_scoring_comes_first():
    best = strategy_for(FORCED).rank(card_with(FORCED), dice("11111"), 2)[0]
    assert (best.box, best.keep) == (Box.ONES, None)


def test_dice_may_come_in_any_order_and_from_numpy():
    rank, card = strategy_for(FORCED).rank, Scorecard(FORCED)
    assert rank(card, np.array([5, 1, 3, 1, 2]), np.int64(1)) == rank(card, dice("11235"), 1)


@pytest.mark.parametrize(
    ("card", "faces", "rolls_left", "error"),
    [
        (Scorecard(Rules.nordic()), dice("12345"), 1, errors.OtherRules),
        (Scorecard(FORCED), dice("1234"), 1, InvalidDice),
        (Scorecard(FORCED), dice("12347"), 1, InvalidDice),
        (Scorecard(FORCED), dice("12345"), 3, errors.BadRollsLeft),
        (Scorecard(FORCED), dice("12345"), -1, errors.BadRollsLeft),
        (Scorecard(FORCED), dice("12345"), 1.0, errors.BadRollsLeft),
        (late_card(FORCED, 0, seed=0), dice("12345"), 1, errors.CardFull),
        (Scorecard(FORCED, (Fill(Box.SIXES, 6),)), dice("12345"), 1, errors.ImpossibleCard),
    ],
)
def test_illegal_arguments_are_refused_by_name(card, faces, rolls_left, error):
    with pytest.raises(error):
        strategy_for(FORCED).rank(card, faces, rolls_left)


def test_only_a_card_that_saves_rolls_has_any_saved():
    with pytest.raises(errors.BadRollsLeft):
        strategy_for(FORCED).expected_total(Scorecard(FORCED), saved_rolls=1)


def test_progress_rises_to_one_on_the_calling_thread():
    seen = []
    solve(FORCED, progress=lambda done: seen.append((done, threading.current_thread())))
    shares, threads = zip(*seen, strict=True)
    assert list(shares) == sorted(shares)
    assert shares[0] >= 0 and shares[-1] == 1
    assert set(threads) == {threading.current_thread()}


def test_an_exception_from_progress_cancels_and_leaves_no_thread():
    before, seen = threading.active_count(), []

    def cancel(done):
        seen.append(done)
        if done > 0.02:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        solve(Rules.nordic(), progress=cancel)
    assert seen[-2] <= 0.02
    assert threading.active_count() == before


def test_an_abandoned_build_does_not_hold_up_the_exit():
    script = """
import sys, threading
from yatzy_desktop.core import Rules
from yatzy_desktop.solver import solve
busy = threading.Event()
def build():
    solve(Rules.nordic(), progress=lambda done: done > 0.05 and busy.set())
    print("finished")
threading.Thread(target=build, daemon=True).start()
busy.wait()
print("PySide6" in sys.modules)
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert (result.stdout.split(), result.stderr) == (["False"], "")
