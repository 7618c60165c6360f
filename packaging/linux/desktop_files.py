"""The menu entry, the icons, the file type and the AppStream data."""

import os
import shutil
from datetime import UTC, datetime
from xml.sax.saxutils import escape

from facts import (
    COMMAND,
    EXTENSION,
    IDENTIFIER,
    LANGUAGES,
    MIME_TYPE,
    NAME,
    TEXTS,
    VERSION,
    release_time,
    write,
)
from yatzy_desktop import assets

_ICON_SIZES = (16, 24, 32, 48, 64, 128, 256, 512)
_SCREENSHOTS = ("table", "review", "statistics")


def _keys(key, text):
    return "\n".join(
        f"{key}{'' if language == 'en' else f'[{language}]'}={words}"
        for language, words in TEXTS[text].items()
    )


def _elements(tag, text, depth=1):
    def element(language, words):
        attribute = "" if language == "en" else f' xml:lang="{language}"'
        return f"<{tag}{attribute}>{escape(words)}</{tag}>"

    return ("\n" + "  " * depth).join(element(*each) for each in TEXTS[text].items())


def _entry():
    return f"""\
[Desktop Entry]
Type=Application
Name={NAME}
{_keys("GenericName", "kind")}
{_keys("Comment", "summary")}
{_keys("Keywords", "keywords")}
Exec={COMMAND} %f
Icon={COMMAND}
Terminal=false
Categories=Game;BoardGame;
MimeType={MIME_TYPE};
StartupNotify=true
StartupWMClass={COMMAND}
"""


def _file_type():
    return f"""\
<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="{MIME_TYPE}">
    {_elements("comment", "document", 2)}
    <sub-class-of type="application/json"/>
    <icon name="{COMMAND}"/>
    <glob pattern="*.{EXTENSION}"/>
  </mime-type>
</mime-info>
"""


def _screenshots():
    """AppStream takes only web addresses, so there are none until a release says where they are."""
    address = os.environ.get("YATZY_SCREENSHOTS")
    if not address:
        return ""
    shots = "".join(
        f"""
    <screenshot{' type="default"' if name == _SCREENSHOTS[0] else ""}>
      {_elements("caption", name, 3)}
      <image>{escape(address)}/{name}.png</image>
    </screenshot>"""
        for name in _SCREENSHOTS
    )
    return f"<screenshots>{shots}\n  </screenshots>"


def _appstream():
    return f"""\
<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>{IDENTIFIER}</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>{NAME}</name>
  {_elements("summary", "summary")}
  <description>
    {_elements("p", "description", 2)}
  </description>
  <launchable type="desktop-id">{COMMAND}.desktop</launchable>
  <provides>
    <binary>{COMMAND}</binary>
    <mediatype>{MIME_TYPE}</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <languages>{"".join(f"<lang>{language}</lang>" for language in LANGUAGES)}</languages>
  {_screenshots()}
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="{VERSION}" date="{datetime.fromtimestamp(release_time(), UTC):%Y-%m-%d}"/>
  </releases>
</component>
"""


def _copy(source, target):
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)


def install(bundle, usr):
    """Lay out the program and all that a desktop reads, as under /usr."""
    shutil.copytree(bundle, usr / "lib" / COMMAND, symlinks=True)
    (usr / "bin").mkdir()
    (usr / "bin" / COMMAND).symlink_to(f"../lib/{COMMAND}/{COMMAND}")

    share, icons = usr / "share", usr / "share" / "icons" / "hicolor"
    for size in _ICON_SIZES:
        _copy(assets.icon(size), icons / f"{size}x{size}" / "apps" / f"{COMMAND}.png")
    _copy(assets.RESOURCES / "icon" / "icon.svg", icons / "scalable" / "apps" / f"{COMMAND}.svg")
    write(share / "applications" / f"{COMMAND}.desktop", _entry())
    write(share / "mime" / "packages" / f"{COMMAND}.xml", _file_type())
    write(share / "metainfo" / f"{IDENTIFIER}.metainfo.xml", _appstream())
