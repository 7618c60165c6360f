def walk(ui, _history):
    ui.context.settings.update(hints_seen=())
    yield "first-start"
    for name, keys in (
        ("hold", ["Space"]),
        ("again", ["1"]),
        ("score", ["Space"]),
        ("bonus", ["Down", "Return", "Return"]),
    ):
        ui.press(*keys)
        yield f"first-{name}"
    ui.press("Space")
    for page in ("statistics", "practice"):
        ui.open(page)
        yield f"{page}-empty"
