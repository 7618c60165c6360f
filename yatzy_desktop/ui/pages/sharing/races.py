"""The races: for each set of dice that a friend has sent, everyone who has played it."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from PySide6.QtCore import QObject, QUrl, Signal, Slot

from ....core import Game, Origin, Rules, YatzyError, counting
from ....core.challenge import Challenge, rolls_come_from
from ....core.counting import Mark, Racing
from ....store import StoreError, read_record
from ....store.library.races import Meeting, Result, recent_challenges, running_score
from ...board.race.identity import identified
from ...board.race.message import copy_message
from ...board.race.words import (
    Racer,
    daily_name,
    day_text,
    joined,
    marks_text,
    score_text,
    told_apart,
    verdict_text,
)
from ...shell.context import Context
from ...shell.files import local_path
from ...shell.view_model import ViewModel, shown
from ...text.words import error_text, rules_name, translate
from .receive import STORED, challenges_in, receive, receive_file
from .standings import Entry, Placing, placings
from .tries import our_tries, player_of, seat_of, usual_person

_AT_A_TIME = 6


@dataclass(frozen=True)
class RaceCard:
    title: str
    verdict: str
    scores: str
    placings: tuple[Placing, ...]
    can_race: bool  # whoever is at the computer has not played these dice
    played: bool  # someone here has


class _Field(NamedTuple):
    """Those who have played one set of dice."""

    dice: Challenge
    ours: list[Game]
    theirs: list[Game]  # in the order that they came
    mine: Game | None  # of `ours`, the one that the race is told from

    @property
    def rivals(self) -> list[Game]:
        """Each friend's first game, the best first."""
        firsts = {game.player.id: game for game in reversed(self.theirs)}
        firsts.pop(player_of(self.mine, self.dice).id if self.mine else "", None)
        return sorted(firsts.values(), key=lambda game: -game.card.total)


class Races(ViewModel):
    cards = shown(list[RaceCard])
    more = shown(bool)

    changed = Signal()

    def __init__(self, context: Context, first: list[str], parent: QObject) -> None:
        """The races of the games with the ids `first` stand before the others, which go by date."""
        super().__init__(parent)
        self._context, self._first = context, first
        self._wanted = _AT_A_TIME
        self._fields: list[_Field] = []

    def lay_out(self, met: list[Meeting]) -> None:
        leading = {theirs.dice for theirs, _ in met if theirs.game_id in self._first}
        by_dice: dict[object, list[Result]] = {}
        for theirs, _ in sorted(met, key=lambda meeting: meeting.theirs.dice not in leading):
            by_dice.setdefault(theirs.dice, []).insert(0, theirs)
        listed, usual = list(by_dice.values())[: self._wanted], usual_person(self._context).id
        self._fields = [self._field(results, usual) for results in listed]
        told: set[str] = set()
        cards = [
            self._card(field, results[0], usual, met, told)
            for field, results in zip(self._fields, listed, strict=True)
        ]
        self.show(cards=cards, more=len(by_dice) > len(cards))

    @Slot()
    def showMore(self) -> None:
        self._wanted += _AT_A_TIME
        self.changed.emit()

    @Slot(int)
    def race(self, index: int) -> None:
        field = self._fields[index]
        self._context.navigator.push("race", f"{STORED}{(field.rivals or field.theirs)[0].id}")

    @Slot(int)
    def compare(self, index: int) -> None:
        field = self._fields[index]
        if field.mine:
            self._context.navigator.push("review", f"{field.mine.id} {(field.rivals or field.theirs)[0].id}")

    @Slot(int)
    def copyReply(self, index: int) -> None:
        field = self._fields[index]
        if field.mine:
            copy_message(self._context, field.mine, seat_of(field.mine, field.dice), field.rivals)

    @Slot(str)
    def forget(self, game_id: str) -> None:
        context = self._context

        def bring_back() -> None:
            try:
                context.library.undelete(game_id)
            except StoreError as error:
                context.notices.complain(error)
            context.navigator.refresh()

        try:
            context.library.delete(game_id)
        except StoreError as error:
            context.notices.complain(error)
        else:
            text = translate("Race", "Your friend’s game is deleted.")
            context.notices.tell(text, translate("Race", "Undo"), bring_back)
        self.changed.emit()

    @Slot(QUrl)
    def openFile(self, url: QUrl) -> None:
        context, path = self._context, local_path(url)
        context.notices.dismissProblem()
        if receive_file(context, path):
            return
        try:
            game = self._with_its_seed(read_record(path))
        except YatzyError as error:
            reason = error_text(error)
        else:
            if challenges := challenges_in(game):
                receive(context, list(challenges.values()))
                return
            reason = _why_no_race(game)
        text = translate("Files", "“{file}” could not be opened. {reason}")
        context.notices.complain(text.format(file=path.name, reason=reason))

    def _with_its_seed(self, game: Game) -> Game:
        """A file need not name its seed, and then its rolls show which of our challenges it belongs to."""
        seeds = (each.seed for each in recent_challenges(self._context.library) if each.rules == game.rules)
        return replace(game, seed=next((seed for seed in seeds if rolls_come_from(seed, game)), game.seed))

    def _field(self, results: list[Result], usual: str | None) -> _Field:
        rules, seed, dice_seat = results[0].dice
        dice, theirs = Challenge(Rules.from_key(rules), seed, dice_seat), []
        with suppress(StoreError):  # an unreadable library has its own warning
            stored = (self._context.library.get(result.game_id) for result in results)
            theirs = [identified(self._context.library, game) for game in stored if game]
        ours = our_tries(self._context, dice)
        played_here = [game for game in ours if game.origin is not Origin.IMPORTED]
        mine = min(played_here, key=lambda game: player_of(game, dice).id != usual, default=None)
        return _Field(dice, played_here, theirs, mine)

    def _card(
        self, field: _Field, first: Result, usual: str | None, met: list[Meeting], told: set[str]
    ) -> RaceCard:
        """`told` gathers the running scores, so that each stands under one race only."""
        dice, mine, rivals = field.dice, field.mine, field.rivals
        verdict, scores = "", []
        if mine and rivals:
            person = player_of(mine, dice)
            rivals = [told_apart(game, mine) for game in rivals]
            verdict = verdict_text(Racer.of(mine, seat_of(mine, dice)), Racer.of(rivals[0]))
            for friend in (game.player for game in rivals):
                score = running_score(met, person.id or "", friend.id or "")
                scores.append(score_text(person.name, friend.name, score))
        scores = [score for score in scores if score and score not in told]
        told.update(scores)
        when = daily_name(first.rules, first.seed, first.day) or day_text(first.day)
        return RaceCard(
            joined(when, rules_name(dice.rules)),
            verdict,
            "\n".join(scores),
            tuple(placings(_entries(field), self._context.looks)),
            can_race=not mine or player_of(mine, dice).id != usual,
            played=mine is not None,
        )


def _entries(field: _Field) -> list[Entry]:
    entries: list[Entry] = []
    for game in (*field.ours, *field.theirs):
        seat = seat_of(game, field.dice)
        player, total, marks = game.people[seat], game.cards[seat].total, counting.marks(game, seat)
        earlier = [entry for entry in entries if entry.player.id == player.id]
        if Mark.FRIEND in marks and any(each.total == total and not each.forgettable for each in earlier):
            continue  # it is the message of someone here, which a housemate has raced
        marks |= {Mark.REPLAYED} if earlier else set()
        placed = counting.counts(marks).racing is Racing.YES
        entries.append(Entry(player, total, marks_text(marks), game.id or "", placed, Mark.FRIEND in marks))
    return entries


def _why_no_race(game: Game) -> str:
    if game.is_pad:
        return translate("Compare", "This file is a score pad: its dice were real ones.")
    if not game.is_over:
        return translate("Race", "Only a finished game can be raced.")
    return translate(
        "Compare", "The rolls in this file are not the ones that its code gives, so it does not count."
    )
