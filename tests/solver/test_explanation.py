from dataclasses import fields

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games import card_with, dice
from tests.solver.reference import PlainTurn, late_card, move, rolls
from tests.strategies import strategy_for
from yatzy_desktop.core import Box, Rules, Scorecard
from yatzy_desktop.core.dice import all_alike, hands
from yatzy_desktop.solver import Choice, bonus_chance, errors, explain, reasons
from yatzy_desktop.solver.reasons import Goal

NORDIC, HASBRO = Rules.nordic(), Rules.hasbro()
STRICT = Rules.hasbro(chance=False, zero_only_upper=True, matching_dice_only=True)


def best_reason(card, faces, rolls_left):
    strategy = strategy_for(card.rules)
    return explain(strategy, card, dice(faces), rolls_left, strategy.rank(card, dice(faces), rolls_left)[0])


def all_but(rules, *boxes):
    """A card with three of each face in the upper boxes."""
    fills = {box: str(box.face) * 3 + ("12" if box.face > 2 else "56") for box in rules.boxes[:6]}
    fills |= dict.fromkeys(rules.lower_boxes, "11236")
    return card_with(rules, **{box: faces for box, faces in fills.items() if box not in boxes})


def test_a_pair_goes_for_three_of_its_face():
    assert best_reason(Scorecard(NORDIC), "23355", 2) == reasons.AimFor(
        Goal(Box.FIVES, 3, pytest.approx(1 - (5 / 6) ** 6))
    )


def test_a_small_straight_in_hand_tries_for_the_large_one():
    assert best_reason(Scorecard(HASBRO), "23445", 1) == reasons.Improve(
        Box.SMALL_STRAIGHT, 30, Goal(Box.LARGE_STRAIGHT, 0, pytest.approx(1 / 3))
    )


def test_rolling_all_five_names_what_it_hopes_for():
    reason = best_reason(all_but(NORDIC, "sixes"), "11234", 1)
    assert reason == reasons.RollAll(Goal(Box.SIXES, 3, pytest.approx(276 / 6**5)))


def test_a_hold_for_chance_gives_its_mean():
    assert best_reason(all_but(NORDIC, "chance"), "12366", 1) == reasons.ForChance(pytest.approx(22.5))


def test_three_alike_on_the_hasbro_card_roll_on_for_a_higher_sum():
    reason = best_reason(all_but(HASBRO, "three_of_a_kind"), "12666", 1)
    assert reason == reasons.RaiseScore(Box.THREE_OF_A_KIND, 20, pytest.approx(25))


def test_four_alike_go_for_the_extra_bonus():
    reason = best_reason(card_with(HASBRO, yatzy="11111"), "14444", 1)
    assert reason.goal == Goal(Box.YATZY, 0, pytest.approx(1 / 6))


def test_a_box_says_what_it_does_to_the_bonus():
    last = all_but(NORDIC, "sixes")
    assert best_reason(last, "12666", 0) == reasons.WinsBonus(Box.SIXES, 18, 50)
    assert best_reason(last, "12366", 0) == reasons.EndsBonus(Box.SIXES, 12, pytest.approx(0.35485, abs=1e-5))
    moved = best_reason(Scorecard(HASBRO), "15555", 0)
    assert isinstance(moved, reasons.MovesBonus)
    assert moved.after > moved.before == pytest.approx(0.6812, abs=1e-4)


def test_a_zero_is_compared_with_the_next_cheapest():
    reason = best_reason(all_but(HASBRO, "yatzy", "large_straight"), "11236", 0)
    assert (type(reason), reason.box, reason.other) == (reasons.CheapestZero, Box.YATZY, Box.LARGE_STRAIGHT)


def test_a_choice_that_the_dice_do_not_offer_is_refused():
    with pytest.raises(errors.NoSuchChoice):
        explain(strategy_for(NORDIC), Scorecard(NORDIC), dice("12345"), 1, Choice(None, (6, 6), 0))


def check_hold(reason, card, keep, rolls_left):
    def playing_for(value):
        return PlainTurn(lambda hand: {None: value(hand)}).keeping(keep, rolls_left)

    if isinstance(reason, reasons.Improve | reasons.RaiseScore):
        assert min(card.options(hand)[reason.box] for hand, _ in rolls(keep)) == reason.points > 0
    if isinstance(reason, reasons.ForChance | reasons.RaiseScore):
        box = getattr(reason, "box", Box.CHANCE)
        assert reason.mean == pytest.approx(playing_for(lambda hand: card.options(hand).get(box, 0)))
    elif not isinstance(reason, reasons.LikelyEnd):
        box, count = reason.goal.box, reason.goal.count

        def reached(hand):
            if box is Box.YATZY:
                return all_alike(hand)
            return hand.count(box.face) >= count if box.face else card.options(hand).get(box, 0) > 0

        assert isinstance(reason, reasons.RollAll) == (keep == ())
        assert 0 < reason.goal.chance == pytest.approx(playing_for(reached))


def check_box(reason, card, hand, values):
    strategy, options, filled = strategy_for(card.rules), card.options(hand), card.fill(reason.box, hand)
    other = getattr(reason, "other", reason.box)
    facts = {
        "points": options[reason.box],
        "bonus": filled.total - card.total - options[reason.box],
        "before": bonus_chance(strategy, card),
        "after": bonus_chance(strategy, filled),
        "chance": bonus_chance(strategy, filled),
        "other_points": options[other],
        "margin": values[reason.box] - values[other],
    }
    if isinstance(reason, reasons.EarnsExtraBonus):
        facts["bonus"] = filled.extra_bonus - card.extra_bonus
    for name in facts.keys() & {field.name for field in fields(reason)}:
        assert getattr(reason, name) == facts[name]
    by_value = sorted(options, key=values.get, reverse=True)
    match reason:
        case reasons.EndsBonus():
            assert card.bonus_reachable and not filled.bonus_reachable
        case reasons.OnlyBox():
            assert len(options) == 1
        case reasons.BestBox():
            assert by_value[:2] == [reason.box, other]
        case reasons.CheapestZero():
            assert [box for box in by_value if not options[box]][:2] == [reason.box, other]
        case reasons.SavesBox():
            assert reason.other_points > reason.points and reason.margin > 0


@settings(max_examples=60)
@given(
    st.sampled_from([NORDIC, HASBRO, STRICT, Rules.nordic(forced_order=True)]),
    st.integers(1, 12),
    st.integers(0, 10**6),
    st.sampled_from(hands(5)),
    st.integers(1, 2),
)
def test_every_fact_about_any_choice_is_true(rules, open_boxes, seed, hand, rolls_left):
    strategy, card = strategy_for(rules), late_card(rules, open_boxes, seed)
    ranked = strategy.rank(card, hand, rolls_left)
    values = {move(choice): choice.expected_total for choice in ranked}
    holds = [choice for choice in ranked if not choice.box]
    for choice in ranked:
        reason = explain(strategy, card, hand, rolls_left, choice)
        if choice.box:
            check_box(reason, card, hand, values)
        elif choice in (holds[0], holds[seed % len(holds)]):
            check_hold(reason, card, choice.keep, rolls_left)
