"""Sharing a game as a picture, text, PDF, file or code, and printing blank score sheets."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLocale, QUrl, Slot
from PySide6.QtGui import QDesktopServices, QGuiApplication

from ....core import Game
from ....store import StoreError, write_record
from ....store.files import unused_name, write_atomically
from ...board.rules.form import RulesForm
from ...shell.context import Context
from ...shell.files import game_file_name, local_path, safe_file_name, suggested_url
from ...shell.view_model import ViewModel, shown
from ...text.words import card_name, translate
from .picture import data_url, result_picture
from .sheet import blank_sheet, sheet_pdf, sheet_picture, usual_paper
from .summary import Summary, summarise
from .tries import find_game

_KEEP_PRINTS_SECONDS = 24 * 60 * 60


class SharePage(ViewModel):
    """Has two tabs, "result" and "sheets". The PDF is that of the open tab."""

    rules = shown(RulesForm)
    tab = shown(str)
    has_result = shown(bool)
    preview = shown(str)
    aspect = shown(float)
    paper = shown(str)
    description = shown(str)
    code = shown(str)
    code_note = shown(str)

    def __init__(self, context: Context, argument: str = "") -> None:
        super().__init__()
        self._context = context
        found = find_game(context, argument)
        self._game = found or context.play.game
        self._has_result = bool(found and found.events)
        self._tab = "result" if self._has_result else "sheets"
        self.show(rules=RulesForm(self._game.rules, self))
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
        return summarise(self._game, hide_totals=self._context.settings.now.hide_totals)

    def refresh(self) -> None:
        summary, sheets = self._summary, self._tab == "sheets"
        self.rules.refresh()
        pictured = (summary, sheets and self._paper, self._context.settings.now.language)
        if pictured != self._pictured:
            self._pictured = pictured
            picture = sheet_picture(summary, self._paper) if sheets else result_picture(summary)
            self.show(preview=data_url(picture), aspect=picture.width() / picture.height())
        self.show(
            tab=self._tab,
            has_result=self._has_result,
            paper=self._paper,
            description=translate("Share", "A blank score sheet") if sheets else summary.text,
            code=summary.code,
            code_note=_code_note(self._game, summary),
        )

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
        QGuiApplication.clipboard().setText(self._summary.text)
        self._context.notices.tell(translate("Share", "The text is copied."))

    @Slot()
    def copyCode(self) -> None:
        copy_code(self._context, self._summary.code)

    @Slot()
    def compare(self) -> None:
        self._context.navigator.push("challenge", self._game.id or "")

    @Slot(result=QUrl)
    def suggestedCopy(self) -> QUrl:
        return suggested_url(game_file_name(self._game, "yatzy"))

    @Slot(result=QUrl)
    def suggestedPdf(self) -> QUrl:
        return suggested_url(self._pdf_name())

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
        path = unused_name(folder / self._pdf_name(), "print")  # a viewer may have locked the last one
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

    def _pdf_name(self) -> str:
        if self._tab == "result":
            return game_file_name(self._game, "pdf")
        name = translate("Share", "Yatzy score sheet, {card}").format(card=card_name(self.rules.rules))
        return safe_file_name(name, "pdf")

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
    if not summary.code:
        return translate("Share", "No code gives the dice of this game.")
    if len(game.players) == 1:
        return translate("Share", "A friend who pastes this code plays with the same dice.")
    text = translate(
        "Share", "A friend who pastes this code plays alone, with the dice of {name}, who went first."
    )
    return text.format(name=game.players[0].name)


def _clear_old_prints(folder: Path) -> None:
    for path in folder.glob("*.pdf"):
        with suppress(OSError):
            if path.stat().st_mtime < time.time() - _KEEP_PRINTS_SECONDS:
                path.unlink()
