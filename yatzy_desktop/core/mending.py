"""Changing what has been played: undo, moving a score, and correcting a pad."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from . import errors
from .boxes import Box
from .events import Entry, Event, HandOver, Roll, Score, SeatChange
from .turns import Turn

if TYPE_CHECKING:
    from .game import Game

MAX_MENDS = 50  # how many of them Undo can reach


@dataclass(frozen=True, slots=True)
class Mend:
    """An event was rewritten. The events say only how it stands now, so Undo needs this."""

    event: int  # its index
    was: Score | Entry
    at: int  # how many events the game had then


def undoable(game: Game) -> Mend | Event | None:
    if game.mends and (mend := game.mends[-1]).at > game.last_act:
        return mend if any(turn.event == mend.event for turn in game.turns) else None
    event = game.events[game.last_act] if game.last_act >= 0 else None
    return None if isinstance(event, Roll) else event


def undone(game: Game) -> Game:
    last = undoable(game)
    if last is None:
        raise errors.NothingToUndo
    if isinstance(last, Mend):
        return replace(_unmended(game, last), mends=game.mends[:-1])
    earlier = replace(game.replay(game.events[: game.last_act]), mends=game.mends)
    if isinstance(last, SeatChange) and (earlier.turn, earlier.dice) == (game.turn, game.dice):
        earlier = replace(earlier, held=game.held)
    if not any(isinstance(event, Roll) for event in game.events[game.last_act :]):
        return earlier
    # The computers' dice have been seen, and the choice can now be made again.
    if isinstance(last, HandOver):
        return earlier.assist(last.seat) if last.level else earlier
    return earlier.assist(earlier.turn) if isinstance(last, Score) else earlier


def _unmended(game: Game, mend: Mend) -> Game:
    with suppress(errors.IllegalEvent):
        return _rewritten(game, mend.event, mend.was)
    # A computer has since used the box that came free, so its turns go too.
    return _rewritten(game.replay(game.events[: max(mend.at, mend.event + 1)]), mend.event, mend.was)


def corrected(game: Game, index: int, entry: Entry) -> Game:
    if not 0 <= index < len(game.events):
        raise errors.NoSuchEntry(number=index + 1)
    old = game.events[index]
    if not isinstance(old, Entry):
        raise errors.NoSuchEntry(number=index + 1) if game.is_pad else errors.NotAPad
    entry = replace(entry, seat=old.seat) if entry.seat is None else entry
    game.replay(game.events[:index]).apply(entry)
    return _mended(game, index, old, entry)


def moved_score(game: Game, seat: int, box: Box, to: Box) -> Game:
    turn = _turn_that_filled(game, seat, box)
    old = game.events[turn.event]
    assert isinstance(old, (Score, Entry))
    if to in game.cards[seat].scores:
        raise errors.BoxFilled(box=to)
    new = replace(old, box=to)
    if isinstance(new, Entry) and new.dice is None:
        new = Entry(to, turn.dice, seat=new.seat)
    try:
        moved = _mended(game, turn.event, old, new)
    except errors.IllegalEvent as refusal:
        reason = refusal.values["reason"]
        assert isinstance(reason, errors.IllegalMove)
        own = refusal.values["number"] == turn.event + 1
        raise (reason if own else errors.SpoilsLaterTurn(reason=reason)) from None
    rolled_since = (
        game.cards[seat].fills[-1].box is not box
        or (game.turn == seat and game.dice)
        or any(paused.seat == seat for paused in game.paused)
    )
    return moved.assist(seat) if rolled_since and not game.is_pad else moved


def moves_for(game: Game, seat: int, box: Box) -> dict[Box, int]:
    found = {}
    for to in game.cards[seat].open_boxes:
        with suppress(errors.IllegalMove):
            found[to] = moved_score(game, seat, box, to).cards[seat].scores[to]
    return found


def _turn_that_filled(game: Game, seat: int, box: Box) -> Turn:
    turn = next((turn for turn in game.turns if (turn.seat, turn.box) == (seat, box)), None)
    if turn is None:
        raise errors.BoxNotFilled(box=box)
    if not turn.dice:
        raise errors.DiceUnknown(box=box)
    return turn


def _mended(game: Game, index: int, old: Score | Entry, new: Score | Entry) -> Game:
    mends = (*game.mends, Mend(index, old, len(game.events)))[-MAX_MENDS:]
    return replace(_rewritten(game, index, new), mends=mends)


def _rewritten(game: Game, index: int, event: Event) -> Game:
    return replace(game.replay((*game.events[:index], event, *game.events[index + 1 :])), held=game.held)
