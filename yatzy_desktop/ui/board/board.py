"""Dice and card for any position: the table in play, a review or a puzzle."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from PySide6.QtCore import QLocale, QObject, Slot

from ...core import Box, Game, Position, Rules
from ..shell.looks import Looks, looks_for
from ..shell.view_model import ViewModel, shown
from ..text.box_help import Help, bonus_help, box_help, extra_bonus_help
from ..text.chances import chance_text
from ..text.words import percent, translate
from .card_rows import CardRow, card_rows
from .column import CardColumn, Heading, heading_of
from .dice_model import DiceModel
from .overlay import Advice, Overlay


class Board(ViewModel):
    dice = shown(DiceModel)
    tumbling = shown(bool)
    columns = shown(list[CardColumn])
    players = shown(int)  # further columns are guests
    active = shown(int)  # the column that is offered points, or -1
    turn = shown(int)  # -1 when the game is over
    # One of each for every row under the names.
    kinds = shown(list[str])
    boxes = shown(list[str])
    faces = shown(list[int])
    labels = shown(list[str])
    spoken = shown(list[str])
    chances = shown(list[str])  # none without the coach
    marked_seat = shown(int)
    typed = shown(str)  # a score on its way into the marked box
    marked_row = shown(int)
    armed = shown(bool)
    advised_row = shown(int)
    best_row = shown(int)  # of the box that is offered the most points, or -1 if none is offered any
    help = shown(Help)
    phones = shown(list[int])  # the seats that have one

    def __init__(
        self,
        position: Position,
        parent: QObject | None = None,
        overlay: Overlay | None = None,
        looks: Looks | None = None,
    ) -> None:
        super().__init__(parent)
        self._looks_of = looks.of if looks else looks_for

        self.seats: list[CardColumn] = []
        self._labelled: object = None
        self.show(dice=DiceModel(self), help=Help("", ""), phones=[])
        self.lay_out(position, overlay)

    def lay_out(self, position: Position, overlay: Overlay | None = None) -> None:
        overlay = overlay or Overlay()
        if overlay.mending:  # advice is about the dice in play, which are not on show now
            overlay = replace(overlay, advice=Advice())
        self._label(position.rules, overlay.advice)
        self.dice.show(position, overlay)
        rows, hide = self._rows, overlay.hide_totals and not position.is_over
        active, offers = _offers(position, overlay)
        names = [player.name for player in position.players] + [guest.name for guest in overlay.guests]
        # A person keeps their own look while a computer plays for them.
        people = position.people if isinstance(position, Game) else position.players
        self.looks = self._looks_of([*people, *(guest.player or guest.name for guest in overlay.guests)])
        seats = len(people)
        self.seats += [CardColumn(self) for _ in names[len(self.seats) :]]
        for seat, card in enumerate(position.cards):
            self.seats[seat].write(rows, names[seat], card, offers if seat == active else {}, hide)
            self.seats[seat].head(heading_of(position, seat, self.looks[seat], overlay))
        for seat, guest in enumerate(overlay.guests, seats):
            self.seats[seat].write(rows, guest.name, guest.card, {}, hide)
            self.seats[seat].head(Heading(guest.name, self.looks[seat], [guest.note]))
        marked_seat, marked = overlay.cursor or (position.turn, overlay.marked)
        boxes = [row.box for row in rows]
        best = max(offers, key=offers.__getitem__) if any(offers.values()) else None
        self.show(
            columns=self.seats[: len(names)],
            players=seats,
            active=active,
            marked_seat=marked_seat,
            typed="" if position.dice else overlay.typed,
            turn=-1 if position.is_over else position.turn,
            marked_row=boxes.index(marked) if marked else -1,
            armed=overlay.armed,
            advised_row=boxes.index(overlay.advice.box) if overlay.advice.box else -1,
            best_row=boxes.index(best) if best else -1,
            tumbling=overlay.tumbling,
        )

    @Slot(object)
    def show_phones(self, seats: Iterable[int]) -> None:
        self.show(phones=sorted(seats))

    def _label(self, rules: Rules, advice: Advice) -> None:
        if self._labelled == (labelled := (rules, QLocale().name(), advice)):
            return
        self._labelled, self._rules = labelled, rules
        self._rows = rows = tuple(card_rows(rules))
        chances = [_chance(row, advice) for row in rows]
        self.show(
            kinds=[row.kind for row in rows],
            boxes=[row.box or "" for row in rows],
            faces=[row.box.face if row.box else 0 for row in rows],
            labels=[row.label for row in rows],
            spoken=list(map(_spoken, rows, chances)),
            chances=chances if any(chances) else [],
        )

    @Slot(int)
    def explain(self, index: int) -> None:
        """Show a row's explanation as `help`, which has no title if there is none."""
        row, explanation = self._rows[index], Help("", "")
        if row.box:
            explanation = box_help(row.box, self._rules)
        elif row.kind in ("sum", "bonus"):
            explanation = bonus_help(self._rules)
        elif row.kind == "extra":
            explanation = extra_bonus_help(self._rules)
        self.show(help=explanation)


def _offers(position: Position, overlay: Overlay) -> tuple[int, Mapping[Box, int]]:
    if overlay.mending:
        return overlay.mending.seat, overlay.mending.offers
    if position.is_over:
        return -1, {}
    seat = overlay.cursor.seat if overlay.cursor and position.is_pad else position.turn
    return seat, position.cards[seat].options(position.dice) if position.dice and not overlay.tumbling else {}


def _chance(row: CardRow, advice: Advice) -> str:
    if row.kind == "bonus" and advice.bonus_chance is not None:
        return ("≈ " if advice.about else "") + chance_text(advice.bonus_chance, not advice.about)
    return percent(advice.box_chances[row.box]) if row.box and row.box in advice.box_chances else ""


def _spoken(row: CardRow, chance: str) -> str:
    if not chance:
        return row.label
    return translate("Card", "{row}, chance {chance}").format(row=row.label, chance=chance)
