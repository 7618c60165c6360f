"""Challenge codes and the daily seed. Both are promised for ever (docs/sharing.md)."""

from __future__ import annotations

import hashlib
import re
import unicodedata
from collections.abc import Container, Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta

from . import code_content, code_symbols
from .code_content import RULE_NUMBERS, SEATS, SPELT_OUT, YES_NO, Digits
from .errors import YatzyError, translatable
from .events import Roll, Score
from .game import Game, Origin
from .rules import Rules

SEEDS = 2**64
MAX_TEXT = 200_000

_TAILS = range(1024, 3072)  # in a head, in place of the rules number: 1024 + the length of a tail
_SHORT_GROUP, _LONG_GROUP = 4, 8
_CODE_SHAPED = re.compile(r"YATZY-\w*\d|(?:\w{3,5}-){3}\w|\A(?=\D*\d)(?:\W*\w){16,28}\W*\Z")
_CODE_START = re.compile(r"(?=YATZY-\w{4,8}-)")
_LONG_SHAPED = re.compile(r"\b(?=[\w-]{0,26}\d)(?:\w{7,9}-){3,}")


class BadChallenge(YatzyError):
    """Some text is not a challenge code, or a game cannot have one."""


class NoCode(BadChallenge):
    template = translatable("There is no challenge code in this text. A code starts with “YATZY-”.")


class MistypedCode(BadChallenge):
    template = translatable("This code is mistyped or incomplete. Check all five groups of four characters.")


class DamagedCode(MistypedCode):
    template = translatable("This code is damaged or cut short. Copy the whole message, and paste it again.")


class NewerCode(BadChallenge):
    template = translatable("This code needs a newer version of Yatzy Desktop.")


class TextTooLong(BadChallenge):
    template = translatable(
        "This text has more than {limit} characters. Copy only the message with the code."
    )


class SeedOutOfRange(BadChallenge):
    template = translatable("The seed {seed} does not fit in a challenge code.")


class UnfinishedCard(BadChallenge):
    template = translatable("Only a card that was played to the end of the game can be sent.")


class OtherDice(BadChallenge):
    template = translatable("No code gives the dice of this game.")


@dataclass(frozen=True)
class Challenge:
    """Rules and a seed. Whoever plays them alone meets the dice of `dice_seat`.

    `game` is what the sender did with those dice, if the code tells.
    """

    rules: Rules
    seed: int
    dice_seat: int = 0
    game: Game | None = None

    def __post_init__(self) -> None:
        if not 0 <= self.seed < SEEDS:
            raise SeedOutOfRange(seed=self.seed)
        if self.dice_seat not in SEATS:
            raise OtherDice

    @classmethod
    def daily(cls, day: date) -> Challenge:
        return cls(Rules.nordic(), _daily_seed(day))

    @classmethod
    def of(cls, game: Game) -> Challenge | None:
        """The plain challenge that gives the first seat's dice again, if one does."""
        if 0 <= game.seed < SEEDS and rolls_come_from(game.seed, game):
            return cls(game.rules, game.seed, game.dice_seat)
        return None

    @classmethod
    def of_game(cls, game: Game, seat: int = 0) -> Challenge:
        """One seat of a finished game, with all its moves. Raises a `BadChallenge` that says why not."""
        seat = game.seat(seat)
        plain = cls(game.rules, game.seed, game.dice_seat + seat)
        if game.is_pad:
            raise OtherDice
        if not game.is_over or not game.cards[seat].is_full:
            raise UnfinishedCard
        own = alone(game, seat)
        if not rolls_come_from(game.seed, own):
            raise OtherDice
        if game.origin is Origin.REPLAYED:  # knowing the dice is help too
            own = own.assist(0)
        return _unpacked(replace(plain, game=own)._content(), game.seed)

    @property
    def plain(self) -> Challenge:
        """The same dice, without anyone's moves."""
        return replace(self, game=None)

    @property
    def code(self) -> str:
        number = code_content.rules_number(self.rules)
        if number not in SPELT_OUT and not self.dice_seat and not self.game:
            return code_symbols.written(code_symbols.head(number * SEEDS + self.seed), _SHORT_GROUP)
        tail = code_symbols.tail(self._content(), self.seed)
        return code_symbols.written(
            code_symbols.head(_TAILS[len(tail)] * SEEDS + self.seed) + tail, _LONG_GROUP
        )

    @classmethod
    def from_text(cls, text: str) -> Challenge:
        """The first code anywhere in `text`, a long one before any short one.

        Raises a `BadChallenge` that says why there is none.
        """
        text, rest = _tidied(text)
        refusal: type[BadChallenge] = NoCode
        if _CODE_SHAPED.search(text) or rest != text:
            refusal = MistypedCode if rest == text else DamagedCode
        for _, found in _codes(text, rest):
            if isinstance(found, Challenge):
                return found
            if refusal is not NoCode:
                refusal = found
        raise refusal

    @classmethod
    def all_in(cls, text: str) -> list[Challenge]:
        """Every code that can be read in `text`, once each, in order. Only too long a text is refused."""
        codes = sorted(_codes(*_tidied(text)), key=lambda code: code[0])
        return list(dict.fromkeys(found for _, found in codes if isinstance(found, Challenge)))

    def _content(self) -> int:
        digits = Digits()
        code_content.put_rules(digits, self.rules)
        digits.put(self.dice_seat, SEATS)
        digits.put(self.game is not None, YES_NO)
        if self.game:
            code_content.put_player(digits, self.game.players[0])
            code_content.put_moves(digits, self.game)
        return digits.number


def refusals_in(text: str) -> list[BadChallenge]:
    """What is wrong with each thing in a text that begins like a code, and that `all_in` passes over."""
    refusals: list[BadChallenge] = []
    for piece in _CODE_START.split(_tidied(text)[0])[1:]:
        try:
            Challenge.from_text(piece)
        except (MistypedCode, NewerCode) as refusal:
            refusals.append(refusal)
        except NoCode:
            pass
    return refusals


def alone(game: Game, seat: int) -> Game:
    """One seat's turns as a game of its own. A computer's turns for a person count as help."""
    player = game.people[seat]
    player = replace(player, assisted=player.assisted or seat in game.stood_in_for)
    start = Game.new(game.rules, [player], game.seed, origin=game.origin)
    start = replace(
        start, dice_seat=game.dice_seat + seat, id=game.id, started=game.started, finished=game.finished
    )
    return start.replay(
        event for before, event, _ in game.steps() if before.turn == seat and isinstance(event, (Roll, Score))
    )


def rolls_come_from(seed: int, game: Game) -> bool:
    """Whether every recorded roll is what `seed` gives. A score pad has no rolls to check."""
    return not game.is_pad and all(
        replace(before, seed=seed, held=event.held).roll().dice == event.dice
        for before, event, _ in game.steps()
        if isinstance(event, Roll)
    )


def daily_date(rules_key: str, seed: int, near: date, days_back: int = 1) -> date | None:
    """The day whose daily challenge this is. Tomorrow's can come from a friend who lives further east."""
    for day in (near - timedelta(ago) for ago in range(-1, days_back + 1)):
        if _daily_seed(day) == seed and Challenge.daily(day).rules.key == rules_key:
            return day
    return None


def streak(days: Container[date], today: date) -> int:
    """How many of `days` lie in a row up to today, or up to yesterday while today is still to play."""
    last, length = today if today in days else today - timedelta(1), 0
    while last - timedelta(length) in days:
        length += 1
    return length


def _daily_seed(day: date) -> int:
    return int.from_bytes(hashlib.sha256(f"yatzy-daily:{day.isoformat()}".encode()).digest()[:8]) >> 11


def _tidied(text: str) -> tuple[str, str]:
    """The text in upper case, and the same without whatever is shaped like a long code.

    Short codes are looked for in the second, so that no piece of a damaged long code passes for one.
    """
    if len(text) > MAX_TEXT or len(text := unicodedata.normalize("NFKC", text)) > MAX_TEXT:
        raise TextTooLong(limit=MAX_TEXT)
    return text.upper(), _LONG_SHAPED.sub("", text.upper())


def _codes(text: str, rest: str) -> Iterator[tuple[int, Challenge | type[BadChallenge]]]:
    """Where each good head ends, and what it gives: the long codes in `text`, then the short in `rest`."""
    symbols = code_symbols.symbols_in(text)
    ends: dict[int, int] = {}
    tails: dict[tuple[str, int], int] = {}  # so that a code that is quoted many times is replayed once
    for payload, end in code_symbols.heads(symbols):
        ends.setdefault(payload, end)
        number, seed = divmod(payload, SEEDS)
        if number in _TAILS:
            tail = symbols[end : end + _TAILS.index(number)]
            if tails.setdefault((tail, seed), end) == end:
                yield end, _long_code(tail, seed)
        elif number > _TAILS[-1]:
            yield end, NewerCode
    for payload, end in code_symbols.heads(code_symbols.symbols_in(rest)):
        number, seed = divmod(payload, SEEDS)
        if number in RULE_NUMBERS:
            rules = code_content.numbered_rules(number)
            yield ends.get(payload, end), Challenge(rules, seed) if rules else NewerCode


def _long_code(tail: str, seed: int) -> Challenge | type[BadChallenge]:
    content = code_symbols.tail_content(tail, seed)
    try:
        return DamagedCode if content is None else _unpacked(content, seed)
    except NewerCode:
        return NewerCode
    except YatzyError:
        return DamagedCode


def _unpacked(content: int, seed: int) -> Challenge:
    digits, game = Digits(content), None
    rules = code_content.take_rules(digits)
    if not rules:
        raise NewerCode
    dice_seat = digits.take(SEATS)
    if digits.take(YES_NO):
        player = code_content.take_player(digits)
        game = Game.new(rules, [player], seed, origin=Origin.FRIEND, dice_seat=dice_seat)
        # The same message always gives the same id, so that it is never kept twice.
        game_id = hashlib.sha256(f"{seed}:{content:x}".encode()).hexdigest()[:32]
        game = replace(code_content.take_moves(digits, game), id=game_id)
    if digits.number:
        raise NewerCode
    return Challenge(rules, seed, dice_seat, game)
