"""The real window with phones that speak the protocol. tests/end_to_end/test_phones.py has real browsers."""

import http.client
import json
import re
import socket
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.games import EIGHT, EVERY_CARD, play_randomly
from tests.phones.client import Phone, socket_to
from yatzy_desktop import assets
from yatzy_desktop.core import Game, Player, Rules
from yatzy_desktop.core.challenge import Challenge
from yatzy_desktop.phones import files, server
from yatzy_desktop.phones.server import Goodbye

SEED = 4_503_599_627_370_517


def new(*players, rules=None, **options):
    return Game.new(rules or Rules.nordic(), players or ["Ada", "Aunt May"], seed=SEED, **options)


@pytest.fixture
def arrive():
    """arrive(ui, seat) invites phones if need be, and connects one, which sits down."""
    phones = []

    def arrive(ui, seat=None, link=None, **hello):
        if not ui.app.phones.table:
            assert ui.app.phones.listen()
        phones.append(Phone(link or ui.app.phones.table.host.link, ui.wait_until, **hello))
        if seat is not None:
            assert phones[-1].sit(seat) is None
        return phones[-1]

    yield arrive
    for phone in phones:
        phone.socket.close()


def fetch(link, path="/", **headers):
    connection = http.client.HTTPConnection(urlsplit(link).netloc, timeout=30)
    try:
        connection.request(
            "GET", path, headers={name.replace("_", "-"): text for name, text in headers.items()}
        )
        response = connection.getresponse()
        return response.status, response.headers, response.read()
    finally:
        connection.close()


def is_listening(link):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", urlsplit(link).port)) == 0


def test_the_menu_invites_and_stopping_closes_the_port_and_forgets_the_link(start, arrive):
    ui = start(new())
    assert ui.app.phones.table is None
    ui.click("menu")
    ui.click("phones")
    ui.wait_until(lambda: ui.find("code"))
    link = ui.find("link").property("text")
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/#[\w-]{22}", link) and ui.find("phoneHelp")
    phone = arrive(ui, 1)
    assert ui.shows("Phone 1 is playing") and ui.shows("Aunt May") and not ui.find("phoneHelp")
    ui.click("stopPhones")
    assert (phone.closed_with(), is_listening(link)) == (Goodbye.STOPPED, False)
    ui.app.phones.listen(urlsplit(link).netloc)
    assert arrive(ui, link=link, device=phone.device).goodbye == Goodbye.UNINVITED


def test_new_game_starts_the_game_and_invites(start, arrive):
    ui = start()
    ui.open("new_game")
    before = ui.game.id
    ui.click("startWithPhones")
    assert (ui.page, ui.game.id == before) == ("phones", False)
    phone = arrive(ui, 0)
    assert phone.move("roll", 0) is None
    assert (ui.page, len(ui.game.events)) == ("", 1)


@pytest.mark.parametrize("rules", EVERY_CARD, ids=lambda rules: rules.name)
def test_a_phone_plays_a_turn_on_every_card_and_the_mouse_plays_on(start, arrive, rules):
    ui = start(new(rules=rules))
    phone = arrive(ui, 0)
    phone.move("roll", 0)
    phone.move("roll", 0, held=[0, 1])
    expected = new(rules=rules).roll().hold({0, 1}).roll()
    assert ui.context.library.get(ui.game.id).events == expected.events
    rows = {row["box"]: row["text"] for row in phone.scene["seats"][0]["rows"] if "box" in row}
    assert {box: int(text) for box, text in rows.items()} == expected.options
    phone.move("score", 0, box="sixes")
    ui.press("Space")
    phone.wait_for(lambda: phone.scene["dice"] == list(expected.score("sixes").roll().dice))
    assert phone.you["headline"] == "Aunt May is playing"


def test_a_double_tap_or_a_late_one_does_nothing(start, arrive):
    ui = start(new())
    phone = arrive(ui, 0)
    at = phone.you["seats"][0]["at"]
    for _ in range(2):
        assert phone.move("roll", 0, at) is None
    assert len(ui.game.events) == 1
    at = phone.you["seats"][0]["at"]
    phone.move("hold", 0, at, held=[0])
    phone.move("hold", 0, at, held=[0, 3])  # quick taps on two dice both count
    assert ui.game.held == {0, 3}
    phone.move("score", 0, at, box="chance")
    phone.move("takeback", 0)
    phone.move("score", 0, at, box="ones")
    assert (ui.game.turn, ui.game.cards[0].fills) == (0, ())


def test_a_device_acts_only_for_its_own_seats_and_in_its_turn(start, arrive):
    ui = start(new("Ada", "Bo", Player("Robo", "casual")))
    ada, bo = arrive(ui, 0), arrive(ui, 1)
    assert bo.move("roll", 0) == "That is not your seat."
    assert bo.move("roll", 1) == "It is not your turn."
    assert bo.sit(0) == "Ada is already at the table."
    assert bo.sit(2) and bo.send("join", name=" ADA ") and bo.move("stand", 0)
    assert (bo.seats, ada.seats, ui.game.events) == ([1], [0], ())
    ada.move("roll", 0)
    ada.move("score", 0, box="chance")
    assert bo.move("takeback", 1).startswith("Someone has played since")
    bo.move("roll", 1)
    assert ada.you["seats"][0]["takeBack"] == "" and ada.move("takeback", 0)
    assert len(ui.game.events) == 3


def test_a_newcomer_joins_and_an_unnamed_seat_gets_its_name(start, arrive):
    ui = start(new("Ada", "Player 2"))
    phone, second = arrive(ui), arrive(ui, 1)
    assert phone.send("join", name="  ") == "A player needs a name."
    for _ in range(2):
        phone.send("join", name="<b>Cleo</b> {name}")
    second.move("name", 1, name="Bo K")
    phone.move("name", 2, name="Someone else")
    assert [player.name for player in ui.game.players] == ["Ada", "Bo K", "<b>Cleo</b> {name}"]
    assert (phone.seats, second.seats, ui.table.board.shown["phones"]) == ([2], [1], [1, 2])


def test_phones_keep_their_people_through_a_rematch(start, arrive):
    ui = start(play_randomly(new(), turns=29))
    ada, may = arrive(ui, 0), arrive(ui, 1)
    may.move("roll", 1)
    may.move("score", 1, box=ui.game.card.open_boxes[0])
    best = max(card.total for card in ui.game.cards)
    assert may.you["headline"].endswith(f" wins with {best}")
    at = may.you["seats"][1]["at"]
    ada.wait_for(lambda: ada.scene["over"])
    ada.move("rematch", 0)
    following = ui.game.id
    may.move("rematch", 1, at)
    assert (ui.game.id, ada.seats, may.seats, may.you["toPlay"]) == (following, [1], [0], True)
    ui.put(play_randomly(ui.game))
    may.wait_for(lambda: may.scene["over"])
    assert may.scene["match"].startswith("Wins so far: ")


def test_two_phones_write_their_own_columns_at_the_same_time(start, arrive):
    ui = start(new(rules=Rules("maxi"), origin="pad"))
    ada, may = arrive(ui, 0), arrive(ui, 1)
    at = ada.you["seats"][0]["at"]
    may.move("ask", 1, box="threes")
    assert (may.question["scores"], may.question["mostSaved"]) == ([0, 3, 6, 9, 12, 15, 18], 2)
    may.move("write", 1, box="threes", points=12, saved=2)
    ada.move("write", 0, at, box="villa", points=21)
    assert ada.move("write", 0, box="ones", points=7) == "No dice can score 7 in “Ones” now."
    assert ([card.total for card in ui.game.cards], ui.game.saved_rolls) == ([21, 12], (0, 2))
    may.move("takeback", 1)
    assert [card.total for card in ui.game.cards] == [21, 0]


def test_a_phone_learns_no_seed_no_hidden_total_and_nobody_else(start, arrive):
    ui = start(play_randomly(Game.new(Rules.nordic(), ["Grandpa"], seed=1)), hide_totals=True)
    ui.put(play_randomly(new(), turns=8))
    phone = arrive(ui, 0)
    phone.move("roll", 0)
    heard = "".join(phone.texts)
    assert not any(secret in heard for secret in (str(SEED), "Grandpa", ui.game.id))
    assert [seat["total"] for seat in phone.scene["seats"]] == [None, None]
    ui.context.settings.update(hide_totals=False)
    phone.wait_for(lambda: phone.scene["seats"][1]["total"] == ui.game.cards[1].total)


def test_the_host_frees_a_seat_and_sends_a_device_away_for_good(start, arrive):
    ui = start(new())
    phone, other = arrive(ui, 0), arrive(ui, 1)
    ui.app.phones.invite()
    link = ui.view.shown["link"]
    ui.click("free 0")
    phone.wait_for(lambda: not phone.seats)
    ui.click("sendAway 1")
    assert phone.closed_with() == Goodbye.SENT_AWAY
    assert arrive(ui, link=link, device=phone.device).goodbye == Goodbye.UNINVITED
    assert arrive(ui, link=link, device=other.device).seats == [1]
    assert other.closed_with() == Goodbye.ELSEWHERE


def test_after_a_restart_nothing_listens_until_one_click_lets_the_same_phones_in(start, arrive):
    ui = start(new())
    phone, link = arrive(ui, 1), ui.app.phones.table.host.link
    assert phone.device not in ui.app.phones.file.read_text(encoding="utf-8")
    ui = start()
    assert (phone.closed_with(), is_listening(link)) == (Goodbye.RESTARTING, False)
    ui.click("phonesButton")
    assert (ui.page, arrive(ui, link=link, device=phone.device).seats) == ("", [1])


def test_computers_play_on_for_the_phones_while_the_host_reads_a_page(start, arrive):
    ui = start(new("Ada", Player("Robo", "casual"), rules=Rules("yacht")), computer_speed="instant")
    phone = arrive(ui, 0)
    ui.open("about")
    phone.move("roll", 0)
    phone.move("score", 0, box="chance")
    phone.wait_for(lambda: len(phone.scene["turns"]) == 2 and phone.you["toPlay"])
    assert ui.page == "about"


def test_a_race_from_a_phone_marks_seen_dice_through_a_take_back_and_a_restart(start, arrive):
    ui = start(new("Aunt May"))
    theirs = play_randomly(new("Anna K").roll().roll().score("chance"))
    ui.app.receive([], Challenge.of_game(theirs).code)
    ui.settle()
    ui.press("Return")
    phone, link = arrive(ui, 0), ui.app.phones.table.host.link
    phone.move("roll", 0)
    phone.move("score", 0, box="chance")
    phone.move("takeback", 0)
    assert (ui.game.origin, ui.game.player.assisted) == ("challenge", False)
    ui = start()
    ui.click("phonesButton")
    assert arrive(ui, link=link, device=phone.device).move("roll", 0) is None
    assert ui.game.player.assisted


def test_a_phone_that_reads_nothing_delays_neither_the_others_nor_the_closing(start, arrive):
    ui = start(new(*EIGHT, rules=Rules("maxi")))
    phone, host = arrive(ui, 0), ui.app.phones.table.host
    with socket_to(host.link, max_queue=1, close_timeout=0) as stalled:
        stalled.send(json.dumps({"do": "hello", "invitation": urlsplit(host.link).fragment}))
        ui.wait_until(lambda: ui.app.phones.shown["connected"] == 2)
        for _ in range(400):  # some 8 MB, which is more than the system holds for it
            host.show()
            phone.texts.clear()
            phone.wait_for(lambda: phone.texts)
        assert (phone.move("roll", 0), phone.scene["dice"]) == (None, list(ui.game.dice))
        ui.app.phones.stop()
        assert not is_listening(host.link)


def test_each_phone_has_its_own_language(start, arrive):
    ui = start(new(), language="fi")
    phone = arrive(ui, language="sv")
    assert phone.scene["seats"][0]["rows"][0]["label"] == "Ettor"
    link = ui.app.phones.table.host.link
    wishes = {"fr-FR,de-AT;q=0.8,en;q=0.5": "de", "no": "nb", "ja": "en"}
    for wish, code in wishes.items():
        assert f'<html lang="{code}">'.encode() in fetch(link, Accept_Language=wish)[2]


def test_only_the_listed_files_are_served_and_only_to_our_own_host_and_origin(start, arrive):
    ui = start(new())
    arrive(ui)
    link = ui.app.phones.table.host.link
    pages = [fetch(link, path) for path in ("/", *files.SERVED)]
    assert {status for status, _, _ in pages} == {200}
    assert sum(len(body) for _, _, body in pages) < 150_000
    assert all(
        headers["Content-Security-Policy"].startswith("default-src 'none'; ") for _, headers, _ in pages
    )
    assert {fetch(link, path)[0] for path in ("/index.html", "/../host.py", "/phones.json", "//page.js")} == {
        404
    }
    assert fetch(link, Host="yatzy.example")[0] == fetch(link, Origin="http://yatzy.example")[0] == 403
    for origin in (None, "http://yatzy.example", "null"):
        with pytest.raises(InvalidStatus, match="403"):
            socket_to(link, origin=origin)
    assert arrive(ui, invitation="wrong").goodbye == Goodbye.UNINVITED


def test_the_seventeenth_device_is_refused_until_a_watcher_has_gone(start, arrive):
    ui = start(new())
    phones = [arrive(ui) for _ in range(16)]
    assert [phone.goodbye for phone in phones] == [None] * 16
    assert arrive(ui).goodbye == Goodbye.FULL
    phones[3].socket.close()
    ui.wait_until(lambda: ui.app.phones.shown["connected"] == 15)
    assert arrive(ui).goodbye is None


@pytest.mark.parametrize(
    ("texts", "goodbye"),
    [
        ([json.dumps({"do": "join", "name": "x"}) + " " * 4096], 1009),
        ([json.dumps({"do": "stand", "seat": 0, "at": ""})] * 21, Goodbye.TOO_FAST),
        (['{"do": "seed"}'], Goodbye.UNREADABLE),
    ],
    ids=["too long", "too fast", "unreadable"],
)
def test_a_phone_past_a_limit_is_cut_off_and_the_others_play_on(start, arrive, texts, goodbye):
    ui = start(new())
    phone, other = arrive(ui), arrive(ui, 0)
    for text in texts:
        phone.socket.send(text)
    assert phone.closed_with() == goodbye
    assert (other.move("roll", 0), len(ui.game.events)) == (None, 1)


def test_a_connection_that_says_nothing_is_closed(start, monkeypatch):
    monkeypatch.setattr(server, "SILENCE_SECONDS", 1)
    ui = start(new())
    ui.app.phones.listen()
    link = ui.app.phones.table.host.link
    with socket.create_connection(("127.0.0.1", urlsplit(link).port), 30) as bare, socket_to(link) as silent:
        with pytest.raises(ConnectionClosed) as closed:
            silent.recv(30)
        assert (closed.value.rcvd.code, bare.recv(1)) == (Goodbye.SILENT, b"")


def test_an_address_that_cannot_be_used_is_explained(start):
    ui = start(new())
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert not ui.app.phones.listen(f"127.0.0.1:{taken.getsockname()[1]}")
    ui.open("phones")
    assert ui.shows("Phones cannot be invited on 127.0.0.1:")


def test_the_page_has_the_colours_of_the_window():
    theme = (assets.QML / "Theme.qml").read_text(encoding="utf-8")
    style = (Path(files.__file__).parent / "page" / "page.css").read_text(encoding="utf-8")
    picks = {name: rest for name, *rest in re.findall(r'color (\w+): pick\("(#\w+)", "(#\w+)"', theme)}
    for mode, part in enumerate(re.findall(r":root \{(.*?)\}", style, re.S)):
        colours = dict(re.findall(r"--(\w+): (#\w+)", part))
        assert colours == {name: picks[name][mode] for name in colours}
    assert re.findall(r"--own: (#\w+)", style) == json.loads(re.search(r" tokens: (\[.*\])", theme)[1])
