"""Joining, leaving, coming back, and handing a seat to a computer."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from . import errors
from .events import ComeBack, HandOver, Join, Leave, Roll, SeatChange
from .players import MAX_PLAYERS
from .scorecard import Scorecard
from .turns import PausedTurn

if TYPE_CHECKING:
    from .game import Game

MAX_SEAT_CHANGES = 200  # so that a game has a greatest size


def changed_seats(game: Game, event: SeatChange) -> Game:
    if sum(isinstance(earlier, SeatChange) for earlier in game.events) >= MAX_SEAT_CHANGES:
        raise errors.TooManySeatChanges(most=MAX_SEAT_CHANGES)
    if isinstance(event, Join):
        game = _joined(game, event)
    else:
        event = replace(event, seat=game.seat(event.seat))
        if isinstance(event, Leave):
            game = _left(game, event.seat)
        elif isinstance(event, ComeBack):
            game = _back(game, event.seat)
        else:
            game = _handed_over(game, event)
    game = game._with(events=(*game.events, event), last_act=len(game.events))
    return game if game.dice and game.turn not in game.away else game._next_turn()


def _joined(game: Game, event: Join) -> Game:
    if len(game.players) == MAX_PLAYERS:
        raise errors.TableFull
    if event.player.computer and game.is_pad:
        raise errors.PadHasNoComputers
    return game._with(
        players=(*game.players, event.player),
        cards=(*game.cards, Scorecard(game.rules)),
        saved_rolls=(*game.saved_rolls, 0),
    )


def _left(game: Game, seat: int) -> Game:
    name, paused = game.players[seat].name, game.paused
    if seat in game.away:
        raise errors.HasLeft(name=name)
    if len(game.in_play) == 1:
        raise errors.LastInPlay(name=name)
    if seat == game.turn and game.dice:
        # What was held after the last roll is in no event, so a replay could not bring it back.
        paused += (PausedTurn(seat, game.dice, _last_roll(game).held, game.rolls_left, game.rolls_made),)
    return game._with(away=game.away | {seat}, paused=paused)


def _last_roll(game: Game) -> Roll:
    """The roll that lies on the table. If the turn has been paused before, others have rolled since."""
    rolls = (event for event in reversed(game.events) if isinstance(event, Roll))
    return next(roll for roll in rolls if roll.dice == game.dice)


def _back(game: Game, seat: int) -> Game:
    if seat not in game.away:
        raise errors.HasNotLeft(name=game.players[seat].name)
    return game._with(away=game.away - {seat})


def _handed_over(game: Game, event: HandOver) -> Game:
    seat, player = event.seat, game.players[event.seat]
    if game.is_pad:
        raise errors.PadHasNoComputers
    if game.people[seat].computer:
        raise errors.NotAPerson(name=player.name)
    if event.level is None and seat not in game.handed_over:
        raise errors.NotHandedOver(name=player.name)
    handed_over = game.handed_over - {seat} if event.level is None else game.handed_over | {seat}
    return game._with_player(seat, computer=event.level)._with(handed_over=handed_over)
