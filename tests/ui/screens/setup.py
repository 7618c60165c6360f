from tests.ui.screens.examples import FAMILY


def walk(ui, _history):
    ui.open("new_game")
    for name in (*FAMILY[:2], ""):
        ui.view.add(name)
    ui.view.setLevel(2, "champion")
    ui.click("hasbro")
    ui.click("rollOff")
    yield "new-game"
    ui.click("moreCards")
    yield "more-cards"
    ui.click("ownCards")
    yield "own-card-start"
    ui.click("from kniffel")
    yield "own-card"
    for page in ("preferences", "about"):
        ui.open(page)
        yield page
