"""The pile of past mistakes: whose they are, which comes next, and what is solved."""

from PySide6.QtCore import QObject, Slot

from ....core import Game, Roll, Score
from ....solver.analysis import move_made
from ....solver.turn import Move
from ....store import StoreError
from ....store.library.analysis import Mistake
from ...board.prompts import headline, round_text
from ...shell.context import Context
from ...shell.view_model import ViewModel, shown
from ...text.habit_words import habit_names, habit_tip
from ...text.words import dice_text, translate
from .puzzle import Puzzle

# A smaller slip is too fine a point to make a fair puzzle. In points, or in per cent of winning.
LEAST_COST = 0.5
_PILE = 200


class Puzzles(ViewModel):
    """Its `stage` is puzzle, or else why there is none: looking, none or solved."""

    puzzle = shown(Puzzle)
    stage = shown(str)
    name = shown(str)
    people = shown(list[object])
    kind = shown(str)
    kinds = shown(list[object])
    tip = shown(str)
    progress = shown(str)

    def __init__(self, context: Context, name: str, kind: str, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        self.show(puzzle=Puzzle(context, self))
        self.puzzle.solved.connect(self._mark_solved)
        self._names = context.library.known_names()
        self._name = name if name in self._names else ""
        self._kind = kind if kind in habit_names() else ""
        self._repeating = False  # going through the solved ones again
        self._looking = False
        self._current: tuple[Mistake, Game] | None = None
        self._seen: list[tuple[str, int]] = []  # the latest last
        self._done: set[tuple[str, int]] = set()
        self._pile: list[Mistake] = []
        self.next()

    def refresh(self) -> None:
        self.puzzle.refresh()
        if self._current:
            stage = "puzzle"
        elif self._looking:
            stage = "looking"
        else:
            stage = "solved" if self._mistakes(solved=True) else "none"
        if len(self._pile) < _PILE:
            left = translate("Practice", "%n puzzles left", "", len(self._pile))
        else:
            left = translate("Practice", "%n or more puzzles left", "", _PILE)
        people = [{"value": name, "text": name} for name in self._names]
        kinds = {"": translate("Practice", "All kinds"), **habit_names()}
        self.show(
            kind=self._kind,
            kinds=[{"value": kind, "text": text} for kind, text in kinds.items()],
            tip=habit_tip(self._kind) if self._kind else "",
            name=self._name,
            people=[{"value": "", "text": translate("Practice", "Everyone")}, *people],
            progress=f"{round_text(self._current[1])} · {left}" if self._current else "",
            stage=stage,
        )

    def take_news(self, *, looking: bool) -> None:
        """More games have been analysed. The puzzle on the table stays."""
        self._looking = looking
        if self._current:
            self._gather()
            self.refresh()
        else:
            self.next()

    @Slot()
    def next(self) -> None:
        self._gather()
        self._current = None
        for mistake in self._pile:
            if played := self._context.library.get(mistake.game_id):
                game, original = _revisit(played, mistake)
                self._current = mistake, game
                self._seen = [*(key for key in self._seen if key != _key(mistake)), _key(mistake)]
                self.puzzle.pose(game, original)
                self._context.notices.announce(f"{headline(game)}\n{dice_text(game.dice)}")
                break
        self.refresh()

    @Slot(str)
    def choose(self, name: str) -> None:
        """Whose mistakes; "" is everyone's."""
        self._name, self._repeating = name, False
        self.next()

    @Slot(str)
    def drill(self, kind: str) -> None:
        """Mistakes of one kind; "" is all."""
        self._kind, self._repeating = kind, False
        self.next()

    @Slot()
    def repeat(self) -> None:
        self._repeating = True
        self._done.clear()
        self._seen.clear()
        self.next()

    def _mistakes(self, *, solved: bool) -> list[Mistake]:
        library = self._context.library
        player = library.player_id(self._name) if self._name else None
        found = library.mistakes(player, solved=solved, limit=_PILE, kind=self._kind or None)
        per_cent = 100 * (self._context.settings.now.coach_goal == "win")
        return [each for each in found if max(each.cost, per_cent * each.win_chance_lost) >= LEAST_COST]

    def _gather(self) -> None:
        """The costliest first, and those that have been tried after the rest."""
        order = {key: place for place, key in enumerate(self._seen)}
        found = self._mistakes(solved=False) + (self._mistakes(solved=True) if self._repeating else [])
        unsolved = (mistake for mistake in found if _key(mistake) not in self._done)
        self._pile = sorted(unsolved, key=lambda mistake: order.get(_key(mistake), -1))

    @Slot()
    def _mark_solved(self) -> None:
        if self._current:
            key = _key(self._current[0])
            self._done.add(key)
            try:
                self._context.library.mark_solved(*key)
            except StoreError as problem:
                self._context.notices.complain(problem)
            self.take_news(looking=self._looking)


def _revisit(game: Game, mistake: Mistake) -> tuple[Game, Move]:
    """The position before a mistake, and the mistake."""
    then, event = game.replay(game.events[: mistake.event]), game.events[mistake.event]
    assert isinstance(event, Roll | Score)
    return then.hold(()), move_made(then, event)


def _key(mistake: Mistake) -> tuple[str, int]:
    return mistake.game_id, mistake.event
