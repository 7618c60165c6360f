from tests.ui.screens.examples import FAMILY, NORDIC, played


def walk(ui, history):
    for seed in range(history):
        ui.put(played(NORDIC, FAMILY, seed))
    ui.open("games")
    yield "games"
    ui.open("statistics")
    ui.wait_until(lambda: ui.view.shown["has_perfect"] and not ui.context.library.unanalysed_count())
    yield "statistics"
    for tab in ("best", "dice"):
        ui.view.showTab(tab)
        yield f"statistics-{tab}"
