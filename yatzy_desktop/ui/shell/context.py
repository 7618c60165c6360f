"""The parts that every view model is given."""

from dataclasses import dataclass

from ...play import Play
from ...store import Library
from ...store.paths import Paths
from .jobs import Jobs
from .looks import Looks
from .navigator import Navigator
from .notices import Notices
from .phones import Phones
from .settings import LiveSettings
from .strategies import Strategies


@dataclass(frozen=True)
class Context:
    paths: Paths
    library: Library
    play: Play
    settings: LiveSettings
    notices: Notices
    navigator: Navigator
    strategies: Strategies
    jobs: Jobs
    looks: Looks
    phones: Phones
