"""A phone's move as a command to `Play`, which is the only referee."""

from ..core import Box, Entry, Game
from ..core.events import Score
from ..play import Play
from . import errors, messages


def is_to_play(game: Game, seat: int) -> bool:
    return seat == game.turn and not game.is_over and not game.player.computer


def score_to_take_back(play: Play, seat: int) -> Box | None:
    """A seat's last score: on a pad at any time, and otherwise while Undo would take it back."""
    game = play.game
    last = next((turn for turn in reversed(game.turns) if turn.seat == seat), None)
    if not last or (game.is_over and play.undoable is None):
        return None
    undoable = isinstance(play.undoable, Score) and game.last_act == last.event
    return last.box if game.is_pad or undoable else None


def make(play: Play, move: messages.Move) -> None:
    """For a seat that the phone is known to own. Raises a `YatzyError` if it is refused."""
    game, seat = play.game, move.seat
    if isinstance(move, messages.Hold | messages.Roll | messages.Score) and not is_to_play(game, seat):
        raise errors.NotYourTurn
    match move:
        case messages.Hold():
            play.hold(move.held)
        case messages.Roll():
            play.roll(move.held or (() if game.dice else None))
        case messages.Score():
            play.score(move.box)
        case messages.Write():
            box = game.rules.box(move.box)
            play.enter(Entry(box, None, move.points, move.alike or None, seat, move.saved))
        case messages.Erase() if score_to_take_back(play, seat) or not game.is_over:
            play.erase(seat, move.box)
        case messages.TakeBack() if last := score_to_take_back(play, seat):
            if game.is_pad:
                play.erase(seat, last)
            else:
                play.undo()
        case messages.Rematch() if game.is_over:
            play.rematch()
        case messages.Erase() | messages.TakeBack():
            raise errors.TooLate
