"""A move that comes through Play, as a phone's does, looks and sounds like one made at the table."""

from yatzy_desktop.core import Game, Rules


def test_a_turn_is_heard_and_announced_alike_from_the_keys_and_from_play(start):
    ui, cues = start(), []
    play = ui.context.play
    ui.table.narrator.cued.connect(cues.append)

    def heard(*moves):
        ui.put(Game.new(Rules.nordic(), ["Ada", "Bo"], seed=7))
        cues.clear()
        ui.announced.clear()
        for move in moves:
            move()
        return list(cues), list(ui.announced)

    here = heard(lambda: ui.press("Space", "1", "Space"), lambda: ui.click("box 0 chance"))
    assert here[0] == ["roll", "hold", "roll", "score"]
    assert heard(play.roll, lambda: play.hold({0}), play.roll, lambda: play.score("chance")) == here


def test_a_move_that_does_not_wait_for_the_dice_ends_their_throw(start):
    ui, throws = start(Game.new(Rules.nordic(), ["Ada"], seed=7), animation="slow"), []
    ui.table.board.tumblingChanged.connect(lambda: throws.append(ui.table.board.tumbling))
    ui.context.play.roll()
    ui.context.play.roll()
    ui.context.play.hold({0})
    assert throws == [True, False, True, False]
    assert ui.find("box 0 chance").property("text") == f"+{sum(ui.game.dice)}"


def test_a_seat_with_a_phone_shows_it(start):
    ui = start(Game.new(Rules.nordic(), ["Ada", "Bo"]))
    ui.table.board.show_phones({1})
    shown = [[item.objectName() for item in ui.items(ui.find(f"name {seat}"))] for seat in (0, 1)]
    assert ["phone" in names for names in shown] == [False, True]
