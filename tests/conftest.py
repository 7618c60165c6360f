import os
import sys

import pytest
from hypothesis import HealthCheck, settings

from yatzy_desktop import assets

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["QT_QUICK_BACKEND"] = "software"
os.environ["QT_LOGGING_RULES"] = "qt.pyside.libpyside.warning=true"  # see ViewModel on missing slots
os.environ["QML_DISABLE_DISK_CACHE"] = "1"
if sys.platform == "win32":  # where the offscreen platform does not find the system's fonts
    os.environ["QT_QPA_FONTDIR"] = str(assets.RESOURCES / "fonts")

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def _private_home(tmp_path_factory):
    """No test, and no program that a test starts, sees the user's real directories."""
    home = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        for name in ("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA"):
            patch.setenv(name, str(home))
        for kind in ("CONFIG", "DATA", "CACHE", "STATE"):
            patch.setenv(f"XDG_{kind}_HOME", str(home / kind.lower()))
        yield
