"""Who is playing a challenge. A try belongs to a person, so this is asked before one begins."""

from contextlib import suppress

from PySide6.QtCore import QObject, Signal, Slot

from ....core import Origin, Player
from ....core.challenge import Challenge
from ....core.players import MAX_NAME_LENGTH, MAX_PLAYERS, tidy_name
from ....store import StoreError
from ...shell.context import Context
from ...shell.view_model import ViewModel, shown
from ...text.words import seat_name, translate
from .tries import Tries, person_called, tries_at, usual_person


class Entrant(ViewModel):
    typed = shown(str)
    stand_in = shown(str)
    longest_name = shown(int)
    people = shown(list[str])
    chosen = shown(int)  # among `people`, or −1

    changed = Signal()

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        usual = usual_person(context).name
        self._typed = "" if usual == seat_name(0) else usual
        self._people: list[Player] = []
        with suppress(StoreError):  # an unreadable library has its own warning
            self._people = [person.player for person in context.library.people.here()[:MAX_PLAYERS]]
        self.refresh()

    @property
    def person(self) -> Player:
        return person_called(self._context, tidy_name(self._typed) or seat_name(0))

    def refresh(self) -> None:
        known, chosen = [person.id for person in self._people], self.person.id
        self.show(
            typed=self._typed,
            stand_in=seat_name(0),
            longest_name=MAX_NAME_LENGTH,
            people=[person.name for person in self._people],
            chosen=known.index(chosen) if chosen in known else -1,
        )

    @Slot(str)
    def setName(self, name: str) -> None:
        self._typed = name
        self.refresh()
        self.changed.emit()

    def tries(self, challenge: Challenge) -> Tries:
        return tries_at(self._context, challenge, self.person)

    def status(self, tries: Tries) -> str:
        """Why this would not be a fresh first try, or ""."""
        if tries.begun:
            status = translate("Challenge", "You have begun this game.")
        elif tries.met:
            status = translate(
                "Challenge",
                "You have met these dice before, so a new try counts for no best score or streak.",
            )
        else:
            return ""
        return f"{status} {self.not_you()}"

    def not_you(self) -> str:
        return translate("Challenge", "Not {name}? Say who is playing.").format(name=self.person.name)

    def play(self, challenge: Challenge) -> None:
        context = self._context
        tries = self.tries(challenge)
        try:
            if tries.begun and (game_id := tries.begun.id):
                if not context.play.resume(game_id):
                    context.library.undelete(game_id)
                    context.play.resume(game_id)
            else:
                origin = Origin.REPLAYED if tries.met else Origin.CHALLENGE
                rules, seed, dice_seat = challenge.rules, challenge.seed, challenge.dice_seat
                context.play.start(rules, [self.person], seed=seed, origin=origin, dice_seat=dice_seat)
        except StoreError as error:
            context.notices.complain(error)
        else:
            context.navigator.close()


def try_action(tries: Tries) -> str:
    if tries.begun:
        return translate("Challenge", "Continue")
    return translate("Challenge", "Replay") if tries.met else translate("Challenge", "Play")
