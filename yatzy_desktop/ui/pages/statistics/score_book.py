"""Importing a score book: what was understood is shown before anything is stored."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, QUrl, Slot

from ....core import Rules
from ....store import Library, scorebook
from ....store.progress import Progress
from ....store.scorebook import BookGame, Reading, Sheet
from ...shell.context import Context
from ...shell.files import local_path
from ...shell.view_model import ViewModel, shown
from ...text.words import date_text, error_text, listed, rules_name, translate
from .chores import Chores
from .vocabulary import vocabulary


@dataclass(frozen=True)
class BookLine:
    heading: str
    words: str
    refused: bool


class ScoreBook(ViewModel):
    asking = shown(bool)
    file = shown(str)
    summary = shown(str)
    columns = shown(str)
    lines = shown(list[BookLine])
    new_games = shown(int)
    cards = shown(list[dict[str, str]])  # none if every row names its own
    card = shown(str)
    ask_order = shown(bool)
    order = shown(str)  # "day" or "month" first, or ""

    def __init__(self, context: Context, chores: Chores, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        self._chores = chores
        self._choices: list[Rules] = []
        self._sheet: Sheet | None = None
        self._rules = context.play.game.rules
        self._order = ""
        self._reading = Reading()

    @Slot(QUrl)
    def read(self, url: QUrl) -> None:
        path, words, context = local_path(url), vocabulary(), self._context
        choices = [context.play.game.rules, *Rules.built_in(), *context.library.own_cards()]
        self._choices = list(dict.fromkeys(choices))

        def work(library: Library, progress: Progress) -> tuple[Sheet, Rules, Reading]:
            sheet = scorebook.read_sheet(path, words)
            rules = scorebook.likely_rules(sheet, self._choices)
            return sheet, rules, scorebook.understand(sheet, rules, library, None, progress)

        def then(found: tuple[Sheet, Rules, Reading]) -> None:
            self._sheet, self._rules, reading = found
            self._order = ""
            self._present(reading)

        self.show(file=path.name)
        self._chores.run(translate("ScoreBook", "Reading the score book…"), work, then)

    @Slot(str)
    def chooseCard(self, key: str) -> None:
        self._rules = Rules.from_key(key)
        self._read_again()

    @Slot(str)
    def chooseOrder(self, order: str) -> None:
        self._order = order
        self._read_again()

    @Slot()
    def takeIn(self) -> None:
        reading, context = self._reading, self._context
        self.dismiss()

        def then(added: int) -> None:
            context.navigator.refresh()
            context.notices.tell(translate("ScoreBook", "Imported %n games.", "", added))

        if reading.new:
            doing = translate("ScoreBook", "Importing…")
            self._chores.run(
                doing, lambda library, progress: scorebook.take_in(library, reading, progress), then
            )

    @Slot()
    def dismiss(self) -> None:
        self._sheet, self._reading = None, Reading()
        self.show(asking=False)

    def _read_again(self) -> None:
        rules, day_first = self._rules, {"day": True, "month": False}.get(self._order)
        if sheet := self._sheet:
            self._chores.run(
                translate("ScoreBook", "Reading the score book…"),
                lambda library, progress: scorebook.understand(sheet, rules, library, day_first, progress),
                self._present,
            )

    def _present(self, reading: Reading) -> None:
        if not (sheet := self._sheet):
            return
        self._reading, summary = reading, _summary(reading)
        row = translate("ScoreBook", "Row {number}")
        refused = [
            BookLine(row.format(number=number), error_text(cause), True) for number, cause in reading.refused
        ]
        columns = [
            translate("ScoreBook", "Columns read: {names}.").format(names=listed(sheet.headings.values()))
        ]
        if sheet.ignored:
            columns.append(
                translate("ScoreBook", "Passed over: {names}.").format(names=listed(sheet.ignored[:12]))
            )
        needs_card = any("rules" not in row.cells for row in sheet.rows)
        self.show(
            summary=summary,
            columns=" ".join(columns),
            lines=[*refused, *map(_line, reading.new)],
            new_games=len(reading.new),
            cards=[{"value": rules.key, "text": rules_name(rules)} for rules in self._choices if needs_card],
            card=self._rules.key,
            ask_order=reading.dates_ambiguous,
            order=self._order,
            asking=True,
        )
        self._context.notices.announce(summary)


def _summary(reading: Reading) -> str:
    new, refused = len(reading.new), len(reading.refused)
    sentences = [
        translate("ScoreBook", "%n new games were found.", "", new)
        if new
        else translate("ScoreBook", "There is no new game to add."),
        reading.known and translate("ScoreBook", "%n games are here already.", "", reading.known),
        refused and translate("ScoreBook", "%n rows are refused.", "", refused),
    ]
    return " ".join(sentence for sentence in sentences if sentence)


def _line(game: BookGame) -> BookLine:
    results = " · ".join(f"{line.player.name} {line.total}" for line in game.lines if not line.left)
    card = rules_name(game.lines[0].rules)
    if not all(line.entries or line.left for line in game.lines):
        card = translate("ScoreBook", "{card}, totals only").format(card=card)
    return BookLine(date_text(game.moment), f"{results} ({card})", False)
