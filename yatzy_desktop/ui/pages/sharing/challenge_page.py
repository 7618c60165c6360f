"""The daily challenge, challenges by code, and the races against friends."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from PySide6.QtCore import QTimer, Slot
from PySide6.QtGui import QGuiApplication

from ....core import Rules
from ....core.challenge import BadChallenge, Challenge, NoCode, TextTooLong
from ....core.dice import fresh_seed
from ....store import StoreError
from ....store.library.races import Meeting, Result, daily_results, meetings
from ...board.rules.form import RulesForm
from ...shell.context import Context
from ...shell.view_model import ViewModel, shown
from ...text.words import error_text, rules_name, translate
from .daily import Daily, daily, day_table
from .entrant import Entrant, try_action
from .races import Races
from .receive import receive_text
from .share_page import copy_code
from .standings import Placing

_CLOCK_MS = 5000  # a timer set for midnight would be wrong after sleep or a change of time zone


@dataclass(frozen=True)
class Offer:
    """A challenge that is ready to play."""

    code: str = ""
    rules: str = ""
    status: str = ""
    action: str = ""


class ChallengePage(ViewModel):
    """Has two tabs. Any argument opens "races", and ids of friends' games in it put those first."""

    rules = shown(RulesForm)
    entrant = shown(Entrant)
    races = shown(Races)
    daily = shown(Daily)
    day_table = shown(list[Placing])
    offer = shown(Offer)
    tab = shown(str)
    typed = shown(str)
    refusal = shown(str)

    def __init__(self, context: Context, argument: str = "") -> None:
        super().__init__()
        self._context = context
        self._tab, self._typed = "races" if argument else "play", ""
        self._challenge: Challenge | None = None
        self._refusal: BadChallenge | None = None
        self._made_here = False
        self._clock = QTimer(self, interval=_CLOCK_MS)
        self._clock.timeout.connect(self._follow_date)
        self._clock.start()
        self.show(
            rules=RulesForm(Rules.from_key(context.settings.now.rules), self, context),
            entrant=Entrant(context, self),
            races=Races(context, argument.split(), self),
        )
        self.entrant.changed.connect(self._show_tries)
        self.races.changed.connect(self.refresh)
        self.refresh()

    @Slot()
    def refresh(self) -> None:
        self._today = date.today()
        self._days: dict[str, dict[date, Result]] = {}
        met: list[Meeting] = []
        with suppress(StoreError):  # an unreadable library has its own warning
            self._days, met = daily_results(self._context.library), meetings(self._context.library)
        self.rules.refresh()
        self.entrant.refresh()
        if self._tab == "races":
            self.races.lay_out(met)
        self._show_tries()
        self.show(tab=self._tab, day_table=day_table(self._today, self._days, met, self._context.looks))

    @Slot(str)
    def setTab(self, tab: str) -> None:
        self._tab = tab
        self.refresh()

    @Slot()
    def playDaily(self) -> None:
        self.entrant.play(Challenge.daily(date.today()))

    @Slot()
    def shareDaily(self) -> None:
        self._open_daily("share")

    @Slot()
    def compareDaily(self) -> None:
        self._open_daily("review")

    @Slot(str)
    def edit(self, text: str) -> None:
        """A code that is still being typed is not yet a mistake."""
        self._read(text)
        self._refusal = None
        if self._holds_more(text):
            receive_text(self._context, text)
        else:
            self._show_offer()

    @Slot(str)
    def enter(self, text: str) -> None:
        self._read(text)
        challenge = self._challenge
        if self._holds_more(text):
            receive_text(self._context, text)
            return
        too_long = isinstance(self._refusal, TextTooLong)
        self._typed = challenge.code if challenge else "" if too_long else " ".join(text.split())
        self._show_offer()
        self._context.notices.announce(error_text(self._refusal) if self._refusal else self._offer().rules)

    @Slot()
    def paste(self) -> None:
        self.enter(QGuiApplication.clipboard().text())
        if isinstance(self._refusal, NoCode):  # whatever else was on the clipboard may be private
            self._typed = ""
            self._show_offer()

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
            self.entrant.play(self._challenge)
        else:
            self.enter(self._typed)

    def _open_daily(self, page: str) -> None:
        if game := self.entrant.tries(Challenge.daily(self._today)).finished:
            self._context.navigator.push(page, game.id or "")

    def _holds_more(self, text: str) -> bool:
        """Whether the text that has just been read is more than the one plain code that this page offers."""
        return bool(self._challenge and (self._challenge.game or len(Challenge.all_in(text)) > 1))

    @Slot()
    def _follow_date(self) -> None:
        if date.today() != self._today:
            self.refresh()

    @Slot()
    def _show_tries(self) -> None:
        own_days = self._days.get(self.entrant.person.id or "", {})
        self.show(daily=daily(self._today, own_days, self.entrant))
        self._show_offer()

    def _read(self, text: str) -> None:
        self._typed, self._challenge, self._refusal, self._made_here = text, None, None, False
        self.show(typed=text)
        try:
            self._challenge = Challenge.from_text(text)
        except BadChallenge as refusal:
            self._refusal = refusal

    def _show_offer(self) -> None:
        refusal = error_text(self._refusal) if self._refusal else ""
        self.show(typed=self._typed, offer=self._offer(), refusal=refusal)

    def _offer(self) -> Offer:
        if not self._challenge:
            return Offer()
        tries = self.entrant.tries(self._challenge)
        status = self.entrant.status(tries) or translate(
            "Challenge", "You play alone. Your first try counts."
        )
        if self._made_here:
            status = translate("Challenge", "Send this code to your friends, and play it yourself.")
        return Offer(self._challenge.code, rules_name(self._challenge.rules), status, try_action(tries))
