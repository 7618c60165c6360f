"""What the solver refuses, beyond the illegal moves that `core` names."""

from ..core.errors import YatzyError, translatable


class OtherRules(YatzyError):
    template = translatable("This strategy is for the rules “{solved}”, not for “{given}”.")


class ImpossibleCard(YatzyError):
    template = translatable("No game under these rules leads to this card.")


class CardFull(YatzyError):
    template = translatable("The card is full, so there is nothing left to choose.")


class BadRollsLeft(YatzyError):
    template = translatable("The rolls left here can be {least} to {most}, not {given}.")


class BadHeldFaces(YatzyError):
    template = translatable("Held dice are faces from 1 to 6, no more than the card has dice, not {faces}.")


class NoSuchSeat(YatzyError):
    template = translatable("There is no seat {seat} among {count} cards, counting from 0.")


class NoSuchChoice(YatzyError):
    template = translatable("That is not one of the legal choices for these dice.")


class BadGoal(YatzyError):
    template = translatable("A goal is “win”, “points” or a total to reach, not {goal}.")


class PadNotReviewable(YatzyError):
    template = translatable("A score pad has no rolls, so there is nothing to review.")
