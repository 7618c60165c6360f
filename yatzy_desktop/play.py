"""The game in hand: a command makes a new game, which is saved and only then shown."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import reduce
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from .computers import Wish, granted, step_toward
from .core import Entry, Game, Origin, Player, Rules
from .core.dice import fresh_seed
from .core.errors import NothingToUndo
from .core.events import Event
from .core.game import Aim, fresh_id, now
from .core.mending import Mend
from .store import Library, read_record
from .store.errors import AlreadySeated, NoSuchPlayer, StoreError
from .store.library import listing


class Renaming(NamedTuple):
    seat: int
    was: Player


class Play:
    """Holds the game on the table. Each of `watchers` is called with (before, after) on a change.

    A command that the rules refuse raises, and leaves the table as it was.
    """

    def __init__(self, library: Library, first_game: Callable[[Play], Game]) -> None:
        self.library = library
        self.watchers: list[Callable[[Game, Game], None]] = []
        self.save_error: StoreError | None = None
        self._undone: list[Game | Renaming] = []
        self._renamings: list[Renaming] = []  # since the last event
        self.older_copy: Game | None = None  # what the file just opened held, if its game has gone on since
        resumed = library.current()
        self.game = resumed or first_game(self)
        self._note_if_old(self.game)
        if resumed is None:
            self._save(self.game)

    def get(self, game_id: str) -> Game | None:
        """The newest state of a game, saved or not."""
        return self.library.get(game_id)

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

    def erase(self, seat: int, box: str) -> None:
        self._advance(self.game.erase(seat, box))

    def give(self, seat: int, box: str, to: int) -> None:
        self._advance(self.game.give(seat, box, to))

    def see(self, seat: int, turn: int, rolls: int) -> None:
        """Dice of the game in hand have been on show. A watcher may say so, since no watcher is told."""
        self._note(self.game.see(seat, turn, rolls))

    def aim(self, goal: Aim) -> None:
        """Record what the game is played for, until it is over. No watcher is told."""
        if goal != self.game.goal and not self.game.is_over:
            self._note(replace(self.game, goal=goal))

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

    def rename(self, seat: int, name: str) -> None:
        """In all that player's games. Raises `NameTaken` if the name is someone else's: see `reseat`."""
        self._change_seat(seat, replace(self._person(seat), name=name))

    def reseat(self, seat: int, name: str) -> None:
        """Give a seat of this game to whoever has that name. No other game changes."""
        computer = self.game.people[seat].computer
        known = self.library.people.named(name, computer)
        if known and known in self.library.people.everyone():  # else the name has had a look, but no game
            name = known.name
        self._change_seat(seat, self._seated(Player(name, computer)))

    def computer_step(self, wish: Wish) -> None:
        self._advance(step_toward(self.game, wish))

    def play_computers(self, wishes: Iterable[Wish]) -> None:
        self._advance(reduce(granted, wishes, self.game))

    @property
    def undoable(self) -> Renaming | Mend | Event | None:
        if self._renamings:
            return self._renamings[-1]
        return None if self._old_mends == len(self.game.mends) else self.game.undoable

    @property
    def only_shown(self) -> bool:
        """Whether the game came to the table finished, on another day or elsewhere.

        Undo then takes back only what has been changed since, so a click cannot reopen it and date it today.
        """
        return self._old_mends is not None

    def undo(self) -> None:
        if self._renamings:
            seat, was = self._renamings[-1]
            present = self._person(seat)
            earlier = self._with_person(seat, was)
            self._undone.append(self._renamings.pop()._replace(was=present))
        elif self.undoable is None:
            raise NothingToUndo
        else:
            earlier = self.game.undo()
            self._undone.append(self.game)
        self._show(earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def redo(self) -> None:
        later = self._undone[-1]
        if isinstance(later, Renaming):
            renaming = later._replace(was=self._person(later.seat))
            later = self._with_person(later.seat, later.was)
            self._renamings.append(renaming)
        now_agreed = {name: getattr(self.game, name) for name in ("goal", "match", "match_length")}
        later = replace(later.knowing(self.game), **now_agreed)
        self._undone.pop()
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

    def start_again(self, rules: Rules | None = None) -> None:
        """A new game for those who are still at the table."""
        self._begin(self._following(rules or self.game.rules, first_seat=0))

    def change_rules(self, rules: Rules) -> bool:
        """Before the first roll, change the card of the game in hand, which stays in its match.

        False if it has begun, or is a challenge, whose rules come with its dice.
        """
        game = self.game
        if game.turns or game.dice or game.paused or game.origin in (Origin.CHALLENGE, Origin.REPLAYED):
            return False
        if rules != game.rules:
            following = self._following(rules, first_seat=0)
            self._begin(replace(following, match=game.match, match_length=game.match_length))
        return True

    def rematch(self) -> None:
        """The next game of a match, which the next player starts. After the last one, a new match begins."""
        following = self._following(self.game.rules, first_seat=1)
        length = self.game.match_length
        stands_alone = self.only_shown and not self.game.match  # an old game does not begin tonight's match
        if not stands_alone and (not length or len(self.match_so_far()) < length):
            match = self.game.match or self.game.id
            if not self.game.match:
                self._save(replace(self.game, match=match))
            following = replace(following, match=match, match_length=length)
        self._begin(following)

    def set_match_length(self, games: int | None) -> None:
        """Agree on how many games the match has, this one and those before it included. None is no end."""
        length = games and max(games, len(self.match_so_far()))
        self._show(replace(self.game, match=self.game.match or self.game.id, match_length=length))

    def end_match(self) -> None:
        """Make this game the last, or the one before it if nobody has rolled in this."""
        *earlier, game = self.match_so_far()
        if earlier and not game.events:
            self._begin(earlier[-1])
        self.set_match_length(len(self.match_so_far()))

    def match_so_far(self) -> list[Game]:
        """The games of this game's match up to itself, saved or not."""
        games: list[Game] = []
        if match := self.game.match:
            with suppress(StoreError):  # an unreadable library has its own warning
                games = listing.match_games(self.library, match)
        earlier = list(takewhile(lambda game: game.id != self.game.id, games))
        return games[: len(earlier) + 1] if len(games) > len(earlier) else [*earlier, self.game]

    def _following(self, rules: Rules, first_seat: int) -> Game:
        people = [self.game.people[seat] for seat in self.game.in_play]
        origin = Origin.PAD if self.game.is_pad else Origin.PLAYED
        return self.new_game(rules, (*people[first_seat:], *people[:first_seat]), origin=origin)

    def resume(self, game_id: str) -> bool:
        """Put a game of the library on the table, if it is there."""
        if game := self.get(game_id):
            self._begin(game, from_library=True)
        return game is not None

    def follow_library(self) -> None:
        """Catch up after a rename, a deletion or a restore has changed the library under the table."""
        if game := self.get(self.game.id or "") or self.library.current():
            self._begin(game, from_library=True)
        else:
            self.start_again()

    def open(self, path: Path) -> None:
        """Open a game file. A game that has gone on since is shown as it is now, beside `older_copy`."""
        copy = read_record(path)
        self.retry_saving()  # so that the file is compared with the latest state of its game
        try:
            game = self.library.add(copy)
        except StoreError:
            # The library cannot be written now, so nothing says what this would replace: keep both.
            game = replace(copy, id=fresh_id(), origin=copy.origin if copy.is_pad else Origin.IMPORTED)
        self._begin(game, older_copy=copy if game.events != copy.events else None)

    def replay_older_copy(self) -> None:
        """Play on from the saved position as another game, whose coming dice are known."""
        if copy := self.older_copy:
            origin = copy.origin if copy.is_pad else Origin.REPLAYED
            copy = replace(copy, id=fresh_id(), origin=origin, started=now(), match=None, mends=())
            copy = replace(copy, match_length=None)
            self._begin(copy)

    def retry_saving(self) -> None:
        """Save every game that could not be saved, the one on the table last."""
        self.save_error = self.library.save_soon()

    def _begin(self, game: Game, older_copy: Game | None = None, *, from_library: bool = False) -> None:
        self._undone.clear()
        self._renamings.clear()
        self._note_if_old(game)
        # To save an old game would make it the latest, in Games and at the next start.
        self._show(game, older_copy, saving=not (from_library and self.only_shown))

    def _note_if_old(self, game: Game) -> None:
        is_fresh = game.finished_on == date.today() and game.origin is not Origin.IMPORTED
        self._old_mends = len(game.mends) if game.is_over and not is_fresh else None

    def _advance(self, game: Game) -> None:
        """The next position of the game in hand."""
        if game.events != self.game.events:
            self._undone.clear()
            self._renamings.clear()
        if game.is_over and not self.game.is_over:
            game = replace(game, finished=now(), finished_on=date.today())
        self._show(game)

    def _note(self, game: Game) -> None:
        """Save a change that nothing shows."""
        if (game.seen, game.goal) != (self.game.seen, self.game.goal):
            self._save(game)
            self.game = game

    def _show(self, game: Game, older_copy: Game | None = None, *, saving: bool = True) -> None:
        before, self.older_copy = self.game, older_copy
        if saving:
            self._save(game)
        self.game = game
        for watcher in self.watchers:
            watcher(before, game)

    def _person(self, seat: int) -> Player:
        """Whoever sits there, with the id that the library knows them by."""
        player = self.game.people[seat]
        (known,) = self.library.people.find([player])
        return known.player if known else self._seated(player)

    def _change_seat(self, seat: int, player: Player) -> None:
        renaming = Renaming(seat, self._person(seat))
        changed = self._with_person(seat, player)
        self._renamings.append(renaming)
        self._undone.clear()
        self._show(changed)

    def _with_person(self, seat: int, player: Player) -> Game:
        """The game with that player in a seat. If they sit there already, they are renamed everywhere."""
        if player.id and player.id == self._person(seat).id:
            with suppress(NoSuchPlayer):  # who has not been saved yet
                self.library.people.rename(player.id, player.name)
        elif any(self._person(other).id == player.id for other in range(len(self.game.players))):
            raise AlreadySeated(name=player.name)
        players = list(self.game.players)
        players[seat] = replace(players[seat], name=player.name, id=player.id)
        return replace(self.game, players=tuple(players))

    def _seated(self, player: Player) -> Player:
        """With a stable id and no marks, and for a computer a seed of its own."""
        player_id = player.id or self.library.player_id(player.name, player.computer)
        return Player(player.name, player.computer, player_id, seed=fresh_seed() if player.computer else None)

    def _save(self, game: Game) -> None:
        self.save_error = self.library.save_soon(game)
