"""Hatch's build hook: compiles the translations, and puts them into the wheel."""

import subprocess
import sys
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class TranslationsHook(BuildHookInterface):
    def initialize(self, version, build_data):
        root = Path(self.root)
        sources = sorted((root / "translations").glob("*.ts"))
        if sources:
            subprocess.check_call([sys.executable, root / "scripts" / "translations", "compile"])
        for compiled in (source.with_suffix(".qm") for source in sources):
            build_data["force_include"][str(compiled)] = f"yatzy_desktop/translations/{compiled.name}"
