"""The pile of past mistakes: whose they are, which comes next, and what is solved."""

from random import Random

from PySide6.QtCore import QObject, Slot

from ....solver.drills import LEAST_COST
from ....store import StoreError
from ....store.library.analysis import Mistake
from ...board.prompts import headline, round_text
from ...shell.context import Context
from ...shell.jobs import Job
from ...shell.view_model import ViewModel, shown
from ...text.habit_words import habit_names
from ...text.words import dice_text, translate
from .exercise import Exercise, dealt_like, revisit
from .puzzle import Puzzle

_DEALT_SHARE = 0.4  # of a drill's puzzles, after the first
_PILE = 200


class Puzzles(ViewModel):
    """Its `stage` is puzzle, or else why there is none: looking, none or solved."""

    puzzle = shown(Puzzle)
    stage = shown(str)
    person = shown(str)  # an id, or "" for everyone
    people = shown(list[object])
    kind = shown(str)
    kinds = shown(list[object])
    progress = shown(str)

    def __init__(self, context: Context, person: str, kind: str, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        self.show(puzzle=Puzzle(context, self))
        self.puzzle.solved.connect(self._mark_solved)
        self.chooser = Random()
        self._people = {each.id: each.name for each in context.library.people.here()}
        self._person = person if person in self._people else ""
        self._kind = kind if kind in habit_names() else ""
        self._repeating = False  # going through the solved ones again
        self._looking = False
        self._current: Exercise | None = None
        self._source: Mistake | None = None  # that of the current exercise, unless its dice were dealt
        self._dealing: Job | None = None
        self._seen: list[tuple[str, int]] = []  # the latest last
        self._done: set[tuple[str, int]] = set()
        self._pile: list[Mistake] = []
        self._take_from_pile()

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
        people = [{"value": person, "text": name} for person, name in self._people.items()]
        kinds = {"": translate("Practice", "All kinds"), **habit_names()}
        self.show(
            kind=self._kind,
            kinds=[{"value": kind, "text": text} for kind, text in kinds.items()],
            person=self._person,
            people=[{"value": "", "text": translate("Practice", "Everyone")}, *people],
            progress=f"{round_text(self._current.position)} · {left}" if self._current else "",
            stage=stage,
        )

    def take_news(self, *, looking: bool) -> None:
        """More games have been analysed. The puzzle on the table stays."""
        self._looking = looking
        if self._current:
            self._gather()
            self.refresh()
        else:
            self._take_from_pile()

    @Slot()
    def next(self) -> None:
        if not (self._kind and self.chooser.random() < _DEALT_SHARE and self._deal()):
            self._take_from_pile()

    @Slot(str)
    def choose(self, person: str) -> None:
        """Whose mistakes; "" is everyone's."""
        self._person, self._repeating = person, False
        self._take_from_pile()

    @Slot(str)
    def drill(self, kind: str) -> None:
        """Mistakes of one kind; "" is all."""
        self._kind, self._repeating = kind, False
        self._take_from_pile()

    @Slot()
    def repeat(self) -> None:
        self._repeating = True
        self._done.clear()
        self._seen.clear()
        self._take_from_pile()

    def _take_from_pile(self) -> None:
        self._gather()
        for mistake in self._pile:
            if exercise := self._revisit(mistake):
                self._seen = [*(key for key in self._seen if key != _key(mistake)), _key(mistake)]
                return self._pose(exercise, mistake)
        return self._pose(None, None)

    def _deal(self) -> bool:
        """Send for dealt dice. They come with the cards of a real puzzle, so nothing tells them apart."""
        model = self._revisit(self.chooser.choice(self._pile)) if self._pile else None
        if not (model and (strategy := self._context.strategies.get(model.position.rules))):
            return False

        def then(dealt: Exercise | None) -> None:
            if dealt:
                self._pose(dealt, None)
            else:
                self._take_from_pile()

        self._stop_dealing()
        self._dealing = self._context.jobs.run(
            lambda job: dealt_like(model, strategy, self.chooser, job.report), then, self
        )
        return True

    def _stop_dealing(self) -> None:
        if self._dealing:
            self._dealing.cancel()

    def _revisit(self, mistake: Mistake) -> Exercise | None:
        game = self._context.library.get(mistake.game_id)
        return revisit(game, mistake) if game else None

    def _pose(self, exercise: Exercise | None, source: Mistake | None) -> None:
        self._stop_dealing()
        self._current, self._source = exercise, source
        if exercise:
            self.puzzle.pose(exercise)
            position = exercise.position
            self._context.notices.announce(f"{headline(position)}\n{dice_text(position.dice)}")
        self.refresh()

    def _mistakes(self, *, solved: bool) -> list[Mistake]:
        person, kind = self._person or None, self._kind or None
        found = self._context.library.mistakes(person, solved=solved, limit=_PILE, kind=kind)
        return [each for each in found if max(each.cost, 100 * each.win_chance_lost) >= LEAST_COST]

    def _gather(self) -> None:
        """The costliest first, and those that have been tried after the rest."""
        order = {key: place for place, key in enumerate(self._seen)}
        found = self._mistakes(solved=False) + (self._mistakes(solved=True) if self._repeating else [])
        unsolved = (mistake for mistake in found if _key(mistake) not in self._done)
        self._pile = sorted(unsolved, key=lambda mistake: order.get(_key(mistake), -1))

    @Slot()
    def _mark_solved(self) -> None:
        if self._source:
            key = _key(self._source)
            self._done.add(key)
            try:
                self._context.library.mark_solved(*key)
            except StoreError as problem:
                self._context.notices.complain(problem)
            self.take_news(looking=self._looking)


def _key(mistake: Mistake) -> tuple[str, int]:
    return mistake.game_id, mistake.event
