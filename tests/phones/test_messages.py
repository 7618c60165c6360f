import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from yatzy_desktop.phones import errors, messages
from yatzy_desktop.phones.address import Address
from yatzy_desktop.phones.guests import Guests

KINDS = ["hello", "join", "sit", "stand", "name", "hold", "roll", "score", "ask", "write", "erase", "rematch"]
KEYS = st.sampled_from(["seat", "at", "held", "box", "name", "points", "alike", "saved", "device", "seed"])
VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 9)
    | st.floats()
    | st.text()
    | st.sampled_from(["ones", "villa"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=2),
    max_leaves=4,
)


@settings(max_examples=300)
@given(kind=st.sampled_from(KINDS), seat=st.integers(-1, 9), rest=st.dictionaries(KEYS, VALUES, max_size=2))
def test_a_message_is_read_as_exactly_what_it_says_or_not_at_all(kind, seat, rest):
    said = {"seat": seat, "at": "x"} | rest
    if (message := messages.read(json.dumps({"do": kind, **said}))) is not None:
        assert type(message).__name__.lower() == kind
        assert type(message.seat) is int and 0 <= message.seat < 8
        for key, value in said.items():
            assert getattr(message, key) == (frozenset(value) if key == "held" else value)


@given(st.binary() | st.text() | st.integers(1, 4000).map(lambda depth: '{"do":"roll","held":' + "[" * depth))
def test_anything_else_is_no_message_and_no_list_of_guests(junk):
    assert messages.read(junk) is None
    assert Guests.read(junk if isinstance(junk, bytes) else junk.encode()) is None


def test_a_roll_names_its_seat_its_position_and_its_holds():
    text = '{"do": "roll", "seat": 1, "at": "abc7", "held": [4, 0]}'
    assert messages.read(text) == messages.Roll(1, "abc7", frozenset({0, 4}))
    assert messages.read(text.replace('"at": "abc7", ', "")) is None


@pytest.mark.parametrize(
    "text", ["0.0.0.0", "203.0.113.9", "", "::", "localhost", "127.0.0.1:65536", "10.0.0.1:x"]
)
def test_only_a_private_address_is_taken(text):
    with pytest.raises(errors.NotPrivate):
        Address.of(text)


def test_an_address_may_name_its_port():
    assert (Address.of("192.168.1.20"), Address.of("10.0.0.7:8080")) == (
        ("192.168.1.20", 0),
        ("10.0.0.7", 8080),
    )
