"""The preferences: a typed record, kept as JSON."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from ..core import Player, Rules
from ..core.players import MAX_PLAYERS
from . import errors
from .files import AnyPath, unused_name, write_atomically, write_error
from .question import Question
from .record import version_for
from .text import decoded, parse, read_bytes

FORMAT = "yatzy-settings"
VERSION = 3
_MOST_SALVAGED = 2**13  # bytes; mending takes time in proportion to their square

_Position = Annotated[int, msgspec.Meta(ge=-1_000_000, le=1_000_000)]
_Length = Annotated[int, msgspec.Meta(ge=1, le=1_000_000)]


class Seat(msgspec.Struct, frozen=True):
    name: str
    computer: str | None = None

    def __post_init__(self) -> None:
        Player(self.name, self.computer)  # refuses what cannot sit at a table


class Geometry(msgspec.Struct, frozen=True):
    x: _Position
    y: _Position
    width: _Length
    height: _Length
    maximized: bool = False


class Settings(msgspec.Struct, frozen=True, kw_only=True):
    rules: str = "nordic"  # a `Rules.key`
    real_dice: bool = False
    theme: Literal["system", "light", "dark", "contrast"] = "system"
    animation: Literal["normal", "slow", "fast", "off"] = "normal"
    text_scale: Annotated[int, msgspec.Meta(ge=100, le=150)] = 100
    sort_dice: bool = False
    hide_totals: bool = False
    coach: Literal["request", "off", "always"] = "request"
    coach_details: bool = False  # whether "Why?" is open
    hints_for: tuple[str, ...] = ()  # the ids of the people who play with hints
    warn_mistakes: bool = False
    coach_goal: Literal["win", "points"] = "win"  # with rivals
    solo_goal: Literal["points", "best", "number"] = "points"
    solo_target: Annotated[int, msgspec.Meta(ge=1, le=100_000)] = 300
    show_win_chances: bool = False
    computer_speed: Literal["normal", "slow", "fast", "instant"] = "normal"
    language: Annotated[str, msgspec.Meta(min_length=2, max_length=20)] = "system"
    volume: Annotated[int, msgspec.Meta(ge=0, le=100)] = 70
    muted: bool = False
    hints_seen: tuple[str, ...] = ()
    keys_used: bool = False  # once the game has been played by key, the dice show their numbers
    daily_seen: str = ""  # the ISO day whose challenge has been mentioned
    paper: Literal["", "a4", "letter"] = ""
    question: Question | None = None  # the position last put to the coach
    window: Geometry | None = None
    # The library knows these. They are read from files of versions 1 and 2, for it to take over.
    seats: Annotated[tuple[Seat, ...], msgspec.Meta(max_length=MAX_PLAYERS)] = ()  # the last line-up
    looks: dict[str, tuple[int, str]] = {}  # by casefolded name: colour and token

    def __post_init__(self) -> None:
        Rules.from_key(self.rules)  # refuses rules that do not exist


def _checked(name: str, value: object) -> Any:
    """One setting as its own type."""
    try:
        return getattr(msgspec.convert({name: msgspec.to_builtins(value)}, Settings), name)
    except (ValueError, TypeError, AttributeError, RecursionError) as error:
        raise errors.BadSetting(name=name, value=repr(value)[:60]) from error


def _salvaged(data: bytes) -> dict[str, Any]:
    """Whatever settings can still be made out in broken JSON."""
    import json_repair

    with suppress(ValueError, RecursionError):
        found = json_repair.loads("{" + decoded(data[:_MOST_SALVAGED].replace(b"\0", b"")).lstrip("{ \r\n"))
        return found if isinstance(found, dict) else {}
    return {}


class SettingsFile:
    """`settings` is always usable. `problem` tells what went wrong on loading, if anything did."""

    def __init__(self, config_dir: AnyPath) -> None:
        self.path = Path(config_dir) / "settings.json"
        self.settings = Settings()
        self.problem: errors.StoreError | None = None
        self._unknown: dict[str, Any] = {}
        self._damaged = False
        self._unsaved = False
        self._load()
        if self._damaged:
            self._unsaved = True
            try:
                self.flush()
            except errors.StoreError as reason:
                self.problem = self.problem or errors.DamagedInPlace(path=self.path, reason=reason)

    def update(self, **changes: object) -> None:
        """Change settings. Valid changes apply even if the write then raises; `flush` tries it again."""
        checked = {name: _checked(name, value) for name, value in changes.items()}
        changed = msgspec.structs.replace(self.settings, **checked)
        self._unsaved |= changed != self.settings
        self.settings = changed
        self.flush()

    def flush(self) -> None:
        """Write what is not yet written."""
        if not self._unsaved or isinstance(self.problem, errors.NewerFormat):
            return
        if self._damaged:
            self._set_aside()
        document = {
            "format": FORMAT,
            "version": version_for(Rules.from_key(self.settings.rules), len(self.settings.seats)),
            **msgspec.to_builtins(self.settings),
            **self._unknown,
        }
        write_atomically(self.path, msgspec.json.format(msgspec.json.encode(document, enc_hook=str)) + b"\n")
        self._unsaved = False

    def _load(self) -> None:
        data, document = b"", None
        try:
            data = read_bytes(self.path)
            # json reads Unicode by itself, which keeps the start quick.
            document = parse(data, self.path, by_name={"looks"})
        except errors.NoSuchFile:
            return
        except (errors.StoreError, UnicodeDecodeError):
            pass
        if not isinstance(document, dict):
            document, self._damaged = _salvaged(data), True
        document.pop("format", None)
        version = document.pop("version", VERSION)
        if isinstance(version, int | float) and version > VERSION:
            self.problem, self._damaged = errors.NewerSettings(path=self.path, version=version), False
            return
        if document.pop("reduced_motion", None) is True:  # versions 1 and 2 had two ways to say this
            document["animation"] = "off"
        readable = {}
        for name, value in document.items():
            if name not in Settings.__struct_fields__:
                self._unknown[name] = value
                continue
            try:
                readable[name] = _checked(name, value)
            except errors.BadSetting:
                self._damaged = True
        self.settings = Settings(**readable)

    def _set_aside(self) -> None:
        aside = unused_name(self.path, "damaged")
        try:
            self.path.rename(aside)
            self.problem = errors.SettingsSetAside(path=aside)
        except FileNotFoundError:
            pass
        except OSError as error:
            raise write_error(error, self.path) from error
        self._damaged = False
