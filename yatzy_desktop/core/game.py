"""A game as a value: rules, seats and a list of events."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from enum import StrEnum

from . import errors
from .boxes import Box
from .dice import Dice, checked_dice, checked_positions, face_for, fresh_seed
from .events import Entry, Event, Roll, Score
from .players import MAX_PLAYERS, Player
from .rules import Rules
from .scorecard import Scorecard


class Origin(StrEnum):
    PLAYED = "played"
    IMPORTED = "imported"
    REPLAYED = "replayed"
    CHALLENGE = "challenge"
    PAD = "pad"


def fresh_id() -> str:
    return os.urandom(16).hex()


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


@dataclass(frozen=True, kw_only=True)
class Game:
    """Start one with `Game.new`. Every move returns a new game."""

    rules: Rules
    players: tuple[Player, ...]
    seed: int
    origin: Origin
    events: tuple[Event, ...] = ()
    held: frozenset[int] = frozenset()

    # Two games with the same moves are equal whenever and wherever they were played.
    id: str | None = field(default=None, compare=False)
    started: datetime | None = field(default=None, compare=False)
    finished: datetime | None = field(default=None, compare=False)

    # What the events lead to.
    cards: tuple[Scorecard, ...] = field(compare=False, repr=False)
    turn: int = field(default=0, compare=False)
    dice: Dice = field(default=(), compare=False)
    rolls_left: int = field(compare=False)
    rolls_made: int = field(default=0, compare=False)

    @classmethod
    def new(
        cls, rules: Rules, players: Iterable[str | Player], seed: int | None = None, *, origin: str = "played"
    ) -> Game:
        named = [players] if isinstance(players, str) else players
        seats = tuple(player if isinstance(player, Player) else Player(player) for player in named)
        if not 1 <= len(seats) <= MAX_PLAYERS:
            raise errors.WrongPlayerCount(count=len(seats))
        if seed is not None and not hasattr(seed, "__index__"):
            raise errors.BadSeed(seed=repr(seed))
        return cls(
            rules=rules,
            players=seats,
            seed=fresh_seed() if seed is None else int(seed),
            origin=Origin(origin),
            id=fresh_id(),
            started=now(),
            cards=(Scorecard(rules),) * len(seats),
            rolls_left=rules.rolls,
        )

    @property
    def is_over(self) -> bool:
        return self.cards[-1].is_full

    @property
    def is_pad(self) -> bool:
        return self.origin is Origin.PAD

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
        return min(len(self.card.fills) + 1, len(self.rules.boxes))

    @property
    def places(self) -> tuple[int, ...]:
        """Each seat's place by total, from 1. Ties share the better place."""
        totals = [card.total for card in self.cards]
        return tuple(1 + sum(other > total for other in totals) for total in totals)

    @property
    def options(self) -> dict[Box, int]:
        """The legal boxes for the dice on the table, with their points."""
        return self.card.options(self.dice) if self.dice else {}

    def hold(self, positions: Iterable[int]) -> Game:
        """Hold exactly these positions, 0 to 4."""
        held = checked_positions(positions, self.rules.dice_count)
        self._require_dice()
        return replace(self, held=held)

    def roll(self) -> Game:
        turn, roll = len(self.card.fills), self.rolls_made
        dice = tuple(
            self.dice[position]
            if position in self.held
            else face_for(self.seed, self.turn, turn, roll, position)
            for position in range(self.rules.dice_count)
        )
        return self.apply(Roll(dice, self.held))

    def score(self, box: str) -> Game:
        return self.apply(Score(self.rules.box(box)))

    def apply(self, event: Event) -> Game:
        """Play a recorded event. Its dice are taken as the truth; everything else is checked."""
        if self.is_over:
            raise errors.GameOver
        if isinstance(event, Entry):
            return self._enter(event)
        if self.is_pad:
            raise errors.PadHasNoRolls
        if isinstance(event, Roll):
            return self._roll(
                checked_dice(event.dice, self.rules.dice_count),
                checked_positions(event.held, self.rules.dice_count),
            )
        self._require_dice()
        return self._fill(event, self.dice)

    def replay(self, events: Iterable[Event]) -> Game:
        """This game's rules and seats with other events, each checked. Raises `IllegalEvent`."""
        game = replace(
            self,
            events=(),
            held=frozenset(),
            cards=(Scorecard(self.rules),) * len(self.players),
            turn=0,
            dice=(),
            rolls_left=self.rules.rolls,
            rolls_made=0,
        )
        for number, event in enumerate(events, 1):
            try:
                game = game.apply(event)
            except errors.IllegalMove as reason:
                raise errors.IllegalEvent(number=number, reason=reason) from reason
        return game if game.is_over else replace(game, finished=None)

    def steps(self) -> Iterator[tuple[Game, Event, Game]]:
        """Each event, with the position before and after it."""
        before = self.replay(())
        for event in self.events:
            after = before.apply(event)
            yield before, event, after
            before = after

    def assist(self, seat: int) -> Game:
        """Mark a seat as having had help in this game."""
        marked = replace(self.players[seat], assisted=True)
        return replace(self, players=(*self.players[:seat], marked, *self.players[seat + 1 :]))

    @property
    def can_undo(self) -> bool:
        return self._undo_point() is not None

    def undo(self) -> Game:
        """Take back a person's last score and the computer turns since, if nobody has rolled again."""
        index = self._undo_point()
        if index is None:
            raise errors.NothingToUndo
        game = self.replay(self.events[:index])
        saw_rival_dice = any(isinstance(event, Roll) for event in self.events[index:])
        return game.assist(game.turn) if saw_rival_dice else game

    def correct(self, index: int, entry: Entry) -> Game:
        """Replace a score pad's event, counted from 0, unless a later one would become illegal."""
        if not 0 <= index < len(self.events):
            raise errors.NoSuchEntry(number=index + 1)
        self.replay(self.events[:index]).apply(entry)
        return self.replay((*self.events[:index], entry, *self.events[index + 1 :]))

    def _undo_point(self) -> int | None:
        seat = self.turn
        for index in reversed(range(len(self.events))):
            scored = not isinstance(self.events[index], Roll)
            if scored:
                seat = (seat - 1) % len(self.players)
            if not self.players[seat].computer:
                return index if scored else None
        return None

    def _require_dice(self) -> None:
        if self.is_over:
            raise errors.GameOver
        if not self.dice:
            raise errors.NotRolled

    def _roll(self, dice: Dice, held: frozenset[int]) -> Game:
        if not self.rolls_left:
            raise errors.NoRollsLeft
        if held:
            self._require_dice()
        if len(held) == len(dice):
            raise errors.AllDiceHeld
        for position in held:
            if dice[position] != self.dice[position]:
                raise errors.HeldDieChanged(before=self.dice[position], after=dice[position])
        events = (*self.events, Roll(dice, held))
        return replace(
            self,
            events=events,
            dice=dice,
            held=held,
            rolls_left=self.rolls_left - 1,
            rolls_made=self.rolls_made + 1,
        )

    def _enter(self, entry: Entry) -> Game:
        if not self.is_pad:
            raise errors.NotAPad
        if entry.dice is None:
            if entry.points is None:
                raise errors.PadHasNoRolls
            return self._fill(entry, self.card.dice_for(entry.box, entry.points, entry.five_alike))
        dice = checked_dice(entry.dice, self.rules.dice_count)
        if entry.points not in (None, self.card.fill(entry.box, dice).fills[-1].points):
            raise errors.ImpossibleScore(points=entry.points, box=entry.box)
        return self._fill(Entry(entry.box, dice), dice)

    def _fill(self, event: Score | Entry, dice: Dice) -> Game:
        card = self.card.fill(event.box, dice)
        return replace(
            self,
            events=(*self.events, replace(event, box=card.fills[-1].box)),
            cards=(*self.cards[: self.turn], card, *self.cards[self.turn + 1 :]),
            turn=(self.turn + 1) % len(self.players),
            dice=(),
            held=frozenset(),
            rolls_left=self.rules.rolls,
            rolls_made=0,
        )
