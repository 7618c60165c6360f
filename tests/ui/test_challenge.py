import json
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest
from PySide6.QtCore import QTimer, QUrl
from PySide6.QtGui import QGuiApplication

from tests.games import play_randomly, rolled
from yatzy_desktop.core import Game, Origin, Rules
from yatzy_desktop.core.challenge import Challenge
from yatzy_desktop.store import write_record
from yatzy_desktop.store.errors import DiskFull
from yatzy_desktop.ui.pages.sharing import challenge_page

FRIENDS = Challenge(Rules.hasbro(joker="free"), 2**64 - 1)
TODAY = date.today()


@pytest.fixture(autouse=True)
def _no_midnight(monkeypatch):
    monkeypatch.setattr(challenge_page, "date", type("Day", (date,), {"today": staticmethod(lambda: TODAY)}))


def played(challenge, *names, style=0, turns=None, origin="challenge"):
    return play_randomly(Game.new(challenge.rules, names, challenge.seed, origin=origin), turns, style)


def daily_game(days_ago, *, late=0, origin="challenge"):
    game = played(Challenge.daily(TODAY - timedelta(days_ago)), "Ada", origin=origin)
    moment = datetime.now(UTC) - timedelta(days_ago - late)
    return replace(game, started=moment, finished=moment)


def paste(ui, text):
    QGuiApplication.clipboard().setText(text)
    ui.open("challenge")
    ui.click("paste")


@pytest.fixture
def receive(tmp_path):
    def receive(ui, game, without=None):
        path = tmp_path / "friend.yatzy"
        write_record(game, path)
        document = json.loads(path.read_bytes())
        document.pop(without, None)
        path.write_text(json.dumps(document))
        ui.click("openFriend")
        ui.choose_file(path)

    return receive


def test_the_daily_challenge_has_one_first_try(start):
    ui = start(Game.new(Rules.hasbro(), ["Ada", "Bo"]), rules="hasbro")
    ui.open("challenge")
    ui.click("playDaily")
    assert (ui.page, ui.game.origin, Challenge.of(ui.game)) == ("", Origin.CHALLENGE, Challenge.daily(TODAY))
    assert [player.name for player in ui.game.players] == ["Ada"]

    ui.press("Space")
    first = ui.game
    ui.context.play.start_again()
    ui.context.library.delete(first.id)
    ui = start()
    ui.open("challenge")
    ui.click("Continue")
    assert (ui.game.id, ui.game.dice) == (first.id, first.dice)

    ui.put(play_randomly(ui.game))
    total = ui.game.cards[0].total
    ui.open("challenge")
    assert ui.shows(f"You scored {total} points today")
    ui.click("shareDaily")
    ui.click("copyText")
    assert "Daily challenge" in QGuiApplication.clipboard().text()
    ui.press("Escape")
    ui.click("Replay")
    assert (ui.game.origin, ui.game.events) == (Origin.REPLAYED, ())

    ui.put(play_randomly(ui.game, seed=5))
    ui.open("challenge")
    assert ui.view.shown["daily"].days[-1].total == str(total) != str(ui.game.cards[0].total)
    assert ui.context.library.best_score(Rules.nordic()) == total


def test_a_streak_counts_first_tries_finished_in_time(start):
    ui = start(Game.new(Rules.nordic(), ["Ada"]), size=(900, 620), text_scale=150)
    games = [daily_game(1), daily_game(2, late=1), daily_game(3, late=3), daily_game(4, origin="replayed")]
    for game in (*games, daily_game(6), daily_game(7), daily_game(8)):
        ui.context.library.save(game)
    ui.open("challenge")
    assert ui.shows("2 days in a row")
    assert ui.shows("Longest streak: 3 · Days played: 5")
    assert [bool(day.total) for day in ui.view.shown["daily"].days] == [1, 0, 0, 0, 1, 1, 0]
    assert ui.clipped() == []


def test_a_streak_keeps_its_days_in_another_time_zone(start):
    ui = start(Game.new(Rules.nordic(), ["Ada"]))
    for days_ago in (3, 2, 1):
        # By this computer's clock each was finished too late, but not where it was played.
        game = daily_game(days_ago, late=2)
        ui.context.library.save(replace(game, finished_on=TODAY - timedelta(days_ago - 1)))
    ui.open("challenge")
    assert ui.shows("3 days in a row")


def test_a_try_that_could_not_be_saved_is_shown_and_shared(start, monkeypatch):
    ui = start(Game.new(Rules.nordic(), ["Ada"]))

    def fail(_game):
        raise DiskFull(path="library")

    play = ui.context.play
    ui.put(played(Challenge.daily(TODAY), "Ada", turns=14))
    monkeypatch.setattr(ui.context.library, "save", fail)
    play.roll()
    play.score(ui.game.card.open_boxes[0])
    game = ui.game
    play.start_again()
    ui.open("challenge")
    assert ui.shows(f"You scored {game.cards[0].total} points today")
    ui.click("shareDaily")
    ui.click("copyText")
    assert Challenge.from_text(QGuiApplication.clipboard().text()).game.events == game.events
    monkeypatch.undo()


def test_the_open_page_turns_to_the_new_day(start, monkeypatch):
    ui = start(daily_game(0))
    ui.open("challenge")
    assert ui.shows("New dice come tomorrow")
    monkeypatch.setattr(challenge_page.date, "today", lambda: TODAY + timedelta(1))
    (clock,) = ui.view.findChildren(QTimer)
    assert clock.interval() <= 60_000
    clock.start(1)
    ui.wait_until(lambda: ui.shows("Everyone gets the same dice today"))


def test_a_pasted_code_is_played_alone_and_only_once_for_the_record(start):
    ui = start()
    paste(ui, f"Beat this!\n{FRIENDS.code.lower()}\nBo")
    assert ui.shows("Hasbro · free joker")
    ui.click("name")
    ui.type(" Åsa ")
    ui.click("accept")
    assert (Challenge.of(ui.game), ui.game.origin) == (FRIENDS, Origin.CHALLENGE)
    assert [player.name for player in ui.game.players] == ["Åsa"]

    ui.put(play_randomly(ui.game))
    first = ui.game
    ui.context.play.start_again()
    ui.context.library.delete(first.id)
    paste(ui, FRIENDS.code)
    assert ui.shows("You have met these dice before")
    ui.click("accept")
    assert ui.game.origin is Origin.REPLAYED


def test_the_code_of_a_running_game_resumes_it_and_a_friends_game_is_not_taken_over(start):
    running = played(FRIENDS, "Ada", "Bo", turns=3, origin="played")
    ui = start(running)
    ui.context.play.start_again()
    paste(ui, FRIENDS.code)
    ui.click("accept")
    assert ui.game.id == running.id

    other = Challenge(Rules.nordic(), 3)
    ui.context.library.add(played(other, "Cleo", turns=2))
    paste(ui, other.code)
    ui.click("accept")
    assert (ui.game.origin, ui.game.player.name, ui.game.events) == (Origin.REPLAYED, "Ada", ())


def test_a_typed_code_is_judged_when_it_is_entered(start):
    ui = start()
    before = ui.game
    paste(ui, "my private note")
    assert ui.shows("There is no challenge code")
    assert ui.find("code").property("text") == ""

    ui.click("code")
    ui.type(FRIENDS.code[:-1])
    assert not ui.shows("mistyped")
    ui.press("Return")
    assert ui.shows("mistyped or incomplete")
    assert (ui.game, ui.page) == (before, "challenge")
    ui.type(FRIENDS.code[-1])
    assert not ui.shows("mistyped")
    ui.press("Return")
    ui.click("accept")
    assert Challenge.of(ui.game) == FRIENDS


def test_a_new_code_holds_the_chosen_rules_and_fresh_dice(start):
    ui = start(size=(900, 620), text_scale=150)
    ui.open("challenge")
    made = []
    for choice in ("forced_order", "chance"):
        if made:
            ui.press("Escape")
        for target in ("newChallenge", choice, "make", "copyCode"):
            ui.click(target)
        made.append(Challenge.from_text(QGuiApplication.clipboard().text()))
        assert ui.shows(made[-1].code)
        ui.context.notices.dismissToast()
    assert made[1].rules == Rules.nordic(forced_order=True, chance=False)
    assert made[0].seed != made[1].seed
    ui.click("accept")
    assert (Challenge.of(ui.game), ui.game.origin) == (made[1], Origin.CHALLENGE)


def test_a_friends_file_joins_the_race_even_without_its_seed_and_stays_out_of_our_games(start, receive):
    mine, theirs = played(FRIENDS, "Ada"), played(FRIENDS, "Bo", style=1, origin="played")
    in_hand = Game.new(Rules.nordic(), ["Ada"]).roll()
    ui = start(mine, size=(900, 620))
    for game in (played(FRIENDS, "Ada", style=2, origin="replayed"), daily_game(0), in_hand):
        ui.put(game)
    library = ui.context.library.games()
    ui.open("challenge", "races")

    for without in ("seed", None):
        receive(ui, theirs, without)
        (race,) = ui.view.races.shown["cards"]
        notes = sorted((line.name, line.note) for line in race.placings)
        assert notes == [("Ada", ""), ("Ada", "replayed"), ("Bo", "friend")]
    margin = mine.cards[0].total - theirs.cards[0].total
    assert ui.shows(f"{'Ada' if margin > 0 else 'Bo'} wins by {abs(margin)} points")
    assert ui.clipped() == []
    assert (ui.game, ui.context.library.games()) == (in_hand, library)


def test_a_file_that_is_no_race_says_why(start, receive, tmp_path):
    ui = start(played(FRIENDS, "Ada"))
    ui.open("challenge", "races")
    lucky = play_randomly(rolled(played(FRIENDS, "Bo", turns=0), "66666").score("yatzy"))
    for game, reason in (
        (lucky, "not the ones that its code gives"),
        (played(FRIENDS, "Cleo", turns=4), "Only a finished game"),
        (Game.new(FRIENDS.rules, ["Dag"], origin="pad"), "score pad"),
    ):
        receive(ui, game)
        assert ui.shows(reason)
    ui.view.races.openFile(QUrl.fromLocalFile(tmp_path / "missing.yatzy"))
    assert ui.shows("“missing.yatzy” could not be opened")
    assert ui.view.races.shown["cards"] == []

    elsewhere = replace(FRIENDS, seed=5)
    receive(ui, played(elsewhere, "Dag"))
    ui.click("accept")
    assert (Challenge.of(ui.game), ui.game.origin) == (elsewhere, Origin.CHALLENGE)


def test_the_daily_result_has_its_message_and_help_keeps_it_out_of_the_streak(start):
    ui = start(daily_game(0).assist(0))
    ui.click("Copy the message")
    text = QGuiApplication.clipboard().text()
    assert "Daily challenge" in text
    assert Challenge.from_text(text).game.events == ui.game.events
    ui.open("challenge")
    assert (ui.view.shown["day_table"], ui.view.shown["daily"].streak) == ([], 0)
    assert ui.shows("counts for no streak")


def test_a_start_on_a_new_day_mentions_the_challenge_once(start):
    assert not start().shows("new daily challenge")
    ui = start(daily_seen=(TODAY - timedelta(1)).isoformat())
    assert ui.shows("There is a new daily challenge.")
    ui.click("Show")
    assert ui.page == "challenge"
    assert not start().shows("new daily challenge")
