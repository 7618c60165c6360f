"""Playing to win, or for a total, in every round."""

import json
from functools import cache
from pathlib import Path

import pytest

from tests.games import EIGHT, card_with, dice, play_eventfully, play_randomly
from tests.solver.reference import late_card, move, turn_for
from tests.strategies import play_out, strategy_for
from yatzy_desktop.core import Box, Game, Player, Roll, Rules, Score, Scorecard
from yatzy_desktop.solver import advise, errors, opponent, review, win_chances
from yatzy_desktop.store import read_record

HERE = Path(__file__).parent
ENDGAMES = [json.loads(line) for line in (HERE / "endgames.jsonl").read_text().splitlines()]
NORDIC, HASBRO, FORCED = Rules.nordic(), Rules.hasbro(), Rules.nordic(forced_order=True)


def advice_in(game, goal):
    return advise(strategy_for(game.rules), game.cards, game.turn, game.dice, game.rolls_left, goal)


def chances_of(advice):
    return {move(option.choice): option.win_chance for option in advice.options}


@pytest.mark.parametrize("case", ENDGAMES, ids=range(len(ENDGAMES)))
def test_two_box_endgames_are_exact_and_the_champion_plays_them(case):
    rules = Rules(**case["rules"])
    cards = [card_with(rules, **dict(fills)) for fills in case["fills"]]
    position = cards, case["turn"], case["dice"], case["rolls_left"]
    expected = {each.get("box") or tuple(each["keep"]): each["win_chance"] for each in case["choices"]}
    advice, best = advise(strategy_for(rules), *position, goal="win"), max(expected.values())
    assert advice.by_winning and advice.is_exact
    assert chances_of(advice) == pytest.approx(expected, abs=1e-4)
    assert list(chances_of(advice).values()) == sorted(chances_of(advice).values(), reverse=True)
    chosen = opponent("champion", strategy_for(rules)).choose(*position)
    assert expected[move(chosen)] == pytest.approx(best, abs=1e-4)
    assert win_chances(strategy_for(rules), *position)[case["turn"]] == pytest.approx(best, abs=1e-4)


def test_forty_behind_only_keeping_yahtzee_open_can_win():
    game = read_record(HERE / "forty-behind.yatzy")
    best = advice_in(game, "win").options[0]
    assert (best.choice.box, best.win_chance) == (Box.CHANCE, pytest.approx(0.046, abs=0.0005))
    assert {advice_in(game, goal).options[0].choice.box for goal in (None, "points")} == {Box.YATZY}

    bold, tame = (review(game.score(box), strategy_for(HASBRO), "win")[1] for box in ("chance", "yatzy"))
    assert bold.steps[-1].deliberate and bold.steps[-1] not in bold.mistakes
    assert tame.steps[-1] in tame.mistakes
    assert tame.steps[-1].win_chance_lost == pytest.approx(0.046, abs=0.0005)
    as_before = review(game.score("chance"), strategy_for(HASBRO))[1]
    assert as_before.steps[-1] in as_before.mistakes


@pytest.mark.parametrize(("rules", "open_boxes"), [(HASBRO, 2), (FORCED, 3)], ids=["hasbro", "forced"])
def test_the_chance_of_a_total_is_exact_near_the_end(rules, open_boxes):
    card, strategy = late_card(rules, open_boxes, seed=4), strategy_for(rules)
    target = round(strategy.expected_total(card)) + 6

    @cache
    def by_figures(total, upper_sum, boxes, armed):
        return turn_for(cards[total, upper_sum, boxes, armed], chance).keeping((), 3)

    def chance(after):
        if after.is_full or after.total >= target:
            return float(after.total >= target)
        key = after.total, after.upper_sum, after.open_boxes, after.extra_bonus_armed
        cards[key] = after
        return by_figures(*key)

    cards = {}
    advice = advise(strategy, [card], 0, dice("23355"), 1, goal=target)
    assert advice.is_exact and 0.01 < advice.options[0].win_chance < 0.99
    assert chances_of(advice) == pytest.approx(turn_for(card, chance).values(dice("23355"), 1), abs=1e-9)


def test_earlier_the_chance_of_a_total_is_an_estimate_near_the_published_one():
    rules = Rules.hasbro()
    chances = [
        advise(strategy_for(rules), [Scorecard(rules)], 0, dice("23355"), 2, goal=total)
        for total in (250, 300)
    ]
    assert not any(advice.is_exact for advice in chances)
    assert [advice.options[0].win_chance for advice in chances] == pytest.approx([0.5419, 0.1760], abs=0.03)


@pytest.mark.parametrize("goal", ["win", 0, 10**6])
def test_where_it_is_decided_points_break_the_tie(goal):
    strategy = strategy_for(HASBRO)
    hopeless, card = card_with(HASBRO, **dict.fromkeys(HASBRO.boxes, "11226")), late_card(HASBRO, 5, seed=1)
    advice = advise(strategy, [hopeless, card], 1, dice("23355"), 2, goal)
    assert [option.choice for option in advice.options] == strategy.rank(card, dice("23355"), 2)


def test_alone_winning_is_points_and_a_bad_goal_is_refused():
    game = Game.new(FORCED, ["Ada"], seed=1).roll()
    assert advice_in(game, "win") == advice_in(game, "points") == advice_in(game, None)
    for goal in ("draw", -1, 2.5, True):
        with pytest.raises(errors.BadGoal):
            advice_in(game, goal)


def test_a_review_for_winning_lists_what_lowered_the_chance_and_the_champion_has_none():
    strategy, levels = strategy_for(HASBRO), ["casual", "champion"]
    start = Game.new(HASBRO, [Player(level, level) for level in levels], seed=3)
    game = play_out(start, [opponent(level, strategy, 1) for level in levels])
    casual, champion = review(game, strategy, goal="win")
    losses = [step.win_chance_lost for step in casual.mistakes]
    assert losses == sorted(
        (step.win_chance_lost for step in casual.steps if step.win_chance_lost), reverse=True
    )
    assert losses and (champion.mistakes, champion.accuracy) == ([], 100)
    assert casual.start + casual.luck - casual.given_away == pytest.approx(casual.total, abs=0.01)


def test_eight_who_finish_level_share_first_place():
    full, last = (
        card_with(FORCED, **dict.fromkeys(boxes, "11226")) for boxes in (FORCED.boxes, FORCED.boxes[:-1])
    )
    (option,) = advise(strategy_for(FORCED), [full] * 7 + [last], 7, dice("11226"), 0, "win").options
    assert option.win_chance == pytest.approx(1 / 8)


@pytest.mark.parametrize("seed", range(2))
def test_a_game_with_comings_and_goings_is_reviewed(seed):
    game = play_eventfully(Game.new(FORCED, EIGHT[:3], seed=seed), seed=seed)
    seats = review(game, strategy_for(FORCED), "win")
    played = [index for index, event in enumerate(game.events) if isinstance(event, Roll | Score)]
    assert sorted(step.index for seat in seats for step in seat.steps) == played
    for seat in game.in_play:
        found = seats[seat]
        assert found.start + found.luck - found.given_away == pytest.approx(game.cards[seat].total, abs=0.01)


def test_progress_can_end_a_review():
    def stop(_share):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        review(play_randomly(Game.new(FORCED, ["Ada"], seed=1)), strategy_for(FORCED), progress=stop)
