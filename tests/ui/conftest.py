import pytest

from tests.strategies import table_directory
from tests.ui.driver import Driver


@pytest.fixture(scope="session")
def qapp_cls():
    from PySide6.QtGui import QGuiApplication

    return QGuiApplication


@pytest.fixture
def start(qapp, qtbot, tmp_path):
    """start(game, size=(900, 620), theme="dark") opens the real window. A second call is a restart."""
    drivers = []

    def start(game=None, **options):
        if drivers:
            drivers[-1].close()
        drivers.append(Driver(tmp_path / "data", game, tables=table_directory(), **options))
        return drivers[-1]

    yield start
    for driver in drivers:
        driver.close()
