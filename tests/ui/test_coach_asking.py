"""“Ask the coach”: any position, put to the coach away from the table."""

import random

import pytest

from tests.games import card_with, play_randomly, rolled, scored
from tests.strategies import strategy_for
from yatzy_desktop.core import Box, Game, Rules
from yatzy_desktop.solver import advise
from yatzy_desktop.store.question import DraftCard, Question
from yatzy_desktop.ui.board.coaching.counsel import Counsel
from yatzy_desktop.ui.board.coaching.question import put_to_coach
from yatzy_desktop.ui.pages.practice.card_draft import drafted, position_of, scores_for

QUICK, HASBRO, MAXI = Rules.nordic(forced_order=True), Rules.hasbro(), Rules("maxi")


def asking(ui):
    ui.open("practice", "coach")
    return ui


def answered(ui, words=""):
    ui.wait_until(lambda: ui.find("best move") and ui.shows(words))
    return ui


def test_any_card_and_dice_can_be_put_to_the_coach(start):
    in_hand = Game.new(QUICK, ["Ada"], seed=1).roll()
    ui = asking(start(in_hand, coach_details=True))
    ui.click("box 0 sixes")
    assert ui.shows("from the top down")
    ui.click("box 0 ones")
    assert not ui.find("points 6")
    ui.click("points 3")
    ui.press("2", "2", "1", "Backspace", "5", "6")
    ui.click("face 2")
    best = strategy_for(QUICK).rank(card_with(QUICK, ones="11123"), (2, 2, 2, 5, 6), 2)[0]
    assert answered(ui, "Hold 2-2-2").shows(f"{best.expected_total:.1f}")
    ui.click("0 rolls left")
    answered(ui, "Twos: 6 points")
    ui.press("Down", "Return")
    ui.click("clearBox")
    answered(ui, "Ones: 0 points")

    ui.click("rules")
    ui.click("hasbro")
    ui.click("done")
    answered(ui, "Yahtzee")
    ui.click("die 0")
    assert ui.shows("Click or type the dice")
    ui.press("Space")
    assert answered(ui).game == in_hand


def test_a_hold_or_a_box_of_ones_own_is_priced_by_mouse_and_by_keys(start):
    ui = asking(start(Game.new(HASBRO, ["Ada"])))
    ui.press(*"22356")
    ranked = strategy_for(HASBRO).rank(card_with(HASBRO), (2, 2, 3, 5, 6), 2)
    costs = {choice.box or choice.keep: ranked[0].expected_total - choice.expected_total for choice in ranked}
    answered(ui).click("die 4")
    assert f"costs {costs[6,]:.1f} points" in ui.texts(ui.find("your move"))
    ui.press("F", "2")
    assert f"costs {costs[2, 6]:.1f} points" in ui.texts(ui.find("your move"))
    ui.click("box 0 chance")
    ui.click("price")
    assert {"Chance: 18 points", f"costs {costs['chance']:.1f} points"} <= set(ui.texts(ui.find("your move")))


def test_a_rival_and_a_goal_can_be_added_and_are_there_after_a_restart(start):
    ui = asking(start(Game.new(HASBRO, ["Ada"]), coach_details=True))
    ui.press(*"22356")
    ui.click("addRival")
    ui.click("box 1 yatzy")
    ui.click("points 50")
    cards = [card_with(HASBRO), card_with(HASBRO, yatzy="11111")]
    chance = advise(strategy_for(HASBRO), cards, 0, (2, 2, 3, 5, 6), 2, "win").options[0].win_chance
    answered(ui, f"about {chance:.0%}")
    ui.click("goal")
    ui.click("A number")
    ui.click("done")
    answered(ui, "Chance of 300")

    ui = answered(asking(start()), "Chance of 300")
    assert ui.shows("Rival 1") and ui.context.settings.now.question.dice == (2, 2, 3, 5, 6)
    ui.click("removeRival")
    assert not ui.shows("Rival 1")


def test_a_position_arrives_whole_with_its_rivals_holds_and_extra_bonuses(start):
    game = scored(
        Game.new(HASBRO, ["Ada", "Bo", "Cleo"]).leave(0), yatzy="66666", chance="12346", sixes="66666"
    )
    game = rolled(game, "11256").hold({0, 1})
    ui = start()
    put_to_coach(ui.context, game.position, "win")
    position = position_of(start().context.settings.now.question)
    assert [card.total for card in position.cards] == [180, 16]
    assert (position.player.name, position.dice, position.kept, position.rolls_left) == (
        "Cleo",
        game.dice,
        (1, 1),
        2,
    )


def test_saved_rolls_are_accepted_beyond_a_turns_own(start):
    ui = start()
    game = rolled(scored(Game.new(MAXI, ["Ada"]), ones="111234", twos="222134", threes="333124"), "666612")
    put_to_coach(ui.context, game.position, "points")
    answered(asking(ui))
    assert ui.view.sandbox.shown["rolls_left"] == 8
    ui.click("moreRolls")
    ui.press("+")
    best = strategy_for(MAXI).rank(game.card, game.dice, 10)[0]
    answered(ui).click("why")
    assert ui.shows(f"about {best.expected_total:.1f}")


@pytest.mark.parametrize(
    "question",
    [
        Question("no such card", (DraftCard(),)),
        Question("hasbro", (DraftCard("x" * 500),)),
        Question(
            "hasbro",
            (DraftCard(scores={"ones": 77, "villa": 3}, saved_rolls=9),),
            5,
            (1,) * 9,
            50,
            "win",
            (8,),
        ),
    ],
)
def test_a_stored_question_that_cannot_be_still_opens_the_page(start, question):
    ui = asking(start(play_randomly(Game.new(QUICK, ["Ada"]), turns=1), question=question))
    ui.press("Space")
    assert answered(ui).find("reason")


def test_a_draft_keeps_only_what_its_rules_can_hold():
    scores = {Box.ONES: 2, Box.THREES: 9, Box.SMALL_STRAIGHT: 15, Box.ONE_PAIR: 12}
    assert drafted(Rules.nordic(), scores).scores == scores
    assert drafted(HASBRO, scores).scores == {Box.ONES: 2, Box.THREES: 9}
    assert drafted(QUICK, scores).scores == {Box.ONES: 2}
    assert scores_for(HASBRO, Box.FULL_HOUSE) == [0, 25]
    assert scores_for(QUICK, Box.CHANCE) == list(range(5, 31))


@pytest.mark.parametrize("rules", [QUICK, HASBRO, Rules.hasbro(zero_only_upper=True)], ids=lambda r: r.key)
def test_the_coach_answers_for_any_drafts_however_unevenly_filled(qapp, rules):
    chooser = random.Random(1)

    def card(most):
        boxes = chooser.sample(rules.boxes, chooser.randint(0, most))
        return DraftCard(scores={box.value: chooser.choice(scores_for(rules, box)) for box in boxes})

    for _ in range(30):
        cards = (card(len(rules.boxes) - 1), card(len(rules.boxes)))
        dice = tuple(chooser.choices(chooser.choice([range(1, 7), [4]]), k=5))
        position = position_of(Question(rules.key, cards, 0, dice, chooser.randrange(3)))
        for goal in ("points", "win", 250):
            counsel = Counsel.on(strategy_for(rules), position, goal, wait=False)
            assert counsel.verdict().reason.endswith(".")
            assert counsel.best.choice.expected_total >= position.card.total


def test_a_stored_position_is_neither_solved_nor_spoken_behind_the_puzzles(start):
    ui = start(question=Question(QUICK.key, (DraftCard(),), 0, (1, 1, 4, 5, 6), 2))
    ui.open("practice")
    assert not ui.context.strategies.shown["busy"]
    ui.click("Ask the coach")
    assert answered(ui).announced[-1] == "Hold 1-1 and go for Ones (67%)."
