"""Friends' games, and the running score against each friend."""

from dataclasses import dataclass
from itertools import chain

from PySide6.QtCore import QObject, Signal, Slot

from ....core import Rules
from ....core.challenge import Challenge
from ....store import StoreError
from ....store.library.challenges import Meeting, running_score
from ....store.library.players import folded
from ...board.race.words import daily_name, day_text, joined, score_text
from ...shell.context import Context
from ...shell.view_model import ViewModel, shown
from ...text.words import card_name, number, translate
from .receive import keep_friend
from .tries import find_game

_RACES_SHOWN = 5  # for each friend, until all are asked for


@dataclass(frozen=True)
class FriendsGame:
    game_id: str
    title: str
    totals: str
    played: bool


@dataclass(frozen=True)
class Friend:
    name: str
    score: str
    games: tuple[FriendsGame, ...]
    more: bool


class Friends(ViewModel):
    friends = shown(list[Friend])

    changed = Signal()

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        self._opened: set[str] = set()

    def lay_out(self, met: list[Meeting]) -> None:
        by_name: dict[str, list[Meeting]] = {}
        for meeting in met:
            by_name.setdefault(folded(meeting.theirs.name), []).append(meeting)
        self.show(friends=[_friend(games, name in self._opened) for name, games in by_name.items()])

    @Slot(str)
    def showAll(self, name: str) -> None:
        self._opened.add(folded(name))
        self.changed.emit()

    @Slot(str)
    def race(self, game_id: str) -> None:
        if theirs := find_game(self._context, game_id):
            self._context.navigator.push("race", Challenge.of_game(theirs).code)

    @Slot(str)
    def forget(self, game_id: str) -> None:
        context = self._context
        if not (theirs := find_game(context, game_id)):
            return

        def bring_back() -> None:
            keep_friend(context, theirs)
            context.navigator.refresh()

        try:
            context.library.delete(game_id)
        except StoreError as error:
            context.notices.complain(error)
        else:
            text = translate("Race", "Your friend’s game is deleted.")
            context.notices.tell(text, translate("Race", "Undo"), bring_back)
        self.changed.emit()


def _friend(met: list[Meeting], in_full: bool) -> Friend:
    name = met[0].theirs.name
    people = dict.fromkeys(ours.name for ours in chain.from_iterable(meeting.ours for meeting in met))
    scores = (score_text(person, name, running_score(met, person, name)) for person in people)
    games = tuple(map(_game, met if in_full else met[:_RACES_SHOWN]))
    return Friend(name, "\n".join(filter(None, scores)), games, len(games) < len(met))


def _game(meeting: Meeting) -> FriendsGame:
    theirs, ours = meeting
    when = daily_name(theirs.rules, theirs.seed, theirs.day) or day_text(theirs.day)
    assisted = translate("Result", "assisted")
    totals = (
        f"{r.name}: {number(r.total)}" + (f" ({assisted})" if r.assisted else "") for r in (theirs, *ours)
    )
    title = joined(when, card_name(Rules.from_key(theirs.rules)))
    return FriendsGame(theirs.game_id, title, joined(*totals), bool(ours))
