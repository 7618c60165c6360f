"""How long a tap on one of eight devices takes to reach them all. Needs Xvfb, Openbox and Chromium.

The program is the checkout's, with its window and its animations. The devices are first bare connections,
and then pages of one Chromium, whose drawing competes with the program for the processor.
"""

import statistics
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

from tests.end_to_end.browser import BrowserPhone, chromium, link_of
from tests.end_to_end.program import FROM_CHECKOUT, Program, environment
from tests.end_to_end.screen import Screen
from tests.games import EIGHT
from tests.phones.client import Phone
from yatzy_desktop.core import Game, Rules
from yatzy_desktop.store import Library
from yatzy_desktop.store.settings import SettingsFile

ROUNDS = 4

# Notes when the first frame after a new scene begins, and when the last answer came.
WATCH = """
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    this.addEventListener("message", event => {
      window.answered = Date.now();
      if (event.data.includes('"scene"')) requestAnimationFrame(() => (window.drawn = Date.now()));
    });
  }
};
"""
TAP = "button => { const now = Date.now(); button.click(); return now; }"


def spin(condition):
    while not condition():
        time.sleep(0.0005)


def to_connections(link: str) -> list[float]:
    """The answer to the tapping phone follows the window's own layout, so that is counted too."""
    phones, found = [Phone(link, spin) for _ in EIGHT], []
    for seat, phone in enumerate(phones):
        phone.sit(seat)
    for seat, phone in list(enumerate(phones)) * ROUNDS:
        for kind in ("roll", "hold", "roll", "score"):
            time.sleep(0.3)  # so that most taps come while the window is still throwing dice
            for each in phones:
                each.read()
                each.texts.clear()
            box = next((row["box"] for row in phone.scene["seats"][seat]["rows"] if row.get("usable")), None)
            rest = {"hold": {"held": [0]}, "score": {"box": box}}.get(kind, {})
            tapped = time.perf_counter()
            assert phone.move(kind, seat, **rest) is None
            for each in phones:
                each.wait_for(lambda each=each: each.texts)
            found.append(1000 * (time.perf_counter() - tapped))
    for phone in phones:
        phone.socket.close()
    return found


def to_pages(link: str) -> list[float]:
    with chromium() as browser:
        phones = [BrowserPhone(browser, link) for _ in EIGHT]
        for phone, name in zip(phones, EIGHT, strict=True):
            phone.tap(name)
            phone.sees("Ada")
            phone.page.add_init_script(WATCH)
            phone.page.reload()
            phone.sees("Ada")
        return _until_drawn(phones)


def _until_drawn(phones: list[BrowserPhone]) -> list[float]:
    found = []
    for phone in phones * ROUNDS:
        for selector in ("#roll", "#dice .die", "#roll", "#card .preview, #card .zero"):
            buttons = phone.page.locator(selector)
            scoring = phone.page.locator("#card .preview")
            tapped = (scoring if "card" in selector and scoring.count() else buttons).first.evaluate(TAP)
            phone.page.wait_for_timeout(800)
            drawn = [each.page.evaluate("window.drawn") for each in phones]
            assert min(drawn) >= tapped, "a screen missed the tap"
            found.append(max(*drawn, phone.page.evaluate("window.answered")) - tapped)
    return found


@contextmanager
def open_table():
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch)
        (home / "run").mkdir(mode=0o700)
        SettingsFile(home).update(muted=True)
        with Library(home) as library:
            library.save(Game.new(Rules.nordic(), EIGHT, seed=1))
        screen = Screen(home)
        command = [*FROM_CHECKOUT, "--data-dir", home, "--phones", "127.0.0.1"]
        program = Program(screen, command, home, env=environment(home, DISPLAY=screen.display))
        try:
            yield link_of(program.ready())
        finally:
            program.close()
            screen.close()


def main() -> None:
    ways = {"connections": to_connections, "pages": to_pages}
    for name in sys.argv[1:] or ways:
        with open_table() as link:
            times = ways[name](link)
        middle, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
        print(f"{name}, {len(times)} taps: median {middle:.0f} ms, 95th percentile {slow:.0f} ms")


if __name__ == "__main__":
    main()
