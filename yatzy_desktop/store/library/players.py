"""The table of players, behind `people.People`: finding, adding, renaming and merging its rows."""

import unicodedata
from collections.abc import Iterable
from sqlite3 import Connection

import msgspec

from ...core import Player
from ...core.players import tidy_name
from .. import errors
from ..record import digest
from . import tallies
from .sealed import PERSON, Damage, seal

# A shorter id, such as "1" in a hand-written file, tells players apart only within its own game.
_UNIQUE_ID_LENGTH = 16


class Known(msgspec.Struct, frozen=True, omit_defaults=True):
    """A player as a backup has them, with every id that they have gone by, their own first."""

    ids: tuple[str, ...]
    name: str
    computer: str | None = None
    friend: bool = False
    look: tuple[int, str] | None = None  # the colour and the token

    def __post_init__(self) -> None:
        Player(self.name, self.computer)  # refuses what cannot sit at a table
        if self.look and abs(self.look[0]) >= 2**63:
            raise ValueError(self.look)  # which SQLite could not hold


def folded(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.split()).casefold())


def has_lasting_id(player: Player) -> bool:
    return len(player.id or "") >= _UNIQUE_ID_LENGTH


def key_for_id(db: Connection, player_id: str | None) -> int | None:
    row = db.execute("SELECT player FROM player_ids WHERE id = ?", (player_id,)).fetchone()
    return row[0] if row else None


def key_for_name(db: Connection, name: str, computer: str | None, friend: bool = False) -> int | None:
    query = "SELECT key FROM players WHERE folded = ? AND computer = ? AND friend = ?"
    row = db.execute(query, (folded(name), computer or "", friend)).fetchone()
    return row[0] if row else None


def going_by(db: Connection, name: str, computer: str | None) -> list[int]:
    """The friend who has this name now, and then all who have ever sent a game under it."""
    query = """SELECT DISTINCT player FROM games CROSS JOIN seats ON game = games.key
               CROSS JOIN players ON players.key = player WHERE sent_as = ? AND computer = ?"""
    senders = [key for (key,) in db.execute(query, (folded(name), computer or ""))]
    return list(dict.fromkeys(filter(None, [key_for_name(db, name, computer, True), *senders])))


def id_of(db: Connection, key: int) -> str:
    row = db.execute("SELECT id FROM players WHERE key = ?", (key,)).fetchone()
    if row is None:
        raise Damage
    return str(row[0])


def id_for(db: Connection, name: str, computer: str | None, home: str, friend: bool = False) -> str:
    """A newcomer's id depends on `home`, so that "You" on two computers are not the same person."""
    if key := key_for_name(db, name, computer, friend):
        return id_of(db, key)
    import platform

    fresh = digest(ascii((platform.node(), home, folded(name), computer, *["friend"] * friend)))
    while key_for_id(db, fresh):  # its first owner has been renamed
        fresh = digest(fresh)
    return fresh


def register(db: Connection, player: Player, home: str, friend: bool = False) -> int:
    """The key of a player: found by id, or else by name, or else added."""
    lasting = player.id if has_lasting_id(player) else None
    if key := key_for_id(db, lasting):
        return key
    own_id = lasting or id_for(db, player.name, player.computer, home, friend)
    if not (key := key_for_name(db, player.name, player.computer, friend)):
        row = (own_id, player.name, folded(player.name), player.computer or "", friend)
        query = "INSERT INTO players (id, name, folded, computer, friend) VALUES (?, ?, ?, ?, ?)"
        key = db.execute(query, row).lastrowid
    db.execute("INSERT OR IGNORE INTO player_ids VALUES (?, ?)", (own_id, key))
    return key or 0


def register_sender(db: Connection, player: Player, home: str) -> int:
    """The same for the seat of a friend's game, whose name may be one that has since been changed here."""
    known = key_for_id(db, player.id) or next(iter(going_by(db, player.name, player.computer)), None)
    return known or register(db, player, home, friend=True)


def respell(db: Connection, key: int, name: str, *, imported: bool) -> None:
    """Take over the letter case in which a name was last typed here, or that of a player's first game."""
    query = """UPDATE players SET name = ?1 WHERE key = ?2 AND folded = ?3 AND name != ?1
               AND (recency ISNULL OR NOT ?4)"""
    if db.execute(query, (name, key, folded(name), imported)).rowcount:
        seal_anew(db, key)


def dress(db: Connection, key: int, colour: int, token: str) -> None:
    db.execute("UPDATE players SET colour = ?, token = ? WHERE key = ?", (colour, token, key))
    seal_anew(db, key)


def everyone(db: Connection, condition: str = "1") -> list[Known]:
    ids: dict[int, list[str]] = {}
    chosen = f"FROM players WHERE {condition}"
    for player_id, key in db.execute(
        f"SELECT id, player FROM player_ids WHERE player IN (SELECT key {chosen})"
    ):
        ids.setdefault(key, []).append(player_id)
    # Recovery also reads the tables of versions 1 and 2, which lack the last three columns.
    found = db.execute(f"SELECT * {chosen}")
    columns = [column[0] for column in found.description]
    return [
        Known(
            tuple(dict.fromkeys([row["id"], *ids.get(row["key"], ())])),
            row["name"],
            row["computer"] or None,
            bool(row.get("friend")),
            (row["colour"], row["token"]) if row.get("token") else None,
        )
        for row in (dict(zip(columns, values, strict=True)) for values in found)
    ]


def seal_anew(db: Connection, key: int) -> None:
    """Keep a changed player as a game is kept, so that recovery finds them without this table."""
    (revision,) = db.execute("SELECT coalesce(max(revision), 0) + 1 FROM players").fetchone()
    sealed = seal((revision, *everyone(db, f"key = {key}")), PERSON)
    db.execute("UPDATE players SET revision = ?, sealed = ? WHERE key = ?", (revision, sealed, key))


def introduce(db: Connection, players: Iterable[Known], home: str, *, their_looks: bool = False) -> None:
    """Add another library's players. Those known here keep their name, and by default their look."""
    met: set[int] = set()
    for known in players:
        by_id = next(filter(None, (key_for_id(db, player_id) for player_id in known.ids)), None)
        player = Player(known.name, known.computer, next(iter(known.ids), None))
        key = by_id or register(db, player, home, known.friend)
        db.executemany("INSERT OR IGNORE INTO player_ids VALUES (?, ?)", [(each, key) for each in known.ids])
        if known.look and key not in met:
            query = "UPDATE players SET colour = ?, token = ? WHERE key = ? AND (token ISNULL OR ?)"
            db.execute(query, (*known.look, key, their_looks))
        met.add(key)
        seal_anew(db, key)


def keep_looks(db: Connection, earlier: Iterable[Known]) -> None:
    """Give each player who has no look that of an earlier player with their name."""
    for known in earlier:
        key = key_for_name(db, known.name, known.computer, known.friend)
        if (
            key
            and known.look
            and db.execute("SELECT token ISNULL FROM players WHERE key = ?", (key,)).fetchone()[0]
        ):
            dress(db, key, *known.look)


def _find(db: Connection, player_id: str) -> tuple[int, str, str, bool]:
    query = "SELECT key, name, computer, friend FROM players WHERE key = ?"
    row: tuple[int, str, str, bool] | None = db.execute(query, (key_for_id(db, player_id),)).fetchone()
    if row is None:
        raise errors.NoSuchPlayer
    return row


def rename(db: Connection, player_id: str, typed: str) -> None:
    key, _, computer, friend = _find(db, player_id)
    name = Player(tidy_name(typed)).name
    if (namesake := key_for_name(db, name, computer, friend)) not in (None, key):
        if db.execute("SELECT 1 FROM seats WHERE player = ?", (namesake,)).fetchone():
            raise errors.NameTaken(name=name)
        _absorb(db, namesake, key)  # without a game, that row is no more than a look kept for the name
    db.execute("UPDATE players SET name = ?, folded = ? WHERE key = ?", (name, folded(name), key))
    seal_anew(db, key)


def merge(db: Connection, player_id: str, into_id: str) -> None:
    gone, first, level, was_friend = _find(db, player_id)
    kept, second, other_level, is_friend = _find(db, into_id)
    if gone == kept:
        return
    if level != other_level:
        raise errors.DifferentKinds(first=first, second=second)
    met = """SELECT 1 FROM seats a JOIN seats b USING (game) JOIN games ON key = game
             WHERE a.player = ? AND +b.player = ? AND deleted IS NULL AND moves"""
    if db.execute(met, (gone, kept)).fetchone():
        raise errors.PlayersHaveMet(first=first, second=second)
    _absorb(db, gone, kept)
    if is_friend and not was_friend:  # whoever has played here is one of the people here
        if key_for_name(db, second, level):
            raise errors.NameTaken(name=second)
        db.execute("UPDATE players SET friend = 0 WHERE key = ?", (kept,))
    seal_anew(db, kept)


def _absorb(db: Connection, gone: int | None, kept: int) -> None:
    keys = {"kept": kept, "gone": gone}
    for table in ("seats", "player_ids"):
        db.execute(f"UPDATE {table} SET player = :kept WHERE player = :gone", keys)
    latest = "SELECT max(recency) FROM players WHERE key IN (:kept, :gone)"
    db.execute(f"UPDATE players SET recency = ({latest}) WHERE key = :kept", keys)
    db.execute("DELETE FROM players WHERE key = :gone", keys)
    tallies.merge(db, gone, kept)


def forget_if_gameless(db: Connection, keys: Iterable[int]) -> None:
    for key in keys:
        if not db.execute("SELECT 1 FROM seats WHERE player = ?", (key,)).fetchone():
            db.execute("DELETE FROM players WHERE key = ?", (key,))
            db.execute("DELETE FROM player_ids WHERE player = ?", (key,))
