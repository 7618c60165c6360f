"""Everything that the window shows, built from the folders in use."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QObject, QUrl, Signal, Slot
from PySide6.QtGui import QGuiApplication

from ..core import Game, Rules, YatzyError
from ..play import Play
from ..store import Library, write_record
from ..store.errors import StoreError
from ..store.paths import Paths
from ..store.settings import Settings, SettingsFile
from .board.throws import Thrower
from .pages.catalogue import build_page
from .shell.context import Context
from .shell.files import game_file_name, local_path, suggested_url
from .shell.jobs import Jobs, importing
from .shell.language import Language
from .shell.lineup import name_computers, usual_player
from .shell.looks import Looks
from .shell.navigator import Navigator
from .shell.notices import Notices
from .shell.phones import Phones
from .shell.repair import Repair
from .shell.save_watch import SaveWatch
from .shell.settings import LiveSettings
from .shell.sound.sounds import Sounds
from .shell.strategies import Strategies
from .shell.view_model import ViewModel, shown
from .table.table import Table
from .table.welcome import Welcome
from .text.words import error_text, translate

if TYPE_CHECKING:
    from .pages.setup.own_cards import OwnCards

_SCORE_BOOKS = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods")


class Application(ViewModel):
    looks = shown(Looks)
    navigator = shown(Navigator)
    notices = shown(Notices)
    phones = shown(Phones)
    repair = shown(Repair)
    settings = shown(LiveSettings)
    sounds = shown(Sounds)
    strategies = shown(Strategies)
    table = shown(Table)
    thrower = shown(Thrower)
    welcome = shown(Welcome)

    copyWanted = Signal(QUrl)  # with a suggestion; the file that is chosen goes to `saveCopy`

    def __init__(self, paths: Paths, parent: QObject | None = None) -> None:
        super().__init__(parent)
        settings_file = SettingsFile(paths.config)
        self.show(settings=LiveSettings(settings_file, self))
        self.language = Language(self.settings, self)
        self.show(notices=Notices(self), navigator=Navigator(self))
        jobs = Jobs(self.notices.complain, self)
        self.show(strategies=Strategies(paths.cache / "tables", jobs, self))

        refusal = None
        try:
            library = Library(paths.data, repairs_later=True)
        except StoreError as error:
            library, refusal = Library.in_memory(), error
        name_computers(library)
        play = Play(library, lambda play: _first_game(play, self.settings.now))
        self.show(looks=Looks(self.settings, self, library))
        self.looks.follow(None, play.game)
        self.show(phones=Phones(paths.data, play, self.settings, self.looks, self.navigator, self))

        self.context = Context(
            paths,
            library,
            play,
            self.settings,
            self.notices,
            self.navigator,
            self.strategies,
            jobs,
            self.looks,
            self.phones,
        )
        self.navigator.build = partial(build_page, self.context)
        self.settings.changed.connect(self.navigator.refresh)
        self.show(table=Table(self.context, self), thrower=Thrower(self))
        self.show(welcome=Welcome(self.context, self.table.stage, self))
        self.navigator.opening.connect(self._name_computers)
        self.show(sounds=Sounds(self.settings, self), repair=Repair(self.context, self))
        self.table.narrator.cued.connect(self.sounds.play)
        self.phones.seated.connect(self.table.board.show_phones)
        play.watchers.append(self.looks.follow)
        self._save_watch = SaveWatch(self.context, refusal, self)
        self._to_copy = play.game
        if settings_file.problem:
            self.notices.complain(settings_file.problem)

    def open_file(self, path: Path) -> None:
        self.welcome.keepName()
        if path.suffix.lower() == ".yatzycard":
            self.navigator.open("own_cards")
            cast("OwnCards", self.navigator.view).openFile(QUrl.fromLocalFile(path))
            return
        if path.suffix.lower() in _SCORE_BOOKS:
            self.navigator.open("import", str(path))
            return
        try:
            self.context.play.open(path)
        except YatzyError as error:
            text = translate("Files", "“{file}” could not be opened. {reason}")
            self.notices.complain(text.format(file=path.name, reason=error_text(error)))
        else:
            self._name_computers()
            self.notices.dismissProblem()
            self.navigator.close()

    @Slot()
    def _name_computers(self) -> None:
        """A file or a restore may have brought some without a name."""
        if name_computers(self.context.library):
            self.context.play.follow_library()

    @Slot(QUrl)
    def openUrl(self, url: QUrl) -> None:
        if url.isLocalFile():
            self.open_file(local_path(url))
        else:
            self.notices.complain(translate("Files", "Only a file on this computer can be opened."))

    @Slot()
    def paste(self) -> None:
        data = QGuiApplication.clipboard().mimeData()
        self.receive(data.urls() if data else [], data.text() if data else "")

    @Slot(list, str)
    def receive(self, urls: list[QUrl], text: str) -> None:
        """What is dropped or pasted: files, or else a friend's message."""
        self.welcome.keepName()
        with importing:
            from .pages.sharing import receive as racing
        paths = [local_path(url) for url in urls if url.isLocalFile()]
        for path in paths:
            if not racing.receive_file(self.context, path):
                self.open_file(path)
        if not paths:
            racing.receive_text(self.context, text)

    @Slot(result=QObject)
    def fileBrowser(self) -> QObject:
        with importing:
            from .shell.file_browser import FileBrowser

        return FileBrowser(self.context.jobs, self.notices, self)

    @Slot(result=QObject)
    def cardMenu(self) -> QObject:
        with importing:
            from .board.rules.menu import CardMenu

        menu = self.findChild(CardMenu) or CardMenu(self.context, self)
        menu.refresh()
        return menu

    @Slot(str)
    def askToCopy(self, game_id: str) -> None:
        """Ask where to save a game of the library, or with no id the one on the table."""
        play = self.context.play
        try:
            game = play.get(game_id) if game_id else play.game
        except StoreError as error:
            self.notices.complain(error)
        else:
            self._ask_to_copy(game)

    @Slot()
    def rescue(self) -> None:
        """Ask where to save a game that the library has not been able to take."""
        self._ask_to_copy(next(iter(self._save_watch.at_risk()), self.context.play.game))

    def _ask_to_copy(self, game: Game | None) -> None:
        if game:
            self._to_copy = game
            self.copyWanted.emit(suggested_url(game_file_name(game, "yatzy")))

    @Slot(QUrl)
    def saveCopy(self, url: QUrl) -> None:
        path = local_path(url)
        try:
            write_record(self._to_copy, path)
        except StoreError as error:
            self.notices.complain(error)
        else:
            self._save_watch.copied.append(self._to_copy)
            self.notices.tell(translate("Files", "Saved as “{file}”.").format(file=path.name))

    @Slot(result=int)
    def unsavedGames(self) -> int:
        self._save_watch.retry()
        return len(self._save_watch.at_risk())

    def close(self, patience: float) -> None:
        """Make a last try at anything unsaved, and give background work `patience` seconds to end."""
        self.welcome.keepName()
        self._save_watch.retry()
        self.phones.close(for_good=False)
        self.sounds.close()
        self.context.jobs.close(patience)
        self.context.library.close()
        self.language.uninstall()


def _first_game(play: Play, settings: Settings) -> Game:
    return play.new_game(Rules.from_key(settings.rules), [usual_player(play.library, settings)])
