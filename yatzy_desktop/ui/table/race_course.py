"""How a race stands. A friend's turn is shown only once the same turn has been played here."""

from datetime import date

from PySide6.QtCore import QObject, QTimer, Slot

from ...core import Game, Origin, Roll, Scorecard
from ...core.challenge import Challenge, alone
from ...core.race import PlayedTurn, played_turns
from ..board.overlay import Guest
from ..board.race.duel import Duel
from ..board.race.turns import TurnPair, turn_pairs
from ..board.race.words import challenge_name, joined, told_apart
from ..shell.context import Context
from ..shell.view_model import ViewModel, shown
from ..text.words import number, points_text, translate
from .stage import Stage, new_events

_MOST_GUESTS = 3


class RaceCourse(ViewModel):
    """The race is against the best of the friends."""

    title = shown(str)
    friend = shown(str)
    to_beat = shown(str)
    standing = shown(str)
    turns = shown(list[TurnPair])  # the latest first
    others = shown(str)
    duel = shown(Duel)

    def __init__(self, context: Context, stage: Stage, parent: QObject) -> None:
        super().__init__(parent)
        self._context, self._stage = context, stage
        self._friends: list[Game] = []
        self._their_turns: list[list[PlayedTurn]] = []
        self._seen: dict[str | None, int] = {}  # for each game, how many of the friends' turns were shown
        self._basis: object = None
        self._guests: tuple[Guest, ...] = ()
        self._news = ""
        stage.moved.connect(self._hear)
        self.show(duel=Duel(context, self))

    def follow(self, friends: list[Game] | None) -> None:
        """None when the game is no challenge."""
        game, settings = self._context.play.game, self._context.settings.now
        if (friends := friends or []) is not self._friends:
            self._friends = friends
            self._their_turns = [played_turns(friend) for friend in friends[:_MOST_GUESTS]]
        basis = (game.id, game.turns, game.players, friends, settings.hide_totals, settings.language)
        if basis != self._basis:
            self._basis = basis
            self._work_out(game)
        self._stage.draw(guests=self._guests)

    @Slot()
    def compare(self) -> None:
        self._context.navigator.open("challenge", self._context.play.game.id or "")

    def _work_out(self, game: Game) -> None:
        played, friends = len(game.cards[0].fills), [told_apart(friend, game) for friend in self._friends]
        self._seen[game.id] = max(played, self._seen.get(game.id, 0))
        self._guests = tuple(
            Guest(
                friend.players[0].name,
                turns[played - 1].card if played else Scorecard(game.rules),
                translate("Race", "friend"),
            )
            for friend, turns in zip(friends, self._their_turns, strict=False)
        )
        if not friends:
            self.duel.compare()
            self.show(title=_title(game), friend="", to_beat="", standing="", turns=[], others="")
            return
        best, mine = friends[0], alone(game, 0)
        turns = turn_pairs(mine, best)[::-1]
        standing = self._standing(game, self._guests[0])
        self._news = joined(turns[0].theirs.spoken, standing) if turns else ""
        self.duel.compare(*((mine, self._friends[0]) if mine.is_over else ()))
        self.show(
            title=_title(game),
            friend=best.players[0].name,
            to_beat=translate("Race", "To beat: {total}").format(total=number(best.cards[0].total)),
            standing=standing,
            turns=turns,
            others=joined(
                *(f"{other.players[0].name}: {number(other.cards[0].total)}" for other in friends[1:])
            ),
        )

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

    @Slot(object, object)
    def _hear(self, before: Game, after: Game) -> None:
        events, played = new_events(before, after), len(after.cards[0].fills)
        if not self._friends or not events:
            return
        if played > len(before.cards[0].fills):
            self._context.notices.announce(self.duel.spoken if after.is_over else self._news)
        elif isinstance(events[-1], Roll) and after.turn == 0 and self._was_shown(after):
            QTimer.singleShot(0, self, self._mark_assisted)  # not while this move is being shown

    def _was_shown(self, game: Game) -> bool:
        """Whether a friend's turn had given away this roll, before Undo took the score back."""
        turn = len(game.card.fills)
        return (
            turn < self._seen[game.id]
            and not game.player.assisted
            and any(len(turns[turn].rolls) >= game.rolls_made for turns in self._their_turns)
        )

    @Slot()
    def _mark_assisted(self) -> None:
        self._context.play.assist(0)
        self._context.notices.tell(
            translate(
                "Race", "You had seen these dice in your friend’s turn, so the game is marked as assisted."
            )
        )


def _title(game: Game) -> str:
    if game.origin is Origin.PLAYED or not (challenge := Challenge.of(game.replay(()))):
        return ""
    name = challenge_name(challenge, game.started.date() if game.started else date.today())
    return joined(name, translate("Share", "replayed") if game.origin is Origin.REPLAYED else "")
