"""The coach and the computer players at the table."""

from dataclasses import fields
from typing import get_args

import pytest

from tests.games import play_randomly, rolled, scored
from tests.strategies import strategy_for
from yatzy_desktop.core import Box, Game, Player, Rules
from yatzy_desktop.play import after_computer_turns
from yatzy_desktop.solver import reasons
from yatzy_desktop.ui.text.advice_words import reason_text

QUICK = Rules.nordic(forced_order=True)
RIVALS = ["Ada", Player("Bo", "expert", seed=1), Player("Cleo", "beginner", seed=2)]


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
    assert "Ones" in ui.find("reason").property("text")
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
    assert ui.shows("Last round")
    assert sum(text.startswith("≈") for text in ui.texts()) == 2


def test_computer_turns_can_be_watched_and_nobody_acts_for_them(start):
    waiting = new(RIVALS).roll().score("ones")
    ui, seen = start(waiting, computer_speed="fast"), []
    ui.table.stage.changed.connect(lambda: seen.append((ui.game.turn, ui.table.stage.overlay.marked)))
    ui.wait_until(lambda: ui.game.dice)
    ui.table.toggle(4)
    ui.table.moveMark(1)
    ui.table.fillMarked()
    ui.wait_until(lambda: ui.game.turn == 0)
    assert ui.game == after_computer_turns(waiting, strategy_for(QUICK))
    assert {(1, Box.ONES), (2, Box.ONES)} <= set(seen)
    assert any(text.startswith("Cleo") and text.endswith("Ada, roll the dice.") for text in ui.announced)


def test_computer_turns_resume_are_skipped_by_a_click_and_are_undone(start):
    waiting = new(RIVALS).roll().score("ones")
    start(waiting.roll(), computer_speed="slow")
    ui = start(computer_speed="slow")
    ui.wait_until(lambda: ui.context.strategies.get(QUICK))
    ui.table.guard.clock = lambda: 0.0
    ui.double_click("Skip ahead")
    assert ui.game == after_computer_turns(waiting, strategy_for(QUICK))
    ui.press("Ctrl+Z")
    assert ui.game == new(RIVALS).roll().assist(0)


@pytest.mark.parametrize("kind", get_args(reasons.Reason))
@pytest.mark.parametrize("goal", [reasons.Goal(Box.FIVES, 4, 0.42), reasons.Goal(Box.YATZY, 0, 0.42)])
def test_every_reason_has_a_sentence_with_its_facts(qapp, kind, goal):
    facts = {"goal": goal, "box": Box.FOURS, "other": Box.SIXES, "chance": 0.42, "before": 0.3, "after": 0.6}
    reason = kind(**{field.name: facts.get(field.name, 12) for field in fields(kind)})
    sentence = reason_text(reason, Rules.nordic())
    expected = {
        "goal": "42%",
        "box": "Fours",
        "other": "Sixes",
        "chance": "42%",
        "before": "30%",
        "after": "60%",
    }
    assert all(expected.get(field.name, "12") in sentence for field in fields(kind))
