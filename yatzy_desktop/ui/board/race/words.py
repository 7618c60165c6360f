"""What a challenge is called, and what is said of a race."""

from dataclasses import replace
from datetime import date
from typing import NamedTuple

from PySide6.QtCore import QDate, QLocale

from ....core import Game, Origin, counting
from ....core.challenge import Challenge, daily_date
from ....core.counting import Mark, Marks
from ....core.players import MAX_NAME_LENGTH
from ....store.library.races import Score
from ...text.words import level_name, number, points_text, translate

_DAILIES_KNOWN = 60  # days back


class Racer(NamedTuple):
    name: str
    total: int
    marks: Marks

    @classmethod
    def of(cls, game: Game, seat: int = 0) -> "Racer":
        return cls(game.people[seat].name, game.cards[seat].total, counting.marks(game, seat))


def joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def day_text(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), translate("Number", "d MMM yyyy"))


def daily_name(rules_key: str, seed: int, near: date) -> str:
    """“Daily challenge · 1 Jan 2027”, or "" for other dice."""
    day = daily_date(rules_key, seed, near, _DAILIES_KNOWN)
    return joined(translate("Challenge", "Daily challenge"), day_text(day)) if day else ""


def occasion(game: Game) -> str:
    """The daily challenge that a game was, or else its date, or "" for a game without one."""
    moment = game.finished or game.started
    day = game.finished_on or (moment.astimezone().date() if moment else None)
    if not day:
        return ""
    begun = game.started.date() if game.started else day
    return ("" if game.dice_seat else daily_name(game.rules.key, game.seed, begun)) or day_text(day)


def challenge_name(challenge: Challenge, near: date) -> str:
    """Other than a daily one, it is known by the start of its code, which gives away no dice."""
    daily = "" if challenge.dice_seat else daily_name(challenge.rules.key, challenge.seed, near)
    start = "-".join(challenge.plain.code.split("-")[:2])
    return daily or translate("Race", "Challenge {code}…").format(code=start)


def marks_text(marks: Marks) -> str:
    """Those that set one player apart from the others in a ranking."""
    words = {
        Mark.FRIEND: translate("Race", "friend"),
        Mark.LEFT: translate("Share", "left the game"),
        Mark.STAND_IN: translate("Card", "with computer"),
        Mark.ASSISTED: translate("Result", "assisted"),
        Mark.REPLAYED: translate("Share", "replayed"),
    }
    return joined(*(word for mark, word in words.items() if mark in marks))


def seat_note(game: Game, seat: int) -> str:
    level = game.people[seat].computer
    return joined(level_name(level) if level else "", marks_text(counting.marks(game, seat) - {Mark.FRIEND}))


def told_apart(theirs: Game, mine: Game) -> Game:
    """A friend's game under a name that is not mine: two who gave none are both “Player 1”."""
    player = theirs.players[0]
    ours = (each.name.casefold() for each in mine.players)
    if theirs.origin is not Origin.FRIEND or player.name.casefold() not in ours:
        return theirs
    mark = f" ({translate('Race', 'friend')})"
    return replace(theirs, players=(replace(player, name=player.name[: MAX_NAME_LENGTH - len(mark)] + mark),))


def margin_text(name: str, total: int, other_name: str, other_total: int) -> str:
    if total == other_total:
        return translate("Race", "A tie, with {points} each").format(points=points_text(total))
    text = translate("Compare", "{name} wins by {points}")
    return text.format(
        name=name if total > other_total else other_name, points=points_text(abs(total - other_total))
    )


def verdict_text(ours: Racer, theirs: Racer) -> str:
    if counting.race_outcome(ours.total, ours.marks, theirs.total, theirs.marks) is not None:
        return margin_text(ours.name, ours.total, theirs.name, theirs.total)
    return translate("Race", "Nobody wins: only a first try without help can")


def score_text(person: str, friend: str, score: Score) -> str:
    """“Races won: Ada (3) – Bo (1)”, or "" before any race has counted."""
    ties = translate("Race", "%n ties", "", score.ties) if score.ties else ""
    figures = joined(f"{person} ({number(score.wins)}) – {friend} ({number(score.losses)})", ties)
    return translate("Race", "Races won: {score}").format(score=figures) if any(score) else ""


def dare(name: str, total: int) -> str:
    text = translate(
        "Race", "Can you beat {name}’s {points}? Paste this message into Yatzy Desktop and race."
    )
    return text.format(name=name, points=points_text(total))
