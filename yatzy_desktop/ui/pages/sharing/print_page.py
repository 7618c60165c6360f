"""Printing: a blank score sheet, a game's card, or a match."""

import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QLocale, QTimer, QUrl, Slot

from ....core.players import MAX_NAME_LENGTH, MAX_PLAYERS, tidy_name
from ....store import StoreError
from ....store.files import unused_name, write_atomically
from ...board.rules.form import RulesForm
from ...shell.context import Context
from ...shell.files import open_outside, safe_file_name, suggested_url
from ...shell.view_model import ViewModel, shown
from ...text.words import card_name, seat_name, translate
from .picture import data_url
from .sheet import blank_sheet, sheet_pdf, sheet_picture, usual_paper
from .subject import Subject, save
from .summary import Summary

_KEEP_PRINTS_SECONDS = 24 * 60 * 60
_USUAL_COLUMNS = 4
_TYPING_PAUSE_MS = 250  # drawing the sheet for every letter would make typing lag


class PrintPage(ViewModel):
    """Has the tabs "sheets", "result" and "match". It takes a `Subject`'s argument, or opens on sheets."""

    rules = shown(RulesForm)
    tab = shown(str)
    tabs = shown(list[dict[str, str]])
    preview = shown(str)
    aspect = shown(float)
    description = shown(str)
    paper = shown(str)
    columns = shown(int)
    most_columns = shown(int)
    named = shown(bool)
    names = shown(list[str])
    longest_name = shown(int)

    def __init__(self, context: Context, argument: str = "") -> None:
        super().__init__()
        self._context = context
        self._subject = Subject(context, argument)
        game = self._subject.game
        self._tab = self._subject.first_tab if argument and self._subject.tabs else "sheets"
        people = [game.people[seat] for seat in game.in_play if not game.people[seat].computer]
        unnamed = set(map(seat_name, range(MAX_PLAYERS)))
        self._names = ["" if person.name in unnamed else person.name for person in people]
        self._names += [""] * (MAX_PLAYERS - len(people))
        self._columns, self._named = max(_USUAL_COLUMNS, len(people)), False
        self._pictured: object = None
        self._pause = QTimer(self, interval=_TYPING_PAUSE_MS, singleShot=True)
        self._pause.timeout.connect(self.refresh)
        self.show(rules=RulesForm(game.rules, self, context))
        self.show(most_columns=MAX_PLAYERS, longest_name=MAX_NAME_LENGTH)
        self.rules.edited.connect(self.refresh)
        self.refresh()

    @property
    def _paper(self) -> str:
        return self._context.settings.now.paper or usual_paper(QLocale.system())

    @property
    def _summary(self) -> Summary:
        if self._tab != "sheets":
            return self._subject.summary(self._tab)
        names = [tidy_name(name) if self._named else "" for name in self._names[: self._columns]]
        return blank_sheet(self.rules.rules, names)

    @Slot()
    def refresh(self) -> None:
        summary = self._summary
        self.rules.refresh()
        pictured = (summary, self._paper, self._context.settings.now.language)
        if pictured != self._pictured:
            self._pictured = pictured
            picture = sheet_picture(summary, self._paper)
            self.show(preview=data_url(picture), aspect=picture.width() / picture.height())
        blank = translate("Share", "A blank score sheet")
        self.show(
            tab=self._tab,
            tabs=[{"value": "sheets", "text": translate("SharePage", "Score sheets")}, *self._subject.tabs],
            paper=self._paper,
            description=blank if self._tab == "sheets" else replace(summary, challenge=None).text,
            columns=self._columns,
            named=self._named,
            names=list(self._names),
        )

    @Slot(str)
    def setTab(self, tab: str) -> None:
        self._tab = tab
        self.refresh()

    @Slot(int)
    def setColumns(self, count: int) -> None:
        self._columns = count
        self.refresh()

    @Slot(bool)
    def setNamed(self, named: bool) -> None:
        self._named = named
        self.refresh()

    @Slot(int, str)
    def setName(self, column: int, name: str) -> None:
        self._names[column] = name
        self._pause.start()

    @Slot(result=QUrl)
    def suggestedPdf(self) -> QUrl:
        return suggested_url(self._file_name())

    @Slot(QUrl)
    def savePdf(self, url: QUrl) -> None:
        save(self._context, url, self._write_pdf)

    @Slot()
    def printPdf(self) -> None:
        notices, folder = self._context.notices, self._context.paths.cache / "print"
        _clear_old_prints(folder)
        path = unused_name(folder / self._file_name(), "print")  # a viewer may have locked the last one
        try:
            self._write_pdf(path)
        except StoreError as error:
            notices.complain(error)
            return
        if open_outside(path):
            notices.tell(
                translate("Share", "Print from your PDF viewer. If none opens, save as PDF instead.")
            )
        else:
            text = translate("Share", "No PDF viewer could be opened. The PDF is at “{path}”.")
            notices.complain(text.format(path=path))

    def _file_name(self) -> str:
        if self._tab != "sheets":
            return self._subject.file_name(self._tab, "pdf")
        name = translate("Share", "Yatzy score sheet, {card}").format(card=card_name(self.rules.rules))
        return safe_file_name(name, "pdf")

    def _write_pdf(self, path: Path) -> None:
        write_atomically(path, sheet_pdf(self._summary, self._paper))


def _clear_old_prints(folder: Path) -> None:
    for path in folder.glob("*.pdf"):
        with suppress(OSError):
            if path.stat().st_mtime < time.time() - _KEEP_PRINTS_SECONDS:
                path.unlink()
