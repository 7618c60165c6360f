"""What the library knows of a seed: whether it has been met, and how each try at it went."""

from dataclasses import dataclass

from ....core import Game, Origin
from ....core.challenge import Challenge
from ....store import StoreError
from ....store.library.challenges import games_with_seed
from ...shell.context import Context
from ...text.words import translate


@dataclass(frozen=True)
class Tries:
    begun: Game | None  # an unfinished try, which is resumed so that no other try can show its dice
    met: bool


def find_game(context: Context, game_id: str) -> Game | None:
    """The game with this id, or for "" the game in hand. If there is none, the player is told."""
    if game_id in ("", context.play.game.id):
        return context.play.game
    try:
        game = context.play.get(game_id)
    except StoreError as error:
        context.notices.complain(error)
        return None
    if game is None:
        context.notices.complain(translate("Share", "That game is no longer in the library."))
    return game


def tries_at(context: Context, challenge: Challenge) -> Tries:
    """Deleted games count, or deleting would buy a second first try."""
    stored = games_with_seed(context.library, challenge.seed)
    games = [game for game in _with_unsaved(context, stored) if game.seed == challenge.seed and game.events]
    own = (game for game in games if game.origin not in (Origin.IMPORTED, Origin.PAD))
    begun = next((game for game in own if not game.is_over and game.rules == challenge.rules), None)
    return Tries(begun, bool(games))


def finished_tries(context: Context, like: Game) -> list[Game]:
    """The finished games with the rules and the seed of `like`, the oldest first."""
    games = _with_unsaved(context, context.library.finished_games(seed=like.seed)[::-1])
    return [game for game in games if game.is_over and (game.rules, game.seed) == (like.rules, like.seed)]


def _with_unsaved(context: Context, stored: list[Game]) -> list[Game]:
    return list({game.id: game for game in (*stored, *context.play.unsaved)}.values())
