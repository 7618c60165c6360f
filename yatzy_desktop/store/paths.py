"""Where things are kept."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from .files import AnyPath

APP_NAME = "yatzy-desktop"


@dataclass(frozen=True)
class Paths:
    """Four directories. Whoever writes to one creates it."""

    config: Path
    data: Path
    cache: Path
    log: Path

    @classmethod
    def for_user(cls) -> Paths:
        from platformdirs import PlatformDirs

        user = PlatformDirs(APP_NAME, appauthor=False)
        return cls(user.user_config_path, user.user_data_path, user.user_cache_path, user.user_log_path)

    @classmethod
    def under(cls, data_dir: AnyPath) -> Paths:
        root = Path(data_dir).expanduser().absolute()
        return cls(root, root, root / "cache", root / "log")
