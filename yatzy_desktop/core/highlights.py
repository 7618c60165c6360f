"""The one best thing that is true of each player's finished game."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from . import counting
from .boxes import Box
from .game import Game
from .lead import Round
from .milestones import Feat, Outcome, beaten_best, milestones

_COMEBACK = 30  # points behind
_CLOSE_BONUS = 1  # points to spare
_ROUNDS_AHEAD = 3
_WORTH_TELLING = 10  # points in a box; to be best in Ones with 2 would sound like mockery
_GREAT_FEATS = (Feat.FIRST_YATZY, Feat.FIRST_500, Feat.FIRST_300, Feat.HUNDREDTH_GAME)
_SMALL_FEATS = (Feat.FIRST_WIN, Feat.FIRST_BONUS, Feat.TENTH_GAME)


class Kind(Enum):
    """Each comment tells what the highlight's `number` is."""

    RECORD = auto()  # the old best of everyone here
    PERSONAL_BEST = auto()  # the old best
    YATZY = auto()  # how many
    COMEBACK = auto()  # the widest deficit
    CLOSE_BONUS = auto()  # the points to spare
    ONLY_ONE = auto()  # nobody else at the table scored in the box
    NO_ZERO = auto()
    BONUS = auto()
    LED = auto()  # the rounds in the lead
    BEST_IN_BOX = auto()  # the points, which nobody else at the table reached
    BEST_BOX = auto()  # the points


class Highlight(NamedTuple):
    kind: Kind | Feat
    number: int = 0
    box: Box | None = None

    @property
    def is_a_best(self) -> bool:
        return self.kind in (Kind.RECORD, Kind.PERSONAL_BEST)


def highlight(
    game: Game,
    seat: int,
    rounds: list[Round],
    earlier: Sequence[Outcome] | None = None,
    record: int | None = None,
) -> Highlight | None:
    """`earlier` has the person's games before this one, and is None where they are not known.

    `record` is the best score of everyone here, for a seat that may take it.
    A bare total may have no highlight, and a seat that has left has none.
    """
    if seat in game.away:
        return None
    outcome, feats, best = Outcome.of(game, seat), set(), None
    if earlier is not None:
        feats = {each.kind for each in milestones([*earlier, outcome]) if each.game_id == outcome.game_id}
        best = beaten_best(outcome, earlier)
        if not all(other.detailed for other in earlier):  # a bare total may hide either
            feats -= {Feat.FIRST_YATZY, Feat.FIRST_BONUS}
    if record is not None and outcome.total > record != best:  # beating one's own is a personal best
        return Highlight(Kind.RECORD, record)
    candidates = (
        *(Highlight(feat) for feat in _GREAT_FEATS if feat in feats),
        *([Highlight(Kind.PERSONAL_BEST, best)] if best is not None else []),
        *_rare(game, seat, rounds),
        *(Highlight(feat) for feat in _SMALL_FEATS if feat in feats),
        *_everyday(game, seat, rounds),
    )
    return next(iter(candidates), None)


def _rare(game: Game, seat: int, rounds: list[Round]) -> Iterator[Highlight]:
    card = game.cards[seat]
    if card.yatzy_scored:
        yield Highlight(Kind.YATZY, 1 + sum(fill.extra_bonus for fill in card.fills))
    deficit = max((each.deficit(seat) for each in rounds), default=0)
    if deficit >= _COMEBACK and seat in counting.winners(game):
        yield Highlight(Kind.COMEBACK, deficit)
    if card.bonus and (spare := card.upper_sum - game.rules.bonus_threshold) <= _CLOSE_BONUS:
        yield Highlight(Kind.CLOSE_BONUS, spare)


def _everyday(game: Game, seat: int, rounds: list[Round]) -> Iterator[Highlight]:
    card = game.cards[seat]
    scored = sorted((fill for fill in card.fills if fill.points), key=lambda fill: -fill.points)
    others = [other for number, other in enumerate(game.cards) if number != seat]
    comparable = bool(others) and all(other.stated_total is None for other in others)
    unmatched = [
        (fill, most)
        for fill in (scored if comparable else ())
        if fill.points >= _WORTH_TELLING
        and (most := max(other.scores.get(fill.box, 0) for other in others)) < fill.points
    ]
    if len(scored) == len(game.rules.boxes):
        yield Highlight(Kind.NO_ZERO)
    if card.bonus:
        yield Highlight(Kind.BONUS)
    yield from (Highlight(Kind.ONLY_ONE, box=fill.box) for fill, most in unmatched if not most)
    # The story of the lead already tells how long the winner was ahead.
    if rounds and rounds[-1].leader != seat:
        led = sum(each.leader == seat for each in rounds)
        if led >= _ROUNDS_AHEAD:
            yield Highlight(Kind.LED, led)
    yield from (Highlight(Kind.BEST_IN_BOX, fill.points, fill.box) for fill, _ in unmatched)
    yield from (Highlight(Kind.BEST_BOX, fill.points, fill.box) for fill in scored)
