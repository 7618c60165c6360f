"""Challenge codes and the daily seed. Both are promised for ever (docs/sharing.md)."""

from __future__ import annotations

import hashlib
import re
import unicodedata
from collections.abc import Container, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, timedelta

from .errors import InvalidRules, YatzyError, translatable
from .events import Roll
from .game import Game
from .rules import Rules

SEEDS = 2**64

_PREFIX = "YATZY-"
_ALPHABET = "0123456789ACDEFHJKMNPRTVWXY"
_BASE = len(_ALPHABET)
_LENGTH, _CHECK_LENGTH, _GROUP = 20, 4, 4
_PRIME = 531_383  # the largest that the check symbols can hold
_PAYLOADS: int = _BASE ** (_LENGTH - _CHECK_LENGTH)
_SPREAD = 7**27  # keeps a code from opening with a run of zeros, which is easy to miscount

# What each bit of a code's rules number stands for, from the lowest.
_RULE_BITS: tuple[tuple[str, bool | str], ...] = (
    ("card", "hasbro"),
    ("chance", False),
    ("zero_only_upper", True),
    ("forced_order", True),
    ("matching_dice_only", True),
    ("extra_bonus", False),
    ("joker", "free"),
    ("joker", "none"),
)

_LOOK_ALIKES = (
    str.maketrans("OQØIL|ZSGBU", "0001112568V")
    | str.maketrans("АВСЕНІЈКМОРЅТХУЗ", "A8CEH1JKM0P5TXY3")  # Cyrillic
    | str.maketrans("ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ", "A8E2H1KMN0PTYX")  # Greek
)
_CODE_SHAPED = re.compile(r"YATZY-\w*\d|(?:\w{3,5}-){3}\w|\A(?=\D*\d)(?:\W*\w){16,28}\W*\Z")


class BadChallenge(YatzyError):
    """Some text is not a challenge code, or a game cannot have one."""


class NoCode(BadChallenge):
    template = translatable("There is no challenge code in this text. A code starts with “YATZY-”.")


class MistypedCode(BadChallenge):
    template = translatable("This code is mistyped or incomplete. Check all five groups of four characters.")


class NewerCode(BadChallenge):
    template = translatable("This code needs a newer version of Yatzy Desktop.")


class SeedOutOfRange(BadChallenge):
    template = translatable("The seed {seed} does not fit in a challenge code.")


@dataclass(frozen=True)
class Challenge:
    """Rules and a seed. Whoever plays them alone meets the first seat's dice."""

    rules: Rules
    seed: int

    def __post_init__(self) -> None:
        if not 0 <= self.seed < SEEDS:
            raise SeedOutOfRange(seed=self.seed)

    @classmethod
    def daily(cls, day: date) -> Challenge:
        digest = hashlib.sha256(f"yatzy-daily:{day.isoformat()}".encode()).digest()
        return cls(Rules.nordic(), int.from_bytes(digest[:8]) >> 11)

    @classmethod
    def of(cls, game: Game) -> Challenge | None:
        """The challenge that gives this game's dice again, if one does."""
        if 0 <= game.seed < SEEDS and rolls_come_from(game.seed, game):
            return cls(game.rules, game.seed)
        return None

    @property
    def code(self) -> str:
        payload = _rules_number(self.rules) * SEEDS + self.seed
        number = payload * _SPREAD % _PAYLOADS * _BASE**_CHECK_LENGTH
        number += (1 - number) % _PRIME
        symbols = "".join(_ALPHABET[number // _BASE**place % _BASE] for place in reversed(range(_LENGTH)))
        return _PREFIX + "-".join(symbols[start : start + _GROUP] for start in range(0, _LENGTH, _GROUP))

    @classmethod
    def from_text(cls, text: str) -> Challenge:
        """The first code anywhere in `text`. Raises a `BadChallenge` that says why there is none."""
        text = unicodedata.normalize("NFKC", text).upper()
        refusal: type[BadChallenge] = MistypedCode if _CODE_SHAPED.search(text) else NoCode
        for payload in _checked_payloads(text):
            number, seed = divmod(payload, SEEDS)
            if rules := _numbered_rules(number):
                return cls(rules, seed)
            if refusal is MistypedCode:
                refusal = NewerCode
        raise refusal


def rolls_come_from(seed: int, game: Game) -> bool:
    """Whether every recorded roll is what `seed` gives. A score pad has no rolls to check."""
    return not game.is_pad and all(
        replace(before, seed=seed, held=event.held).roll().dice == event.dice
        for before, event, _ in game.steps()
        if isinstance(event, Roll)
    )


def streak(days: Container[date], today: date) -> int:
    """How many of `days` lie in a row up to today, or up to yesterday while today is still to play."""
    last, length = today if today in days else today - timedelta(1), 0
    while last - timedelta(length) in days:
        length += 1
    return length


def _checked_payloads(text: str) -> Iterator[int]:
    """What each run of symbols with a good checksum holds. Whatever is no symbol is skipped."""
    digits = (_ALPHABET.index(letter) for letter in text.translate(_LOOK_ALIKES) if letter in _ALPHABET)
    number = 0
    for count, digit in enumerate(digits, 1):
        number = (number * _BASE + digit) % _BASE**_LENGTH
        spread, check = divmod(number, _BASE**_CHECK_LENGTH)
        if count >= _LENGTH and number % _PRIME == 1 and check < _PRIME:
            yield spread * pow(_SPREAD, -1, _PAYLOADS) % _PAYLOADS


def _rules_number(rules: Rules) -> int:
    chosen = {"card": rules.card, **rules.house_rules}
    return sum(1 << bit for bit, (rule, value) in enumerate(_RULE_BITS) if chosen.get(rule) == value)


def _numbered_rules(number: int) -> Rules | None:
    chosen = dict(setting for bit, setting in enumerate(_RULE_BITS) if number >> bit & 1)
    with suppress(InvalidRules):
        rules = Rules(str(chosen.pop("card", "nordic")), **chosen)
        if _rules_number(rules) == number:
            return rules
    return None
