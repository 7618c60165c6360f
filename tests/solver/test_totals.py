from collections import Counter
from functools import cache

import numpy as np
import pytest

from tests.games import MADE_UP, card_with
from tests.solver.reference import late_card, rolls
from tests.strategies import strategy_for
from yatzy_desktop.core import Rules, Scorecard
from yatzy_desktop.solver import TableCache, errors, final_totals, totals

FORCED = Rules.nordic(forced_order=True)


def mean_and_deviation(chances):
    mean = sum(total * chance for total, chance in chances.items())
    return mean, sum((total - mean) ** 2 * chance for total, chance in chances.items()) ** 0.5


def test_the_published_spread_of_the_hasbro_card():
    rules = Rules.hasbro(joker="free")
    chances = final_totals(strategy_for(rules), Scorecard(rules))
    assert mean_and_deviation(chances) == pytest.approx((254.5896, 59.61), abs=0.02)
    for goal, published in ((300, 0.1433), (400, 0.0384)):
        assert sum(chances[total] for total in chances if total >= goal) == pytest.approx(
            published, abs=0.0002
        )
    places = np.searchsorted(
        np.cumsum(list(chances.values())), np.array([1, 5, 10, 25, 50, 75, 90, 95, 99]) / 100
    )
    assert np.array(list(chances))[places] == pytest.approx(
        [151, 180, 194, 217, 248, 272, 318, 388, 474], abs=1
    )


@pytest.mark.parametrize(("rules", "seed"), [(Rules.hasbro(joker="free"), 4), (MADE_UP, 2)])
def test_a_late_card_agrees_with_following_every_roll(rules, seed):
    strategy = strategy_for(rules)

    @cache
    def ends(card, keep=(), rolls_left=rules.rolls):
        if card.is_full:
            return {card.total: 1}
        found = Counter()
        for hand, odds in rolls(keep):
            best = choice(card, hand, rolls_left - 1)
            later = ends(card.fill(best.box, hand)) if best.box else ends(card, best.keep, rolls_left - 1)
            found.update({total: odds * chance for total, chance in later.items()})
        return found

    choice = cache(lambda card, hand, rolls_left: strategy.rank(card, hand, rolls_left)[0])
    card = late_card(rules, 2, seed)
    assert final_totals(strategy, card) == pytest.approx(dict(ends(card)), abs=1e-6)


def test_the_last_box_and_the_full_card():
    rules = Rules("maxi")
    card = card_with(rules, **{box: "112234" for box in rules.boxes if box != "sixes"})
    chances = final_totals(strategy_for(rules), card, saved_rolls=2)
    assert chances[card.total + 36] == pytest.approx((1 - (5 / 6) ** 5) ** 6)
    full = card.fill("sixes", (6,) * 6)
    assert final_totals(strategy_for(rules), full) == {full.total: 1}


@pytest.mark.parametrize(("name", "saved"), [("maxi", 7), ("maxi_finnish", 0)])
def test_simulated_maxi_games_average_the_expected_total(name, saved):
    strategy, card = strategy_for(Rules(name)), late_card(Rules(name), 3, seed=1)
    mean, deviation = mean_and_deviation(final_totals(strategy, card, saved))
    assert mean == pytest.approx(strategy.expected_total(card, saved), abs=4 * deviation / 4000**0.5)


def test_the_empty_card_is_worked_out_once_and_a_cancelled_try_leaves_nothing(tmp_path, monkeypatch):
    def cancel(done):
        if done > 0.5:
            raise InterruptedError

    strategy, card, seen = TableCache(tmp_path).get(FORCED), Scorecard(FORCED), []
    with pytest.raises(InterruptedError):
        final_totals(strategy, card, progress=cancel)
    first = final_totals(strategy, card, progress=seen.append)
    assert mean_and_deviation(first)[0] == pytest.approx(150.2168, abs=0.002)
    assert seen == sorted(seen) and len(seen) > 10 and seen[-1] == 1
    monkeypatch.delattr(totals, "_follow")
    assert final_totals(TableCache(tmp_path).get(FORCED), card) == first


def test_a_card_of_other_rules_is_refused():
    with pytest.raises(errors.OtherRules):
        final_totals(strategy_for(FORCED), Scorecard(Rules.nordic()))
