"""The game, and the match that it belongs to, which a page shares or prints."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QUrl

from ....core import Game
from ....store import StoreError
from ....store.library.listing import match_games
from ...shell.context import Context
from ...shell.files import game_file_name, local_path
from ...text.words import translate
from .receive import challenges_in
from .summary import Summary, summarise, summarise_match
from .tries import find_game

MATCH = "match:"


class Subject:
    """`argument` is a game's id, or "" for the game in hand. After `MATCH`, its match is shown first."""

    def __init__(self, context: Context, argument: str) -> None:
        self._context = context
        found = find_game(context, argument.removeprefix(MATCH))
        self.game = game = found or context.play.game
        self._match = _finished_in_match(context, game) if found else []
        self._tabs = ["result"] * bool(found and game.events) + ["match"] * (len(self._match) > 1)
        self.first_tab = "match" if argument.startswith(MATCH) and "match" in self._tabs else "result"
        self.challenges = challenges_in(game)
        # The game that is sent is the best person's, until another seat is chosen.
        self.seat = max(
            self.challenges,
            key=lambda seat: (not game.people[seat].computer, game.cards[seat].total),
            default=0,
        )

    @property
    def tabs(self) -> list[dict[str, str]]:
        names = {"result": translate("SharePage", "This game"), "match": translate("SharePage", "The match")}
        return [{"value": tab, "text": names[tab]} for tab in self._tabs]

    def summary(self, tab: str) -> Summary:
        settings = self._context.settings.now
        if tab == "match":
            return summarise_match(self._match, settings.looks)
        challenge = self.challenges.get(self.seat)
        return summarise(
            self.game, hide_totals=settings.hide_totals, challenge=challenge, kept=settings.looks
        )

    def file_name(self, tab: str, extension: str) -> str:
        name = game_file_name(self.game, extension)
        return name.replace("Yatzy", translate("Share", "Yatzy match"), 1) if tab == "match" else name


def save(context: Context, url: QUrl, write: Callable[[Path], None]) -> None:
    """Write a chosen file, and tell how it went."""
    path = local_path(url)
    try:
        write(path)
    except StoreError as error:
        context.notices.complain(error)
    else:
        context.notices.tell(translate("Files", "Saved as “{file}”.").format(file=path.name))


def _finished_in_match(context: Context, game: Game) -> list[Game]:
    stored = []
    with suppress(StoreError):  # an unreadable library has its own warning
        stored = match_games(context.library, game.match or "")
    newest = {other.id: other for other in (*stored, *reversed(context.play.unsaved))}.values()
    return [other for other in newest if game.match and other.match == game.match and other.is_over]
