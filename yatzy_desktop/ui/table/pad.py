"""The score pad: real dice or a score for any box, and correcting, erasing or giving away an entry."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from PySide6.QtCore import QObject, Slot

from ...core import Box, Entry, Game, Scorecard
from ...core.dice import FACES
from ...core.turns import Turn
from ..board import prompts
from ..board.overlay import Spot
from ..shell.context import Context
from ..shell.view_model import ViewModel, shown
from ..text.words import box_name, translate
from .deeds import last_deed
from .stage import Stage

_LONGEST_SCORE = 3  # digits


@dataclass(frozen=True)
class BoxChoice:
    value: str
    text: str


@dataclass(frozen=True)
class AlikeScore:
    face: int
    points: int


@dataclass(frozen=True)
class Taker:
    seat: int
    name: str


@dataclass(frozen=True)
class PadQuestion:
    title: str
    box: str
    boxes: list[BoxChoice]
    written: int  # -1 if nothing is
    scores: list[int]
    alike: list[AlikeScore]  # offered where they earn what their points alone do not show: an extra bonus
    correcting: bool
    erasable: bool
    takers: list[Taker]  # whom the entry can be given to
    has_earlier: bool
    has_later: bool


class Pad(ViewModel):
    """Digits that make a whole hand are dice. Fewer are a score."""

    entered = shown(int)
    rolls_left = shown(int)  # after the turn that is being entered; a card that saves rolls keeps them
    most_rolls_left = shown(int)
    question = shown(PadQuestion)

    def __init__(self, context: Context, stage: Stage, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._play, self._say, self._stage = context.play, context.notices.announce, stage
        self._spot = Spot(0, Box.ONES)  # what the question is about
        self._old: Turn | None = None  # the entry that it corrects
        self._rolls_left_then = self._saved_then = 0  # after and before the entry that is being corrected
        stage.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        self.show(
            entered=len(self._stage.overlay.typed),
            rolls_left=self._rolls_left_then if self._correcting else self._rolls_left_for(self._seat),
            most_rolls_left=self._most_rolls_left,
        )

    @Slot(int)
    def type(self, digit: int) -> None:
        """One digit too many starts afresh."""
        stage = self._stage
        if stage.game.is_over and not stage.overlay.cursor:
            stage.remark(prompts.why_not_now(stage.game))
            return
        typed = ("" if stage.position.dice else stage.overlay.typed) + str(digit)
        self._set(typed if _are_faces(typed) or len(typed) <= _LONGEST_SCORE else str(digit))

    @Slot(int)
    def erase(self, position: int) -> None:
        """Remove a digit; -1 is the last."""
        digits = list(self._stage.overlay.typed)
        if -len(digits) <= position < len(digits):
            del digits[position]
            self._set("".join(digits))
        elif position < 0:
            self._stage.remark(translate("Pad", "There is nothing to erase. Undo takes back a score."))

    @Slot(int)
    def setRollsLeft(self, rolls_left: int) -> None:
        stage, rolls_left = self._stage, max(0, min(rolls_left, self._most_rolls_left))
        if self._correcting:
            self._rolls_left_then = rolls_left
            self.refresh()
        else:
            saved = stage.game.saved_rolls
            stage.enter(
                stage.overlay.entered,
                rolls_left - saved[self._seat] + saved[stage.game.turn],
                stage.overlay.typed,
            )
        self._say(translate("Pad", "%n rolls left", "", rolls_left))

    def use(self, seat: int, box: Box) -> None:
        """Write what has been typed in a box, or else ask. Only a question can overwrite a score by click."""
        position, overlay = self._stage.position, self._stage.overlay
        self._turn_to(seat, box)
        if not overlay.typed or (self._old and overlay.cursor != (seat, box)):
            self.choose(seat, box)
        elif position.dice:
            self._write(Entry(box, position.dice, seat=seat))
        elif not self._write(Entry(box, points=int(overlay.typed), seat=seat)):
            self._stage.draw(typed="", entered=())

    def choose(self, seat: int, box: Box) -> None:
        """Ask for the score of a box: an open one, or a filled one to correct."""
        game = self._play.game
        self._turn_to(seat, box)
        if not self._old and (game.is_over or seat not in game.in_play):
            left = translate("Pad", "{name} has left the game.").format(name=game.players[seat].name)
            self._stage.remark(prompts.why_not_now(game) or left)
        else:
            self.moveTo(box)

    @Slot(int)
    def step(self, step: int) -> None:
        """Go on to correct an earlier or a later entry."""
        if self._old:
            turns = self._play.game.turns
            turn = turns[turns.index(self._old) + step]
            self.choose(turn.seat, turn.box)

    @Slot(str)
    def moveTo(self, box: str) -> None:
        self._spot = Spot(self._spot.seat, Box(box))
        self.show(question=_question(self._play.game, self._spot, self._old, self._play.only_shown))
        self._stage.draw(asking="Pad", remark="")

    @Slot(int, int)
    def answer(self, points: int, alike: int) -> None:
        seat, box = self._spot
        self._write(Entry(box, points=points, five_alike=alike or None, seat=seat))

    @Slot(str)
    def answerTyped(self, text: str) -> None:
        """A score, or a whole hand of dice."""
        typed, (seat, box) = "".join(text.split()), self._spot
        if _are_faces(typed) and len(typed) == self._play.game.rules.dice_count:
            self._write(Entry(box, tuple(map(int, typed)), seat=seat))
        elif typed.isdecimal():
            self.answer(int(typed), 0)
        else:
            self._stage.remark(translate("Pad", "Type a score, such as 22, or pick one."))

    @Slot()
    def eraseEntry(self) -> None:
        self.erase_entry(self._entry_spot)

    def erase_entry(self, spot: Spot) -> None:
        if self._play.only_shown:
            self._stage.remark(prompts.why_not_reopened())
        else:
            self._mend(lambda: self._play.erase(*spot))

    @Slot(int)
    def giveTo(self, seat: int) -> None:
        self._mend(lambda: self._play.give(*self._entry_spot, seat))

    @property
    def _entry_spot(self) -> Spot:
        """Where the entry stands, though the question may have gone on to another box."""
        return Spot(self._old.seat, self._old.box) if self._old else self._spot

    @property
    def _correcting(self) -> bool:
        return self._stage.overlay.asking == "Pad" and self._old is not None

    @property
    def _seat(self) -> int:
        """Whose turn is being entered."""
        overlay, game = self._stage.overlay, self._stage.game
        if overlay.asking == "Pad":
            return self._spot.seat
        return overlay.cursor.seat if overlay.cursor and game.is_pad else game.turn

    @property
    def _most_rolls_left(self) -> int:
        game = self._stage.game
        return game.rules.rolls - 1 + (self._saved_then if self._correcting else game.saved_rolls[self._seat])

    def _rolls_left_for(self, seat: int) -> int:
        """The stage counts for the seat to play. Another has used as many rolls, of its own savings."""
        game = self._stage.game
        return max(0, self._stage.entered_rolls_left - game.saved_rolls[game.turn] + game.saved_rolls[seat])

    def _mend(self, command: Callable[[], object]) -> bool:
        return self._stage.perform(command, lambda: last_deed(self._play), cursor=self._stage.overlay.cursor)

    def _set(self, typed: str) -> None:
        dice = tuple(map(int, typed)) if _are_faces(typed) else ()
        self._stage.enter(dice, self._stage.entered_rolls_left, typed)
        self._say(" ".join(typed))

    def _turn_to(self, seat: int, box: Box) -> None:
        game, self._spot = self._play.game, Spot(seat, box)
        self._old = next((turn for turn in game.turns if (turn.seat, turn.box) == (seat, box)), None)
        if self._old and game.rules.saved_rolls:
            before = game.replay(game.events[: self._old.event])
            self._saved_then = before.saved_rolls[seat]
            self._rolls_left_then = before.apply(game.events[self._old.event]).saved_rolls[seat]

    def _write(self, entry: Entry) -> bool:
        play, stage, (seat, box) = self._play, self._stage, self._spot
        if play.game.rules.saved_rolls:
            entry = replace(
                entry, rolls_left=self._rolls_left_then if self._old else self._rolls_left_for(seat)
            )
        if old := self._old:
            return self._mend(lambda: play.correct(old.event, entry))
        # The cursor goes on down its column, as when copying a paper card.
        boxes = play.game.cards[seat].open_boxes
        below = boxes[boxes.index(box) + 1 :]
        cursor = Spot(seat, below[0]) if below and stage.overlay.cursor else None
        return stage.perform(lambda: play.enter(entry), cursor=cursor)


def _are_faces(typed: str) -> bool:
    return set(typed) <= set(map(str, FACES))


def _question(game: Game, spot: Spot, old: Turn | None, only_shown: bool) -> PadQuestion:
    now = game.cards[spot.seat]
    earlier = list(now.scores).index(old.box) if old else len(now.fills)
    then = Scorecard(game.rules, now.fills[:earlier])
    if old and isinstance(entry := game.events[old.event], Entry) and entry.stands:
        then = now.without(old.box)
    if old:
        title = translate("Pad", "Correct round {round} for {name}")
    else:
        title = translate("Pad", "What did {name} score?")
    boxes = [box for box in then.open_boxes if box not in now.scores or (old and box is old.box)]
    alike = then.alike_scores(spot.box) if then.extra_bonus_armed else {}
    unfinished = [seat for seat in game.in_play if not game.cards[seat].is_full]
    return PadQuestion(
        title=title.format(name=game.players[spot.seat].name, round=earlier + 1),
        box=spot.box,
        boxes=[BoxChoice(box, box_name(box, game.rules)) for box in boxes],
        written=old.points if old and old.box is spot.box else -1,
        scores=list(then.possible_scores(spot.box)),
        alike=[AlikeScore(face, points) for face, points in alike.items()],
        correcting=old is not None,
        erasable=old is not None and not only_shown,
        takers=[Taker(seat, game.players[seat].name) for seat in unfinished if seat != spot.seat],
        has_earlier=old not in (None, *game.turns[:1]),
        has_later=old not in (None, *game.turns[-1:]),
    )
