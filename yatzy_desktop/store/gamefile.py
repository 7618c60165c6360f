"""The `.yatzy` file."""

from contextlib import suppress
from datetime import UTC, date, datetime
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

import msgspec

from ..core import Game, Origin
from ..core.errors import IllegalEvent
from ..core.game import MAX_MATCH_LENGTH, Seen
from ..core.rules import HOUSE_RULES, OWN
from . import errors
from .files import AnyPath, write_atomically
from .record import (
    EVENT_KEYS,
    FORMAT,
    MAX_ID_LENGTH,
    VERSION,
    EventRecord,
    GameRecord,
    MendRecord,
    PlayerRecord,
    to_game,
    to_record,
)
from .text import check_version, identifier, read_document, tidy_definition

_Record = TypeVar("_Record", bound=msgspec.Struct)

_fields = cache(msgspec.structs.fields)
_YEARS = range(1971, 3000)  # what every platform can show in local time

# Older readers pass over these keys, whatever they hold, so one that cannot be read is left out.
_EXTRAS = {
    "match": Annotated[str, msgspec.Meta(max_length=MAX_ID_LENGTH)],
    "match_length": Annotated[int, msgspec.Meta(ge=1, le=MAX_MATCH_LENGTH)],
    "goal": Literal["points", "win"] | Annotated[int, msgspec.Meta(ge=1, le=100_000)],
    "seen": tuple[Seen, ...],
    "finished_on": date,
    "mends": tuple[MendRecord, ...],
}


def write_record(game: Game, path: AnyPath) -> None:
    """Write a game to a `.yatzy` file, atomically, with one move on each line."""
    lines = []
    for key, value in msgspec.to_builtins(to_record(game)).items():
        if key in ("players", "events") and value:
            items = ",\n".join(f"    {_one_line(item)}" for item in value)
            lines.append(f'  "{key}": [\n{items}\n  ]')
        else:
            lines.append(f'  "{key}": {_one_line(value)}')
    write_atomically(path, ("{\n" + ",\n".join(lines) + "\n}\n").encode())


def read_record(path: AnyPath) -> Game:
    """Read a `.yatzy` file, replaying every move. Raises a `ValueError` that says what is wrong."""
    file = Path(path)
    document = read_document(file, FORMAT, errors.NotAGameFile)
    _refuse_newer(document, file)
    record = _game(document, file)
    if "card" not in record.rules:
        raise errors.MissingField(path=file, field="rules.card")
    if record.rules["card"] == OWN and "definition" not in record.rules:
        raise errors.MissingField(path=file, field="rules.definition")
    return to_game(record)


def _one_line(value: object) -> str:
    return msgspec.json.format(msgspec.json.encode(value), indent=0).decode()


def _word(value: object) -> object:
    return identifier(value) if isinstance(value, str) else value


def _refuse_newer(document: dict[str, Any], path: Path) -> None:
    check_version(document, VERSION, path)
    rules, events = document.get("rules"), document.get("events")
    parts = [(rules, ("card", "definition", *HOUSE_RULES))]
    parts += [(event, EventRecord.__struct_fields__) for event in events] if isinstance(events, list) else []
    for part, known in parts:
        for key in part if isinstance(part, dict) else ():
            if key not in known:
                raise errors.NewerKey(path=path, key=key[:60])


def _given(part: dict[str, Any], known: tuple[str, ...]) -> dict[str, Any]:
    """The known keys that have a value: `null` is the same as leaving a key out."""
    given = {key: part[key] for key in known if part.get(key) is not None}
    for value in given.values():
        if isinstance(value, errors.RepeatedKey):
            raise value
    return given


def _checked(kind: type[_Record], given: dict[str, Any], path: Path, place: str = "") -> _Record:
    """A record made field by field, so that a refusal can name the field."""
    values = {}
    for field in _fields(kind):
        if field.name in given:
            try:
                values[field.name] = msgspec.convert(given[field.name], field.type)
            except msgspec.ValidationError as error:
                raise errors.BadField(path=path, field=place + field.name) from error
        elif field.required:
            raise errors.MissingField(path=path, field=place + field.name)
    return kind(**values)


def _game(document: dict[str, Any], path: Path) -> GameRecord:
    game = _identified(_given(document, GameRecord.__struct_fields__))
    game |= {"version": VERSION, **{key: _date(game.get(key)) for key in ("started", "finished")}}
    for key, kind in _EXTRAS.items():
        try:
            game[key] = msgspec.convert(game[key], kind)
        except (KeyError, msgspec.ValidationError):
            game.pop(key, None)
    if "origin" in game:
        origin = _word(game["origin"])
        game["origin"] = origin if origin in list(Origin) else Origin.IMPORTED
    if isinstance(rules := game.get("rules"), dict):
        game["rules"] = tidy_definition(_given(rules, tuple(rules)))
    if isinstance(players := game.get("players"), list):
        game["players"] = [_player(player, path, f"players[{seat}]") for seat, player in enumerate(players)]
    if isinstance(events := game.get("events"), list):
        game["events"] = [_event(event, number, path) for number, event in enumerate(events, 1)]
    return _checked(GameRecord, game, path)


def _identified(part: dict[str, Any]) -> dict[str, Any]:
    """An id may be a number, and a seed may be text, where the writer cannot keep large numbers exact."""
    if type(part.get("id")) in (int, str):
        part["id"] = str(part["id"])
        if len(part["id"]) > MAX_ID_LENGTH:
            raise errors.LongId(limit=MAX_ID_LENGTH)
    if isinstance(part.get("seed"), str):
        with suppress(ValueError):
            part["seed"] = int(part["seed"])
    return part


def _player(written: object, path: Path, place: str) -> PlayerRecord:
    if not isinstance(written, dict):
        raise errors.BadField(path=path, field=place)
    player = _identified(_given(written, PlayerRecord.__struct_fields__))
    return _checked(
        PlayerRecord, player | {"computer": _word(player.get("computer")) or None}, path, f"{place}."
    )


def _event(written: object, number: int, path: Path) -> EventRecord:
    event = _given(written, EventRecord.__struct_fields__) if isinstance(written, dict) else {}
    if event.get("held") == []:
        del event["held"]
    event |= {key: _word(event[key]) for key in ("score", "computer") if key in event}
    if event.get("score") == "yahtzee":
        event["score"] = "yatzy"
    try:
        if not any(kind in event and event.keys() <= {kind, *rest} for kind, rest in EVENT_KEYS.items()):
            raise errors.BadMove
        return _checked(EventRecord, event, path)
    except errors.StoreError as reason:
        raise IllegalEvent(number=number, reason=reason) from reason


def _date(written: object) -> datetime | None:
    """A date that cannot be read is left out: it changes nothing in the game."""
    with suppress(ValueError):
        moment = datetime.fromisoformat(str(written).strip().upper())
        if moment.year in _YEARS:
            return moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC)
    return None
