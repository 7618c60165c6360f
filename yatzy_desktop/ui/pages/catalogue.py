"""Every page: its name, its QML file under qml/pages, and its view model."""

from functools import partial

from ..shell.context import Context
from ..shell.jobs import load
from ..shell.navigator import PageFactory
from ..shell.view_model import ViewModel

_PAGES = {
    "new_game": ("setup/NewGamePage.qml", "setup.new_game", "NewGame"),
    "preferences": ("setup/PreferencesPage.qml", "setup.preferences", "Preferences"),
    "own_cards": ("setup/OwnCardsPage.qml", "setup.own_cards", "OwnCards"),
    "games": ("games/GamesPage.qml", "games.page", "GamesPage"),
    "statistics": ("statistics/StatisticsPage.qml", "statistics.page", "StatisticsPage"),
    "review": ("review/ReviewPage.qml", "review.page", "ReviewPage"),
    "practice": ("practice/PracticePage.qml", "practice.page", "PracticePage"),
    "share": ("sharing/SharePage.qml", "sharing.share_page", "SharePage"),
    "challenge": ("sharing/ChallengePage.qml", "sharing.challenge_page", "ChallengePage"),
    "race": ("sharing/InvitationPage.qml", "sharing.invitation", "InvitationPage"),
    "guide": ("guide/GuidePage.qml", "guide.page", "GuidePage"),
    "about": ("about/AboutPage.qml", "about.page", "AboutPage"),
}


def page_factories(context: Context) -> dict[str, PageFactory]:
    def build(name: str, argument: str) -> tuple[str, ViewModel]:
        source, module, view_model = _PAGES[name]
        return source, getattr(load(f"ui.pages.{module}"), view_model)(context, argument)

    return {name: partial(build, name) for name in _PAGES}
