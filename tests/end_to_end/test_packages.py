"""What is in dist, installed and played as a player would. These change the system, so they need root."""

import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import pytest

from tests.end_to_end import tour
from tests.end_to_end.program import environment
from tests.end_to_end.screen import wait_for
from tests.games import play_randomly
from yatzy_desktop import __version__, assets
from yatzy_desktop.core import Game, Player, Rules
from yatzy_desktop.store import write_record

pytestmark = pytest.mark.packages
pwd = pytest.importorskip("pwd")

ROOT = Path(__file__).parents[2]
ENTRY = Path("/usr/share/applications/yatzy-desktop.desktop")


def built(pattern):
    (path,) = (ROOT / "dist").glob(pattern.format(__version__))
    return path


def run(*command):
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def dpkg(*arguments):
    run("dpkg", "--force-unsafe-io", *arguments)


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def translations():
    return {f"{source.stem}.qm" for source in assets.TRANSLATIONS.glob("*.ts")}


@pytest.fixture(autouse=True)
def _own_home(monkeypatch):
    """pip and pyenv keep their settings there. The game is always given a folder of its own."""
    monkeypatch.setenv("HOME", pwd.getpwuid(os.getuid()).pw_dir)
    for kind in ("CONFIG", "CACHE"):
        monkeypatch.delenv(f"XDG_{kind}_HOME")


@pytest.fixture
def installed():
    dpkg("--install", built("*_{}_*.deb"))
    yield
    dpkg("--purge", "yatzy-desktop")


@pytest.fixture
def player(spawn, screen):
    """player("gio", ...) runs as an ordinary user, with nothing but the game on the PATH."""
    user = pwd.getpwnam("nobody")
    with tempfile.TemporaryDirectory() as folder:  # pytest's own folders are closed to other users
        home = Path(folder)
        (home / "bin").mkdir()
        (home / "bin" / "yatzy-desktop").symlink_to("/usr/bin/yatzy-desktop")
        (home / "run").mkdir(mode=0o700)
        for path in (home, home / "run"):
            os.chown(path, user.pw_uid, user.pw_gid)

        def player(tool, *arguments):
            variables = environment(home, DISPLAY=screen.display, PATH=home / "bin")
            identity = {"user": user.pw_uid, "group": user.pw_gid, "extra_groups": []}
            data = home / ".local" / "share" / "yatzy-desktop"
            return spawn([shutil.which(tool), *arguments], data, env=variables, cwd=home, **identity)

        player.home = home
        yield player


def test_the_deb_is_valid_plays_and_leaves_the_games_alone(installed, player):
    assert run("desktop-file-validate", ENTRY) == ""
    run("appstreamcli", "validate", "--no-net", *Path("/usr/share/metainfo").glob("*YatzyDesktop*"))

    first = player("gio", "launch", ENTRY).ready()
    first.play_turn()
    first.roll()
    left = first.move("3")
    first.kill()

    second = player("gio", "launch", ENTRY).ready()
    assert second.roll().events == left.roll().events
    second.quit()

    saved = play_randomly(Game.new(Rules.hasbro(), ["Ada", "Bo"], seed=5), turns=3)
    file = player.home / "our game.yatzy"
    write_record(saved, file)
    file.chmod(0o644)
    third = player("gio", "open", file).ready()  # what a double click does
    assert third.roll().events == saved.roll().events
    third.quit()
    assert first.output + second.output + third.output == ""

    wait_for(lambda: not list(third.data.glob("*-wal")), "the library to close")
    kept = contents(player.home / ".local") | contents(player.home / ".config")
    assert {"library.sqlite3", "settings.json"} <= {path.name for path in kept}
    dpkg("--install", built("*_{}_*.deb"))  # over itself, which is what an upgrade does
    dpkg("--purge", "yatzy-desktop")
    assert not ENTRY.exists() and not Path("/usr/lib/yatzy-desktop").exists()
    assert contents(player.home / ".local") | contents(player.home / ".config") == kept


def test_lintian_accepts_the_deb():
    run("lintian", "--fail-on", "error,warning", "--tag-display-limit", "0", built("*_{}_*.deb"))


def test_the_tarball_has_every_part_wherever_it_is_unpacked(launch, data, tmp_path):
    place = tmp_path / "Mina spel #1 (åäö)"
    place.mkdir()
    run("tar", "-xf", built("*-{}-linux-*.tar.xz"), "-C", place)
    names = {path.name for path in place.rglob("*")}
    assert {"libqxcb.so", "libqwayland.so", "LGPL-3.0.txt", "qtbase_sv.qm", *translations()} <= names
    assert not [name for name in names if "Widgets" in name or "Controls2" in name]

    tour.prepare(data)
    tour.take(launch(command=[place / "yatzy-desktop" / "yatzy-desktop"], PATH="").ready(), tmp_path)


def test_the_bundle_has_what_only_old_files_broken_settings_and_maxi_need(launch, data, tmp_path):
    file = tmp_path / "maxi.yatzy"
    write_record(Game.new(Rules("maxi"), [Player("Bo", "expert", seed=1), "Åsa"], seed=5), file)
    file.write_bytes(file.read_text(encoding="utf-8").encode("cp1252"))
    data.mkdir()
    (data / "settings.json").write_text('{"computer_speed": "instant", "theme": "da', encoding="utf-8")
    program = launch(file, command=[built("yatzy-desktop") / "yatzy-desktop"]).ready()
    program.wait_for(lambda: program.game.turns, "the computer's turn")
    assert program.game.player.name == "Åsa"
    assert program.quit() == 0
    assert program.output == ""


def test_the_bundle_imports_a_workbook(launch, tmp_path):
    book = tour.write_workbook(tmp_path / "book.xlsx")
    program = launch(book, command=[built("yatzy-desktop") / "yatzy-desktop"]).ready()
    tour.import_workbook(program)
    assert program.quit() == 0
    assert program.output == ""


def test_the_bundle_serves_the_phones_page(launch):
    program = launch("--phones", "127.0.0.1", command=[built("yatzy-desktop") / "yatzy-desktop"]).ready()
    tour.roll_from_a_phone(program)
    assert program.quit() == 0
    assert program.output.count("\n") == 1


def test_the_content_of_the_appimage_plays(launch):
    program = launch(command=[ROOT / "build" / "yatzy-desktop.AppDir" / "AppRun"], PATH="").ready()
    assert len(program.play_turn().events) == 3
    assert program.output == ""


def test_the_bundle_draws_under_wayland(spawn, launch, home, data):
    weston = ["weston", "--backend=headless-backend.so", "--use-pixman", "--socket=test", "--no-config"]
    compositor = spawn(weston, data, env=environment(home))
    compositor.wait_for((home / "run" / "test").exists, "Weston")
    bundle = built("yatzy-desktop") / "yatzy-desktop"
    program = launch(command=[bundle], DISPLAY="", WAYLAND_DISPLAY="test", WAYLAND_DEBUG="client")
    program.wait_for(lambda: ".attach(wl_buffer" in program.output, "a frame")
    assert 'set_app_id("yatzy-desktop")' in program.output


def test_the_wheel_plays_outside_the_checkout(launch, tmp_path):
    wheel = built("*-{}-*.whl")
    with zipfile.ZipFile(wheel) as archive:
        names = set(archive.namelist())
    assert {f"yatzy_desktop/translations/{name}" for name in translations()} <= names
    assert set(run("git", "-C", ROOT, "ls-files", "yatzy_desktop").splitlines()) <= names
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    run(tmp_path / "venv" / "bin" / "pip", "install", "--no-compile", wheel)
    program = launch(command=[tmp_path / "venv" / "bin" / "yatzy-desktop"]).ready()
    assert len(program.play_turn().events) == 3
    assert program.quit() == 0
    assert program.output == ""


def test_the_play_script_sets_up_a_fresh_checkout_even_after_an_interruption(spawn, launch, data, tmp_path):
    checkout = tmp_path / "a checkout"
    for name in ("scripts", "resources", "translations", "yatzy_desktop"):
        shutil.copytree(ROOT / name, checkout / name, ignore=shutil.ignore_patterns("*.qm", "__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", checkout)
    play = checkout / "scripts" / "play"

    interrupted = spawn([play, "--version"], data)
    interrupted.wait_for(lambda: list(checkout.glob(".venv/lib/*/site-packages/pip/__init__.py")), "pip")
    interrupted.kill()

    assert run(play, "--version") == f"yatzy-desktop {__version__}\n"
    assert {path.name for path in checkout.glob("translations/*.qm")} == translations()
    assert not list(checkout.glob(".venv/bin/pytest"))
    program = launch(command=[play], PATH=f"{Path(sys.executable).parent}:/usr/bin:/bin").ready()
    assert len(program.play_turn().events) == 3
    assert program.output == ""
