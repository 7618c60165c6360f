from dataclasses import replace
from datetime import UTC, date, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.games import EVERY_CARD, play_randomly, scored
from yatzy_desktop.core import Game, Player, Rules, written
from yatzy_desktop.store import Library, StoreError, scorebook
from yatzy_desktop.store.export import export_csv
from yatzy_desktop.store.scorebook.dates import DateReader

NORDIC, HASBRO = Rules.nordic(), Rules.hasbro()
WORDS = scorebook.Vocabulary(months={"jan": 1, "maj": 5, "march": 3})
BOOK = "date,name,total\n2024-12-24,Åsa,212\n2024-12-24,Bo,187\n2024-12-24,Åsa,240\n2024-12-24,Bo,251\n"
RESULTS = [("2024-12-24", {"Åsa": 212, "Bo": 187}), ("2024-12-24", {"Åsa": 240, "Bo": 251})]
BOXES = "date,name,ones,twos,threes,fours,fives,sixes,sum,bonus,three of a kind,four of a kind,full house,"
BOXES += "small straight,large straight,yatzy,chance,total\n"


@pytest.fixture
def library():
    with Library.in_memory() as library:
        yield library


@pytest.fixture
def read(tmp_path, library):
    def read(text, encoding="utf-8", rules=None, day_first=None):
        (tmp_path / "book.csv").write_bytes(text.encode(encoding))
        sheet = scorebook.read_sheet(tmp_path / "book.csv", WORDS)
        rules = rules or scorebook.likely_rules(sheet, Rules.built_in())
        return scorebook.understand(sheet, rules, library, day_first)

    return read


def results(reading):
    games = (each.game() for each in reading.new)
    return [
        (
            str(game.finished_on),
            {p.name: card.total for p, card in zip(game.players, game.cards, strict=True)},
        )
        for game in games
    ]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (BOOK, "utf-8"),
        (BOOK.replace("212", "2.12E+02") + "Total,,890\n,Summa,890\nKept by Åsa\n", "utf-8"),
        (BOOK.replace(",", ";").replace("\n", "\r\n"), "cp1252"),
        (BOOK.replace(",", "\t"), "utf-16"),
        ("sep=,\nOur games, 2024\n,,\n" + BOOK.replace("187\n", "187\n,,\n\ndate,name,total\n"), "utf-8-sig"),
        (
            BOOK.replace("date,name,total", " DATUM , Spelare , Poäng: ").replace("2024-12-24", "24.12.24"),
            "utf-8",
        ),
        (BOOK.replace("2024-12-24,Bo", ",Bo").replace("212", '"212,00"'), "utf-8"),
        ("Name,Total,Date\nÅsa,212,12/24/2024\nÅsa,240,12/24/2024\nBo,187,45650\nBo,251,45650", "utf-8"),
    ],
)
def test_a_sheet_is_read_however_it_was_saved(read, text, encoding):
    reading = read(text, encoding)
    assert (results(reading), reading.refused) == (RESULTS, [])


def test_someone_who_sat_down_for_the_second_game_is_not_put_in_the_first(read):
    assert [list(seats) for _, seats in results(read(BOOK + "2024-12-24,Cy,100"))] == [
        ["Åsa", "Bo"],
        ["Åsa", "Bo", "Cy"],
    ]


@pytest.mark.parametrize(
    ("text", "moment"),
    [
        ("5 maj 2021", "2021-05-05T12:00:00"),
        ("Friday, March 5th, 2021 7:30 PM", "2021-03-05T19:30:00"),
        ("05-Jan-98", "1998-01-05T12:00:00"),
        ("1.2.2021 18.05", "2021-02-01T18:05:00"),
        ("2021/02/01", "2021-02-01T12:00:00"),
        ("20210201", "2021-02-01T12:00:00"),
        ("2021-02-01T18:05:09Z", "2021-02-01T18:05:09+00:00"),
        ("44228,75", "2021-02-01T18:00:00"),
    ],
)
def test_dates_are_read_as_they_are_spelt(text, moment):
    assert DateReader([text], WORDS.months, None).read(text).isoformat() == moment


def test_a_date_that_can_be_read_two_ways_waits_for_an_answer(read):
    text = "date,name,total\n01/02/2024,Ada,200\n"
    assert (read(text).dates_ambiguous, results(read(text))) == (True, [])
    assert "two dates" in str(read(text).refused[0].cause)
    assert results(read(text, day_first=False))[0][0] == "2024-01-02"
    assert results(read(text + "13/02/2024,Ada,201"))[0][0] == "2024-02-01"


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("2024-02-30,Bo,187", "“2024-02-30” is not a date"),
        ("2024-12-24,,187", "no name"),
        ("2024-12-24,Bo,many", "“many” under “total”"),
        ("2024-12-24,Bo,18.7", "not a whole number"),
        ("2024-12-24,Bo,", "no total"),
        ("2024-12-24,Bo,375", "375 cannot be written"),
        ("2024-12-24,Berg, Bo,187", "more cells than headings"),
        ("2024-12-24," + "o" * 41 + ",187", "1 to 40 characters"),
    ],
)
def test_a_bad_row_is_named_and_takes_only_its_own_game_with_it(read, row, cause):
    reading = read(BOOK.replace("2024-12-24,Bo,187", row), rules=NORDIC)
    (first, spoilt), (second, refusal) = reading.refused
    assert (first, second, results(reading)) == (2, 3, RESULTS[1:])
    assert "row 3" in str(spoilt)
    assert cause in str(refusal)


def test_a_bad_date_in_a_games_first_row_takes_that_game_and_not_the_one_before(read):
    reading = read(BOOK + "2024-13-25,Åsa,201\n2024-12-25,Bo,202\n")
    assert (results(reading), [refusal.row for refusal in reading.refused]) == (RESULTS, [6, 7])


def test_boxes_tell_the_card_and_the_total_tells_of_extra_bonuses(read):
    reading = read(BOXES + "2024-01-05,Ada,3,6,9,20,15,18,71,35,22,-,25,30,40,50,20,393\n")
    (card,) = reading.new[0].game().cards
    assert (card.rules, card.scores["fours"], card.extra_bonus, card.total) == (HASBRO, 20, 100, 393)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("3,6,9,12,15,18,63,35,22,0,25,30,40,50,20,280", "add up to 285, but the total is 280"),
        ("3,7,9,12,15,18,63,35,22,0,25,30,40,50,20,", "7 in “twos”"),
        ("3,6,9,12,15,18,63,35,22,,25,30,40,50,20,", "no score in “four_of_a_kind”"),
    ],
)
def test_boxes_that_do_not_add_up_are_refused(read, row, cause):
    assert cause in str(read(f"{BOXES}2024-01-05,Ada,{row}", rules=HASBRO).refused[0].cause)


def test_nothing_is_added_twice_even_after_a_rename(read, library):
    assert scorebook.take_in(library, read(BOOK)) == 2
    library.rename_player(library.player_id("Bo"), "Bosse")
    again = read(BOOK + "2024-12-24,Åsa,240\n2024-12-24,Bo,251\n")
    assert (again.known, results(again)) == (2, RESULTS[1:])


def test_our_own_export_is_known_here_and_read_whole_elsewhere(read, library, tmp_path):
    when = datetime(2025, 3, 1, 18, tzinfo=UTC)
    jokers = scored(Game.new(HASBRO, ["Ada"]), yatzy="66666", fours="44444", large_straight="44444")
    starts = [Game.new(rules, ["=Ada", Player("Odin", "casual")], seed=3) for rules in EVERY_CARD]
    games = [replace(play_randomly(game), finished=when) for game in (*starts, jokers)]
    with Library(tmp_path / "other") as other:
        for game in games:
            other.save(game)
        export_csv(other, tmp_path / "export.csv", decimal_comma=True)
        sheet = scorebook.read_sheet(tmp_path / "export.csv", WORDS)
        assert scorebook.understand(sheet, NORDIC, other) == scorebook.Reading(known=len(games))
    scorebook.take_in(library, scorebook.understand(sheet, NORDIC, library))

    def facts(game):
        seats = zip(game.players, game.cards, strict=True)
        return game.rules.key, game.finished, [(p.name, p.computer, c.total, c.scores) for p, c in seats]

    imported = [facts(game) for game in library.games()]
    assert [facts(game) in imported for game in games] == [True] * len(imported)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no row of headings"),
        ("date,Ada,Bo\n2024-01-01,200,210", "no row of headings"),
        ("date,name,total,Gesamt\n", "mean the same"),
        ("date,name,total\n" + "2024-01-01,Ada,200\n" * 50_001, "at most 50000 rows"),
    ],
    ids=["empty", "wide", "twice", "long"],
)
def test_a_file_that_is_no_score_book_says_why(read, text, cause):
    with pytest.raises(StoreError, match=cause):
        read(text)


@given(st.sampled_from([*EVERY_CARD, Rules.nordic(forced_order=True)]), st.integers(0, 10**6))
def test_a_played_card_is_explained_from_its_scores_alone(rules, seed):
    (card,) = play_randomly(Game.new(rules, ["Ada"], seed=seed), seed=seed).cards
    entries = written.entries_for(rules, card.scores, sum(fill.extra_bonus for fill in card.fills))
    (copy,) = Game.new(rules, ["Ada"], origin="pad").replay(entries).cards
    assert (copy.scores, copy.total) == (card.scores, card.total)


@given(
    st.dates(date(1971, 1, 1), date(2025, 1, 1)), st.sampled_from(["%Y-%m-%d", "%d.%m.%Y", "%d/%m/%Y %H:%M"])
)
def test_any_date_comes_back(day, spelling):
    assert DateReader([], {}, True).read(day.strftime(spelling)).date() == day


cell = st.text('0123456789-/.,: "xÅ\0\n', max_size=12) | st.sampled_from(["2024-01-05", "Ada", "200", ""])


@given(st.lists(st.lists(cell, max_size=5), max_size=5))
def test_any_rows_are_read_or_refused(tmp_path_factory, rows):
    path = tmp_path_factory.getbasetemp() / "any.csv"
    path.write_text("\n".join(["date;name;total;rules", *map(";".join, rows)]), "utf-8")
    sheet = scorebook.read_sheet(path, WORDS)
    with Library.in_memory() as library:
        reading = scorebook.understand(sheet, NORDIC, library)
    assert len(reading.refused) + sum(len(each.game().players) for each in reading.new) == len(sheet.rows)
