"""The check that CI runs on the translations."""

import runpy
from pathlib import Path

faults = runpy.run_path(str(Path(__file__).parent.parent / "scripts" / "translations"))["faults"]

CATALOGUE = """<TS><context><name>C</name>
<message><source>{name} wins</source><translation>{name} vinner</translation></message>
<message><source>{name} rolls</source><translation>{namn} slår</translation></message>
<message><source>Hold</source><translation type="unfinished">Spara</translation></message>
<message><source>Gone</source><translation>Borta</translation></message>
<message numerus="yes"><source>%n games</source>
<translation><numerusform>ett spel</numerusform><numerusform>%n spel</numerusform></translation></message>
</context></TS>"""


def test_missing_unfinished_and_stale_translations_and_changed_placeholders_are_found(tmp_path):
    (tmp_path / "sv.ts").write_text(CATALOGUE, encoding="utf-8")
    wanted = {("C", source, "") for source in ("{name} wins", "{name} rolls", "Hold", "%n games", "New")}
    assert {source: fault for fault, (_, source, _) in faults(tmp_path / "sv.ts", wanted)} == {
        "New": "missing",
        "{name} rolls": "placeholders differ",
        "Hold": "unfinished",
        "Gone": "stale",
        "%n games": "placeholders differ",
    }
