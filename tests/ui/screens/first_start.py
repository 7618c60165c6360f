def walk(ui, _history):
    ui.context.settings.update(hints_seen=())
    yield "first-start"
    ui.context.settings.update(hints_seen=("roll", "hold", "score"))
    for page in ("statistics", "practice"):
        ui.open(page)
        yield f"{page}-empty"
