"""Changing what has been played: undo, moving a score, and correcting or erasing a pad's entry."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal, cast

from . import errors
from .boxes import Box
from .events import Entry, Event, Roll, Score, SeatChange
from .turns import Turn

if TYPE_CHECKING:
    from .game import Game

MAX_MENDS = 50  # how many of them Undo can reach

MendKind = Literal["rewritten", "erased", "given"]  # an entry that is given away becomes the last event


@dataclass(frozen=True, slots=True)
class Mend:
    """An event was changed. The events say only how things stand now, so Undo needs this."""

    event: int  # its index
    was: Score | Entry
    at: int  # how many events the game had afterwards
    kind: MendKind = "rewritten"


def undoable(game: Game) -> Mend | Event | None:
    if game.mends and (mend := game.mends[-1]).at > game.last_act:
        index = mend.at - 1 if mend.kind == "given" else mend.event
        return mend if mend.kind == "erased" or any(turn.event == index for turn in game.turns) else None
    event = game.events[game.last_act] if game.last_act >= 0 else None
    return None if isinstance(event, Roll) else event


def undone(game: Game) -> Game:
    last = undoable(game)
    if last is None:
        raise errors.NothingToUndo
    if isinstance(last, Mend):
        return _with_dice_seen(replace(_unmended(game, last), mends=game.mends[:-1]), game)
    earlier = replace(game.replay(game.events[: game.last_act]), mends=game.mends)
    if isinstance(last, SeatChange) and (earlier.turn, earlier.dice) == (game.turn, game.dice):
        earlier = replace(earlier, held=game.held)
    if isinstance(last, Score) and _rolled_since(earlier, game):
        earlier = earlier.assist(earlier.turn)  # the box can be chosen again, knowing the computers' dice
    return _with_dice_seen(earlier, game)


def _rolled_since(earlier: Game, game: Game) -> bool:
    return any(isinstance(event, Roll) for event in game.events[len(earlier.events) :])


def _with_dice_seen(earlier: Game, game: Game) -> Game:
    """Where a computer's rolls for a person are taken back, that person knows the coming dice."""
    if _rolled_since(earlier, game):
        for before, event, _ in list(game.steps())[len(earlier.events) :]:
            if isinstance(event, Roll) and before.turn in before.handed_over:
                earlier = earlier.assist(before.turn)
    return earlier


def _unmended(game: Game, mend: Mend) -> Game:
    if mend.kind != "rewritten":
        events = _as_written(game)[: -1 if mend.kind == "given" else None]
        return _standing(game, [*events[: mend.event], mend.was, *events[mend.event :]])
    with suppress(errors.IllegalEvent):
        return _rewritten(game, mend.event, mend.was)
    # A computer has since used the box that came free, so its turns go too.
    return _rewritten(game.replay(game.events[: max(mend.at, mend.event + 1)]), mend.event, mend.was)


def erased(game: Game, seat: int, box: Box) -> Game:
    if not game.is_pad:
        raise errors.NotAPad
    index, events = _turn_that_filled(game, seat, box).event, _as_written(game)
    old = events.pop(index)
    assert isinstance(old, Entry)
    return _remembering(_standing(game, events), game, Mend(index, old, len(events), "erased"))


def given(game: Game, seat: int, box: Box, to: int) -> Game:
    without = erased(game, seat, box)
    mend = without.mends[-1]
    assert isinstance(mend.was, Entry)
    # The saved rolls, and what the dice are worth, were worked out for the wrong player.
    points = None if mend.was.dice else mend.was.points
    after = without.apply(replace(mend.was, seat=to, points=points, rolls_left=None))
    return _remembering(after, game, replace(mend, at=len(after.events), kind="given"))


def corrected(game: Game, index: int, entry: Entry) -> Game:
    if not 0 <= index < len(game.events):
        raise errors.NoSuchEntry(number=index + 1)
    old = game.events[index]
    if not isinstance(old, Entry):
        raise errors.NoSuchEntry(number=index + 1) if game.is_pad else errors.NotAPad
    entry = replace(entry, seat=old.seat) if entry.seat is None else entry
    entry = replace(entry, rolls_left=old.rolls_left) if entry.rolls_left is None else entry
    if old.stands:
        # No earlier state of the card allowed this entry, so it is judged by the card as it is now.
        turn = next(turn for turn in game.turns if turn.event == index)
        rewritten = erased(game, turn.seat, turn.box).apply(replace(entry, seat=turn.seat))
        entry = replace(entry, points=rewritten.turns[-1].points, stands=True)
    game.replay(game.events[:index]).apply(entry)
    return _mended(game, index, old, entry)


def moved_score(game: Game, seat: int, box: Box, to: Box) -> Game:
    turn = _turn_that_filled(game, seat, box)
    if not turn.dice:
        raise errors.DiceUnknown(box=box)
    old = game.events[turn.event]
    assert isinstance(old, (Score, Entry))
    if to in game.cards[seat].scores:
        raise errors.BoxFilled(box=to)
    new = replace(old, box=to)
    if isinstance(new, Entry):
        new = replace(new, dice=turn.dice, points=None, five_alike=None, stands=False)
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
    return turn


def _mended(game: Game, index: int, old: Score | Entry, new: Score | Entry) -> Game:
    return _remembering(_rewritten(game, index, new), game, Mend(index, old, len(game.events)))


def _remembering(mended: Game, game: Game, mend: Mend) -> Game:
    return replace(mended, mends=(*game.mends, mend)[-MAX_MENDS:])


def _with_seats(game: Game) -> list[Event]:
    """The events, with every entry naming its seat, so that it stays there when the order of turns shifts."""
    seats = {turn.event: turn.seat for turn in game.turns}
    return [
        replace(event, seat=seats[index]) if isinstance(event, Entry) else event
        for index, event in enumerate(game.events)
    ]


def _as_written(game: Game) -> list[Event]:
    """The same, with every entry also naming its points, so that they stay when another entry goes."""
    points = {turn.event: turn.points for turn in game.turns}
    return [
        replace(event, points=points[index], stands=False) if isinstance(event, Entry) else event
        for index, event in enumerate(_with_seats(game))
    ]


def _standing(game: Game, events: list[Event]) -> Game:
    """Replay a pad. As on paper, a joker outlasts its Yahtzee, and a box in forced order the one above it."""
    while True:
        try:
            return game.replay(events)
        except errors.IllegalEvent as refusal:
            index = cast("int", refusal.values["number"]) - 1
            if not isinstance(entry := events[index], Entry) or entry.stands:
                raise
            events[index] = replace(entry, stands=True)


def _rewritten(game: Game, index: int, event: Event) -> Game:
    events = _with_seats(game)
    events[index] = event
    return replace(game.replay(events), held=game.held)
