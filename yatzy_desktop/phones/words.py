"""The words of the phone's page, which has none of its own."""

from typing import Protocol

from ..core import Box, Rules, YatzyError
from ..core.errors import translatable


class Language(Protocol):
    """One of the program's languages, whichever the window happens to speak."""

    code: str

    def say(self, text: str, /, **values: object) -> str: ...
    def box(self, box: Box, rules: Rules) -> str: ...
    def card(self, rules: Rules) -> str: ...
    def refusal(self, error: YatzyError) -> str: ...


_PAGE_WORDS = {
    "whoAreYou": translatable("Who are you?"),
    "newcomer": translatable("Not on the list? Type your name"),
    "yourName": translatable("Your name"),
    "join": translatable("Join"),
    "save": translatable("Save"),
    "watch": translatable("Just watch"),
    "toTable": translatable("To the table"),
    "seats": translatable("Seats"),
    "yours": translatable("Yours. Tap to give it up."),
    "taken": translatable("On another phone"),
    "players": translatable("Players"),
    "scorecard": translatable("Scorecard"),
    "lastTurns": translatable("Last turns"),
    "roll": translatable("Roll"),
    "die": translatable("Die {number}: {face}"),
    "dice": translatable("Dice: {dice}."),
    "confirmZero": translatable("Give up {box} for zero? Tap it once more."),
    "rematch": translatable("Rematch"),
    "cancel": translatable("Cancel"),
    "erase": translatable("Erase"),
    "allAlike": translatable("All alike, with the extra bonus"),
    "savedRolls": translatable("Saved rolls after this turn"),
    "connecting": translatable("Looking for the table…"),
    "reopen": translatable("Use it here"),
    "uninvited": translatable("This link no longer works. Scan the code on the computer again."),
    "full": translatable("The table is full: it takes 16 devices."),
    "sentAway": translatable("The host has taken this device off the table."),
    "stopped": translatable("The host has closed the table. Thanks for playing!"),
    "elsewhere": translatable("The table is open in another tab."),
}


def page_words(language: Language) -> dict[str, str]:
    return {name: language.say(text) for name, text in _PAGE_WORDS.items()}
