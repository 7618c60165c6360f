"""The first code that a bundle runs."""

import os
import sys

from yatzy_desktop.app import main

if sys.platform == "linux":
    # The loader has read this by now. A file manager started from About must not get the bundle's libraries.
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original

sys.exit(main())
