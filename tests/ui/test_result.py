from dataclasses import replace
from datetime import UTC, datetime

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QGuiApplication

from tests.games import EIGHT, play_randomly, scored
from yatzy_desktop.core import Entry, Game, Rules, Total

NORDIC = Rules.nordic()
HIGH, LOW = "66666", "11123"  # 164 and 21 points, when they go in every box


def finished(game, **hands):
    while not game.is_over:
        game = scored(game, **{game.card.open_boxes[0]: hands[game.player.name]})
    return game


def played(**hands):
    return finished(Game.new(NORDIC, hands), **hands)


def notes(ui):
    return {line.name: line.note for line in ui.table.result.shown["ranking"]}


def next_game(ui, **hands):
    ui.click("rematch")
    ui.put(finished(ui.game, **hands))


def area(item):
    return item.mapRectToScene(QRectF(0, 0, item.width(), item.height()))


def test_each_player_has_a_highlight_and_the_lead_its_story(start):
    ui = start(played(Ada=HIGH, Bo=LOW))
    assert notes(ui) == {"Ada": "First Yatzy!", "Bo": "Led for 5 rounds"}
    assert ui.shows("Ada took the lead for good in round 6.")
    assert [bool(bar.token) for bar in ui.table.result.shown["bars"]] == [n in (0, 5) for n in range(15)]
    next_game(ui, Ada=HIGH, Bo="22234")
    assert notes(ui) == {"Ada": "Yatzy!", "Bo": "Personal best, up from 21"}


def test_a_record_is_announced_unless_it_was_set_with_help(start):
    ui = start(played(Bo=LOW))
    better = played(Ada=HIGH)
    ui.put(better.undo())
    ui.press("Down", "Return")
    assert ui.announced[-1] == "Ada: A new record, up from 21"
    ui.context.library.delete(better.id)
    ui.put(replace(better.assist(0), id="helped"))
    assert notes(ui) == {"Ada": "assisted · First Yatzy!"}


def test_the_pad_has_personal_bests_of_its_own(start):
    def pad(face):
        dice = (face, face, face, 1, 2)
        return Game.new(NORDIC, ["Ada"], origin="pad").replay(Entry(box, dice) for box in NORDIC.boxes)

    ui = start(played(Ada=HIGH))
    ui.put(pad(3))  # 1 + 2 + 9 + 6 + 9 + 12
    ui.put(pad(4))
    assert notes(ui) == {"Ada": "Personal best, up from 39"}


def test_a_game_with_only_totals_has_a_ranking_and_no_story(start):
    book = Game.new(NORDIC, ["Ada", "Bo"], origin="pad").replay([Total(0, 212), Total(1, 180)])
    ui = start(replace(book, started=None))
    assert (notes(ui)["Bo"], ui.find("story"), ui.find("leadStory")) == ("", None, None)


def test_an_old_game_begins_no_match(start):
    ui = start(replace(played(Ada=HIGH, Bo=LOW), finished=datetime(2019, 5, 1, tzinfo=UTC)))
    ui.table.result.match.ask()
    assert (ui.find("setMatch"), ui.find("matchLength")) == (None, None)


def test_perfect_play_is_mentioned_only_as_praise(start):
    rules = Rules.nordic(forced_order=True)  # perfect play averages 150
    ui = start(finished(Game.new(rules, ["Ada", "Bo"]), Ada=HIGH, Bo=LOW))
    ui.wait_until(lambda: ui.shows("Ada did better than"))
    next_game(ui, Ada="22234", Bo=LOW)
    assert not ui.shows("perfect")


def test_nobody_wins_when_one_of_two_has_left(start):
    ui, cues = start(played(Ada=LOW, Bo=HIGH)), []
    ui.click("rematch")
    ui.put(finished(ui.game.roll().leave(0), Ada=LOW).undo())
    ui.table.narrator.cued.connect(cues.append)
    ui.context.play.score("yatzy")
    assert [(line.name, line.wins) for line in ui.table.result.shown["ranking"]] == [("Ada", 0), ("Bo", 1)]
    assert ("win" in cues, ui.shows("Ada wins")) == (False, False)


def test_a_match_is_ended_shared_and_followed_by_a_new_one(start):
    ui = start(played(Ada=HIGH, Bo=LOW))
    assert not ui.find("endMatch")
    next_game(ui, Ada=LOW, Bo="22234")
    assert ui.shows("Game 2: Ada leads the match on points.")
    ui.click("endMatch")
    ui.context.notices.act()
    ui.click("endMatch")

    ui = start()
    assert ui.shows("Ada wins the match on points!")
    ui.click("Share the match")
    ui.click("copyText")
    assert QGuiApplication.clipboard().text().splitlines()[1] == "Ada wins the match on points"
    ui.press("Escape")
    next_game(ui, Ada=LOW, Bo=HIGH)
    assert not ui.find("verdict")


def test_a_match_set_to_three_games_ends_by_itself(start):
    ui = start(played(Ada=HIGH, Bo=LOW))
    for target in ("setMatch", "3", "closeMatch"):
        ui.click(target)
    assert ui.shows("Game 1 of 3: Ada leads the match.")
    next_game(ui, Ada=LOW, Bo=HIGH)
    ui = start()
    assert ui.shows("Game 2 of 3: Ada and Bo share the lead.")
    next_game(ui, Ada=LOW, Bo=HIGH)
    assert ui.shows("Bo wins the match!")
    assert (ui.find("endMatch"), ui.find("rematch").property("text")) == (None, "New match")


def test_a_match_is_agreed_before_its_first_roll_and_ended_after_one_rematch_too_many(start):
    ui = start(Game.new(NORDIC, ["Ada", "Bo"]))
    ui.table.result.match.ask()
    ui.click("5")
    ui.press("Return")
    ui.put(finished(ui.game, Ada=HIGH, Bo=LOW))
    next_game(ui, Ada=HIGH, Bo=LOW)
    ui.click("rematch")
    ui.table.result.match.ask()
    assert ui.shows("Game 2 of 5: Ada leads the match.")
    ui.click("endMatchNow")
    assert (ui.game.is_over, ui.find("verdict").property("text")) == (True, "Ada wins the match!")


@pytest.mark.parametrize("language", ["en", "de", "fi"])
def test_the_result_of_eight_fits_a_laptop_with_large_text(start, language):
    ui = start(play_randomly(Game.new(NORDIC, EIGHT, 1)), size=(1366, 768), text_scale=150, language=language)
    ui.click("rematch")
    ui.put(play_randomly(replace(ui.game, seed=2)))
    ui.settle()
    panel = ui.find("result")
    assert ui.find("leadStory")
    assert [
        item for item in ui.items(panel) if item.inherits("QQuickText") and item.property("truncated")
    ] == []
    for name in ("verdict", "rematch", "endMatch", "review", "shareResult", "setMatch"):
        assert area(panel).contains(area(ui.find(name)).adjusted(1, 1, -1, -1)), name


def test_the_bonus_banner_leaves_the_headline_in_view(start):
    fills = {box: str(box.face) * 4 + ("1" if box.face > 1 else "2") for box in NORDIC.boxes[:6]}
    ui = start(scored(Game.new(NORDIC, ["Ada"]), **fills).undo(), size=(1366, 768), text_scale=150)
    ui.context.play.score("sixes")
    ui.settle()
    assert not area(ui.find("cheer")).intersects(area(ui.find("headline")))
