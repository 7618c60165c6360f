from dataclasses import replace
from datetime import date

from PySide6.QtGui import QGuiApplication

from tests.games import MADE_UP, play_randomly
from yatzy_desktop.core import Game, Origin, Player, Roll, Rules
from yatzy_desktop.core.challenge import Challenge
from yatzy_desktop.store import Library, write_record
from yatzy_desktop.store.backup import read_backup, restore, write_backup
from yatzy_desktop.store.library.races import meetings
from yatzy_desktop.ui.pages.sharing.receive import receive_file

NORDIC = Rules.nordic()


def played(*names, seed=7, style=1, rules=NORDIC, origin="played"):
    return play_randomly(Game.new(rules, names, seed, origin=origin), seed=style)


def total(game, seat=0):
    return game.cards[seat].total


def message(game, seat=0):
    return f"Beat me!\n{Challenge.of_game(game, seat).code}\nSee you\n"


def paste_text(ui, text):
    QGuiApplication.clipboard().setText(text)
    ui.press("Ctrl+V")
    ui.settle()


def paste(ui, game, seat=0):
    paste_text(ui, message(game, seat))


def first_race(ui):
    return ui.view.races.shown["cards"][0]


def lines(ui):
    return [(line.place, line.name, line.note) for line in first_race(ui).placings]


def wait_for_review(ui, *names):
    assert ui.page == "review"
    ui.wait_until(lambda: ui.shows("Luck") and all(map(ui.shows, names)))


def steady(name, pick, seed=7, **options):
    """A game of one roll a turn, scored in the best box or else in the worst."""
    game = Game.new(NORDIC, [name], seed, **options)
    while not game.is_over:
        game = game.roll()
        game = game.score(pick(game.options, key=game.options.get))
    return game


def guests(ui):
    return [(guest.name, guest.card.fills) for guest in ui.table.stage.overlay.guests]


def friends(ui):
    return [game.players[0].name for game in ui.context.library.finished_games(origin=Origin.FRIEND)]


def test_a_pasted_game_is_raced_turn_by_turn_through_a_restart_and_answered(start):
    theirs, before = played("Cleo", "Bo"), Game.new(Rules.hasbro(), ["Ada"]).roll()
    ui = start(before)
    paste(ui, theirs, seat=1)
    assert ui.shows("Can you beat Bo?")
    assert (ui.game, friends(ui)) == (before, ["Bo"])
    ui.press("Return")
    assert (ui.page, ui.game.origin, ui.context.library.get(before.id)) == ("", Origin.CHALLENGE, before)
    assert ui.shows(f"To beat: {total(theirs, 1)}")

    ui.press("Space")
    assert ui.game.events[0] == theirs.events[theirs.turns[0].event + 1]
    assert (guests(ui), ui.find("raceTurns")) == ([("Bo", ())], None)
    ui.context.play.score("chance")
    lead, first = total(ui.game) - theirs.turns[1].points, theirs.cards[1].fills[:1]
    assert guests(ui) == [("Bo", first)]
    assert ui.shows(f"You are {lead} points ahead of Bo")
    assert any(said.startswith("Bo: Rolled") for said in ui.announced)
    ui.click("raceTurns")
    assert ui.shows("Round 1")
    assert [pair.title for pair in ui.table.race.shown["turns"]] == ["Round 1"]

    ui = start()
    assert guests(ui) == [("Bo", first)]
    ui.put(play_randomly(ui.game, seed=5))
    mine = ui.game
    margin = total(mine) - total(theirs, 1)
    assert ui.shows(f"{'Ada' if margin > 0 else 'Bo'} wins by {abs(margin)} points")
    assert ui.shows(f"Ada ({int(margin > 0)}) – Bo ({int(margin < 0)})")
    assert {line.name: line.total for line in ui.table.result.shown["ranking"]} == {
        "Ada": total(mine),
        "Bo": total(theirs, 1),
    }
    ui.click("Copy the reply")
    reply = Challenge.from_text(QGuiApplication.clipboard().text())
    assert (reply.game.events, reply.dice_seat) == (mine.events, 1)
    assert ui.context.library.best_score(NORDIC) == total(mine)
    assert (ui.context.library.known_names(), len(ui.context.library.games())) == (["Ada"], 2)
    ui.click("Compare")
    wait_for_review(ui, "Ada", "Bo")


def test_replies_are_kept_once_and_make_a_table_and_a_running_score(start):
    mine = played("Ada", "Dag")
    replies = [
        play_randomly(Game.new(NORDIC, [name], 7, dice_seat=1), seed=style)
        for style, name in enumerate(["Bo", "Cleo"], 3)
    ]
    ui = start(mine)
    for reply in (*replies, replies[0]):
        paste(ui, reply)
    assert (ui.page, ui.game, sorted(friends(ui))) == ("challenge", mine, ["Bo", "Cleo"])
    totals = {"Dag": total(mine, 1), "Bo": total(replies[0]), "Cleo": total(replies[1])}
    assert [name for _, name, _ in lines(ui)] == sorted(totals, key=totals.get, reverse=True)

    ui = start()
    ui.open("challenge")
    ui.click("Races")
    won = totals["Dag"] > totals["Bo"]
    assert ui.shows(f"Dag ({int(won)}) – Bo ({int(not won)})")
    ui.click("forget")
    assert len(friends(ui)) == 1
    ui.context.notices.act()
    assert len(lines(ui)) == 3
    ui.click("copyReply")
    assert Challenge.from_text(QGuiApplication.clipboard().text()).game.cards == (mine.cards[1],)
    ui.click("compareFriend")
    wait_for_review(ui, "Dag", "Bo", "Cleo")


def test_help_loses_a_race_but_wins_none(start):
    ui = start(steady("Ada", min, seed=1).assist(0))
    paste(ui, steady("Bo", max, seed=1))
    assert first_race(ui).verdict.startswith("Bo wins by")
    for mine, theirs in (
        (steady("Ada", max, seed=2).assist(0), steady("Bo", min, seed=2)),
        (steady("Ada", min, seed=3), steady("Bo", max, seed=3, origin="replayed")),
    ):
        ui.put(mine)
        paste(ui, theirs)
        assert first_race(ui).verdict.startswith("Nobody wins")
    assert lines(ui) == [(0, "Bo", "friend · assisted"), (1, "Ada", "")]
    ui.put(played("Ada", seed=4))
    paste(ui, played("Bo", seed=4))  # the same moves
    assert first_race(ui).scores == "Races won: Ada (0) – Bo (1) · 1 tie"


def test_asking_the_coach_far_behind_does_not_erase_the_loss(start):
    ui = start(Game.new(NORDIC, ["Ada"]))
    paste(ui, steady("Bo", max))
    ui.click("accept")
    ui.put(ui.game.replay(steady("Ada", min).events[:-1]))
    ui.context.play.assist(0)
    ui.context.play.score(ui.game.card.open_boxes[0])
    assert ui.shows("Bo wins by")
    assert ui.shows("Ada (0) – Bo (1)")


def test_every_code_in_a_paste_is_read_and_a_damaged_one_is_told_of(start):
    mine = played("Ada")
    ui = start(mine)
    quoted = "".join(f"> {line}\n" for line in message(mine).splitlines())
    paste_text(ui, quoted + message(played("Bo", style=2)) + message(played("Cleo", style=3)))
    assert (ui.page, sorted(name for _, name, _ in lines(ui))) == ("challenge", ["Ada", "Bo", "Cleo"])

    better, worse = steady("Dag", max, seed=8), steady("Eva", min, seed=8)
    cut_short = Challenge.of_game(played("Finn", seed=9)).code[:-9]
    paste_text(ui, message(worse) + message(better) + Challenge(NORDIC, 10).code + "\n" + cut_short)
    assert ui.shows("Can you beat Dag?")
    assert ui.shows("cut short")
    assert len(ui.view.shown["seats"]) == 2
    ui.click("accept")
    assert guests(ui) == [("Dag", ()), ("Eva", ())]


def test_a_second_game_under_one_name_asks_who_it_is(start):
    ui = start(played("Ada"))
    first, second, third, fourth = (played("Anna", style=style) for style in range(2, 6))
    paste_text(ui, message(first) + message(second))
    assert (ui.page, friends(ui)) == ("sender", ["Anna"])
    ui.click("otherName")
    ui.type("anna")
    ui.press("Return")
    assert ui.shows("tells the two apart")
    ui.type(" B")
    ui.press("Return")
    assert sorted(name for _, name, _ in lines(ui)) == ["Ada", "Anna", "anna B"]

    paste(ui, third)
    ui.click("Anna")
    assert (0, "Anna", "friend · replayed") in lines(ui)
    paste(ui, fourth)
    ui.click("leaveOut")
    assert (ui.page, len(friends(ui))) == ("", 3)


def test_a_renamed_friend_keeps_the_running_score(start):
    ui = start(steady("Ada", max, seed=1))
    paste(ui, steady("Anna", min, seed=1))
    people = ui.context.library.people
    people.rename(people.friends()[0].id, "Anna K")
    ui.put(steady("Ada", max, seed=2))
    paste(ui, steady("Anna", min, seed=2))
    assert first_race(ui).scores == "Races won: Ada (2) – Anna K (0)"


def test_a_race_that_was_put_off_waits_among_the_races(start):
    ui = start(Game.new(NORDIC, ["Ada"]))
    paste(ui, played("Bo"))
    ui = start()
    ui.open("challenge", "races")
    assert not ui.find("compareFriend")
    ui.click("raceFriend")
    ui.click("accept")
    assert (guests(ui), friends(ui)) == ([("Bo", ())], ["Bo"])


def test_ones_own_message_is_no_friend_but_someone_else_may_race_it(start):
    mine = played("Ada")
    ui = start(mine)
    people = ui.context.library.people
    people.rename(people.named("Ada").id, "Ada L")
    paste(ui, mine)
    assert ui.shows("This is your own message")
    people.rename(people.named("Ada L").id, "Ada")
    paste(ui, mine)
    ui.click("accept")
    assert (ui.page, friends(ui)) == ("review", [])
    paste(ui, mine)
    ui.view.entrant.setName("Bo")
    ui.click("Race")
    assert (ui.game.origin, ui.game.player.name, guests(ui)) == (Origin.CHALLENGE, "Bo", [("Ada", ())])
    ui.put(play_randomly(ui.game, seed=2))
    ui.open("challenge", "races")
    assert sorted(name for _, name, _ in lines(ui)) == ["Ada", "Bo"]
    assert ui.context.library.people.friends() == []


def test_a_dropped_file_offers_any_of_its_seats_and_its_own_card(start, tmp_path):
    theirs, path = played(Player("Freja", "expert"), "Bo", rules=MADE_UP), tmp_path / "game.yatzy"
    ui = start()
    write_record(theirs.replay(theirs.events[:9]), path)
    assert not receive_file(ui.context, path)
    write_record(theirs, path)
    assert receive_file(ui.context, path)
    assert ui.shows("Can you beat Bo?")
    ui.click("keepCard")
    assert ui.context.library.own_cards() == [MADE_UP]
    ui.view.chooseSeat(0)
    ui.click("accept")
    assert (ui.game.rules, ui.game.dice_seat, guests(ui)) == (MADE_UP, 0, [("Freja", ())])
    receive_file(ui.context, path)
    ui.click("openInstead")
    assert (ui.page, ui.game.events, guests(ui)) == ("", theirs.events, [])


def test_a_paste_that_is_no_game_says_why_and_changes_nothing(start):
    ui = start()
    before = ui.game
    for text, reason in (
        ("milk, eggs", "no challenge code"),
        (Challenge.of_game(played("Bo")).code[:-9], "cut short"),
        (" ".join(Challenge(NORDIC, seed).code for seed in range(51)), "more than 50 codes"),
    ):
        QGuiApplication.clipboard().setText(text)
        ui.press("Ctrl+V")
        assert ui.shows(reason)
    assert (ui.page, ui.game) == ("", before)


def test_rolling_dice_that_the_friend_has_shown_is_help_but_mending_a_slip_is_not(start):
    theirs = play_randomly(Game.new(NORDIC, ["Bo"], 7).roll().roll().score("chance"))
    ui = start(hide_totals=True)
    paste(ui, theirs)
    ui.click("accept")
    play = ui.context.play
    play.roll()
    for box in ("ones", "twos"):
        play.score(box)
        assert ui.shows("A race against Bo")  # who is ahead would tell the hidden totals
        play.undo()
        ui.pump()
        assert (guests(ui), ui.game.player.assisted) == ([("Bo", ())], False)
    ui = start()
    ui.press("Space")
    assert ui.game.player.assisted
    assert ui.shows("You had seen these dice")
    assert all(isinstance(event, Roll) for event in ui.game.events)


def test_each_person_has_their_own_daily_try_and_the_household_a_table(start):
    seed = Challenge.daily(date.today()).seed
    ui = start(Game.new(NORDIC, ["Ada"]))
    ui.open("challenge")
    ui.click("playDaily")
    assert ui.shows("Daily challenge ·")
    ui.press("Space")
    adas = ui.game

    ui.open("challenge")
    assert ui.shows("Not Ada?")
    ui.view.entrant.setName("Bo")
    ui.click("playDaily")
    assert (ui.game.origin, ui.game.player.name, ui.game.events) == (Origin.CHALLENGE, "Bo", ())
    ui.put(replace(play_randomly(ui.game), finished_on=date.today()))
    bos = ui.game

    ui.open("challenge")
    assert ui.shows(f"You scored {total(bos)} points today")
    ui.click("Ada")
    assert ui.shows("No streak yet")
    ui.click("Continue")
    assert ui.game == adas

    paste(ui, played("Cleo", seed=seed, style=4))  # no reply to Bo's game while Ada is playing
    ui.click("Continue")
    ui.put(replace(play_randomly(ui.game, seed=3), finished_on=date.today()))
    totals = {"Ada": total(ui.game), "Bo": total(bos), "Cleo": total(played("Cleo", seed=seed, style=4))}
    ui.open("challenge")
    table = ui.view.shown["day_table"]
    assert [(line.name, int(line.total)) for line in table] == sorted(totals.items(), key=lambda t: -t[1])
    assert sorted(line.note for line in table) == ["1 day in a row", "1 day in a row", "friend"]


def test_a_race_is_decided_though_someone_joined_and_the_player_took_the_friends_name(start):
    ui = start(Game.new(NORDIC, ["Ada"]))
    paste(ui, steady("Bo", max))
    ui.click("accept")
    ui.context.play.rename(0, "Bo")
    ui.put(play_randomly(play_randomly(ui.game, turns=2).join("Cleo")))
    assert ui.shows("Bo (friend) wins by")
    assert ui.find("Copy the reply")


def test_a_race_whose_player_has_left_it_to_a_newcomer_compares_nothing(start):
    ui = start(Game.new(NORDIC, ["Ada"]))
    paste(ui, played("Bo"))
    ui.click("accept")
    ui.put(play_randomly(play_randomly(ui.game, turns=2).join("Cleo").leave(0)))
    assert not ui.find("copyMessage")
    ui.open("challenge", "races")
    assert ui.find("raceFriend")


def test_a_friend_with_my_name_is_told_apart_and_comes_back_from_a_backup(start, tmp_path):
    mine, theirs = played("Ada"), played("ADA", style=3)
    ui = start(mine)
    paste(ui, theirs)
    assert sorted(line[1:] for line in lines(ui)) == [("ADA", "friend"), ("Ada", "")]
    assert "ADA (friend)" in first_race(ui).scores
    write_backup(ui.context.library, tmp_path / "all.yatzybackup")
    with Library(tmp_path / "other") as library:
        restore(library, read_backup(tmp_path / "all.yatzybackup"))
        ((friend, (ours,)),) = meetings(library)
        assert (friend.name, friend.total, ours.name, ours.total) == (
            "ADA",
            total(theirs),
            "Ada",
            total(mine),
        )
        assert (library.games(), library.known_names()) == ([ui.context.library.get(mine.id)], ["Ada"])


def test_a_friend_does_not_take_the_first_players_colour(start):
    ui = start()
    name = ui.game.player.name
    (before,) = ui.context.looks.of([name])
    paste(ui, played("Bo"))
    ui.click("accept")
    mine, theirs = ui.context.looks.of([name, "Bo"])
    assert mine == before != theirs
