"""The `.yatzycard` file, in which an own card is passed to a friend."""

from pathlib import Path

import msgspec

from ..core import Rules
from ..core.own_card import DICE
from . import errors
from .files import AnyPath, write_atomically
from .text import check_version, read_document, tidy_definition

FORMAT = "yatzy-card"
VERSION = 2  # which has cards with six dice
SUFFIX = ".yatzycard"


def write_card(rules: Rules, path: AnyPath) -> None:
    version = 1 if rules.dice_count == DICE else 2
    document = {"format": FORMAT, "version": version, "definition": rules.definition}
    write_atomically(path, msgspec.json.format(msgspec.json.encode(document)) + b"\n")


def read_card(path: AnyPath) -> Rules:
    """Raises a `ValueError` that says what is wrong with the file, or with which field of the card."""
    file = Path(path)
    document = read_document(file, FORMAT, errors.NotACardFile)
    check_version(document, VERSION, file)
    if "definition" not in document:
        raise errors.MissingField(path=file, field="definition")
    return Rules.own(tidy_definition(document["definition"]))
