"""One player's column on the card."""

from collections.abc import Mapping
from typing import NamedTuple

from ...core import Box, Position, Scorecard, counting
from ..shell.looks import Look
from ..shell.view_model import ViewModel, shown
from ..text.chances import chance_text
from ..text.words import level_name, listed, translate
from .card_cells import chasing_bonus, column_cells, par_note
from .card_rows import CardRow
from .overlay import Overlay
from .prompts import savings, seat_marks


class Heading(NamedTuple):
    name: str
    look: Look
    facts: list[str]  # the first is shown, and all are spoken
    lit: bool = False
    away: bool = False
    saved: int = 0
    level: str = ""  # of the computer that plays there
    to_play: bool = False  # among several; this is spoken, and shown only by `lit`


class CardColumn(ViewModel):
    """Its cells cross to QML as three lists of strings, which costs far less than an object for each."""

    texts = shown(list[str])
    looks = shown(list[str])
    spoken = shown(list[str])
    last_row = shown(int)
    par = shown(str)
    behind = shown(bool)
    progress = shown(float)  # toward the bonus; negative once that is settled
    name = shown(str)
    note = shown(str)
    about = shown(str)
    lit = shown(bool)
    colour = shown(int)
    token = shown(str)
    away = shown(bool)
    saved = shown(int)  # rolls
    level = shown(str)

    _written: object = None
    _headed: object = None

    def write(
        self, rows: tuple[CardRow, ...], name: str, card: Scorecard, offers: Mapping[Box, int], hide: bool
    ) -> None:
        if self._written == (written := (rows, name, card, offers, hide)):
            return  # a key changes one column, or two
        self._written, self._rows, self._name = written, rows, name
        self._cells = column_cells(rows, name, card, offers, hide)
        texts, looks, _, spoken = zip(*self._cells, strict=True)
        chasing = chasing_bonus(card)
        self.show(
            texts=texts,
            looks=looks,
            spoken=spoken,
            last_row=[row.box for row in rows].index(card.fills[-1].box) if card.fills else -1,
            par=par_note(card),
            behind=chasing and card.over_par < 0,
            progress=card.upper_sum / card.rules.bonus_threshold if chasing else -1.0,
        )

    def head(self, heading: Heading) -> None:
        if self._headed == heading:
            return
        self._headed = heading
        counters = [translate("Card", "%n saved rolls", "", heading.saved)] if heading.saved else []
        to_play = translate("Card", "to play") if heading.to_play else ""
        self.show(
            name=heading.name,
            note=next((fact for fact in heading.facts if fact != heading.name), ""),
            about=", ".join(filter(None, [heading.name, to_play, heading.level, *heading.facts, *counters])),
            colour=heading.look.colour,
            token=heading.look.token,
            lit=heading.lit,
            away=heading.away,
            saved=heading.saved,
            level=heading.level,
        )

    def read_box(self, box: Box, *, with_total: bool) -> str:
        cell = self._cells[[row.box for row in self._rows].index(box)]
        return f"{self._cells[-1].spoken}. {cell.spoken}" if with_total else cell.spoken

    def read_out(self) -> str:
        """The whole card: what is written on it, and then which boxes are open."""
        sentences, open_boxes = [f"{self._name}."], []
        for row, cell in zip(self._rows, self._cells, strict=True):
            if row.box and cell.look not in ("filled", "struck"):
                open_boxes.append(row.label)
            else:
                sentences.append(f"{row.label}: {cell.content}.")
        if open_boxes:
            sentences.append(translate("Card", "Open: {boxes}.").format(boxes=listed(open_boxes)))
        return " ".join(sentences)


def heading_of(position: Position, seat: int, look: Look, overlay: Overlay) -> Heading:
    advice = overlay.advice
    player, rivals, over = position.players[seat], len(position.players) > 1, position.is_over
    won = seat in counting.winners(position)
    to_play = seat == position.turn and not over
    facts = []
    if won:
        facts.append(translate("Card", "winner"))
    if advice.win_chances and (chance := advice.win_chances[seat]) is not None:
        facts.append(("" if advice.exact else "≈ ") + chance_text(chance, advice.exact))
    return Heading(
        player.name,
        look,
        [*facts, *seat_marks(position, seat)],
        lit=seat == overlay.mending.seat if overlay.mending else won or to_play,
        away=seat in position.away,
        saved=0
        if over
        else savings(position)
        if to_play and not position.is_pad
        else position.saved_rolls[seat],
        level=level_name(player.computer) if player.computer else "",
        to_play=to_play and rivals,
    )
