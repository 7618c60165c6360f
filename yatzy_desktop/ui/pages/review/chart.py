"""The review's chart: a line for each seat, of its expected total or of its chance of the goal."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate

from ....core import ComeBack, Game, Join, Leave, Position, Score
from ....core.counting import is_contested
from ....solver import Strategy
from ...board.coaching.counsel import odds_in
from ...board.coaching.timeline import Grade, Moment
from ...board.overlay import Advice
from ...text.axes import Axis, Tick, per_cent
from ...text.chances import about_chance
from ...text.words import number, translate
from .summary import played_text

Chances = Sequence[float | None]  # each seat's, or None for one that is not in play or has no rival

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


@dataclass(frozen=True)
class Swing:
    """What a turn did to the chances, or else someone's coming or going, which is nobody's move."""

    moment: int  # the last one played by then
    round: int
    before: Chances
    after: Chances
    exact: tuple[bool, bool]  # before and after
    change: Join | Leave | ComeBack | None = None


def goal_swings(moments: Sequence[Moment]) -> list[Swing]:
    """Those of a lone player's chance of a total."""
    swings, before, was_exact = [], moments[0].advice.options[0].win_chance, moments[0].advice.is_exact
    for place, moment in enumerate(moments):
        if moment.played.box:
            after, is_exact = moment.option.win_chance, moment.advice.is_exact
            swings.append(Swing(place, moment.position.round, [before], [after], (was_exact, is_exact)))
            before, was_exact = after, is_exact
    return swings


def winning_swings(
    strategy: Strategy, game: Game, moments: Sequence[Moment], progress: Callable[[float], None]
) -> list[Swing]:
    places = {moment.event: place for place, moment in enumerate(moments)}

    def odds_at(position: Position) -> Advice:
        nobody = Advice(win_chances=[None] * len(position.players))  # a win needs two at the table
        return odds_in(strategy, position, progress) if is_contested(position.places) else nobody

    swings, place, odds = [], _START, odds_at(game.replay(()))
    for index, (before, event, after) in enumerate(game.steps()):
        progress(index / len(game.events))
        place = places.get(index, place)
        change = event if isinstance(event, Join | Leave | ComeBack) else None
        if change or isinstance(event, Score):
            # Someone may leave in the middle of a turn, whose rolls so far are not their doing.
            was = odds_at(before) if change else odds
            odds = odds_at(after)
            exact = was.exact, odds.exact
            swings.append(Swing(place, before.round, was.win_chances, odds.win_chances, exact, change))
    return swings


def points_chart(start: float, seats: int, moments: Sequence[Moment]) -> Chart:
    rounds = len(moments[0].position.rules.boxes)
    values = [start, *(moment.played.expected_total for moment in moments)]
    axis = Axis(min(values), max(values), gaps=5)
    lines = [[Spot(0.0, axis.at(start), _START, _START)] for _ in range(seats)]
    for index, moment in enumerate(moments):
        height = axis.at(moment.played.expected_total)
        lines[moment.seat].append(Spot(moment.time / rounds, height, index, index, _is_costly(moment)))
    return Chart(translate("Review", "Expected total, round by round"), lines, axis.ticks, _rounds(rounds))


def chance_chart(game: Game, moments: Sequence[Moment], swings: Sequence[Swing]) -> Chart:
    rounds, goal = len(game.rules.boxes), moments[0].goal
    # Whoever catches up does so within the round that the table has reached.
    reached = list(accumulate((swing.round for swing in swings), max))
    turns = Counter(round_ for round_, swing in zip(reached, swings, strict=True) if not swing.change)
    lines: list[list[Spot]] = [[] for _ in game.players]
    for line, chance in zip(lines, swings[0].before, strict=False):
        if chance is not None:
            line.append(Spot(0.0, chance, _START, _START))
    done, first = Counter[int](), 0
    for swing, round_ in zip(swings, reached, strict=True):
        done[round_] += not swing.change
        x = (round_ - 1 + done[round_] / max(turns[round_], 1)) / rounds
        played = moments[first : swing.moment + 1]
        for seat, chance in enumerate(swing.after):
            costly = any(each.seat == seat and _is_costly(each) for each in played)
            if chance is not None:
                lines[seat].append(Spot(x, chance, first, swing.moment, costly))
        first = swing.moment + 1
    if goal == "win":
        title = translate("Review", "Chance of winning, turn by turn")
    else:
        title = translate("Review", "Chance of {total}, turn by turn").format(total=goal)
    up = Axis(0, 100, 5, per_cent).ticks
    return Chart(title, lines, up, _rounds(rounds), *_deciding(game, moments, swings))


def _deciding(game: Game, moments: Sequence[Moment], swings: Sequence[Swing]) -> tuple[int, str]:
    """What moved the chance furthest toward how it ended: the winner's, or that of a lone player."""
    seat = game.places.index(1)
    toward = 1 if swings[-1].after[seat] else -1
    moves = [
        (before, after, swing)
        for swing in swings
        if seat < len(swing.before)
        and (before := swing.before[seat]) is not None
        and (after := swing.after[seat]) is not None
    ]
    before, after, swing = max(
        moves, key=lambda move: toward * (move[1] - move[0]), default=(0, 0, swings[0])
    )
    if round(100 * before) == round(100 * after):
        return _START, ""
    moment = moments[max(swing.moment, 0)]
    text = translate(
        "Review",
        "Round {round} swung it most: {played}. The chance for {name} went from {before} to {after}.",
    )
    return max(swing.moment, 0), text.format(
        round=swing.round,
        played=_change_text(game, swing) if swing.change else played_text(moment),
        name=game.players[seat].name,
        before=about_chance(before, swing.exact[0]),
        after=about_chance(after, swing.exact[1]),
    )


def _change_text(game: Game, swing: Swing) -> str:
    if isinstance(swing.change, Leave):
        text, seat = translate("Review", "{name} left the game"), swing.change.seat
    elif isinstance(swing.change, ComeBack):
        text, seat = translate("Review", "{name} came back"), swing.change.seat
    else:
        text, seat = translate("Review", "{name} joined the game"), len(swing.before)
    return text.format(name=game.players[seat].name)


def _is_costly(moment: Moment) -> bool:
    return moment.grade in (Grade.MISTAKE, Grade.BLUNDER)


def _rounds(count: int) -> list[Tick]:
    return [Tick((round_ + 0.5) / count, number(round_ + 1)) for round_ in range(count)]
