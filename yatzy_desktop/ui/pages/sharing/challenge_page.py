"""The daily challenge, challenges by code, comparing results, and friends."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from PySide6.QtCore import QTimer, Slot
from PySide6.QtGui import QGuiApplication

from ....core import Rules
from ....core.challenge import BadChallenge, Challenge, NoCode, TextTooLong
from ....core.dice import fresh_seed
from ....store import StoreError
from ....store.library.challenges import Meeting, Result, daily_results, meetings
from ....store.library.players import folded
from ...board.rules.form import RulesForm
from ...shell.context import Context
from ...shell.view_model import ViewModel, shown
from ...text.words import error_text, rules_name, translate
from .compare import Compare
from .daily import Daily, daily, day_table
from .entrant import Entrant, try_action
from .friends import Friends
from .receive import receive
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
    """Has the tabs "play", "compare" and "friends". With a game's id it opens on comparing that game."""

    rules = shown(RulesForm)
    entrant = shown(Entrant)
    compare = shown(Compare)
    friends = shown(Friends)
    daily = shown(Daily)
    day_table = shown(list[Placing])
    offer = shown(Offer)
    tab = shown(str)
    typed = shown(str)
    refusal = shown(str)

    def __init__(self, context: Context, argument: str = "") -> None:
        super().__init__()
        self._context = context
        self._tab, self._typed = "play", ""
        self._challenge: Challenge | None = None
        self._refusal: BadChallenge | None = None
        self._made_here = False
        self._clock = QTimer(self, interval=_CLOCK_MS)
        self._clock.timeout.connect(self._follow_date)
        self._clock.start()
        self.show(
            rules=RulesForm(Rules.from_key(context.settings.now.rules), self, context),
            entrant=Entrant(context, self),
            compare=Compare(context, self),
            friends=Friends(context, self),
        )
        self.entrant.changed.connect(self._show_tries)
        self.friends.changed.connect(self.refresh)
        if argument:
            self.compareGame(argument)
        else:
            self.refresh()

    def refresh(self) -> None:
        self._today = date.today()
        self._days: dict[str, dict[date, Result]] = {}
        met: list[Meeting] = []
        with suppress(StoreError):  # an unreadable library has its own warning
            library, unsaved = self._context.library, self._context.play.unsaved
            self._days, met = daily_results(library, unsaved), meetings(library, unsaved)
        self.rules.refresh()
        self.entrant.refresh()
        if self._tab == "compare":
            self.compare.refresh()
        elif self._tab == "friends":
            self.friends.lay_out(met)
        self._show_tries()
        self.show(tab=self._tab, day_table=day_table(self._today, self._days, met, self._context.looks))

    @Slot(str)
    def setTab(self, tab: str) -> None:
        self._tab = tab
        self.refresh()

    @Slot(str)
    def compareGame(self, game_id: str) -> None:
        self.compare.turn_to(game_id)
        self.setTab("compare")

    @Slot()
    def playDaily(self) -> None:
        self.entrant.play(Challenge.daily(date.today()))

    @Slot()
    def shareDaily(self) -> None:
        if result := self._own_days.get(self._today):
            self._context.navigator.push("share", result.game_id)

    @Slot(str)
    def edit(self, text: str) -> None:
        """A code that is still being typed is not yet a mistake."""
        self._read(text)
        self._refusal = None
        if self._challenge and self._challenge.game:
            receive(self._context, self._challenge)
        else:
            self._show_offer()

    @Slot(str)
    def enter(self, text: str) -> None:
        self._read(text)
        challenge = self._challenge
        if challenge and challenge.game:
            receive(self._context, challenge)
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

    @property
    def _own_days(self) -> dict[date, Result]:
        return self._days.get(folded(self.entrant.name), {})

    @Slot()
    def _follow_date(self) -> None:
        if date.today() != self._today:
            self.refresh()

    @Slot()
    def _show_tries(self) -> None:
        self.show(daily=daily(self._today, self._own_days, self.entrant))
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
