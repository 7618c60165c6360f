"""What may be told of a game or a match. The picture, the text and the PDF draw on nothing else."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ....core import Game, Rules
from ....core.challenge import Challenge
from ....core.match import match_key, match_lines
from ...board.card_rows import CardRow, card_rows
from ...board.prompts import result_text, round_text
from ...board.race.words import dare, joined, occasion, seat_note
from ...shell.looks import Look, looks_for
from ...text.words import listed, points_text, rules_name, translate

_Kept = Mapping[str, tuple[int, str]]

_TOTALS = ("lower", "total")
_LONGEST_PRINTED_CODE = 48  # nobody types more from a picture
_GAMES_LISTED = 20


@dataclass(frozen=True)
class Column:
    name: str
    look: Look | None
    note: str
    place: int  # 0 while there is none to tell
    figures: tuple[int | None, ...]  # one for each row; None is open, hidden or not known
    ringed: frozenset[int] = frozenset()  # the rows of the games that this player won

    @property
    def total(self) -> int | None:
        return self.figures[-1]


@dataclass(frozen=True)
class Summary:
    rules: Rules
    occasion: str  # the date, and what kind of game it was
    headline: str
    rows: tuple[CardRow, ...]
    columns: tuple[Column, ...]
    challenge: Challenge | None = None  # with the moves of the seat that is sent

    @property
    def ranking(self) -> list[Column]:
        return sorted(self.columns, key=lambda column: column.place or len(self.columns))

    @property
    def code(self) -> str:
        """The dice alone, if that is short enough to print."""
        code = self.challenge.plain.code if self.challenge else ""
        return code if len(code) <= _LONGEST_PRINTED_CODE else ""

    @property
    def invitation(self) -> str:
        if len(self.columns) > 1 and self.challenge and self.challenge.game:
            text = translate("Share", "Play the dice that {name} had:")
            return text.format(name=self.challenge.game.players[0].name)
        return translate("Share", "Play the same dice:")

    @property
    def text(self) -> str:
        lines = [joined("Yatzy", rules_name(self.rules), self.occasion), self.headline]
        for column in self.ranking:
            if len(self.columns) > 1 or column.note or not column.place:
                points = "" if column.total is None else points_text(column.total)
                place = f"{column.place}. " if column.place and len(self.columns) > 1 else ""
                lines.append(place + joined(column.name, points, column.note))
        if self.challenge and (sent := self.challenge.game):
            lines += [dare(sent.players[0].name, sent.cards[0].total), self.challenge.code]
        return "\n".join(lines)


def summarise(
    game: Game, *, hide_totals: bool, challenge: Challenge | None = None, kept: _Kept | None = None
) -> Summary:
    """`kept` has the looks that the household has chosen."""
    looks = looks_for((player.name for player in game.people), kept)
    rows, columns = tuple(card_rows(game.rules)), []
    for seat, (player, card) in enumerate(zip(game.people, game.cards, strict=True)):
        hidden = _TOTALS if hide_totals and not game.is_over else ()
        known = (
            row.kind not in hidden and (card.stated_total is None or row.kind == "total") for row in rows
        )
        figures = tuple(row.value(card) if shown else None for row, shown in zip(rows, known, strict=True))
        place = game.places[seat] if game.is_over else None
        columns.append(Column(player.name, looks[seat], seat_note(game, seat), place or 0, figures))
    headline = result_text(game) if game.is_over else round_text(game)
    return Summary(game.rules, occasion(game), headline, rows, tuple(columns), challenge)


def summarise_match(games: Sequence[Game], kept: _Kept | None = None) -> Summary:
    """Finished games, in the order that they were played."""
    lines, skipped = match_lines(games), max(0, len(games) - _GAMES_LISTED)
    parts = [games[:skipped]] * bool(skipped) + [[game] for game in games[skipped:]]
    labels = [translate("Share", "Games 1 to {number}").format(number=skipped)] * bool(skipped)
    labels += [translate("Share", "Game {number}").format(number=n + 1) for n in range(skipped, len(games))]
    sums = (CardRow("sum", translate("Share", "Wins")), CardRow("total", translate("Card", "Total")))
    part_lines = [{match_key(line.player): line for line in match_lines(part)} for part in parts]
    columns = []
    names = list(dict.fromkeys([*(p.name for p in games[-1].people), *(line.player.name for line in lines)]))
    looks = dict(zip(names, looks_for(names, kept), strict=True))
    for line in lines:
        name, wins = line.player.name, translate("Share", "%n wins", "", line.wins)
        own = [part.get(match_key(line.player)) for part in part_lines]
        won = frozenset(row for row, part in enumerate(own) if part and part.wins and len(parts[row]) == 1)
        figures = (*(part.points if part else None for part in own), line.wins, line.points)
        columns.append(Column(name, looks[name], wins, line.place, figures, won))
    leaders = [line.player.name for line in lines if line.place == 1]
    if len(lines) == 1:
        headline = translate("Share", "{name} has scored {points}")
    elif len(leaders) == 1:
        headline = translate("Share", "{name} leads the match")
    else:
        headline = translate("Share", "{name} share the lead")
    return Summary(
        games[-1].rules,
        joined(translate("Share", "Match of %n games", "", len(games)), occasion(games[-1])),
        headline.format(name=listed(leaders), points=points_text(lines[0].points)),
        (*(CardRow("game", label) for label in labels), *sums),
        tuple(columns),
    )
