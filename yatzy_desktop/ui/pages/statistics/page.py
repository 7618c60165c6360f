"""Statistics for each player, the best scores and the dice."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Slot

from ....core import Player, Rules, YatzyError
from ....core.counting import Best
from ....core.milestones import milestones
from ....core.players import tidy_name
from ....store import StoreError
from ....store.library import fairness, statistics
from ....store.library.people import Person
from ....store.library.statistics import PlayerSummary
from ...shell.analyst import Analyst
from ...shell.context import Context
from ...shell.view_model import ViewModel, shown
from ...text.words import error_text, rules_name, translate
from . import charts, everyone, sheets
from .chores import Chores
from .fairness import DiceSheet, dice_sheet
from .habits import Habits
from .perfect import PerfectPlay


@dataclass(frozen=True)
class Chosen:
    """What a picker offers, and its value."""

    choices: list[dict[str, str]]
    value: str


class StatisticsPage(ViewModel):
    """Only the open `tab` is worked out. Its figures are shown before the tab itself is."""

    chores = shown(Chores)
    tab = shown(str)
    sheet = shown(str)  # the tab, or "none" where it has nothing to show
    has_games = shown(bool)
    analysing = shown(int)
    rules = shown(Chosen)
    chosen = shown(Chosen)
    player_name = shown(str)
    mergeable = shown(list[dict[str, str]])
    tiles = shown(list[sheets.Tile])
    totals = shown(charts.TotalsChart)
    accuracy = shown(charts.AccuracyChart)
    boxes = shown(list[sheets.BoxMean])
    has_perfect = shown(bool)
    estimated = shown(bool)
    meetings = shown(list[sheets.Rivalry])
    best = shown(list[sheets.ScoreLine])
    kept_out = shown(list[sheets.ScoreLine])
    real_dice = shown(list[sheets.ScoreLine])
    habits = shown(Habits)
    milestones = shown(list[sheets.MilestoneLine])
    has_totals = shown(bool)  # a friend has none, only races
    periods = shown(list[dict[str, str]])
    period = shown(str)
    standings = shown(list[everyone.StandingLine])
    dice = shown(DiceSheet)

    def __init__(self, context: Context, argument: str = "") -> None:
        super().__init__()
        self._context = context
        self._library = context.library
        self._tab = argument or "players"
        game = context.play.game
        self._player_id = next((player.id for player in game.people if not player.computer), None)
        self._rules = game.rules
        self._period = "all"
        self._players: list[PlayerSummary] = []
        self._perfect = PerfectPlay(context, self)
        self._perfect.arrived.connect(self._show_tab)
        self._analyst = Analyst(context, self)
        self._analyst.progressed.connect(self._show_analysis)
        self.show(chores=Chores(context, self), sheet="none", tab=self._tab, analysing=0, has_games=False)
        self.show(habits=Habits(context, self))
        self.refresh()

    def refresh(self) -> None:
        self._analyst.start()
        self._show_tab()

    @Slot(str)
    def showTab(self, tab: str) -> None:
        self._tab = tab
        self._show_tab()

    @Slot(str)
    def choosePlayer(self, player_id: str) -> None:
        self._player_id = player_id
        self._show_tab()

    @Slot(str)
    def chooseRules(self, key: str) -> None:
        self._rules = Rules.from_key(key)
        self._show_tab()

    @Slot(str)
    def choosePeriod(self, period: str) -> None:
        self._period = period
        self._show_tab()

    @Slot(str)
    def showPlayer(self, player_id: str) -> None:
        self._player_id = player_id
        self.showTab("players")

    @Slot(str)
    def showGame(self, game_id: str) -> None:
        if self._context.play.resume(game_id):
            self._context.navigator.close()

    @Slot(str, result=str)
    def rename(self, name: str) -> str:
        """Returns why it cannot be done, or "" when it is."""
        if not tidy_name(name):
            return translate("Statistics", "Type a name first.")
        return self._change_player(lambda player_id: self._library.people.rename(player_id, name))

    @Slot(str, result=str)
    def mergeInto(self, other_id: str) -> str:
        """Returns why it cannot be done, or "" when it is."""

        def merge(player_id: str) -> None:
            self._library.people.merge(player_id, into=other_id)
            self._player_id = other_id

        return self._change_player(merge)

    def _change_player(self, change: Callable[[str], None]) -> str:
        try:
            change(self._player().id)
        except YatzyError as error:
            self._context.notices.announce(error_text(error))
            return error_text(error)
        self._context.play.follow_library()
        self._show_tab()
        return ""

    def _player(self) -> PlayerSummary:
        return next((each for each in self._players if each.id == self._player_id), self._players[0])

    @Slot()
    def _show_tab(self) -> None:
        try:
            self._players = statistics.players(self._library)
            self.show(has_games=bool(self._players))
            if self._tab == "dice":
                self.show(dice=dice_sheet(fairness.faces(self._library)))
            elif self._players and self._tab == "best":
                self._show_best()
            elif self._players and self._tab == "everyone":
                self._show_everyone()
            elif self._players:
                self._show_player()
        except StoreError as error:
            self._context.notices.complain(error)
            self.show(tab=self._tab, sheet="none")
        else:
            self.show(tab=self._tab, sheet=self._tab if self._players or self._tab == "dice" else "none")

    def _choose_rules_from(self, players: list[PlayerSummary]) -> None:
        rule_sets = list({rules.counts_as: rules for player in players for rules in player.games}.values())
        alike = (rules for rules in rule_sets if rules.counts_as == self._rules.counts_as)
        self._rules = next(alike, rule_sets[0])
        editions = statistics.editions(
            self._library, {rules for each in self._players for rules in each.games}
        )
        choices = [
            {"value": rules.key, "text": _card_name(rules, editions.get(rules))} for rules in rule_sets
        ]
        self.show(rules=Chosen(choices, self._rules.key))

    def _show_everyone(self) -> None:
        self._choose_rules_from(self._players)
        standings = statistics.side_by_side(self._library, self._rules, everyone.start_of(self._period))
        looks = self._context.looks.of(Player(each.name, each.computer, each.id) for each in standings)
        self.show(
            periods=everyone.periods(),
            period=self._period,
            standings=everyone.standing_lines(standings, looks),
        )

    def _show_best(self) -> None:
        self._choose_rules_from(self._players)
        scores = partial(statistics.best_scores, self._library, self._rules)
        self.show(
            best=sheets.best_scores(scores(Best.LISTED), ranked=True),
            real_dice=sheets.best_scores(scores(Best.REAL_DICE), ranked=True),
            kept_out=sheets.best_scores(scores(Best.BESIDE), ranked=False),
        )

    def _show_player(self) -> None:
        player = self._player()
        self._player_id = player.id
        self._choose_rules_from([player])
        others = [each for each in self._library.people.everyone() if each.id != player.id]
        self.show(
            chosen=Chosen(list(map(_choice, self._players)), player.id),
            player_name=player.name,
            mergeable=[_choice(other) for other in others if other.computer == player.computer],
        )
        rules, figures = self._rules, statistics.figures(self._library, player.id, self._rules)
        reached = [] if player.computer else milestones(statistics.outcomes(self._library, player.id))
        perfect = self._perfect.get(rules) if figures else None
        if figures and figures.totals:
            self.show(totals=charts.totals_chart(figures, perfect))
        self.show(
            tiles=sheets.tiles(figures, perfect, rules) if figures else [],
            boxes=sheets.boxes(figures, perfect, rules) if figures else [],
            meetings=list(map(sheets.rivalry, statistics.meetings(self._library, player.id, rules))),
            milestones=list(map(sheets.milestone_line, reached)),
            has_totals=bool(figures and figures.totals),
            has_perfect=perfect is not None,
            estimated=perfect is not None and not perfect.is_exact,
        )
        self._show_accuracy()

    def _show_accuracy(self) -> None:
        player = self._player()
        self.habits.show_for(None if player.computer else player.id, self._rules)
        self.show(accuracy=charts.accuracy_chart(statistics.accuracy(self._library, player.id, self._rules)))

    @Slot()
    def _show_analysis(self) -> None:
        if self._tab == "players" and self._players:
            self._show_accuracy()
        self.show(analysing=self._analyst.left)


def _choice(player: PlayerSummary | Person) -> dict[str, str]:
    return {"value": player.id, "text": sheets.player_name(player.name, player.computer, player.friend)}


def _card_name(rules: Rules, edition: int | None) -> str:
    """An own card that has been edited keeps its name, and counts apart from what it was."""
    if edition is None:
        return rules_name(rules)
    return translate("Statistics", "{card}, version {number}").format(card=rules_name(rules), number=edition)
