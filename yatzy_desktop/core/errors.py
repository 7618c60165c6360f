"""Everything that the rules refuse, one class for each reason."""

from typing import ClassVar


def translatable(text: str) -> str:
    """Mark a template for Qt Linguist, which files it under the unnamed context."""
    return text


class YatzyError(ValueError):
    """A refusal. It keeps its template and values apart so that the window can translate it."""

    template: ClassVar[str]

    def __init__(self, *message: str, **values: object) -> None:
        # `message` is only given when pickle or copy rebuilds the error.
        super().__init__(*(message or (self.template.format(**values),)))
        self.values = values


class InvalidRules(YatzyError):
    """No game can be played with this card and these house rules."""


class UnknownCard(InvalidRules):
    template = translatable("There is no scorecard called “{card}”.")


class UnknownHouseRule(InvalidRules):
    template = translatable("The {card} card has no house rule “{rule}”.")


class BadHouseRuleValue(InvalidRules):
    template = translatable("The house rule “{rule}” cannot be {value}.")


class ClashingHouseRules(InvalidRules):
    template = translatable("The house rules “{first}” and “{second}” cannot be combined.")


class BadDefinition(InvalidRules):
    """`field` is the place in a card's definition, such as `bonus.at` or `lower[2].plus`."""


class MissingField(BadDefinition):
    template = translatable("The card’s “{field}” is missing.")


class UnknownField(BadDefinition):
    template = translatable("A card has no setting called “{field}”.")


class NotSettings(BadDefinition):
    template = translatable("The card’s “{field}” must be a group of named settings.")


class NotAList(BadDefinition):
    template = translatable("The card’s “{field}” must be a list of boxes.")


class BadCardName(BadDefinition):
    template = translatable("The card’s “{field}” must be 1 to 40 characters on one line.")


class OutOfRange(BadDefinition):
    template = translatable(
        "The card’s “{field}” must be a whole number from {least} to {most}, not {value}."
    )


class NotAChoice(BadDefinition):
    template = translatable("The card’s “{field}” cannot be {value}. It can be: {choices}.")


class BadPattern(BadDefinition):
    template = translatable("The card’s “{field}” is {value}, which the dice cannot show.")


class TwoPatterns(BadDefinition):
    template = translatable(
        "The card’s “{field}” has both “{first}” and “{second}”, but a box has one pattern."
    )


class NothingToMatch(BadDefinition):
    template = translatable("The card’s “{field}” counts matching dice, but the box has no pattern to match.")


class RepeatedBox(BadDefinition):
    template = translatable("The card’s “{field}” lists “{box}” a second time.")


class YatzyNotAlike(BadDefinition):
    template = translatable("The card’s “{field}” must be [5], since the Yatzy box is always five alike.")


class NotMaxiBoxes(BadDefinition):
    template = translatable(
        "A card with six dice has all the Maxi card’s boxes, but “{field}” lacks “{box}”."
    )


class NotMaxiPattern(BadDefinition):
    template = translatable(
        "The card’s “{field}” differs from the Maxi card’s. With six dice, only a box’s fixed points can."
    )


class NeedsYatzyBox(BadDefinition):
    template = translatable("The card’s “{field}” needs a Yatzy box.")


class InvalidGame(YatzyError):
    """A game cannot be set up this way."""


class WrongPlayerCount(InvalidGame):
    template = translatable("A game has one to eight players, not {count}.")


class BadName(InvalidGame):
    template = translatable("A name has 1 to 40 characters on one line, which “{name}” does not.")


class UnknownLevel(InvalidGame):
    template = translatable("There is no computer level called “{level}”.")


class BadSeed(InvalidGame):
    template = translatable("A seed is a whole number, not {seed}.")


class IllegalMove(YatzyError):
    """The rules do not allow this move now."""


class InvalidDice(IllegalMove):
    template = translatable("Dice are {count} faces from 1 to 6, not {dice}.")


class InvalidHold(IllegalMove):
    template = translatable("Held dice are positions from 0 to {last}, not {held}.")


class GameOver(IllegalMove):
    template = translatable("The game is over.")


class NotRolled(IllegalMove):
    template = translatable("The dice have not been rolled yet this turn.")


class NoRollsLeft(IllegalMove):
    template = translatable("There are no rolls left this turn.")


class AllDiceHeld(IllegalMove):
    template = translatable("All the dice are held, so there is nothing to roll.")


class HeldDieChanged(IllegalMove):
    template = translatable("A held die changed from {before} to {after}.")


class UnknownBox(IllegalMove):
    template = translatable("This card has no box called “{box}”.")


class BoxFilled(IllegalMove):
    template = translatable("The box “{box}” is already filled.")


class OutOfOrder(IllegalMove):
    template = translatable("Boxes are filled from the top down, and it is not the turn of “{box}”.")


class JokerMisplaced(IllegalMove):
    template = translatable("The joker rule does not let these five alike go in “{box}”.")


class ZeroNotAllowed(IllegalMove):
    template = translatable("A zero may go in “{box}” only when no other box is legal.")


class ImpossibleScore(IllegalMove):
    template = translatable("No dice can score {points} in “{box}” now.")


class NothingToUndo(IllegalMove):
    template = translatable("There is no score to take back.")


class PadHasNoRolls(IllegalMove):
    template = translatable("A score pad takes entries with dice or points, and has no rolls.")


class NotAPad(IllegalMove):
    template = translatable("Dice and points can only be entered on a score pad.")


class NoSuchEntry(IllegalMove):
    template = translatable("There is no entry number {number} to correct.")


class NoSuchSeat(IllegalMove):
    template = translatable("This game has no seat {seat}.")


class TableFull(IllegalMove):
    template = translatable("The table is full: a game has at most eight players.")


class HasLeft(IllegalMove):
    template = translatable("{name} has left the game.")


class HasNotLeft(IllegalMove):
    template = translatable("{name} has not left the game.")


class LastInPlay(IllegalMove):
    template = translatable("{name} is the last player in the game, and cannot leave.")


class NotAPerson(IllegalMove):
    template = translatable("{name} is a computer player, so there is no seat to hand over.")


class NotHandedOver(IllegalMove):
    template = translatable("No computer is playing for {name}.")


class PadHasNoComputers(IllegalMove):
    template = translatable("A computer cannot roll real dice.")


class TooManySeatChanges(IllegalMove):
    template = translatable("The players of one game can come, go or change at most {most} times.")


class ImpossibleTotal(IllegalMove):
    template = translatable("A total of {points} cannot be written on this card.")


class ImpossibleSavings(IllegalMove):
    template = translatable("A player can have 0 to {most} saved rolls, not {rolls}.")


class BoxNotFilled(IllegalMove):
    template = translatable("There is no score in “{box}” to move.")


class DiceUnknown(IllegalMove):
    template = translatable("The score in “{box}” was written without its dice. Correct it instead.")


class SpoilsLaterTurn(IllegalMove):
    template = translatable("That would make a later turn illegal. {reason}")


class IllegalEvent(IllegalMove):
    """A replayed move was refused: `number` counts from 1, and `reason` is the refusal itself."""

    template = translatable("Move {number} is illegal. {reason}")
