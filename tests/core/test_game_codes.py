import hashlib
import json
import random
import textwrap
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.games import EIGHT, EVERY_CARD, MADE_UP, any_game, play_eventfully, play_randomly, rolled
from yatzy_desktop.core import Game, InvalidRules, Origin, Player, Roll, Rules, Score, code_symbols
from yatzy_desktop.core.challenge import (
    MAX_TEXT,
    BadChallenge,
    Challenge,
    DamagedCode,
    NewerCode,
    OtherDice,
    TextTooLong,
    UnfinishedCard,
)
from yatzy_desktop.core.own_card import LOWER_BOXES

ALPHABET = "0123456789ACDEFHJKMNPRTVWXY"
SAMPLES = json.loads((Path(__file__).parent / "messages.json").read_text(encoding="utf-8"))
GAME = play_randomly(Game.new(Rules.nordic(), ["Åsa-Margit"], seed=2**53 - 1))
SENT = Challenge.of_game(GAME)
SYMBOLS = SENT.code[6:].replace("-", "")

names = st.text(st.characters(exclude_categories=("C", "Z")), min_size=1, max_size=40)


def moves_of(game, seat):
    played = ((before.turn, event) for before, event, _ in game.steps() if isinstance(event, (Roll, Score)))
    return tuple(event for turn, event in played if turn == seat)


def received(game, seat=0):
    return Challenge.from_text(f"Beat this! {Challenge.of_game(game, seat).code} See you").game


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample["name"].encode().hex()[:8])
def test_messages_that_were_once_sent_give_the_same_game_in_every_release(sample):
    challenge = Challenge.from_text(sample["message"])
    game = challenge.game
    assert (challenge.rules, game.players[0].name) == (Rules.from_key(sample["rules"]), sample["name"])
    assert [[fill.box, fill.points] for fill in game.cards[0].fills] == sample["fills"]
    assert (game.seed, game.dice_seat, game.cards[0].total) == (
        sample["seed"],
        sample["seat"],
        sample["total"],
    )
    assert challenge.code in sample["message"]


def test_a_long_code_is_written_as_documented():
    def spelt(number, length):
        return "".join(ALPHABET[number // 27**place % 27] for place in reversed(range(length)))

    game = Game.new(Rules("yacht"), ["Bo"], seed=9)
    # Yacht, the first seat, a game, two small letters, "Bo", a person, unassisted.
    digits = [(515, 1024), (0, 8), (1, 2), (2, 41), (0, 4), (66, 256), (111, 256), (0, 6), (0, 2)]
    for open_boxes in range(12, 0, -1):  # hold the first and third die, roll, stop, and fill the last box
        game = game.roll().hold({0, 2}).roll()
        game = game.score(game.card.open_boxes[-1])
        digits += [(5, 32), (31, 32), (open_boxes - 1, open_boxes)]
    content = 0
    for digit, base in reversed(digits):
        content = content * base + digit
    body = spelt(content, 200).lstrip("0")
    tail = body + spelt(int(hashlib.sha256(f"9:{body}".encode()).hexdigest(), 16), 8)
    head = ((1024 + len(tail)) * 2**64 + 9) * 7**27 % 27**16 * 27**4
    symbols = spelt(head + (1 - head) % 531383, 20) + tail
    assert Challenge.of_game(game).code == "YATZY-" + "-".join(textwrap.wrap(symbols, 8))


def test_the_built_in_cards_keep_their_numbers():
    cards = ("kniffel", "yacht", "yacht_dice", "maxi", "maxi_finnish")
    for number, card in enumerate(cards, 514):
        assert Challenge.from_text(code_symbols.head(number * 2**64 + 5)) == Challenge(Rules(card), 5)


@settings(max_examples=25)
@given(any_game(finished=True), st.integers(0, 7), names)
def test_any_seat_arrives_with_its_name_and_every_move(game, seat, name):
    seat %= len(game.players)
    game = replace(game, players=(Player(name),) * len(game.players))
    theirs = received(game, seat)
    assert (theirs.players, theirs.events) == ((Player(name),), moves_of(game, seat))
    assert (theirs.cards, theirs.origin, theirs.is_over) == ((game.cards[seat],), Origin.FRIEND, True)


@pytest.mark.parametrize("rules", EVERY_CARD, ids=lambda rules: rules.card)
def test_every_card_has_codes_whatever_happened_at_the_table(rules):
    assert Challenge.from_text(Challenge(rules, 3).code) == Challenge(rules, 3)
    game = play_eventfully(Game.new(rules, EIGHT[:3], seed=3), seed=4)
    for seat in game.in_play:
        theirs = received(game, seat)
        assert (theirs.rules, theirs.cards[0].scores) == (rules, game.cards[seat].scores)
        assert theirs.players[0].assisted == (game.players[seat].assisted or seat in game.stood_in_for)


def test_whoever_races_a_later_seat_meets_its_dice_and_can_reply():
    game = play_randomly(Game.new(Rules.nordic(), EIGHT, seed=11))
    challenge = Challenge.from_text(Challenge.of_game(game, 7).code)
    race = Game.new(challenge.rules, ["Ida"], challenge.seed, dice_seat=challenge.dice_seat)
    assert race.roll().events[0] == moves_of(game, 7)[0]
    reply = Challenge.from_text(Challenge.of_game(play_randomly(race)).code)
    assert reply.plain == challenge.plain == Challenge.from_text(challenge.plain.code)


def test_help_a_replay_and_a_computer_are_told():
    assert not received(GAME).players[0].assisted
    assert received(GAME.assist(0)).players[0].assisted
    assert received(replace(GAME, origin=Origin.REPLAYED)).players[0].assisted
    assert received(replace(GAME, players=(Player("Freja", "expert"),))).players[0].computer == "expert"


def test_the_same_message_is_the_same_game():
    assert received(GAME).id == received(GAME).id != received(GAME.assist(0)).id


@pytest.mark.parametrize(
    "name", ["Margaretha", "Åsa-Märtha", "Александра", "山田太郎" * 2 + "山田", "𠮷" * 10]
)
def test_the_longest_nordic_game_fits_in_140_characters(name):
    game = Game.new(Rules.nordic(), [Player(name, "champion", assisted=True)], 2**64 - 1)
    game = replace(game, dice_seat=7)
    while not game.is_over:  # every choice is the highest digit that it can be
        game = game.roll().hold({1, 2, 3, 4}).roll().roll()
        game = game.score(game.card.open_boxes[-1])
    assert len(Challenge.of_game(game).code) <= 140


@st.composite
def own_cards(draw):
    patterns = st.one_of(
        st.just({}),
        st.fixed_dictionaries({"run": st.integers(1, 5)}),
        st.fixed_dictionaries({"faces": st.lists(st.integers(1, 6), min_size=1, max_size=5)}),
        st.fixed_dictionaries(
            {"alike": st.sampled_from([[2], [2, 2], [3, 2], [1] * 5, [5]]), "distinct": st.booleans()}
        ),
    )
    points, lower = st.integers(0, 500), []
    for box in draw(st.lists(st.sampled_from(LOWER_BOXES), unique=True)):
        pattern = {"alike": [5]} if box == "yatzy" else draw(patterns)
        count = draw(st.sampled_from(["none", "all", "matching"][: 2 + bool(pattern)]))
        lower.append({"box": box, **pattern, "count": count, "plus": draw(points)})
    card = {"name": draw(names), "rolls": draw(st.integers(1, 5)), "lower": lower}
    card["bonus"] = {"at": draw(st.integers(1, 105)), "points": draw(points)}
    if any(rule["box"] == "yatzy" for rule in lower):
        card |= {"extra_bonus": draw(points), "joker": draw(st.sampled_from(["none", "forced", "highest"]))}
    try:
        return Rules.own(card)
    except InvalidRules:
        assume(False)


@settings(max_examples=40)
@given(own_cards())
def test_any_own_card_travels_whole_inside_a_code(rules):
    assert Challenge.from_text(Challenge(rules, 1).code).rules.definition == rules.definition
    game = play_randomly(Game.new(rules, ["Ada"], seed=1))
    assert received(game).cards == game.cards


@pytest.mark.parametrize(
    "text",
    [
        SENT.code.lower(),
        SYMBOLS,
        " ".join(SYMBOLS),
        "On Monday Åsa wrote:\r\n> " + "\r\n> ".join(textwrap.wrap(SENT.code, 30)) + ".\r\n> See you at 8",
        SENT.code.replace("-", "\u2011\u200b"),
        SENT.code.replace("-", "\u00ad"),
        f"*_`{SENT.code}`_*",
        SENT.code.translate(str.maketrans("018256", "OlBZSG")),
        SENT.code.translate(str.maketrans("ACEHKMPTX", "АСЕНКМРТХ")),
        "".join(chr(ord(letter) + 0xFEE0) for letter in SENT.code),
        f"{Challenge(Rules.hasbro(), 1).code} {SENT.code} {Challenge(MADE_UP, 1).code}",
    ],
    ids=[
        "lower",
        "bare",
        "spaced",
        "quoted",
        "dashes",
        "soft",
        "markup",
        "look-alikes",
        "cyrillic",
        "wide",
        "among-others",
    ],
)
def test_a_game_survives_its_journey(text):
    assert Challenge.from_text(text) == SENT


def test_a_short_code_survives_beside_a_damaged_long_one():
    short = Challenge(Rules.hasbro(), 1)
    assert Challenge.from_text(f"{SENT.code[:-5]} or else {short.code}") == short


def test_no_slip_and_no_cut_gives_a_game():
    chooser, code = random.Random(1), SENT.code
    places = [at for at in range(6, len(code)) if code[at] != "-"]
    slips = {
        code[:at] + other + code[at + 1 :] for at in places for other in ("", *chooser.sample(ALPHABET, 5))
    }
    slips |= {code[:at] + chooser.choice(ALPHABET) + code[at:] for at in places[2:-2]}
    slips |= {code[:a] + code[b] + code[a + 1 : b] + code[a] + code[b + 1 :] for a, b in pairwise(places)}
    slips |= {code[:at] + "…" for at in places[24:]}
    for slip in slips - {code}:
        with pytest.raises(DamagedCode):
            Challenge.from_text(slip)


@given(st.integers(0, len(SENT.code)), st.integers(0, 40), st.text(ALPHABET + "- ") | st.text())
def test_any_damage_gives_the_same_game_or_a_refusal(start, length, noise):
    try:
        found = Challenge.from_text(SENT.code[:start] + noise + SENT.code[start + length :])
    except BadChallenge:
        return
    assert found == SENT


def coded(content, seed=1):
    tail = code_symbols.tail(content, seed)
    return code_symbols.written(code_symbols.head((1024 + len(tail)) * 2**64 + seed) + tail, 8)


@given(st.sampled_from([0, 1, 8, 517, 1023]), st.integers(0, 2**400))
def test_any_content_with_a_good_check_is_a_legal_game_or_a_refusal(rules, content):
    try:
        game = Challenge.from_text(coded(rules + 1024 * content)).game
    except BadChallenge:
        return
    assert game is None or (game.is_over and Challenge.of(game))


def test_the_moves_of_one_game_do_not_fit_the_head_of_another():
    other = Challenge.of_game(play_randomly(Game.new(Rules.nordic(), ["Åsa-Margit"], seed=1))).code
    with pytest.raises(DamagedCode):
        Challenge.from_text(other[:28] + SENT.code[28:])


@pytest.mark.parametrize("content", [600, 1024 * 16], ids=["an unknown card", "more digits"])
def test_a_later_release_is_told_from_damage(content):
    with pytest.raises(NewerCode):
        Challenge.from_text(coded(content))


@pytest.mark.parametrize("text", ["A7" * 10**7, "\ufdfa" * (MAX_TEXT // 2)], ids=["long", "grows"])
def test_a_huge_text_is_refused_unread(text):
    with pytest.raises(TextTooLong):
        Challenge.from_text(text)


def test_only_a_finished_card_with_its_own_dice_is_sent():
    fresh = Game.new(Rules.nordic(), ["Ada", "Bo"], seed=1)
    for game, seat, refusal in (
        (play_randomly(fresh, turns=29), 0, UnfinishedCard),
        (play_randomly(play_randomly(fresh, turns=4).leave(1)), 1, UnfinishedCard),
        (play_randomly(rolled(fresh, "66666").score("yatzy")), 0, OtherDice),
        (Game.new(Rules.nordic(), ["Ada"], origin="pad"), 0, OtherDice),
    ):
        with pytest.raises(refusal):
            Challenge.of_game(game, seat)
