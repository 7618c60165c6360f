"""How long a tap on one of eight phones takes to be drawn on all of them. Needs Xvfb, Openbox and Chromium.

The program is the checkout's, with its window and its animations. The phones are pages of one Chromium on
the same computer, so they compete with it for the processor, and no Wi-Fi is measured.
"""

import statistics
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

from tests.end_to_end.browser import BrowserPhone, chromium, link_of
from tests.end_to_end.program import FROM_CHECKOUT, Program, environment
from tests.end_to_end.screen import Screen
from tests.games import EIGHT
from yatzy_desktop.core import Game, Rules
from yatzy_desktop.store import Library
from yatzy_desktop.store.settings import SettingsFile

ROUNDS = 4
TARGET_MS = 100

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


def delays(phones: list[BrowserPhone]) -> list[float]:
    """The answer to the tapping phone follows the window's own layout, so that is counted too."""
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


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        home = Path(scratch)
        (home / "run").mkdir(mode=0o700)
        SettingsFile(home).update(muted=True)
        with Library(home) as library:
            library.save(Game.new(Rules.nordic(), EIGHT, seed=1))
        screen = Screen(home)
        command = [*FROM_CHECKOUT, "--data-dir", home, "--phones", "127.0.0.1"]
        program = Program(screen, command, home, env=environment(home, DISPLAY=screen.display))
        try:
            phones = [BrowserPhone(browser, link_of(program.ready())) for _ in EIGHT]
            for phone, name in zip(phones, EIGHT, strict=True):
                phone.tap(name)
                phone.sees("Ada")
                phone.page.add_init_script(WATCH)
                phone.page.reload()
                phone.sees("Ada")
            times = delays(phones)
        finally:
            program.close()
            screen.close()
    slow = statistics.quantiles(times, n=20)[-1]
    print(f"{len(times)} taps: median {statistics.median(times):.0f} ms, 95th percentile {slow:.0f} ms")
    sys.exit(slow > TARGET_MS)


if __name__ == "__main__":
    main()
