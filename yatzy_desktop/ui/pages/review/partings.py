"""A race turn by turn: what each turn did to two racers' expected totals, and who chose better in it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from ....core import Game
from ....core.challenge import alone
from ....solver.comparison import AS_GOOD
from ....solver.strategy import move_of
from ...board.coaching.timeline import Grade, Moment
from ...board.race.turns import Way, turn_pairs
from ...text.words import signed, translate
from .summary import played_text

_WORTH_TELLING = 1.0  # points, for a turn that both played alike


@dataclass(frozen=True)
class Parting:
    moment: int  # where the two first chose differently, or else the end of the turn
    title: str
    swing: float  # what the turn did to the first racer's expected total, less what it did to the other's
    swing_text: str
    mine: Way
    theirs: Way
    verdict: str


def partings(game: Game, moments: Sequence[Moment], rival: int) -> list[Parting]:
    """The first seat's turns against a rival's, those that made most difference first.

    Points scored would not do as a measure: a bonus that both were sure of is paid in one turn or another.
    """
    pairs = turn_pairs(alone(game, 0), alone(game, rival))
    found, lead = [], 0.0
    for pair, mine, theirs in zip(pairs, _turns(moments, 0), _turns(moments, rival), strict=True):
        swing = moments[mine[-1]].played.expected_total - moments[theirs[-1]].played.expected_total - lead
        lead += swing
        gainer = game.players[0 if swing > 0 else rival].name
        forks = (
            (my, their)
            for my, their in zip(mine, theirs, strict=False)
            if move_of(moments[my].played) != move_of(moments[their].played)
        )
        if fork := next(forks, None):
            verdict = _verdict(moments[fork[0]], moments[fork[1]], swing)
        elif abs(swing) >= _WORTH_TELLING:
            verdict = translate("Review", "Played alike, but it was worth more on {name}’s card.")
            verdict = verdict.format(name=gainer)
        else:
            continue
        text = f"{gainer} {signed(abs(swing), 1)}" if abs(swing) >= AS_GOOD else ""
        moment = fork[0] if fork else mine[-1]
        found.append(Parting(moment, pair.title, swing, text, pair.mine, pair.theirs, verdict))
    return sorted(found, key=lambda parting: -abs(parting.swing))


def _turns(moments: Sequence[Moment], seat: int) -> list[list[int]]:
    own = (place for place, moment in enumerate(moments) if moment.seat == seat)
    return [list(turn) for _, turn in groupby(own, lambda place: moments[place].position.round)]


def _verdict(mine: Moment, theirs: Moment, swing: float) -> str:
    """The dice were the same, but each choice is judged on its own card and by its own goal."""

    def cost(moment: Moment) -> tuple[bool, float]:
        # Two mistakes are compared in points, the one measure that different goals share.
        return moment.grade.is_mistake, moment.option.given_away

    better, worse = sorted((mine, theirs), key=cost)
    if not worse.grade.is_mistake:
        same_aim = Grade.RISK not in (mine.grade, theirs.grade)
        text = (
            translate("Review", "Both chose well for their own cards.")
            if same_aim
            else translate("Review", "Both chose well for what they needed.")
        )
    elif better.grade.is_mistake and worse.option.given_away - better.option.given_away < AS_GOOD:
        text = translate("Review", "Neither choice was better than the other.")
    elif (swing if better is mine else -swing) <= -AS_GOOD:
        text = translate("Review", "{name} chose better there, but the turn still went to {other}.")
    else:
        text = translate("Review", "{name} chose better there.")
    fork = translate("Review", "Roll {roll}: {one}, and {other}.")
    fork = fork.format(roll=mine.roll, one=played_text(mine), other=played_text(theirs))
    return f"{fork} {text.format(name=better.position.player.name, other=worse.position.player.name)}"
