"""Export, backup and restore: work on the whole library, done off the window's thread."""

from collections.abc import Callable
from datetime import date
from typing import TypeVar

from PySide6.QtCore import QLocale, QObject, QUrl, Slot
from shiboken6 import isValid

from ....store import Library, backup
from ....store.backup import Backup, Outcome, Written
from ....store.export import export_csv
from ....store.progress import Progress
from ...shell.context import Context
from ...shell.files import local_path, safe_file_name, suggested_url
from ...shell.jobs import Job
from ...shell.view_model import ViewModel, shown
from ...text.words import number, translate
from .separator import list_separator

Result = TypeVar("Result")

_MOST_NAMED = 20


class Chores(ViewModel):
    doing = shown(str)
    progress = shown(float)
    question = shown(str)  # what a checked backup holds

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        self._backup: Backup | None = None
        self._job: Job | None = None
        self.show(doing="", question="")

    @Slot(str, result=QUrl)
    def suggestion(self, extension: str) -> QUrl:
        return suggested_url(safe_file_name(f"Yatzy {date.today().isoformat()}", extension))

    @Slot(QUrl)
    def exportCsv(self, url: QUrl) -> None:
        path, comma = local_path(url), QLocale.system().decimalPoint() == ","
        separator = list_separator()
        self.run(
            translate("Backup", "Exporting…"),
            lambda library, progress: export_csv(
                library, path, progress, decimal_comma=comma, separator=separator
            ),
            lambda games: self._saved(games, path.name),
        )

    @Slot(QUrl)
    def backUp(self, url: QUrl) -> None:
        path = local_path(url)
        self.run(
            translate("Backup", "Backing up…"),
            lambda library, progress: backup.write_backup(library, path, progress),
            lambda written: self._backed_up(written, path.name),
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
        self.run(doing, lambda _, progress: backup.read_backup(path, progress), ask)

    @Slot(bool)
    def takeIn(self, replacing: bool) -> None:
        checked, context = self._backup, self._context
        self.dismiss()
        if checked:
            how = backup.restore if replacing else backup.merge
            self.run(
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
        if self._job:
            self._job.cancel()

    def _saved(self, games: int, file: str) -> None:
        text = translate("Backup", "Saved %n games as “{file}”.", "", games)
        self._context.notices.tell(text.format(file=file))

    def _backed_up(self, written: Written, file: str) -> None:
        self._saved(written.games, file)
        if lost := written.left_out:
            text = translate("Backup", "%n games were too damaged to be backed up: {games}.", "", len(lost))
            names = "; ".join([*lost[:_MOST_NAMED], *["…"] * (len(lost) > _MOST_NAMED)])
            self._context.notices.complain(text.format(games=names))

    def run(
        self, doing: str, work: Callable[[Library, Progress], Result], then: Callable[[Result], object]
    ) -> None:
        if self._job:
            return
        library = self._context.library.for_thread()

        def attempt(job: Job) -> Result:
            with library:
                return work(library, job.report)

        def ended() -> None:
            self._job = None
            self.show(doing="")

        self.show(doing=doing, progress=0.0)
        # The job ends with the page, since only the page's dialog stops moves while the library is held.
        self._job = self._context.jobs.run(
            attempt, then, self, progress=lambda share: self.show(progress=share), ended=ended
        )


def _taken_in(context: Context, outcome: Outcome, replacing: bool) -> None:
    play = context.play
    if replacing and (latest := context.library.current()):
        play.resume(latest.id or "")
    else:
        play.follow_library()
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
