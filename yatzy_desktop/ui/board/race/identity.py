"""Who the players of a stored game are today."""

from dataclasses import replace

from ....core import Game, Origin
from ....store import Library, StoreError


def identified(library: Library, game: Game) -> Game:
    """With its players' present ids: a friend's game is stored with none, and a merge changes them."""
    people = library.people
    try:
        found = [people.sender_of(game)] if game.origin is Origin.FRIEND else people.find(game.people)
    except StoreError:  # an unreadable library has its own warning
        return game
    players = zip(game.players, found, strict=True)
    return replace(
        game, players=tuple(replace(each, id=person.id) if person else each for each, person in players)
    )
