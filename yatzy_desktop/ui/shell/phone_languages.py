"""All our languages at once, since each phone has its own whatever the window speaks."""

from PySide6.QtCore import QTranslator

from ... import assets
from ...core import Box, Rules, YatzyError
from ..text.pad_words import PAD_WORDS
from ..text.words import BOX_NAMES
from .language import LANGUAGES, SERVED_BY


class Translation:
    def __init__(self, code: str) -> None:
        self.code = code
        self._translator = QTranslator()
        self._translator.load(f"yatzy_{code}.qm", str(assets.TRANSLATIONS))

    def say(self, text: str, /, **values: object) -> str:
        translated = self._translate("", text)
        return translated.format(**values) if values else translated

    def box(self, box: Box, rules: Rules | None) -> str:
        words = PAD_WORDS.get(rules.card) if rules else None
        if words and box in words.boxes:
            return self._translate("Pad", words.boxes[box])
        return self._translate("Box", BOX_NAMES[box])

    def card(self, rules: Rules) -> str:
        return self._translate("Rules", PAD_WORDS[rules.card].name) if rules.card in PAD_WORDS else rules.name

    def refusal(self, error: YatzyError) -> str:
        return self.say(error.template, **{name: self._word(value) for name, value in error.values.items()})

    def _word(self, value: object) -> object:
        if isinstance(value, YatzyError):
            return self.refusal(value)
        return self.box(value, None) if isinstance(value, Box) else value

    def _translate(self, context: str, text: object) -> str:
        return self._translator.translate(context, str(text)) or str(text)


def languages() -> dict[str, Translation]:
    """By their tags, with English first."""
    own = {code: Translation(code) for code in LANGUAGES}
    return own | {tag: own[code] for tag, code in SERVED_BY.items()}
