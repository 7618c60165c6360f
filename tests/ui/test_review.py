from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from tests.games import EIGHT, NAMES, play_eventfully, play_randomly, rolled, scored
from tests.strategies import play_out, strategy_for
from yatzy_desktop.core import Game, Player, Roll, Rules
from yatzy_desktop.solver import opponent, review
from yatzy_desktop.ui.board.coaching.timeline import Grade, moments_of
from yatzy_desktop.ui.pages.review.chart import points_chart
from yatzy_desktop.ui.pages.review.summary import costliest, sum_of
from yatzy_desktop.ui.shell.looks import Look

RULES = Rules.nordic(forced_order=True)


def perfect_game(players, seed=1):
    expert = opponent("expert", strategy_for(RULES), seed=1)
    return play_out(Game.new(RULES, players, seed=seed), [expert] * len(players))


def gamble():
    """A game in which Ada rerolls a good die in the last round, because only that can win."""
    rules = Rules.hasbro()
    game = Game.new(rules, ["Bo", "Ada"], seed=1)
    game = scored(scored(game, ones="12246"), ones="22246")
    for box in rules.boxes[1:-1]:
        game = scored(scored(game, **{box: "12246"}), **{box: "12246"})
    # Chance is the last box: Bo ends 30 ahead, so Ada needs five sixes.
    game = rolled(scored(game, chance="66665"), "66665")
    return rolled(game.hold({0, 1, 2, 3}), "66666").score("chance")


def reviewed(start, game, **options):
    ui = start(game, **options)
    ui.open("review")
    ui.wait_until(lambda: ui.find("chart"))
    return ui


def figure(text):
    return int(text.replace("−", "-").replace("±", ""))


def headline(ui):
    return ui.find("headline").property("text")


@pytest.mark.parametrize("seed", range(8))
def test_the_rounded_figures_add_up_and_every_line_ends_at_its_total(qapp, seed):
    game = play_randomly(Game.new(RULES, NAMES[:3], seed=seed), seed=seed)
    reviews = review(game, strategy_for(RULES))
    moments = moments_of(game, reviews, ["points"] * 3)
    assert len(moments) == sum(isinstance(event, Roll) for event in game.events)
    chart = points_chart(reviews[0].start, 3, moments)
    low, high = (figure(tick.text) for tick in (chart.up[0], chart.up[-1]))
    for seat, result in enumerate(reviews):
        shown = sum_of(game, seat, result, moments, Look(0, "cat"), exact=True)
        assert figure(shown.start) + figure(shown.luck) + figure(shown.given_away) == game.cards[seat].total
        assert figure(shown.luck) == pytest.approx(result.luck, abs=1)
        assert sum(each.luck for each in moments if each.seat == seat) == pytest.approx(result.luck)
        line = chart.lines[seat]
        assert line[-1].x == 1
        assert low + line[-1].y * (high - low) == pytest.approx(game.cards[seat].total, abs=0.01)
        listed = [
            moments[each.moment].option.given_away for each in costliest(strategy_for(RULES), moments, seat)
        ]
        assert listed == [step.given_away for step in result.mistakes[:5]]


def test_a_gamble_for_the_win_is_a_risk_and_not_a_mistake(start):
    game = gamble()
    moments = moments_of(game, review(game, strategy_for(game.rules), "win"), ["win"] * 2)
    assert moments[-2].grade is Grade.RISK
    ui = reviewed(start, game)
    ui.click("player 1")
    assert ui.shows("risked on purpose")
    ui.press("Right", "End", "Left", "Left")
    assert headline(ui) == "Ada held 6, 6, 6, 6"
    assert ui.shows("Right for the goal, at a cost of 0.")
    ui.press("Left", "Down")
    assert not ui.shows("Right for the goal")


def test_keys_step_through_the_rolls_and_the_mistakes(start):
    game = rolled(Game.new(RULES, NAMES[:2], seed=2), "11156")
    game = rolled(game.hold({3, 4}), "23456").score("ones")
    game = play_out(game, [opponent("expert", strategy_for(RULES), seed=1)] * 2)
    ui = reviewed(start, replace(game, goal="points"))
    assert {"Hold 5, 6", "Hold 1, 1, 1"} <= set(ui.texts(ui.find("costly 0")))
    ui.click("costly 0")
    assert headline(ui) == "Ada held 5, 6"
    assert ui.shows("A lucky roll") and ui.shows("Hold 1-1-1")
    dice = ui.view.replay.board.dice.dice
    assert [(die.held, die.advised) for die in dice] == [(False, True)] * 3 + [(True, False)] * 2
    ui.press("Left", "Right")
    assert headline(ui) == "Ada gave up Ones" and ui.shows("An unlucky roll")
    ui.press("Right")
    assert headline(ui).startswith("Bo ") and ui.shows("The best choice")
    ui.press("End")
    assert ui.shows("Game over") and not ui.find("next").isEnabled()
    ui.press("Up")
    assert ui.shows("Round 1, roll 2")
    ui.press("Up", "Down")
    assert "Ada gave up Ones" in ui.announced[-1]

    ui.click("follow")
    ui.press("End", "Return", "Home")
    assert headline(ui).startswith("Bo ") and ui.shows("Round 1, roll 1")
    assert not ui.find("nextMistake").isEnabled()
    ui.press("Escape")
    assert ui.find("sum")
    ui.click("player 1")
    assert ui.shows("Not a single mistake") and ui.shows("100%")
    ui.press("Escape")
    assert ui.page == "" and ui.game == game


def test_the_chart_follows_the_chance_of_winning_and_names_the_turn_that_decided(start):
    game = Game.new(RULES, NAMES[:2], seed=1)
    for box in RULES.boxes[:-1]:
        game = scored(scored(game, **{box: "12346"}), **{box: "12346"})
    ui = reviewed(start, scored(scored(game, yatzy="66666"), yatzy="12346"))
    ada, bo = ui.view.shown["chart"].lines
    assert (ada[0].y, ada[-1].y, bo[-1].y) == pytest.approx((0.5, 1, 0))
    assert all(one.y + other.y == pytest.approx(1) for one, other in zip(ada, bo, strict=True))
    assert ui.shows("15 swung it most: Ada scored 50 in Yatzy. The chance for Ada went from 50% to 98%.")
    ui.click("By points")
    ui.wait_until(lambda: ui.shows("Expected total, round by round"))
    assert not ui.find("deciding")
    ui.click("By the chance of winning")
    ui.wait_until(lambda: ui.find("deciding"))
    ui.click("deciding")
    assert headline(ui) == "Ada scored 50 in Yatzy"


def level_until(box, names):
    game = Game.new(RULES, names, seed=1)
    for each in RULES.boxes[: RULES.boxes.index(box)]:
        for _ in names:
            game = scored(game, **{each: "12346"})
    return game


def test_a_rivals_leaving_is_nobodys_move_and_the_leaver_has_no_total(start):
    game = level_until("full_house", NAMES[:3])
    game = scored(scored(scored(game, full_house="22211"), full_house="66655"), full_house="12346")
    game = scored(scored(game.leave(1), chance="66665"), chance="11112")
    ui = reviewed(start, scored(scored(game, yatzy="12346"), yatzy="12346"))
    assert ui.shows("Round 14 swung it most: Bo left the game. The chance for Ada went from")
    assert [each.total for each in ui.view.shown["sums"]] == [
        str(ui.game.cards[0].total),
        "–",
        str(ui.game.cards[2].total),
    ]


def test_the_last_player_at_the_table_has_no_chance_of_winning_to_chart(start):
    ui = reviewed(start, play_randomly(play_randomly(Game.new(RULES, NAMES[:2], seed=1), turns=4).leave(1)))
    assert ui.shows("Expected total, round by round") and not ui.find("deciding")


def test_the_chance_of_winning_begins_when_a_rival_joins(start):
    game = play_randomly(play_randomly(Game.new(RULES, ["Ada"], seed=1), turns=3).join("Bo"))
    ada, bo = reviewed(start, game).view.shown["chart"].lines
    assert ada[0].x == bo[0].x == pytest.approx(3 / 15) and ada[0].y + bo[0].y == pytest.approx(1)


def test_a_game_is_judged_by_its_own_goal_and_accuracy_agrees_with_the_mistakes(start):
    game = perfect_game(["Ada"], seed=3)
    ui = reviewed(start, game, solo_goal="number", solo_target=190)
    assert ui.shows("Not a single mistake") and ui.view.shown["sum"].accuracy == "100%"
    assert not ui.find("judgedBy")

    ui.put(replace(perfect_game(["Ada"], seed=9), goal=160))
    ui.context.settings.update(solo_goal="points")
    ui.open("review")
    ui.wait_until(lambda: ui.shows("Chance of 160, turn by turn"))
    assert ui.find("costly 0") and ui.view.shown["sum"].accuracy_share < 1
    ui.click("By points")
    ui.wait_until(lambda: ui.shows("Not a single mistake"))
    assert ui.view.shown["sum"].accuracy == "100%"


def test_any_roll_opens_in_ask_the_coach_and_back_returns_to_it(start):
    ui = reviewed(start, gamble())
    ui.press("Right", "End", "Left", "Left", "H")
    assert ui.page == "practice" and ui.view.shown["tab"] == "coach"
    ui.wait_until(lambda: ui.shows("Bo") and ui.shows("Ada") and ui.find("verdict"))
    assert [die.held for die in ui.view.sandbox.board.dice.dice] == [True] * 4 + [False]
    ui.press("Escape")
    assert headline(ui) == "Ada held 6, 6, 6, 6"


def test_a_stand_ins_choices_are_not_passed_off_as_the_persons(start):
    game = play_randomly(Game.new(RULES, NAMES[:2], seed=1), turns=2).hand_over(0, "casual")
    ui = reviewed(start, play_randomly(game))
    assert not ui.find("practise")
    ui.click("replay")
    assert not ui.shows("by the computer")
    ui.view.replay.follow(0)
    ui.press("End", "Left")
    assert ui.shows("by the computer")


def test_a_small_childs_game_is_given_no_accuracy(start):
    ui = reviewed(start, play_randomly(Game.new(RULES, ["Ada"], seed=1)))
    assert ui.find("costly 0") and not ui.shows("Accuracy") and not ui.shows("choices were the best")


def test_a_review_leads_to_share(start):
    ui = reviewed(start, perfect_game(["Ada"]))
    ui.click("share")
    assert ui.page == "share"


def test_a_game_without_a_date_is_reviewed(start):
    ui, game = start(), replace(perfect_game(["Ada"]), started=None, finished=None, finished_on=None)
    ui.context.library.keep(game)
    ui.open("review", game.id)
    ui.wait_until(lambda: ui.find("sum"))
    assert ui.view.shown["facts"] == "Nordic · forced order"


def test_a_game_with_comings_and_goings_can_be_stepped_through(start):
    game = play_randomly(Game.new(RULES, NAMES[:3], seed=2), turns=7).roll().leave(1).join("Dag")
    game = play_eventfully(game.join("Eva").leave(4), seed=2)
    ui = reviewed(start, game)
    for seat in range(len(game.players)):
        ui.click(f"player {seat}")
        assert ui.shows("Final total" if seat in game.in_play else "Left before the end")
    ui.click("replay")
    for seat in range(len(game.players)):
        ui.view.replay.follow(seat)
        ui.press("Home", "Down", "Right")
    ui.press("End")
    assert ui.shows("Game over")


def test_a_click_on_the_chart_opens_that_round(start):
    ui = reviewed(start, perfect_game(["Ada"]))
    for side, expected in ((1, "Round 15,"), (-1, "Round 1,")):
        ui.settle()
        edge = QPoint(side * int(ui.find("chart").width() / 2 - (3 if side > 0 else 44)), 0)
        QTest.mouseClick(ui.window, Qt.MouseButton.LeftButton, pos=ui.centre("chart") + edge)
        assert ui.shows(expected)


def test_only_finished_games_with_rolls_are_reviewed(start):
    finished = perfect_game(["Ada"])
    ui = start(finished)
    for game, words in (
        (Game.new(RULES, ["Ada"]).roll(), "not over yet"),
        (Game.new(RULES, ["Ada"], origin="pad"), "but not the rolls"),
    ):
        ui.put(game)
        ui.open("review")
        assert ui.shows(words)
    ui.open("review", "no such game")
    assert ui.shows("no longer in Games")
    ui.open("review", finished.id)
    ui.wait_until(lambda: ui.find("sum"))
    assert str(finished.cards[0].total) in ui.texts(ui.find("sum"))
    assert ui.game.is_pad


@pytest.mark.parametrize("text_scale", [100, 150])
def test_eight_players_fit_the_smallest_window(start, text_scale):
    game = play_randomly(Game.new(RULES, [*EIGHT[:7], Player("Expert", "expert")], seed=4))
    ui = reviewed(start, game, size=(900, 620), text_scale=text_scale)
    assert ui.clipped() == []
    top_bar = ui.window.grabWindow().copy(0, 0, 900, 60)
    for _ in range(5):
        ui.press("PgDown")
        assert ui.window.grabWindow().copy(0, 0, 900, 60) == top_bar, "a line is drawn outside the page"
    ui.click("costly 0")
    assert ui.clipped() == []
    assert ui.centre("nextMistake").y() < 620
    assert ui.find("verdict").height() > 130


def test_a_card_that_fits_is_not_scrolled_to_its_marked_box(start):
    ui = reviewed(start, gamble())
    ui.click("costly 0")
    ui.settle()
    assert any(item.property("markedRow") not in (None, -1, 0) for item in ui.items())
    assert ui.find("scorecard").property("contentY") == 0
