import csv
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from statistics import mean

import pytest

from tests.games import EVERY_CARD, MADE_UP, play_randomly, rolled
from tests.store.examples import NORDIC, book_game, full_pad, played
from tests.store.faults import disk_limited_to
from yatzy_desktop.core import Box, Entry, Game, Player, Rules
from yatzy_desktop.core.counting import Best
from yatzy_desktop.store import Library, errors
from yatzy_desktop.store.export import as_text, export_csv
from yatzy_desktop.store.library import fairness, listing, statistics
from yatzy_desktop.store.library.analysis import SeatAnalysis, Slip, habits
from yatzy_desktop.store.library.fairness import Faces, Verdict
from yatzy_desktop.store.library.listing import Shelf


def saved(library, *games):
    for game in games:
        library.save(game)
    return games


def figures(library, name="Ada", rules=NORDIC):
    return statistics.figures(library, library.player_id(name), rules)


def everything(library):
    ada = library.player_id("Ada")
    return (
        figures(library),
        statistics.meetings(library, ada, NORDIC),
        statistics.best_scores(library, NORDIC),
        [(player.name, player.games) for player in statistics.players(library)],
    )


def test_figures_agree_with_the_cards_and_never_mix_rules(library):
    games = saved(library, *(played(seed) for seed in range(8)), full_pad())
    saved(library, played(20, rules=Rules.hasbro()), played(21, turns=5))
    cards, found = [game.cards[0] for game in games], figures(library)
    assert (found.games, found.contested, found.best) == (9, 8, 374)
    assert found.wins == sum(game.places[0] == 1 for game in games[:8])
    assert found.mean == pytest.approx(mean(card.total for card in cards))
    assert found.bonus_rate == found.yatzy_rate == 1 / 9
    assert found.box_means == pytest.approx({box: mean(c.scores[box] for c in cards) for box in NORDIC.boxes})
    assert statistics.players(library)[0].games == {NORDIC: 9, Rules.hasbro(): 1}


def test_head_to_head_counts_wins_losses_and_ties(library):
    games = saved(library, *(played(seed) for seed in range(5)), full_pad(["Ada", "Bo"]))
    margins = [game.cards[0].total - game.cards[1].total for game in games]
    (meeting,) = statistics.meetings(library, library.player_id("Ada"), NORDIC)
    counts = sum(m > 0 for m in margins), sum(m < 0 for m in margins), 1
    assert meeting[:6] == ("Bo", None, *counts, pytest.approx(mean(margins)))


def test_undo_and_delete_take_a_game_out_of_every_figure_and_undelete_puts_it_back(library):
    saved(library, played(1))
    without = everything(library)
    (game,) = saved(library, played(2, ["Ada", "Bo", "Cleo"]))
    with_it = everything(library)
    library.save(game)
    assert everything(library) == with_it != without
    library.delete(game.id)
    assert everything(library) == without
    library.undelete(game.id)
    assert everything(library) == with_it
    library.save(game.undo())
    assert everything(library) == without


def test_a_pad_correction_changes_the_figures(library):
    (pad,) = saved(library, full_pad())
    library.save(pad.correct(14, Entry(Box.YATZY, points=0)))
    assert (figures(library).totals, figures(library).yatzy_rate) == ({324: 1}, 0)


def test_merged_players_share_their_games_and_meetings(library):
    saved(library, played(1), played(2, ["Adda", "Bo"]))
    typo = library.player_id("Adda")
    library.merge_players(typo, into=library.player_id("Ada"))
    saved(library, played(3, [Player("Adda", id=typo), "Bo"]))
    assert figures(library).games == 3
    assert [
        (m.rival, sum(m[2:5])) for m in statistics.meetings(library, library.player_id("Bo"), NORDIC)
    ] == [("Ada", 3)]
    assert {game.players[0].name for game in library.games()} == {"Ada"}


def test_only_unaided_people_with_fresh_dice_set_records(library):
    helped, challenge = played(1).assist(0), played(2, ["Cleo"], origin="challenge")
    others = played(3, ["Dag"], origin="replayed"), played(4, [Player("Odin", "expert")]), full_pad(["Eva"])
    saved(library, helped, challenge, *others)
    library.add(played(5, ["Finn"]))
    assert {score.name: score.marks for score in statistics.best_scores(library, NORDIC, Best.BESIDE)} == {
        "Ada": {"assisted"},
        "Dag": {"replayed"},
        "Odin": {"computer"},
        "Finn": {"imported"},
    }
    totals = sorted([helped.cards[1].total, challenge.cards[0].total], reverse=True)
    assert [score.total for score in statistics.best_scores(library, NORDIC)] == totals
    assert library.best_score(NORDIC) == totals[0]
    assert library.best_score(NORDIC, excluding=challenge.id) == helped.cards[1].total
    assert library.best_score(Rules.hasbro()) is None
    assert [library.is_eligible(helped, seat) for seat in (0, 1)] == [False, True]


@pytest.mark.parametrize("rules", EVERY_CARD, ids=lambda rules: rules.name)
def test_every_card_is_counted_and_exported_box_by_box(library, tmp_path, rules):
    (game,) = saved(library, played(1, ["Ada"], rules=rules))
    card = game.cards[0]
    assert figures(library, rules=rules).box_means == card.scores
    assert statistics.players(library)[0].games == {rules: 1}
    export_csv(library, tmp_path / "games.csv")
    (row,) = csv.DictReader((tmp_path / "games.csv").read_text("utf-8-sig").splitlines())
    assert {box: int(row[box]) for box in Box if row[box]} == card.scores
    assert (Rules.from_key(row["rules"]), int(row["upper_bonus"]), row["id"]) == (
        rules,
        card.bonus,
        f"'{game.id}",
    )


def test_cards_that_count_the_same_share_their_figures(library):
    nordic, renamed = (Rules.own(rules.definition | {"name": "Ours"}) for rules in (NORDIC, MADE_UP))
    saved(
        library,
        *(played(n, rules=rules) for n, rules in enumerate([NORDIC, nordic, nordic, MADE_UP, renamed])),
    )
    assert statistics.players(library)[0].games == {NORDIC: 3, renamed: 2}
    assert figures(library, rules=MADE_UP).games == 2


def test_a_seat_that_left_counts_for_nothing_and_a_stand_ins_for_wins_alone(library):
    begun = played(1, ["Ada", "Bo", "Cleo"], turns=3).leave(1).hand_over(2, "casual")
    (game,) = saved(library, play_randomly(play_randomly(begun, 2).hand_over(2, None)))
    assert [player.name for player in statistics.players(library)] == ["Ada", "Cleo"]
    assert figures(library, "Cleo") == (1, 1, game.places[2] == 1, None, None, 0, 0, {}, {})
    assert statistics.best_scores(library, NORDIC, Best.BESIDE) == []
    assert [score.name for score in statistics.best_scores(library, NORDIC)] == ["Ada"]
    assert [met.rival for met in statistics.meetings(library, library.player_id("Ada"), NORDIC)] == ["Cleo"]
    assert listing.page(library)[0].seats[1].place is None


def test_a_total_without_boxes_counts_in_the_mean_and_among_real_dice_but_in_no_box(library):
    library.add_finished([book_game("a", 1, Ada=200, Bo=210)])
    assert figures(library).box_means == {}
    saved(library, full_pad(), played(1, ["Cleo"]))
    found = figures(library)
    assert (found.mean, found.bonus_rate, found.box_means[Box.SIXES]) == (287, 1, 30)
    assert [score.total for score in statistics.best_scores(library, NORDIC, Best.REAL_DICE)] == [
        374,
        210,
        200,
    ]


def test_everyone_stands_side_by_side_between_two_dates(library):
    days = [(200, 100), (150, 250), (180, 220)]
    library.add_finished([book_game(str(day), day, Ada=a, Bo=b) for day, (a, b) in enumerate(days, 1)])

    def table(rules, *days):
        standings = statistics.side_by_side(library, rules, *(datetime(1998, 7, d, tzinfo=UTC) for d in days))
        return [(each.name, *each[3:]) for each in standings]

    assert table(None) == table(NORDIC, 1) == [("Bo", 3, 2, 190, 250), ("Ada", 3, 1, 530 / 3, 200)]
    assert table(NORDIC, 2, 3) == [("Bo", 1, 1, 250, 250), ("Ada", 1, 0, 150, 150)]
    assert table(Rules.hasbro()) == table(None, 4) == []


def test_habits_cost_so_much_a_game_earlier_and_lately(library):
    start = datetime(2026, 1, 1, tzinfo=UTC)
    for day in range(6):
        (game,) = saved(library, replace(played(day, ["Ada"]), finished=start + timedelta(day)))
        slips = [Slip(1, 6 - day, 0, "chance"), *([Slip(2, 3, 0.5, "bonus")] if day == 5 else [])]
        library.store_analysis(game, [SeatAnalysis(0, 0, 90, slips)])
    ada = library.player_id("Ada")
    assert library.database.read(lambda db: habits(db, ada)) == [("chance", 3.5, None), ("bonus", 0.5, None)]
    assert library.database.read(lambda db: habits(db, ada, games=1))[0] == ("bonus", 3, None)
    assert [mistake.cost for mistake in library.mistakes(limit=2)] == [3, 6]
    assert [mistake.cost for mistake in library.mistakes(kind="chance", limit=2)] == [6, 5]


def test_a_match_keeps_its_order_when_an_earlier_game_is_opened_again(library):
    games = [played(seed, turns=1) for seed in range(3)]
    games = saved(library, *(replace(game, match=games[0].id) for game in games))
    saved(library, games[0], played(9, turns=1))
    assert [game.id for game in listing.match_games(library, games[0].id)] == [game.id for game in games]
    assert [summary.match_number for summary in listing.page(library)] == [0, 1, 3, 2]


def test_unsaved_games_are_found_in_place_of_their_stored_states(library):
    begun, other = saved(library, played(1, turns=1), played(2, turns=1))
    unsaved = [played(3, turns=1), play_randomly(begun)]
    with disk_limited_to(100):
        assert [type(library.save_soon(game)) for game in reversed(unsaved)] == [errors.DiskFull] * 2
        assert (library.unsaved, library.games()) == (unsaved, [*unsaved, other])
        assert (figures(library).best, library.unanalysed(9)) == (unsaved[1].cards[0].total, [])
        assert listing.counts(library) == {"all": 3, "unfinished": 2, "finished": 1, "deleted": 0}
        first = listing.page(library, limit=1)
        listed = first + listing.page(library, after=first[-1])
    assert Library(library.database.path.parent).games() == [other, begun]
    assert (library.save_soon(), library.unsaved, library.games()) == (None, [], [*unsaved, other])
    assert [(game.id, game.is_over) for game in listed] == [
        (unsaved[0].id, False),
        (begun.id, True),
        (other.id, False),
    ]


def test_a_histogram_has_no_gaps_and_widens_its_bars():
    assert statistics.histogram({199: 1, 200: 2, 209: 1, 225: 1}) == (10, {190: 1, 200: 3, 210: 0, 220: 1})
    assert statistics.histogram({5: 1, 1575: 1})[0] == 100


def test_analysis_is_kept_until_the_moves_change(library):
    game, _, _ = saved(library, played(1, ["Ada", Player("Odin", "casual")]), full_pad(), played(2, turns=2))
    assert (library.unanalysed(5), library.unanalysed_count()) == ([game], 1)
    found = [SeatAnalysis(3, 9, 96, [(1, 2.0), (8, 7.0)]), SeatAnalysis(0, 5, 98, [(4, 5.0)])]
    library.store_analysis(game, found)
    library.save(game)
    assert [(m.game_id, m.event, m.cost) for m in library.mistakes()] == [(game.id, 8, 7), (game.id, 1, 2)]
    library.mark_solved(game.id, 8)
    library.delete(game.id)
    assert library.mistakes() == []
    library.undelete(game.id)
    assert [[m.event for m in library.mistakes(solved=solved)] for solved in (False, True)] == [[1], [8]]
    assert library.unanalysed(5) == library.mistakes(library.player_id("Bo")) == []
    library.save(game.undo())
    library.store_analysis(game, found)
    assert library.mistakes() == statistics.accuracy(library, library.player_id("Ada"), NORDIC) == []


def test_accuracy_runs_in_the_order_played_and_in_equal_groups(library):
    start = datetime(2026, 1, 1, tzinfo=UTC)
    for day in (4, 0, 3, 1, 5, 2):
        (game,) = saved(library, replace(played(day, ["Ada"]), finished=start + timedelta(day)))
        library.store_analysis(game, [SeatAnalysis(day, 0, 90 + day)])
    ada = library.player_id("Ada")
    assert [point.accuracy for point in statistics.accuracy(library, ada, NORDIC)] == [90, 91, 92, 93, 94, 95]
    assert statistics.accuracy(library, ada, NORDIC, most_points=2) == [
        (start + timedelta(2), 3, 91, 1, 0),
        (start + timedelta(5), 3, 94, 4, 0),
    ]


def test_only_dice_really_rolled_here_are_counted(library):
    game = rolled(rolled(Game.new(NORDIC, ["Ada"]), "66123").hold({0, 1}), "66445")
    saved(library, game, full_pad(), played(1, origin="replayed"))
    library.add(played(2))
    assert fairness.faces(library).counts == (1, 1, 1, 2, 1, 2)


@pytest.mark.parametrize(
    ("counts", "chance", "verdict"),
    [
        ((0,) * 6, 1, Verdict.TOO_FEW),
        ((105, 95, 110, 90, 100, 100), 0.7765, Verdict.FAIR),
        ((125, 75, 100, 100, 100, 100), 0.0285, Verdict.UNUSUAL),
        ((140, 60, 100, 100, 100, 100), 0, Verdict.SUSPECT),
    ],
)
def test_the_verdict_follows_the_chi_square_tail(counts, chance, verdict):
    assert (Faces(counts).chance, Faces(counts).verdict) == (pytest.approx(chance, abs=1e-4), verdict)


def test_games_are_listed_by_shelf_and_by_page(library):
    games = saved(library, *(played(seed, turns=5 if seed % 2 else None) for seed in range(5)))
    saved(library, played(9, turns=0))
    library.delete(games[0].id)
    assert listing.counts(library) == {"all": 4, "unfinished": 2, "finished": 2, "deleted": 1}
    first = listing.page(library, limit=3)
    listed = [*first, *listing.page(library, after=first[-1])]
    assert [summary.id for summary in listed] == [game.id for game in games[:0:-1]]
    newest = listing.page(library, Shelf.UNFINISHED)[0]
    assert (newest.round, [seat.total for seat in newest.seats]) == (3, [c.total for c in games[3].cards])
    assert [summary.days_left for summary in listing.page(library, Shelf.DELETED)] == [30]


@pytest.mark.parametrize("name", ["=1+1", "+45", "-x", "@A1", " =A1", "007", "1/2", "TRUE", "May 5", "＝1"])
def test_a_name_that_a_spreadsheet_would_interpret_is_marked_as_text(name):
    assert as_text(name) == f"'{name}"


@pytest.mark.parametrize(
    ("comma", "asked", "separator", "luck"),
    [(False, None, ",", "-1.5"), (True, None, ";", "-1,50"), (False, ";", ";", "-1.5")],
)
def test_the_csv_has_a_row_for_each_seat(library, tmp_path, comma, asked, separator, luck):
    names = ['Åsa;=1,"x"', "=1+1", "Player 2"]
    game, _ = saved(library, played(1, names, rules=Rules.hasbro()), played(2, turns=2))
    library.store_analysis(game, [SeatAnalysis(-1.5, 2, 99)] * 3)
    assert export_csv(library, tmp_path / "games.csv", decimal_comma=comma, separator=asked) == 1
    text = (tmp_path / "games.csv").read_bytes().decode()
    rows = list(csv.DictReader(text[1:].splitlines(), delimiter=separator))
    assert (text[0], [row["player"] for row in rows]) == ("\ufeff", [names[0], "'=1+1", "Player 2"])
    assert [int(row["total"]) for row in rows] == [card.total for card in game.cards]
    assert (rows[0]["one_pair"], rows[0]["extra_bonus"], rows[0]["luck"]) == ("", "0", luck)
