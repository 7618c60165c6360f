"""Who is who in the library. A name belongs to one person, or to one computer of each level."""

import unicodedata
from collections.abc import Iterable
from sqlite3 import Connection

import msgspec

from ...core import Player
from ...core.players import tidy_name
from .. import errors
from ..record import digest
from . import tallies
from .sealed import Damage

# A shorter id, such as "1" in a hand-written file, tells players apart only within its own game.
_UNIQUE_ID_LENGTH = 16


class Known(msgspec.Struct, frozen=True):
    """A player with every id that they have gone by, their own first."""

    ids: tuple[str, ...]
    name: str
    computer: str | None = None

    def __post_init__(self) -> None:
        Player(self.name, self.computer)  # refuses what cannot sit at a table


def folded(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.split()).casefold())


def has_lasting_id(player: Player) -> bool:
    return len(player.id or "") >= _UNIQUE_ID_LENGTH


def key_for_id(db: Connection, player_id: str | None) -> int | None:
    row = db.execute("SELECT player FROM player_ids WHERE id = ?", (player_id,)).fetchone()
    return row[0] if row else None


def id_of(db: Connection, key: int) -> str:
    row = db.execute("SELECT id FROM players WHERE key = ?", (key,)).fetchone()
    if row is None:
        raise Damage
    return str(row[0])


def _named(db: Connection, name: str, computer: str | None) -> tuple[int, str] | None:
    query = "SELECT key, id FROM players WHERE folded = ? AND computer = ?"
    row: tuple[int, str] | None = db.execute(query, (folded(name), computer or "")).fetchone()
    return row


def id_for(db: Connection, name: str, computer: str | None, home: str) -> str:
    """A newcomer's id depends on `home`, so that "You" on two computers are not the same person."""
    if named := _named(db, name, computer):
        return named[1]
    import platform

    fresh = digest(ascii((platform.node(), home, folded(name), computer)))
    while key_for_id(db, fresh):  # its first owner has been renamed
        fresh = digest(fresh)
    return fresh


def register(db: Connection, player: Player, home: str) -> int:
    """The key of a player: found by id, or else by name, or else added."""
    lasting = player.id if has_lasting_id(player) else None
    if key := key_for_id(db, lasting):
        return key
    own_id = lasting or id_for(db, player.name, player.computer, home)
    if named := _named(db, player.name, player.computer):
        key = named[0]
    else:
        row = (own_id, player.name, folded(player.name), player.computer or "")
        key = db.execute(
            "INSERT INTO players (id, name, folded, computer) VALUES (?, ?, ?, ?)", row
        ).lastrowid
    db.execute("INSERT OR IGNORE INTO player_ids VALUES (?, ?)", (own_id, key))
    return key or 0


def respell(db: Connection, key: int, name: str) -> None:
    """Take over the letter case in which a name was last typed."""
    db.execute("UPDATE players SET name = ? WHERE key = ? AND folded = ?", (name, key, folded(name)))


def everyone(db: Connection) -> list[Known]:
    ids: dict[int, list[str]] = {}
    for player_id, key in db.execute("SELECT id, player FROM player_ids"):
        ids.setdefault(key, []).append(player_id)
    return [
        Known(tuple(dict.fromkeys([own, *ids.get(key, ())])), name, computer or None)
        for key, own, name, computer in db.execute("SELECT key, id, name, computer FROM players")
    ]


def introduce(db: Connection, players: Iterable[Known], home: str) -> None:
    """Add another library's players. Those known here by an id or by name keep their name here."""
    for known in players:
        by_id = next(filter(None, (key_for_id(db, player_id) for player_id in known.ids)), None)
        key = by_id or register(db, Player(known.name, known.computer, next(iter(known.ids), None)), home)
        db.executemany("INSERT OR IGNORE INTO player_ids VALUES (?, ?)", [(each, key) for each in known.ids])


def people(db: Connection) -> list[str]:
    query = """SELECT name FROM players WHERE computer = ''
               AND EXISTS (SELECT 1 FROM seats WHERE player = players.key) ORDER BY recency DESC, key"""
    return [name for (name,) in db.execute(query)]


def _find(db: Connection, player_id: str) -> tuple[int, str, str]:
    query = "SELECT key, name, computer FROM players WHERE key = ?"
    row: tuple[int, str, str] | None = db.execute(query, (key_for_id(db, player_id),)).fetchone()
    if row is None:
        raise errors.NoSuchPlayer
    return row


def rename(db: Connection, player_id: str, typed: str) -> None:
    key, _, computer = _find(db, player_id)
    name = Player(tidy_name(typed)).name
    if (named := _named(db, name, computer)) and named[0] != key:
        if db.execute("SELECT 1 FROM tallies WHERE player = ?", named[:1]).fetchone():
            raise errors.NameTaken(name=name)
        merge(
            db, named[1], player_id
        )  # a namesake without a finished game is not listed, to be merged by hand
    db.execute("UPDATE players SET name = ?, folded = ? WHERE key = ?", (name, folded(name), key))


def merge(db: Connection, player_id: str, into_id: str) -> None:
    (gone, first, level), (kept, second, other_level) = _find(db, player_id), _find(db, into_id)
    if gone == kept:
        return
    if level != other_level:
        raise errors.DifferentKinds(first=first, second=second)
    met = """SELECT 1 FROM seats a JOIN seats b USING (game) JOIN games ON key = game
             WHERE a.player = ? AND +b.player = ? AND deleted IS NULL AND moves"""
    if db.execute(met, (gone, kept)).fetchone():
        raise errors.PlayersHaveMet(first=first, second=second)
    for table in ("seats", "player_ids"):
        db.execute(f"UPDATE {table} SET player = ? WHERE player = ?", (kept, gone))
    latest = "SELECT max(recency) FROM players WHERE key IN (:kept, :gone)"
    db.execute(f"UPDATE players SET recency = ({latest}) WHERE key = :kept", {"kept": kept, "gone": gone})
    db.execute("DELETE FROM players WHERE key = ?", (gone,))
    tallies.merge(db, gone, kept)
