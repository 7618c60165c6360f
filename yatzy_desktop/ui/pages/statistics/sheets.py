"""The figures of the page's tabs, in words."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, time

from ....core import Box, Rules
from ....core.counting import Mark
from ....core.milestones import Milestone
from ....store.library.statistics import BestScore, Figures, Meeting
from ...text.marks import mark_names
from ...text.milestone_words import milestone_name
from ...text.words import box_name, date_text, level_name, number, percent, signed, translate
from .perfect import Perfect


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
    races: bool


@dataclass(frozen=True)
class ScoreLine:
    place: int  # 0 for a score that sets no record
    name: str
    total: str
    date: str
    marks: list[str]
    game: str  # its id, if it can be reviewed


@dataclass(frozen=True)
class MilestoneLine:
    name: str
    date: str
    game: str


def player_name(name: str, computer: str | None, friend: bool = False) -> str:
    if friend:
        return translate("Statistics", "{name} (friend)").format(name=name)
    level = level_name(computer) if computer else name
    return name if level == name else f"{name} ({level})"


def _dated(when: datetime | None) -> str:
    return date_text(when) if when else translate("Games", "No date")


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
    if not figures.wins:
        won = translate("Statistics", "in %n games", "", figures.contested)
    worst = translate("Statistics", "lowest {total}").format(total=min(figures.totals, default=0))
    ideal = beside.format(figure=number(perfect.mean, 1)) if perfect else ""
    found = [
        Tile(
            translate("Statistics", "Games"),
            number(figures.games),
            alone * (figures.contested < figures.games),
        ),
        Tile(translate("Statistics", "Wins"), *((number(figures.wins), won) if figures.contested else "–")),
        Tile(
            translate("Statistics", "Mean"), "–" if figures.mean is None else number(figures.mean, 1), ideal
        ),
        Tile(
            translate("Statistics", "Best"),
            "–" if figures.best is None else str(figures.best),
            worst if sum(figures.totals.values()) > 1 else "",
        ),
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
    if record.races:
        name = translate("Statistics", "{name}, in races").format(name=name)
    return Rivalry(name, f"{wins} – {losses}", record.wins / games, record.ties / games, words, record.races)


def milestone_line(milestone: Milestone) -> MilestoneLine:
    noon = datetime.combine(milestone.day, time(12)) if milestone.day else None
    return MilestoneLine(milestone_name(milestone.kind), _dated(noon), milestone.game_id)


def best_scores(scores: Sequence[BestScore], ranked: bool) -> list[ScoreLine]:
    return [
        ScoreLine(
            place=1 + sum(other.total > score.total for other in scores) if ranked else 0,
            name=score.name,
            total=str(score.total),
            date=_dated(score.date),
            marks=[] if ranked else mark_names(score.marks),
            game="" if Mark.PAD in score.marks else score.game_id,
        )
        for score in scores
    ]
