"""What the library knows of some dice: who has met them, and how each try at them went."""

from contextlib import suppress
from dataclasses import dataclass

from ....core import Game, Origin, Player
from ....core.challenge import Challenge, alone
from ....core.race import seat_with
from ....store import StoreError
from ....store.library.races import games_with_seed
from ...board.race.identity import identified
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


def tries_at(context: Context, challenge: Challenge, person: Player) -> Tries:
    """Deleted games count, or deleting would buy a second first try. Anyone may have seen an opened file."""
    try:
        games = [
            identified(context.library, game) for game in games_with_seed(context.library, challenge.seed)
        ]
    except StoreError:
        return Tries(met=True)  # nothing shows that this would be a first try
    met = [
        game
        for game in games
        if seat_with(game, challenge.dice_seat) is not None
        and (game.origin is Origin.IMPORTED or person.id in (each.id for each in game.players))
    ]
    own = (game for game in met if game.origin is not Origin.IMPORTED and game.rules == challenge.rules)
    finished = (game for game in our_tries(context, challenge) if player_of(game, challenge).id == person.id)
    return Tries(next((game for game in own if not game.is_over), None), bool(met), next(finished, None))


def our_tries(context: Context, challenge: Challenge) -> list[Game]:
    """The games here in which a seat finished with those rules and true dice, the oldest first."""
    try:
        games = context.library.finished_games(seed=challenge.seed)
    except StoreError:  # an unreadable library has its own warning
        return []
    tries = (
        identified(context.library, game)
        for game in reversed(games)
        if game.origin is not Origin.FRIEND
        and game.rules == challenge.rules
        and seat_with(game, challenge.dice_seat) in game.in_play
        and (game.origin is not Origin.IMPORTED or Challenge.of(game))  # only a file's dice can be false
    )
    return sorted(tries, key=lambda game: game.origin is Origin.REPLAYED)


def seat_of(game: Game, challenge: Challenge) -> int:
    """The seat that met the challenge's dice, in a game that is known to have one."""
    return challenge.dice_seat - game.dice_seat


def player_of(game: Game, challenge: Challenge) -> Player:
    return game.people[seat_of(game, challenge)]


def author_here(context: Context, challenge: Challenge) -> Player | None:
    """Who played the game of a message, if it was on this computer.

    Two who both follow the coach make the same moves, so the name must fit too: today's, or that day's.
    """
    if not (sent := challenge.game):
        return None
    for game in our_tries(context, challenge):
        author, seat = player_of(game, challenge), seat_of(game, challenge)
        names = [author.name, seat_name(seat)]
        with suppress(StoreError):  # an unreadable library has its own warning
            names += context.library.people.recorded_names(game)[seat : seat + 1]
        if sent.player.name in names and alone(game, seat).events == sent.events:
            return author
    return None


def usual_person(context: Context) -> Player:
    """Who is most likely at the computer."""
    try:
        person = context.library.people.usual()
    except StoreError:  # an unreadable library has its own warning
        person = None
    return person.player if person else person_called(context, seat_name(0))


def person_called(context: Context, name: str) -> Player:
    """With the id that the name has here, or will get."""
    return Player(name, id=context.library.player_id(name))
