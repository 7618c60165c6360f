"""Why a score book, or one of its rows, is refused."""

from ...core.errors import translatable
from ..errors import StoreError


class NoHeader(StoreError):
    template = translatable(
        "“{path}” has no row of headings that could be understood. "
        "It needs a date, a name, and either a total or the boxes."
    )


class BookTooLarge(StoreError):
    template = translatable("“{path}” is too large: a score book has at most {rows} rows and {megabytes} MB.")


class RepeatedColumn(StoreError):
    template = translatable("The headings “{first}” and “{second}” mean the same. Remove one of the columns.")


class BadRow(StoreError):
    """The row's number is kept beside it, in a `Refusal`."""


class NoName(BadRow):
    template = translatable("There is no name.")


class NoDate(BadRow):
    template = translatable("There is no date.")


class NotADate(BadRow):
    template = translatable("“{text}” is not a date from 1971 to today. Write it as in 2024-12-31.")


class AmbiguousDate(BadRow):
    template = translatable(
        "“{text}” can be read as two dates. Say whether the day or the month comes first."
    )


class NotAScore(BadRow):
    template = translatable("“{text}” under “{column}” is not a whole number.")


class NoScore(BadRow):
    template = translatable("There is no total, and no score in “{box}”.")


class NeverScored(BadRow):
    template = translatable("No dice can score {points} in “{box}” on this card.")


class WrongTotal(BadRow):
    template = translatable("The boxes and the bonus add up to {sum}, but the total is {total}.")


class SurplusCells(BadRow):
    template = translatable("There are more cells than headings. Does a name hold a “{separator}”?")


class MixedRules(BadRow):
    template = translatable("Its rules are not those of the other rows of this game.")


class GameSpoilt(BadRow):
    template = translatable("It belongs to the same game as row {row}, which is refused.")
