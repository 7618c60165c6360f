from dataclasses import replace

from tests.ui.screens.examples import FAMILY, NORDIC, played


def walk(ui, history):
    for seed in range(history):
        ui.put(replace(played(NORDIC, FAMILY, seed), match="evening" if seed >= history - 2 else None))
    ui.open("games")
    yield "games"
    ui.open("statistics")
    ui.wait_until(lambda: ui.view.shown["has_perfect"] and not ui.context.library.unanalysed_count())
    ui.wait_until(lambda: ui.view.shown["totals"].curve)
    yield "statistics"
    for tab in ("everyone", "best", "dice"):
        ui.view.showTab(tab)
        yield f"statistics-{tab}"
