import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, date, datetime

import pytest

from tests.games import MADE_UP, play_randomly
from tests.store.examples import DOCUMENT, NORDIC, book_game, full_pad, played, written
from yatzy_desktop.core import Game, Origin, Player, Roll, Rules
from yatzy_desktop.core.counting import Best
from yatzy_desktop.store import Library, errors, read_record
from yatzy_desktop.store.library import listing, statistics
from yatzy_desktop.store.library.changes import DAY


def test_opening_and_reading_create_nothing(tmp_path):
    library = Library(tmp_path / "new")
    assert (library.games(), library.current(), library.known_names()) == ([], None, [])
    assert (library.take_notice(), list(tmp_path.iterdir())) == (None, [])


def test_the_exact_position_comes_back(library, tmp_path):
    game = played(1, turns=3).roll().hold({0, 3})
    library.save(game)
    again = Library(tmp_path).current()
    assert (again, again.id, again.dice, again.held) == (game, game.id, game.dice, {0, 3})


def test_the_order_ignores_a_clock_that_runs_backwards(library, monkeypatch):
    first, second = played(1, turns=1), played(2, turns=1)
    for now, game in ((3e9, first), (2e9, second), (1e9, first.roll())):
        monkeypatch.setattr(time, "time", lambda now=now: now)
        library.save(game)
    assert library.games() == [first.roll(), second]


def test_a_game_without_moves_lasts_until_the_next_is_saved(library):
    empty, other = played(1, turns=0), played(2, turns=1)
    library.save(empty)
    assert library.games() == [empty]
    library.save(other)
    assert library.games() == [other]


def test_a_deleted_game_returns_to_its_place_after_a_restart(library, tmp_path):
    games = [played(seed) for seed in range(3)]
    for game in games:
        library.save(game)
    library.delete(games[1].id)
    assert (library.games(), library.get(games[1].id)) == ([games[2], games[0]], None)
    Library(tmp_path).undelete(games[1].id)
    assert library.games() == games[::-1]


@pytest.mark.parametrize(("days", "returns"), [(29, True), (31, False)])
def test_a_deleted_game_is_kept_for_thirty_days(library, monkeypatch, days, returns):
    old, other = played(1), played(2)
    library.save(old)
    library.save(other)
    library.delete(old.id)
    later = time.time() + days * DAY
    monkeypatch.setattr(time, "time", lambda: later)
    library.delete(other.id)
    library.undelete(old.id)
    assert library.games() == [old] * returns


@pytest.mark.parametrize("days_wrong", [-40, -10_000])
def test_a_game_deleted_under_a_slow_clock_has_its_thirty_days_once_the_clock_is_right(
    library, monkeypatch, days_wrong
):
    now, games = time.time(), [played(seed, turns=1) for seed in range(3)]
    for game in games:
        library.save(game)
    for game, days in zip(games, (days_wrong, 0, 29), strict=True):
        monkeypatch.setattr(time, "time", lambda days=days: now + days * DAY)
        library.delete(game.id)
    library.undelete(games[0].id)
    assert library.games() == games[:1]


def test_a_clock_that_jumps_a_year_ahead_purges_nothing(library, monkeypatch):
    old, other, later = played(1, turns=1), played(2, turns=1), time.time() + 365 * DAY
    library.save(old)
    library.save(other)
    library.delete(old.id)
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", lambda: later)
        library.delete(other.id)
    library.undelete(old.id)
    assert library.games() == [old]


def test_a_file_becomes_an_imported_game_and_a_pad_stays_a_pad(library):
    assert library.add(played(1)).origin is Origin.IMPORTED
    assert library.add(full_pad()).origin is Origin.PAD
    assert statistics.best_scores(library, NORDIC, Best.BESIDE)[0].marks == {"imported", "pad"}


@pytest.mark.parametrize("identity", [{}, {"id": "abc"}, {"events": []}])
def test_opening_a_file_again_shows_the_game_as_it_now_stands(library, tmp_path, identity):
    path = written(tmp_path, **identity)
    game = library.add(read_record(path))
    assert library.add(read_record(path)) == game
    game = play_randomly(game, 3)
    library.save(game)
    assert library.add(read_record(path)) == game
    assert library.games() == [game]


@pytest.mark.parametrize("identity", [{}, {"id": "abc"}])
def test_a_continuation_replaces_and_a_divergence_is_kept_once(library, tmp_path, identity):
    start = DOCUMENT["events"][:2]
    for _ in range(2):
        for ending in ([], [{"score": "threes"}], [{"score": "chance"}], [{"score": "twos"}]):
            library.add(read_record(written(tmp_path, events=start + ending, **identity)))
    longer = [*start, {"score": "chance"}, {"roll": [1, 1, 1, 1, 1]}]
    assert library.add(read_record(written(tmp_path, events=longer, **identity))).dice == (1,) * 5
    assert sorted(game.cards[0].total for game in library.games()) == [4, 9, 13]


def test_the_same_moves_by_other_people_are_another_game(library, tmp_path):
    library.add(read_record(written(tmp_path, players=[{"name": "Ada"}])))
    library.add(read_record(written(tmp_path, players=[{"name": "Bo"}])))
    assert len(library.games()) == 2


def test_ones_own_game_stays_ones_own_only_with_its_own_dice(library):
    game = played(1, turns=2)
    library.save(game)
    assert library.add(game).origin is Origin.PLAYED
    game = play_randomly(game, 2)
    assert library.add(game).origin is Origin.PLAYED
    assert library.add(game.apply(Roll((6,) * 5))).origin is Origin.IMPORTED


def test_opening_the_file_of_a_deleted_game_brings_it_back(library):
    library.save(game := played(1))
    library.delete(game.id)
    assert [library.add(game)] == library.games() == [game]


def test_a_name_has_one_id_in_any_letter_case(library, tmp_path):
    ada = library.player_id("Åda")
    assert ada == Library(tmp_path).player_id("A\u030aDA") != library.player_id("Åda", "expert")
    library.save(played(1, [Player("Åda", id=ada), Player("Odin", "expert")], turns=1))
    library.save(played(2, ["Bo"], turns=1))
    assert (library.player_id("åda"), library.known_names()) == (ada, ["Bo", "Åda"])


def test_a_rename_reaches_old_games_and_the_game_in_hand_and_frees_the_name(library):
    library.save(game := played(1, turns=1))
    ada = library.player_id("Ada")
    library.rename_player(ada, " Eve ")
    library.save(game.roll())
    assert [player.name for player in library.current().players] == ["Eve", "Bo"]
    assert library.player_id("eve") == ada != library.player_id("Ada")


def test_a_friends_player_is_not_mine_for_sharing_a_first_name_or_a_short_id(library, tmp_path):
    library.save(played(1, [Player("You", id=library.player_id("You"))]))
    library.rename_player(library.player_id("You"), "Ada")
    theirs = Player("You", id=Library(tmp_path / "friend").player_id("You"))
    for seed, player in enumerate([theirs, Player("Bo", id="1"), Player("Cleo", id="1")]):
        assert library.add(played(seed, [player])).players[0].name == player.name


def test_renames_and_merges_that_would_confuse_are_refused(library):
    library.save(played(1, ["Ada", "Bo", Player("Odin", "expert")]))
    ada, bo = library.player_id("Ada"), library.player_id("Bo")
    with pytest.raises(errors.NameTaken):
        library.rename_player(ada, "BO")
    with pytest.raises(ValueError, match="1 to 40"):
        library.rename_player(ada, " ")
    with pytest.raises(errors.PlayersHaveMet):
        library.merge_players(ada, bo)
    with pytest.raises(errors.DifferentKinds):
        library.merge_players(ada, library.player_id("Odin", "expert"))


def test_finished_games_are_found_by_origin_and_seed(library):
    mine = played(2**70, ["Ada"], origin="challenge")
    for game in (mine, played(3, origin="challenge", turns=1), played(4)):
        library.save(game)
    theirs = library.add(replace(played(2**70, ["Bo"], origin="challenge"), id="theirs"))
    assert library.finished_games(seed=2**70) == [theirs, mine]
    assert library.finished_games(origin=Origin.CHALLENGE) == [mine]


@pytest.mark.parametrize("in_memory", [False, True])
def test_another_thread_works_on_the_same_games(tmp_path, in_memory):
    def work(own):
        with own:
            own.save(own.current().roll())

    with Library.in_memory() if in_memory else Library(tmp_path) as library, ThreadPoolExecutor() as pool:
        library.save(game := Game.new(NORDIC, ["Ada"]))
        pool.submit(work, library.for_thread()).result()
        assert library.games() == [game.roll()]


def test_a_continuation_with_a_newcomer_and_a_stand_in_is_the_same_game(library):
    library.save(game := played(1, turns=2))
    longer = play_randomly(game.join("Cy").hand_over(0, "casual"), 3)
    assert [library.add(longer)] == library.games() == [longer]
    assert (library.add(game), library.known_names()) == (longer, ["Ada", "Bo", "Cy"])


def test_a_friends_game_is_kept_once_and_apart_from_ones_own(library):
    library.save(mine := played(1, ["Ada"], turns=1))
    theirs = played(1, ["Ada"], origin="friend")
    assert (library.keep(theirs), library.keep(theirs)) == (True, False)
    library.rename_player(library.player_id("Ada"), "Eve")
    assert [library.get(theirs.id)] == library.finished_games(origin="friend", seed=1) == [theirs]
    assert [game.id for game in (library.current(), *library.games(), *listing.page(library))] == [
        mine.id
    ] * 3
    assert (statistics.side_by_side(library, None), library.unanalysed_count()) == ([], 0)
    assert listing.counts(library) == {"all": 1, "unfinished": 1, "finished": 0, "deleted": 0}
    library.delete(theirs.id)
    assert (library.keep(theirs), library.get(theirs.id)) == (True, theirs)


def test_score_book_games_are_added_once_by_date_and_behind_the_game_in_hand(library):
    library.save(mine := played(1, turns=1))
    book = [book_game("b", 2, Ada=200), book_game("a", 1, Ada=200), book_game("c", 2, Ada=200)]
    assert library.add_finished([*book[:2], book[0]]) == 2
    assert (library.known_ids(book), library.add_finished(book)) == ({"a", "b"}, 1)
    assert [game.id for game in library.games()] == [mine.id, "b", "a", "c"]


def test_a_game_played_here_is_known_again_from_an_export_without_ids(library):
    copy = book_game("copy", 1, Ada=374)
    library.save(replace(full_pad(), finished=copy.finished))
    assert library.add_finished([copy, book_game("other", 1, Ada=373)]) == 1


def test_changing_an_own_card_never_changes_a_game(library, tmp_path):
    edited, other = (Rules.own(MADE_UP.definition | new) for new in ({"rolls": 1}, {"name": "'; aaa"}))
    for rules in (MADE_UP, MADE_UP, other):
        library.save_card(rules)
    library.save(game := played(1, rules=MADE_UP))
    library.save_card(edited, replacing=MADE_UP)
    assert Library(tmp_path).own_cards() == [other, edited]
    library.delete_card(edited)
    assert (library.own_cards(), library.games()) == ([other], [game])


def test_the_day_is_recorded_when_a_game_ends(library):
    library.save(replace(played(1), finished=datetime.now(UTC), finished_on=date(2026, 3, 1)))
    assert library.current().finished_on == date(2026, 3, 1)


def test_a_thread_that_outlives_a_library_in_memory_makes_no_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with Library.in_memory() as library:
        late = library.for_thread()
    with pytest.raises(errors.StoreError):
        late.save(played(1, turns=1))
    assert list(tmp_path.iterdir()) == []


def test_resuming_imports_nothing_heavy(library, tmp_path):
    library.save(played(1))
    script = "import sys, yatzy_desktop.store.settings, yatzy_desktop.store as s\n"
    script += "s.Library(sys.argv[1]).current(); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script, tmp_path], text=True).split()
    assert not {
        "numpy",
        "PySide6",
        "yatzy_desktop.solver",
        "csv",
        "gzip",
        "charset_normalizer",
        "json_repair",
        "tempfile",
    } & set(modules)
