"""What computer players are called. Each level has names of its own, so a family gets to know its rivals."""

import re
from collections.abc import Iterable
from itertools import chain

from ...core.players import distinct_names

_NAMES = {
    "beginner": ("Pelle", "Tuva", "Onni", "Lotte", "Mads", "Siri", "Eetu", "Fritzi"),
    "casual": ("Freja", "Olle", "Aino", "Jonas", "Tilde", "Espen", "Greta", "Veikko"),
    "strong": ("Nils", "Helmi", "Sigrid", "Anton", "Bodil", "Tapio", "Runa", "Malte"),
    "expert": ("Astrid", "Eino", "Hedda", "Konrad", "Tyra", "Aksel", "Ilona", "Sixten"),
    "champion": ("Magnus", "Saga", "Ilmari", "Ragna", "Ludwig", "Thyra", "Sverre", "Kaisa"),
}
# Stored games may have computers that are called after their level, in any of these words, with a number
# if there were several. This is a fact about those games, so it does not follow the translations.
_CALLED_AFTER_A_LEVEL = re.compile(
    r"(Beginner|Casual|Strong|Expert|Champion|Nybörjare|Amatör|Skicklig|Mästare|Begynder|Hyggespiller|Stærk"
    r"|Ekspert|Mester|Nybegynner|Amatør|Dreven|Aloittelija|Harrastaja|Taitava|Ekspertti|Mestari|Anfänger"
    r"|Amateur|Könner|Experte)( \d+)?"
)


def computer_name(level: str, taken: Iterable[str] = ()) -> str:
    """The level's first name that is not `taken`."""
    others = {name.casefold() for name in taken}
    free = (name for name in chain(_NAMES[level], *_NAMES.values()) if name.casefold() not in others)
    return next(free, None) or distinct_names([*others, _NAMES[level][0]], str)[-1]


def is_given(computers_name: str) -> bool:
    """Whether it is one of ours, and not one that a player has thought of."""
    return any(computers_name in names for names in _NAMES.values())


def is_nameless(computers_name: str) -> bool:
    return bool(_CALLED_AFTER_A_LEVEL.fullmatch(computers_name))
