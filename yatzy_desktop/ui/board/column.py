"""One player's column on the card."""

from collections.abc import Mapping

from ...core import Box, Game, Scorecard
from ..shell.view_model import ViewModel, shown
from ..text.words import level_name, percent, translate
from .card_cells import chasing_bonus, column_cells, par_note
from .card_rows import CardRow
from .overlay import Overlay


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

    def write(
        self, rows: tuple[CardRow, ...], name: str, card: Scorecard, offers: Mapping[Box, int], hide: bool
    ) -> None:
        texts, looks, spoken = zip(*column_cells(rows, name, card, tuple(offers.items()), hide), strict=True)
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

    def head(self, game: Game, seat: int, overlay: Overlay) -> None:
        player, rivals = game.players[seat], len(game.players) > 1
        won = game.is_over and rivals and game.places[seat] == 1
        to_play = seat == game.turn and not game.is_over
        facts = []
        if won:
            facts.append(translate("Card", "winner"))
        if overlay.advice.win_chances and (chance := overlay.advice.win_chances[seat]) is not None:
            facts.append(("" if overlay.advice.exact else "≈ ") + percent(chance))
        if to_play and rivals:
            facts.append(translate("Card", "to play"))
        if player.computer:
            facts.append(level_name(player.computer))
        if player.assisted:
            facts.append(translate("Card", "assisted"))
        self.show(
            name=player.name,
            note=next((fact for fact in facts if fact != player.name), ""),
            about=", ".join([player.name, *facts]),
            lit=won or to_play,
        )
