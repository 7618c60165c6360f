"""A challenge at the table: its name, and how the race against friends with the same dice stands."""

from contextlib import suppress
from datetime import date

from PySide6.QtCore import QObject, QTimer, Slot

from ...core import Game, Origin, Roll, Scorecard
from ...core.challenge import Challenge, alone
from ...core.race import PlayedTurn, played_turns
from ...store import StoreError
from ...store.library.races import meetings, running_score
from ..board.overlay import Guest
from ..board.race.identity import identified
from ..board.race.message import copy_message
from ..board.race.turns import TurnPair, turn_pairs
from ..board.race.words import Racer, challenge_name, joined, score_text, told_apart, verdict_text
from ..shell.context import Context
from ..shell.view_model import ViewModel, shown
from ..text.words import number, points_text, translate
from .stage import Stage, new_events

_CHALLENGES = (Origin.CHALLENGE, Origin.REPLAYED)
_MOST_GUESTS = 3


def raced_friends(context: Context, game: Game) -> list[Game]:
    """Each friend's first game with the dice of the first seat, the best first."""
    friends = []
    if game.origin in (*_CHALLENGES, Origin.PLAYED):
        with suppress(StoreError):  # an unreadable library has its own warning
            friends = context.library.finished_games(origin=Origin.FRIEND, seed=game.seed)
    firsts: dict[str | None, Game] = {}
    for other in friends:  # the library keeps each behind those that came before it
        if (other.rules, other.dice_seat) == (game.rules, game.dice_seat):
            friend = identified(context.library, other)
            firsts.setdefault(friend.player.id, told_apart(friend, game))
    return sorted(firsts.values(), key=lambda other: -other.card.total)


def score_to_beat(context: Context, game: Game) -> int | None:
    """None for a game that is no race."""
    return next((friend.card.total for friend in raced_friends(context, game)), None)


class Race(ViewModel):
    """The race is against the best of the friends. Their turn is shown once the same one is played here."""

    active = shown(bool)
    title = shown(str)
    to_beat = shown(str)
    standing = shown(str)
    turns = shown(list[TurnPair])  # the latest first
    decided = shown(bool)
    verdict = shown(str)
    score = shown(str)  # of all the races against that friend
    can_send = shown(bool)

    def __init__(self, context: Context, stage: Stage, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._context, self._stage = context, stage
        self._looked_up_for: object = None
        self._friends: list[Game] = []
        self._their_turns: list[list[PlayedTurn]] = []
        self._basis: object = None
        self._guests: tuple[Guest, ...] = ()
        self._news = ""
        stage.settled.connect(self.refresh)
        stage.moved.connect(self._hear)
        context.navigator.changed.connect(self._look_again)
        self.refresh()
        QTimer.singleShot(0, self, self._mention_new_day)

    @Slot()
    def refresh(self) -> None:
        game, settings = self._context.play.game, self._context.settings.now
        table = (game.id, [player.name for player in game.players])  # a friend's name must differ from these
        if table != self._looked_up_for:
            self._looked_up_for, self._friends = table, raced_friends(self._context, game)
            self._their_turns = [played_turns(friend) for friend in self._friends[:_MOST_GUESTS]]
        basis = (game.id, game.turns, game.players, self._friends, settings.hide_totals, settings.language)
        if basis != self._basis:
            self._basis = basis
            self._work_out(game)
        self._stage.draw(guests=self._guests)

    @Slot()
    def copyMessage(self) -> None:
        copy_message(self._context, self._context.play.game, 0, self._friends)

    @Slot()
    def _look_again(self) -> None:
        """A page may have taken in a friend's game, or forgotten one."""
        if not self._context.navigator.view:
            self._looked_up_for = None
            self.refresh()

    @Slot()
    def _mention_new_day(self) -> None:
        """Once a day, though not on the very first, when there is enough that is new."""
        context, today = self._context, date.today()
        last = context.settings.now.daily_seen
        if last == today.isoformat():
            return
        context.settings.update(daily_seen=today.isoformat())
        if (
            last
            and not context.notices.shown["toast"]
            and context.play.game.seed != Challenge.daily(today).seed
        ):
            context.notices.tell(
                translate("Challenge", "There is a new daily challenge."),
                translate("Challenge", "Show"),
                lambda: context.navigator.open("challenge"),
            )

    def _work_out(self, game: Game) -> None:
        played, friends = len(game.cards[0].fills), self._friends
        self._guests = tuple(
            Guest(
                friend.player.name,
                turns[played - 1].card if played else Scorecard(game.rules),
                translate("Race", "friend"),
                friend.player,
            )
            for friend, turns in zip(friends, self._their_turns, strict=False)
        )
        # Someone may have joined a challenge. An ordinary game of several has a result of its own to show.
        finished = (
            game.is_over and 0 in game.in_play and (game.origin in _CHALLENGES or len(game.players) == 1)
        )
        to_beat = standing = verdict = score = ""
        turns = []
        if friends:
            mine, best = alone(game, 0), friends[0]
            self._record_seen(played_turns(mine))
            to_beat = translate("Race", "To beat: {total}").format(total=number(best.card.total))
            standing, turns = self._standing(game, self._guests[0]), turn_pairs(mine, best)[::-1]
            if finished:
                verdict, score = verdict_text(Racer.of(game), Racer.of(best)), self._score(game, best)
        self._news = verdict or (joined(turns[0].theirs.spoken, standing) if turns else "")
        active = bool(friends) or game.origin in _CHALLENGES
        self.show(
            active=active,
            title=_title(game),
            to_beat=to_beat,
            standing=standing,
            turns=turns,
            decided=bool(verdict),
            verdict=verdict,
            score=score,
            can_send=active and finished,
        )

    def _record_seen(self, mine: list[PlayedTurn]) -> None:
        """A friend who rolled more often has shown dice that Undo would let the player roll."""
        for theirs in self._their_turns:
            for turn, (my, their) in enumerate(zip(mine, theirs, strict=False)):
                if len(their.rolls) > len(my.rolls):
                    self._context.play.see(0, turn, len(their.rolls))

    def _standing(self, game: Game, friend: Guest) -> str:
        lead = game.cards[0].total - friend.card.total
        if not friend.card.fills or self._context.settings.now.hide_totals:
            text = translate("Race", "A race against {name}")
        elif lead > 0:
            text = translate("Race", "You are {points} ahead of {name}")
        elif lead < 0:
            text = translate("Race", "You are {points} behind {name}")
        else:
            text = translate("Race", "You are level with {name}")
        return text.format(name=friend.name, points=points_text(abs(lead)))

    def _score(self, mine: Game, theirs: Game) -> str:
        person, friend = identified(self._context.library, mine).people[0], theirs.player
        try:
            score = running_score(meetings(self._context.library), person.id or "", friend.id or "")
        except StoreError:  # an unreadable library has its own warning
            return ""
        return score_text(person.name, friend.name, score)

    @Slot(object, object)
    def _hear(self, before: Game, after: Game) -> None:
        events, notices = new_events(before, after), self._context.notices
        if not self._friends or not events:
            return
        if len(after.cards[0].fills) > len(before.cards[0].fills):
            notices.announce(self._news)
        elif isinstance(events[-1], Roll) and after.players[0].assisted > before.players[0].assisted:
            notices.tell(
                translate(
                    "Race",
                    "You had seen these dice in your friend’s turn, so the game is marked as assisted.",
                )
            )


def _title(game: Game) -> str:
    if game.origin not in _CHALLENGES or not (challenge := Challenge.of(game.replay(()))):
        return ""
    name = challenge_name(challenge, game.started.date() if game.started else date.today())
    return joined(name, translate("Share", "replayed") if game.origin is Origin.REPLAYED else "")
