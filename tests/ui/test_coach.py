"""The coach at the table."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from tests.games import play_randomly, rolled, scored
from tests.strategies import strategy_for
from yatzy_desktop.core import Box, Entry, Game, Origin, Player, Rules
from yatzy_desktop.store import read_record
from yatzy_desktop.ui.text.habit_words import habit_names

NORDIC, QUICK = Rules.nordic(), Rules.nordic(forced_order=True)
FORTY_BEHIND = Path(__file__).parents[1] / "solver" / "forty-behind.yatzy"


def reason(ui):
    return ui.find("reason").property("text")


def new(players=("Ada",)):
    return Game.new(QUICK, players, seed=7)


def names_in(ui, name):
    return [item.objectName() for item in ui.items(ui.find(name))]


def test_a_coach_that_is_off_says_so_and_marks_nobody(start):
    ui = start(rolled(new(), "11456"), coach="off")
    ui.press("H")
    assert (ui.find("coach"), ui.shows("turned off"), ui.game.player.assisted) == (None, True, False)


def test_the_coach_speaks_up_once_before_a_costly_roll(start):
    game = rolled(
        scored(new(), ones="11234", twos="22134", threes="33124", fours="44123", fives="55123"), "66661"
    )
    ui = start(game, warn_mistakes=True)
    ui.wait_until(lambda: ui.context.strategies.get(QUICK))
    ui.press("Space")
    assert (ui.game.rolls_left, ui.shows("Wait: that gives away"), ui.game.player.assisted) == (2, True, True)
    ui.press("Space")
    assert ui.game.rolls_left == 1


def test_in_the_last_round_the_coach_goes_by_winning(start):
    ui = start(play_randomly(new(["Ada", "Bo"]), turns=29).roll(), coach="always", show_win_chances=True)
    ui.wait_until(lambda: ui.find("best move"))
    ui.click("why")
    assert ui.shows("Chance of winning")
    assert sum(ui.table.stage.overlay.advice.win_chances) == pytest.approx(1)
    assert ui.table.stage.overlay.advice.exact


def test_a_box_that_the_dice_already_make_is_shown_as_sure(start):
    ui = start(rolled(Game.new(NORDIC, ["Ada"]), "43464"), coach="always", coach_details=True)
    ui.wait_until(lambda: ui.find("best move"))
    chances = ui.table.stage.overlay.advice.box_chances
    assert (chances[Box.FOURS], chances[Box.FOUR_OF_A_KIND]) == pytest.approx((1, 1 - (5 / 6) ** 4))


def test_alone_the_coach_plays_for_a_chosen_total_or_the_best_score(start):
    earlier = play_randomly(new())
    ui = start(earlier, coach="always", coach_details=True)
    ui.put(play_randomly(new(), turns=3, seed=1).roll())
    ui.wait_until(lambda: ui.find("best move"))
    ui.click("goal")
    ui.click("A number")
    ui.click("target")
    ui.press("Ctrl+A")
    ui.type("140")
    ui.press("Return")
    ui.wait_until(lambda: ui.shows("Chance of 140"))
    assert any(re.fullmatch(r"about \d+%", text) for text in ui.texts(ui.find("advice 0")))
    assert ui.game.goal == 140
    ui.click("goal")
    ui.click("My best score")
    assert ui.shows(f"beating {earlier.cards[0].total}")
    ui.click("done")
    ui.wait_until(lambda: ui.shows(f"Chance of {earlier.cards[0].total + 1}"))


def test_only_advice_that_is_seen_marks_a_player_as_assisted(start):
    ui = start(rolled(new(), "11456"), warn_mistakes=True)
    ui.wait_until(lambda: ui.context.strategies.get(QUICK))
    ui.open("preferences")
    ui.context.settings.update(coach="always")
    ui.wait(0.5)
    ui.context.settings.update(coach="request")
    ui.press("Escape")
    ui.wait(0.2)
    assert (ui.page, ui.game.player.assisted) == ("", False)
    ui.context.settings.update(coach="always")
    ui.wait_until(lambda: ui.find("best move"))
    assert ui.game.player.assisted


def test_a_finished_game_is_analysed_while_the_next_lies_idle_and_nothing_is_drawn(start):
    ui, frames = start(play_randomly(new(), turns=14).roll()), []
    library = ui.context.library
    ui.context.play.score("yatzy")
    ui.context.play.start_again()
    ui.wait_until(lambda: ui.context.strategies.get(QUICK))
    ui.wait(0.5)
    ui.context.play.roll()
    ui.wait(1.5)
    ui.window.frameSwapped.connect(lambda: frames.append(None))
    ui.wait_until(lambda: library.unanalysed_count() == 0)
    kinds = {mistake.kind for mistake in library.mistakes(None)}
    assert kinds and kinds <= set(habit_names())
    assert frames == []


def test_on_a_pad_the_coach_advises_on_the_dice_typed(start):
    ui = start(Game.new(QUICK, ["Ada", "Bo"], origin="pad"), coach="always", show_win_chances=True)
    ui.press(*"11456")
    ui.click("2 rolls left")
    ui.wait_until(lambda: ui.shows("Hold 1-1"))
    ui.click("best move")
    assert (ui.table.stage.overlay.entered, ui.game.player.assisted) == ((1, 1), True)


def test_a_seat_that_left_is_no_rival(start):
    ui = start(new(["Ada", "Bo", "Cleo"]).leave(0).roll(), coach="always", show_win_chances=True)
    ui.wait_until(lambda: ui.find("best move"))
    gone, *others = ui.table.stage.overlay.advice.win_chances
    assert (gone, sum(others)) == (None, pytest.approx(1))


def advised(ui):
    ui.wait_until(lambda: ui.find("best move"))
    return ui


def bulbs(ui):
    return [slot for slot in range(5) if "advised" in names_in(ui, f"die {slot}")]


def test_nothing_is_solved_until_the_coach_is_asked_and_its_advice_can_be_played(start):
    ui = start(rolled(new(), "11456"))
    ui.wait(0.4)
    assert not ui.context.strategies.shown["busy"]
    assert not ui.game.player.assisted

    ui.press("H")
    advised(ui)
    assert reason(ui) == "Hold 1-1 and go for Ones (67%)."  # a third one in two rolls: 1 − (5/6)^6
    assert (bulbs(ui), ui.game.player.assisted) == ([0, 1], True)
    ui.click("best move")
    assert (ui.game.held, ui.game.rolls_left) == ({0, 1}, 1)
    ui.press("Down", "Return")
    assert ui.find("coach") is None


def test_the_figures_wait_behind_why_which_is_remembered(start):
    ui = advised(start(rolled(Game.new(NORDIC, ["Ada"]), "12512"), coach="always"))
    assert not ui.find("advice 0") and not ui.find("parts")
    assert not any("%" in text for text in ui.texts(ui.find("scorecard")))
    where = ui.centre("why")
    ui.click("why")
    best = strategy_for(NORDIC).rank(ui.game.card, ui.game.dice, 2)[0]
    assert f"{best.expected_total:.1f}" in ui.texts(ui.find("advice 0"))
    assert "67%" in ui.texts(ui.find("scorecard")) and ui.centre("why") == where
    assert advised(start()).find("advice 0")


def test_whatever_is_held_or_marked_is_priced_beside_the_best(start):
    ui = advised(start(rolled(Game.new(NORDIC, ["Ada"]), "12512"), coach="always", coach_details=True))
    ranked = strategy_for(NORDIC).rank(ui.game.card, ui.game.dice, 2)
    costs = {choice.box or choice.keep: ranked[0].expected_total - choice.expected_total for choice in ranked}
    assert not ui.find("your move")
    ui.press("1", "2", "4", "5")
    assert f"costs {costs[1, 1, 2, 2]:.1f} points" in ui.texts(ui.find("your move"))
    assert "if you hold 1-1-2-2" in reason(ui)
    assert len(ui.texts(ui.find("parts"))) == 3
    ui.press("Down")
    assert {"Ones: 2 points", f"costs {costs['ones']:.1f} points"} <= set(ui.texts(ui.find("your move")))
    assert ui.shows("If you hold 1-1 and play only for Ones, you make it 67% of the time.")
    ui.click("your move")
    assert ui.game.cards[0].scores == {"ones": 2}


def test_dice_still_held_from_the_last_roll_are_not_yet_a_move(start):
    ui = advised(
        start(rolled(rolled(Game.new(NORDIC, ["Ada"]), "55123").hold({0, 1}), "55512"), coach="always")
    )
    assert ui.game.held == {0, 1} and not ui.find("your move")
    ui.press("3")
    assert "Yours is the best move" in ui.texts(ui.find("your move"))
    ui.press("3")
    assert any(text.startswith("costs") for text in ui.texts(ui.find("your move")))


def test_forty_behind_the_coach_keeps_yahtzee_open_and_warns_against_the_zero(start):
    ui = advised(start(read_record(FORTY_BEHIND), coach="always", warn_mistakes=True))
    assert "Chance: 6 points" in ui.texts(ui.find("best move"))
    assert reason(ui) == (
        "You are 40 points behind and cannot win without Yahtzee, "
        "so keep that box open and take 6 points in Chance."
    )
    ui.click("box 1 yatzy")
    assert ui.shows("4.6% less chance of winning")
    ui.click("box 1 yatzy")
    assert ui.shows("from 4.6% to 0%") and ui.game.turn == 1

    ui.context.settings.update(coach_goal="points")
    ui.wait_until(lambda: ui.find("best move") and "Yahtzee: 0 points" in ui.texts(ui.find("best move")))


@pytest.mark.parametrize("coach", ["request", "off"])
def test_one_player_has_hints_and_the_others_have_none(start, coach):
    ui = start(new(["Ada", "Bo"]), coach=coach)
    ui.click("name 1")
    ui.click("hints")
    ui.press("Escape")
    ui.put(rolled(ui.game, "11456"))
    ui.wait(0.5)
    assert bulbs(ui) == []
    ui.put(rolled(ui.game.score("ones"), "45116"))
    ui.wait_until(lambda: bulbs(ui) == [2, 3] and "Hold 1, 1" in ui.announced)
    assert not ui.find("coach") and [player.assisted for player in ui.game.players] == [False, True]


def test_the_goal_is_recorded_without_advice_and_a_game_that_has_begun_keeps_its_own(start):
    ui = start(new(), coach="off", solo_goal="number", solo_target=200)
    ui.press("Space")
    first = ui.game
    assert first.goal == 200 and not ui.context.strategies.shown["busy"]
    ui.context.play.start_again()
    ui.context.settings.update(solo_goal="points")
    ui.press("Space")
    assert ui.game.goal == "points"
    ui.context.play.resume(first.id)
    assert ui.game.goal == 200
    ui = start(coach="always", coach_details=True)
    assert advised(ui).shows("Chance of 200")
    ui.click("goal")
    ui.click("Most points")
    ui.click("done")
    ui.wait_until(lambda: ui.shows("Expected final total"))
    assert ui.game.goal == "points"


def test_the_goal_becomes_winning_when_a_rival_joins_and_stays_so_when_they_leave(start):
    ui = start(new().roll())
    ui.context.play.join(Player("Bo"))
    assert ui.game.goal == "win"
    ui.context.play.leave(1)
    assert ui.game.goal == "win"


def racing(start, **settings):
    theirs = play_randomly(Game.new(QUICK, ["Bo"], seed=7))
    ui = start(**settings)
    ui.context.library.save(replace(theirs, origin=Origin.FRIEND, finished=theirs.started))
    ui.context.play.start(QUICK, [Player("Ada")], seed=7, origin=Origin.CHALLENGE)
    ui.press("Space")
    return ui, theirs.cards[0].total


def test_in_a_race_the_goal_is_the_score_to_beat(start):
    ui, total = racing(start, coach_details=True)
    assert ui.game.goal == total + 1
    ui.press("H")
    ui.click("spoilFirstTry")
    assert advised(ui).shows(f"Chance of {total + 1}") and not ui.find("goal")
    assert ui.game.player.assisted


@pytest.mark.parametrize("setting", ["request", "always", "hints", "warning"])
def test_the_coach_asks_before_it_spoils_a_first_try(start, setting):
    ui, _ = racing(
        start, coach="always" if setting == "always" else "request", warn_mistakes=setting == "warning"
    )
    ui.wait_until(lambda: ui.context.strategies.get(QUICK))
    if setting == "hints":
        ui.context.settings.update(hints_for=(ui.game.player.id,))
    elif setting == "request":
        ui.double_click("askCoach")
        ui.find("keepFirstTry") or ui.press("H")
    ui.wait(0.5)
    assert ui.shows("your first try") and bulbs(ui) == []
    ui.click("keepFirstTry")
    ui.press("Space", "Space")
    ui.wait(0.2)
    assert (ui.find("coach"), bulbs(ui), ui.game.rolls_left, ui.game.player.assisted) == (None, [], 0, False)
    ui.press("H")
    assert ui.shows("your first try")


def test_a_new_game_never_shows_the_last_games_chances(start):
    ui = start(play_randomly(new(["Ada", "Bo"]), turns=20), show_win_chances=True)
    ui.wait_until(lambda: ui.table.stage.overlay.advice.win_chances)
    ui.context.play.start_again(NORDIC)
    assert not ui.table.stage.overlay.advice.win_chances
    ui.wait_until(lambda: ui.table.stage.overlay.advice.win_chances)
    assert ui.table.stage.overlay.advice.win_chances == pytest.approx([0.5, 0.5], abs=0.03)


def test_on_a_pad_the_coach_counts_the_rolls_that_were_saved(start):
    maxi = Rules("maxi")
    game = Game.new(maxi, ["Ada"], origin="pad").apply(Entry(Box.ONES, points=4, seat=0, rolls_left=5))
    ui = start(game, coach="always", coach_details=True)
    ui.press(*"666612", "+", "+")
    best = strategy_for(maxi).rank(game.card, (6, 6, 6, 6, 1, 2), 7)[0]
    ui.wait_until(lambda: ui.shows(f"about {best.expected_total:.1f}"))


def test_for_300_the_coach_takes_the_yatzy(start):
    game = read_record(Path(__file__).with_name("five-fours-for-300.yatzy"))
    ui = advised(start(game, coach="always", solo_goal="number", solo_target=300, coach_details=True))
    assert "Yatzy: 50 points" in ui.texts(ui.find("best move"))
    yatzy, fours = (ui.texts(ui.find(f"advice {row}")) for row in range(2))
    assert {"about 11%", "about 12%", "about 13%"} & set(yatzy) and "Fours: 20 points" in fours


def test_from_nine_open_boxes_the_chance_of_a_total_is_exact(start):
    game = read_record(Path(__file__).with_name("five-fours-for-300.yatzy")).score("yatzy").roll()
    ui = advised(start(game, coach="always", solo_goal="number", solo_target=300, coach_details=True))
    assert any(re.fullmatch(r"\d+\.\d%", text) for text in ui.texts(ui.find("advice 0")))
