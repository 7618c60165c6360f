from .library.challenges import *  # noqa: F403
