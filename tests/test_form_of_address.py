"""Every translation speaks to one person, informally."""

import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

# Only words that can be nothing else: the German "ihr" also means "her", and the Danish "I" also "in".
PLURAL_OR_FORMAL = {
    "sv": r"[Nn]i|[Ee]r|[Ee]rt|[Ee]ra",
    "da": r"[Jj]er|[Jj]eres|(?<=[a-zæøå,] )I",
    "nb": r"[Dd]ere",
    "fi": r"[Tt]e|[Tt]eidän|[Tt]eill[äe]|\w+[aäeo]tte|\w+(?:ek|isk)(?:aa|ää)",
    "de": r"[Ee]uch|[Ee]uer|[Ee]ure\w?|(?<=[a-zäöüß,] )(?:Sie|Ihnen)|(?:[Ww]enn|habt|seid) ihr|Ihr habt",
}


@pytest.mark.parametrize("language", PLURAL_OR_FORMAL)
def test_a_language_has_one_form_of_address(language):
    catalogue = ElementTree.parse(Path(__file__).parents[1] / "translations" / f"yatzy_{language}.ts")
    texts = ("".join(translation.itertext()) for translation in catalogue.iter("translation"))
    assert [text for text in texts if re.search(rf"\b(?:{PLURAL_OR_FORMAL[language]})\b", text)] == []
