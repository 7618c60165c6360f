from .library.fairness import *  # noqa: F403
