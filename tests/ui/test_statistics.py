import csv
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from PySide6.QtCore import QUrl

from tests.games import MADE_UP, play_randomly
from tests.store.examples import full_pad, played
from tests.store.faults import disk_limited_to
from tests.ui.driver import evaluate
from tests.ui.test_games import stored
from yatzy_desktop.core import Game, Player, Rules
from yatzy_desktop.solver import review
from yatzy_desktop.store import Library
from yatzy_desktop.store.backup import write_backup
from yatzy_desktop.store.library import fairness
from yatzy_desktop.ui.pages.statistics.perfect import PerfectPlay

FORCED = Rules.nordic(forced_order=True)  # the quickest to solve


def forced(seed, names=("Ada", "Bo"), turns=None, **options):
    return played(seed, names, turns, FORCED, **options)


def open_and_wait(ui):
    ui.open("statistics")
    ui.wait_until(lambda: ui.view.shown["has_perfect"] and not ui.view.shown["analysing"])


def chore(ui, name, path):
    getattr(ui.view.chores, name)(QUrl.fromLocalFile(path))
    finish(ui)


def finish(ui):
    ui.wait_until(lambda: not ui.view.chores.shown["doing"])
    ui.wait(0.05)


def test_an_empty_library_says_so_on_every_tab(start):
    ui = start()
    ui.open("statistics")
    assert ui.shows("No finished games yet")
    ui.click("Best scores")
    assert ui.shows("No finished games yet")
    ui.click("Dice")
    assert ui.shows("Too early to say")


def test_a_players_figures_and_analysis_appear_and_the_game_in_hand_is_undisturbed(start, tmp_path):
    *games, _, in_hand = stored(tmp_path, *map(forced, range(25)), forced(50, ["Cleo"]), forced(99, turns=2))
    ui = start(size=(900, 620), text_scale=150)
    ui.open("statistics")
    ui.view.choosePlayer(ui.context.library.player_id("Ada"))
    ui.wait_until(lambda: ui.view.shown["has_perfect"] and not ui.view.shown["analysing"])

    totals = [game.cards[0].total for game in games]
    wins = sum(game.places[0] == 1 for game in games)
    assert [tile.figure for tile in ui.view.shown["tiles"]][:4] == [
        *("25", str(wins), f"{sum(totals) / 25:.1f}", str(max(totals)))
    ]
    assert ui.shows("perfect play 150.2")
    ties = sum(game.places == (1, 1) for game in games)
    assert ui.shows(f"Won {wins - ties}, tied {ties}, lost {25 - wins}.")
    strategy = ui.context.strategies.get(FORCED)
    accuracy = sum(review(game, strategy, "win")[0].accuracy for game in games) / 25
    assert ui.shows(f"Mean accuracy {accuracy:.1f}%.")
    assert len(ui.view.shown["accuracy"].points) == 25
    assert ui.clipped() == []

    plot = next(item for item in ui.items() if item.metaObject().className().startswith("Plot"))
    ui.press("PgDown")
    ui.hover(plot)
    assert any(" points: " in text for text in ui.texts(plot))
    assert f"{max(totals) // 10 * 10}–" in evaluate(plot, "Accessible.description")

    ui.click("Dice")
    assert ui.shows(f"from {fairness.faces(ui.context.library).rolled:,} dice")
    assert ui.clipped() == []
    assert (ui.game, ui.context.library.current()) == (in_hand, in_hand)
    assert PerfectPlay(ui.context, ui.app).get(FORCED).mean == pytest.approx(150.2168, abs=0.001)


def test_best_scores_keep_marked_games_apart_and_rules_unmixed(start, tmp_path):
    fair, *_ = stored(
        tmp_path,
        forced(1, ["<i>Ada</i>", Player("Odin", "expert")]),
        full_pad(["Eva"]),
        forced(2, ["Bo"]).assist(0),
    )
    ui = start()
    ui.open("statistics", "best")
    assert {"<i>Ada</i>", str(fair.cards[0].total)} <= set(ui.texts(ui.find("best")))
    assert not {"Bo", "Odin", "Eva"} & set(ui.texts(ui.find("best")))
    assert {"Bo", "Assisted", "Odin", "Computer"} <= set(ui.texts(ui.find("keptOut")))
    ui.view.chooseRules("nordic")
    assert ui.shows("None yet")
    assert {"Eva", "374", "1"} <= set(ui.texts(ui.find("realDice")))
    assert ui.find("keptOut") is None


def test_everyone_is_listed_side_by_side_for_a_period(start, tmp_path):
    old = replace(forced(1, ["Ada", "Cleo"]), finished=datetime(2020, 1, 1, tzinfo=UTC))
    *_, today = stored(tmp_path, old, forced(2))
    ui = start()
    ui.open("statistics", "everyone")
    assert {line.name: line.figures[0] for line in ui.view.shown["standings"]} == {
        "Ada": "2",
        "Bo": "1",
        "Cleo": "1",
    }
    ui.click("Today")
    winner = today.places.index(1)
    total = today.cards[winner].total
    assert {today.players[winner].name, f"{total}.0", str(total)} <= set(ui.texts(ui.find("standing")))
    assert not ui.shows("Cleo")
    ui.click("standing")
    assert (ui.view.shown["sheet"], ui.view.shown["player_name"]) == ("players", today.players[winner].name)


def test_totals_lie_over_the_curve_and_a_habit_leads_to_its_drill(start, tmp_path):
    stored(tmp_path, *map(forced, range(3)))
    ui = start()
    open_and_wait(ui)
    ui.wait_until(lambda: ui.view.shown["totals"].curve)
    chart = ui.view.shown["totals"]
    assert not ui.shows("of perfect games")  # which would be no praise for random play
    assert sum(chart.curve) == pytest.approx(sum(chart.bars), rel=0.05)
    ui.click(f"drill {ui.view.habits.shown['lines'][0].kind}")
    assert ui.page == "practice"


def test_a_friends_races_are_in_head_to_head_and_the_friend_is_renamed_and_merged_like_anyone(
    start, tmp_path
):
    with Library(tmp_path / "data") as library:
        for seed, name in enumerate(["Anna", "Anna K"]):
            library.keep(play_randomly(Game.new(FORCED, [name], seed, origin="friend"), seed=9))
            library.save(forced(seed, ["Ada"], origin="challenge"))
    ui = start()
    ui.open("statistics")
    assert (ui.shows("Anna, in races"), ui.shows("Anna K, in races")) == (True, True)
    ui.click("playerPicker")
    ui.click("Anna K (friend)")
    assert (ui.shows("Ada, in races"), ui.shows("Totals")) == (True, False)
    ui.click("Merge…")
    ui.click("mergeInto")
    ui.click("Anna (friend)")
    ui.click("Merge")
    ui.click("Rename…")
    ui.type("Cousin Anna")
    ui.press("Return")
    ui.view.choosePlayer(ui.context.library.player_id("Ada"))
    assert [line.name for line in ui.view.shown["meetings"]] == ["Cousin Anna, in races"]
    ui.click("Show the races")
    assert (ui.page, ui.shows("Cousin Anna")) == ("challenge", True)


def test_an_edited_own_card_is_told_from_what_it_was(start, tmp_path):
    before, after = (Rules.own(MADE_UP.definition | {"name": "Farmors", "rolls": n}) for n in (2, 1))
    stored(tmp_path, played(1, ["Ada"], rules=before), played(2, ["Bo"], rules=after))
    ui = start()
    ui.open("statistics", "best")
    assert {choice["text"]: choice["value"] for choice in ui.view.shown["rules"].choices} == {
        "Farmors, version 1": before.key,
        "Farmors, version 2": after.key,
    }


def test_an_own_maxi_card_has_figures_beside_those_of_perfect_play(start, tmp_path):
    ours = Rules.own(Rules("maxi_finnish").definition | {"name": "Ours", "bonus": {"at": 84, "points": 50}})
    (game,) = stored(tmp_path, played(1, ["Ada"], rules=ours))
    ui = start()
    ui.open("statistics")
    ui.wait_until(lambda: ui.view.shown["has_perfect"])
    assert ui.view.shown["tiles"][3].figure == str(game.cards[0].total)
    assert (len(ui.view.shown["boxes"]), ui.shows("perfect play about 36")) == (20, True)


def test_a_milestone_leads_to_its_game(start, tmp_path):
    best, _ = stored(tmp_path, full_pad(), forced(1, turns=1))
    ui = start()
    ui.open("statistics")
    assert {"First bonus", "First Yatzy", "First 300"} <= set(ui.texts(ui.find("milestones")))
    ui.click("First 300")
    assert (ui.page, ui.game) == ("", best)


def test_a_seat_that_a_computer_partly_played_has_a_win_and_no_mean(start, tmp_path):
    stored(tmp_path, play_randomly(forced(9, turns=2).hand_over(0, "casual")))
    ui = start()
    ui.open("statistics")
    ui.view.choosePlayer(ui.context.library.player_id("Ada"))
    assert [tile.figure for tile in ui.view.shown["tiles"]] == [
        "1",
        str(int(ui.game.places[0] == 1)),
        "–",
        "–",
    ]
    ui.click("Everyone")
    assert {line.name: line.figures[2] == "–" for line in ui.view.shown["standings"]} == {
        "Ada": True,
        "Bo": False,
    }


def test_renaming_and_merging_reach_the_table_and_the_line_up(start, tmp_path):
    stored(tmp_path, forced(1, ["Eve"]), forced(2), forced(3, turns=2))
    ui = start()
    open_and_wait(ui)
    ui.click("Rename…")
    ui.type("bo")
    ui.press("Return")
    assert ui.shows("There is already a player called “bo”")
    ui.press("Ctrl+A")
    ui.type("Åsa %1")
    ui.press("Return")
    assert (ui.find("newName"), ui.game.players[0].name) == (None, "Åsa %1")

    ui.click("Merge…")
    ui.click("mergeInto")
    ui.click("Bo")
    ui.click("Merge")
    assert ui.shows("have played in the same game")
    ui.click("mergeInto")
    ui.click("Eve")
    ui.click("Merge")
    assert ui.view.shown["tiles"][0].figure == "2"
    assert [player.name for player in ui.game.players] == ui.context.library.known_names() == ["Eve", "Bo"]
    assert [player.name for player in ui.context.library.people.line_up()] == ["Eve", "Bo"]
    ui.press("Escape")
    assert ui.page == ""


def test_export_and_backup_write_files_or_say_why_not(start, tmp_path):
    stored(tmp_path, forced(1, ["=Ada"]))
    ui = start()
    ui.open("statistics", "dice")
    ui.wait_until(lambda: not ui.view.shown["analysing"])
    ui.click("Export to CSV…")
    ui.choose_file(tmp_path / "games.csv")
    finish(ui)
    text = (tmp_path / "games.csv").read_text("utf-8-sig")
    (row,) = csv.DictReader(text.splitlines(), delimiter=text[len('"date"')])
    assert (row["player"], ui.shows("as “games.csv”")) == ("'=Ada", True)
    with disk_limited_to(100):
        chore(ui, "backUp", tmp_path / "all.yatzybackup")
    assert ui.shows("no room left")
    ui.click("Back up…")
    ui.choose_file(tmp_path / "all.yatzybackup")
    finish(ui)
    assert ui.shows("as “all.yatzybackup”")
    chore(ui, "check", tmp_path / "games.csv")
    assert ui.shows("is not a backup")


@pytest.mark.parametrize("choice", ["Merge", "Replace", "Cancel"])
def test_a_backup_is_merged_or_restored_and_the_table_follows(start, tmp_path, choice):
    mine, in_hand = stored(tmp_path, forced(1), forced(2, turns=2))
    theirs, further = forced(3, ["Cleo"]), play_randomly(in_hand, 2)
    with Library(tmp_path / "other") as other:
        other.save(theirs)
        other.save(further)
        write_backup(other, tmp_path / "other.yatzybackup")
    ui = start()
    open_and_wait(ui)
    ui.click("Restore…")
    ui.choose_file(tmp_path / "other.yatzybackup")
    finish(ui)
    assert ui.shows("“other.yatzybackup” holds 2 games.")
    ui.click(choice)
    finish(ui)
    games = {"Merge": [further, mine, theirs], "Replace": [further, theirs], "Cancel": [in_hand, mine]}[
        choice
    ]
    assert (ui.game, ui.context.library.games()) == (games[0], games)
    listed = {choice["text"] for choice in ui.view.shown["chosen"].choices}
    assert listed == {player.name for game in games if game.is_over for player in game.players}
