"""The match that the game in hand belongs to: how it stands, how long it is, and ending it."""

from PySide6.QtCore import QObject, Signal, Slot

from ...core.match import Match
from ..shell.context import Context
from ..shell.view_model import ViewModel, shown
from ..text.ending_words import match_line
from ..text.words import number, translate
from .stage import Stage

_LENGTHS = (2, 3, 4, 5, 7, 10)


class TableMatch(ViewModel):
    """While a game is being played, it is worked out only when the question "Match" is asked."""

    standing = shown(str)  # "" while one game is all that there is
    over = shown(bool)
    offered = shown(bool)
    can_end = shown(bool)
    length = shown(int)  # 0 for no limit
    lengths = shown(list[dict[str, object]])

    ended = Signal()

    def __init__(self, context: Context, stage: Stage, parent: QObject) -> None:
        super().__init__(parent)
        self._context, self._stage = context, stage
        self.now = Match(())

    def work_out(self) -> None:
        games = self._context.play.match_so_far()
        self.now = match = Match(games)
        # An old game that is only being shown begins no match, but last night's may still be ended.
        offered = len(games[-1].players) > 1 and (bool(games[-1].match) or not self._context.play.only_shown)
        counts = sorted({count for count in (*_LENGTHS, match.length or 0) if count >= len(games)})
        choices = [(count, number(count)) for count in counts] + [(0, translate("Result", "No limit"))]
        self.show(
            standing=match_line(match),
            over=match.is_over and bool(match.leaders),
            offered=offered,
            can_end=offered and len(games) > 1 and not match.is_over,
            length=match.length or 0,
            lengths=[{"value": count, "text": text} for count, text in choices],
        )

    @Slot()
    def ask(self) -> None:
        play = self._context.play
        self._context.navigator.close()
        if play.only_shown and not play.game.match:
            self._stage.remark(translate("Result", "Start a new game to begin a match."))
            return
        self.work_out()
        self._stage.draw(asking="Match")

    @Slot(int)
    def setLength(self, games: int) -> None:
        was_over = self.now.is_over
        self._context.play.set_match_length(games or None)
        self.work_out()
        if self.now.is_over and not was_over:
            self._context.notices.announce(match_line(self.now))
            self.ended.emit()

    @Slot()
    def end(self) -> None:
        play, notices, agreed = self._context.play, self._context.notices, self.now.length
        self._stage.draw(asking="")
        play.end_match()
        self.work_out()
        last = play.game.id

        def play_on() -> None:
            if play.game.id == last:
                self.setLength(agreed or 0)

        news = match_line(self.now) if self.now.is_over else translate("Result", "This game is the last.")
        notices.tell(news, translate("Result", "Play on"), play_on)
        if self.now.is_over:
            self.ended.emit()
