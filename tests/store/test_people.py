"""Who a person is, here or a friend, and what races between them count for."""

import random
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from tests.games import NAMES, play_eventfully, play_randomly
from tests.store.examples import NORDIC, book_game, played
from yatzy_desktop.core import Game, Player, Rules
from yatzy_desktop.store import Library, errors
from yatzy_desktop.store.backup import merge, read_backup, restore, write_backup
from yatzy_desktop.store.library import FILE_NAME, imports, races, statistics

ORIGINS = ("played", "challenge", "replayed")
START = datetime(2026, 1, 1, tzinfo=UTC)


def sent(name, seed, play=0):
    return play_randomly(Game.new(NORDIC, [name], seed=seed, origin="friend"), seed=play)


def names(people):
    return [person.name for person in people]


def score(library, person, friend):
    ids = library.people.named(person).id, library.people.named(friend, friend=True).id
    return races.running_score(races.meetings(library), *ids)


def test_the_line_up_has_whoever_joined_and_not_whoever_left(library):
    library.save(played(1, ["Ada", "Bo", Player("Odin", "expert")], turns=2).leave(1).join("Cleo"))
    library.save(played(2, ["Bo"], turns=1, origin="challenge"))
    library.add(played(3, ["Stranger"]))
    library.people.rename(library.player_id("Ada"), "Aunt May")
    assert [(player.name, player.computer) for player in library.people.line_up()] == [
        ("Aunt May", None),
        ("Odin", "expert"),
        ("Cleo", None),
    ]


@pytest.mark.parametrize(
    ("tables", "usual"),
    [
        ([["Ada", "Bo"], ["Bo", "Ada"]], "Ada"),
        ([["Bo"], ["Ada", "Bo"]], "Bo"),
        ([["Ada"], ["Ada"], ["Cleo"]], "Cleo"),
        ([["Ada"], [Player("Odin", "expert")]], "Ada"),
    ],
)
def test_the_usual_person_is_whoever_at_the_latest_table_plays_most(library, tables, usual):
    assert library.people.usual() is None
    for seed, table in enumerate(tables):
        library.save(played(seed, table, turns=1))
    assert library.people.usual().name == usual


def test_a_rename_is_refused_for_a_namesake_with_any_game_and_takes_a_name_that_only_has_a_look(library):
    library.save(played(1, ["Bo"], turns=1))
    library.save(played(2, ["Ada"], turns=1))
    library.people.set_looks({Player("Ada"): (1, "cat"), Player("Eve"): (2, "dog")})
    ada = library.people.named("Ada")
    with pytest.raises(errors.NameTaken):
        library.people.rename(ada.id, "BO")
    library.people.rename(ada.id, "Eve")
    assert library.people.named("eve") == ada._replace(name="Eve")


def test_a_game_remembers_what_its_players_were_called(library):
    library.save(game := played(1, ["Ada"]))
    library.people.rename(library.player_id("Ada"), "Eve")
    assert (names(library.get(game.id).players), library.people.recorded_names(game)) == (["Eve"], ["Ada"])


def test_a_friend_is_not_the_person_here_with_that_name(library):
    library.save(played(1, ["Anna"], origin="challenge"))
    library.keep(theirs := sent("anna", 1, play=5))
    assert (names(library.people.here()), names(library.people.friends())) == (["Anna"], ["anna"])
    assert library.people.sender_of(theirs) == library.people.named("Anna", friend=True)
    assert sum(score(library, "Anna", "Anna")) == 1


def test_a_friend_keeps_one_running_score_through_a_merge_and_a_rename_under_every_name(library):
    for seed, name in enumerate(["Anna", "Anna K"]):
        library.save(played(seed, ["Ada"], origin="challenge"))
        library.keep(sent(name, seed, play=9))
    anna, anna_k = (library.people.named(name, friend=True) for name in ("Anna", "Anna K"))
    library.people.merge(anna_k.id, anna.id)
    library.people.rename(anna.id, "Cousin Anna")
    for seed, name in enumerate(["ANNA", "Anna K"], 2):
        library.save(played(seed, ["Ada"], origin="challenge"))
        theirs = sent(name, seed, play=9)
        assert library.people.senders(theirs) == []
        library.keep(theirs)
    assert names(library.people.friends()) == ["Cousin Anna"]
    assert library.get(theirs.id).players[0].name == "Cousin Anna"
    (met,) = statistics.meetings(library, library.player_id("Ada"), NORDIC)
    assert (met.rival, met.races, met[2:5]) == ("Cousin Anna", True, score(library, "Ada", "Cousin Anna"))
    assert sum(met[2:5]) == 4


def test_a_second_game_under_one_name_with_the_same_dice_is_in_doubt_and_so_is_that_name_afterwards(library):
    library.keep(first := sent("Anna", 1))
    assert library.people.senders(first) == library.people.senders(replace(first, id="again")) == []
    second = sent("Anna", 1, play=2)
    assert names(library.people.senders(second)) == ["Anna"]
    library.keep(second, sender=library.people.add("Anna B", friend=True).id)
    assert library.people.sender_of(second).name == "Anna B"
    assert names(library.people.senders(sent("Anna", 2))) == ["Anna", "Anna B"]


@pytest.mark.parametrize("into_friend", [False, True])
def test_a_friend_who_also_plays_here_becomes_one_person_here(library, into_friend):
    library.save(played(1, ["Bo"], origin="challenge"))
    library.keep(sent("Bosse", 1, play=2))
    pair = library.people.named("Bosse", friend=True).id, library.player_id("Bo")
    library.people.merge(*(pair[::-1] if into_friend else pair))
    (bo,) = library.people.everyone()
    assert (bo.friend, statistics.figures(library, bo.id, NORDIC).games) == (False, 1)
    assert statistics.meetings(library, bo.id, NORDIC) == []


@pytest.mark.parametrize("mark", ["none", "assisted", "replayed", "stand_in"])
def test_a_marked_try_can_lose_a_race_and_nothing_more(library, mark):
    for seed in range(6):
        ours = played(seed, ["Ada"], turns=2, origin="replayed" if mark == "replayed" else "challenge")
        ours = {"assisted": ours.assist(0), "stand_in": ours.hand_over(0, "casual")}.get(mark, ours)
        library.save(play_randomly(ours))
        library.keep(sent("Anna", seed, play=seed + 50))
    margins = [ours.total - theirs.total for theirs, (ours,) in races.meetings(library)]
    wins, losses = sum(margin > 0 for margin in margins), sum(margin < 0 for margin in margins)
    assert min(wins, losses) > 0
    assert score(library, "Ada", "Anna")[:2] == (wins if mark == "none" else 0, losses)


@pytest.fixture
def household(library):
    """Renamed and merged people with looks, and two friends who both send as Anna."""
    library.save(played(1, ["Ada", "Bo"]))
    library.save(played(2, ["Adda"]))
    library.keep(sent("Anna", 1))
    library.keep(sent("Anna", 1, play=2), sender=library.people.add("Anna B", friend=True).id)
    library.people.merge(library.player_id("Adda"), library.player_id("Ada"))
    for name in ("Eva", "Aunt May"):
        library.people.rename(library.people.here()[0].id, name)
    everyone = library.people.everyone()
    library.people.set_looks({person.player: (number, "cat") for number, person in enumerate(everyone)})
    return set(library.people.everyone())


def assert_kept(library, household):
    assert set(library.people.everyone()) == household
    assert [game.players[0].name for game in library.games()] == ["Aunt May"] * 2
    assert names(library.people.senders(sent("Anna", 2))) == ["Anna", "Anna B"]


@pytest.mark.parametrize("take_in", [restore, merge])
def test_a_backup_keeps_people(library, household, tmp_path, take_in):
    write_backup(library, tmp_path / "all")
    with Library(tmp_path / "other") as other:
        take_in(other, read_backup(tmp_path / "all"))
        assert_kept(other, household)


def test_a_backup_without_looks_leaves_people_those_that_they_have(library, tmp_path):
    library.save(played(1, ["Ada"], turns=1))
    write_backup(library, tmp_path / "all")
    library.people.set_looks({Player("Ada"): (3, "fish")})
    restore(library, read_backup(tmp_path / "all"))
    assert library.people.named("Ada")[-2:] == (3, "fish")


def test_recovery_keeps_people_when_no_table_can_be_read(library, household, tmp_path):
    library.close()
    with (tmp_path / FILE_NAME).open("r+b") as file:
        file.write(bytes(4096))
    with Library(tmp_path) as recovered:
        assert isinstance(recovered.take_notice(), errors.LibrarySetAside)
        assert_kept(recovered, household)


def test_looks_from_the_settings_are_kept_under_either_spelling_and_for_a_name_without_games(library):
    library.save(played(1, ["Aunt May", "Ann-Sofie", "Uncle Ben"], turns=1))
    looks = {
        "aunt_may": (1, "cat"),
        "ann_sofie": (2, "dog"),
        "uncle_ben": (3, "fish"),
        "uncle ben": (4, "bird"),
    }
    library.people.adopt_looks(looks | {"mr_x": (5, "snail"), " ": (6, "cat")})
    library.add(played(2, ["Mr X"], turns=1))
    assert {person.name: person[-2:] for person in library.people.here()} == {
        "Aunt May": (1, "cat"),
        "Ann-Sofie": (2, "dog"),
        "Uncle Ben": (4, "bird"),
        "Mr X": (5, "snail"),
    }


@pytest.mark.parametrize("seed", range(5))
def test_after_any_changes_the_running_figures_are_those_of_a_library_made_afresh(library, tmp_path, seed):
    chooser, quick = random.Random(seed), Rules.nordic(forced_order=True)

    def anyone():
        return chooser.choice(library.people.everyone()).id

    def play(number):
        game = Game.new(quick, chooser.sample(NAMES, 2), seed=number % 3, origin=chooser.choice(ORIGINS))
        library.save(replace(play_eventfully(game, seed=number), started=START + timedelta(hours=number)))

    def keep(number):
        theirs = Game.new(quick, [chooser.choice(NAMES)], seed=number % 3, origin="friend")
        library.keep(replace(play_randomly(theirs, seed=number), started=START + timedelta(hours=number)))

    changes = [
        play,
        play,
        keep,
        lambda number: imports.add(library, [book_game(f"b{number}", 1, Ada=number, Gus=20)], "book"),
        lambda _: (latest := imports.latest(library)) and imports.undo(library, latest.id),
        lambda _: library.delete(chooser.choice(library.games()).id) if len(library.games()) > 1 else None,
        lambda _: library.people.rename(anyone(), chooser.choice(NAMES)),
        lambda _: library.people.merge(anyone(), anyone()),
    ]
    play(0)
    for number in range(1, 40):
        with suppress(errors.NameTaken, errors.PlayersHaveMet):
            chooser.choice(changes)(number)
    write_backup(library, tmp_path / "all")

    def figures(each):
        return {
            (person, rules): (
                statistics.figures(each, person.id, rules),
                sorted(statistics.meetings(each, person.id, rules), key=repr),
            )
            for person in each.people.everyone()
            for rules in (NORDIC, quick)
        }

    with Library(tmp_path / "afresh") as afresh:
        restore(afresh, read_backup(tmp_path / "all"))
        assert (figures(afresh), library.take_notice()) == (figures(library), None)
