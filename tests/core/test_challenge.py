from dataclasses import replace
from datetime import date, timedelta
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.games import any_game, any_rules, play_randomly, rolled
from yatzy_desktop.core import Game, Rules
from yatzy_desktop.core.challenge import (
    BadChallenge,
    Challenge,
    MistypedCode,
    NewerCode,
    NoCode,
    SeedOutOfRange,
    rolls_come_from,
    streak,
)

# The pinned values were worked out from docs/sharing.md, without this package. They must never change.
CODE = "YATZY-1KTR-D8RJ-E9WY-YN8C-Y1MX"
KNOWN = Challenge(Rules.hasbro(joker="free"), 20260131)
SYMBOLS = CODE[6:].replace("-", "")


def alone(challenge):
    return Game.new(challenge.rules, ["Ada"], challenge.seed)


def test_a_known_code_gives_the_same_game_in_every_release():
    assert Challenge.from_text(CODE) == KNOWN
    game = alone(Challenge.from_text(CODE)).roll().roll().roll().score("chance").roll()
    rolls = [event.dice for event in game.events if hasattr(event, "dice")]
    assert rolls == [(4, 3, 4, 1, 3), (5, 2, 3, 4, 2), (3, 6, 2, 1, 6), (2, 6, 6, 6, 1)]


def test_a_known_date_gives_the_same_game_in_every_release():
    daily = Challenge.daily(date(2027, 1, 1))
    assert daily == Challenge(Rules.nordic(), 2722957715458479)
    assert daily.code == "YATZY-NF5J-H0TX-YY82-X94D-FN3X"
    assert alone(daily).roll().dice == (2, 3, 3, 6, 6)


@pytest.mark.parametrize(
    ("rules", "seed", "code"),
    [
        ("hasbro,joker=free", 20260131, CODE),
        ("nordic", 2**64 - 1, "YATZY-2V95-0CKF-25Y4-704W-YCFM"),
        ("nordic,forced_order=true", 1, "YATZY-72NV-XPR8-PM9C-NRDD-M40J"),
        ("nordic,forced_order=true,chance=false", 1, "YATZY-38F9-AHYX-TPP9-7P78-54KP"),
        (
            "hasbro,chance=false,zero_only_upper=true,matching_dice_only=true,extra_bonus=false,joker=none",
            1,
            "YATZY-YVR5-76FM-0Y5E-MX7E-59AE",
        ),
    ],
)
def test_codes_are_written_as_documented(rules, seed, code):
    assert Challenge(Rules.from_key(rules), seed).code == code


def test_every_rule_set_has_a_code_at_both_ends_of_the_seeds():
    challenges = [Challenge(rules, seed) for rules in Rules.every() for seed in (0, 2**53, 2**64 - 1)]
    assert [Challenge.from_text(challenge.code) for challenge in challenges] == challenges


@given(any_rules, st.integers(0, 2**64 - 1), st.text(), st.text())
def test_any_code_is_found_in_any_text(rules, seed, before, after):
    challenge = Challenge(rules, seed)
    assert Challenge.from_text(f"{before} {challenge.code} {after}") == challenge


@pytest.mark.parametrize(
    "text",
    [
        CODE.lower(),
        SYMBOLS,
        " ".join(SYMBOLS),
        "> Beat my 245 at Yatzy!\r\n> yatzy-1ktr-d8\r\n> rj-e9wy-yn8c-y1mx.\r\n> See you at 8",
        CODE.replace("-", "\u2011\u200b"),
        "YATZY-lKTR-DBRJ-E9WY-YNBC-YIMX",
        "YATZY-1КТR-D8RJ-Е9WУ-YΝ8С-Y1МХ",
        "".join(chr(ord(letter) + 0xFEE0) for letter in CODE),
        "YATZY-" + "A7" * 20_000 + CODE,
    ],
    ids=["lower", "bare", "spaced", "quoted", "dashes", "look-alikes", "other scripts", "full width", "long"],
)
def test_a_code_survives_its_journey(text):
    assert Challenge.from_text(text) == KNOWN


def test_letters_that_look_like_digits_are_read_as_digits():
    assert Challenge.from_text("yatzy-zu9s-ockf-zsy4-7q4w-ycfm").seed == 2**64 - 1
    assert Challenge.from_text("YATZY-YVRS-7GFM-OYSE-MX7E-S9AE").seed == 1


def test_every_single_slip_is_caught():
    alphabet = "0123456789ACDEFHJKMNPRTVWXY"
    slips = {SYMBOLS[:at] + other + SYMBOLS[at + 1 :] for at in range(20) for other in ("", *alphabet)}
    slips |= {SYMBOLS[:at] + extra + SYMBOLS[at:] for at in range(2, 19) for extra in alphabet}
    for first, second in combinations(range(20), 2):
        swapped = list(SYMBOLS)
        swapped[first], swapped[second] = swapped[second], swapped[first]
        slips.add("".join(swapped))
    for slip in slips - {SYMBOLS}:
        with pytest.raises(MistypedCode):
            Challenge.from_text(f"YATZY-{slip}")


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("", NoCode),
        ("Shall we play Yatzy at 8 tonight? I scored 245 yesterday.", NoCode),
        ("0" * 100, NoCode),
        ("Try yatzy-nf5j-h0tx tonight, all of you, if you dare to", MistypedCode),
        ("Try 1KTR-D8RJ-E9WY-YN8C-Y1MM tonight, all of you", MistypedCode),
        ("1ktr d8rj e9wy yn8c y1mm", MistypedCode),
        ("YATZY-T4K7-DKAF-2KTY-F448-60RA", NewerCode),  # a ninth bit of rules
        ("YATZY-YF8R-TC5H-WV46-TN24-F4NV", NewerCode),  # house rules that clash
    ],
)
def test_text_without_a_good_code_is_refused_with_the_reason(text, refusal):
    with pytest.raises(refusal) as caught:
        Challenge.from_text(text)
    assert isinstance(caught.value, BadChallenge)


@pytest.mark.parametrize("seed", [-1, 2**64])
def test_a_seed_that_does_not_fit_has_no_code(seed):
    with pytest.raises(SeedOutOfRange):
        Challenge(Rules.nordic(), seed)
    assert Challenge.of(Game.new(Rules.nordic(), ["Ada"], seed)) is None


@given(any_game())
def test_a_game_played_here_has_its_own_dice(game):
    assert Challenge.of(game) == Challenge(game.rules, game.seed)


def test_altered_rolls_and_real_dice_have_no_code():
    game = play_randomly(alone(KNOWN), turns=3)
    assert Challenge.of(rolled(game, "66666")) is None
    assert Challenge.of(replace(game, seed=1)) is None
    assert rolls_come_from(KNOWN.seed, replace(game, seed=1))
    assert Challenge.of(Game.new(Rules.nordic(), ["Ada"], origin="pad")) is None


def test_playing_alone_meets_the_first_seats_dice():
    company, single = Game.new(KNOWN.rules, ["Ada", "Bo"], KNOWN.seed), alone(KNOWN)
    for box in KNOWN.rules.boxes[:6]:
        company, single = company.roll(), single.roll()
        assert company.dice == single.dice
        company, single = company.score(box).roll().score(box), single.score(box)


@pytest.mark.parametrize(
    ("days_ago", "length"), [((), 0), ((0,), 1), ((1, 2), 2), ((0, 1, 2, 4), 3), ((2, 3), 0), ((-1, 0), 1)]
)
def test_a_streak_lasts_until_a_whole_day_is_missed(days_ago, length):
    today = date(2028, 3, 1)
    assert streak({today - timedelta(ago) for ago in days_ago}, today) == length
