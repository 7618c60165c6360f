from tests.ui.screens.examples import FAMILY


def walk(ui, _history):
    ui.open("new_game", "friends")
    for seat, name in enumerate(FAMILY[:2]):
        ui.view.rename(seat, name)
    ui.view.settleNames()
    ui.view.add("")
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
    ui.click("newCard")
    ui.click("from maxi")
    yield "own-maxi-card"
    ui.context.navigator.close()
    for button, name in (("cardPill", "card-menu"), ("menu", "menu")):
        ui.click(button)
        yield name
        ui.press("Escape")
    for page in ("preferences", "about"):
        ui.open(page)
        yield page
