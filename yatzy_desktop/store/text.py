"""Text and JSON as editors and people save them."""

import json
from collections.abc import Collection
from pathlib import Path
from typing import Any

from . import errors
from .files import reading

MAX_BYTES = 2**20
MAX_DEPTH = 32
ENCODINGS = (
    "utf_8",
    "utf_16",
    "utf_16_le",
    "utf_16_be",
    "utf_32",
    "utf_32_le",
    "utf_32_be",
    "cp1252",
    "latin_1",
)


def identifier(text: str) -> str:
    """`Full House` and `FULL-HOUSE` are `full_house`."""
    return "_".join(text.lower().replace("-", " ").split())


def read_bytes(path: Path) -> bytes:
    with reading(path) as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise errors.TooLarge(path=path)
    return data


def decoded(data: bytes) -> str:
    """A file's text, in whichever of `ENCODINGS` it has."""
    from charset_normalizer import from_bytes

    # The library's own ranking distrusts names such as ÄIJÄ. Our files are mostly ASCII when read right.
    readings = map(str, from_bytes(data, cp_isolation=list(ENCODINGS), threshold=100))
    text = max(
        readings,
        key=lambda text: len(text.encode("ascii", "ignore").replace(b"\0", b"")) / (len(text) or 1),
        default="",
    )
    return text.strip("\ufeff\x1a")


def read_document(path: Path, kind: str, refusal: type[errors.StoreError]) -> dict[str, Any]:
    """A JSON file whose `format` is `kind`. Any other file raises `refusal`."""
    text = decoded(read_bytes(path))
    if text.strip() and not text.lstrip().startswith(("{", "[")) and kind not in text.lower():
        raise refusal(path=path)
    document = parse(text, path)
    if not isinstance(document, dict) or identifier(str(document.get("format"))) != identifier(kind):
        raise refusal(path=path)
    return document


def tidy_definition(written: Any, key: str = "") -> Any:
    """A card's definition with every word but its name made an `identifier`."""
    if isinstance(written, errors.RepeatedKey):
        raise written
    if isinstance(written, dict):
        return {key: tidy_definition(value, key) for key, value in written.items()}
    if isinstance(written, list):
        return [tidy_definition(value) for value in written]
    return identifier(written) if isinstance(written, str) and key != "name" else written


def check_version(document: dict[str, Any], newest: int, path: Path) -> None:
    version = document.get("version")
    if version is None:
        raise errors.MissingField(path=path, field="version")
    if type(version) not in (int, float) or not version >= 1:
        raise errors.BadField(path=path, field="version")
    if version > newest:
        raise errors.NewerFile(path=path, version=version)


def parse(text: str | bytes, path: Path, by_name: Collection[str] = ()) -> Any:
    """The JSON value, with every key made an `identifier`.

    A key given two different values has a `RepeatedKey` as its value, for whoever needs that key to raise.
    The top-level fields in `by_name` are keyed by people's names, which stay as they were written.
    """
    if not text.strip():
        raise errors.EmptyFile(path=path)
    try:
        # An object is read as a tuple of pairs, so that a repeated key can be seen.
        value = json.loads(text, object_pairs_hook=tuple, parse_int=_whole_number)
        return _tidied(value, path, MAX_DEPTH, by_name)
    except RecursionError:
        raise errors.TooDeep(path=path) from None
    except json.JSONDecodeError as error:
        raise errors.NotJson(path=path, line=error.lineno, column=error.colno) from error


def _whole_number(digits: str) -> int | float:
    try:
        return int(digits)
    except ValueError:  # thousands of digits, which no field takes
        return float("inf")


def _tidied(value: Any, path: Path, depth: int, by_name: Collection[str] = ()) -> Any:
    if isinstance(value, str):
        return value.encode(errors="replace").decode()  # half a surrogate pair cannot be stored
    if isinstance(value, float) and value.is_integer() and abs(value) < 2**53:
        return int(value)  # JSON has one kind of number, and some writers give each a point
    if not isinstance(value, list | tuple):
        return value
    if not depth:
        raise errors.TooDeep(path=path)
    if isinstance(value, list):
        return [_tidied(item, path, depth - 1) for item in value]
    found: dict[str, Any] = {}
    for written, item in value:
        key = identifier(_tidied(written, path, depth))
        if key in by_name and isinstance(item, tuple):
            tidy = {_tidied(name, path, depth): _tidied(entry, path, depth - 2) for name, entry in item}
        else:
            tidy = _tidied(item, path, depth - 1)
        clashes = key in found and found[key] != tidy
        found[key] = errors.RepeatedKey(path=path, key=key) if clashes else tidy
    return found
