from dataclasses import replace

import pytest

from tests.games import play_randomly
from tests.strategies import play_out, strategy_for
from yatzy_desktop.core import Box, Game, Rules
from yatzy_desktop.core.challenge import Challenge
from yatzy_desktop.solver import opponent, review

RULES = Rules.hasbro()
SEED = 11


def played(name, level, first=None):
    game = Game.new(RULES, [name], seed=SEED, origin="challenge")
    return play_out(first(game) if first else game, [opponent(level, strategy_for(RULES), 1)])


def race(start, mine, *friends, **options):
    ui = start(mine, **options)
    for game in friends:
        ui.context.library.keep(Challenge.from_text(Challenge.of_game(game).code).game)
    return ui


def opened(ui, argument=""):
    ui.open("review", argument)
    ui.wait_until(lambda: ui.find("chart"))
    return ui.view.shown


def test_turns_are_ranked_by_what_they_did_to_the_expected_totals(start):
    mine, theirs = played("Ada", "expert"), played("Aunt May", "beginner")
    shown = opened(ui := race(start, mine, theirs))
    assert [(each.name, each.total) for each in shown["sums"]] == [
        (game.players[0].name, str(game.cards[0].total)) for game in (mine, theirs)
    ]
    expected = [
        [
            step.expected_total
            for step in review(game, strategy_for(RULES))[0].steps
            if step.played and step.played.box
        ]
        for game in (mine, theirs)
    ]
    leads = [0, *(my - their for my, their in zip(*expected, strict=True))]
    swings = {f"Round {n}": leads[n] - leads[n - 1] for n in range(1, len(leads))}
    ranked = sorted(swings, key=lambda title: -abs(swings[title]))
    assert [(each.title, each.swing) for each in shown["partings"][:5]] == [
        (title, pytest.approx(swings[title])) for title in ranked[:5]
    ]
    verdicts = " ".join(each.verdict for each in shown["partings"])
    assert "Ada chose better" in verdicts and "Aunt May chose better" not in verdicts
    ui.click("parting 0")
    assert ui.shows(f"{ranked[0]}, roll") and ui.find("box 1 ones")


def test_the_one_who_chose_better_is_named_where_they_parted(start):
    careless = played("Ada", "expert", lambda game: game.roll().score(Box.YATZY))
    shown = opened(race(start, careless, played("Bo", "expert")))
    (first,) = (each for each in shown["partings"] if each.title == "Round 1")
    assert first.verdict.startswith("Roll 1: Ada gave up Yahtzee, and Bo ")
    assert "Bo chose better there" in first.verdict


def test_games_that_were_played_alike_have_no_turn_that_mattered(start):
    opened(ui := race(start, played("Ada", "expert"), played("Ada", "expert")))
    assert ui.shows("Every turn was played alike") and ui.shows("A tie")
    assert len({each.name for each in ui.view.shown["sums"]}) == 2


def test_an_assisted_racer_is_marked_and_not_called_the_winner(start):
    mine, theirs = played("Ada", "expert").assist(0), play_randomly(Game.new(RULES, ["Bo"], seed=SEED))
    shown = opened(race(start, mine, theirs))
    assert mine.cards[0].total > theirs.cards[0].total
    assert (shown["race_title"], shown["sums"][0].name) == ("Ada against Bo", "Ada · assisted")


def test_only_the_chaser_is_judged_by_the_score_to_beat(start):
    theirs = played("Bo", "expert")
    goal = theirs.cards[0].total + 1
    shown = opened(ui := race(start, replace(played("Ada", "casual"), goal=goal), theirs))
    assert shown["goal_name"] == f"By the chance of {goal}"
    ui.click("player 1")
    assert ui.shows("Not a single mistake") and not ui.find("practise")


def test_everyone_with_the_dice_is_there_and_any_can_be_the_rival(start):
    ui = race(start, played("Ada", "expert"), played("Bo", "casual"), played("Cleo", "beginner"))
    friends = {game.players[0].name: game for game in ui.context.library.finished_games(origin="friend")}
    opened(ui, f"{ui.game.id} {friends['Bo'].id}")
    assert ui.shows("Ada against Bo")
    ui.click("player 2")
    ui.click("player 0")
    assert ui.shows("Ada against Cleo")


def test_one_seat_of_a_table_is_set_against_the_friend_who_raced_it(start):
    table = play_randomly(Game.new(RULES, ["Ada", "Bo"], seed=SEED))
    chase = play_randomly(Game.new(RULES, ["Cleo"], seed=SEED, origin="challenge", dice_seat=1), seed=2)
    ui = race(start, table, chase)
    (friend,) = ui.context.library.finished_games(origin="friend")
    assert [each.name for each in opened(ui, f"{table.id} {friend.id}")["sums"]] == ["Bo", "Cleo"]
    assert [each.name for each in opened(ui, table.id)["sums"]] == ["Ada", "Bo"]


def test_a_race_fits_the_smallest_window_with_large_text(start):
    ui = race(start, played("Ada", "casual"), played("Aunt May", "beginner"), size=(900, 620), text_scale=150)
    opened(ui)
    ui.click("everyParting")
    assert ui.clipped() == []
