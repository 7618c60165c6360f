from pathlib import Path

BOOKS = Path(__file__).parents[2] / "store" / "books"


def walk(ui, _history):
    ui.open("import")
    yield "import"
    for name in ("year-first.csv", "sheet-for-each-game.xlsx"):
        ui.open("import", str(BOOKS / name))
        ui.wait_until(lambda: not ui.view.shown["reading"])
        yield f"import-{Path(name).stem}"
