"""What may be told of a game or a match. The picture, the text and the PDF draw on nothing else."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from ....core import Game, Player, Rules
from ....core.challenge import Challenge
from ....core.match import Match, match_key, match_lines
from ...board.card_rows import CardRow, card_rows
from ...board.prompts import result_text, round_text
from ...board.race.words import dare, joined, occasion, seat_note
from ...shell.looks import Look
from ...text.ending_words import match_text
from ...text.words import points_text, rules_name, translate

LooksOf = Callable[[Iterable[Player]], list[Look]]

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
    game: Game, looks_of: LooksOf, *, hide_totals: bool = False, challenge: Challenge | None = None
) -> Summary:
    rows, columns = tuple(card_rows(game.rules)), []
    if all(card.stated_total is not None for card in game.cards):
        rows = rows[-1:]  # a score book gave only the totals
    hidden = _TOTALS if hide_totals and not game.is_over else ()
    for seat, (player, card, look) in enumerate(
        zip(game.people, game.cards, looks_of(game.people), strict=True)
    ):
        still_open = ("bonus",) if not card.bonus and card.bonus_reachable else ()
        figures = tuple(None if row.kind in (*hidden, *still_open) else row.value(card) for row in rows)
        place = game.places[seat] if game.is_over else None
        columns.append(Column(player.name, look, seat_note(game, seat), place or 0, figures))
    headline = result_text(game) if game.is_over else round_text(game)
    return Summary(game.rules, occasion(game), headline, rows, tuple(columns), challenge)


def summarise_match(match: Match, looks_of: LooksOf) -> Summary:
    games, lines = match.games, match.lines
    skipped = max(0, len(games) - _GAMES_LISTED)
    parts = [games[:skipped]] * bool(skipped) + [[game] for game in games[skipped:]]
    labels = [translate("Share", "Games 1 to {number}").format(number=skipped)] * bool(skipped)
    labels += [translate("Share", "Game {number}").format(number=n + 1) for n in range(skipped, len(games))]
    sums = (CardRow("sum", translate("Share", "Wins")), CardRow("total", translate("Card", "Total")))
    part_lines = [{match_key(line.player): line for line in match_lines(part)} for part in parts]
    columns = []
    # Those at the last game come first, so that they look as they did at the table.
    people = {match_key(player): player for player in (*games[-1].people, *(line.player for line in lines))}
    look_of = dict(zip(people, looks_of(people.values()), strict=True))
    for line in lines:
        name, wins = line.player.name, translate("Share", "%n wins", "", line.wins)
        own = [part.get(match_key(line.player)) for part in part_lines]
        won = frozenset(row for row, part in enumerate(own) if part and part.wins and len(parts[row]) == 1)
        figures = (*(part.points if part else None for part in own), line.wins, line.points)
        columns.append(Column(name, look_of[match_key(line.player)], wins, line.place, figures, won))
    return Summary(
        games[-1].rules,
        joined(translate("Share", "Match of %n games", "", len(games)), occasion(games[-1])),
        match_text(match),
        (*(CardRow("game", label) for label in labels), *sums),
        tuple(columns),
    )
