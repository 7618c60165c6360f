"""A score book's games, added together and taken out together."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from itertools import groupby
from sqlite3 import Connection
from typing import NamedTuple

from ...core import Game
from ...core.game import fresh_id
from ..progress import Progress, no_progress
from . import Library, changes, players, rows, tallies
from .sealed import Book, garbled_is_damage

# The day of a game, if it has one, and the folded name and the total of each seat that finished, sorted.
Signature = tuple[date | None, tuple[tuple[str, int], ...]]


class Import(NamedTuple):
    id: str
    name: str  # of the file
    games: int


def add(library: Library, games: Sequence[Game], name: str, progress: Progress = no_progress) -> Import:
    """Add the games that the library lacks, all or none. `games` may make each as it is asked for."""
    book, database = Book(fresh_id(), name), library.database
    database.require_whole()
    added = database.write(lambda db: changes.keep(db, games, database.home, progress, book))
    return Import(book.id, name, added)


def latest(library: Library) -> Import | None:
    """The last import that still has a game here."""

    def work(db: Connection) -> Import | None:
        # Each import goes behind all earlier games, so the last has the lowest keys.
        (key,) = db.execute(
            "SELECT min(key) FROM games INDEXED BY games_by_book WHERE book NOTNULL"
        ).fetchone()
        book = None if key is None else rows.fetch(db, key).stored.book
        count = "SELECT count(*) FROM games WHERE book = ? AND +deleted IS NULL"
        return Import(book.id, book.name, *db.execute(count, (book.id,)).fetchone()) if book else None

    return library.database.read(work)


def undo(library: Library, import_id: str, progress: Progress = no_progress) -> int:
    """Remove an import's games for good, with the people who have no other. Returns how many games."""

    def work(db: Connection) -> int:
        seats = "SELECT DISTINCT player FROM games CROSS JOIN seats ON game = key WHERE book = ?"
        people = [key for (key,) in db.execute(seats, (import_id,))]
        progress(0, 2)
        tallies.count(db, "game IN (SELECT key FROM games WHERE book = ?)", import_id, sign=-1)
        progress(1, 2)
        removed = rows.remove(db, "book = ?", import_id)
        players.forget_if_gameless(db, people)
        return removed

    library.database.require_whole()
    removed = library.database.write(work)
    library.database.empty_log()
    return removed


def signatures(library: Library) -> Counter[Signature]:
    """The finished games that the library has, however they came there."""
    query = """SELECT game, day, seats.date, folded, total
               FROM seats CROSS JOIN games ON games.key = game CROSS JOIN players ON players.key = player
               WHERE counted ORDER BY game"""

    @garbled_is_damage()
    def work(db: Connection) -> Counter[Signature]:
        return Counter(
            (rows.day_in(day, moment), tuple(sorted(seat[3:] for seat in seats)))
            for (_, day, moment), seats in groupby(db.execute(query), key=lambda seat: seat[:3])
        )

    return library.database.read(work)
