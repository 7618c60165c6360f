"""The words of every language and every pad, by which a score book's columns are known."""

from PySide6.QtCore import QLocale, QTranslator

from .... import assets
from ....core import Rules
from ....store.scorebook.sheet import Vocabulary, plain
from ...shell.language import LANGUAGES
from ...text.pad_words import PAD_WORDS
from ...text.words import BOX_NAMES


def vocabulary() -> Vocabulary:
    translators = [QTranslator() for _ in LANGUAGES]
    months: dict[str, int] = {}
    for translator, code in zip(translators, LANGUAGES, strict=True):
        translator.load(f"yatzy_{code}.qm", str(assets.TRANSLATIONS))
        for month in range(1, 13):
            for name in (QLocale(code).monthName, QLocale(code).standaloneMonthName):
                whole, short = name(month), name(month, QLocale.FormatType.ShortFormat)
                months |= dict.fromkeys(map(plain, (whole, short, whole[:3])), month)

    def spellings(context: str, english: object) -> set[str]:
        return {plain(each.translate(context, str(english)) or str(english)) for each in translators}

    named = [("Box", english, box.value) for box, english in BOX_NAMES.items()]
    named += [("Pad", english, box.value) for pad in PAD_WORDS.values() for box, english in pad.boxes.items()]
    headings: dict[str, list[str]] = {}
    for context, english, meaning in (*named, ("Card", "Extra bonus", "extra_bonus")):
        for word in spellings(context, english):
            headings[word] = list(dict.fromkeys([*headings.get(word, []), meaning]))
    cards = {word: Rules(card) for card, pad in PAD_WORDS.items() for word in spellings("Rules", pad.name)}
    return Vocabulary(headings, cards, months)
