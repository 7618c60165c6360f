from .library.listing import *  # noqa: F403
