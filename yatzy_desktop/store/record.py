"""A game as it is written down, in a file, in the library and in a backup."""

import hashlib
from dataclasses import replace
from datetime import date, datetime
from functools import cache, lru_cache
from typing import Any, cast

import msgspec

from ..core import Box, Entry, Game, IllegalMove, Origin, Player, Roll, Rules, Score
from ..core.dice import fresh_seed
from ..core.errors import IllegalEvent
from ..core.events import ComeBack, Event, HandOver, Join, Leave, Total
from ..core.mending import MAX_MENDS, Mend
from ..core.rules import OWN
from . import errors

FORMAT = "yatzy-game"
VERSION = 2
MAX_ID_LENGTH = 200
CONTENT_ID = "content-"  # how the id of a game that came without one begins

# The key that says what an event is, and the others that it may have.
EVENT_KEYS = {
    "roll": ("held",),
    "score": ("dice", "points", "five_alike", "seat"),
    "total": ("seat",),
    "join": (),
    "leave": (),
    "come_back": (),
    "hand_over": ("computer",),
}

_FIRST_RELEASE_SEATS = 6
_SCORES = {box.value: Score(box) for box in Box}  # made once, since a restore reads millions


class PlayerRecord(msgspec.Struct, omit_defaults=True):
    name: str
    computer: str | None = None
    id: str | None = None
    assisted: bool = False
    seed: int | None = None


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

    @property
    def is_entry(self) -> bool:
        return (self.dice, self.points, self.five_alike, self.seat) != (None, None, None, None)


class MendRecord(msgspec.Struct):
    event: int
    was: EventRecord
    at: int


class GameRecord(msgspec.Struct, omit_defaults=True, kw_only=True):
    format: str
    version: int
    id: str | None = None
    origin: Origin | None = None
    started: datetime | None = None
    finished: datetime | None = None
    finished_on: date | None = None
    match: str | None = None
    seed: int | None = None
    dice_seat: int = 0
    rules: dict[str, Any]
    players: list[PlayerRecord]
    events: list[EventRecord]
    held: tuple[Any, ...] | None = None
    mends: tuple[MendRecord, ...] = ()

    @property
    def first_seats(self) -> int:
        """How many players began the game."""
        return len(self.players) - sum(event.join is not None for event in self.events)


def digest(*parts: object) -> str:
    return hashlib.sha256(msgspec.json.encode(parts)).hexdigest()[:32]


def short_id(game_id: str) -> str:
    """An id within the limit, which the first release did not have."""
    return game_id if len(game_id) <= MAX_ID_LENGTH else digest(game_id)


@cache
def _first_release_rules() -> frozenset[str]:
    return frozenset(rules.key for rules in Rules.every())


def version_for(rules: Rules, seats: int) -> int:
    """The oldest format that has room for such a table."""
    return 1 if rules.key in _first_release_rules() and seats <= _FIRST_RELEASE_SEATS else 2


def _version_of(game: Game) -> int:
    old_moves = all(
        type(event) in (Roll, Score) or (type(event) is Entry and event.seat is None) for event in game.events
    )
    is_old = old_moves and not game.dice_seat and game.origin is not Origin.FRIEND
    return version_for(game.rules, len(game.players)) if is_old else 2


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
        seed=game.seed,
        dice_seat=game.dice_seat,
        rules={
            "card": rules.card,
            **({"definition": rules.definition} if rules.card == OWN else rules.house_rules),
        },
        players=[PlayerRecord(p.name, p.computer, p.id, p.assisted, p.seed) for p in game.people],
        events=_event_records(game),
        held=tuple(sorted(game.held)) if game.dice else None,
        mends=tuple(MendRecord(mend.event, _event_record(mend.was), mend.at) for mend in game.mends),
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
    players = [Player(p.name, p.computer, p.id, p.assisted, p.seed) for p in record.players]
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
            return EventRecord(
                None, (), event.box.value, event.dice, event.points, event.five_alike, event.seat
            )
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
        Entry(box, record.dice, record.points, record.five_alike, record.seat)
        if record.is_entry
        else Score(box)
    )


def _mends(record: GameRecord, game: Game) -> tuple[Mend, ...]:
    """Only Undo needs these, and it checks them by replaying. One that cannot belong here is dropped."""
    return tuple(
        Mend(mend.event, replace(was, box=Box(was.box)), mend.at)
        for mend in record.mends[-MAX_MENDS:]
        if 0 <= mend.event < len(game.events)
        and isinstance(was := _event(mend.was), Score | Entry)
        and type(was) is type(game.events[mend.event])
        and was.box in game.rules.boxes
    )
