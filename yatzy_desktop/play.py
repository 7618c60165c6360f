"""The game in hand: a move makes a new game, which is saved and only then shown."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from .core import Box, Game, Origin, Player, Rules
from .core.dice import fresh_seed, positions_of
from .core.game import fresh_id, now
from .store import Library, read_record
from .store.errors import StoreError

if TYPE_CHECKING:
    from .solver import Strategy


class Play:
    """Holds the game on the table. Each of `watchers` is called with (before, after) on a change."""

    def __init__(self, library: Library, first_game: Callable[[Play], Game]) -> None:
        self.library = library
        self.watchers: list[Callable[[Game, Game], None]] = []
        self.save_error: StoreError | None = None
        self._unsaved: dict[str | None, Game] = {}
        resumed = library.current()
        self.game = resumed or first_game(self)
        if resumed is None:
            self._save(self.game)

    def new_game(
        self,
        rules: Rules,
        players: Iterable[Player],
        *,
        seed: int | None = None,
        origin: Origin = Origin.PLAYED,
    ) -> Game:
        """A game whose players have their stable ids, and whose computers have seeds of their own."""
        seats = [
            Player(
                player.name,
                player.computer,
                id=player.id or self.library.player_id(player.name, player.computer),
                seed=fresh_seed() if player.computer else None,
            )
            for player in players
        ]
        return Game.new(rules, seats, seed, origin=origin)

    def move(self, game: Game) -> None:
        """Put a game on the table: the next position of this one, or another."""
        before = self.game
        if game.is_over and not before.is_over and game.id == before.id:
            game = replace(game, finished=now())
        self._save(game)
        self.game = game
        for watcher in self.watchers:
            watcher(before, game)

    def start_again(self, rules: Rules | None = None, *, first_seat: int = 0) -> None:
        """A new game for the same people."""
        game = self.game
        players = (*game.players[first_seat:], *game.players[:first_seat])
        origin = Origin.PAD if game.is_pad else Origin.PLAYED
        self.move(self.new_game(rules or game.rules, players, origin=origin))

    def open(self, path: Path) -> None:
        """Open a game file. A file that is refused raises, and leaves the table as it was."""
        game = read_record(path)
        try:
            game = self.library.add(game)
        except StoreError:
            # The library cannot be written now, so nothing says what this would replace: keep both.
            game = replace(game, id=fresh_id(), origin=game.origin if game.is_pad else Origin.IMPORTED)
        self.move(game)

    def retry_saving(self) -> None:
        """Save every game that could not be saved, the one on the table last."""
        try:
            for key, game in list(self._unsaved.items()):
                self.library.save(game)
                del self._unsaved[key]
        except StoreError as error:
            self.save_error = error
        else:
            self.save_error = None

    def _save(self, game: Game) -> None:
        self._unsaved.pop(game.id, None)
        self._unsaved[game.id] = game
        self.retry_saving()


def computer_to_play(game: Game) -> bool:
    return bool(game.player.computer) and not game.is_over and not game.is_pad


def computer_wish(game: Game, strategy: Strategy) -> Box | frozenset[int]:
    """The box that the computer to play will fill, or the positions that it will hold and roll from."""
    from .solver import opponent

    if not game.dice:
        return frozenset()
    assert game.player.computer
    player = opponent(game.player.computer, strategy, seed=game.player.seed or 0)
    choice = player.choose(game.cards, game.turn, game.dice, game.rolls_left)
    return choice.box or positions_of(choice.keep or (), game.dice, prefer=game.held)


def step_toward(game: Game, wish: Box | frozenset[int]) -> Game:
    """One visible step of a wish: fill the box, hold or release one die, or roll."""
    if isinstance(wish, Box):
        return game.score(wish)
    if wish == game.held:
        return game.roll()
    return game.hold(game.held ^ {min(game.held - wish or wish - game.held)})


def after_computer_turns(game: Game, strategy: Strategy) -> Game:
    """The game when it is next a person's turn, or over."""
    while computer_to_play(game):
        wish = computer_wish(game, strategy)
        if game.dice and not isinstance(wish, Box):
            game = game.hold(wish)
        game = step_toward(game, wish)
    return game
