"""What is in doubt about a score book, the person's answers, and what was left out."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from ...core.errors import YatzyError, translatable
from .sheets import Spot

# A question's key is its kind, and after a colon whatever tells it from others of that kind.
TEMPLATES = {
    "spelling": translatable("Which spelling of the names is right?"),
    "date_order": translatable("Which day is “{text}”?"),
    "bad_dates": translatable("“{text}” cannot be read as a date. What should become of such games?"),
    "title_date": translatable("Were the games under “{text}” played on that day?"),
    "field": translatable("What stands under “{text}”?"),
    "line": translatable("Is “{text}” a result, or a sum of other results?"),
    "name": translatable("Some scores have no name, and are called “{text}” for now. Whose are they?"),
    "seating": translatable("Who played together?"),
    "gaps": translatable("Does the empty row above “{text}” end a game?"),
    "together": translatable("Each player has a sheet or a card of their own. Did they play together?"),
    "summary": translatable("Does the sheet “{text}” hold games of its own?"),
    "copies": translatable("Just the same scores for {text} are in the book twice. Are they two games?"),
    "card": translatable("Which card were these games played on?"),
    "blanks": translatable("Some boxes are empty, as in “{text}”. What does that mean?"),
    "misfits": translatable("Some cards do not add up, such as “{text}”. What should count?"),
}


@dataclass(frozen=True)
class Question:
    key: str  # under which `answers` settles it
    choices: tuple[str, ...]
    chosen: str  # the answer, or else the guess on which the games rest meanwhile
    is_open: bool
    text: str  # what it is about, in the file's own words
    examples: Mapping[str, str]  # what a choice would make of it, where that can be shown

    @property
    def kind(self) -> str:
        return self.key.partition(":")[0]

    @property
    def template(self) -> str:
        return TEMPLATES[self.kind]

    def __str__(self) -> str:
        return self.template.format(text=self.text)


class Refusal(NamedTuple):
    where: Spot
    cause: YatzyError


class Notes:
    """What the reader notes on its way through a book."""

    def __init__(self, answers: Mapping[str, str]) -> None:
        self.answers = answers
        self.asked: dict[str, Question] = {}
        self.taken: dict[Spot, str] = {}  # what each sheet, row and column was taken for
        self.refused: list[Refusal] = []
        self.about: set[int] = set()  # the sheets that are being read just now, if not all
        self._asked_about: dict[str, set[int]] = {}

    def pass_over(self, sheet: int) -> None:
        """Nobody need answer questions about a sheet that is not used."""
        self.taken[Spot(sheet)] = "ignored"
        for key, sheets in self._asked_about.items():
            if sheets == {sheet}:
                del self.asked[key]
            sheets.discard(sheet)

    def told(self, spot: Spot) -> str | None:
        """What the person says that this is."""
        return self.answers.get(spot.key) if self.answers else None

    def unnamed(self, meanwhile: str) -> str:
        """Ask whose some scores are, and return the name that they have in the file until then."""
        self.ask(f"name:{meanwhile}", [meanwhile], meanwhile)
        return meanwhile

    def ask(
        self, key: str, choices: Iterable[str] | Mapping[str, str], text: str = "", *, sure: bool = False
    ) -> str:
        """The answer, or else the first choice as a guess. A `sure` guess need not be confirmed."""
        if key not in self.asked:
            offered, answer = tuple(dict.fromkeys(choices)), self.answers.get(key)
            examples = choices if isinstance(choices, Mapping) else {}
            chosen = answer if answer and (answer in offered or key.startswith("name:")) else None
            is_open = not (chosen or sure)
            self.asked[key] = Question(key, offered, chosen or offered[0], is_open, text[:80], examples)
        self._asked_about.setdefault(key, set()).update(self.about)
        return self.asked[key].chosen
