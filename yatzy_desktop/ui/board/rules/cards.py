"""The cards to choose among."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Option:
    """One entry of a Picker, or of any list of choices."""

    value: str
    text: str
    explanation: str = ""
