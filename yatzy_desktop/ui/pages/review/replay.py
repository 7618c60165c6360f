"""Stepping through a reviewed game on the table."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, Slot

from ....core import Position
from ....solver import Strategy
from ....solver.comparison import AS_GOOD
from ....solver.strategy import move_of
from ...board import prompts
from ...board.board import Board
from ...board.coaching.counsel import Counsel
from ...board.coaching.question import put_to_coach
from ...board.coaching.remarks import Remarks, Verdict
from ...board.coaching.timeline import Moment
from ...board.coaching.verdict import judge
from ...board.race.words import joined
from ...shell.context import Context
from ...shell.view_model import ViewModel, shown
from ...text.advice_words import about
from ...text.words import dice_text, number, translate
from .subject import Subject
from .summary import played_text, when_text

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

    def __init__(self, context: Context, subject: Subject, strategy: Strategy, parent: QObject) -> None:
        super().__init__(parent)
        self._context, self._strategy = context, strategy
        self._game, self._is_race = subject.game, subject.is_race
        self.show(
            board=Board(subject.game, self, looks=context.looks), remarks=Remarks(self, context.settings)
        )
        self._place = 0
        self._followed = EVERYONE

    def go_through(self, moments: Sequence[Moment]) -> None:
        self._moments = moments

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
        self._context.notices.announce(self._spoken)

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
            round_ = self._moments[self._place].position.round
            own = (
                n
                for n, each in enumerate(self._moments)
                if each.seat == seat and each.position.round >= round_
            )
            self.goTo(next(own, len(self._moments)))

    @Slot()
    def askCoach(self) -> None:
        if self._place == len(self._moments):
            return
        moment = self._moments[self._place]
        position = moment.position
        if self._is_race:  # the other racers sat at tables of their own
            lone = Position.alone(position.card, position.dice, position.rolls_left, position.player.name)
            position = replace(lone, held=position.held)
        put_to_coach(self._context, position, moment.goal)
        self._context.navigator.push("practice", "coach")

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
        position = moment.position
        counsel = Counsel(self._strategy, position, moment.goal, moment.advice)
        verdict, overlay = judge(counsel, move_of(moment.played), position.held)
        self.board.lay_out(position, overlay)
        when, played, luck = when_text(moment), played_text(moment), _luck_text(moment, self._strategy)
        self.remarks.say(verdict)
        self.show(when=when, played=played, luck=luck, seat=moment.seat)
        self._spoken = "\n".join([when, dice_text(position.dice), luck, played, verdict.spoken])

    def _show_end(self) -> None:
        game = self._game
        self.board.lay_out(game)
        totals = (
            f"{each.name}: {number(card.total)}" for each, card in zip(game.players, game.cards, strict=True)
        )
        self._spoken = joined(*totals) if self._is_race else prompts.result_text(game)
        seat = game.places.index(1) if self._followed == EVERYONE else self._followed
        self.remarks.say(Verdict())
        self.show(when=prompts.round_text(game), played=self._spoken, luck="", seat=seat)


def _luck_text(moment: Moment, strategy: Strategy) -> str:
    if moment.luck >= AS_GOOD:
        text = translate("Review", "A lucky roll: it raised the expected total by {change}, to {total}.")
    elif moment.luck <= -AS_GOOD:
        text = translate("Review", "An unlucky roll: it lowered the expected total by {change}, to {total}.")
    else:
        text = translate("Review", "An average roll: the expected total stayed at {total}.")
    total = about(number(moment.played.expected_total + moment.option.given_away, 1), exact=strategy.is_exact)
    return text.format(change=number(abs(moment.luck), 1), total=total)
