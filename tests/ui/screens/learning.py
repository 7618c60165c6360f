from yatzy_desktop.core import Game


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
    ui.wait_until(lambda: ui.find("best move"))
    yield "practice-coach"
    ui.context.navigator.close()
    game = ui.game
    ui.put(Game.new(game.rules, ["Ada"], seed=1).roll().hold({0, 1, 2, 3}))
    ui.context.settings.update(coach="always", solo_goal="number")
    ui.wait_until(lambda: ui.find("best move"))
    yield "coach-price"
    ui.click("goal")
    yield "coach-goal"
    ui.click("done")
    ui.context.settings.update(coach="request", solo_goal="points")
    ui.put(game)
