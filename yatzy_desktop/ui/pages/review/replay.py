"""Stepping through a reviewed game on the table."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Slot

from ....core import Game
from ....solver import Strategy
from ....solver.strategy import move_of
from ...board import prompts
from ...board.board import Board
from ...board.coaching.remarks import Remarks, Verdict
from ...board.coaching.timeline import AS_GOOD, Grade, Moment
from ...board.coaching.verdict import judge
from ...shell.context import Context
from ...shell.view_model import ViewModel, shown
from ...text.words import box_name, dice_text, number, translate
from .summary import when_text

EVERYONE = -1


class Replay(ViewModel):
    """The place after the last moment is the finished card."""

    board = shown(Board)
    remarks = shown(Remarks)
    place = shown(int)
    seat = shown(int)
    followed = shown(int)
    people = shown(list[object])
    when = shown(str)
    played = shown(str)
    luck = shown(str)
    has_earlier = shown(bool)
    has_later = shown(bool)
    has_earlier_mistake = shown(bool)
    has_later_mistake = shown(bool)

    def __init__(
        self, context: Context, game: Game, strategy: Strategy, moments: Sequence[Moment], parent: QObject
    ) -> None:
        super().__init__(parent)
        self._notices = context.notices
        self._game, self._strategy, self._moments = game, strategy, moments
        self.show(board=Board(game, self), remarks=Remarks(self))
        self._place = 0
        self._followed = EVERYONE
        self.refresh()

    def refresh(self) -> None:
        if self._place < len(self._moments):
            self._show_moment(self._moments[self._place])
        else:
            self._show_end()
        people = [{"value": seat, "text": player.name} for seat, player in enumerate(self._game.players)]
        self.show(
            place=self._place,
            followed=self._followed,
            people=[{"value": EVERYONE, "text": translate("Review", "Everyone")}, *people],
            has_earlier=bool(self._ahead(-1)),
            has_later=bool(self._ahead(1)),
            has_earlier_mistake=bool(self._mistakes_ahead(-1)),
            has_later_mistake=bool(self._mistakes_ahead(1)),
        )

    @Slot(int)
    def goTo(self, place: int) -> None:
        self._place = place
        if not self._is_followed(place):
            self._followed = self._moments[place].seat
        self.refresh()
        self._notices.announce(self._spoken)

    @Slot(int)
    def step(self, direction: int) -> None:
        self._go_to_any(self._ahead(direction)[:1])

    @Slot(int)
    def toEnd(self, direction: int) -> None:
        self._go_to_any(self._ahead(direction)[-1:])

    @Slot(int)
    def toMistake(self, direction: int) -> None:
        self._go_to_any(self._mistakes_ahead(direction)[:1])

    @Slot(int)
    def follow(self, seat: int) -> None:
        """Step through one seat's rolls only, from its turn in this round, or through everyone's."""
        self._followed = seat
        if self._is_followed(self._place):
            self.refresh()
        else:
            wanted = (seat, self._moments[self._place].game.round)
            self.goTo([(moment.seat, moment.game.round) for moment in self._moments].index(wanted))

    def _go_to_any(self, places: list[int]) -> None:
        if places:
            self.goTo(places[0])

    def _is_followed(self, place: int) -> bool:
        return place == len(self._moments) or self._followed in (EVERYONE, self._moments[place].seat)

    def _ahead(self, direction: int) -> list[int]:
        stop = len(self._moments) + 1 if direction > 0 else -1
        return list(filter(self._is_followed, range(self._place + direction, stop, direction)))

    def _mistakes_ahead(self, direction: int) -> list[int]:
        mistakes = {place for place, moment in enumerate(self._moments) if moment.grade.is_mistake}
        return [place for place in self._ahead(direction) if place in mistakes]

    def _show_moment(self, moment: Moment) -> None:
        game = moment.game
        verdict, overlay = judge(
            self._strategy, game, move_of(moment.played), deliberate=moment.grade is Grade.RISK
        )
        self.board.lay_out(game, overlay)
        when, played, luck = when_text(moment), _played_text(moment), _luck_text(moment)
        self.remarks.say(verdict)
        self.show(when=when, played=played, luck=luck, seat=moment.seat)
        self._spoken = "\n".join([when, dice_text(game.dice), luck, played, verdict.spoken])

    def _show_end(self) -> None:
        game = self._game
        self.board.lay_out(game)
        self._spoken = prompts.result_text(game)
        seat = game.places.index(1) if self._followed == EVERYONE else self._followed
        self.remarks.say(Verdict())
        self.show(when=prompts.round_text(game), played=self._spoken, luck="", seat=seat)


def _played_text(moment: Moment) -> str:
    game, box, keep = moment.game, moment.played.box, moment.played.keep
    if box and game.options[box]:
        text = translate("Review", "{name} scored {points} in {box}")
    elif box:
        text = translate("Review", "{name} gave up {box}")
    elif keep:
        text = translate("Review", "{name} held {dice}")
    else:
        text = translate("Review", "{name} rolled all five again")
    facts = {"box": box_name(box, game.rules), "points": game.options[box]} if box else {}
    return text.format(name=game.player.name, dice=dice_text(keep or ()), **facts)


def _luck_text(moment: Moment) -> str:
    if moment.luck >= AS_GOOD:
        text = translate("Review", "A lucky roll: it raised the expected total by {change}, to {total}.")
    elif moment.luck <= -AS_GOOD:
        text = translate("Review", "An unlucky roll: it lowered the expected total by {change}, to {total}.")
    else:
        text = translate("Review", "An average roll: the expected total stayed at {total}.")
    return text.format(change=number(abs(moment.luck), 1), total=number(moment.best.expected_total, 1))
