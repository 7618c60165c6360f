"""Each piece of common advice in words, with its verdict and the evidence."""

from dataclasses import dataclass

from ....core import Box, Rules
from ....core.dice import Dice
from ...text.words import box_name, dice_text, listed, number, percent, translate
from . import figures
from .lessons import LESSONS, Ladder, Move, Position, Verdict
from .tiles import score_text


@dataclass(frozen=True)
class Row:
    label: str
    faces: Dice
    value: str
    spoken: str
    cost: str = ""
    best: bool = False
    advised: bool = False  # the move that the saying asks for
    share: float = -1  # the length of a bar, if there is one


@dataclass(frozen=True)
class Exhibit:
    dice: Dice
    caption: str
    measure: str
    rows: list[Row]
    note: str = ""


@dataclass(frozen=True)
class Saying:
    title: str
    text: str
    verdict: str
    verdict_text: str
    exhibits: list[Exhibit]


def sayings(card: str) -> list[Saying]:
    rules, found = Rules(card), []
    verdicts = {
        Verdict.RIGHT: translate("Guide", "Good advice"),
        Verdict.HALF: translate("Guide", "Half right"),
        Verdict.WRONG: translate("Guide", "Wrong"),
    }
    facts = {name: percent(fact) for name, fact in figures.FACTS.items()} | {
        "last_chance": number(figures.FACTS["last_chance"], 1),
        "bonus": percent(figures.BONUS_CHANCE[card]),
        "threshold": number(rules.bonus_threshold),
    }
    for name, (title, text) in _texts().items():
        lesson = LESSONS[name]
        if lesson.card != card:
            continue
        if lesson.ladder:
            exhibits = [_ladder(lesson.ladder, figures.LADDERS[name], rules)]
        else:
            measured = zip(lesson.positions, figures.TOTALS[name], strict=True)
            exhibits = [
                exhibit(position, totals, rules, advised=position.moves[0]) for position, totals in measured
            ]
        found.append(Saying(title, text.format(**facts), lesson.verdict, verdicts[lesson.verdict], exhibits))
    return found


def exhibit(position: Position, totals: list[float], rules: Rules, advised: Move | None = None) -> Exhibit:
    options, rows = position.card(rules).options(position.dice), []
    top = max(totals)
    for move, total in sorted(zip(position.moves, totals, strict=True), key=lambda pair: -pair[1]):
        if isinstance(move, Box):
            label = choice = score_text(move, options[move], rules)
        else:
            label = translate("Coach", "Hold")
            choice = translate("Coach", "Hold {dice}").format(dice=dice_text(move))
        value, best = number(total, 1), total == top
        spoken = translate("Coach", "{choice}, expected total {value}").format(choice=choice, value=value)
        # From the rounded totals, so that the columns add up as printed.
        cost = translate("Coach", "best") if best else number(round(total, 1) - round(top, 1), 1)
        faces = () if isinstance(move, Box) else move
        rows.append(Row(label, faces, value, spoken, cost, best, advised=move == advised))
    left = position.rolls_left
    caption = translate("Guide", "%n rolls left.", "", left) if left else translate("Guide", "No rolls left.")
    filled = listed(f"{box_name(fill.box, rules)} ({fill.points})" for fill in position.filled)
    note = translate("Guide", "Already filled: {boxes}.").format(boxes=filled) if filled else ""
    return Exhibit(position.dice, caption, translate("CoachPanel", "Expected final total"), rows, note)


def _ladder(ladder: Ladder, chances: list[float], rules: Rules) -> Exhibit:
    face, rows = ladder.box.face, []
    for count, chance in zip(ladder.counts, chances, strict=True):
        label = score_text(ladder.box, count * face, rules)
        rows.append(Row(label, (face,) * count, percent(chance), f"{label}, {percent(chance)}", share=chance))
    return Exhibit((), "", translate("Guide", "Chance of the bonus"), rows)


def _texts() -> dict[str, tuple[str, str]]:
    return {
        "bonus": (
            translate("Guide", "Go for the bonus early"),
            translate(
                "Guide",
                "Perfect play earns it in {bonus} of games. "
                "When the points are the same, the upper box is usually the better place.",
            ),
        ),
        "poor_chance": (
            translate("Guide", "Keep Chance for a poor roll"),
            translate(
                "Guide",
                "Early on, giving up Small straight is the cheaper way out. "
                "Chance comes to the rescue once the cheap boxes are gone.",
            ),
        ),
        "yatzy": (
            translate("Guide", "Go for a Yatzy only when it is close"),
            translate(
                "Guide",
                "The last roll turns four alike into a Yatzy {yatzy_from_four} of the time, "
                "but three alike only {yatzy_from_three}. Do not break a good full house for that.",
            ),
        ),
        "pairs": (
            translate("Guide", "Build two pairs and full houses from matching dice"),
            translate(
                "Guide",
                "On the game’s first roll, two pairs are worth holding only if they are fives and sixes. "
                "Otherwise the lower pair just gets in the way.",
            ),
        ),
        "straights": (
            translate("Guide", "Do not chase a distant straight"),
            translate(
                "Guide",
                "Straights pay so little that even one die short is often too far. "
                "Perfect play gives up Small straight in {straight_missed} of games.",
            ),
        ),
        "par": (
            translate("Guide", "Three of each face is par for the bonus"),
            translate(
                "Guide",
                "They add up to exactly {threshold}. A new game has a {bonus} chance of the bonus, "
                "and three fours leave it about there.",
            ),
        ),
        "sixes": (
            translate("Guide", "A weak Sixes box all but loses the bonus"),
            translate("Guide", "Two sixes make the bonus a long shot. With one, it is as good as gone."),
        ),
        "zero": (
            translate("Guide", "An early zero costs least in Ones"),
            translate("Guide", "Four of a kind is a close second. Giving up Yahtzee early costs more."),
        ),
        "high_chance": (
            translate("Guide", "Use Chance on a high roll, not last of all"),
            translate(
                "Guide",
                "A high roll that fits nothing else belongs in Chance, even in the first round. "
                "Left until last, Chance averages {last_chance} points.",
            ),
        ),
        "small_straight": (
            translate("Guide", "Take the small straight rather than hope for the large"),
            translate(
                "Guide",
                "Hold the four in a row and roll the fifth die: you risk nothing. The large straight "
                "comes {two_ends} of the time with both ends open, and {one_end} with one.",
            ),
        ),
    }
