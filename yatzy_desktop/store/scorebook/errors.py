"""Why a score book, or a part of it, is refused."""

from ...core.errors import translatable
from ..errors import StoreError


class NotABook(StoreError):
    template = translatable("“{path}” is not a table. A score book is a CSV, .xlsx, .xls or .ods file.")


class BrokenWorkbook(StoreError):
    template = translatable("“{path}” is damaged, or locked with a password. Save a new copy, and try that.")


class BookTooLarge(StoreError):
    template = translatable("“{path}” is too large: a score book has at most {megabytes} MB.")


class TooManyCells(StoreError):
    template = translatable(
        "“{path}” is too large: a score book has at most {rows} rows and {cells} cells, "
        "not counting empty rows."
    )


class TooWide(StoreError):
    template = translatable("“{path}” is too wide: a score book has at most {columns} columns.")


class StrayCell(StoreError):
    template = translatable(
        "A sheet in “{path}” reaches as far as cell {cell}, which is too far to read. "
        "Delete any stray cells below and beside the scores."
    )


class LeftOut(StoreError):
    """Why something in a book gives no game. Its place is kept beside it, in a `Refusal`."""


class NoScores(LeftOut):
    template = translatable("No games were found on this sheet.")


class RepeatsOtherSheets(LeftOut):
    template = translatable("This sheet was taken for a summary of the others.")


class Copy(LeftOut):
    template = translatable("This game is in the book twice.")


class NoName(LeftOut):
    template = translatable("There is no name.")


class NotADate(LeftOut):
    template = translatable("“{text}” is not a date from 1971 to today. Write it as in 2024-12-31.")


class NotAScore(LeftOut):
    template = translatable("“{text}” under “{column}” is not a whole number.")


class NoTotal(LeftOut):
    template = translatable("{name} has no total.")


class Unfinished(LeftOut):
    template = translatable("{name} has no score in “{box}”, so the game was not finished.")


class NeverScored(LeftOut):
    template = translatable("{name} has {points} in “{box}”, which no dice can score on this card.")


class WrongTotal(LeftOut):
    template = translatable("{name} has a total of {total}, but the boxes and the bonus add up to {sum}.")


class SeatedTwice(LeftOut):
    template = translatable("{name} would have two seats in this game.")


class MixedRules(LeftOut):
    template = translatable("Its rules are not those of the other rows of this game.")


class FriendsGame(LeftOut):
    template = translatable("This is a friend’s game from a code. Only a backup can carry it over.")
