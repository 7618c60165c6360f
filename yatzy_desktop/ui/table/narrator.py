"""Turns moves into announcements for screen readers, sounds and celebrations."""

from PySide6.QtCore import QObject, Signal, Slot

from ...core import Box, Game, Roll
from ...core.dice import all_alike
from ..board import prompts
from ..board.board import Board
from ..shell.context import Context
from ..shell.view_model import ViewModel
from ..text.words import box_name, dice_text, points_text, translate
from .stage import Stage, new_events


class Narrator(ViewModel):
    cued = Signal(str)  # hold, score, yatzy, bonus or win
    cheered = Signal(str, str)  # a banner's title and its smaller line

    def __init__(self, context: Context, stage: Stage, board: Board, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._say = context.notices.announce
        self._stage = stage
        self._dice = board.dice
        stage.moved.connect(self._moved)
        stage.landed.connect(self._landed)

    @Slot()
    def readDice(self) -> None:
        self._stage.land()
        self._say(self._position())

    @Slot()
    def readStandings(self) -> None:
        self._say(f"{prompts.round_text(self._stage.game)}. {self._standings()}")

    def read_mark(self) -> None:
        game, overlay = self._stage.game, self._stage.overlay
        if overlay.armed:
            self._say(prompts.detail(game, overlay)[0])
        elif box := overlay.marked:
            name = box_name(box, game.rules)
            self._say(f"{name}: {points_text(game.options[box])}" if box in game.options else name)

    def _standings(self) -> str:
        game = self._stage.game
        if self._stage.overlay.hide_totals and not game.is_over:
            return translate("Narrator", "The totals are hidden until the end.")
        seats = sorted(range(len(game.players)), key=game.places.__getitem__)
        return " ".join(
            f"{game.players[seat].name}: {points_text(game.cards[seat].total)}." for seat in seats
        )

    def _position(self) -> str:
        game = self._stage.game
        dice = sorted(self._dice.dice, key=lambda die: die.slot)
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
        if all_alike(game.dice):
            self._cheer_yatzy(game)
        self._say(self._position())

    @Slot(object, object)
    def _moved(self, before: Game, after: Game) -> None:
        played = new_events(before, after)
        if played:
            self._tell_scores(before, after)
        elif (before.id, before.events) != (after.id, after.events):
            self._say(self._position())
        elif toggled := before.held ^ after.held:
            self.cued.emit("hold")
            self._say(" ".join(self._dice.dice[position].spoken + "." for position in sorted(toggled)))

    def _tell_scores(self, game: Game, after: Game) -> None:
        sentences = []
        for event in new_events(game, after):
            before, game = game, game.apply(event)
            if not isinstance(event, Roll):
                sentences += [prompts.last_score_text(game), *self._cheer_score(before, game)]
        if not sentences:
            return
        self.cued.emit("win" if after.is_over else "score")
        sentences.append(prompts.headline(after) + ".")
        if after.is_over and len(after.players) > 1:
            sentences.append(self._standings())
        self._say(" ".join(sentences))

    def _cheer_yatzy(self, game: Game) -> None:
        self.cued.emit("yatzy")
        title = translate("Narrator", "{box}!").format(box=box_name(Box.YATZY, game.rules))
        self.cheered.emit(title, game.player.name)

    def _cheer_score(self, before: Game, after: Game) -> list[str]:
        card = after.cards[before.turn]
        fill = card.fills[-1]
        if after.is_pad and fill.box is Box.YATZY and fill.points:
            self._cheer_yatzy(before)
        bonuses = []
        if card.bonus > before.card.bonus:
            bonuses.append((translate("Narrator", "Bonus!"), card.bonus))
        if fill.extra_bonus:
            bonuses.append((translate("Narrator", "Extra bonus!"), after.rules.extra_bonus_points))
        sentences = []
        for title, points in bonuses:
            line = translate("Narrator", "{name} earns {points}.")
            line = line.format(name=before.player.name, points=points_text(points))
            self.cued.emit("bonus")
            self.cheered.emit(title, line)
            sentences += [title, line]
        return sentences
