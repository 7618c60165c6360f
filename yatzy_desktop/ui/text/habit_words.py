"""The kinds of mistake that `solver.mistakes` tells apart, in the player's words."""

from .words import translate


def habit_names() -> dict[str, str]:
    return {
        "chance": translate("Habit", "Using Chance too early"),
        "straights": translate("Habit", "Chasing straights"),
        "yatzy": translate("Habit", "Chasing a Yatzy"),
        "straights_missed": translate("Habit", "Passing up straights"),
        "bonus": translate("Habit", "Neglecting the bonus"),
        "stopping": translate("Habit", "Stopping too soon"),
        "rolling_on": translate("Habit", "Rolling away a good score"),
        "low_dice": translate("Habit", "Holding low dice"),
        "hold": translate("Habit", "Holding the wrong dice"),
        "zero": translate("Habit", "Giving up the wrong box"),
        "box": translate("Habit", "Choosing the wrong box"),
        "standings": translate("Habit", "Ignoring the standings"),
    }


def habit_name(kind: str) -> str:
    names = habit_names()
    return names.get(kind, names["hold"])


def habit_tip(kind: str) -> str:
    return {
        "chance": translate("Habit", "Keep it for a turn when nothing else fits."),
        "straights": translate("Habit", "From far away, matching dice give more."),
        "yatzy": translate("Habit", "It is a long shot, so give up little for it."),
        "straights_missed": translate("Habit", "Dice in a row can be worth more than a pair."),
        "bonus": translate("Habit", "Look at the upper section before you choose."),
        "stopping": translate("Habit", "Hold what is good, and roll the rest."),
        "rolling_on": translate("Habit", "Take a good score when it is on the table."),
        "low_dice": translate("Habit", "The same pattern pays more with high dice."),
        "zero": translate("Habit", "Give up the box that would bring the least later."),
        "box": translate("Habit", "Think of what each box could bring later."),
        "standings": translate("Habit", "Take risks when you are behind, and play safe when ahead."),
    }.get(kind, translate("Habit", "Hold dice that suit several of your open boxes."))
