"""The first screen's offers: a name, a computer to play against, and the ways to New game."""

from PySide6.QtCore import QObject, QTimer, Slot

from ...core import Origin, Player, YatzyError
from ...core.players import MAX_NAME_LENGTH, distinct_names, tidy_name
from ..shell.context import Context
from ..shell.lineup import FIRST_OPPONENT, WELCOMED, name_for_computer
from ..shell.view_model import ViewModel, shown
from ..text.words import seat_name
from .stage import Stage

_PAUSE_MS = 2000


class Welcome(ViewModel):
    """A name needs no Enter: it is kept after a pause in the typing, and before anything else is opened."""

    active = shown(bool)
    alone = shown(bool)
    name = shown(str)  # empty until one has been given
    longest_name = shown(int)

    def __init__(self, context: Context, stage: Stage, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._context = context
        self._typed = ""
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self.keepName)
        context.navigator.opening.connect(self.keepName)
        stage.changed.connect(self.refresh)
        self.refresh()

    @Slot()
    def refresh(self) -> None:
        game, settings = self._context.play.game, self._context.settings.now
        is_new = not settings.seats and not {"score", WELCOMED} & set(settings.hints_seen)
        self.show(
            active=is_new and game.origin is Origin.PLAYED and not game.turns,
            alone=len(game.players) == 1,
            name="" if game.players[0].name == seat_name(0) else game.players[0].name,
            longest_name=MAX_NAME_LENGTH,
        )

    @Slot(str)
    def typeName(self, typed: str) -> None:
        self._typed = tidy_name(typed)
        self._pause.start()

    @Slot()
    def keepName(self) -> None:
        typed, self._typed, play = self._typed, "", self._context.play
        old, *others = (player.name for player in play.game.players)
        if typed in ("", old):
            return
        name = distinct_names([*others, typed], seat_name)[-1]
        try:
            if name.casefold() == old.casefold():
                play.rename(0, name)
            else:  # this says who is playing, so whoever sat there keeps their name and other games
                self._context.looks.rename(old, name)
                play.reseat(0, name)
        except YatzyError as error:
            self._context.notices.complain(error)

    @Slot()
    def addOpponent(self) -> None:
        self.keepName()
        play = self._context.play
        name = name_for_computer(play.library, FIRST_OPPONENT, (player.name for player in play.game.players))
        play.join(Player(name, FIRST_OPPONENT))
