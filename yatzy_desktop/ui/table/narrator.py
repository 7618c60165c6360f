"""Turns moves into announcements for screen readers, sounds and celebrations."""

from PySide6.QtCore import QObject, Signal, Slot

from ...core import Box, Game, Roll
from ...core.dice import all_alike
from ...core.moments import new_leader
from ..board import prompts
from ..board.board import Board
from ..shell.context import Context
from ..shell.view_model import ViewModel
from ..text.words import box_name, dice_text, points_text, translate
from .stage import Stage, new_events


class Narrator(ViewModel):
    cued = Signal(str)  # hold, score, yatzy, bonus, lead, win or end; and roll, for dice that do not tumble
    cheered = Signal(str, str)  # a banner's title and its smaller line
    scored = Signal(int, str, int)  # the seat, the box and the points
    spent = Signal()  # a saved roll

    def __init__(self, context: Context, stage: Stage, board: Board, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._say = context.notices.announce
        self._settings = context.settings
        self._stage = stage
        self._board = board
        stage.moved.connect(self._moved)
        stage.landed.connect(self._landed)

    @Slot()
    def readDice(self) -> None:
        self._stage.land()
        self._say(self._position())

    @Slot()
    def readStandings(self) -> None:
        self._say(f"{prompts.round_text(self._stage.game)}. {self._standings()}")

    @Slot()
    def readCard(self) -> None:
        """The card under the cursor, or else that of the seat to play."""
        cursor = self._stage.overlay.cursor
        self._say(self._board.seats[cursor.seat if cursor else self._stage.game.turn].read_out())

    @Slot(int, str, bool)
    def read_box(self, seat: int, box: str, new_seat: bool) -> None:
        self._say(self._board.seats[seat].read_box(Box(box), with_total=new_seat))

    def _standings(self) -> str:
        game = self._stage.game
        if self._stage.overlay.hide_totals and not game.is_over:
            return translate("Narrator", "The totals are hidden until the end.")
        seats = sorted(game.in_play, key=lambda seat: -game.cards[seat].total)
        return " ".join(
            f"{game.players[seat].name}: {points_text(game.cards[seat].total)}." for seat in seats
        )

    def _position(self) -> str:
        game = self._stage.position
        dice = sorted(self._board.dice.dice, key=lambda die: die.slot)
        sentences = []
        if game.dice:
            faces = dice_text(die.face for die in dice)
            sentences.append(translate("Narrator", "Dice: {dice}.").format(dice=faces))
        if game.held:
            faces = dice_text(die.face for die in dice if die.held)
            sentences.append(translate("Narrator", "Held: {dice}.").format(dice=faces))
        sentences.append(prompts.headline(game) + ".")
        if game.dice and (limit := prompts.restriction_text(game)):
            sentences.append(limit)
        return " ".join(sentences)

    @Slot()
    def _landed(self) -> None:
        game = self._stage.game
        if self._settings.still:
            self.cued.emit("roll")
        if all_alike(game.dice):
            self._cheer_yatzy(game, game.turn)
        self._say(self._position())

    @Slot(object, object)
    def _moved(self, before: Game, after: Game) -> None:
        played = new_events(before, after)
        if played and isinstance(played[-1], Roll) and before.rolls_left == prompts.savings(before):
            self.spent.emit()
        if told := self._stage.told:
            self._say(f"{told} {self._position()}")
        elif played:
            self._tell_scores(before, after)
        elif (before.id, before.events) != (after.id, after.events):
            self._say(self._position())
        elif toggled := before.held ^ after.held:
            self.cued.emit("hold")
            self._say(" ".join(self._board.dice.dice[position].spoken + "." for position in sorted(toggled)))

    def _tell_scores(self, game: Game, after: Game) -> None:
        sentences = []
        for event in new_events(game, after):
            before, game = game, game.apply(event)
            if len(game.turns) > len(before.turns):
                sentences += [prompts.turn_text(game, game.turns[-1]), *self._cheer_score(before, game)]
        if not sentences:
            return
        turn = after.turns[-1]
        self.scored.emit(turn.seat, turn.box, turn.points)
        if not after.is_over:  # the result has the last word
            self.cued.emit("score")
        sentences.append(prompts.headline(after) + ".")
        if after.is_over and len(after.players) > 1:
            sentences.append(self._standings())
        self._say(" ".join(sentences))

    def _cheer_yatzy(self, game: Game, seat: int) -> None:
        if Box.YATZY in game.rules.boxes:
            self.cued.emit("yatzy")
            title = translate("Narrator", "{box}!").format(box=box_name(Box.YATZY, game.rules))
            self.cheered.emit(title, game.players[seat].name)

    def _cheer_score(self, before: Game, after: Game) -> list[str]:
        seat = after.turns[-1].seat
        card, earns = after.cards[seat], translate("Narrator", "{name} earns {points}.")
        fill = card.fills[-1]
        if after.is_pad and fill.box is Box.YATZY and fill.points:
            self._cheer_yatzy(after, seat)
        moments = []
        if card.bonus > before.cards[seat].bonus:
            moments.append(("bonus", translate("Narrator", "Bonus!"), earns, seat, card.bonus))
        if fill.extra_bonus:
            title = translate("Narrator", "Extra bonus!")
            moments.append(("bonus", title, earns, seat, after.rules.extra_bonus_points))
        leader = None if after.is_over or self._stage.overlay.hide_totals else new_leader(after)
        if leader is not None and not moments:
            text = translate("Narrator", "{name} takes the lead with {points}.")
            moments.append(
                ("lead", translate("Narrator", "New leader!"), text, leader, after.cards[leader].total)
            )
        sentences = []
        for cue, title, text, whose, points in moments:
            line = text.format(name=after.players[whose].name, points=points_text(points))
            self.cued.emit(cue)
            self.cheered.emit(title, line)
            sentences += [title, line]
        return sentences
