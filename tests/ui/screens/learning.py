def walk(ui, _history):
    ui.open("review")
    ui.wait_until(lambda: ui.view.shown["stage"] == "summary")
    yield "review"
    ui.click("costly 0")
    yield "review-roll"
    ui.open("practice")
    ui.wait_until(lambda: ui.find("reveal") and ui.find("reveal").isEnabled())
    yield "practice"
    ui.click("reveal")
    yield "practice-answer"
    ui.view.setTab("coach")
    ui.click("random")
    ui.wait_until(lambda: ui.find("advice 0"))
    yield "practice-coach"
