"""The figures of the page's tabs, in words."""

from collections.abc import Sequence
from dataclasses import dataclass

from ....core import Box, Rules
from ....store.library.analysis import Habit
from ....store.library.statistics import BestScore, Figures, Meeting
from ...text.habit_words import habit_name, habit_tip
from ...text.marks import mark_name
from ...text.words import box_name, date_text, level_name, number, percent, signed, translate
from .perfect import Perfect

_NOTICEABLE = 0.5  # points a game


@dataclass(frozen=True)
class Tile:
    name: str
    figure: str
    note: str = ""


@dataclass(frozen=True)
class BoxMean:
    box: str
    mean: str
    perfect: str
    difference: str
    length: float
    mark: float  # where perfect play's tick is, or -1
    spoken: str


@dataclass(frozen=True)
class Rivalry:
    name: str
    score: str
    won: float
    tied: float
    words: str


@dataclass(frozen=True)
class ScoreLine:
    place: int  # 0 for a score that sets no record
    name: str
    total: str
    date: str
    marks: list[str]
    game: str  # its id, if it can be reviewed


@dataclass(frozen=True)
class HabitLine:
    kind: str
    name: str
    tip: str
    cost: str
    trend: str  # shrinking, growing, steady, or "" while there are too few games
    trend_text: str


def player_name(name: str, computer: str | None) -> str:
    level = level_name(computer) if computer else name
    return name if level == name else f"{name} ({level})"


def tiles(figures: Figures, perfect: Perfect | None, rules: Rules) -> list[Tile]:
    beside = translate("Statistics", "perfect play {figure}")
    if perfect and not perfect.is_exact:
        beside = translate("Statistics", "perfect play about {figure}")

    def rate(name: str, figure: str) -> Tile:
        note = beside.format(figure=percent(getattr(perfect, figure))) if perfect else ""
        return Tile(name, percent(getattr(figures, figure)), note)

    alone = translate("Statistics", "%n played alone", "", figures.games - figures.contested)
    won = translate("Statistics", "{share} of {games}").format(
        share=percent(figures.wins / (figures.contested or 1)), games=number(figures.contested)
    )
    worst = translate("Statistics", "lowest {total}").format(total=min(figures.totals))
    ideal = beside.format(figure=number(perfect.mean, 1)) if perfect else ""
    found = [
        Tile(
            translate("Statistics", "Games"),
            number(figures.games),
            alone * (figures.contested < figures.games),
        ),
        Tile(translate("Statistics", "Wins"), *((number(figures.wins), won) if figures.contested else "–")),
        Tile(translate("Statistics", "Mean"), number(figures.mean, 1), ideal),
        Tile(translate("Statistics", "Best"), str(figures.best), worst if figures.games > 1 else ""),
    ]
    if rules.bonus_points and figures.box_means:
        found.append(rate(translate("Statistics", "Bonus rate"), "bonus_rate"))
    if Box.YATZY in figures.box_means:
        name = translate("Statistics", "{box} rate").format(box=box_name(Box.YATZY, rules))
        found.append(rate(name, "yatzy_rate"))
    return found


def boxes(figures: Figures, perfect: Perfect | None, rules: Rules) -> list[BoxMean]:
    ideal = perfect.box_means if perfect else {}
    longest = max(1, 1, *figures.box_means.values(), *ideal.values())

    def row(box: Box, mean: float) -> BoxMean:
        name, own, best = box_name(box, rules), number(mean, 1), number(ideal[box], 1) if ideal else "…"
        difference = signed(round(mean, 1) - round(ideal[box], 1), 1) if ideal else ""
        spoken = translate("Statistics", "{box}: {mean}, perfect play {perfect}")
        spoken = spoken.format(box=name, mean=own, perfect=best)
        return BoxMean(
            name, own, best, difference, mean / longest, ideal[box] / longest if ideal else -1, spoken
        )

    return [row(box, mean) for box, mean in figures.box_means.items()]


def rivalry(record: Meeting) -> Rivalry:
    wins, ties, losses = map(number, (record.wins, record.ties, record.losses))
    words = translate("Statistics", "Won {wins}, tied {ties}, lost {losses}. Mean margin {margin}.")
    words = words.format(wins=wins, ties=ties, losses=losses, margin=signed(record.margin, 1))
    games, name = record.wins + record.ties + record.losses, player_name(record.rival, record.computer)
    return Rivalry(name, f"{wins} – {losses}", record.wins / games, record.ties / games, words)


def habit_line(habit: Habit) -> HabitLine:
    trend, text = "", ""
    if habit.earlier is not None and habit.lately is not None:
        change = habit.lately - habit.earlier
        trend = "steady" if abs(change) < _NOTICEABLE else "growing" if change > 0 else "shrinking"
        text = {
            "shrinking": translate("Statistics", "Shrinking, from {before} to {lately}"),
            "growing": translate("Statistics", "Growing, from {before} to {lately}"),
            "steady": translate("Statistics", "About the same as before"),
        }[trend].format(before=number(habit.earlier, 1), lately=number(habit.lately, 1))
    cost = translate("Statistics", "{points} points a game").format(points=number(habit.per_game, 1))
    return HabitLine(habit.kind, habit_name(habit.kind), habit_tip(habit.kind), cost, trend, text)


def best_scores(scores: Sequence[BestScore], ranked: bool) -> list[ScoreLine]:
    return [
        ScoreLine(
            place=1 + sum(other.total > score.total for other in scores) if ranked else 0,
            name=score.name,
            total=str(score.total),
            date=date_text(score.date),
            marks=[mark_name(mark) for mark in score.marks if not (ranked and mark == "pad")],
            game="" if "pad" in score.marks else score.game_id,
        )
        for score in scores
    ]
