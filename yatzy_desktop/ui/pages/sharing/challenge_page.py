"""The daily challenge, challenges by code, and comparing their results."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from PySide6.QtCore import QTimer, Slot
from PySide6.QtGui import QGuiApplication

from ....core import Origin, Player, Rules
from ....core.challenge import BadChallenge, Challenge, NoCode
from ....core.dice import fresh_seed
from ....core.players import MAX_NAME_LENGTH, tidy_name
from ....store import StoreError
from ....store.library.challenges import daily_totals
from ...board.rules.form import RulesForm
from ...shell.context import Context
from ...shell.view_model import ViewModel, shown
from ...text.words import error_text, rules_name, seat_name, translate
from .compare import Compare
from .daily import Daily, daily, try_action, try_status
from .share_page import copy_code
from .tries import Tries, find_game, tries_at

_CLOCK_MS = 5000  # a timer set for midnight would be wrong after sleep or a change of time zone


@dataclass(frozen=True)
class Offer:
    """A challenge that is ready to play."""

    code: str = ""
    rules: str = ""
    status: str = ""
    action: str = ""


class ChallengePage(ViewModel):
    """Has two tabs, "play" and "compare". With a game's id it opens on comparing that game."""

    rules = shown(RulesForm)
    compare = shown(Compare)
    daily = shown(Daily)
    offer = shown(Offer)
    tab = shown(str)
    name = shown(str)
    stand_in = shown(str)
    longest_name = shown(int)
    typed = shown(str)
    refusal = shown(str)

    def __init__(self, context: Context, argument: str = "") -> None:
        super().__init__()
        self._context = context
        self._name, self._typed = _usual_name(context), ""
        self._challenge: Challenge | None = None
        self._refusal: BadChallenge | None = None
        self._made_here = False
        self._clock = QTimer(self, interval=_CLOCK_MS)
        self._clock.timeout.connect(self._follow_date)
        self._clock.start()
        self.show(
            rules=RulesForm(Rules.from_key(context.settings.now.rules), self),
            compare=Compare(context, find_game(context, argument), self),
            tab="compare" if argument else "play",
            name=self._name,
            longest_name=MAX_NAME_LENGTH,
        )
        self.refresh()

    def refresh(self) -> None:
        self.rules.refresh()
        self.compare.refresh()
        today, totals = date.today(), {}
        with suppress(StoreError):  # an unreadable library has its own warning
            totals = daily_totals(self._context.library)
        self.show(daily=daily(today, totals, self._tries(Challenge.daily(today))), stand_in=seat_name(0))
        self._today = today
        self._show_offer()

    @Slot()
    def _follow_date(self) -> None:
        if date.today() != self._today:
            self.refresh()

    @Slot(str)
    def setTab(self, tab: str) -> None:
        self.show(tab=tab)

    @Slot(str)
    def setName(self, name: str) -> None:
        self._name = name
        self.show(name=name)

    @Slot()
    def playDaily(self) -> None:
        self._play(Challenge.daily(date.today()))

    @Slot()
    def shareDaily(self) -> None:
        seed = Challenge.daily(date.today()).seed
        try:
            games = self._context.library.finished_games(origin=Origin.CHALLENGE, seed=seed)
        except StoreError as error:
            self._context.notices.complain(error)
        else:
            if games:
                self._context.navigator.push("share", games[-1].id or "")

    @Slot(str)
    def edit(self, text: str) -> None:
        """A code that is still being typed is not yet a mistake."""
        self._read(text)
        self._refusal = None
        self._show_offer()

    @Slot(str)
    def enter(self, text: str) -> None:
        self._read(text)
        self.show(typed=self._challenge.code if self._challenge else " ".join(text.split()))
        self._show_offer()
        self._context.notices.announce(error_text(self._refusal) if self._refusal else self._offer().rules)

    @Slot()
    def paste(self) -> None:
        self.enter(QGuiApplication.clipboard().text())
        if isinstance(self._refusal, NoCode):  # whatever else was on the clipboard may be private
            self._typed = ""
            self.show(typed="")

    @Slot()
    def make(self) -> None:
        self.enter(Challenge(self.rules.rules, fresh_seed()).code)
        self._made_here = True
        self._show_offer()

    @Slot()
    def copyCode(self) -> None:
        copy_code(self._context, self._offer().code)

    @Slot()
    def playCode(self) -> None:
        if self._challenge:
            self._play(self._challenge)
        else:
            self.enter(self._typed)

    def _read(self, text: str) -> None:
        self._typed = text
        self.show(typed=text)
        self._challenge, self._refusal, self._made_here = None, None, False
        try:
            self._challenge = Challenge.from_text(text)
        except BadChallenge as refusal:
            self._refusal = refusal

    def _show_offer(self) -> None:
        self.show(offer=self._offer(), refusal=error_text(self._refusal) if self._refusal else "")

    def _offer(self) -> Offer:
        if not self._challenge:
            return Offer()
        tries = self._tries(self._challenge)
        if self._made_here:
            status = translate("Challenge", "Send this code to your friends, and play it yourself.")
        else:
            status = try_status(tries) or translate("Challenge", "You play alone. Your first try counts.")
        return Offer(self._challenge.code, rules_name(self._challenge.rules), status, try_action(tries))

    def _tries(self, challenge: Challenge) -> Tries:
        try:
            return tries_at(self._context, challenge)
        except StoreError:
            return Tries(None, met=True)  # nothing shows that this would be a first try

    def _play(self, challenge: Challenge) -> None:
        play, tries = self._context.play, self._tries(challenge)
        player = Player(tidy_name(self._name) or seat_name(0))
        origin = Origin.REPLAYED if tries.met else Origin.CHALLENGE
        if tries.begun:
            self._context.library.undelete(tries.begun.id or "")
            play.resume(tries.begun.id or "")
        else:
            play.start(challenge.rules, [player], seed=challenge.seed, origin=origin)
        self._context.navigator.close()


def _usual_name(context: Context) -> str:
    game = context.play.game
    seated = () if game.origin is Origin.IMPORTED else game.players
    people = [player.name for player in seated if not player.computer]
    people += [seat.name for seat in context.settings.now.seats if not seat.computer]
    return "" if not people or people[0] == seat_name(0) else people[0]
