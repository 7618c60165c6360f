"""The end of a game: the ranking with its highlights, the match so far, and what to do next."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import takewhile

from PySide6.QtCore import QObject, Signal, Slot

from ...core import Game, Player, Scorecard, counting
from ...core.counting import Best, Mark, Racing
from ...core.highlights import Highlight, highlight
from ...core.lead import Round, rounds_of
from ...core.match import MatchLine, match_key
from ...store import StoreError
from ...store.library.statistics import outcomes
from ..board.race.identity import identified
from ..board.race.words import joined, marks_text
from ..shell.context import Context
from ..shell.jobs import importing
from ..shell.looks import Look
from ..shell.view_model import ViewModel, shown
from ..text.computer_names import computer_name
from ..text.ending_words import highlight_text, match_line, story_text
from ..text.words import level_name, points_text, translate
from .match import TableMatch
from .praise import Praise
from .race import raced_friends
from .stage import Stage, new_events

_MOST_FRIENDS = 5  # in the ranking of a race; Challenges has them all


@dataclass(frozen=True)
class Standing:
    place: int  # 0 for a seat that has left
    first: bool
    name: str
    colour: int
    token: str
    total: int
    note: str  # the marks and the highlight
    wins: int  # in the match
    match_points: int
    spoken: str


@dataclass(frozen=True)
class Bar:
    """One round in the story of the lead."""

    share: float  # of the game's widest lead
    colour: int
    token: str  # "" unless the lead changed hands in this round


class Result(ViewModel):
    ranking = shown(list[Standing])
    bars = shown(list[Bar])
    story = shown(str)
    praise = shown(Praise)
    deserved = shown(bool)
    match = shown(TableMatch)
    opponent = shown(str)  # the offer of a computer about as strong as this game was
    game_id = shown(str)
    reviewable = shown(bool)

    cued = Signal(str)

    def __init__(self, context: Context, stage: Stage, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._context, self._stage = context, stage
        self._game: Game | None = None  # the one that the match and the next three were worked out for
        self._rounds: list[Round] = []
        self._highlights: list[Highlight | None] = []
        self._friends: list[Game] = []
        self._level = ""
        self._deserved = self._owed_a_cheer = False
        self.show(praise=Praise(context, self), match=TableMatch(context, stage, self))
        self.match.ended.connect(self._cheer)
        stage.settled.connect(self.refresh)
        stage.moved.connect(self._moved)
        context.navigator.changed.connect(self._look_again)
        self.refresh()

    @Slot()
    def refresh(self) -> None:
        game = self._context.play.game
        self.praise.follow(game)
        if not game.is_over:
            self._owed_a_cheer = False
            return
        if game is not self._game:
            self._work_out(game)
        share = self._share_of_perfect(game)
        self._level = "" if share is None else _level_near(share)
        self._deserved = self._is_deserved(game, share or 0)
        looks = self._context.looks.of([*game.people, *(friend.players[0] for friend in self._friends)])
        offer = translate("Result", "Play against the computer ({level})")
        self.show(
            ranking=self._ranking(identified(self._context.library, game), looks),
            bars=_bars(self._rounds, looks),
            story=story_text(game, self._rounds),
            deserved=self._deserved,
            opponent=self._level and offer.format(level=level_name(self._level)),
            game_id=game.id or "",
            reviewable=not game.is_pad,
        )
        if self._deserved and self._owed_a_cheer:
            self._owed_a_cheer = False
            self.cued.emit("win")

    @Slot()
    def rematch(self) -> None:
        """The same people and rules, and the next player starts."""
        if self._context.play.game.is_over:
            self._context.play.rematch()
        else:
            self._stage.remark(translate("Result", "A rematch can start when this game is over."))

    @Slot()
    def playOpponent(self) -> None:
        play = self._context.play
        person = play.game.people[0]
        computer = Player(computer_name(self._level, taken=[person.name]), self._level)
        play.start(play.game.rules, [person, computer])

    @Slot()
    def _look_again(self) -> None:
        """A page may have taken in a friend's game or deleted one of the match, or changed the language."""
        if not self._context.navigator.view:
            self._game = None
            self.refresh()

    def _work_out(self, game: Game) -> None:
        self._game, self._rounds = game, rounds_of(game)
        self.match.work_out()
        self._friends = raced_friends(self._context, game)[:_MOST_FRIENDS] if len(game.players) == 1 else []
        self._highlights = [self._highlight(game, seat) for seat in range(len(game.players))]

    def _highlight(self, game: Game, seat: int) -> Highlight | None:
        library, person, marks = self._context.library, game.people[seat], counting.marks(game, seat)
        earlier = record = None
        with suppress(StoreError):  # an unreadable library has its own warning
            if not person.computer and Mark.IMPORTED not in marks:
                past = outcomes(library, person.id or library.player_id(person.name))
                earlier = list(takewhile(lambda outcome: outcome.game_id != game.id, past))
            # An old game is not set against a record that may have come after it.
            may_set_record = game.places[seat] == 1 and not self._context.play.only_shown
            if may_set_record and counting.counts(marks).best is Best.LISTED:
                record = library.best_score(game.rules, excluding=game.id)
        return highlight(game, seat, self._rounds, earlier, record)

    def _share_of_perfect(self, game: Game) -> float | None:
        """For a person's game alone, the total against what perfect play averages, once that is known."""
        if len(game.players) > 1 or game.is_pad or game.player.computer:
            return None
        strategy = self._context.strategies.get(game.rules, self.refresh)
        return game.card.total / (strategy.expected_total(Scorecard(game.rules)) or 1) if strategy else None

    def _is_deserved(self, game: Game, share_of_perfect: float) -> bool:
        """Whether a person has something to cheer."""
        winners = [game.people[seat] for seat in counting.winners(game)]
        winners += self.match.now.leaders if self.match.now.is_over else []
        best = self._friends[0] if self._friends else None
        return (
            any(not winner.computer for winner in winners)
            or any(each and each.is_a_best for each in self._highlights)
            or (_wins_race(game, best) if best else share_of_perfect >= 1)
        )

    def _ranking(self, game: Game, looks: list[Look]) -> list[Standing]:
        """The seats, and after a race the friends among them."""
        seats = [(game, seat) for seat in range(len(game.players))] + [(each, 0) for each in self._friends]
        highlights = self._highlights + [highlight(friend, 0, []) for friend in self._friends]
        totals = [each.cards[seat].total for each, seat in seats if seat not in each.away]
        in_match = {
            match_key(line.player): line for line in self.match.now.lines if match_line(self.match.now)
        }
        standings = []
        for (each, seat), best, look in zip(seats, highlights, looks, strict=True):
            player, total, marks = each.people[seat], each.cards[seat].total, counting.marks(each, seat)
            place = 0 if seat in each.away else 1 + sum(other > total for other in totals)
            first = place == 1 and (not self._friends or counting.counts(marks).racing is Racing.YES)
            note = joined(marks_text(marks), highlight_text(best, game.rules) if best else "")
            line = in_match.get(match_key(player))
            spoken = _spoken(place, player.name, total, note, line)
            figures = (line.wins, line.points) if line else (0, 0)
            standings.append(
                Standing(place, first, player.name, look.colour, look.token, total, note, *figures, spoken)
            )
        return sorted(standings, key=lambda standing: (not standing.place, standing.place))

    @Slot()
    def _cheer(self) -> None:
        self.cued.emit("win" if self._deserved else "end")

    @Slot(object, object)
    def _moved(self, before: Game, after: Game) -> None:
        if after.is_over and new_events(before, after):
            self._owed_a_cheer = not self._deserved  # the solver may yet find that it was a fine game
            self._cheer()
            news = [
                f"{player.name}: {highlight_text(best, after.rules)}"
                for player, best in zip(after.people, self._highlights, strict=True)
                if best
            ]
            if spoken := joined(match_line(self.match.now), *news):
                self._context.notices.announce(spoken)
        elif before.id != after.id:
            self._owed_a_cheer = False


def _level_near(share: float) -> str:
    with importing:
        from ...solver.opponents import level_near
    return level_near(share)


def _wins_race(mine: Game, theirs: Game) -> bool:
    sides = (mine.card.total, counting.marks(mine, 0), theirs.card.total, counting.marks(theirs, 0))
    return counting.race_outcome(*sides) == 1


def _bars(rounds: list[Round], looks: list[Look]) -> list[Bar]:
    widest, bars, last = max((each.margin for each in rounds), default=0), [], None
    for each in rounds:
        if (leader := each.leader) is None:
            bars.append(Bar(0, 0, ""))
        else:
            look = looks[leader]
            bars.append(Bar(each.margin / widest, look.colour, "" if leader == last else look.token))
            last = leader
    return bars


def _spoken(place: int, name: str, total: int, note: str, line: MatchLine | None) -> str:
    text = translate("Result", "Place {place}: {name}, {points}") if place else "{name}, {points}"
    parts = [text.format(place=place, name=name, points=points_text(total)), note]
    if line:
        text = translate("Result", "%n wins and {points} in the match", "", line.wins)
        parts.append(text.format(points=points_text(line.points)))
    return ", ".join(filter(None, parts))
