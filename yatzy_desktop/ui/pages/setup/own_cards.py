"""The page of a family's own cards. Every change is kept as it is made."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QUrl, Slot

from ....core import Rules, YatzyError
from ....store.cardfile import SUFFIX, read_card, write_card
from ...board.rules.cards import Option, add_card, card_option, copy_name, keep_card, own_cards, taken_names
from ...board.rules.form import CardSource
from ...shell.context import Context
from ...shell.files import local_path, safe_file_name, suggested_url
from ...shell.view_model import shown
from ...text.words import translate
from .card_editor import CardEditor


class OwnCards(CardSource):
    """The argument is the key of a card: one to open, if it is kept here, and else one to start from."""

    editor = shown(CardEditor)
    cards = shown(list[Option])
    current = shown(str)  # "" while a card to start from is being chosen
    starts = shown(list[Option])
    changed = shown(bool)
    problem = shown(str)
    suggested_file = shown(QUrl)

    def __init__(self, context: Context, argument: str = "") -> None:
        super().__init__()
        self._context, self._library = context, context.library
        self.show(editor=CardEditor(self._taken_names, self))
        self.editor.wished.connect(self._change)
        self.editor.refused.connect(self.refuse)
        self._given = Rules.from_key(argument or context.settings.now.rules)
        kept = own_cards(self._library)
        self._open(self._given if self._given in kept else next(iter(kept), None))

    def refresh(self) -> None:
        card, kept = self._card, own_cards(self._library)
        starts = list(Rules.built_in())
        if self._given not in kept and all(rules.card != self._given.card for rules in Rules.built_in()):
            starts.append(self._given)
        if card:
            self.editor.set_card(card)
        self.show(
            cards=[card_option(rules) for rules in kept],
            current=card.key if card else "",
            starts=[card_option(rules) for rules in starts],
            changed=card != self._as_opened,
            suggested_file=suggested_url(safe_file_name(card.name, SUFFIX.lstrip("."))) if card else QUrl(),
        )

    @Slot(str)
    def open(self, key: str) -> None:
        self._open(Rules.from_key(key) if key else None)

    @Slot(str)
    def startFrom(self, key: str) -> None:
        rules = Rules.from_key(key)
        with self._reporting():
            self._open(add_card(self._library, rules, copy_name(rules)))

    @Slot()
    def copy(self) -> None:
        if self._card:
            self.startFrom(self._card.key)

    @Slot()
    def undoChanges(self) -> None:
        if self._as_opened:
            self._change(self._as_opened)

    @Slot()
    def remove(self) -> None:
        card, library, notices = self._card, self._library, self._context.notices
        if not card:
            return

        def bring_back() -> None:  # perhaps after this page has closed
            try:
                add_card(library, card, card.name)
            except YatzyError as error:
                notices.complain(error)
            navigator.refresh()

        navigator = self._context.navigator
        with self._reporting():
            library.delete_card(card)
            self._replace(card, Rules.built_in()[0])
            self._open(next(iter(own_cards(library)), None))
            text = translate("OwnCards", "“{name}” is deleted. The games played on it are kept.")
            notices.tell(text.format(name=card.name), translate("Commands", "Undo"), bring_back)

    @Slot(QUrl)
    def saveFile(self, url: QUrl) -> None:
        if self._card:
            with self._reporting():
                write_card(self._card, local_path(url))
                text = translate("OwnCards", "The card is saved as {file}.")
                self._context.notices.tell(text.format(file=local_path(url).name))

    @Slot(QUrl)
    def openFile(self, url: QUrl) -> None:
        with self._reporting():
            self._open(keep_card(self._library, read_card(local_path(url))))

    @Slot()
    def use(self) -> None:
        navigator = self._context.navigator
        if self._card:
            self._context.settings.update(rules=self._card.key)
            self.picked.emit(self._card)
        navigator.back()
        if not navigator.view:  # opened by itself, as by a card file
            navigator.open("new_game")

    @Slot(str)
    def refuse(self, reason: str) -> None:
        self.show(problem=reason)
        if reason:
            self._context.notices.announce(reason)

    def _taken_names(self) -> set[str]:
        return taken_names(rules for rules in own_cards(self._library) if rules != self._card)

    def _open(self, card: Rules | None) -> None:
        self._card = self._as_opened = card
        self.refuse("")
        self.refresh()

    @Slot(object)
    def _change(self, card: Rules) -> None:
        old = self._card
        self.refuse("")
        if old and card != old:
            with self._reporting():
                self._library.save_card(card, replacing=old)
                self._card = card
                self._replace(old, card)
            self.refresh()

    def _replace(self, old: Rules, new: Rules) -> None:
        """The next game follows the card. Those already begun carry their own copy."""
        if self._given == old:
            self._given = new
        if self._context.settings.now.rules == old.key:
            self._context.settings.update(rules=new.key)
        self.replaced.emit(old, new)

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except YatzyError as error:
            self._context.notices.complain(error)
