"""A game as it is written down, in a file, in the library and in a backup."""

import hashlib
from dataclasses import replace
from datetime import datetime
from typing import Any, cast

import msgspec

from ..core import Box, Entry, Game, IllegalMove, Origin, Player, Roll, Rules, Score
from ..core.dice import fresh_seed
from ..core.events import Event
from .errors import BadHeld

FORMAT = "yatzy-game"
VERSION = 1
MAX_ID_LENGTH = 200
CONTENT_ID = "content-"  # how the id of a game that came without one begins


# The key that says what an event is, and the others that it may have.
EVENT_KEYS = {"roll": ("held",), "score": ("dice", "points", "five_alike")}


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

    @property
    def is_entry(self) -> bool:
        return (self.dice, self.points, self.five_alike) != (None, None, None)


class GameRecord(msgspec.Struct, omit_defaults=True, kw_only=True):
    format: str
    version: int
    id: str | None = None
    origin: Origin | None = None
    started: datetime | None = None
    finished: datetime | None = None
    seed: int | None = None
    rules: dict[str, Any]
    players: list[PlayerRecord]
    events: list[EventRecord]
    held: tuple[Any, ...] | None = None


def digest(*parts: object) -> str:
    return hashlib.sha256(msgspec.json.encode(parts)).hexdigest()[:32]


def to_record(game: Game) -> GameRecord:
    return GameRecord(
        format=FORMAT,
        version=VERSION,
        id=game.id,
        origin=game.origin,
        started=game.started,
        finished=game.finished,
        seed=game.seed,
        rules={"card": game.rules.card, **game.rules.house_rules},
        players=[PlayerRecord(p.name, p.computer, p.id, p.assisted, p.seed) for p in game.players],
        events=[_event_record(event) for event in game.events],
        held=tuple(sorted(game.held)) if game.dice else None,
    )


def to_game(record: GameRecord) -> Game:
    """Replay a record through the rules, which raise if anything in it is illegal."""
    is_pad = bool(record.events) and record.events[0].is_entry
    start = Game.new(
        Rules(**record.rules),
        [Player(p.name, p.computer, p.id, p.assisted, p.seed) for p in record.players],
        seed=fresh_seed() if record.seed is None else record.seed,
        origin=Origin.PAD if is_pad else record.origin or Origin.PLAYED,
    )
    dated = replace(start, id=record.id, started=record.started, finished=record.finished)
    game = dated.replay(map(_event, record.events))
    if record.held or (record.held is not None and game.dice):
        try:
            game = game.hold(record.held)
        except IllegalMove as reason:
            raise BadHeld(reason=reason) from reason
    return game if game.id else replace(game, id=content_id(game, record.seed))


def content_id(game: Game, recorded_seed: int | None) -> str:
    """The identity of a game without an id: the same however its file is laid out."""
    seats = [(player.name, player.computer) for player in game.players]
    events = [_event_record(event) for event in game.events]
    return CONTENT_ID + digest(game.rules.key, seats, str(recorded_seed), events)


def _event_record(event: Event) -> EventRecord:
    if isinstance(event, Roll):
        return EventRecord(event.dice, tuple(sorted(event.held)) or ())
    if isinstance(event, Score):
        return EventRecord(score=event.box.value)
    return EventRecord(None, (), event.box.value, event.dice, event.points, event.five_alike)


def _event(record: EventRecord) -> Event:
    # Boxes and positions stay as they were written, so that the rules refuse them with the move's number.
    if record.roll is not None:
        return Roll(record.roll, cast("frozenset[int]", record.held))
    box = cast("Box", record.score)
    return Entry(box, record.dice, record.points, record.five_alike) if record.is_entry else Score(box)
