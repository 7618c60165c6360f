"""The end of a game: the ranking, the match so far, what deserves a cheer, and what to do next."""

from contextlib import suppress
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal, Slot

from ...core import Game, Player, Scorecard
from ...core.match import MatchLine, match_key, match_lines
from ...core.players import distinct_names
from ...store import StoreError
from ..board import prompts
from ..shell.context import Context
from ..shell.jobs import load
from ..shell.view_model import ViewModel, shown
from ..text.words import level_name, listed, points_text, seat_name, translate
from .stage import Stage, new_events


@dataclass(frozen=True)
class Standing:
    seat: int
    place: int  # 0 for a seat that has left
    name: str
    total: int
    note: str
    wins: int  # in the match
    match_points: int
    spoken: str


class Result(ViewModel):
    ranking = shown(list[Standing])
    record = shown(str)
    deserved = shown(bool)
    match = shown(str)  # "" until the second game
    opponent = shown(str)  # the offer of a computer about as strong as this game was
    game_id = shown(str)
    reviewable = shown(bool)

    cued = Signal(str)

    def __init__(self, context: Context, stage: Stage, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._context, self._stage = context, stage
        self._level = self._record = ""
        self._deserved = self._owed_a_cheer = False
        self._match: tuple[Game | None, list[MatchLine], int] = (None, [], 0)
        stage.settled.connect(self.refresh)
        stage.moved.connect(self._moved)
        self.refresh()

    @Slot()
    def refresh(self) -> None:
        game = self._context.play.game
        if not game.is_over:
            self._owed_a_cheer = False
            return
        lines, number = self._match_of(game)
        share = self._share_of_perfect(game)
        self._level = "" if share is None else load("solver.opponents").level_near(share)
        self._record = self._record_text(game)
        people_won = any(
            place == 1 and not each.computer for each, place in zip(game.players, game.places, strict=True)
        )
        self._deserved = bool(self._record) or (people_won if len(game.in_play) > 1 else (share or 0) >= 1)
        offer = translate("Result", "Play against the computer ({level})")
        self.show(
            ranking=_ranking(game, lines if number > 1 else []),
            record=self._record,
            deserved=self._deserved,
            match=_match_text(lines, number),
            opponent=self._level and offer.format(level=level_name(self._level)),
            game_id=game.id or "",
            reviewable=not game.is_pad,
        )
        if self._deserved and self._owed_a_cheer:
            self._owed_a_cheer = False
            self.cued.emit("win")

    @Slot()
    def rematch(self) -> None:
        """The same people and rules, and the next player starts."""
        if self._context.play.game.is_over:
            self._context.play.rematch()
        else:
            self._stage.remark(translate("Result", "A rematch can start when this game is over."))

    @Slot()
    def playOpponent(self) -> None:
        play = self._context.play
        person = play.game.people[0]
        name = distinct_names([person.name, level_name(self._level)], seat_name)[1]
        play.start(play.game.rules, [person, Player(name, self._level)])

    def _match_of(self, game: Game) -> tuple[list[MatchLine], int]:
        """The match as it stood after this game, and the game's number in it."""
        if self._match[0] is not game:
            games = [each for each in self._context.play.match_so_far() if each.is_over]
            self._match = (game, match_lines(games), len(games))
        return self._match[1:]

    def _share_of_perfect(self, game: Game) -> float | None:
        """For a person's game alone, the total against what perfect play averages, once that is known."""
        if len(game.players) > 1 or game.is_pad or game.player.computer:
            return None
        strategy = self._context.strategies.get(game.rules, self.refresh)
        return game.card.total / (strategy.expected_total(Scorecard(game.rules)) or 1) if strategy else None

    def _record_text(self, game: Game) -> str:
        library = self._context.library
        eligible = [seat for seat in game.in_play if library.is_eligible(game, seat)]
        seat = max(eligible, key=lambda seat: game.cards[seat].total, default=None)
        with suppress(StoreError):  # an unreadable library has its own warning
            best = library.best_score(game.rules, excluding=game.id)
            if seat is not None and best is not None and game.cards[seat].total > best:
                text = translate("Result", "A new best score for {name}! The old one was {best}.")
                return text.format(name=game.players[seat].name, best=best)
        return ""

    @Slot(object, object)
    def _moved(self, before: Game, after: Game) -> None:
        if after.is_over and new_events(before, after):
            self._owed_a_cheer = not self._deserved  # the solver may yet find that it was a fine game
            self.cued.emit("win" if self._deserved else "end")
            for text in filter(None, (_match_text(*self._match_of(after)), self._record)):
                self._context.notices.announce(text)
        elif before.id != after.id:
            self._owed_a_cheer = False


def _match_text(lines: list[MatchLine], number: int) -> str:
    if number < 2:
        return ""
    leaders = [line.player.name for line in lines if line.place == 1]
    if len(lines) == 1:
        text = translate("Result", "Game {number}: {points} in all.")
    elif len(leaders) > 1:
        text = translate("Result", "Game {number}: {name} share the lead in the match.")
    elif lines[0].wins == lines[1].wins:
        text = translate("Result", "Game {number}: {name} leads the match on points.")
    else:
        text = translate("Result", "Game {number}: {name} leads the match.")
    return text.format(number=number, name=listed(leaders), points=points_text(lines[0].points))


def _ranking(game: Game, match: list[MatchLine]) -> list[Standing]:
    standings, lines = [], {match_key(line.player): line for line in match}
    for seat, (player, card, place) in enumerate(zip(game.people, game.cards, game.places, strict=True)):
        spoken = translate("Result", "Place {place}: {name}, {points}") if place else "{name}, {points}"
        parts = [spoken.format(place=place, name=player.name, points=points_text(card.total))]
        notes = prompts.seat_marks(game, seat)
        parts += notes
        line = lines.get(match_key(player))
        wins, points = (line.wins, line.points) if line else (0, 0)
        if line:
            text = translate("Result", "%n wins and {points} in the match", "", wins)
            parts.append(text.format(points=points_text(points)))
        note = next(iter(notes), "")
        standings.append(
            Standing(seat, place or 0, player.name, card.total, note, wins, points, ", ".join(parts))
        )
    return sorted(standings, key=lambda standing: (not standing.place, standing.place))
