def walk(ui, _history):
    ui.open("guide")
    for index, topic in enumerate(ui.view.shown["topics"]):
        ui.view.turnTo(index)
        yield f"guide-{topic.name}"
