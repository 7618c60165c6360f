"""The Dice tab: whether the dice have been fair, in words and bars."""

from dataclasses import dataclass

from ....store.library.fairness import ENOUGH_DICE, Faces, Verdict
from ...text.axes import Axis, Tick
from ...text.words import number, percent, translate


@dataclass(frozen=True)
class FaceBar:
    up: float
    count: str
    share: str


@dataclass(frozen=True)
class DiceSheet:
    verdict: Verdict
    rolled: bool
    title: str
    text: str
    test: str
    bars: list[FaceBar]
    up: list[Tick]
    fair: float
    spread: float
    fair_text: str
    spoken: str


def dice_sheet(faces: Faces) -> DiceSheet:
    title, text = {
        Verdict.TOO_FEW: (
            translate("Dice", "Too early to say"),
            translate("Dice", "It takes at least {enough} dice to tell. Play a game and look again."),
        ),
        Verdict.FAIR: (
            translate("Dice", "The dice are behaving like fair dice"),
            translate("Dice", "Fair dice come out at least this uneven {chance} of the time."),
        ),
        Verdict.UNUSUAL: (
            translate("Dice", "A little uneven, as fair dice sometimes are"),
            translate("Dice", "Fair dice come out at least this uneven {chance} of the time."),
        ),
        Verdict.SUSPECT: (
            translate("Dice", "These dice have been very uneven"),
            translate("Dice", "Fair dice come out this uneven less than one time in a thousand."),
        ),
    }[faces.verdict]
    up = Axis(0, max(*faces.counts, faces.expected + faces.usual_spread))
    readings = [
        translate("Dice", "Face {face}: {count}").format(face=face, count=number(count))
        for face, count in enumerate(faces.counts, 1)
    ]
    test = translate("Dice", "Chi-square {figure} with 5 degrees of freedom, from {dice} dice.")
    return DiceSheet(
        verdict=faces.verdict,
        rolled=faces.rolled > 0,
        title=title,
        text=text.format(enough=ENOUGH_DICE, chance=percent(faces.chance)),
        test=test.format(figure=number(faces.chi_square, 2), dice=number(faces.rolled)),
        bars=[FaceBar(up.at(n), number(n), percent(n / (faces.rolled or 1), 1)) for n in faces.counts],
        up=up.ticks,
        fair=up.at(faces.expected),
        spread=up.at(min(faces.usual_spread, faces.expected)),
        fair_text=translate("Dice", "Fair dice: {count} of each").format(count=number(faces.expected)),
        spoken="; ".join(readings),
    )
