"""The end of a game: the ranking, a beaten record, and the rematch."""

from contextlib import suppress
from dataclasses import dataclass

from PySide6.QtCore import QObject, Slot

from ...core import Game
from ...store import StoreError
from ..shell.context import Context
from ..shell.view_model import ViewModel, shown
from ..text.words import points_text, translate
from .stage import Stage


@dataclass(frozen=True)
class Standing:
    place: int
    name: str
    total: int
    note: str
    spoken: str


class Result(ViewModel):
    ranking = shown(list[Standing])
    record = shown(str)
    game_id = shown(str)
    reviewable = shown(bool)

    def __init__(self, context: Context, stage: Stage, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._context = context
        stage.settled.connect(self.refresh)
        stage.moved.connect(self._announce_record)
        self.refresh()

    def refresh(self) -> None:
        game = self._context.play.game
        self.show(
            ranking=_ranking(game) if game.is_over else [],
            record=self._record(game) if game.is_over else "",
            game_id=game.id or "",
            reviewable=not game.is_pad,
        )

    @Slot()
    def rematch(self) -> None:
        """The same people and rules, and the next player starts."""
        if self._context.play.game.is_over:
            self._context.play.start_again(first_seat=1)

    def _record(self, game: Game) -> str:
        library = self._context.library
        eligible = [seat for seat in range(len(game.players)) if library.is_eligible(game, seat)]
        seat = max(eligible, key=lambda seat: game.cards[seat].total, default=None)
        with suppress(StoreError):  # an unreadable library has its own warning
            best = library.best_score(game.rules, excluding=game.id)
            if seat is not None and best is not None and game.cards[seat].total > best:
                text = translate("Result", "A new best score for {name}! The old one was {best}.")
                return text.format(name=game.players[seat].name, best=best)
        return ""

    @Slot(object, object)
    def _announce_record(self, before: Game, after: Game) -> None:
        if after.is_over and before.id == after.id and not before.is_over and (text := self._record(after)):
            self._context.notices.announce(text)


def _ranking(game: Game) -> list[Standing]:
    standings = []
    for player, card, place in zip(game.players, game.cards, game.places, strict=True):
        note = translate("Result", "assisted") if player.assisted else ""
        spoken = translate("Result", "Place {place}: {name}, {points}")
        spoken = spoken.format(place=place, name=player.name, points=points_text(card.total))
        standings.append(Standing(place, player.name, card.total, note, spoken))
    return sorted(standings, key=lambda standing: standing.place)
