"""What the library knows of a seed: whether it has been met, and how each try at it went."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from sqlite3 import Connection

from ...core import Game, Origin
from ...core.challenge import Challenge
from ...store import Library, StoreError, shelf
from ...store.stored import garbled_is_damage
from ..context import Context
from ..words import translate

_RECENT = 20


@dataclass(frozen=True)
class Tries:
    begun: Game | None  # an unfinished try, which is resumed so that no other try can show its dice
    met: bool


def find_game(context: Context, game_id: str) -> Game | None:
    """The game with this id, or for "" the game in hand. If there is none, the player is told."""
    if game_id in ("", context.play.game.id):
        return context.play.game
    try:
        game = context.library.get(game_id)
    except StoreError as error:
        context.notices.complain(error)
        return None
    if game is None:
        context.notices.complain(translate("Share", "That game is no longer in the library."))
    return game


def tries_at(context: Context, challenge: Challenge) -> Tries:
    """Deleted games count, or deleting would buy a second first try."""
    query = "seed = ? AND moves ORDER BY key"
    stored = context.library.database.read(lambda db: shelf.select(db, query, str(challenge.seed)))
    games = [
        game for game in _with_game_in_hand(context, stored) if game.seed == challenge.seed and game.events
    ]
    own = (game for game in games if game.origin not in (Origin.IMPORTED, Origin.PAD))
    begun = next((game for game in own if not game.is_over and game.rules == challenge.rules), None)
    return Tries(begun, bool(games))


def finished_tries(context: Context, like: Game) -> list[Game]:
    """The finished games with the rules and the seed of `like`, the oldest first."""
    games = _with_game_in_hand(context, context.library.finished_games(seed=like.seed)[::-1])
    return [game for game in games if game.is_over and (game.rules, game.seed) == (like.rules, like.seed)]


def recent_challenges(library: Library) -> list[Game]:
    query = "origin IN ('challenge', 'replayed') AND over AND +deleted IS NULL ORDER BY +recency DESC LIMIT ?"
    return library.database.read(lambda db: shelf.select(db, query, _RECENT))


def daily_totals(library: Library) -> dict[date, int]:
    """The total of each day whose daily challenge had its first try finished by the end of the next day."""
    query = """SELECT seed, games.rules, games.date, total FROM games CROSS JOIN seats ON game = key
               WHERE origin = 'challenge' AND over AND +deleted IS NULL AND seat = 0 ORDER BY key DESC"""

    @garbled_is_damage()
    def work(db: Connection) -> dict[date, int]:
        totals = {}
        for seed, rules, moment, total in db.execute(query):
            finished = datetime.fromtimestamp(moment, UTC).astimezone().date()
            # Tomorrow's code can come from a friend who lives further east.
            for day in (finished + timedelta(offset) for offset in (-1, 0, 1)):
                daily = Challenge.daily(day)
                if (rules, seed) == (daily.rules.key, str(daily.seed)):
                    totals[day] = total
        return totals

    return library.database.read(work)


def _with_game_in_hand(context: Context, stored: list[Game]) -> list[Game]:
    """The game in hand is ahead of the library when the disk is full."""
    return list({game.id: game for game in (*stored, context.play.game)}.values())
