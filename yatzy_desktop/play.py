"""The game in hand: a command makes a new game, which is saved and only then shown."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from .core import Box, Entry, Game, Origin, Player, Rules
from .core.dice import fresh_seed, positions_of
from .core.game import fresh_id, now
from .store import Library, read_record
from .store.errors import StoreError

if TYPE_CHECKING:
    from .solver import Strategy


class Play:
    """Holds the game on the table. Each of `watchers` is called with (before, after) on a change.

    A command that the rules refuse raises, and leaves the table as it was.
    """

    def __init__(self, library: Library, first_game: Callable[[Play], Game]) -> None:
        self.library = library
        self.watchers: list[Callable[[Game, Game], None]] = []
        self.save_error: StoreError | None = None
        self._unsaved: dict[str | None, Game] = {}
        self._undone: list[Game] = []
        resumed = library.current()
        self.game = resumed or first_game(self)
        if resumed is None:
            self._save(self.game)

    @property
    def unsaved(self) -> list[Game]:
        """The games that the library has not been able to take, the most recent first."""
        return list(reversed(self._unsaved.values()))

    def get(self, game_id: str) -> Game | None:
        """The newest state of a game, saved or not."""
        return self._unsaved.get(game_id) or self.library.get(game_id)

    def roll(self, held: Iterable[int] | None = None) -> None:
        """Roll what is not held, or else all but the positions `held`."""
        self._advance((self.game if held is None else self.game.hold(held)).roll())

    def hold(self, positions: Iterable[int]) -> None:
        self._advance(self.game.hold(positions))

    def score(self, box: str) -> None:
        self._advance(self.game.score(box))

    def enter(self, entry: Entry) -> None:
        self._advance(self.game.apply(entry))

    def correct(self, index: int, entry: Entry) -> None:
        self._advance(self.game.correct(index, entry))

    def move_score(self, seat: int, box: str, to: str) -> None:
        self._advance(self.game.move_score(seat, box, to))

    def assist(self, seat: int) -> None:
        if not self.game.players[seat].assisted:
            self._advance(self.game.assist(seat))

    def join(self, player: Player) -> None:
        self._advance(self.game.join(self._seated(player)))

    def leave(self, seat: int) -> None:
        self._advance(self.game.leave(seat))

    def come_back(self, seat: int) -> None:
        self._advance(self.game.come_back(seat))

    def hand_over(self, seat: int, level: str | None) -> None:
        self._advance(self.game.hand_over(seat, level))

    def computer_step(self, wish: Box | frozenset[int]) -> None:
        self._advance(step_toward(self.game, wish))

    def finish_computer_turns(self, strategy: Strategy) -> None:
        self._advance(after_computer_turns(self.game, strategy))

    def undo(self) -> None:
        earlier = self.game.undo()
        self._undone.append(self.game)
        self._show(earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def redo(self) -> None:
        later = self._undone.pop()
        for seat, player in enumerate(self.game.players[: len(later.players)]):
            later = later.assist(seat) if player.assisted else later  # advice once seen stays seen
        self._show(later)

    def new_game(
        self,
        rules: Rules,
        players: Iterable[Player],
        *,
        seed: int | None = None,
        origin: Origin = Origin.PLAYED,
        dice_seat: int = 0,
    ) -> Game:
        return Game.new(rules, map(self._seated, players), seed, origin=origin, dice_seat=dice_seat)

    def start(
        self,
        rules: Rules,
        players: Iterable[Player],
        *,
        seed: int | None = None,
        origin: Origin = Origin.PLAYED,
        dice_seat: int = 0,
    ) -> None:
        self._begin(self.new_game(rules, players, seed=seed, origin=origin, dice_seat=dice_seat))

    def start_again(self, rules: Rules | None = None, *, first_seat: int = 0) -> None:
        """A new game for those who are still at the table."""
        self._begin(self._following(rules or self.game.rules, first_seat))

    def rematch(self) -> None:
        """The next game of a match, which the next player starts."""
        match = self.game.match or self.game.id
        if not self.game.match:
            self._save(replace(self.game, match=match))
        self._begin(replace(self._following(self.game.rules, first_seat=1), match=match))

    def _following(self, rules: Rules, first_seat: int) -> Game:
        people = [self.game.people[seat] for seat in self.game.in_play]
        origin = Origin.PAD if self.game.is_pad else Origin.PLAYED
        return self.new_game(rules, (*people[first_seat:], *people[:first_seat]), origin=origin)

    def resume(self, game_id: str) -> bool:
        """Put a game of the library on the table, if it is there."""
        if game := self.get(game_id):
            self._begin(game)
        return game is not None

    def follow_library(self) -> None:
        """Catch up after a rename, a deletion or a restore has changed the library under the table."""
        if game := self.get(self.game.id or "") or self.library.current():
            self._begin(game)
        else:
            self.start_again()

    def open(self, path: Path) -> Game | None:
        """Open a game file. A game that has gone on since is shown as it is now, and the copy returned."""
        copy = read_record(path)
        try:
            game = self.library.add(copy)
        except StoreError:
            # The library cannot be written now, so nothing says what this would replace: keep both.
            game = replace(copy, id=fresh_id(), origin=copy.origin if copy.is_pad else Origin.IMPORTED)
        self._begin(self._unsaved.get(game.id, game))
        return copy if len(self.game.events) > len(copy.events) else None

    def move(self, game: Game) -> None:
        (self._advance if game.id == self.game.id else self._begin)(game)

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

    def _begin(self, game: Game) -> None:
        self._undone.clear()
        self._show(game)

    def _advance(self, game: Game) -> None:
        """The next position of the game in hand."""
        if game.events != self.game.events:
            self._undone.clear()
        if game.is_over and not self.game.is_over:
            game = replace(game, finished=now(), finished_on=date.today())
        self._show(game)

    def _show(self, game: Game) -> None:
        before = self.game
        self._save(game)
        self.game = game
        for watcher in self.watchers:
            watcher(before, game)

    def _seated(self, player: Player) -> Player:
        """With a stable id and no marks, and for a computer a seed of its own."""
        player_id = player.id or self.library.player_id(player.name, player.computer)
        return Player(player.name, player.computer, player_id, seed=fresh_seed() if player.computer else None)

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
    cards = [game.cards[seat] for seat in game.in_play]
    choice = player.choose(cards, game.in_play.index(game.turn), game.dice, game.rolls_left)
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
