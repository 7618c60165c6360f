"""What a challenge is called, and the message that carries one."""

from dataclasses import replace
from datetime import date

from PySide6.QtCore import QDate, QLocale

from ....core import Game, Origin
from ....core.challenge import Challenge, daily_date
from ....core.players import MAX_NAME_LENGTH
from ....store.library.challenges import Score
from ...text.words import level_name, number, points_text, rules_name, translate

_DAILIES_KNOWN = 60  # days back


def joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def day_text(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), translate("Number", "d MMM yyyy"))


def daily_name(rules_key: str, seed: int, near: date) -> str:
    """“Daily challenge · 1 Jan 2027”, or "" for other dice."""
    day = daily_date(rules_key, seed, near, _DAILIES_KNOWN)
    return joined(translate("Challenge", "Daily challenge"), day_text(day)) if day else ""


def occasion(game: Game) -> str:
    """The daily challenge that a game was, or else its date."""
    moment = game.finished or game.started
    if not moment:
        return ""
    day = game.finished_on or moment.astimezone().date()
    daily = "" if game.dice_seat else daily_name(game.rules.key, game.seed, (game.started or moment).date())
    return daily or day_text(day)


def challenge_name(challenge: Challenge, near: date) -> str:
    """Other than a daily one, it is known by the start of its code, which gives away no dice."""
    daily = "" if challenge.dice_seat else daily_name(challenge.rules.key, challenge.seed, near)
    start = "-".join(challenge.plain.code.split("-")[:2])
    return daily or translate("Race", "Challenge {code}…").format(code=start)


def seat_note(game: Game, seat: int) -> str:
    player = game.people[seat]
    level = level_name(player.computer) if player.computer else ""
    return joined(
        "" if level == player.name else level,
        translate("Share", "left the game") if seat in game.away else "",
        translate("Share", "partly computer") if seat in game.stood_in_for else "",
        translate("Result", "assisted") if player.assisted else "",
        translate("Share", "replayed") if game.origin is Origin.REPLAYED else "",
    )


def told_apart(theirs: Game, mine: Game) -> Game:
    """A friend's game under a name that is not mine: two who gave none are both “Player 1”."""
    player = theirs.players[0]
    if theirs.origin is not Origin.FRIEND or player.name.casefold() != mine.players[0].name.casefold():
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


def score_text(person: str, friend: str, score: Score) -> str:
    """“Ada (3) – Bo (1)”, or "" before any race has counted."""
    ties = translate("Race", "%n ties", "", score.ties) if score.ties else ""
    return (
        joined(f"{person} ({number(score.wins)}) – {friend} ({number(score.losses)})", ties)
        if any(score)
        else ""
    )


def dare(name: str, total: int) -> str:
    text = translate(
        "Race", "Can you beat {name}’s {points}? Paste this message into Yatzy Desktop and race."
    )
    return text.format(name=name, points=points_text(total))


def reply(mine: Game, theirs: Game) -> str:
    """The message for a friend whose dice have been played. Both games have one seat."""
    sides = [(game.players[0].name, game.cards[0].total) for game in (mine, theirs)]
    lines = (
        joined("Yatzy", rules_name(mine.rules), occasion(mine)),
        joined(*(f"{name}: {number(total)}" for name, total in sides), margin_text(*sides[0], *sides[1])),
        translate("Race", "Paste this message into Yatzy Desktop to compare our games."),
        Challenge.of_game(mine).code,
    )
    return "\n".join(lines)
