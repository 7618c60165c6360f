"""Asks who sent a game, where the name on it could be more than one friend's."""

from contextlib import suppress
from datetime import date

from PySide6.QtCore import Slot

from ....core.challenge import Challenge
from ....core.players import MAX_NAME_LENGTH, tidy_name
from ....store import StoreError
from ....store.library.people import Person
from ...board.race.words import challenge_name, joined
from ...shell.context import Context
from ...shell.view_model import ViewModel, shown
from ...text.words import points_text, rules_name, translate
from .receive import is_in_doubt, keep_friend, receive


class SenderPage(ViewModel):
    """Opens on all the codes of a message and asks about the first in doubt. Then the message is read on."""

    question = shown(str)
    facts = shown(str)
    senders = shown(list[dict[str, str]])
    longest_name = shown(int)
    problem = shown(str)

    def __init__(self, context: Context, argument: str = "") -> None:
        super().__init__()
        self._context = context
        self._challenges = Challenge.all_in(argument)
        doubtful = (each for each in self._challenges if each.game and is_in_doubt(context, each.game))
        self._asked = next(doubtful, None)
        self._senders: list[Person] = []
        with suppress(StoreError):  # an unreadable library has its own warning
            if self._asked and self._asked.game:
                self._senders = context.library.people.senders(self._asked.game)
        self.refresh()

    def refresh(self) -> None:
        if not self._asked or not (game := self._asked.game):
            return
        if len(self._senders) > 1:
            text = translate("Race", "More than one friend goes by “{name}”. Who sent this game?")
        else:
            text = translate(
                "Race", "You already have a game from “{name}” with these dice. Who sent this one?"
            )
        dice = challenge_name(self._asked, date.today())
        self.show(
            question=text.format(name=game.player.name),
            facts=joined(points_text(game.card.total), rules_name(game.rules), dice),
            senders=[{"value": person.id, "text": person.name} for person in self._senders],
            longest_name=MAX_NAME_LENGTH,
        )

    @Slot(str)
    def choose(self, person_id: str) -> None:
        if self._asked and self._asked.game and keep_friend(self._context, self._asked.game, person_id):
            receive(self._context, self._challenges)

    @Slot(str)
    def name(self, typed: str) -> None:
        """Another friend, who may be new."""
        name = tidy_name(typed)
        if not name or name.casefold() in (person.name.casefold() for person in self._senders):
            problem = translate("Race", "Type a name that tells the two apart, such as one with an initial.")
            self.show(problem=problem)
            self._context.notices.announce(problem)
            return
        try:
            friend = self._context.library.people.add(name, friend=True)
        except StoreError as error:
            self._context.notices.complain(error)
        else:
            self.choose(friend.id)

    @Slot()
    def leaveOut(self) -> None:
        if others := [each for each in self._challenges if each != self._asked]:
            receive(self._context, others)
        else:
            self._context.navigator.close()
