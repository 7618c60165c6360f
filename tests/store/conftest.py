import pytest

from yatzy_desktop.store import Library


@pytest.fixture
def library(tmp_path):
    with Library(tmp_path) as library:
        yield library
