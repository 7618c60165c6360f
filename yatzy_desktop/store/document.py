"""JSON as editors and people save it."""

import json
from pathlib import Path
from typing import Any

from . import errors
from .files import reading

MAX_BYTES = 2**20
MAX_DEPTH = 32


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
    encoding = json.detect_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        # What is not UTF-8 and has no mark is what Notepad calls ANSI.
        text = data.decode("cp1252" if encoding == "utf-8" else encoding, "replace")
    return text.lstrip("\ufeff").rstrip("\x1a")


def parse(text: str, path: Path) -> Any:
    """The JSON value, with every key made an `identifier`.

    A key given two different values has a `RepeatedKey` as its value, for whoever needs that key to raise.
    """
    if not text.strip():
        raise errors.EmptyFile(path=path)
    try:
        # An object is read as a tuple of pairs, so that a repeated key can be seen.
        value = json.loads(text, object_pairs_hook=tuple, parse_int=_whole_number)
        return _tidied(value, path, MAX_DEPTH)
    except RecursionError:
        raise errors.TooDeep(path=path) from None
    except json.JSONDecodeError as error:
        raise errors.NotJson(path=path, line=error.lineno, column=error.colno) from error


def _whole_number(digits: str) -> int | float:
    try:
        return int(digits)
    except ValueError:  # thousands of digits, which no field takes
        return float("inf")


def _tidied(value: Any, path: Path, depth: int) -> Any:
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
        key, tidy = identifier(_tidied(written, path, depth)), _tidied(item, path, depth - 1)
        clashes = key in found and found[key] != tidy
        found[key] = errors.RepeatedKey(path=path, key=key) if clashes else tidy
    return found
