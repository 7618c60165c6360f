import json

import pytest
from hypothesis import given

from tests.games import MADE_UP
from tests.store.examples import ANY_JSON, written
from yatzy_desktop.core import InvalidRules, YatzyError
from yatzy_desktop.store import errors
from yatzy_desktop.store.cardfile import read_card, write_card

CARD = {"name": "Farmor Åsa’s", "rolls": 4, "lower": [{"box": "full_house", "alike": [3, 2], "plus": 25}]}


def card_file(folder, encoding="utf-8", **changes):
    document = {"format": "yatzy-card", "version": 1, "definition": CARD | changes}
    (folder / "card").write_text(json.dumps(document, ensure_ascii=False), encoding)
    return folder / "card"


def test_a_written_card_reads_back_equal(tmp_path):
    write_card(MADE_UP, tmp_path / "card")
    assert read_card(tmp_path / "card") == MADE_UP


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_card_may_be_typed_as_on_paper_and_saved_by_notepad(tmp_path, encoding):
    lower = [{"Box": "Full House", "alike": [3.0, 2], "plus": 25}]
    assert read_card(card_file(tmp_path, encoding, lower=lower)).definition == CARD


def test_a_bad_card_is_refused_with_the_field_and_a_game_as_no_card(tmp_path):
    with pytest.raises(InvalidRules, match="rolls"):
        read_card(card_file(tmp_path, rolls=9))
    with pytest.raises(errors.NotACardFile):
        read_card(written(tmp_path))


@pytest.mark.parametrize("key", ["name", "lower", "bonus"])
@given(value=ANY_JSON)
def test_any_value_opens_or_is_refused_in_words(tmp_path_factory, key, value):
    try:
        assert read_card(card_file(tmp_path_factory.getbasetemp(), **{key: value})).rolls == 4
    except YatzyError as error:
        assert str(error).endswith(".")
