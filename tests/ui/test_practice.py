import random

import pytest

from tests.games import rolled
from tests.strategies import play_out, strategy_for
from yatzy_desktop.core import Box, Game, Rules
from yatzy_desktop.solver import opponent
from yatzy_desktop.ui.board.coaching.counsel import Counsel
from yatzy_desktop.ui.board.coaching.verdict import judge
from yatzy_desktop.ui.pages.practice.card_draft import drafted, position, scores_for

RULES = Rules.nordic(forced_order=True)


def game_with_two_mistakes():
    """Ada stops with 1, 1, 1, 5, 6 and Bo, more cheaply, with four ones. The rest is perfect."""
    game = rolled(Game.new(RULES, ["Ada", "Bo"], seed=2), "11156").score("ones")
    game = rolled(game, "61111").score("ones")
    return play_out(game, [opponent("expert", strategy_for(RULES), seed=1)] * 2)


def practising(start, game, argument="", **options):
    ui = start(game, **options)
    ui.open("practice", argument)
    ui.wait_until(lambda: ui.find("reveal") and ui.find("reveal").isEnabled())
    return ui


def test_mistakes_of_a_game_never_reviewed_come_back_until_they_are_solved(start):
    game = game_with_two_mistakes()
    ui = practising(start, game)
    assert ui.shows("Ada, two rolls left") and ui.shows("2 puzzles left")
    ui.press("1", "2", "3", "4", "5", "Space")
    assert not ui.find("answer").isEnabled() and not ui.find("verdict")
    ui.press("Down", "Return")
    assert ui.shows("Not quite") and ui.shows("If you hold 1-1-1")
    ui.press("N")
    ui.wait_until(lambda: ui.shows("Bo, two rolls left") and ui.find("reveal").isEnabled())
    for die in range(1, 5):
        ui.click(f"die {die}")
    ui.click("answer")
    assert ui.shows("Solved!") and ui.shows("In the game you chose “Ones: 4 points”")
    ui.click("next")
    ui.wait_until(lambda: ui.find("reveal").isEnabled())
    ui.press("H", "1", "2", "3", "Space")
    assert ui.shows("Here is the answer") and ui.shows("1 puzzle")
    assert ui.game == game

    ui = practising(start, None)
    assert ui.shows("Ada, two rolls left") and ui.shows("1 puzzle")
    ui.press("1", "2", "3", "Space", "N")
    assert ui.shows("Every puzzle is solved")
    ui.click("repeat")
    assert ui.shows("2 puzzles left")
    ui.press("Escape")
    assert ui.page == ""


def test_one_persons_mistakes_can_be_chosen_here_or_from_the_review(start):
    ui = start(game_with_two_mistakes())
    ui.open("review")
    ui.wait_until(lambda: ui.find("chart"))
    ui.click("player 1")
    ui.click("practise")
    ui.wait_until(lambda: ui.shows("Bo, two rolls left") and ui.shows("1 puzzle"))
    assert ui.shows("1 puzzle")
    ui.click("whose")
    ui.press("Home", "Return")
    assert ui.shows("2 puzzles left")
    ui.press("Escape")
    assert ui.page == "review" and "Bo" in ui.texts(ui.find("sum"))


def test_one_kind_of_mistake_can_be_drilled(start):
    ui = practising(start, game_with_two_mistakes(), "Ada\nstopping")
    assert ui.shows("Stopping too soon") and ui.shows("roll the rest") and ui.shows("1 puzzle")
    assert ui.shows("chance of winning") and ui.find("box 1 ones")
    ui.click("kind")
    ui.press("Home", "Down", "Return")
    assert ui.shows("No mistakes of this kind")


def test_an_equally_good_choice_counts(qapp):
    card = drafted(RULES, dict.fromkeys(RULES.boxes[:-2], 0) | {Box.CHANCE: 20, Box.FULL_HOUSE: 0})
    game = position("Ada", card, (2, 2, 5, 5, 6), 2)
    verdicts = [
        judge(Counsel.on(strategy_for(RULES), game, "points"), keep)[0] for keep in ((2, 2), (5, 5), (6,))
    ]
    assert card.open_boxes == (Box.YATZY,)
    assert [verdict.grade == "best" for verdict in verdicts] == [True, True, False]


def test_any_card_and_dice_can_be_put_to_the_coach(start):
    in_hand = Game.new(RULES, ["Ada"], seed=1).roll()
    ui = start(in_hand)
    ui.open("practice")
    assert ui.shows("No puzzles yet")
    ui.click("Ask the coach")
    ui.click("box 0 sixes")
    assert ui.shows("from the top down")
    ui.click("box 0 ones")
    assert not ui.find("points 6")
    ui.click("points 3")
    ui.press("2", "2", "1", "Backspace", "5", "6")
    ui.click("face 2")
    ui.wait_until(lambda: ui.shows("If you hold 2-2-2"))
    best = strategy_for(RULES).rank(drafted(RULES, {Box.ONES: 3}), (2, 2, 2, 5, 6), 2)[0]
    assert ui.shows(f"{best.expected_total:.1f}")
    ui.click("0 rolls left")
    assert ui.shows("Twos: 6 points")
    ui.press("Down", "Return")
    ui.click("clearBox")
    assert ui.shows("Ones: 0 points")

    ui.click("rules")
    ui.click("hasbro")
    ui.click("done")
    ui.wait_until(lambda: ui.shows("Yahtzee") and ui.find("advice 0"))
    ui.click("die 0")
    assert ui.shows("Click or type the dice")
    ui.press("Space")
    assert ui.find("advice 0")
    assert ui.game == in_hand


def test_a_draft_keeps_only_what_its_rules_can_hold():
    scores = {Box.ONES: 2, Box.THREES: 9, Box.SMALL_STRAIGHT: 15, Box.ONE_PAIR: 12}
    assert drafted(Rules.nordic(), scores).scores == scores
    assert drafted(Rules.hasbro(), scores).scores == {Box.ONES: 2, Box.THREES: 9}
    assert drafted(RULES, scores).scores == {Box.ONES: 2}
    assert scores_for(Rules.hasbro(), Box.FULL_HOUSE) == [0, 25]
    assert scores_for(RULES, Box.CHANCE) == list(range(5, 31))


@pytest.mark.parametrize(
    "rules", [RULES, Rules.hasbro(), Rules.hasbro(zero_only_upper=True)], ids=lambda r: r.key
)
def test_the_coach_answers_for_any_draft(qapp, rules):
    chooser = random.Random(1)
    for _ in range(40):
        boxes = chooser.sample(rules.boxes, chooser.randrange(len(rules.boxes)))
        card = drafted(rules, {box: chooser.choice(scores_for(rules, box)) for box in boxes})
        dice = tuple(chooser.choices(chooser.choice([range(1, 7), [4]]), k=5))
        rolls_left = chooser.randrange(3)
        verdict = Counsel.on(strategy_for(rules), position("Ada", card, dice, rolls_left), "points").verdict()
        assert verdict.reason
        assert float(verdict.rows[0].value) >= card.total


@pytest.mark.parametrize("text_scale", [100, 150])
def test_both_tables_fit_the_smallest_window(start, text_scale):
    ui = practising(start, game_with_two_mistakes(), size=(900, 620), text_scale=text_scale)
    assert ui.clipped() == []
    ui.press("Space")
    assert ui.clipped() == [] and ui.find("verdict").height() > 130
    ui.click("Ask the coach")
    ui.press("Space")
    assert ui.clipped() == [] and ui.find("verdict").height() > 130
