"""The desktop's file dialog on Linux, against a made-up portal on a bus of the test's own."""

import shutil
import subprocess
import threading
from contextlib import suppress

import pytest

from yatzy_desktop.core import Game, Rules
from yatzy_desktop.store import read_record
from yatzy_desktop.ui.shell import file_browser

jeepney = pytest.importorskip("jeepney")
blocking = pytest.importorskip("jeepney.io.blocking")
pytestmark = pytest.mark.skipif(not shutil.which("dbus-daemon"), reason="needs dbus-daemon")

BUS = """<busconfig><listen>unix:tmpdir=/tmp</listen><policy context="default">
<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>"""
REQUEST = jeepney.DBusAddress("/request/1", interface="org.freedesktop.portal.Request")


@pytest.fixture
def ui(start, tmp_path, monkeypatch):
    (tmp_path / "bus.conf").write_text(BUS)
    command = ["dbus-daemon", f"--config-file={tmp_path / 'bus.conf'}", "--print-address"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as daemon:
        try:
            monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", daemon.stdout.readline().strip())
            monkeypatch.setattr(file_browser.QGuiApplication, "platformName", lambda: "wayland")
            yield start(Game.new(Rules.nordic(), ["Åsa"], seed=1).roll())
        finally:
            daemon.kill()


def portal(response, when=None):
    """Answers one call, or dies in the middle of it if there is no `response`. Gives the calls.

    The answer waits for the event `when`.
    """
    calls, bus = [], blocking.open_dbus_connection()
    bus.send_and_get_reply(jeepney.message_bus.RequestName("org.freedesktop.portal.Desktop"))

    def serve():
        with bus, suppress(ConnectionError):
            while (call := bus.receive(timeout=60)).header.message_type.name != "method_call":
                pass
            calls.append((call.header.fields[jeepney.HeaderFields.member], *call.body))
            bus.send(jeepney.new_method_return(call, "o", (REQUEST.object_path,)))
            if response and (not when or when.wait(60)):
                signal = jeepney.new_signal(REQUEST, "Response", "ua{sv}", response)
                signal.header.fields[jeepney.HeaderFields.destination] = call.header.fields[
                    jeepney.HeaderFields.sender
                ]
                bus.send(signal)
                bus.receive(timeout=60)

    threading.Thread(target=serve, daemon=True).start()
    return calls


def choice(path):
    return 0, {"uris": ("as", [path.as_uri()])}


def test_a_copy_is_saved_where_the_desktops_dialog_says(ui, tmp_path):
    calls = portal(choice(tmp_path / "100% å"))
    ui.press("Ctrl+S")
    ui.wait_until(lambda: ui.shows("Saved as"))
    ((method, _window, title, options),) = calls
    assert (method, title, options["filters"][1]) == (
        "SaveFile",
        "Save a copy",
        [("Yatzy games", [(0, "*.[yY][aA][tT][zZ][yY]")]), ("All files", [(0, "*")])],
    )
    assert options["current_name"][1].endswith("Åsa.yatzy")
    assert read_record(tmp_path / "100% å.yatzy") == ui.game


def test_declining_the_desktops_dialog_opens_no_other(ui):
    calls = portal((1, {}))
    ui.press("Ctrl+O")
    ui.wait_until(lambda: not ui.context.jobs.threads)
    assert (calls[0][0], ui.find("fileName")) == ("OpenFile", None)
    assert calls[0][3]["filters"][1][0][1][1] == (0, "*.[yY][aA][tT][zZ][yY][cC][aA][rR][dD]")
    assert not ui.find("toast")


def test_a_dialog_that_ends_without_an_answer_offers_our_own(ui, tmp_path):
    portal((2, {}))
    ui.press("Ctrl+S")
    ui.wait_until(lambda: ui.shows("No file was chosen."))
    assert not ui.find("fileName")
    ui.click("toastAction")
    ui.choose_file(tmp_path / "copy")
    assert read_record(tmp_path / "copy.yatzy") == ui.game


def test_a_bare_name_gets_its_suffix_and_replaces_only_after_asking(ui, tmp_path):
    (tmp_path / "copy.yatzy").write_text("older")
    portal(choice(tmp_path / "copy"))
    ui.press("Ctrl+S")
    ui.wait_until(lambda: ui.shows("“copy.yatzy” already exists."))
    assert (tmp_path / "copy.yatzy").read_text() == "older"
    ui.click("Replace")
    assert read_record(tmp_path / "copy.yatzy") == ui.game
    assert not (tmp_path / "copy").exists()


@pytest.fixture
def saving_a_card(ui, tmp_path):
    """The desktop's dialog is open over a page, and answers when the event is set."""
    portal(choice(tmp_path / "ours"), answer := threading.Event())
    card = Rules.own({**Rules.nordic().definition, "name": "Ours"})
    ui.context.library.save_card(card)
    ui.open("own_cards", card.key)
    ui.click("saveCardFile")
    return answer


def test_the_window_holds_still_while_the_desktops_dialog_is_open(ui, tmp_path, saving_a_card):
    ui.press("Escape", "Escape", "Ctrl+N")
    saving_a_card.set()
    ui.wait_until((tmp_path / "ours.yatzycard").exists)
    assert ui.page == "own_cards"


def test_a_choice_whose_page_has_gone_is_told(ui, saving_a_card):
    ui.context.navigator.close()  # as when the desktop hands over a game to open
    ui.settle()
    saving_a_card.set()
    ui.wait_until(lambda: ui.shows("“ours.yatzycard” was not saved"))


@pytest.mark.parametrize("dying", [False, True])
def test_our_own_dialog_stands_in_for_a_portal_that_is_missing_or_dies(ui, tmp_path, dying):
    if dying:
        portal(None)
    ui.press("Ctrl+S")
    ui.choose_file(tmp_path / "copy")
    assert read_record(tmp_path / "copy.yatzy") == ui.game
