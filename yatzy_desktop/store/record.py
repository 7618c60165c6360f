"""A game as it is written down, in a file, in the library and in a backup."""

import hashlib
from dataclasses import replace
from datetime import date, datetime
from functools import lru_cache
from typing import Any, cast

import msgspec

from ..core import Box, Entry, Game, IllegalMove, Origin, Player, Roll, Rules, Score
from ..core.cards import KEYED_CARDS, MAIN_CARDS
from ..core.dice import fresh_seed
from ..core.errors import IllegalEvent
from ..core.events import ComeBack, Event, HandOver, Join, Leave, Total
from ..core.game import Aim, Seen
from ..core.mending import MAX_MENDS, Mend, MendKind
from ..core.own_card import DICE
from ..core.rules import OWN
from . import errors

FORMAT = "yatzy-game"
VERSION = 3
MAX_ID_LENGTH = 200
CONTENT_ID = "content-"  # how the id of a game that came without one begins

# The key that says what an event is, and the others that it may have.
EVENT_KEYS = {
    "roll": ("held",),
    "score": ("dice", "points", "five_alike", "seat", "rolls_left", "stands"),
    "total": ("seat",),
    "join": (),
    "leave": (),
    "come_back": (),
    "hand_over": ("computer",),
}

_VERSION_1_SEATS = 6
_SCORES = {box.value: Score(box) for box in Box}  # made once, since a restore reads millions


class PlayerRecord(msgspec.Struct, omit_defaults=True):
    name: str
    computer: str | None = None
    id: str | None = None
    assisted: bool = False
    seed: int | None = None
    stood_in: bool = False


class EventRecord(msgspec.Struct, omit_defaults=True, gc=False):
    roll: tuple[Any, ...] | None = None  # the rules check the faces, and say what is wrong with them
    held: tuple[Any, ...] = ()
    score: str | None = None
    dice: tuple[Any, ...] | None = None
    points: int | None = None
    five_alike: int | None = None
    seat: int | None = None
    total: int | None = None
    join: int | None = None  # the new seat, whose player is in `players` with the others
    leave: int | None = None
    come_back: int | None = None
    hand_over: int | None = None
    computer: str | None = None
    rolls_left: int | None = None
    stands: bool = False

    @property
    def is_entry(self) -> bool:
        return (self.dice, self.points, self.five_alike, self.seat, self.rolls_left) != (None,) * 5


class MendRecord(msgspec.Struct, omit_defaults=True):
    event: int
    was: EventRecord
    at: int
    kind: MendKind = "rewritten"


class GameRecord(msgspec.Struct, omit_defaults=True, kw_only=True):
    format: str
    version: int
    id: str | None = None
    origin: Origin | None = None
    started: datetime | None = None
    finished: datetime | None = None
    finished_on: date | None = None
    match: str | None = None
    match_length: int | None = None
    goal: Aim | None = None
    seed: int | None = None
    dice_seat: int = 0
    rules: dict[str, Any]
    players: list[PlayerRecord]
    events: list[EventRecord]
    held: tuple[Any, ...] | None = None
    mends: tuple[MendRecord, ...] = ()
    seen: tuple[Seen, ...] = ()

    @property
    def first_seats(self) -> int:
        """How many players began the game."""
        return len(self.players) - sum(event.join is not None for event in self.events)


def digest(*parts: object) -> str:
    return hashlib.sha256(msgspec.json.encode(parts)).hexdigest()[:32]


def short_id(game_id: str) -> str:
    """An id within the limit, which version 1 did not have."""
    return game_id if len(game_id) <= MAX_ID_LENGTH else digest(game_id)


def version_for(rules: Rules, seats: int) -> int:
    """The oldest format that has room for such a table."""
    if rules.card in MAIN_CARDS and seats <= _VERSION_1_SEATS:
        return 1
    return 2 if rules.card in KEYED_CARDS or (rules.card == OWN and rules.dice_count == DICE) else 3


def _needs_version_3(event: Event) -> bool:
    return isinstance(event, Entry) and (event.stands or event.rolls_left is not None)


def _version_of(game: Game) -> int:
    if (
        any(player.stood_in for player in game.players)
        or any(mend.kind != "rewritten" for mend in game.mends)
        or (game.is_pad and any(map(_needs_version_3, game.events)))
    ):
        return 3
    old_moves = all(
        type(event) in (Roll, Score) or (type(event) is Entry and event.seat is None) for event in game.events
    )
    is_old = old_moves and not game.dice_seat and game.origin is not Origin.FRIEND
    return max(version_for(game.rules, len(game.players)), 1 if is_old else 2)


def to_record(game: Game) -> GameRecord:
    rules = game.rules
    return GameRecord(
        format=FORMAT,
        version=_version_of(game),
        id=game.id,
        origin=game.origin,
        started=game.started,
        finished=game.finished,
        finished_on=game.finished_on,
        match=game.match,
        match_length=game.match_length,
        goal=game.goal,
        seed=game.seed,
        dice_seat=game.dice_seat,
        rules={
            "card": rules.card,
            **({"definition": rules.definition} if rules.card == OWN else rules.house_rules),
        },
        players=[PlayerRecord(p.name, p.computer, p.id, p.assisted, p.seed, p.stood_in) for p in game.people],
        events=_event_records(game),
        held=tuple(sorted(game.held)) if game.dice else None,
        mends=tuple(
            MendRecord(mend.event, _event_record(mend.was), mend.at, mend.kind) for mend in game.mends
        ),
        seen=tuple(sorted(game.seen)),
    )


def rules_of(record: GameRecord) -> Rules:
    return _rules(msgspec.json.encode(record.rules, enc_hook=str))


@lru_cache(maxsize=128)  # rules remember what they have worked out, so games share them
def _rules(written: bytes) -> Rules:
    given = msgspec.json.decode(written)
    return (
        Rules.own(given["definition"])
        if given == {"card": OWN, "definition": given.get("definition")}
        else Rules(**given)
    )


def to_game(record: GameRecord) -> Game:
    """Replay a record through the rules, which raise if anything in it is illegal."""
    players = [Player(p.name, p.computer, p.id, p.assisted, p.seed, p.stood_in) for p in record.players]
    first = max(record.first_seats, 1)
    newcomers = dict(enumerate(players[first:], first))
    events = [
        _event(event) if event.join is None else _join(event.join, newcomers, number)
        for number, event in enumerate(record.events, 1)
    ]
    first_move = next((event for event in events if isinstance(event, Roll | Score | Entry | Total)), None)
    start = Game.new(
        rules_of(record),
        players[:first],
        seed=fresh_seed() if record.seed is None else record.seed,
        origin=Origin.PAD if isinstance(first_move, Entry | Total) else record.origin or Origin.PLAYED,
        dice_seat=record.dice_seat,
    )
    game = start.replay(events)
    if record.held or (record.held is not None and game.dice):
        try:
            game = game.hold(record.held)
        except IllegalMove as reason:
            raise errors.BadHeld(reason=reason) from reason
    return replace(
        game,
        id=record.id or content_id(game, record.seed),
        started=record.started,
        finished=record.finished if game.is_over else None,
        finished_on=record.finished_on if game.is_over else None,
        match=record.match,
        match_length=record.match_length,
        goal=record.goal,
        seen=frozenset(record.seen),
        mends=_mends(record, game),
    )


def content_id(game: Game, recorded_seed: int | None) -> str:
    """The identity of a game without an id: the same however its file is laid out."""
    seats = [(player.name, player.computer) for player in game.people]
    return CONTENT_ID + digest(game.rules.key, seats, str(recorded_seed), _event_records(game))


def _event_records(game: Game) -> list[EventRecord]:
    records = [_event_record(event) for event in game.events]
    joins = [record for record in records if record.join is not None]
    for seat, record in enumerate(joins, len(game.players) - len(joins)):
        record.join = seat
    return records


def _event_record(event: Event) -> EventRecord:
    match event:
        case Roll():
            return EventRecord(event.dice, tuple(sorted(event.held)) or ())
        case Score():
            return EventRecord(score=event.box.value)
        case Entry():
            written = (event.box.value, event.dice, event.points, event.five_alike, event.seat)
            return EventRecord(None, (), *written, rolls_left=event.rolls_left, stands=event.stands)
        case Total():
            return EventRecord(seat=event.seat, total=event.points)
        case Join():
            return EventRecord(join=0)  # numbered once all the joins are known
        case Leave():
            return EventRecord(leave=event.seat)
        case ComeBack():
            return EventRecord(come_back=event.seat)
        case HandOver():
            return EventRecord(hand_over=event.seat, computer=event.level)


def _join(seat: int, newcomers: dict[int, Player], number: int) -> Join:
    if seat != next(iter(newcomers), None):
        raise IllegalEvent(number=number, reason=errors.BadJoin())
    return Join(newcomers.pop(seat))


def _event(record: EventRecord) -> Event:
    # Boxes, seats and positions stay as written, so that the rules refuse them with the move's number.
    if record.roll is not None:
        return Roll(record.roll, cast("frozenset[int]", record.held))
    if record.score in _SCORES and not record.is_entry:
        return _SCORES[record.score]
    if record.total is not None:
        return Total(cast("int", record.seat), record.total)
    if record.leave is not None:
        return Leave(record.leave)
    if record.come_back is not None:
        return ComeBack(record.come_back)
    if record.hand_over is not None:
        return HandOver(record.hand_over, record.computer)
    box = cast("Box", record.score)
    return (
        Entry(
            box, record.dice, record.points, record.five_alike, record.seat, record.rolls_left, record.stands
        )
        if record.is_entry
        else Score(box)
    )


def _mends(record: GameRecord, game: Game) -> tuple[Mend, ...]:
    """Only Undo needs these, and it checks them by replaying. One that cannot belong here is dropped."""
    return tuple(
        Mend(mend.event, replace(was, box=Box(was.box)), mend.at, mend.kind)
        for mend in record.mends[-MAX_MENDS:]
        if mend.event >= 0
        and isinstance(was := _event(mend.was), Entry if game.is_pad else Score)
        and (game.is_pad or mend.event < len(game.events))
        and (mend.kind == "rewritten" or getattr(was, "seat", None) in range(len(game.players)))
        and was.box in game.rules.boxes
    )
