"""What the library knows of some dice: who has met them, and how each try at them went."""

from dataclasses import dataclass

from ....core import Game, Origin
from ....core.challenge import Challenge, alone
from ....core.race import seat_with
from ....store import StoreError
from ....store.library.challenges import games_with_seed
from ....store.library.players import folded
from ...shell.context import Context
from ...text.words import seat_name, translate


@dataclass(frozen=True)
class Tries:
    """One person's."""

    begun: Game | None = None  # an unfinished try, which is resumed so that no other try can show its dice
    met: bool = False
    finished: Game | None = None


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


def tries_at(context: Context, challenge: Challenge, name: str) -> Tries:
    """Deleted games count, or deleting would buy a second first try. Anyone may have seen an opened file."""
    try:
        games = _with_dice(context, games_with_seed(context.library, challenge.seed), challenge)
    except StoreError:
        return Tries(met=True)  # nothing shows that this would be a first try
    met = [game for game in games if game.origin is Origin.IMPORTED or _sat_at(game, name)]
    own = (game for game in met if game.origin is not Origin.IMPORTED and game.rules == challenge.rules)
    finished = (game for game in our_tries(context, challenge) if played_by(game, challenge, name))
    return Tries(next((game for game in own if not game.is_over), None), bool(met), next(finished, None))


def finished_tries(context: Context, challenge: Challenge) -> list[Game]:
    """The finished games with those rules and dice, friends' too, the oldest first."""
    library, seed = context.library, challenge.seed
    try:
        stored = [
            *library.finished_games(seed=seed),
            *library.finished_games(origin=Origin.FRIEND, seed=seed),
        ]
    except StoreError:  # an unreadable library has its own warning
        stored = []
    return [
        game
        for game in _with_dice(context, stored[::-1], challenge)
        if game.is_over
        and game.rules == challenge.rules
        and challenge.dice_seat - game.dice_seat in game.in_play
    ]


def our_tries(context: Context, challenge: Challenge) -> list[Game]:
    """Those that are no friend's, and whose dice are true."""
    tries = finished_tries(context, challenge)
    return [game for game in tries if game.origin is not Origin.FRIEND and Challenge.of(game)]


def played_by(game: Game, challenge: Challenge, name: str) -> bool:
    return folded(game.people[challenge.dice_seat - game.dice_seat].name) == folded(name)


def is_from_here(context: Context, theirs: Game) -> bool:
    """Whether a message holds a game that was played on this computer."""
    challenge = Challenge(theirs.rules, theirs.seed, theirs.dice_seat)
    return any(
        played_by(game, challenge, theirs.players[0].name)
        and alone(game, theirs.dice_seat - game.dice_seat).events == theirs.events
        for game in our_tries(context, challenge)
    )


def usual_name(context: Context) -> str:
    """Who is most likely at the computer."""
    game = context.play.game
    seated = () if game.origin is Origin.IMPORTED else game.people
    people = [player.name for player in seated if not player.computer]
    people += [seat.name for seat in context.settings.now.seats if not seat.computer]
    return next(filter(None, people), seat_name(0))


def _sat_at(game: Game, name: str) -> bool:
    return any(folded(player.name) == folded(name) and not player.computer for player in game.people)


def _with_dice(context: Context, stored: list[Game], challenge: Challenge) -> list[Game]:
    games = {game.id: game for game in (*stored, *context.play.unsaved)}.values()
    return [
        game
        for game in games
        if game.seed == challenge.seed and game.events and seat_with(game, challenge.dice_seat) is not None
    ]
