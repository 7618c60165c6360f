from .library.statistics import *  # noqa: F403
