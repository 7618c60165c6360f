"""A game as a book has it, checked, and the score pad that it becomes."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import overload

from ...core import Box, Entry, Game, Leave, Origin, Player, Rules, Total, YatzyError, written
from ...core.counting import Mark
from ...core.errors import ImpossibleTotal, LastInPlay, WrongPlayerCount
from ...core.events import Event
from ...core.players import MAX_PLAYERS
from . import errors
from .cards import misfit, scores_on
from .questions import Notes, Refusal
from .seats import Seat

# A pad has no origin of its own to tell of these, and they all count alike.
_AS_ASSISTED = frozenset({Mark.ASSISTED, Mark.REPLAYED, Mark.IMPORTED})


@dataclass(frozen=True, slots=True)
class Result:
    id: str  # the same whenever this result is read, so that a rename does not let it in again
    moment: datetime | None
    rules: Rules
    seats: list[Seat]

    @property
    def totals(self) -> list[tuple[str, int]]:
        return [(seat.name, seat.total or 0) for seat in self.seats if Mark.LEFT not in seat.marks]

    def game(self) -> Game:
        pad = Game.new(self.rules, map(player_in, self.seats), origin=Origin.PAD)
        events: list[Event] = []
        for number, seat in enumerate(self.seats):
            if Mark.LEFT in seat.marks:
                filled = zip(seat.boxes, seat.scores, strict=True)
                begun = [
                    Entry(box, points=points, seat=number) for box, points in filled if points is not None
                ]
                with suppress(YatzyError):  # its boxes are kept if the rules allow them in this order
                    pad.replay(begun)
                    events += begun
                events.append(Leave(number))
        for number, seat in enumerate(self.seats):
            if Mark.LEFT not in seat.marks:
                events += self._events(number, seat)
        moment = self.moment and self.moment.astimezone(UTC)
        day = self.moment and self.moment.date()
        return replace(pad.replay(events), id=self.id, started=moment, finished=moment, finished_on=day)

    def _events(self, number: int, seat: Seat) -> Sequence[Event]:
        """Boxes that no legal order of play explains leave only the total."""
        if seat.scores:
            scores, extra = scores_on(seat, self.rules)
            bonuses = extra // (self.rules.extra_bonus_points or 1)
            if entries := written.entries_for(self.rules, scores, bonuses):
                return [replace(entry, seat=number) for entry in entries]
        return [Total(number, seat.total or 0)]


class Games(Sequence[Game]):
    """Each game is made when it is asked for, since a book of 50,000 cards would fill the memory."""

    def __init__(self, results: list[Result]) -> None:
        self._results = results

    def __len__(self) -> int:
        return len(self._results)

    @overload
    def __getitem__(self, index: int) -> Game: ...
    @overload
    def __getitem__(self, index: slice) -> "Games": ...
    def __getitem__(self, index: int | slice) -> "Game | Games":
        return Games(self._results[index]) if isinstance(index, slice) else self._results[index].game()

    def __iter__(self) -> Iterator[Game]:
        return map(Result.game, self._results)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and len(self) == len(other) and list(self) == list(other)


def player_in(seat: Seat) -> Player:
    return Player(
        seat.name,
        seat.computer,
        assisted=bool(seat.marks & _AS_ASSISTED),
        stood_in=Mark.STAND_IN in seat.marks,
    )


def refusal_of(game: list[Seat], rules: Rules, zeros_are_written: bool, notes: Notes) -> Refusal | None:
    """Why a game is left out. One faulty seat is enough, since the rest would have the wrong winner.

    Each seat of a game that passes is left with its total.
    """
    playing = [seat for seat in game if Mark.LEFT not in seat.marks]
    for seat in game:
        if cause := seat.fault or _wrong_company(seat, game):
            return Refusal(seat.spot, cause)
    if not playing:
        return Refusal(game[0].spot, LastInPlay(name=game[0].name))
    for seat in playing:
        if not seat.bad_box and (empty := _empty_boxes(seat, rules)) and _is_abandoned(seat, empty, rules):
            return Refusal(seat.spot, errors.Unfinished(name=seat.name, box=empty[0]))
    for seat in playing:
        if cause := _settle_total(seat, rules, zeros_are_written, notes):
            return Refusal(seat.spot, cause)
    return None


def _wrong_company(seat: Seat, game: list[Seat]) -> YatzyError | None:
    if not seat.name:
        return errors.NoName()
    if len(game) > MAX_PLAYERS:
        return WrongPlayerCount(count=len(game))
    if Mark.FRIEND in seat.marks:
        return errors.FriendsGame()
    if seat.rules and game[0].rules and seat.rules != game[0].rules:
        return errors.MixedRules()
    if (
        sum(
            (other.name.casefold(), other.computer) == (seat.name.casefold(), seat.computer) for other in game
        )
        > 1
    ):
        return errors.SeatedTwice(name=seat.name)
    return None


def _empty_boxes(seat: Seat, rules: Rules) -> list[Box]:
    """On a card where Chance can never be 0, a 0 there is as good as empty."""
    if not seat.scores or all(seat.scores):
        return []
    scores = dict(zip(seat.boxes, seat.scores, strict=True))
    return [box for box in rules.boxes if scores.get(box) is None or (box is Box.CHANCE and not scores[box])]


def _is_abandoned(seat: Seat, empty: list[Box], rules: Rules) -> bool:
    """A spreadsheet's formula gives an abandoned card a total too, but no more than its boxes."""
    if seat.total and scores_on(seat, rules)[1] > 0 and misfit(seat, rules):
        return False
    scored = sum(map(bool, seat.scores))
    return 2 * scored <= len(rules.boxes) + (Box.CHANCE in empty) * 3 or (
        Box.CHANCE in empty and len(empty) > 1
    )


def _settle_total(seat: Seat, rules: Rules, zeros_are_written: bool, notes: Notes) -> YatzyError | None:
    if seat.scores:
        about = f"{seat.name} {seat.total or ''}".strip()
        cause, empty = seat.bad_box or misfit(seat, rules), _empty_boxes(seat, rules)
        if cause and seat.total:
            what = notes.ask("misfits", ("leave_out", "total", "boxes"), about)
            if what == "total":
                seat.scores, cause = (), None
            elif what == "boxes":
                seat.total = None
                cause = seat.bad_box or misfit(seat, rules)
        elif empty and not cause:
            is_likely_zero = Box.CHANCE not in empty and (
                not zeros_are_written or (seat.total and len(empty) < 3)
            )
            if notes.ask("blanks", ("zero", "unfinished")[:: 1 if is_likely_zero else -1], about) != "zero":
                cause = errors.Unfinished(name=seat.name, box=empty[0])
        if cause:
            return cause
    if seat.scores and not seat.total:
        scores, extra = scores_on(seat, rules)
        seat.total = written.sum_of(rules, scores) + extra
    if seat.total is None:
        return errors.NoTotal(name=seat.name)
    return ImpossibleTotal(points=seat.total) if seat.total > rules.total_limit else None
