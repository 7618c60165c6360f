"""The offer of a race, or of a plain challenge, from a message, a file or a new code."""

from contextlib import suppress
from datetime import date
from pathlib import Path

from PySide6.QtCore import QUrl, Slot

from ....core import YatzyError
from ....core.challenge import Challenge
from ....core.rules import OWN
from ....store import StoreError, read_record
from ...board.race.message import copy_code
from ...board.race.words import challenge_name, joined, seat_note
from ...board.rules.cards import keep_card
from ...shell.context import Context
from ...shell.view_model import ViewModel, shown
from ...text.words import number, rules_name, translate
from .entrant import Entrant, try_action
from .receive import FILE, STORED, challenges_in, find_stored, is_in_doubt, keep_friend, seat_choices
from .tries import author_here


class InvitationPage(ViewModel):
    """Opens on one or more codes, on `FILE` and a path, or on `STORED` and an id."""

    entrant = shown(Entrant)
    headline = shown(str)
    total = shown(str)
    code = shown(str)  # of a plain challenge
    facts = shown(str)
    status = shown(str)
    action = shown(str)
    kept_note = shown(str)
    seats = shown(list[dict[str, object]])
    seat = shown(int)
    file = shown(QUrl)
    new_card = shown(bool)

    def __init__(self, context: Context, argument: str = "") -> None:
        super().__init__()
        self._context = context
        self._challenges = {0: Challenge.daily(date.today())}
        try:
            if argument.startswith(FILE):
                path = Path(argument.removeprefix(FILE))
                self._challenges = challenges_in(read_record(path)) or self._challenges
                self.show(file=QUrl.fromLocalFile(path))
            elif argument.startswith(STORED):
                if game := context.library.get(argument.removeprefix(STORED)):
                    self._challenges = {0: Challenge(game.rules, game.seed, game.dice_seat, game)}
            elif argument:
                self._challenges = dict(enumerate(Challenge.all_in(argument))) or self._challenges
        except YatzyError as error:
            context.notices.complain(error)
        people = (seat for seat, c in self._challenges.items() if c.game and not c.game.players[0].computer)
        self._seat = next(people, min(self._challenges))
        self.show(entrant=Entrant(context, self))
        self.entrant.changed.connect(self.refresh)
        self.refresh()

    @property
    def _challenge(self) -> Challenge:
        return self._challenges[self._seat]

    def refresh(self) -> None:
        challenge, in_hand = self._challenge, self._context.play.game
        theirs, tries = challenge.game, self.entrant.tries(challenge)
        headline, action = translate("Race", "Play the same dice as your friends"), try_action(tries)
        status = self.entrant.status(tries) or translate(
            "Challenge", "You play alone. Your first try counts."
        )
        if theirs:
            stored = find_stored(self._context, theirs) or theirs  # it has the name that the friend has here
            headline = translate("Race", "Can you beat {name}?").format(name=stored.player.name)
            if tries.finished:
                action = translate("Race", "Compare")
                status = (
                    translate("Race", "You have played these dice already.") + " " + self.entrant.not_you()
                )
            elif not tries.met:
                action = translate("Race", "Race")
                status = translate(
                    "Race", "You get the same dice. Your friend’s card fills in beside yours, turn by turn."
                )
        if self._is_own_message():
            headline, action = translate("Race", "This is your own message"), translate("Race", "Review")
            status = translate("Race", "Send it to a friend, and paste the reply here.")
            status = f"{status} {self.entrant.not_you()}"
        waits = in_hand.events and not in_hand.is_over and in_hand.seed != challenge.seed
        self.entrant.refresh()
        self.show(
            headline=headline,
            total=number(theirs.cards[0].total) if theirs else "",
            code="" if theirs else challenge.code,
            facts=joined(
                rules_name(challenge.rules),
                challenge_name(challenge, date.today()),
                seat_note(theirs, 0) if theirs else "",
            ),
            status=status,
            action=action,
            kept_note=translate("Race", "The game on the table is kept in Games.") if waits else "",
            seats=seat_choices(self._challenges),
            seat=self._seat,
            new_card=self._is_new_card(),
        )

    @Slot(int)
    def chooseSeat(self, seat: int) -> None:
        self._seat = seat
        self.refresh()

    @Slot()
    def accept(self) -> None:
        context, challenge = self._context, self._challenge
        mine = self.entrant.tries(challenge).finished
        if challenge.game and not self._is_own_message():
            # A pasted game is stored already. A seat of a file is not, nor is a housemate's message.
            author = author_here(context, challenge)
            if not author and is_in_doubt(context, challenge.game):
                context.navigator.open("sender", challenge.code)
                return
            keep_friend(context, challenge.game, author.id if author else None)
        if challenge.game and mine:
            context.navigator.open("review", mine.id or "")
        else:
            self.entrant.play(challenge)

    @Slot()
    def copyCode(self) -> None:
        copy_code(self._context, self._challenge)

    @Slot()
    def keepCard(self) -> None:
        try:
            keep_card(self._context.library, self._challenge.rules)
        except StoreError as error:
            self._context.notices.complain(error)
        else:
            self._context.notices.tell(translate("Race", "The card is now among your own cards."))
        self.refresh()

    def _is_own_message(self) -> bool:
        author = author_here(self._context, self._challenge)
        return author is not None and author.id == self.entrant.person.id

    def _is_new_card(self) -> bool:
        with suppress(StoreError):
            rules = self._challenge.rules
            return rules.card == OWN and rules not in self._context.library.own_cards()
        return False
