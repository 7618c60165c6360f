"""The coach at the table."""

from pathlib import Path

import pytest

from tests.games import play_randomly, rolled, scored
from tests.strategies import strategy_for
from yatzy_desktop.core import Box, Game, Rules, Scorecard
from yatzy_desktop.solver import final_totals
from yatzy_desktop.solver.comparison import Comparison, Contrast, Why
from yatzy_desktop.store import read_record
from yatzy_desktop.ui.text.advice_words import contrast_text
from yatzy_desktop.ui.text.habit_words import habit_names
from yatzy_desktop.ui.text.words import percent

NORDIC, QUICK = Rules.nordic(), Rules.nordic(forced_order=True)
FORTY_BEHIND = Path(__file__).parents[1] / "solver" / "forty-behind.yatzy"


def reason(ui):
    return ui.find("reason").property("text")


def new(players=("Ada",)):
    return Game.new(QUICK, players, seed=7)


def test_nothing_is_solved_until_the_coach_is_asked_and_its_advice_can_be_played(start):
    ui = start(rolled(new(), "11456"))
    ui.wait(0.4)
    assert not ui.context.strategies.shown["busy"]
    assert not ui.game.player.assisted

    ui.press("H")
    ui.wait_until(lambda: ui.find("advice 0"))
    best = strategy_for(QUICK).rank(ui.game.card, ui.game.dice, 2)[0]
    assert (best.keep, f"{best.expected_total:.1f}" in ui.texts(ui.find("advice 0"))) == ((1, 1), True)
    assert "If you hold 1-1" in reason(ui)
    assert [bool(ui.find("advised") and "advised" in names_in(ui, f"die {slot}")) for slot in range(3)] == [
        1,
        1,
        0,
    ]
    assert ui.game.player.assisted

    ui.press("1", "2")
    assert "67%" in ui.texts(ui.find("scorecard"))  # a third one in two rolls: 1 − (5/6)^6
    ui.click("advice 0")
    assert (ui.game.held, ui.game.rolls_left) == ({0, 1}, 1)
    ui.press("Down", "Return")
    assert ui.find("coach") is None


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
    ui.wait_until(lambda: ui.find("advice 0"))
    assert ui.shows("Chance of winning")
    assert sum(ui.table.stage.overlay.advice.win_chances) == pytest.approx(1)
    assert ui.table.stage.overlay.advice.exact


def test_forty_behind_the_coach_keeps_yahtzee_open_and_warns_against_the_zero(start):
    ui = start(read_record(FORTY_BEHIND), coach="always", warn_mistakes=True)
    ui.wait_until(lambda: ui.find("advice 0"))
    assert {"Chance: 6 points", "4.6%"} <= set(ui.texts(ui.find("advice 0")))
    assert "You are 40 points behind, so only Yahtzee can win it." in reason(ui)
    ui.click("box 1 yatzy")
    assert ui.shows("Yours costs 4.6%")
    ui.click("box 1 yatzy")
    assert ui.shows("from 4.6% to 0%") and ui.game.turn == 1

    ui.context.settings.update(coach_goal="points")
    ui.wait_until(lambda: ui.find("advice 0") and "Yahtzee: 0 points" in ui.texts(ui.find("advice 0")))


def test_whatever_is_held_or_marked_is_priced_beside_the_best(start):
    ui = start(rolled(Game.new(NORDIC, ["Ada"]), "12512"), coach="always")
    ui.wait_until(lambda: ui.find("advice 0"))
    ranked = strategy_for(NORDIC).rank(ui.game.card, ui.game.dice, 2)
    totals = {choice.box or choice.keep: choice.expected_total for choice in ranked}
    ui.press("1", "2", "4", "5")
    assert ui.shows(f"Yours costs {ranked[0].expected_total - totals[1, 1, 2, 2]:.1f} points")
    assert "yours" in ui.texts(ui.find("advice 2"))
    assert reason(ui).startswith("If you hold 1-1-2-2, you often get Full house, but for only about")
    assert len(ui.texts(ui.find("parts"))) == 3
    ui.press("Down")
    assert {"Ones: 2 points", f"{totals['ones']:.1f}"} <= set(ui.texts(ui.find("advice 2")))
    assert "If you hold 1-1 and play only for Ones, you make it 67% of the time." in reason(ui)
    ui.click("advice 2")
    assert ui.game.cards[0].scores == {"ones": 2}


def test_a_box_that_the_dice_already_make_is_shown_as_sure(start):
    ui = start(rolled(Game.new(NORDIC, ["Ada"]), "43464"), coach="always")
    ui.wait_until(lambda: ui.find("advice 0"))
    chances = ui.table.stage.overlay.advice.box_chances
    assert (chances[Box.FOURS], chances[Box.FOUR_OF_A_KIND]) == pytest.approx((1, 1 - (5 / 6) ** 4))


def test_alone_the_coach_plays_for_a_chosen_total_or_the_best_score(start):
    earlier = play_randomly(new())
    ui = start(earlier, coach="always")
    ui.put(play_randomly(new(), turns=3, seed=1).roll())
    ui.wait_until(lambda: ui.find("advice 0"))
    ui.click("goal")
    ui.click("A number")
    ui.click("target")
    ui.press("Ctrl+A")
    ui.type("140")
    ui.press("Return")
    ui.wait_until(lambda: ui.shows("Chance of 140"))
    assert any(text.startswith("about ") for text in ui.texts(ui.find("advice 0")))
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
    ui.wait_until(lambda: ui.find("advice 0"))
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


def test_a_finished_game_is_placed_among_perfect_ones(start):
    ui = start(play_randomly(new()))
    ui.wait_until(lambda: ui.find("percentile"))
    totals = final_totals(strategy_for(QUICK), Scorecard(QUICK))
    below = sum(chance for total, chance in totals.items() if total < ui.game.cards[0].total)
    assert ui.shows(f"Better than {percent(below)} of perfect games")


def test_on_a_pad_the_coach_advises_on_the_dice_typed(start):
    ui = start(Game.new(QUICK, ["Ada", "Bo"], origin="pad"), coach="always", show_win_chances=True)
    ui.press(*"11456")
    ui.click("2 rolls left")
    ui.wait_until(lambda: ui.shows("If you hold 1-1"))
    ui.click("advice 0")
    assert (ui.table.stage.overlay.entered, ui.game.player.assisted) == ((1, 1), True)


def test_a_seat_that_left_is_no_rival(start):
    ui = start(new(["Ada", "Bo", "Cleo"]).leave(0).roll(), coach="always", show_win_chances=True)
    ui.wait_until(lambda: ui.find("advice 0"))
    gone, *others = ui.table.stage.overlay.advice.win_chances
    assert (gone, sum(others)) == (None, pytest.approx(1))


@pytest.mark.parametrize("why", Why)
@pytest.mark.parametrize("worse", [Box.CHANCE, (1, 2), ()])
def test_every_reason_is_a_sentence(qapp, why, worse):
    comparison = Comparison((5, 5), worse, 1, 1, 1, Contrast(why, 0.8, 0.3, Box.FOURS, Box.SIXES))
    sentence = contrast_text(comparison, Scorecard(NORDIC), (1, 2, 3, 5, 5))
    assert sentence[0].isupper() and sentence.endswith(".") and "{" not in sentence


@pytest.mark.parametrize(
    ("why", "low", "sentence"),
    [
        (Why.LIKELIER, 0, "If you hold 5-5, you are sure to score in Fives. If you hold 1-2, you cannot."),
        (
            Why.LIKELIER,
            0.3,
            "If you hold 5-5, you are sure to score in Fives. If you hold 1-2, the chance is only 30%.",
        ),
        (Why.SPENDS_BOX, 0.3, "If you hold 1-2, you use up Fives, and that box is worth keeping for later."),
    ],
)
def test_a_certainty_is_said_without_a_percentage(qapp, why, low, sentence):
    comparison = Comparison((5, 5), (1, 2), 1, 1, 1, Contrast(why, 1.0, low, Box.FIVES))
    assert contrast_text(comparison, Scorecard(NORDIC), (1, 2, 3, 5, 5)) == sentence
