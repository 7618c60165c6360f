"""All of a user's games, in one SQLite file. `Library` is the way in, and the other modules query it."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Self

from ...core import Game, Rules
from ...core.counting import Best, counts, marks
from .. import errors
from ..files import AnyPath
from ..progress import Progress, no_progress
from . import analysis, changes, migrations, own_cards, players, recovery, rows
from .analysis import Mistake, SeatAnalysis
from .database import Database, Shared
from .people import People

FILE_NAME = "library.sqlite3"

_LATEST_FIRST = f"{rows.OURS} ORDER BY recency DESC"


class Library:
    """The games in a data folder. Use it from one thread; `for_thread` gives another thread its own.

    Opening raises only `NewerLibrary`. A write that fails raises `StoreError` and changes nothing.
    Damage is repaired where it is met, and `take_notice` then tells of it. With `repairs_later`, a new
    library takes the damaged one's place at once, and the old games come back when `repair` is called.
    """

    def __init__(self, data_dir: AnyPath, *, repairs_later: bool = False) -> None:
        path = Path(data_dir).expanduser().absolute() / FILE_NAME
        self._attach(Shared(path, repairs_later=repairs_later), is_owner=True)
        try:
            self.database.read(lambda db: None)
            if not self.database.shared.damaged:
                self.database.recover(recovery.unfinished(path))
        except errors.NewerFormat:
            raise
        except errors.StoreError as problem:
            self.database.shared.notice = problem

    @classmethod
    def in_memory(cls) -> Library:
        """A library that lasts until it is closed."""
        return cls.__new__(cls)._attach(
            Shared(Path(os.urandom(8).hex()), substitute=migrations.in_memory()), is_owner=True
        )

    def for_thread(self) -> Library:
        """The same library for one other thread, which connects on first use and must close it."""
        return Library.__new__(Library)._attach(self.database.shared, is_owner=False)

    def _attach(self, shared: Shared, *, is_owner: bool) -> Self:
        self.database = Database(shared, is_owner=is_owner)
        self.people = People(self.database)
        self._home = self.database.home
        return self

    def close(self) -> None:
        self.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __del__(self) -> None:
        # `Library(folder).games()` needs no closing. Another thread's connection is not ours to close.
        with suppress(Exception):
            self.close()

    def take_notice(self) -> errors.StoreError | None:
        """What has happened to the library that its user should know, once."""
        shared = self.database.shared
        notice, shared.notice = shared.notice, None
        return notice

    @property
    def on_damage(self) -> Callable[[], object]:
        """Called when `needs_repair` turns true: in any thread, and in the middle of other work."""
        return self.database.shared.on_damage

    @on_damage.setter
    def on_damage(self, listener: Callable[[], object]) -> None:
        self.database.shared.on_damage = listener

    @property
    def needs_repair(self) -> bool:
        """Ask in the thread that opened the library, since only that one sets a damaged file aside."""
        try:
            self.database.set_damage_aside()
        except errors.BeingRepaired:
            return False  # a backup is reading the file, and calls `on_damage` when it has done
        return bool(self.database.shared.to_recover)

    def repair(self, progress: Progress = no_progress) -> str | None:
        """Take back the games of a damaged library. Returns the id of the latest game that has a move."""
        self.database.repair(progress)
        query = f"SELECT id FROM games WHERE moves AND {_LATEST_FIRST} LIMIT 1"
        row = self.database.read(lambda db: db.execute(query).fetchone())
        return row[0] if row else None

    def games(self) -> list[Game]:
        """Every game but friends', most recently played first."""
        return self._select(_LATEST_FIRST)

    def current(self) -> Game | None:
        """The most recently played game. A library that cannot be read has none, and leaves a notice."""
        try:
            return next(iter(self._select(f"{_LATEST_FIRST} LIMIT 1")), None)
        except errors.StoreError as problem:
            self.database.shared.notice = problem
            return None

    def get(self, id: str) -> Game | None:
        return next(iter(self._select("id = ? AND +deleted IS NULL", id)), None)

    def finished_games(self, *, origin: str | None = None, seed: int | None = None) -> list[Game]:
        """The finished games with that origin, that seed or both, most recently played first."""
        wanted = {
            name: str(value) for name, value in (("origin", origin), ("seed", seed)) if value is not None
        }
        conditions = "".join(f"{name} = ? AND " for name in wanted)
        return self._select(f"{conditions}over AND +deleted IS NULL ORDER BY recency DESC", *wanted.values())

    def _select(self, condition: str, *values: object) -> list[Game]:
        return self.database.read(lambda db: rows.select(db, condition, *values))

    def save(self, game: Game) -> None:
        """Make a game durable and the most recent. Other games without any move are dropped."""
        self.database.write(lambda db: changes.save(db, game, self._home))
        self.database.unsaved.pop(game.id, None)

    def save_soon(self, game: Game | None = None) -> errors.StoreError | None:
        """Save this game after those that are waiting. Returns why not, if they have to go on waiting.

        Meanwhile every query in this thread finds them as if they had been saved.
        """
        waiting = self.database.unsaved
        if game:
            waiting.pop(game.id, None)
            waiting[game.id] = game
        try:
            for each in list(waiting.values()):
                self.save(each)
        except errors.StoreError as error:
            return error
        return None

    @property
    def unsaved(self) -> list[Game]:
        """The games that `save_soon` has not been able to save, the most recent first."""
        return list(reversed(self.database.unsaved.values()))

    def add(self, game: Game) -> Game:
        """Take in a game from a file, never as a duplicate. Returns the game to show, now the most recent."""
        self.database.require_whole()
        return self.database.write(lambda db: changes.add(db, game, self._home))

    def keep(self, game: Game, *, sender: str | None = None) -> bool:
        """Store a game from elsewhere as it is, behind all others. Returns whether it was new.

        `sender` is the id of whoever sent a friend's game, where its name does not settle that.
        """
        if sender:
            game = replace(game, players=(replace(game.players[0], id=sender), *game.players[1:]))
        return bool(self.database.write(lambda db: changes.keep(db, [game], self._home)))

    def add_finished(self, games: Sequence[Game], progress: Progress = no_progress) -> int:
        """`keep` many games, all or none. Returns how many were new."""
        self.database.require_whole()
        return self.database.write(lambda db: changes.keep(db, games, self._home, progress))

    def own_cards(self) -> list[Rules]:
        """The family's own cards, by name."""
        return self.database.read(own_cards.by_name)

    def save_card(self, rules: Rules, replacing: Rules | None = None) -> None:
        self.database.write(lambda db: own_cards.change(db, [rules], replacing))

    def delete_card(self, rules: Rules) -> None:
        self.database.write(lambda db: own_cards.change(db, remove=rules))

    def delete(self, id: str) -> None:
        """Put a game out of sight and out of every figure. `undelete` works for 30 days."""
        self.database.write(lambda db: changes.set_deleted(db, id, True, self._home))

    def undelete(self, id: str) -> None:
        self.database.write(lambda db: changes.set_deleted(db, id, False, self._home))

    def player_id(self, name: str, computer: str | None = None) -> str:
        """The id of whoever has this name, in any letter case, or the id that they will get."""
        try:
            return self.database.read(lambda db: players.id_for(db, name, computer, self._home))
        except errors.StoreError:
            return os.urandom(16).hex()  # a later save finds the player by name

    def best_score(self, rules: Rules, excluding: str | None = None) -> int | None:
        """The highest eligible total under these rules, leaving out the game with the id `excluding`."""
        query = """SELECT total FROM seats CROSS JOIN games ON key = game
                   WHERE counted AND seats.rules = ? AND best = 'LISTED' AND id IS NOT ?
                   ORDER BY total DESC LIMIT 1"""
        row = self.database.read(lambda db: db.execute(query, (rules.counts_as, excluding)).fetchone())
        return int(row[0]) if row else None

    def unanalysed(self, limit: int, rules: Rules | None = None) -> list[Game]:
        """Finished games with rolls and no analysis, the most recent first; then those with an old one."""
        condition = (
            f"{analysis.UNANALYSED} AND rules = coalesce(?, rules) ORDER BY analysed, recency DESC LIMIT ?"
        )
        return self._select(condition, rules and rules.key, limit)

    def unanalysed_count(self) -> int:
        return self.database.read(analysis.pending_count)

    def store_analysis(self, game: Game, seats: Sequence[SeatAnalysis]) -> None:
        """Keep a review's findings, one for each seat. They are dropped if the game's moves change."""
        self.database.write(lambda db: analysis.store(db, game, seats, self._home))

    def mistakes(
        self, player_id: str | None = None, *, solved: bool = False, limit: int = 100, kind: str | None = None
    ) -> list[Mistake]:
        """People's mistakes in the analysed games that were played here, the costliest first."""
        return self.database.read(lambda db: analysis.mistakes(db, player_id, solved, limit, kind))

    def mark_solved(self, game_id: str, event: int, solved: bool = True) -> None:
        self.database.write(lambda db: analysis.mark_solved(db, game_id, event, solved, self._home))

    # The rest is kept for other programs. The window asks `people`, `imports` and `core.counting` instead.

    @staticmethod
    def is_eligible(game: Game, seat: int) -> bool:
        """Whether a seat's total may enter the best scores."""
        return counts(marks(game, seat)).best is Best.LISTED

    def known_ids(self, games: Iterable[Game]) -> set[str | None]:
        """The ids of those games that `add_finished` would leave out."""
        asked = list(games)
        return self.database.read(lambda db: {game.id for game in asked if changes.is_known(db, game)})

    def known_names(self) -> list[str]:
        """The people who have played, the most recent first."""
        return [person.name for person in self.people.here()]

    def rename_player(self, player_id: str, name: str) -> None:
        self.people.rename(player_id, name)

    def merge_players(self, player_id: str, into: str) -> None:
        self.people.merge(player_id, into)
