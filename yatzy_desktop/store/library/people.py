"""Who a person is: one record for each player, here or a friend, which everything else asks."""

from collections.abc import Iterable, Mapping
from sqlite3 import Connection
from typing import NamedTuple

from ...core import Game, Player
from ...core.players import tidy_name
from ..record import to_record
from ..text import identifier
from . import players, rows
from .database import Database
from .players import folded

_LATELY = 20  # games
_HAS_A_GAME = "EXISTS (SELECT 1 FROM seats WHERE player = players.key)"
_OWN_GAMES = "+deleted IS NULL AND NOT imported"


class Person(NamedTuple):
    """A name belongs to one person here, to one friend, and to one computer of each level."""

    id: str
    name: str
    computer: str | None = None
    friend: bool = False  # known from the games that they have sent
    colour: int | None = None  # None, like the token, until they have sat at a table
    token: str | None = None

    @property
    def player(self) -> Player:
        return Player(self.name, self.computer, self.id or None)


def _select(db: Connection, condition: str, *values: object) -> list[Person]:
    query = f"SELECT id, name, computer, friend, colour, token FROM players WHERE {condition}"
    return [
        Person(person_id, name, computer or None, bool(friend), *look)
        for person_id, name, computer, friend, *look in db.execute(query, values)
    ]


def _with_key(db: Connection, key: int | None) -> Person | None:
    return next(iter(_select(db, "key = ?", key)), None)


def _find(db: Connection, who: Player | str) -> Person | None:
    """By id, or else by name, which is a person's here before it is a computer's or a friend's."""
    if isinstance(who, Player) and (key := players.key_for_id(db, who.id)):
        return _with_key(db, key)
    name, level = (who, None) if isinstance(who, str) else (who.name, who.computer or "")
    condition = """folded = ? AND computer = coalesce(?, computer)
                   ORDER BY friend, computer != '', recency DESC"""
    return next(iter(_select(db, condition, folded(name), level)), None)


def _at_the_table(db: Connection, game: int) -> list[Person]:
    seats = db.execute("SELECT player FROM seats WHERE game = ? AND place ORDER BY seat", (game,)).fetchall()
    return [person for (key,) in seats if (person := _with_key(db, key))]


class People:
    """`library.people`. An id stays good when its person is renamed, or merged into another."""

    def __init__(self, database: Database) -> None:
        self._read, self._write, self._home = database.read, database.write, database.home

    def get(self, person_id: str) -> Person | None:
        return self._read(lambda db: _with_key(db, players.key_for_id(db, person_id)))

    def named(self, name: str, computer: str | None = None, *, friend: bool = False) -> Person | None:
        """Whoever has this name, in any letter case."""
        return self._read(lambda db: _with_key(db, players.key_for_name(db, name, computer, friend)))

    def find(self, seated: Iterable[Player | str]) -> list[Person | None]:
        return self._read(lambda db: [_find(db, who) for who in seated])

    def sender_of(self, game: Game) -> Person | None:
        """Whose a friend's game is, once it has been kept."""
        condition = "key = (SELECT player FROM seats WHERE game = ? AND seat = 0)"
        return self._read(lambda db: next(iter(_select(db, condition, rows.key_of(db, game.id))), None))

    def recorded_names(self, game: Game) -> list[str]:
        """What the players of a stored game were called when it was last saved."""
        row = self._read(lambda db: rows.find(db, game.id))
        return [player.name for player in (row.stored.record if row else game).players]

    def everyone(self) -> list[Person]:
        """All who have a game: people here, friends and then computers, each the most recent first."""
        condition = f"{_HAS_A_GAME} ORDER BY computer != '', friend, recency DESC, key"
        return self._read(lambda db: _select(db, condition))

    def here(self) -> list[Person]:
        return [person for person in self.everyone() if not person.computer and not person.friend]

    def friends(self) -> list[Person]:
        return [person for person in self.everyone() if person.friend]

    def computers(self) -> list[Person]:
        return [person for person in self.everyone() if person.computer and not person.friend]

    def line_up(self) -> list[Player]:
        """Those who stayed to the end of the latest game or pad that was set up here."""
        query = f"""SELECT key FROM games WHERE +origin IN ('played', 'pad') AND {_OWN_GAMES}
                    ORDER BY recency DESC LIMIT 1"""
        return self._read(
            lambda db: [each.player for (game,) in db.execute(query) for each in _at_the_table(db, game)]
        )

    def usual(self) -> Person | None:
        """Who is most likely at this computer: of the latest game's people, the one who plays most."""
        query = f"SELECT key FROM games WHERE {_OWN_GAMES} ORDER BY recency DESC LIMIT {_LATELY}"

        def work(db: Connection) -> Person | None:
            tables = [
                [person for person in _at_the_table(db, game) if not person.computer]
                for (game,) in db.execute(query).fetchall()
            ]
            # A rematch turns the seats round, so a tie goes to whoever sat down first.
            seats = [person for table in reversed(tables) for person in table]
            latest = next(filter(None, tables), [])
            return max(latest, key=lambda person: (seats.count(person), -seats.index(person)), default=None)

        return self._read(work)

    def senders(self, game: Game) -> list[Person]:
        """Those among whom to ask who sent a friend's game, or nobody if it is plain who did.

        It is in doubt if several go by its name, or if the one who does has sent another game with its dice.
        """
        sender, record = game.people[0], to_record(game)
        same_dice = """SELECT key FROM games CROSS JOIN seats ON game = key WHERE seed = ? AND dice_seat = ?
                       AND games.rules = ? AND +origin = 'friend' AND +deleted IS NULL AND player = ?"""

        def work(db: Connection) -> list[Person]:
            if rows.key_of(db, game.id) is not None:
                return []
            keys = players.going_by(db, sender.name, sender.computer)
            if len(keys) == 1:
                others = db.execute(same_dice, (str(game.seed), game.dice_seat, game.rules.key, *keys))
                moves = [rows.fetch(db, key).stored.record.events for (key,) in others.fetchall()]
                if not moves or record.events in moves:
                    return []
            return [person for key in keys if (person := _with_key(db, key))]

        return self._read(work)

    def add(self, name: str, *, friend: bool = False) -> Person:
        """Whoever has this name, who is made if nobody has."""
        player = Player(tidy_name(name))
        return self._write(
            lambda db: _select(db, "key = ?", players.register(db, player, self._home, friend))[0]
        )

    def rename(self, person_id: str, name: str) -> None:
        """In all their games. Raises `NameTaken` if someone else with a game has that name."""
        self._write(lambda db: players.rename(db, person_id, name))

    def merge(self, person_id: str, into: str) -> None:
        """Give all of one person's games to another, whose name and look stay."""
        self._write(lambda db: players.merge(db, person_id, into))

    def looks(self) -> list[tuple[int, str]]:
        """The colour and token of everyone who has a game."""
        query = f"SELECT colour, token FROM players WHERE token NOTNULL AND {_HAS_A_GAME}"
        return self._read(lambda db: db.execute(query).fetchall())

    def set_looks(self, looks: Mapping[Player, tuple[int, str]]) -> None:
        """Give each a colour and a token. A name that is nobody's yet keeps them for its first game."""

        def work(db: Connection) -> None:
            for who, look in looks.items():
                players.dress(db, players.register(db, who, self._home), *look)

        self._write(work)

    def adopt_looks(self, by_name: Mapping[str, tuple[int, str]]) -> None:
        """Take over the looks that the settings kept by name, beside versions 1 and 2 of the library.

        Their reader rewrote the key "aunt may" as "aunt_may", so either may be there, or both.
        """

        def work(db: Connection) -> None:
            everyone = db.execute("SELECT key, name, token FROM players").fetchall()
            unclaimed = dict(by_name)
            for key, name, token in everyone:
                spellings = [
                    each for each in (name.casefold(), identifier(name.casefold())) if each in by_name
                ]
                if spellings and token is None:
                    players.dress(db, key, *by_name[spellings[0]])
                for spelling in spellings:
                    unclaimed.pop(spelling, None)
            for spelling in sorted(unclaimed, reverse=True):  # so a space wins over an underscore
                if name := tidy_name(spelling.replace("_", " ")):
                    players.dress(db, players.register(db, Player(name), self._home), *by_name[spelling])

        self._write(work)
