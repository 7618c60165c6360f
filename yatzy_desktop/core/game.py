"""A game as a value: rules, seats and a list of events."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime
from enum import StrEnum
from typing import Any, TypeVar

from . import errors, mending
from .boxes import Box
from .definition import CardDefinition
from .dice import Dice, checked_positions, face_for, fresh_seed
from .events import ComeBack, Entry, Event, HandOver, Join, Leave, Roll, Score
from .mending import Mend
from .players import MAX_PLAYERS, Player
from .referee import Referee, checked_seat
from .rules import Rules
from .scorecard import Scorecard
from .turns import PausedTurn, Turn

Item = TypeVar("Item")


class Origin(StrEnum):
    PLAYED = "played"
    IMPORTED = "imported"
    REPLAYED = "replayed"
    CHALLENGE = "challenge"
    PAD = "pad"
    FRIEND = "friend"  # someone else's game, which came in a challenge code


def fresh_id() -> str:
    return os.urandom(16).hex()


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def _derived(default: Item) -> Item:
    return field(default=default, compare=False, repr=False)


@dataclass(frozen=True, kw_only=True)
class Game:
    """Start one with `Game.new`. Every move returns a new game."""

    rules: Rules
    players: tuple[Player, ...]  # while a computer plays for a person, `computer` has its level
    seed: int
    origin: Origin
    events: tuple[Event, ...] = ()
    held: frozenset[int] = frozenset()
    dice_seat: int = 0  # whose dice the first seat meets, in a race against another seat of that seed

    # Two games with the same moves are equal whenever and wherever they were played.
    id: str | None = field(default=None, compare=False)
    started: datetime | None = field(default=None, compare=False)
    finished: datetime | None = field(default=None, compare=False)
    finished_on: date | None = field(default=None, compare=False)  # by the calendar where it was played
    match: str | None = field(default=None, compare=False)  # shared by the games of a match
    mends: tuple[Mend, ...] = field(default=(), compare=False, repr=False)

    # What the events lead to.
    cards: tuple[Scorecard, ...] = field(compare=False, repr=False)
    turn: int = field(default=0, compare=False)
    dice: Dice = field(default=(), compare=False)
    rolls_left: int = field(default=CardDefinition.rolls, compare=False)  # saved rolls included
    rolls_made: int = _derived(0)
    saved_rolls: tuple[int, ...] = _derived(())  # what each seat brings to its turn
    turns: tuple[Turn, ...] = _derived(())
    away: frozenset[int] = _derived(frozenset())
    paused: tuple[PausedTurn, ...] = _derived(())
    handed_over: frozenset[int] = _derived(frozenset())
    stood_in_for: frozenset[int] = _derived(frozenset())  # seats where a computer has played for a person
    last_act: int = _derived(-1)  # the last event that was not a computer's

    def __post_init__(self) -> None:
        vars(self)["saved_rolls"] = self.saved_rolls + (0,) * (len(self.cards) - len(self.saved_rolls))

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
    def is_over(self) -> bool:
        return self.cards[self.turn].is_full  # the seat to play has the fewest boxes filled

    @property
    def is_pad(self) -> bool:
        return self.origin is Origin.PAD

    @property
    def in_play(self) -> tuple[int, ...]:
        """The seats that have not left."""
        return tuple(seat for seat in range(len(self.players)) if seat not in self.away)

    @property
    def people(self) -> tuple[Player, ...]:
        """The players as they sat down, whoever plays for them now."""
        return tuple(
            replace(player, computer=None) if seat in self.handed_over else player
            for seat, player in enumerate(self.players)
        )

    @property
    def player(self) -> Player:
        """Whose turn it is."""
        return self.players[self.turn]

    @property
    def card(self) -> Scorecard:
        """The card of the seat to play."""
        return self.cards[self.turn]

    @property
    def round(self) -> int:
        """The round being played, from 1; the last one when the game is over."""
        return len(self.rules.boxes) if self.is_over else len(self.card.fills) + 1

    @property
    def places(self) -> tuple[int | None, ...]:
        """Each seat's place by total, from 1, or None if it has left. Ties share the better place."""
        totals = [self.cards[seat].total for seat in self.in_play]
        return tuple(
            None if seat in self.away else 1 + sum(other > card.total for other in totals)
            for seat, card in enumerate(self.cards)
        )

    @property
    def options(self) -> dict[Box, int]:
        """The legal boxes for the dice on the table, with their points."""
        return self.card.options(self.dice) if self.dice else {}

    @property
    def kept(self) -> Dice:
        """The held faces, sorted."""
        return tuple(sorted(self.dice[position] for position in self.held))

    @property
    def can_roll(self) -> bool:
        playing = not self.is_over and not self.is_pad
        return playing and self.rolls_left > 0 and len(self.held) < self.rules.dice_count

    @property
    def can_hold(self) -> bool:
        """Whether holding a die would make a difference."""
        return bool(self.dice) and self.rolls_left > 0 and not self.is_pad

    def counts_for(self, seat: int) -> bool:
        """Whether a seat's card is all its own player's work, and was played to the end of the game."""
        return seat not in self.away and seat not in self.stood_in_for

    def seat(self, number: int) -> int:
        """`number`, if the game has such a seat."""
        return checked_seat(number, len(self.players))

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
        return self.apply(Roll(dice, self.held))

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
        kept = {
            name: getattr(self, name) for name in ("seed", "origin", "dice_seat", "id", "started", "match")
        }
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
