"""What happens when a later release builds in another card."""

import pytest

from tests.games import MADE_UP
from yatzy_desktop.core import Rules, cards
from yatzy_desktop.core.challenge import Challenge, NewerCode


def build_in(monkeypatch):
    monkeypatch.setitem(cards.CARDS, "later", MADE_UP.definition | {"name": "Later"})
    monkeypatch.setitem(cards.OFFERED_HOUSE_RULES, "later", ("forced_order", "zero_only_upper"))


def test_a_familys_statistics_stay_under_their_name_and_take_in_the_new_cards_games(monkeypatch):
    stored = MADE_UP.counts_as
    build_in(monkeypatch)
    assert Rules.own(MADE_UP.definition).counts_as == Rules("later").counts_as == stored
    assert Rules("later", zero_only_upper=True).counts_as != stored
    assert len(Rules.every()) == 54


@pytest.mark.parametrize("house_rules", [{}, {"forced_order": True}, {"zero_only_upper": True}])
def test_its_code_gives_that_card_and_is_newer_to_a_release_without_it(monkeypatch, house_rules):
    build_in(monkeypatch)
    challenge = Challenge(Rules("later", **house_rules), 7)
    code = challenge.code
    assert Challenge.from_text(code) == challenge
    monkeypatch.undo()
    with pytest.raises(NewerCode):
        Challenge.from_text(code)
