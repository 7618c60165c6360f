"""The only files that are served. All are read on inviting, so no request ever reaches the disk."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from .. import assets
from .words import Language, page_words

_PAGE = Path(__file__).with_name("page")
SERVED = {
    "/page.css": (_PAGE / "page.css", "text/css; charset=utf-8"),
    "/page.js": (_PAGE / "page.js", "text/javascript; charset=utf-8"),
    "/line.js": (_PAGE / "line.js", "text/javascript; charset=utf-8"),
    "/icon.png": (assets.RESOURCES / "icon" / "64.png", "image/png"),
    "/regular.woff2": (assets.RESOURCES / "fonts" / "Nunito-SemiBold.woff2", "font/woff2"),
    "/strong.woff2": (assets.RESOURCES / "fonts" / "Nunito-ExtraBold.woff2", "font/woff2"),
    "/tokens.ttf": (assets.RESOURCES / "fonts" / "Lucide-subset.ttf", "font/ttf"),
}


class File(NamedTuple):
    content: bytes
    kind: str


class Files:
    def __init__(self, languages: Mapping[str, Language]) -> None:
        """`languages` are by their tags, such as `sv`; the first is for a phone that speaks none of them."""
        self.fixed = {path: File(file.read_bytes(), kind) for path, (file, kind) in SERVED.items()}
        page = (_PAGE / "index.html").read_text(encoding="utf-8")
        self._pages = {tag: _page_in(page, language) for tag, language in languages.items()}

    def get(self, path: str, accepted_languages: list[str]) -> File | None:
        if path != "/":
            return self.fixed.get(path)
        # Browsers list the languages with the most wanted first.
        wishes = (wish.split(";")[0].split("-")[0] for wish in ",".join(accepted_languages).split(","))
        tags = (wish.strip().lower() for wish in wishes)
        return next(self._pages[tag] for tag in (*tags, *self._pages) if tag in self._pages)


def _page_in(page: str, language: Language) -> File:
    words = json.dumps(page_words(language)).replace("<", "\\u003c")
    page = page.replace("$LANGUAGE", language.code).replace("$WORDS", words)
    return File(page.encode(), "text/html; charset=utf-8")
