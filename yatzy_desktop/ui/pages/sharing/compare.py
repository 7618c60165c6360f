"""Choosing what to compare. A friend's file is only read: it enters neither the library nor the table."""

from contextlib import suppress

from PySide6.QtCore import QObject, QUrl, Slot

from ....core import Game, YatzyError
from ....core.challenge import Challenge, rolls_come_from
from ....store import StoreError, read_record
from ....store.library.challenges import recent_challenges
from ...shell.context import Context
from ...shell.files import local_path
from ...shell.view_model import ViewModel, shown
from ...text.words import card_name, error_text, points_text, translate
from .comparison import MAX_COLUMNS, Table, mismatch, side_by_side
from .summary import joined, occasion
from .tries import finished_tries


class Compare(ViewModel):
    choices = shown(list[dict[str, str]])
    chosen = shown(str)
    table = shown(Table)
    problem = shown(str)
    unplayed_code = shown(str)

    def __init__(self, context: Context, first: Game | None, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        self._games = [
            game for game in (first, context.play.game) if game and game.is_over and Challenge.of(game)
        ]
        with suppress(StoreError):  # an unreadable library has its own warning
            self._games += recent_challenges(context.library)
        self._mine = next(iter(self._games), None)
        self._files: list[Game] = []
        self._last_file: Game | None = None
        self.refresh()

    def refresh(self) -> None:
        mine, theirs = self._mine, self._last_file
        firsts = {_key(game): game for game in reversed(self._games)}
        choices = [
            {"value": key, "text": _choice_text(firsts[key])} for key in dict.fromkeys(map(_key, self._games))
        ]
        problem, code = mismatch(theirs, mine) if theirs else "", ""
        if theirs and problem and (challenge := Challenge.of(theirs)):
            code = challenge.code
        elif theirs and mine and not problem and not rolls_come_from(mine.seed, theirs):
            problem = translate(
                "Compare",
                "The rolls in this file are not the ones that its code gives, so it does not count.",
            )
        table = side_by_side(self._columns(mine)) if mine else Table()
        self._spoken = problem or table.verdict
        self.show(
            choices=choices,
            chosen=_key(mine) if mine else "",
            table=table,
            problem=problem,
            unplayed_code=code,
        )

    @Slot(str)
    def choose(self, key: str) -> None:
        self._mine = next(game for game in self._games if _key(game) == key)
        self._last_file = None
        self.refresh()

    @Slot(QUrl)
    def openFile(self, url: QUrl) -> None:
        notices, path = self._context.notices, local_path(url)
        try:
            theirs = read_record(path)
        except YatzyError as error:
            text = translate("Files", "“{file}” could not be opened. {reason}")
            notices.complain(text.format(file=path.name, reason=error_text(error)))
            return
        if mismatch(theirs, self._mine) and not theirs.is_pad and (tries := self._tries(theirs)):
            self._mine = tries[0]
            self._games.insert(0, self._mine)
        self._files.insert(0, theirs)
        self._last_file = theirs
        self.refresh()
        notices.dismissProblem()
        notices.announce(self._spoken)

    def _tries(self, like: Game) -> list[Game]:
        try:
            return [game for game in finished_tries(self._context, like) if not game.is_pad]
        except StoreError:
            return []

    def _columns(self, mine: Game) -> list[Game]:
        files = [game for game in self._files if not mismatch(game, mine)]
        distinct: dict[object, Game] = {}
        for game in (mine, *files, *self._tries(mine)):
            distinct.setdefault((game.id, game.events), game)
        return list(distinct.values())[:MAX_COLUMNS]


def _key(game: Game) -> str:
    return f"{game.rules.key} {game.seed}"


def _choice_text(game: Game) -> str:
    return joined(occasion(game), card_name(game.rules), points_text(game.cards[0].total))
