import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.games import play_randomly
from yatzy_desktop.core import Game, Rules
from yatzy_desktop.core.challenge import MAX_TEXT, Challenge, DamagedCode, TextTooLong, refusals_in

INVITATION = Challenge(Rules.hasbro(), 5)
ANNA, BO = (
    Challenge.of_game(play_randomly(Game.new(Rules.hasbro(), [name], seed=5), seed=seed))
    for seed, name in enumerate(["Anna K", "Bo"])
)


def test_a_reply_is_found_under_the_invitation_that_it_quotes():
    text = f"> Beat me!\n> {INVITATION.code}\n\nDone: {ANNA.code}"
    assert Challenge.all_in(text) == [INVITATION, ANNA]
    assert Challenge.from_text(text) == ANNA


@given(
    st.lists(st.sampled_from([INVITATION, ANNA, BO]), max_size=5), st.sampled_from(["\n", " and ", "\r\n> "])
)
def test_every_code_comes_once_in_the_order_of_the_text(challenges, between):
    text = between.join(challenge.code for challenge in challenges)
    assert Challenge.all_in(text) == list(dict.fromkeys(challenges))
    assert refusals_in(text) == []


def test_a_damaged_code_beside_a_good_one_is_told_of():
    text = f"{BO.code[:-12]}\nand mine: {ANNA.code}"
    assert Challenge.all_in(text) == [ANNA]
    assert list(map(type, refusals_in(text))) == [DamagedCode]


def test_too_long_a_text_is_refused():
    with pytest.raises(TextTooLong):
        Challenge.all_in("x" * (MAX_TEXT + 1))
