from PySide6.QtCore import Qt

from yatzy_desktop.ui.startup import window
from yatzy_desktop.ui.startup.log import Log


def test_a_full_log_is_set_aside_and_only_one_old_one_is_kept(tmp_path):
    log = Log(tmp_path / "log")
    for letter in "abc":
        log.write(f"100% {letter * 300_000}")
    newer, older = (file.read_text(encoding="utf-8") for file in sorted(log.path.parent.iterdir()))
    assert (newer.count("c"), newer.count("b"), older.count("b")) == (300_000, 0, 300_000)


def test_a_log_that_cannot_be_written_stops_nothing(tmp_path, capsys):
    (tmp_path / "log").touch()
    Log(tmp_path / "log").write("a warning")
    assert capsys.readouterr().err == "a warning\n"


def test_tab_reaches_buttons_where_the_system_keeps_it_to_text_fields(qapp, start, monkeypatch):
    qapp.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    monkeypatch.setattr(window, "_TAB_SKIPS_BUTTONS", True)
    ui = start()
    ui.open("about")
    reached = set()
    for _ in range(8):
        ui.press("Tab")
        reached.add(ui.window.activeFocusItem().objectName())
    assert "licences" in reached
