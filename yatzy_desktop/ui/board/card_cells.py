"""What each cell of the scorecard shows and says."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QLocale

from ...core import Box, Game, Scorecard
from ...core.players import MAX_PLAYERS
from ..text.words import level_name, percent, points_text, signed, translate
from .card_rows import CardRow, card_rows
from .overlay import Overlay


@dataclass(frozen=True)
class Cell:
    kind: str  # the delegate: label, player, box or figure
    row: str  # CardRow.kind, or "header"
    text: str = ""
    spoken: str = ""
    note: str = ""
    look: str = (
        ""  # box: open, preview, zero, filled, struck; figure: ahead, behind, chasing, won, lost, hidden
    )
    box: str = ""
    face: int = 0
    seat: int = -1
    progress: float = 0.0
    last: bool = False
    marked: bool = False
    armed: bool = False
    advised: bool = False


class _Column(NamedTuple):
    """All that one seat's cells depend on."""

    seat: int
    name: str
    card: Scorecard
    hide_totals: bool
    locale: str
    options: tuple[tuple[Box, int], ...] = ()
    marked: Box | None = None
    armed: bool = False
    advised: Box | None = None


def card_cells(game: Game, overlay: Overlay) -> list[list[Cell]]:
    """The grid: a header row and a label column, then a column for each seat."""
    columns = [[_corner(overlay), *(_label(row, overlay) for row in card_rows(game.rules))]]
    hide_totals, locale = overlay.hide_totals and not game.is_over, QLocale().name()
    for seat, (player, card) in enumerate(zip(game.players, game.cards, strict=True)):
        column = _Column(seat, player.name, card, hide_totals, locale)
        if seat == game.turn:
            options = () if overlay.tumbling else tuple(game.options.items())
            column = column._replace(
                options=options, marked=overlay.marked, armed=overlay.armed, advised=overlay.advice.box
            )
        columns.append([_player(game, seat, overlay), *_cells(column)])
    return [list(row) for row in zip(*columns, strict=True)]


@lru_cache(maxsize=4 * MAX_PLAYERS)  # a key press changes one column, or two
def _cells(column: _Column) -> list[Cell]:
    rows = card_rows(column.card.rules)
    return [_box(column, row, row.box) if row.box else _figure(column, row) for row in rows]


def _spoken(column: _Column, row: CardRow, content: str) -> str:
    text = translate("Card", "{player}, {row}: {content}")
    return text.format(player=column.name, row=row.label, content=content)


def _corner(overlay: Overlay) -> Cell:
    note = translate("Card", "chance of making it") if overlay.advice.box_chances else ""
    return Cell("label", "header", spoken=translate("Card", "Box"), note=note)


def _label(row: CardRow, overlay: Overlay) -> Cell:
    advice = overlay.advice
    chance = (
        advice.box_chances.get(row.box) if row.box else advice.bonus_chance if row.kind == "bonus" else None
    )
    note = "" if chance is None else percent(chance)
    spoken = (
        translate("Card", "{row}, chance {chance}").format(row=row.label, chance=note) if note else row.label
    )
    return Cell(
        "label", row.kind, row.label, spoken, note, box=row.box or "", face=row.box.face if row.box else 0
    )


def _player(game: Game, seat: int, overlay: Overlay) -> Cell:
    player = game.players[seat]
    won = game.is_over and len(game.players) > 1 and game.places[seat] == 1
    to_play = seat == game.turn and not game.is_over
    facts = []
    if won:
        facts.append(translate("Card", "winner"))
    if overlay.advice.win_chances:
        facts.append("≈ " + percent(overlay.advice.win_chances[seat]))
    if to_play and len(game.players) > 1:
        facts.append(translate("Card", "to play"))
    if player.computer:
        facts.append(level_name(player.computer))
    if player.assisted:
        facts.append(translate("Card", "assisted"))
    note = next((fact for fact in facts if fact != player.name), "")
    spoken = ", ".join([player.name, *facts])
    look = "won" if won else "computer" if player.computer else ""
    return Cell("player", "header", player.name, spoken, note, look, seat=seat, marked=to_play)


def _box(column: _Column, row: CardRow, box: Box) -> Cell:
    card, seat, options = column.card, column.seat, dict(column.options)
    points = card.scores.get(box)
    if points is not None:
        last = card.fills[-1].box is box
        said = translate("Card", "filled last, {points}") if last else translate("Card", "filled, {points}")
        spoken = _spoken(column, row, said.format(points=points_text(points)))
        look = "filled" if points else "struck"
        return Cell("box", "box", str(points), spoken, look=look, box=box, seat=seat, last=last)
    text, look, said = "", "open", translate("Card", "open")
    if box in options:
        points = options[box]
        text, look = (f"+{points}", "preview") if points else ("0", "zero")
        said = translate("Card", "open, would score {points}").format(points=points_text(points))
    marked = column.marked is box
    return Cell(
        "box",
        "box",
        text,
        _spoken(column, row, said),
        look=look,
        box=box,
        seat=seat,
        marked=marked,
        armed=marked and column.armed,
        advised=column.advised is box,
    )


def _figure(column: _Column, row: CardRow) -> Cell:
    card, seat = column.card, column.seat
    value = row.value(card) or 0
    cell = Cell("figure", row.kind, str(value), points_text(value), seat=seat)
    if row.kind == "sum":
        cell = _with_par(cell, card)
    elif row.kind == "bonus":
        cell = _with_bonus(cell, card)
    elif row.kind == "extra":
        cell = cell if value else replace(cell, text="")
    elif column.hide_totals:
        cell = replace(cell, text="", look="hidden", spoken=translate("Card", "hidden until the end"))
    return replace(cell, spoken=_spoken(column, row, cell.spoken))


def _with_par(cell: Cell, card: Scorecard) -> Cell:
    if card.bonus or not card.bonus_reachable or not any(box.face for box in card.scores):
        return cell
    if card.over_par > 0:
        said = translate("Card", "{points}, {count} ahead of par")
    elif card.over_par < 0:
        said = translate("Card", "{points}, {count} behind par")
    else:
        said = translate("Card", "{points}, on par")
    spoken = said.format(points=cell.spoken, count=abs(card.over_par))
    return replace(
        cell, note=signed(card.over_par), look="behind" if card.over_par < 0 else "ahead", spoken=spoken
    )


def _with_bonus(cell: Cell, card: Scorecard) -> Cell:
    if card.bonus:
        return replace(cell, look="won", spoken=translate("Card", "won, {points}").format(points=cell.spoken))
    if not card.bonus_reachable:
        return replace(
            cell, look="lost", text=translate("Card", "missed"), spoken=translate("Card", "out of reach")
        )
    threshold = card.rules.bonus_threshold
    spoken = translate("Card", "%n more points needed", "", threshold - card.upper_sum)
    return replace(cell, look="chasing", text="", progress=card.upper_sum / threshold, spoken=spoken)
