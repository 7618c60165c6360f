"""The review's chart: a line for each seat, of its expected total or of its chance of the goal."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

from ....solver import Goal, Strategy
from ...board.coaching.counsel import odds_in
from ...board.coaching.timeline import Grade, Moment
from ...text.advice_words import about
from ...text.axes import Axis, Tick, per_cent
from ...text.words import number, percent, translate
from .summary import played_text

_START = -1


@dataclass(frozen=True)
class Spot:
    """Places run from 0 to 1, y upwards."""

    x: float
    y: float
    first: int  # the moments that it stands for
    moment: int
    costly: bool = False


@dataclass(frozen=True)
class Chart:
    title: str
    lines: list[list[Spot]]
    up: list[Tick]
    across: list[Tick]
    deciding: int = _START  # a moment
    deciding_text: str = ""


def chances_by_turn(
    strategy: Strategy, moments: Sequence[Moment], goal: Goal
) -> dict[int, Sequence[float | None]]:
    """Each seat's chance at the start, and after each moment that ends a turn."""
    ends = [index for index, moment in enumerate(moments) if moment.played.box]
    if goal != "win":
        first = {_START: [moments[0].advice.options[0].win_chance]}
        return {**first, **{index: [moments[index].option.win_chance] for index in ends}}
    games = {_START: moments[0].game.replay(()), **{index: moments[index].after for index in ends}}
    return {index: odds_in(strategy, game).win_chances for index, game in games.items()}


def points_chart(start: float, seats: int, moments: Sequence[Moment]) -> Chart:
    rounds = len(moments[0].game.rules.boxes)
    values = [start, *(moment.played.expected_total for moment in moments)]
    axis = Axis(min(values), max(values), gaps=5)
    lines = [[Spot(0.0, axis.at(start), _START, _START)] for _ in range(seats)]
    for index, moment in enumerate(moments):
        height = axis.at(moment.played.expected_total)
        lines[moment.seat].append(Spot(moment.time / rounds, height, index, index, _is_costly(moment)))
    return Chart(translate("Review", "Expected total, round by round"), lines, axis.ticks, _rounds(rounds))


def chance_chart(
    seats: int, moments: Sequence[Moment], chances: dict[int, Sequence[float | None]], goal: Goal
) -> Chart:
    rounds, turns = len(moments[0].game.rules.boxes), list(pairwise(chances))
    # Whoever catches up does so within the round that the table has reached.
    reached = list(accumulate((moments[end].game.round for _, end in turns), max))
    in_round, done = Counter(reached), Counter[int]()
    lines: list[list[Spot]] = [[] for _ in range(seats)]
    for line, chance in zip(lines, chances[_START], strict=False):
        line.append(Spot(0.0, chance or 0.0, _START, _START))
    for (last, end), round_ in zip(turns, reached, strict=True):
        done[round_] += 1
        x = (round_ - 1 + done[round_] / in_round[round_]) / rounds
        for seat, chance in enumerate(chances[end]):
            costly = any(each.seat == seat and _is_costly(each) for each in moments[last + 1 : end + 1])
            if chance is not None:
                lines[seat].append(Spot(x, chance, last + 1, end, costly))
    winning = translate("Review", "Chance of winning, turn by turn")
    title = (
        winning
        if goal == "win"
        else translate("Review", "Chance of {total}, turn by turn").format(total=goal)
    )
    return Chart(title, lines, Axis(0, 100, 5, per_cent).ticks, _rounds(rounds), *_deciding(moments, lines))


def _deciding(moments: Sequence[Moment], lines: list[list[Spot]]) -> tuple[int, str]:
    """The turn that moved the chance furthest toward how it ended: the winner's, or that of a lone player."""
    seat = max(
        range(len(lines)), key=lambda seat: (lines[seat][-1].moment, lines[seat][-1].y) if lines[seat] else ()
    )
    line = lines[seat]
    if len(line) <= 1:
        return _START, ""
    toward = 1 if line[-1].y > 0 else -1
    before, after = max(pairwise(line), key=lambda spots: toward * (spots[1].y - spots[0].y))
    moment = moments[after.moment]
    text = translate(
        "Review", "Round {round} decided it: {played}. The chance for {name} went from {before} to {after}."
    )
    return after.moment, text.format(
        round=moment.game.round,
        played=played_text(moment),
        name=moments[-1].after.players[seat].name,
        before=about(percent(before.y), exact=moment.advice.is_exact),
        after=percent(after.y),
    )


def _is_costly(moment: Moment) -> bool:
    return moment.grade in (Grade.MISTAKE, Grade.BLUNDER)


def _rounds(count: int) -> list[Tick]:
    return [Tick((round_ + 0.5) / count, number(round_ + 1)) for round_ in range(count)]
