"""The `.yatzy` file."""

import re
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import msgspec

from ..core import Game, Origin
from ..core.errors import IllegalEvent
from ..core.rules import HOUSE_RULES
from . import errors
from .document import decoded, identifier, parse, read_bytes
from .files import AnyPath, write_atomically
from .record import FORMAT, MAX_ID_LENGTH, VERSION, EventRecord, GameRecord, PlayerRecord, to_game, to_record

_YEARS = range(1971, 3000)  # what every platform can show in local time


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
    text = decoded(read_bytes(file))
    if text.strip() and not text.lstrip().startswith(("{", "[")) and FORMAT not in text.lower():
        raise errors.NotAGameFile(path=file)
    document = parse(text, file)
    if not isinstance(document, dict) or _word(document.get("format")) != identifier(FORMAT):
        raise errors.NotAGameFile(path=file)
    _refuse_newer(document, file)
    try:
        record = msgspec.convert(_tidied(document), GameRecord)
    except msgspec.ValidationError as error:
        raise _shape_error(str(error), file) from error
    if "card" not in record.rules:
        raise errors.MissingField(path=file, field="rules.card")
    if any(len(id or "") > MAX_ID_LENGTH for id in (record.id, *(player.id for player in record.players))):
        raise errors.LongId(limit=MAX_ID_LENGTH)
    return to_game(record)


def _one_line(value: object) -> str:
    return msgspec.json.format(msgspec.json.encode(value), indent=0).decode()


def _word(value: object) -> object:
    return identifier(value) if isinstance(value, str) else value


def _refuse_newer(document: dict[str, Any], path: Path) -> None:
    version, rules, events = (document.get(key) for key in ("version", "rules", "events"))
    if version is None:
        raise errors.MissingField(path=path, field="version")
    if type(version) not in (int, float) or not version >= VERSION:
        raise errors.BadField(path=path, field="version")
    if version > VERSION:
        raise errors.NewerFile(path=path, version=version)
    parts = [(rules, ("card", *HOUSE_RULES))]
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


def _tidied(document: dict[str, Any]) -> dict[str, Any]:
    game = _identified(_given(document, GameRecord.__struct_fields__))
    game |= {
        "version": VERSION,
        "started": _date(game.get("started")),
        "finished": _date(game.get("finished")),
    }
    if "origin" in game:
        origin = _word(game["origin"])
        game["origin"] = origin if origin in list(Origin) else Origin.IMPORTED
    if isinstance(rules := game.get("rules"), dict):
        game["rules"] = {key: _word(value) for key, value in _given(rules, tuple(rules)).items()}
    if isinstance(players := game.get("players"), list):
        game["players"] = [_player(player) if isinstance(player, dict) else player for player in players]
    if isinstance(events := game.get("events"), list):
        game["events"] = [_event(event, number) for number, event in enumerate(events, 1)]
    return game


def _identified(part: dict[str, Any]) -> dict[str, Any]:
    """An id may be a number, and a seed may be text, where the writer cannot keep large numbers exact."""
    if type(part.get("id")) is int:
        part["id"] = str(part["id"])
    if isinstance(part.get("seed"), str):
        with suppress(ValueError):
            part["seed"] = int(part["seed"])
    return part


def _player(written: dict[str, Any]) -> dict[str, Any]:
    player = _identified(_given(written, PlayerRecord.__struct_fields__))
    return player | {"computer": _word(player.get("computer")) or None}


def _event(written: object, number: int) -> dict[str, Any]:
    event = _given(written, EventRecord.__struct_fields__) if isinstance(written, dict) else {}
    if event.get("held") == []:
        del event["held"]
    if "roll" in event and event.keys() <= {"roll", "held"}:
        return event
    if "score" not in event or event.keys() & {"roll", "held"}:
        raise IllegalEvent(number=number, reason=errors.BadMove())
    box = _word(event["score"])
    return event | {"score": "yatzy" if box == "yahtzee" else box}


def _date(written: object) -> datetime | None:
    """A date that cannot be read is left out: it changes nothing in the game."""
    with suppress(ValueError, OverflowError, OSError):
        if isinstance(written, str):
            date = datetime.fromisoformat(written.strip().upper())
        elif isinstance(written, int | float):
            date = datetime.fromtimestamp(written, UTC)
        else:
            return None
        if date.year in _YEARS:
            return date.astimezone(UTC) if date.tzinfo else date.replace(tzinfo=UTC)
    return None


def _shape_error(message: str, path: Path) -> ValueError:
    """msgspec's complaint as one that can be translated."""
    place = message.partition(" - at `$.")[2].rstrip("`")
    if missing := re.search(r"missing required field `(\w+)`", message):
        return errors.MissingField(path=path, field=f"{place}.{missing[1]}".lstrip("."))
    if move := re.match(r"events\[(\d+)\]\.(\w+)", place):
        return IllegalEvent(number=int(move[1]) + 1, reason=errors.BadField(path=path, field=move[2]))
    return errors.BadField(path=path, field=place)
