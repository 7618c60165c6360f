"""Checks events, and works out what they lead to."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from . import errors
from .dice import Dice, all_alike, checked_dice, checked_positions, whole_numbers
from .events import ComeBack, Entry, Event, HandOver, Join, Leave, Roll, Score, SeatChange, Total
from .players import MAX_PLAYERS
from .scorecard import Scorecard
from .turns import PausedTurn, Turn, next_seat
from .written import writable_scores

if TYPE_CHECKING:
    from .game import Game

MAX_SEAT_CHANGES = 200  # so that a game has a greatest size

_NOTHING_HELD = frozenset[int]()


class Referee:
    """A position that changes in place, since making a `Game` for each event would triple a replay's time."""

    def __init__(self, game: Game) -> None:
        self._rules, self._dice_count, self._is_pad = game.rules, game.rules.dice_count, game.is_pad
        self.players, self.cards = list(game.players), list(game.cards)
        self.events, self.turns, self.saved_rolls = (
            list(game.events),
            list(game.turns),
            list(game.saved_rolls),
        )
        self.turn, self.dice, self.held = game.turn, game.dice, game.held
        self.rolls_left, self.rolls_made = game.rolls_left, game.rolls_made
        self.away, self.handed_over, self.stood_in_for = game.away, game.handed_over, game.stood_in_for
        self.paused, self.mends, self.last_act = game.paused, game.mends, game.last_act
        self._is_over = game.is_over
        self._filled = {seat: self.cards[seat].rounds_played for seat in game.in_play}

    def fields(self) -> dict[str, Any]:
        """The position, as fields of a `Game`."""
        public = ((name, value) for name, value in vars(self).items() if name[0] != "_")
        return {name: tuple(value) if type(value) is list else value for name, value in public}

    def play(self, event: Event) -> None:
        if self._is_over:
            raise errors.GameOver
        if isinstance(event, Roll):
            self._roll(event)
        elif isinstance(event, Score):
            self._score(event)
        elif isinstance(event, SeatChange):
            self._change_seats(event)
        elif not self._is_pad:
            raise errors.NotAPad
        elif isinstance(event, Entry):
            self._enter(event)
        else:
            self._state_total(event)

    def _roll(self, roll: Roll) -> None:
        if self._is_pad:
            raise errors.PadHasNoRolls
        dice, before = checked_dice(roll.dice, self._dice_count), self.dice
        held = checked_positions(roll.held, len(dice))
        if not self.rolls_left:
            raise errors.NoRollsLeft
        if held and not before:
            raise errors.NotRolled
        if len(held) == len(dice):
            raise errors.AllDiceHeld
        for position in held:
            if dice[position] != before[position]:
                raise errors.HeldDieChanged(before=before[position], after=dice[position])
        self.dice, self.held = dice, held
        self.rolls_left -= 1
        self.rolls_made += 1
        if not self.players[self.turn].computer:
            self.mends = ()  # Undo never reaches past a roll
        self._record(self.turn, Roll(dice, held))

    def _score(self, score: Score) -> None:
        if self._is_pad:
            raise errors.PadHasNoRolls
        if not self.dice:
            raise errors.NotRolled
        card = self.cards[self.turn].with_hand(score.box, tuple(sorted(self.dice)))
        if self._rules.saved_rolls:
            self.saved_rolls[self.turn] = self.rolls_left
        box = card.fills[-1].box
        self._fill(self.turn, score if score.box is box else Score(box), card, self.dice)

    def _enter(self, entry: Entry) -> None:
        seat = self.turn if entry.seat is None else self._seat_in_play(entry.seat)
        card, named = self.cards[seat], None if seat == self.turn else seat
        saved = entry.rolls_left if self._rules.saved_rolls else None
        if saved is not None:
            if not whole_numbers([saved], range(self._rules.most_saved_rolls + 1)):
                raise errors.ImpossibleSavings(rolls=saved, most=self._rules.most_saved_rolls)
            self.saved_rolls[seat] = saved
        if entry.stands:
            self._let_stand(seat, replace(entry, seat=named, rolls_left=saved))
            return
        if entry.dice is None:
            if entry.points is None:
                raise errors.PadHasNoRolls
            dice = card.dice_for(entry.box, entry.points, entry.five_alike)
            card = card.fill(entry.box, dice)
            written = Entry(card.fills[-1].box, None, entry.points, entry.five_alike, named, saved)
            self._fill(seat, written, card, dice if entry.five_alike else ())
            return
        dice = checked_dice(entry.dice, self._dice_count)
        card = card.fill(entry.box, dice)
        if entry.points not in (None, card.fills[-1].points):
            raise errors.ImpossibleScore(points=entry.points, box=entry.box)
        self._fill(seat, Entry(card.fills[-1].box, dice, seat=named, rolls_left=saved), card, dice)

    def _let_stand(self, seat: int, entry: Entry) -> None:
        box, count = self._rules.box(entry.box), self._dice_count
        if entry.points is None or entry.points not in writable_scores(self._rules, box):
            raise errors.ImpossibleScore(points=entry.points, box=box)
        known = entry.dice or (entry.five_alike and (entry.five_alike,) * count)
        dice = checked_dice(known, count) if known else ()
        card = self.cards[seat].with_written(box, entry.points, bool(dice) and all_alike(dice))
        self._fill(seat, replace(entry, box=box), card, dice)

    def _state_total(self, total: Total) -> None:
        seat = self._seat_in_play(total.seat)
        if self._filled[seat] or not whole_numbers([total.points], range(self._rules.total_limit + 1)):
            raise errors.ImpossibleTotal(points=total.points)
        self.cards[seat] = Scorecard(self._rules, stated_total=int(total.points))
        self._filled[seat] = self.cards[seat].rounds_played
        self._record(seat, Total(seat, int(total.points)))
        self._next_turn()

    def _fill(self, seat: int, event: Score | Entry, card: Scorecard, dice: Dice) -> None:
        by_computer = self.players[seat].computer is not None
        self.turns.append(Turn(seat, len(self.events), event.box, card.fills[-1].points, dice, by_computer))
        self.cards[seat] = card
        self._filled[seat] += 1
        self._record(seat, event)
        self._next_turn()

    def _record(self, seat: int, event: Event) -> None:
        if not self.players[seat].computer:
            self.last_act = len(self.events)
        elif seat in self.handed_over:
            self.stood_in_for |= {seat}
        self.events.append(event)

    def _next_turn(self) -> None:
        self.turn = seat = next_seat(self._filled)
        self._is_over = self._filled[seat] == len(self._rules.boxes)
        self.dice, self.held, self.rolls_made = (), _NOTHING_HELD, 0
        self.rolls_left = self._rules.rolls + self.saved_rolls[seat]
        for waiting in self.paused:
            if waiting.seat == seat:
                _, self.dice, self.held, self.rolls_left, self.rolls_made = waiting
                self.paused = tuple(other for other in self.paused if other is not waiting)

    def _seat_in_play(self, number: int) -> int:
        seat = checked_seat(number, len(self.players))
        if seat in self.away:
            raise errors.HasLeft(name=self.players[seat].name)
        return seat

    def _change_seats(self, event: SeatChange) -> None:
        if sum(isinstance(earlier, SeatChange) for earlier in self.events) >= MAX_SEAT_CHANGES:
            raise errors.TooManySeatChanges(most=MAX_SEAT_CHANGES)
        if isinstance(event, Join):
            self._join(event)
        else:
            event = replace(event, seat=checked_seat(event.seat, len(self.players)))
            if isinstance(event, Leave):
                self._leave(event.seat)
            elif isinstance(event, ComeBack):
                self._come_back(event.seat)
            else:
                self._hand_over(event)
        self.last_act = len(self.events)
        self.events.append(event)
        if not self.dice or self.turn in self.away:
            self._next_turn()

    def _join(self, event: Join) -> None:
        if len(self.players) == MAX_PLAYERS:
            raise errors.TableFull
        if event.player.computer and self._is_pad:
            raise errors.PadHasNoComputers
        self._filled[len(self.players)] = 0
        if event.player.stood_in:
            self.stood_in_for |= {len(self.players)}
        self.players.append(event.player)
        self.cards.append(Scorecard(self._rules))
        self.saved_rolls.append(0)

    def _leave(self, seat: int) -> None:
        if list(self._filled) == [self._seat_in_play(seat)]:
            raise errors.LastInPlay(name=self.players[seat].name)
        if seat == self.turn and self.dice:
            # What was held after the last roll is in no event, so a replay could not bring it back.
            rolls = (event for event in reversed(self.events) if isinstance(event, Roll))
            held = next(roll.held for roll in rolls if roll.dice == self.dice)
            self.paused += (PausedTurn(seat, self.dice, held, self.rolls_left, self.rolls_made),)
        self.away |= {seat}
        del self._filled[seat]

    def _come_back(self, seat: int) -> None:
        if seat not in self.away:
            raise errors.HasNotLeft(name=self.players[seat].name)
        self.away -= {seat}
        self._filled[seat] = self.cards[seat].rounds_played

    def _hand_over(self, event: HandOver) -> None:
        seat, player = event.seat, self.players[event.seat]
        if self._is_pad:
            raise errors.PadHasNoComputers
        if seat not in self.handed_over and (player.computer or event.level is None):
            raise (errors.NotAPerson if player.computer else errors.NotHandedOver)(name=player.name)
        self.players[seat] = replace(player, computer=event.level)
        self.handed_over = self.handed_over - {seat} if event.level is None else self.handed_over | {seat}


def checked_seat(number: int, seats: int) -> int:
    if not whole_numbers([number], range(seats)):
        raise errors.NoSuchSeat(seat=number)
    return int(number)
