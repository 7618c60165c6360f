from .library.players import *  # noqa: F403
