"""Sharing a game as a picture, text, PDF, file or code, and printing blank score sheets."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QLocale, QUrl, Slot
from PySide6.QtGui import QDesktopServices, QGuiApplication

from ....core import Game
from ....core.challenge import Challenge
from ....store import StoreError, write_record
from ....store.files import unused_name, write_atomically
from ....store.library.listing import match_games
from ...board.rules.form import RulesForm
from ...shell.context import Context
from ...shell.files import game_file_name, local_path, safe_file_name, suggested_url
from ...shell.view_model import ViewModel, shown
from ...text.words import card_name, seat_name, translate
from .picture import data_url, png, result_picture
from .receive import challenges_in, seat_choices
from .sheet import blank_sheet, sheet_pdf, sheet_picture, usual_paper
from .summary import Summary, summarise, summarise_match
from .tries import find_game

_MATCH = "match:"  # before a game's id, to open on its match
_KEEP_PRINTS_SECONDS = 24 * 60 * 60


class SharePage(ViewModel):
    """Has the tabs "result", "match" and "sheets". Picture, text and PDF are those of the open tab."""

    rules = shown(RulesForm)
    tab = shown(str)
    tabs = shown(list[dict[str, str]])
    preview = shown(str)
    aspect = shown(float)
    paper = shown(str)
    description = shown(str)
    seats = shown(list[dict[str, object]])
    seat = shown(int)
    can_race = shown(bool)
    code_note = shown(str)

    def __init__(self, context: Context, argument: str = "") -> None:
        super().__init__()
        self._context = context
        found = find_game(context, argument.removeprefix(_MATCH))
        self._game = found or context.play.game
        self._match = _finished_in_match(context, found) if found and found.match else []
        self._challenges = challenges_in(self._game)
        self._seat = _usual_seat(self._game, self._challenges)
        self._tabs = (
            ["result"] * bool(found and found.events) + ["match"] * (len(self._match) > 1) + ["sheets"]
        )
        self._tab = "match" if argument.startswith(_MATCH) and "match" in self._tabs else self._tabs[0]
        self.show(rules=RulesForm(self._game.rules, self, context))
        self.rules.edited.connect(self.refresh)
        self._pictured: object = None
        self.refresh()

    @property
    def _paper(self) -> str:
        return self._context.settings.now.paper or usual_paper(QLocale.system())

    @property
    def _summary(self) -> Summary:
        if self._tab == "sheets":
            return blank_sheet(self.rules.rules)
        settings, challenge = self._context.settings.now, self._challenges.get(self._seat)
        if self._tab == "match":
            return summarise_match(self._match, settings.looks)
        return summarise(
            self._game, hide_totals=settings.hide_totals, challenge=challenge, kept=settings.looks
        )

    def refresh(self) -> None:
        summary, sheets = self._summary, self._tab == "sheets"
        self.rules.refresh()
        pictured = (summary, sheets and self._paper, self._context.settings.now.language)
        if pictured != self._pictured:
            self._pictured = pictured
            picture = sheet_picture(summary, self._paper) if sheets else result_picture(summary)
            self.show(preview=data_url(picture), aspect=picture.width() / picture.height())
        names = {
            "result": translate("SharePage", "This game"),
            "match": translate("SharePage", "The match"),
            "sheets": translate("SharePage", "Score sheets"),
        }
        self.show(
            tab=self._tab,
            tabs=[{"value": tab, "text": names[tab]} for tab in self._tabs],
            paper=self._paper,
            description=translate("Share", "A blank score sheet")
            if sheets
            else replace(summary, challenge=None).text,
            seats=seat_choices(self._challenges),
            seat=self._seat,
            can_race=summary.challenge is not None,
            code_note=_code_note(self._game, summary),
        )

    @Slot(int)
    def chooseSeat(self, seat: int) -> None:
        self._seat = seat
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
        copy_code(self._context, self._challenges[self._seat].plain.code)

    @Slot()
    def compare(self) -> None:
        self._context.navigator.push("challenge", self._game.id or "")

    @Slot(result=QUrl)
    def suggestedCopy(self) -> QUrl:
        return suggested_url(game_file_name(self._game, "yatzy"))

    @Slot(result=QUrl)
    def suggestedPdf(self) -> QUrl:
        return suggested_url(self._file_name("pdf"))

    @Slot(result=QUrl)
    def suggestedPicture(self) -> QUrl:
        return suggested_url(self._file_name("png"))

    @Slot(QUrl)
    def savePicture(self, url: QUrl) -> None:
        self._save(local_path(url), lambda path: write_atomically(path, png(result_picture(self._summary))))

    @Slot(QUrl)
    def saveCopy(self, url: QUrl) -> None:
        self._save(local_path(url), lambda path: write_record(self._game, path))

    @Slot(QUrl)
    def savePdf(self, url: QUrl) -> None:
        self._save(local_path(url), self._write_pdf)

    @Slot()
    def printPdf(self) -> None:
        notices, folder = self._context.notices, self._context.paths.cache / "print"
        _clear_old_prints(folder)
        path = unused_name(folder / self._file_name("pdf"), "print")  # a viewer may have locked the last one
        try:
            self._write_pdf(path)
        except StoreError as error:
            notices.complain(error)
            return
        if QDesktopServices.openUrl(QUrl.fromLocalFile(path)):
            notices.tell(
                translate("Share", "Print from your PDF viewer. If none opens, save as PDF instead.")
            )
        else:
            text = translate("Share", "No PDF viewer could be opened. The PDF is at “{path}”.")
            notices.complain(text.format(path=path))

    def _file_name(self, extension: str) -> str:
        name = game_file_name(self._game, extension)
        if self._tab == "result":
            return name
        if self._tab == "match":
            return name.replace("Yatzy", translate("Share", "Yatzy match"), 1)
        name = translate("Share", "Yatzy score sheet, {card}").format(card=card_name(self.rules.rules))
        return safe_file_name(name, extension)

    def _write_pdf(self, path: Path) -> None:
        write_atomically(path, sheet_pdf(self._summary, self._paper))

    def _save(self, path: Path, write: Callable[[Path], None]) -> None:
        try:
            write(path)
        except StoreError as error:
            self._context.notices.complain(error)
        else:
            self._context.notices.tell(translate("Files", "Saved as “{file}”.").format(file=path.name))


def copy_code(context: Context, code: str) -> None:
    QGuiApplication.clipboard().setText(code)
    context.notices.tell(translate("Share", "The code is copied."))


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


def _usual_seat(game: Game, challenges: dict[int, Challenge]) -> int:
    """The best of the people."""
    return max(
        challenges, key=lambda seat: (not game.people[seat].computer, game.cards[seat].total), default=0
    )


def _finished_in_match(context: Context, game: Game) -> list[Game]:
    stored = []
    with suppress(StoreError):  # an unreadable library has its own warning
        stored = match_games(context.library, game.match or "")
    newest = {other.id: other for other in (*stored, *reversed(context.play.unsaved))}.values()
    return [other for other in newest if other.match == game.match and other.is_over]


def _clear_old_prints(folder: Path) -> None:
    for path in folder.glob("*.pdf"):
        with suppress(OSError):
            if path.stat().st_mtime < time.time() - _KEEP_PRINTS_SECONDS:
                path.unlink()
