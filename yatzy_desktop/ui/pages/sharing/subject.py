"""The game, and the match that it belongs to, which a page shares or prints."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QUrl

from ....core import Game
from ....core.match import Match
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
        self._match = _match_of(context, game)
        self._tabs = ["result"] * bool(found and game.events) + ["match"] * (len(self._match.games) > 1)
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
        looks, hide_totals = self._context.looks.of, self._context.settings.now.hide_totals
        if tab == "match":
            return summarise_match(self._match, looks)
        return summarise(self.game, looks, hide_totals=hide_totals, challenge=self.challenges.get(self.seat))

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


def _match_of(context: Context, game: Game) -> Match:
    games = []
    with suppress(StoreError):  # an unreadable library has its own warning
        games = match_games(context.library, game.match) if game.match else []
    return Match(games)
