"""Export, backup and restore: work on the whole library, done off the window's thread."""

import threading
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from typing import TypeVar

from PySide6.QtCore import QLocale, QObject, QUrl, Slot
from shiboken6 import isValid

from ....store import Library, StoreError, backup
from ....store.backup import Backup, Outcome
from ....store.export import export_csv
from ....store.progress import Progress
from ...shell.context import Context
from ...shell.files import local_path, safe_file_name, suggested_url
from ...shell.view_model import ViewModel
from ...text.words import number, translate

Result = TypeVar("Result")


class _Stopped(Exception):
    pass


class Chores(ViewModel):
    """Shows what it is `doing` with its `progress`, and the `question` that a checked backup raises."""

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        self._backup: Backup | None = None
        self._stop = threading.Event()
        # With the page goes the dialog that keeps the player from moving while the library is held.
        self.destroyed.connect(lambda _=None, stop=self._stop: stop.set())
        self.show(doing="", progress=0.0, question="")

    @Slot(str, result=QUrl)
    def suggestion(self, extension: str) -> QUrl:
        return suggested_url(safe_file_name(f"Yatzy {date.today().isoformat()}", extension))

    @Slot(QUrl)
    def exportCsv(self, url: QUrl) -> None:
        path, comma = local_path(url), QLocale.system().decimalPoint() == ","
        self._run(
            translate("Backup", "Exporting…"),
            lambda library, progress: export_csv(library, path, progress, decimal_comma=comma),
            lambda games: self._saved(games, path.name),
        )

    @Slot(QUrl)
    def backUp(self, url: QUrl) -> None:
        path = local_path(url)
        self._run(
            translate("Backup", "Backing up…"),
            lambda library, progress: backup.write_backup(library, path, progress),
            lambda games: self._saved(games, path.name),
        )

    @Slot(QUrl)
    def check(self, url: QUrl) -> None:
        def ask(checked: Backup) -> None:
            if isValid(self):
                self._backup = checked
                text = translate("Backup", "“{file}” holds %n games.", "", checked.games)
                self.show(question=text.format(file=checked.path.name))

        path = local_path(url)
        doing = translate("Backup", "Checking the backup…")
        self._run(doing, lambda _, progress: backup.read_backup(path, progress), ask)

    @Slot(bool)
    def takeIn(self, replacing: bool) -> None:
        checked, context = self._backup, self._context
        self.dismiss()
        if checked:
            how = backup.restore if replacing else backup.merge
            self._run(
                translate("Backup", "Restoring…"),
                lambda library, progress: how(library, checked, progress),
                lambda outcome: _taken_in(context, outcome, replacing),
            )

    @Slot()
    def dismiss(self) -> None:
        self._backup = None
        self.show(question="")

    @Slot()
    def stop(self) -> None:
        self._stop.set()

    def _saved(self, games: int, file: str) -> None:
        text = translate("Backup", "Saved %n games as “{file}”.", "", games)
        self._context.notices.tell(text.format(file=file))

    def _run(
        self, doing: str, work: Callable[[Library, Progress], Result], then: Callable[[Result], object]
    ) -> None:
        if self.shown["doing"]:
            return
        context, library = self._context, self._context.library.for_thread()

        def report(done: int, total: int) -> None:
            if self._stop.is_set():
                raise _Stopped
            if done % 50 == 0:
                context.background.post(lambda: self.show(progress=done / max(total, 1)), self)

        def attempt() -> Callable[[], object]:
            try:
                with library, suppress(_Stopped):
                    result = work(library, report)
                    return lambda: then(result)
            except StoreError as error:
                problem = error
                return lambda: context.notices.complain(problem)
            finally:
                context.background.post(lambda: self.show(doing=""), self)
            return lambda: None

        self._stop.clear()
        self.show(doing=doing, progress=0.0)
        # The navigator outlives the page, so a restore that gets done always reaches the table.
        context.background.run(attempt, lambda finish: finish(), context.navigator)


def _taken_in(context: Context, outcome: Outcome, replacing: bool) -> None:
    play, library = context.play, context.library
    game = library.current() if replacing else library.get(play.game.id or "")
    if replacing:
        if game:
            play.move(game)
        else:
            play.start_again()
    elif game and len(game.events) > len(play.game.events):
        play.move(game)
    context.navigator.refresh()
    if outcome.kept_as:
        text = translate("Backup", "Games restored: {added}. The old library is kept as “{path}”.")
    elif replacing:
        text = translate("Backup", "Games restored: {added}.")
    else:
        text = translate(
            "Backup", "Games added: {added}. Brought up to date: {continued}. Already here: {known}."
        )
    added, continued, known = map(number, outcome[:3])
    context.notices.tell(text.format(added=added, continued=continued, known=known, path=outcome.kept_as))
