"""Sharing a game or a match as a picture, a message, a file or a code."""

from dataclasses import replace

from PySide6.QtCore import QUrl, Slot
from PySide6.QtGui import QGuiApplication

from ....core import Game
from ....store.files import write_atomically
from ...board.race.message import copy_code
from ...shell.context import Context
from ...shell.files import suggested_url
from ...shell.view_model import ViewModel, shown
from ...text.words import seat_name, translate
from .picture import data_url, png, result_picture
from .receive import seat_choices
from .subject import MATCH, Subject, save
from .summary import Summary


class SharePage(ViewModel):
    """Has the tabs "result" and "match", and takes a `Subject`'s argument."""

    game_id = shown(str)
    tab = shown(str)
    tabs = shown(list[dict[str, str]])
    preview = shown(str)
    aspect = shown(float)
    description = shown(str)
    seats = shown(list[dict[str, object]])
    seat = shown(int)
    can_race = shown(bool)
    code_note = shown(str)

    def __init__(self, context: Context, argument: str = "") -> None:
        super().__init__()
        self._context = context
        self._subject = Subject(context, argument)
        self._tab = self._subject.first_tab
        self._pictured: object = None
        self.refresh()

    @property
    def _summary(self) -> Summary:
        return self._subject.summary(self._tab)

    def refresh(self) -> None:
        summary, subject = self._summary, self._subject
        pictured = (summary, self._context.settings.now.language)
        if pictured != self._pictured:
            self._pictured = pictured
            picture = result_picture(summary)
            self.show(preview=data_url(picture), aspect=picture.width() / picture.height())
        self.show(
            game_id=subject.game.id,
            tab=self._tab,
            tabs=subject.tabs,
            description=replace(summary, challenge=None).text,
            seats=seat_choices(subject.challenges),
            seat=subject.seat,
            can_race=summary.challenge is not None,
            code_note=_code_note(subject.game, summary),
        )

    @Slot(int)
    def chooseSeat(self, seat: int) -> None:
        self._subject.seat = seat
        self.refresh()

    @Slot(str)
    def setTab(self, tab: str) -> None:
        self._tab = tab
        self.refresh()

    @Slot()
    def copyPicture(self) -> None:
        QGuiApplication.clipboard().setImage(result_picture(self._summary))
        self._context.notices.tell(translate("Share", "The picture is copied."))

    @Slot()
    def copyText(self) -> None:
        summary = self._summary
        QGuiApplication.clipboard().setText(summary.text)
        self._context.notices.tell(
            translate("Share", "The message is copied. Paste it in a chat with your friends.")
            if summary.challenge
            else translate("Share", "The text is copied.")
        )

    @Slot()
    def copyCode(self) -> None:
        copy_code(self._context, self._subject.challenges[self._subject.seat])

    @Slot()
    def openPrint(self) -> None:
        prefix = MATCH if self._tab == "match" else ""
        self._context.navigator.push("print", f"{prefix}{self._subject.game.id}")

    @Slot(result=QUrl)
    def suggestedPicture(self) -> QUrl:
        return suggested_url(self._subject.file_name(self._tab, "png"))

    @Slot(QUrl)
    def savePicture(self, url: QUrl) -> None:
        save(self._context, url, lambda path: write_atomically(path, png(result_picture(self._summary))))


def _code_note(game: Game, summary: Summary) -> str:
    if game.is_pad:
        return translate("Share", "A game with real dice has no code.")
    if not game.is_over:
        return translate("Share", "The code comes when the game is over, since it gives away the dice.")
    if not summary.challenge:
        return translate("Share", "No code gives the dice of this game.")
    note = translate(
        "Share",
        "The message holds every move. A friend who pastes it gets the same dice, and races the card.",
    )
    sent = summary.challenge.game
    if sent and (name := sent.players[0].name) in map(seat_name, range(len(game.players))):
        text = translate(
            "Share", "To be known as someone other than “{name}”, first click that name at the table."
        )
        note += " " + text.format(name=name)
    return note
