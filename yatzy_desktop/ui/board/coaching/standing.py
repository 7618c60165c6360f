"""Where a total stands among the games of a perfect player."""

from PySide6.QtCore import QObject

from ....core import Rules, Scorecard
from ...shell.context import Context
from ...shell.jobs import Job, load
from ...shell.view_model import ViewModel, shown
from ...text.words import percent, translate


class Percentile(ViewModel):
    """`text` is empty until the distribution of perfect play's totals is known."""

    text = shown(str)

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        self._asked: tuple[Rules, int, str] | None = None
        self._known: tuple[Rules, dict[int, float], bool] | None = None
        self._job: tuple[Rules, Job] | None = None

    def place(self, rules: Rules, total: int, name: str = "") -> None:
        self._asked = rules, total, name
        self.refresh()

    def clear(self) -> None:
        """The work stops too, so that it never slows the next game."""
        self._asked = None
        self.refresh()

    def refresh(self) -> None:
        rules = self._asked[0] if self._asked else None
        if self._job and self._job[0] != rules:
            self._job[1].cancel()
            self._job = None
        if self._asked and self._known and self._known[0] == rules:
            self.show(text=_text(*self._asked[1:], *self._known[1:]))
            return
        self.show(text="")
        if rules and not self._job and (strategy := self._context.strategies.get(rules, self.refresh)):

            def work(job: Job) -> tuple[Rules, dict[int, float], bool]:
                totals = load("solver").final_totals(strategy, Scorecard(rules), progress=job.report)
                return rules, totals, strategy.is_exact

            self._job = rules, self._context.jobs.run(work, self._receive, self)

    def _receive(self, known: tuple[Rules, dict[int, float], bool]) -> None:
        self._known, self._job = known, None
        self.refresh()


def _text(total: int, name: str, totals: dict[int, float], exact: bool) -> str:
    share = percent(min(sum(chance for other, chance in totals.items() if other < total), 1.0))
    if name:
        text = translate("Coach", "{name} did better than {share} of perfect games.")
    else:
        text = translate("Coach", "Better than {share} of perfect games.")
    return text.format(
        name=name, share=share if exact else translate("Coach", "about {figure}").format(figure=share)
    )
