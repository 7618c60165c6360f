"""A walk through every screen, for the tests that look at them all and for scripts/screenshots."""

from tests.ui.screens import first_start, guide, learning, library, phones, score_book, setup, sharing, table


def tour(ui, history=3):
    """Yields the name of each screen while it is on show. `history` games fill the library."""
    for part in (first_start, table, phones, setup, library, score_book, learning, sharing, guide):
        for name in part.walk(ui, history):
            ui.settle()
            yield name
        ui.context.navigator.close()
