"""What may be told of a game. The picture, the text and the PDF all draw on this, and on nothing else."""

from dataclasses import dataclass
from datetime import date, timedelta

from PySide6.QtCore import QDate, QLocale

from ....core import Game, Origin, Rules
from ....core.challenge import Challenge
from ...board.card_rows import card_rows
from ...board.prompts import result_text, round_text
from ...text.words import date_text, level_name, points_text, rules_name, translate

_TOTALS = ("lower", "total")


@dataclass(frozen=True)
class Column:
    name: str
    note: str
    place: int  # 0 while there is none to tell
    figures: tuple[int | None, ...]  # one for each of `card_rows`; None is open or hidden

    @property
    def total(self) -> int | None:
        return self.figures[-1]


@dataclass(frozen=True)
class Summary:
    rules: Rules
    occasion: str  # the date, and what kind of game it was
    headline: str
    columns: tuple[Column, ...]
    code: str = ""
    invitation: str = ""  # whose dice the code gives

    @property
    def ranking(self) -> list[Column]:
        return sorted(self.columns, key=lambda column: column.place)

    @property
    def text(self) -> str:
        lines = [joined("Yatzy", rules_name(self.rules), self.occasion), self.headline]
        for column in self.ranking:
            if len(self.columns) > 1 or column.note or not column.place:
                points = "" if column.total is None else points_text(column.total)
                place = f"{column.place}. " if column.place and len(self.columns) > 1 else ""
                lines.append(place + joined(column.name, points, column.note))
        return "\n".join([*lines, self.invitation, self.code] if self.code else lines)


def summarise(game: Game, *, hide_totals: bool) -> Summary:
    hidden = _TOTALS if hide_totals and not game.is_over else ()
    rows = card_rows(game.rules)
    columns = tuple(
        Column(
            player.name,
            seat_note(game, seat),
            (game.places[seat] or 0) if game.is_over else 0,
            tuple(None if row.kind in hidden else row.value(game.cards[seat]) for row in rows),
        )
        for seat, player in enumerate(game.players)
    )
    if not game.is_over:  # a code would give away the dice still to come
        return Summary(game.rules, occasion(game), round_text(game), columns)
    challenge = Challenge.of(game)
    if len(columns) == 1:
        invitation = translate("Share", "Play the same dice:")
    else:
        invitation = translate("Share", "Play the dice that {name} had:").format(name=columns[0].name)
    code = challenge.code if challenge else ""
    return Summary(game.rules, occasion(game), result_text(game), columns, code, invitation)


def joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def day_text(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), translate("Number", "d MMM yyyy"))


def seat_note(game: Game, seat: int) -> str:
    player = game.players[seat]
    level = level_name(player.computer) if player.computer else ""
    return joined(
        "" if level == player.name else level,
        translate("Result", "assisted") if player.assisted else "",
        translate("Share", "replayed") if game.origin is Origin.REPLAYED else "",
    )


def occasion(game: Game) -> str:
    if day := _daily_date(game):
        return joined(translate("Challenge", "Daily challenge"), day_text(day))
    moment = game.finished or game.started
    return date_text(moment) if moment else ""


def _daily_date(game: Game) -> date | None:
    if not game.started:
        return None
    # The game may have been started in any time zone.
    days = (game.started.date() + timedelta(offset) for offset in (-1, 0, 1))
    return next((day for day in days if Challenge.daily(day).seed == game.seed), None)
