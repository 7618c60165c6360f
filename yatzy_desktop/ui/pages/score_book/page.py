"""Importing a score book: what was understood is shown, and can be changed, before anything is stored."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QUrl, Slot
from shiboken6 import isValid

from ....store import Library, StoreError
from ....store.library import imports
from ....store.library.players import folded
from ....store.progress import Progress
from ....store.scorebook import ScoreBook, intake, read_score_book
from ....store.scorebook.results import Result
from ...shell.context import Context
from ...shell.files import local_path
from ...shell.jobs import Job
from ...shell.view_model import ViewModel, shown
from ...text.words import date_text, error_text, rules_name, translate
from . import wording
from .preview import SheetPreview
from .wording import Option, Picture

Outcome = TypeVar("Outcome")

_MOST_SHOWN = 60  # questions, and names


@dataclass(frozen=True)
class BookQuestion:
    key: str
    text: str
    options: list[Option]
    chosen: str
    is_open: bool


@dataclass(frozen=True)
class BookName:
    written: str
    name: str
    caption: str
    is_asked: bool


class ImportPage(ViewModel):
    """Its argument is the path of a file to begin with, if there is one."""

    pictures = shown(list[Picture])
    problem = shown(str)  # why the chosen file cannot be read
    last_import = shown(str)

    file = shown(str)  # empty until one has been read
    preview = shown(SheetPreview)
    questions = shown(list[BookQuestion])
    names = shown(list[BookName])
    people = shown(list[str])
    games = shown(int)
    left_out = shown(int)
    summary = shown(str)
    new_games = shown(int)
    is_settled = shown(bool)
    is_changed = shown(bool)

    reading = shown(bool)
    storing = shown(str)
    progress = shown(float)

    def __init__(self, context: Context, argument: str) -> None:
        super().__init__()
        self._context = context
        self._path = Path()
        self._answers: dict[str, str] = {}
        self._book: ScoreBook | None = None
        self._new: list[Result] = []
        self._new_ids: set[str] = set()
        self._job: Job | None = None
        self.show(preview=SheetPreview(self.answer, self), reading=False, storing="")
        self.refresh()
        if argument:
            self.read(QUrl.fromLocalFile(argument))

    @Slot()
    def refresh(self) -> None:
        latest = imports.latest(self._context.library)
        told = translate(
            "ScoreBook", "%n games were imported from “{file}”.", "", latest.games if latest else 0
        )
        self.show(
            pictures=wording.pictures(),
            last_import=told.format(file=latest.name) if latest else "",
            people=[person.name for person in self._context.library.people.here()],
        )

    @Slot(QUrl)
    def read(self, url: QUrl) -> None:
        self._path, self._answers, self._book = local_path(url), {}, None
        self.show(file="", problem="")
        self._read()

    @Slot(str, str)
    def answer(self, key: str, choice: str) -> None:
        if choice.strip() and self._answers.get(key) != choice:
            self._answers[key] = choice
            self._read()

    @Slot()
    def startOver(self) -> None:
        self._answers = {}
        self._read()

    @Slot()
    def stop(self) -> None:
        if self._job:
            self._job.cancel()

    @Slot()
    def takeIn(self) -> None:
        new, file = self._new, self._path.name
        if self.shown["is_settled"] and not self.shown["reading"] and new:
            self._store(
                translate("ScoreBook", "Importing…"),
                lambda library, progress: intake.take_in(library, new, file, progress).games,
                lambda games: translate("ScoreBook", "Imported %n games.", "", games),
            )

    @Slot()
    def undoImport(self) -> None:
        if latest := imports.latest(self._context.library):
            self._store(
                translate("ScoreBook", "Undoing the import…"),
                lambda library, progress: imports.undo(library, latest.id, progress),
                lambda games: translate(
                    "ScoreBook", "The import is undone: %n games were removed.", "", games
                ),
            )

    @Slot(int, int, result="QVariant")
    def game(self, index: int, _edition: int) -> object:
        if not self._book or not 0 <= index < len(self._book.results):
            return {"heading": "", "words": "", "note": ""}
        result = self._book.results[index]
        notes = [
            rules_name(result.rules),
            not any(seat.scores for seat in result.seats) and translate("ScoreBook", "totals only"),
            result.id not in self._new_ids and translate("ScoreBook", "here already"),
        ]
        return {
            "heading": date_text(result.moment) if result.moment else translate("ScoreBook", "No date"),
            "words": " · ".join(f"{name} {total}" for name, total in result.totals),
            "note": " · ".join(note for note in notes if note),
        }

    @Slot(int, int, result="QVariant")
    def refusal(self, index: int, _edition: int) -> object:
        if not self._book or not 0 <= index < len(self._book.refused):
            return {"heading": "", "words": "", "note": ""}
        where, cause = self._book.refused[index]
        return {"heading": wording.place_name(where, self._book), "words": error_text(cause), "note": ""}

    @Slot(bool, int, result=int)
    def reveal(self, is_refusal: bool, index: int) -> int:
        """Turn to the sheet of a game or a refusal, and return the row to show."""
        if not (book := self._book) or self.shown["reading"]:
            return 0
        return self.preview.reveal(
            book.refused[index].where if is_refusal else book.results[index].seats[0].spot
        )

    def _read(self) -> None:
        path, answers = self._path, dict(self._answers)
        cards = [self._context.play.game.rules, *self._context.library.own_cards()]

        def work(library: Library, progress: Progress) -> tuple[ScoreBook, list[Result]] | StoreError:
            try:
                book = read_score_book(path, answers, cards=cards, progress=progress)
            except StoreError as problem:
                return problem
            return book, intake.new_in(book, library)

        self.stop()
        self._new = []
        if self._book:
            self._book.results.clear()  # two readings of a long book would not fit in the memory together
        self.show(reading=True, is_settled=False)
        self._run(work, self._present)

    def _present(self, found: tuple[ScoreBook, list[Result]] | StoreError) -> None:
        if isinstance(found, StoreError):
            self._book = None
            self.show(file="", problem=error_text(found))
            self._context.notices.announce(error_text(found))
            return
        is_new, (book, self._new) = self._book is None, found
        self._book, self._new_ids = book, {result.id for result in self._new}
        self.preview.present(book, is_new=is_new)
        # Answered questions stay where they are, unless there are so many that they would hide an open one.
        decisions = book.decisions if len(book.decisions) <= _MOST_SHOWN else book.questions[:_MOST_SHOWN]
        self.show(
            file=self._path.name,
            questions=[
                BookQuestion(
                    each.key, wording.question_text(each), wording.options(each), each.chosen, each.is_open
                )
                for each in decisions
                if each.kind != "name"
            ],
            names=self._names(book),
            games=len(book.results),
            left_out=len(book.refused),
            summary=(summary := wording.summary(book, len(self._new))),
            new_games=len(self._new),
            is_settled=not book.questions,
            is_changed=bool(self._answers),
        )
        self._context.notices.announce(summary)

    def _names(self, book: ScoreBook) -> list[BookName]:
        here = {folded(person.name) for person in self._context.library.people.here()}
        asked = {question.text: question for question in book.questions if question.kind == "name"}
        names = []
        for written in dict.fromkeys([*list(book.names)[:_MOST_SHOWN], *asked]):
            name = book.names.get(written, written)
            caption = wording.name_caption(written, folded(name) in here, asked.get(written))
            names.append(BookName(written, name, caption, written in asked))
        return names

    def _store(
        self, doing: str, work: Callable[[Library, Progress], int], told: Callable[[int], str]
    ) -> None:
        context = self._context

        def then(games: int) -> None:
            context.play.follow_library()
            context.notices.tell(told(games))
            if isValid(self):
                self._book, self._new = None, []
                self.show(file="")
                self.refresh()

        if not self._job:
            self.show(storing=doing)
            self._run(work, then)

    def _run(self, work: Callable[[Library, Progress], Outcome], then: Callable[[Outcome], object]) -> None:
        library, is_storing = self._context.library.for_thread(), bool(self.shown["storing"])
        is_latest = False

        def attempt(job: Job) -> Outcome:
            with library:
                return work(library, job.report)

        def ended() -> None:
            nonlocal is_latest
            if is_latest := self._job is job:  # a reading may have been overtaken by the next answer
                self._job = None
                self.show(reading=False, storing="")

        self.show(progress=0.0)
        job = self._job = self._context.jobs.run(
            attempt,
            lambda outcome: (is_latest or is_storing) and then(outcome),
            self,
            progress=lambda share: self.show(progress=share),
            ended=ended,
        )
