"""Statistics for each player, the best scores and the dice."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Slot

from ....core import Rules, YatzyError
from ....core.players import tidy_name
from ....store import StoreError
from ....store.library import analysis, fairness, statistics
from ....store.library.players import folded
from ....store.library.statistics import PlayerSummary
from ....store.settings import Seat
from ...shell.analyst import Analyst
from ...shell.context import Context
from ...shell.view_model import ViewModel, shown
from ...text.words import error_text, rules_name, translate
from . import charts, everyone, sheets
from .chores import Chores
from .fairness import DiceSheet, dice_sheet
from .perfect import PerfectPlay
from .score_book import ScoreBook


@dataclass(frozen=True)
class Chosen:
    """What a picker offers, and its value."""

    choices: list[dict[str, str]]
    value: str


class StatisticsPage(ViewModel):
    """Only the open `tab` is worked out. Its figures are shown before the tab itself is."""

    chores = shown(Chores)
    book = shown(ScoreBook)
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
    habits = shown(list[sheets.HabitLine])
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
        self.show(book=ScoreBook(context, self.chores, self))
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
    def drill(self, kind: str) -> None:
        self._context.navigator.push("practice", f"{self._player().name}\n{kind}")

    @Slot(str, result=str)
    def rename(self, name: str) -> str:
        """Returns why it cannot be done, or "" when it is."""
        if not tidy_name(name):
            return translate("Statistics", "Type a name first.")
        return self._change_player(lambda player_id: self._library.rename_player(player_id, name))

    @Slot(str, result=str)
    def mergeInto(self, other_id: str) -> str:
        """Returns why it cannot be done, or "" when it is."""

        def merge(player_id: str) -> None:
            self._library.merge_players(player_id, into=other_id)
            self._player_id = other_id

        return self._change_player(merge)

    def _change_player(self, change: Callable[[str], None]) -> str:
        before = self._player()
        try:
            change(before.id)
        except YatzyError as error:
            self._context.notices.announce(error_text(error))
            return error_text(error)
        self._show_tab()
        _pass_on_name(self._context, before, self._player().name)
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
        choices = [{"value": rules.key, "text": rules_name(rules)} for rules in rule_sets]
        self.show(rules=Chosen(choices, self._rules.key))

    def _show_everyone(self) -> None:
        self._choose_rules_from(self._players)
        standings = statistics.side_by_side(self._library, self._rules, everyone.start_of(self._period))
        looks = self._context.looks.of(standing.name for standing in standings)
        self.show(
            periods=everyone.periods(),
            period=self._period,
            standings=everyone.standing_lines(standings, looks),
        )

    def _show_best(self) -> None:
        self._choose_rules_from(self._players)
        scores = partial(statistics.best_scores, self._library, self._rules)
        others = [
            score
            for score in scores(eligible=False, limit=50)
            if "pad" not in score.marks or "computer" in score.marks
        ]
        self.show(
            best=sheets.best_scores(scores(), ranked=True),
            real_dice=sheets.best_scores(scores(real_dice=True), ranked=True),
            kept_out=sheets.best_scores(others[:10], ranked=False),
        )

    def _show_player(self) -> None:
        player = self._player()
        self._player_id = player.id
        self._choose_rules_from([player])
        choices = [{"value": p.id, "text": sheets.player_name(p.name, p.computer)} for p in self._players]
        alike = [
            choice
            for choice, other in zip(choices, self._players, strict=True)
            if other is not player and other.computer == player.computer
        ]
        self.show(chosen=Chosen(choices, player.id), player_name=player.name, mergeable=alike)
        rules, perfect = self._rules, self._perfect.get(self._rules)
        if figures := statistics.figures(self._library, player.id, rules):
            self.show(
                tiles=sheets.tiles(figures, perfect, rules),
                totals=charts.totals_chart(figures, perfect),
                boxes=sheets.boxes(figures, perfect, rules),
                meetings=list(map(sheets.rivalry, statistics.meetings(self._library, player.id, rules))),
                has_perfect=perfect is not None,
                estimated=perfect is not None and not perfect.is_exact,
            )
        self._show_accuracy()

    def _show_accuracy(self) -> None:
        points = statistics.accuracy(self._library, self._player_id or "", self._rules)
        person = not self._player().computer
        habits = analysis.habits(self._library, self._player_id or "", self._rules) if person else []
        costly = [sheets.habit_line(habit) for habit in habits[:3] if habit.per_game >= 0.05]
        self.show(accuracy=charts.accuracy_chart(points), habits=costly)

    @Slot()
    def _show_analysis(self) -> None:
        if self._tab == "players" and self._players:
            self._show_accuracy()
        self.show(analysing=self._analyst.left)


def _pass_on_name(context: Context, player: PlayerSummary, name: str) -> None:
    """Give the table and the remembered line-up a player's new name, or the old one would come back."""

    def renamed(seat: Seat) -> Seat:
        same = (folded(seat.name), seat.computer) == (folded(player.name), player.computer)
        return Seat(name, seat.computer) if same else seat

    context.looks.rename(player.name, name)
    context.play.follow_library()
    context.settings.update(seats=tuple(map(renamed, context.settings.now.seats)))
