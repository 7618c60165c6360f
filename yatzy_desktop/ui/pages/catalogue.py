"""Every page by its name. A page's Python and QML are loaded when it is first opened."""

from collections.abc import Callable

from ..shell.context import Context
from ..shell.jobs import importing
from ..shell.view_model import ViewModel


def build_page(context: Context, name: str, argument: str) -> tuple[str, ViewModel]:
    source, view_model = _page(name)
    return source, view_model(context, argument)


def _page(name: str) -> tuple[str, Callable[[Context, str], ViewModel]]:
    """A page's QML file under qml/pages, and its view model."""
    with importing:
        match name:
            case "new_game":
                from .setup.new_game import NewGame

                return "setup/NewGamePage.qml", NewGame
            case "preferences":
                from .setup.preferences import Preferences

                return "setup/PreferencesPage.qml", Preferences
            case "own_cards":
                from .setup.own_cards import OwnCards

                return "setup/OwnCardsPage.qml", OwnCards
            case "games":
                from .games.page import GamesPage

                return "games/GamesPage.qml", GamesPage
            case "statistics":
                from .statistics.page import StatisticsPage

                return "statistics/StatisticsPage.qml", StatisticsPage
            case "import":
                from .score_book.page import ImportPage

                return "score_book/ImportPage.qml", ImportPage
            case "review":
                from .review.page import ReviewPage

                return "review/ReviewPage.qml", ReviewPage
            case "practice":
                from .practice.page import PracticePage

                return "practice/PracticePage.qml", PracticePage
            case "share":
                from .sharing.share_page import SharePage

                return "sharing/SharePage.qml", SharePage
            case "print":
                from .sharing.print_page import PrintPage

                return "sharing/PrintPage.qml", PrintPage
            case "challenge":
                from .sharing.challenge_page import ChallengePage

                return "sharing/ChallengePage.qml", ChallengePage
            case "race":
                from .sharing.invitation import InvitationPage

                return "sharing/InvitationPage.qml", InvitationPage
            case "phones":
                from .phones.page import PhonesPage

                return "phones/PhonesPage.qml", PhonesPage
            case "sender":
                from .sharing.sender import SenderPage

                return "sharing/SenderPage.qml", SenderPage
            case "guide":
                from .guide.page import GuidePage

                return "guide/GuidePage.qml", GuidePage
            case "about":
                from .about.page import AboutPage

                return "about/AboutPage.qml", AboutPage
    raise KeyError(name)
