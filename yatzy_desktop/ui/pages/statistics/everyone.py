"""Everyone side by side, over some span of time."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time

from ....store.library.statistics import Standing
from ...shell.looks import Look
from ...text.words import number, translate
from .sheets import player_name


@dataclass(frozen=True)
class StandingLine:
    player_id: str
    name: str
    colour: int
    token: str
    figures: list[str]  # games, wins, mean and best
    leads: list[bool]  # where nobody has more
    spoken: str


def periods() -> list[dict[str, str]]:
    names = {
        "today": translate("Statistics", "Today"),
        "month": translate("Statistics", "This month"),
        "year": translate("Statistics", "This year"),
        "all": translate("Statistics", "All time"),
    }
    return [{"value": value, "text": text} for value, text in names.items()]


def start_of(period: str) -> datetime | None:
    today = date.today()
    day = {"today": today, "month": today.replace(day=1), "year": today.replace(month=1, day=1)}.get(period)
    return datetime.combine(day, time()).astimezone() if day else None


def standing_lines(standings: Sequence[Standing], looks: Sequence[Look]) -> list[StandingLine]:
    values = [(each.games, each.wins, round(each.mean or 0, 1), each.best or 0) for each in standings]
    highest = [max(column) for column in zip(*values, strict=True)]
    spoken = translate("Statistics", "{name}. Games: {games}. Wins: {wins}. Mean: {mean}. Best: {best}.")
    lines = []
    for each, own, look in zip(standings, values, looks, strict=True):
        name = player_name(each.name, each.computer)
        texts = {
            "games": number(each.games),
            "wins": number(each.wins),
            "mean": "–" if each.mean is None else number(each.mean, 1),
            "best": "–" if each.best is None else str(each.best),
        }
        leads = [len(values) > 1 and 0 < value == top for value, top in zip(own, highest, strict=True)]
        leads[0] = False  # to have played most is no feat
        said = spoken.format(name=name, **texts)
        lines.append(StandingLine(each.id, name, look.colour, look.token, list(texts.values()), leads, said))
    return lines
