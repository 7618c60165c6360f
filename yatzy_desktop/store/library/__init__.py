"""All of a user's games, in one SQLite file. `Library` is the way in, and the other modules query it."""

from __future__ import annotations

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self

from ...core import Game, Rules
from .. import errors
from ..files import AnyPath
from . import analysis, changes, players, rows, schema
from .analysis import Mistake, SeatAnalysis
from .database import Database, Shared

FILE_NAME = "library.sqlite3"

_LATEST_FIRST = "+deleted IS NULL ORDER BY recency DESC"  # the plus keeps SQLite on the recency index


class Library:
    """The games in a data folder. Use it from one thread; `for_thread` gives another thread its own.

    Opening raises only `NewerLibrary`. A write that fails raises `StoreError` and changes nothing.
    Damage is repaired where it is met, and `take_notice` then tells of it.
    """

    is_eligible = staticmethod(rows.is_eligible)

    def __init__(self, data_dir: AnyPath) -> None:
        self._attach(Shared(Path(data_dir).expanduser().absolute() / FILE_NAME), repairs=True)
        try:
            self.database.read(lambda db: None)
        except errors.NewerFormat:
            raise
        except errors.StoreError as problem:
            self.database.shared.notice = problem

    @classmethod
    def in_memory(cls) -> Library:
        """A library that lasts until it is closed."""
        return cls.__new__(cls)._attach(Shared(Path(os.urandom(8).hex()), schema.in_memory()), repairs=True)

    def for_thread(self) -> Library:
        """The same library for one other thread, which connects on first use and must close it."""
        return Library.__new__(Library)._attach(self.database.shared, repairs=False)

    def _attach(self, shared: Shared, *, repairs: bool) -> Self:
        self.database = Database(shared, repairs=repairs)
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

    def games(self) -> list[Game]:
        """Every game, most recently played first."""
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
        return self._select(f"{conditions}over AND {_LATEST_FIRST}", *wanted.values())

    def _select(self, condition: str, *values: object) -> list[Game]:
        return self.database.read(lambda db: rows.select(db, condition, *values))

    def save(self, game: Game) -> None:
        """Make a game durable and the most recent. Other games without any move are dropped."""
        self.database.write(lambda db: changes.save(db, game, self._home))

    def add(self, game: Game) -> Game:
        """Take in a game from a file, never as a duplicate. Returns the game to show, now the most recent."""
        return self.database.write(lambda db: changes.add(db, game, self._home))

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

    def known_names(self) -> list[str]:
        """The people who have played, the most recent first."""
        return self.database.read(players.people)

    def rename_player(self, player_id: str, name: str) -> None:
        self.database.write(lambda db: players.rename(db, player_id, name))

    def merge_players(self, player_id: str, into: str) -> None:
        """Give all of one player's games to another."""
        self.database.write(lambda db: players.merge(db, player_id, into))

    def best_score(self, rules: Rules, excluding: str | None = None) -> int | None:
        """The highest eligible total under these rules, leaving out the game with the id `excluding`."""
        query = """SELECT total FROM seats CROSS JOIN games ON key = game
                   WHERE counted AND seats.rules = ? AND ranked = 1 AND id IS NOT ?
                   ORDER BY total DESC LIMIT 1"""
        row = self.database.read(lambda db: db.execute(query, (rules.key, excluding)).fetchone())
        return int(row[0]) if row else None

    def unanalysed(self, limit: int, rules: Rules | None = None) -> list[Game]:
        """Finished games with rolls that have no stored analysis, the most recent first."""
        return self._select(
            "pending AND rules = coalesce(?, rules) ORDER BY recency DESC LIMIT ?", rules and rules.key, limit
        )

    def unanalysed_count(self) -> int:
        return self.database.read(analysis.pending_count)

    def store_analysis(self, game: Game, seats: Sequence[SeatAnalysis]) -> None:
        """Keep a review's findings, one for each seat. They are dropped if the game's moves change."""
        self.database.write(lambda db: analysis.store(db, game, seats))

    def mistakes(
        self, player_id: str | None = None, *, solved: bool = False, limit: int = 100
    ) -> list[Mistake]:
        """People's mistakes in the analysed games that were played here, the costliest first."""
        return self.database.read(lambda db: analysis.mistakes(db, player_id, solved, limit))

    def mark_solved(self, game_id: str, event: int, solved: bool = True) -> None:
        self.database.write(lambda db: analysis.mark_solved(db, game_id, event, solved, self._home))
