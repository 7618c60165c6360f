"""A family's own cards. A game carries its whole card, so changing these never changes a game."""

from collections.abc import Iterable
from sqlite3 import Connection

from ...core import Rules
from .players import folded
from .sealed import CARD, garbled_is_damage, opened, seal


@garbled_is_damage()
def card_in(sealed: object) -> Rules:
    return Rules.from_key(opened(sealed, str, CARD))


def _kept(db: Connection) -> dict[Rules, int]:
    return {
        card_in(sealed): row for row, sealed in db.execute("SELECT rowid, sealed FROM own_cards").fetchall()
    }


def by_name(db: Connection) -> list[Rules]:
    return sorted(_kept(db), key=lambda rules: folded(rules.name))


def change(db: Connection, add: Iterable[Rules] = (), remove: Rules | None = None) -> None:
    kept = _kept(db)
    if remove in kept:
        db.execute("DELETE FROM own_cards WHERE rowid = ?", (kept.pop(remove),))
    new = [(seal(rules.key, CARD),) for rules in dict.fromkeys(add) if rules not in kept]
    db.executemany("INSERT INTO own_cards VALUES (?)", new)
