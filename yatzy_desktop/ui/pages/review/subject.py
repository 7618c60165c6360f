"""What a review is about: one game, or a race, which is several games with the same dice."""

from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain

from ....core import Game, Origin, Score
from ....core.challenge import alone, rolls_come_from
from ....core.counting import Mark, counts, marks, race_outcome
from ....core.players import MAX_PLAYERS, distinct_names
from ....core.race import played_turns, seat_with
from ....solver import Goal
from ....solver.analysis import goal_played_for
from ....store import StoreError
from ...board.race.words import margin_text, told_apart
from ...shell.context import Context
from ...text.words import translate


@dataclass(frozen=True)
class Subject:
    source: Game  # the game that was asked for
    game: Game  # the same, or for a race a game in which the racers take turns
    seats: tuple[
        tuple[Game, int], ...
    ]  # for each of its seats, the game and the seat that were really played

    @property
    def is_race(self) -> bool:
        return self.game is not self.source

    @property
    def goals(self) -> tuple[Goal, ...]:
        """What each seat played for. A racer who played to win did so against rivals who are not here."""
        goals = (goal_played_for(game) for game, _ in self.seats)
        return tuple("points" if goal == "win" and self.is_race else goal for goal in goals)

    def race_title(self, rival: int) -> str:
        """It names a winner only of a race of two that counts."""
        (name, ours), (other, theirs) = (
            (self.game.players[seat].name, self.game.cards[seat].total) for seat in (0, rival)
        )
        outcome = race_outcome(ours, marks(*self.seats[0]), theirs, marks(*self.seats[rival]))
        if len(self.seats) == 2 and outcome is not None:
            return margin_text(name, ours, other, theirs)
        return translate("Review", "{name} against {other}").format(name=name, other=other)

    def is_practised(self, seat: int) -> bool:
        """Whether the seat's mistakes become puzzles, as they do for a person who played it out here."""
        marked = marks(*self.seats[seat])
        return counts(marked).averages and not marked & {Mark.COMPUTER, Mark.IMPORTED}


def obstacle(game: Game | None) -> str:
    """Why a game cannot be reviewed; "" if it can."""
    if game is None:
        return translate("Review", "This game is no longer in Games.")
    if game.is_pad:
        return translate(
            "Review", "A score pad keeps the scores but not the rolls, so there is nothing to review."
        )
    if not game.is_over:
        return translate(
            "Review", "This game is not over yet. Play it to the end, and its review will be here."
        )
    return ""


def subject_of(context: Context, game: Game, rival: Game | None) -> Subject:
    """A game of several seats is a review of its own, unless it is set against a rival's."""
    seats = range(len(game.players))
    if rival or len(seats) == 1:
        dice_seat = max(game.dice_seat, rival.dice_seat if rival else 0)
        racers = _racers([game, *([rival] if rival else []), *_with_seed(context, game.seed)], dice_seat)
        if len(racers) > 1 and racers[0][0] is game:
            return _race(context, racers[:MAX_PLAYERS])
    return Subject(game, game, tuple((game, seat) for seat in seats))


def _with_seed(context: Context, seed: int) -> list[Game]:
    """Friends' games first, then those played here."""
    with suppress(StoreError):  # an unreadable library has its own warning
        finished = context.library.finished_games
        return [*finished(origin=Origin.FRIEND, seed=seed), *finished(seed=seed)]
    return []


def _racers(games: list[Game], dice_seat: int) -> list[tuple[Game, int]]:
    """Each game once, with the seat that finished with those dice under the first game's rules."""
    first, found = games[0], {}
    for game in games:
        seat = seat_with(game, dice_seat)
        if game.id in found or game.rules != first.rules or not game.is_over:
            continue
        if seat is not None and seat in game.in_play and rolls_come_from(first.seed, game):
            found[game.id] = game, seat
    return list(found.values())


def _race(context: Context, racers: list[tuple[Game, int]]) -> Subject:
    """With everyone at one table, the sums, the chart and the cards serve a race as they serve a game."""
    source, games = racers[0][0], [alone(game, seat) for game, seat in racers]
    players = [told_apart(game, games[0]).players[0] for game in games]
    for seat, (game, _) in enumerate(racers):
        if game.origin is Origin.FRIEND and (friend := context.library.people.sender_of(game)):
            players[seat] = replace(players[seat], id=friend.id)  # by which the friend's look is found
    names = distinct_names((player.name for player in players), str)
    seats = [replace(player, name=name) for player, name in zip(players, names, strict=True)]
    turns = chain.from_iterable(zip(*map(played_turns, games), strict=True))
    events = [event for turn in turns for event in (*turn.rolls, Score(turn.card.fills[-1].box))]
    return Subject(source, Game.new(source.rules, seats, source.seed).replay(events), tuple(racers))
