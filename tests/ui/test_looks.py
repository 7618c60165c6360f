"""Each player's colour and token."""

import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as some

from tests.store.examples import SAMPLES
from tests.store.faults import disk_limited_to
from tests.ui.driver import evaluate
from tests.ui.test_accessibility import contrast
from yatzy_desktop.core import Game, Player, Rules
from yatzy_desktop.store.library.people import Person
from yatzy_desktop.ui.shell.looks import COLOURS, FACES, TOKENS, Look, looks_for

NAMES = some.sampled_from("abcdefghijkl")
KEPT = some.dictionaries(NAMES, some.tuples(some.integers(-1, 9), some.sampled_from([*TOKENS[:3], "gone"])))


@given(some.lists(NAMES, max_size=8), KEPT)
def test_looks_are_real_and_distinct_at_a_table_whatever_was_kept(names, kept):
    people = [Person(name, name, None, False, *kept.get(name, ())) for name in names]
    looks = looks_for(people, kept.values())
    assert len({look.colour for look in looks} & set(COLOURS)) == len(names)
    assert len({look.token for look in looks} & set(TOKENS)) == len(names)


def test_a_look_follows_its_player_to_another_seat_through_a_rename_and_a_restart(start):
    ui = start(Game.new(Rules.nordic(), ["Ada", "Bo"], seed=1))
    ada, bo = ui.context.looks.of(["Ada", "Bo"])
    ui.context.play.start(Rules.nordic(), [Player("Cy"), Player("Bo"), Player("Ada")])
    ui.context.play.rename(1, "Bosse")
    ui = start()
    assert ui.context.looks.of(["Cy", "bosse", "Ada"])[1:] == [bo, ada]


def test_looks_move_out_of_the_settings_of_version_two(start, tmp_path):
    shutil.copytree(SAMPLES / "version-2-people", tmp_path / "data")
    start()
    ui = start()
    assert ui.context.settings.now.looks == {}
    assert ui.context.looks.of(["Ada", "Aunt May", "Ann-Sofie", "Anna"]) == [
        *(Look(4, "turtle"), Look(6, "snail"), Look(2, "bird"), Look(5, "dog"))
    ]


def test_a_computer_has_a_face_and_a_stand_in_takes_nobodys_token(start):
    players = ["Ada", Player("Freja", "expert"), Player("Odin", "expert")]
    ui = start(Game.new(Rules.nordic(), players, seed=1))
    ui.context.play.start_again()
    ui.context.play.hand_over(0, "casual")
    tokens = [look.token for look in ui.context.looks.of(ui.game.players)]
    assert (tokens[0] in TOKENS, len({*tokens[1:]} & {*FACES})) == (True, 2)


def test_a_look_chosen_on_a_full_disk_shows_at_once_and_is_saved_with_the_next_game(start):
    ui = start(Game.new(Rules.nordic(), ["Aunt May"], seed=1))
    with disk_limited_to(100):
        ui.context.looks.choose(["Aunt May"], 0, 6, "snail")
        assert ui.context.looks.of(ui.game.players) == [Look(6, "snail")]
    ui.context.play.start_again()
    assert start().context.looks.of(["aunt may"]) == [Look(6, "snail")]


def test_the_first_person_gets_the_first_look_once_the_unnamed_player_has_gone(start):
    ui = start()
    ui.context.play.start(Rules.nordic(), [Player("Ada")])
    assert ui.context.looks.of(["Ada"]) == [Look(0, "cat")]


def test_a_computers_look_is_not_that_of_a_person_with_its_name(start):
    ui = start(Game.new(Rules.nordic(), ["Freja"], seed=1).roll())
    before = ui.context.library.people.named("Freja")
    ui.context.play.start(Rules.nordic(), [Player("Ada"), Player("Freja", "expert")])
    ui.table.seats.open(1)
    ui.click("Satellite")
    assert ui.context.looks.of(ui.game.players)[1].token == "satellite"
    assert ui.context.library.people.named("Freja") == before


def test_choosing_anothers_colour_swaps_the_two(start):
    ui = start(Game.new(Rules.nordic(), ["Ada", "Bo"], seed=1))
    ui.context.looks.choose(["Ada", "Bo"], 0, 0, "cat")
    ui.context.looks.choose(["Ada", "Bo"], 1, 1, "rocket")
    ui.table.seats.open(0)
    ui.click("Blue")
    ui.click("Snail")
    assert ui.context.looks.of(["Ada", "Bo"]) == [Look(1, "snail"), Look(0, "rocket")]


@pytest.mark.parametrize("theme", ["light", "dark", "contrast"])
def test_every_colour_is_readable_and_pictures_use_the_same(start, theme):
    table = start(theme=theme).find("roll")
    for colour in COLOURS:
        token, series = (evaluate(table, f"Theme.{name}[{colour}]") for name in ("tokens", "series"))
        assert contrast(token, evaluate(table, "Theme.tokenInk")) >= 7
        assert contrast(token, evaluate(table, "Theme.felt")) >= 3
        assert contrast(series, evaluate(table, "Theme.paper")) >= 4.5
        assert theme != "light" or series.name() == Look(colour, "cat").ink.lower()
    assert [evaluate(table, f"Icons.glyphs['{token}']") for token in (*TOKENS, *FACES)] == [
        Look(0, token).glyph for token in (*TOKENS, *FACES)
    ]
