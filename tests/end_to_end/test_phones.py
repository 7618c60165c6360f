import json
import re
import socket
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.end_to_end.browser import BrowserPhone, chromium, link_of
from tests.end_to_end.screen import PATIENCE
from tests.games import EIGHT, play_randomly
from tests.phones.client import Phone
from yatzy_desktop.core import Game, Player, Rules
from yatzy_desktop.phones.server import Goodbye
from yatzy_desktop.store import Library
from yatzy_desktop.store.settings import SettingsFile

pytestmark = pytest.mark.end_to_end

MARKUP = "<img src=x> Bo"


@pytest.fixture
def phone():
    phones = []
    with chromium() as browser:
        yield lambda link, **options: phones.append(BrowserPhone(browser, link, **options)) or phones[-1]
    assert [fault for phone in phones for fault in phone.faults] == []


@pytest.fixture
def invite(launch, data):
    def invite(game=None):
        if game:
            SettingsFile(data).update(computer_speed="instant", animation="off", muted=True)
            with Library(data) as library:
                library.save(game)
        program = launch("--phones", "127.0.0.1")
        return program.ready(), link_of(program)

    return invite


def play_turn(phone, name):
    phone.sees(f"Your turn, {name}!")
    phone.tap("Roll")
    phone.sees("choose a box")
    scoring = phone.page.get_by_role("button", name=re.compile("would score [1-9]"))
    (scoring.first if scoring.count() else phone.button("would score 0")).tap()
    expect(phone.page.locator("#headline")).not_to_contain_text("choose a box")


def test_two_phones_and_a_computer_play_a_whole_game_through_a_reload_and_a_killed_program(invite, phone):
    program, link = invite(Game.new(Rules.nordic(), ["Aunt May", Player("Robo", "casual", seed=1)], seed=7))
    may, bo = phone(link), phone(link, color_scheme="dark")
    may.sees("Who are you?")
    may.picture("lobby")
    may.tap("Aunt May")
    bo.page.get_by_label("Type your name").fill(MARKUP)
    bo.tap("Join")
    bo.sees("Aunt May is playing")
    may.picture("your-turn")

    may.button("Roll").dblclick()
    may.tap("Die 3: 4")
    may.tap("Die 4: 4")
    expect(bo.button("Die 4: 4")).to_have_attribute("aria-pressed", "true")
    assert (program.game.rolls_left, program.game.held) == (2, {2, 3})
    may.picture("rolled")
    bo.picture("waiting")
    may.tap("Yatzy, would score 0")
    expect(may.page.get_by_role("alert")).to_have_text("Give up Yatzy for zero? Tap it once more.")
    may.picture("zero")
    may.tap("Roll")
    may.tap("Fours, would score 8")
    play_turn(bo, MARKUP)
    bo.picture("scored")
    bo.tap("Take back")
    bo.tap("Chance, would score")

    for played in range(1, 15):
        if played == 4:
            bo.page.reload()
        if played == 8:
            may.sees("Your turn")
            program.kill()
            may.sees("Looking for the table")
            may.picture("lost")
            program, _ = invite()
        play_turn(may, "Aunt May")
        play_turn(bo, MARKUP)

    game = program.game
    winner = game.places.index(1)
    assert game.is_over and game.players[2].name == MARKUP
    may.sees(f"{game.players[winner].name} wins with {game.cards[winner].total}")
    may.picture("result")
    assert may.page.locator("img[src=x]").count() == 0
    may.tap("Rematch")
    bo.sees(f"Your turn, {MARKUP}!")  # once the computer, who now starts, has played
    assert program.game.match == game.id
    assert program.output.count("\n") == 1


def test_a_pad_is_kept_from_two_phones(invite, phone):
    program, link = invite(Game.new(Rules.hasbro(), ["Ada", "Bo"], seed=1, origin="pad"))
    ada, bo = phone(link), phone(link, locale="sv-SE")
    ada.tap("Ada")
    bo.tap("Bo")
    ada.tap("Yahtzee, open")
    bo.tap("Kåk")
    bo.picture("pad-question")
    bo.page.get_by_role("dialog").get_by_role("button", name="25").tap()
    ada.page.get_by_role("dialog").get_by_role("button", name="50").tap()
    ada.tap("Sixes, open")
    ada.picture("pad-alike")
    ada.tap("66666")
    expect(bo.button("Ada")).to_contain_text("180")
    bo.picture("pad")
    ada.tap("Sixes: 30")
    ada.tap("Erase")
    program.wait_for(lambda: [card.total for card in program.game.cards] == [50, 25], "the erasure")


def test_eight_players_on_maxi_fit_a_small_phone_in_finnish_and_a_guest_can_watch(invite, phone):
    _, link = invite(play_randomly(Game.new(Rules("maxi"), EIGHT, seed=2), turns=40).roll())
    player, watcher = phone(link, locale="fi"), phone(link)
    player.tap("Ada")
    expect(player.page.locator("#card button")).to_have_count(20)
    player.picture("maxi")
    watcher.picture("lobby-of-eight")
    watcher.tap("Just watch")
    watcher.page.reload()
    watcher.sees("Ada is playing")
    expect(watcher.button("Roll")).to_have_count(0)
    watcher.picture("watching")


def test_a_wrong_secret_anothers_seat_and_each_limit_are_refused(invite, phone):
    program, link = invite(Game.new(Rules.nordic(), ["Ada", "Bo"], seed=1))
    stranger = phone(link[:-4] + "0000")
    stranger.sees("This link no longer works.")
    stranger.picture("uninvited")

    ada, *others = phones = [Phone(link, program.wait_for) for _ in range(16)]
    phone(link).sees("The table is full")
    ada.sit(0)
    assert others[0].move("roll", 0) == "That is not your seat."
    others[1].socket.send(" " * 4097)
    for _ in range(21):
        others[2].socket.send(json.dumps({"do": "stand", "seat": 0, "at": ""}))
    assert (others[1].closed_with(), others[2].closed_with()) == (1009, Goodbye.TOO_FAST)
    with socket.create_connection(("127.0.0.1", urlsplit(link).port), PATIENCE) as silent:
        assert silent.recv(1) == b""
    assert program.game.events == ()
    for each in phones:
        each.socket.close()


def test_an_address_that_is_not_private_is_refused_before_anything_starts(launch):
    program = launch("--phones", "0.0.0.0")
    assert program.process.wait(PATIENCE) == 2
    assert "is not a private address" in program.output
