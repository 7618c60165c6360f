"""Playing for a total, and against rivals who have finished."""

import json
from pathlib import Path

import pytest

from tests.games import MADE_UP, card_with, dice
from tests.solver.reference import late_card, move
from tests.strategies import strategy_for
from yatzy_desktop.core import Box, Rules
from yatzy_desktop.solver import advise, opponent, targets, win_chances, winning
from yatzy_desktop.solver.coach import prepare
from yatzy_desktop.store import read_record

HERE = Path(__file__).parent
NORDIC, FORCED = Rules.nordic(), Rules.nordic(forced_order=True)


class Case:
    def __init__(self, line):
        case = json.loads(line)
        rules = Rules(**case["rules"])
        self.card, self.target = card_with(rules, **dict(case["fills"])), case["target"]
        self.roll = case["dice"], case["rolls_left"]
        self.chances = {each.get("box") or tuple(each["keep"]): each["chance"] for each in case["choices"]}

    def __str__(self):
        return f"{self.card.rules.card}, {len(self.card.open_boxes)} open, {self.target}"

    def advice(self):
        return advise(strategy_for(self.card.rules), [self.card], 0, *self.roll, self.target)


CASES = [Case(line) for line in (HERE / "targets.jsonl").read_text().splitlines()]


def chances_of(advice):
    return {move(option.choice): option.win_chance for option in advice.options}


@pytest.fixture
def nothing_kept(monkeypatch):
    monkeypatch.setattr(targets, "_kept", type(targets._kept)())
    monkeypatch.setattr(winning, "_plans", type(winning._plans)())


@pytest.mark.parametrize("case", [case for case in CASES if len(case.card.open_boxes) <= 9], ids=str)
def test_a_total_is_played_for_exactly_from_nine_boxes(case):
    advice = case.advice()
    assert advice.is_exact
    assert chances_of(advice) == pytest.approx(case.chances, abs=1e-4)


def test_earlier_the_estimate_is_near_and_its_choices_give_away_less_than_those_for_points():
    lost, lost_for_points = 0, 0
    for case in (case for case in CASES if len(case.card.open_boxes) > 9):
        advice, best = case.advice(), max(case.chances.values())
        assert not advice.is_exact
        assert advice.options[0].win_chance == pytest.approx(best, abs=0.03)
        lost += best - case.chances[move(advice.options[0].choice)]
        by_points = min(advice.options, key=lambda option: option.given_away)
        lost_for_points += best - case.chances[move(by_points.choice)]
    assert lost <= min(lost_for_points, 0.005)


def test_five_fours_are_a_yatzy_on_the_way_to_300():
    game = read_record(HERE / "five-fours-for-300.yatzy")
    advice = advise(strategy_for(game.rules), game.cards, game.turn, game.dice, game.rolls_left, 300)
    assert advice.options[0].choice.box is Box.YATZY
    assert [chances_of(advice)[box] for box in ("fours", "yatzy")] == pytest.approx([0.086, 0.120], abs=0.015)


def test_the_chance_of_beating_a_finished_rival_is_that_of_the_total():
    rival = card_with(NORDIC, **dict.fromkeys(NORDIC.boxes, "66655"))
    strategy, card = strategy_for(NORDIC), late_card(NORDIC, 13, seed=3)
    level, ahead = (
        advise(strategy, [card], 0, dice("23355"), 2, rival.total + n).options[0].win_chance for n in (0, 1)
    )
    assert ahead < win_chances(strategy, [card, rival], 0, dice("23355"), 2)[0] < level


@pytest.mark.parametrize("rules", [MADE_UP, Rules("kniffel"), Rules.hasbro(zero_only_upper=True)], ids=str)
@pytest.mark.parametrize("level_rivals", [1, 2])
def test_the_table_agrees_with_searching_every_turn_and_shares_a_tie(
    rules, level_rivals, monkeypatch, nothing_kept
):
    strategy, rival = strategy_for(rules), late_card(rules, 0, seed=1)
    cards = (late_card(rules, 3, seed) for seed in range(200))
    card = min(cards, key=lambda card: abs(strategy.expected_total(card) - rival.total))
    position = [card, *[rival] * level_rivals], 0, dice("23355"), 1
    searched = chances_of(advise(strategy, *position, "win"))
    monkeypatch.setattr(winning, "_OWN_TURNS", 2)
    winning._plans.clear()
    assert chances_of(advise(strategy, *position, "win")) == pytest.approx(searched, abs=3e-6)
    assert targets._kept and 0.05 < max(searched.values()) < 0.95
    assert win_chances(strategy, *position)[0] == pytest.approx(max(searched.values()), abs=3e-6)


def test_one_table_serves_the_rest_of_the_game_however_badly_it_is_played(monkeypatch, nothing_kept):
    strategy, card = strategy_for(NORDIC), late_card(NORDIC, 7, seed=2)
    total = round(strategy.expected_total(card))
    prepare(strategy, [card], 0, total)
    monkeypatch.delattr(targets, "TargetTable")
    for box in card.open_boxes:
        assert advise(strategy, [card], 0, dice("23355"), 2, total).is_exact
        card = card.fill(box, dice("23355"))


def test_who_cannot_wait_gets_an_estimate_until_the_table_is_there(nothing_kept):
    def cancel(done):
        if done > 0.3:
            raise InterruptedError

    strategy, card = strategy_for(NORDIC), late_card(NORDIC, 6, seed=2)
    question = strategy, [card], 0, dice("23355"), 2, round(strategy.expected_total(card))
    with pytest.raises(InterruptedError):
        advise(*question, progress=cancel)
    assert not advise(*question, wait=False).is_exact
    assert advise(*question).is_exact
    assert advise(*question, wait=False) == advise(*question)


def test_a_champion_who_is_catching_up_builds_no_large_table(monkeypatch, nothing_kept):
    cards = [late_card(NORDIC, 9, seed=2), late_card(NORDIC, 0, seed=1)]
    monkeypatch.delattr(targets, "TargetTable")
    assert opponent("champion", strategy_for(NORDIC)).choose(cards, 0, dice("66666"), 0).box
