"""A game as a value: rules, seats and a list of events."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, fields, replace
from datetime import UTC, date, datetime
from enum import StrEnum
from typing import Any, Literal, NamedTuple, TypeVar

from . import errors, mending
from .boxes import Box
from .definition import CardDefinition
from .dice import Dice, checked_positions, face_for, fresh_seed
from .events import ComeBack, Entry, Event, HandOver, Join, Leave, Roll, Score
from .mending import Mend
from .players import MAX_PLAYERS, Player
from .position import Position
from .referee import Referee, checked_seat
from .rules import Rules
from .scorecard import Scorecard
from .turns import PausedTurn, Turn

Item = TypeVar("Item")
Aim = Literal["points", "win"] | int  # what a game is played for; a number is a total to reach


class Origin(StrEnum):
    PLAYED = "played"
    IMPORTED = "imported"
    REPLAYED = "replayed"
    CHALLENGE = "challenge"
    PAD = "pad"
    FRIEND = "friend"  # someone else's game, which came in a challenge code


class Seen(NamedTuple):
    """The first `rolls` rolls of a seat's turn have been on show, as in a friend's game with those dice."""

    seat: int
    turn: int  # how many boxes the seat had filled before it
    rolls: int


def fresh_id() -> str:
    return os.urandom(16).hex()


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


MAX_MATCH_LENGTH = 999
_OUTSIDE_THE_EVENTS = (
    "seed",
    "origin",
    "dice_seat",
    "id",
    "started",
    "match",
    "match_length",
    "goal",
    "seen",
)


def _derived(default: Item) -> Item:
    return field(default=default, compare=False, repr=False)


@dataclass(frozen=True, kw_only=True)
class Game(Position):
    """A position with the events that led to it. Start one with `Game.new`; every move returns a new game."""

    seed: int
    origin: Origin
    events: tuple[Event, ...] = ()
    dice_seat: int = 0  # whose dice the first seat meets, in a race against another seat of that seed

    # Two games with the same moves are equal whenever and wherever they were played.
    id: str | None = field(default=None, compare=False)
    started: datetime | None = field(default=None, compare=False)
    finished: datetime | None = field(default=None, compare=False)
    finished_on: date | None = field(default=None, compare=False)  # by the calendar where it was played
    match: str | None = field(default=None, compare=False)  # shared by the games of a match
    match_length: int | None = field(default=None, compare=False)  # in games, once that is agreed
    goal: Aim | None = field(default=None, compare=False)
    seen: frozenset[Seen] = field(default=frozenset(), compare=False, repr=False)
    mends: tuple[Mend, ...] = field(default=(), compare=False, repr=False)

    # What the events lead to.
    cards: tuple[Scorecard, ...] = field(compare=False, repr=False)
    turn: int = field(default=0, compare=False)
    dice: Dice = field(default=(), compare=False)
    rolls_left: int = field(default=CardDefinition.rolls, compare=False)
    rolls_made: int = _derived(0)
    saved_rolls: tuple[int, ...] = _derived(())
    is_pad: bool = field(default=False, init=False, compare=False, repr=False)
    turns: tuple[Turn, ...] = _derived(())
    away: frozenset[int] = _derived(frozenset())
    paused: tuple[PausedTurn, ...] = _derived(())
    handed_over: frozenset[int] = _derived(frozenset())
    stood_in_for: frozenset[int] = _derived(frozenset())  # seats where a computer has played for a person
    last_act: int = _derived(-1)  # the last event that was not a computer's

    def __post_init__(self) -> None:
        super().__post_init__()
        stood_in_for = self.stood_in_for | {seat for seat, each in enumerate(self.players) if each.stood_in}
        vars(self).update(is_pad=self.origin is Origin.PAD, stood_in_for=stood_in_for)

    @classmethod
    def new(
        cls,
        rules: Rules,
        players: Iterable[str | Player],
        seed: int | None = None,
        *,
        origin: str = "played",
        dice_seat: int = 0,
    ) -> Game:
        seats = tuple(map(_player, [players] if isinstance(players, str) else players))
        if not 1 <= len(seats) <= MAX_PLAYERS:
            raise errors.WrongPlayerCount(count=len(seats))
        if seed is not None and not hasattr(seed, "__index__"):
            raise errors.BadSeed(seed=repr(seed))
        return cls(
            rules=rules,
            players=seats,
            seed=fresh_seed() if seed is None else int(seed),
            origin=Origin(origin),
            dice_seat=checked_seat(dice_seat, MAX_PLAYERS),
            id=fresh_id(),
            started=now(),
            cards=(Scorecard(rules),) * len(seats),
            rolls_left=rules.rolls,
        )

    @property
    def position(self) -> Position:
        """How the game stands, without its seed and its past."""
        return Position(**{each.name: getattr(self, each.name) for each in fields(Position)})

    @property
    def people(self) -> tuple[Player, ...]:
        """The players as they sat down, whoever plays for them now."""
        return tuple(
            replace(player, computer=None) if seat in self.handed_over else player
            for seat, player in enumerate(self.players)
        )

    def counts_for(self, seat: int) -> bool:
        """Whether a seat's own player played all of it. Kept for other programs; ours asks `counting`."""
        return seat not in self.away and seat not in self.stood_in_for

    def hold(self, positions: Iterable[int]) -> Game:
        """Hold exactly these positions, counted from 0."""
        held = checked_positions(positions, self.rules.dice_count)
        if not self.dice:
            raise errors.GameOver if self.is_over else errors.NotRolled
        return self._with(held=held)

    def roll(self) -> Game:
        seat, turn = self.dice_seat + self.turn, len(self.card.fills)
        dice = tuple(
            self.dice[at] if at in self.held else face_for(self.seed, seat, turn, self.rolls_made, at)
            for at in range(self.rules.dice_count)
        )
        known = any(seen[:2] == (self.turn, turn) and seen.rolls > self.rolls_made for seen in self.seen)
        return (self.assist(self.turn) if known else self).apply(Roll(dice, self.held))

    def score(self, box: str) -> Game:
        return self.apply(Score(self.rules.box(box)))

    def join(self, player: str | Player) -> Game:
        return self.apply(Join(_player(player)))

    def leave(self, seat: int) -> Game:
        return self.apply(Leave(seat))

    def come_back(self, seat: int) -> Game:
        return self.apply(ComeBack(seat))

    def hand_over(self, seat: int, level: str | None) -> Game:
        """Let a computer play a person's seat, or with None give it back."""
        return self.apply(HandOver(seat, level))

    def apply(self, event: Event) -> Game:
        """Play a recorded event. Its dice are taken as the truth; everything else is checked."""
        referee = Referee(self)
        referee.play(event)
        return self._with(**referee.fields())

    def replay(self, events: Iterable[Event]) -> Game:
        """This game's rules and first seats with other events, each checked. Raises `IllegalEvent`."""
        joins = self._joins()
        first = self.people[: len(self.players) - len(joins)]
        kept = {name: getattr(self, name) for name in _OUTSIDE_THE_EVENTS}
        cards = (Scorecard(self.rules),) * len(first)
        game = Game(rules=self.rules, players=first, cards=cards, rolls_left=self.rules.rolls, **kept)
        referee = Referee(game)
        for number, event in enumerate(events, 1):
            try:
                referee.play(joins.get(id(event), event) if joins else event)
            except (errors.IllegalMove, errors.UnknownLevel) as reason:
                raise errors.IllegalEvent(number=number, reason=reason) from reason
        game = game._with(**referee.fields())
        return game._with(finished=self.finished, finished_on=self.finished_on) if game.is_over else game

    def steps(self) -> Iterator[tuple[Game, Event, Game]]:
        """Each event, with the position before and after it."""
        before, joins = self.replay(()), self._joins()
        for event in self.events:
            after = before.apply(joins.get(id(event), event))
            yield before, after.events[-1], after
            before = after

    def assist(self, seat: int) -> Game:
        """Mark a seat as having had help in this game."""
        players = list(self.players)
        players[seat] = replace(players[seat], assisted=True)
        return self._with(players=tuple(players))

    def see(self, seat: int, turn: int, rolls: int) -> Game:
        """Remember that some rolls have been on show. Whoever goes on to make one of them is assisted."""
        return self._with(seen=self.seen | {Seen(self.seat(seat), turn, rolls)})

    def knowing(self, other: Game) -> Game:
        """This game with the advice and the dice that were seen in another state of it."""
        game = self._with(seen=self.seen | other.seen)
        for seat, player in enumerate(other.players[: len(self.players)]):
            game = game.assist(seat) if player.assisted else game
        return game

    @property
    def undoable(self) -> Mend | Event | None:
        """What `undo` would take back: the last thing that a person did, unless that was to roll."""
        return mending.undoable(self)

    @property
    def can_undo(self) -> bool:
        return self.undoable is not None

    def undo(self) -> Game:
        """Take back `undoable`, and with an event also the computer turns since."""
        return mending.undone(self)

    def correct(self, index: int, entry: Entry) -> Game:
        """Replace a score pad's event, counted from 0, unless a later one would become illegal."""
        return mending.corrected(self, index, entry)

    def move_score(self, seat: int, box: str, to: str) -> Game:
        """Put the dice that filled `box` in an open box instead. The turn in hand is untouched."""
        return mending.moved_score(self, self.seat(seat), self.rules.box(box), self.rules.box(to))

    def erase(self, seat: int, box: str) -> Game:
        """Take an entry off a score pad. The other boxes keep their points."""
        return mending.erased(self, self.seat(seat), self.rules.box(box))

    def give(self, seat: int, box: str, to: int) -> Game:
        """Move a score pad's entry to the same box of another seat."""
        return mending.given(self, self.seat(seat), self.rules.box(box), self.seat(to))

    def moves_for(self, seat: int, box: str) -> dict[Box, int]:
        """Where `move_score` may take a score, with the points there."""
        return mending.moves_for(self, self.seat(seat), self.rules.box(box))

    def _with(self, **changes: Any) -> Game:
        """`replace`, at a tenth of the cost: the solver's simulations make many."""
        game = object.__new__(type(self))
        object.__setattr__(game, "__dict__", self.__dict__ | changes)
        return game

    def _joins(self) -> dict[int, Event]:
        """For the `id` of each `Join`, the same with the newcomer's present name and marks."""
        joins = [id(event) for event in self.events if type(event) is Join]
        return dict(zip(joins, map(Join, self.people[len(self.players) - len(joins) :]), strict=True))


def _player(player: str | Player) -> Player:
    return player if isinstance(player, Player) else Player(player)
