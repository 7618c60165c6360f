from .library.analysis import *  # noqa: F403
