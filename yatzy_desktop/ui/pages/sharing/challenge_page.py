"""The daily challenge, challenges by code, and the races against friends."""

from contextlib import suppress
from datetime import date

from PySide6.QtCore import QTimer, Slot
from PySide6.QtGui import QGuiApplication

from ....core import Rules
from ....core.challenge import BadChallenge, Challenge
from ....core.dice import fresh_seed
from ....store import StoreError
from ....store.library.races import Meeting, Result, daily_results, meetings
from ...board.rules.form import RulesForm
from ...shell.context import Context
from ...shell.view_model import ViewModel, shown
from ...text.words import error_text
from .daily import Daily, daily, day_table
from .entrant import Entrant
from .races import Races
from .receive import receive_text
from .standings import Placing

_CLOCK_MS = 5000  # a timer set for midnight would be wrong after sleep or a change of time zone


class ChallengePage(ViewModel):
    """Has two tabs. Any argument opens "races", and ids of friends' games in it put those first."""

    rules = shown(RulesForm)
    entrant = shown(Entrant)
    races = shown(Races)
    daily = shown(Daily)
    day_table = shown(list[Placing])
    tab = shown(str)
    refusal = shown(str)

    def __init__(self, context: Context, argument: str = "") -> None:
        super().__init__()
        self._context = context
        self._tab = "races" if argument else "play"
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
    def enter(self, text: str) -> None:
        try:
            Challenge.from_text(text)
        except BadChallenge as refusal:
            self.show(refusal=error_text(refusal))
            self._context.notices.announce(error_text(refusal))
        else:
            receive_text(self._context, text)

    @Slot()
    def forgetRefusal(self) -> None:
        self.show(refusal="")

    @Slot()
    def paste(self) -> None:
        self.enter(QGuiApplication.clipboard().text())

    @Slot()
    def make(self) -> None:
        self._context.navigator.push("race", Challenge(self.rules.rules, fresh_seed()).code)

    def _open_daily(self, page: str) -> None:
        if game := self.entrant.tries(Challenge.daily(self._today)).finished:
            self._context.navigator.push(page, game.id or "")

    @Slot()
    def _follow_date(self) -> None:
        if date.today() != self._today:
            self.refresh()

    @Slot()
    def _show_tries(self) -> None:
        own_days = self._days.get(self.entrant.person.id or "", {})
        self.show(daily=daily(self._today, own_days, self.entrant))
