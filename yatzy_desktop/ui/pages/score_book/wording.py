"""A score book's questions, roles and places in the player's language."""

from dataclasses import dataclass
from datetime import date, datetime, time

from ....core import Box, Rules
from ....store.scorebook import ScoreBook
from ....store.scorebook.questions import Question
from ....store.scorebook.sheets import Spot
from ....store.scorebook.workbook import column_letters
from ...text.words import box_name, date_text, listed, rules_name, translate


@dataclass(frozen=True)
class Option:
    value: str
    text: str


@dataclass(frozen=True)
class Picture:
    title: str
    rows: list[list[str]]


def role_name(role: str) -> str:
    """What a sheet, a row or a column was taken for."""
    if role in tuple(Box):
        return box_name(Box(role))
    return {
        "rows": translate("ScoreBook", "A list of results"),
        "cards": translate("ScoreBook", "Paper cards"),
        "boxes": translate("ScoreBook", "A row for each box"),
        "date": translate("ScoreBook", "Date"),
        "game": translate("ScoreBook", "Game number"),
        "name": translate("ScoreBook", "Names"),
        "player": translate("ScoreBook", "A player"),
        "total": translate("ScoreBook", "Total"),
        "bonus": translate("ScoreBook", "Bonus"),
        "extra_bonus": translate("ScoreBook", "Extra bonus"),
        "rules": translate("ScoreBook", "Card"),
        "box": translate("ScoreBook", "Boxes"),
        "points": translate("ScoreBook", "Points"),
        "scores": translate("ScoreBook", "Results"),
        "new_game": translate("ScoreBook", "Begins a game"),
        "heading": translate("ScoreBook", "Headings"),
        "sum": translate("ScoreBook", "A sum"),
        "ignored": translate("ScoreBook", "Not used"),
    }.get(role) or translate("ScoreBook", "Details")


def question_text(question: Question) -> str:
    return translate("", question.template).format(text=question.text)


def name_caption(written: str, is_known: bool, question: Question | None) -> str:
    if question:
        return question_text(question)
    if is_known:
        return translate("ScoreBook", "“{name}” is someone who has played here:").format(name=written)
    return translate("ScoreBook", "“{name}” is someone new:").format(name=written)


def options(question: Question) -> list[Option]:
    """A guess comes first, so a fixed order keeps the choices still while others are answered."""
    choices = (
        question.choices
        if question.kind in ("card", "seating", "spelling")
        else sorted(question.choices)[::-1]
    )
    return [Option(choice, _choice_text(question, choice)) for choice in choices]


def _choice_text(question: Question, choice: str) -> str:
    if question.kind == "card":
        return rules_name(Rules.from_key(choice))
    if question.kind == "date_order":
        return date_text(datetime.combine(date.fromisoformat(question.examples[choice]), time(12)))
    if question.kind in ("field", "line"):
        return role_name(choice)
    if question.kind == "seating":
        return "\n".join(
            f"{number}. {game}" for number, game in enumerate(question.examples[choice].split(" | "), 1)
        )
    return question.examples.get(choice) or {
        "yes": translate("ScoreBook", "Yes"),
        "no": translate("ScoreBook", "No"),
        "leave_out": translate("ScoreBook", "Leave those games out"),
        "undated": translate("ScoreBook", "Import them without a date"),
        "total": translate("ScoreBook", "The total that is written"),
        "boxes": translate("ScoreBook", "The sum of the boxes"),
        "zero": translate("ScoreBook", "An empty box is 0"),
        "unfinished": translate("ScoreBook", "Those games were not finished"),
    }.get(choice, choice)


def place_name(spot: Spot, book: ScoreBook | None = None) -> str:
    """With a book of several sheets, the sheet is named too."""
    if spot.axis == "row":
        place = translate("ScoreBook", "Row {number}").format(number=spot.number)
    else:
        place = translate("ScoreBook", "Column {letter}").format(letter=column_letters(spot.number))
    sheet = book.sheets[spot.sheet - 1].name if book else ""
    if spot.axis == "sheet":
        return sheet or translate("ScoreBook", "The file")
    return f"{sheet} · {place}" if book and len(book.sheets) > 1 else place


def summary(book: ScoreBook, new: int) -> str:
    known, cards = len(book.results) - new, dict.fromkeys(result.rules for result in book.results)
    found = translate("ScoreBook", "%n new games were found.", "", new)
    sentences = [
        found if new else translate("ScoreBook", "There is no new game to add."),
        known and translate("ScoreBook", "%n games are here already.", "", known),
        book.refused and translate("ScoreBook", "Something is left out in %n places.", "", len(book.refused)),
    ]
    if book.questions:
        sentences.append(
            translate("ScoreBook", "%n questions need an answer first.", "", len(book.questions))
        )
    elif new:
        names = listed(map(rules_name, list(cards)[:3]))
        sentences.append(translate("ScoreBook", "Card: {names}.").format(names=names))
    return " ".join(sentence for sentence in sentences if sentence)


def pictures() -> list[Picture]:
    day, name, total = role_name("date"), translate("ScoreBook", "Name"), role_name("total")
    first, second = (date_text(datetime(2024, 12, number, 12)) for number in (24, 25))
    ones, twos = box_name(Box.ONES), box_name(Box.TWOS)
    return [
        Picture(
            translate("ScoreBook", "A column for each player"),
            [[day, "Ada", "Bo"], [first, "212", "187"], ["", "190", "263"], [second, "201", "176"]],
        ),
        Picture(
            translate("ScoreBook", "A row for each player"),
            [[day, name, total], [first, "Ada", "212"], ["", "Bo", "187"], [second, "Ada", "201"]],
        ),
        Picture(
            translate("ScoreBook", "Names down the side"),
            [[name, first, second], ["Ada", "212", "201"], ["Bo", "187", "176"], ["Cleo", "–", "240"]],
        ),
        Picture(
            translate("ScoreBook", "The paper card, one or several to a sheet"),
            [[first, "Ada", "Bo"], [ones, "3", "2"], [twos, "6", "8"], ["…"] * 3, [total, "247", "235"]],
        ),
    ]
