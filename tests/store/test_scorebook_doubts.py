"""Books that could be misread: each gives the right games, a refusal with its cause, or a question."""

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.store.book_writers import results
from yatzy_desktop.core import Rules
from yatzy_desktop.store import read_score_book
from yatzy_desktop.store.scorebook.dates import readings

EVE, DAY = date(2024, 12, 24), date(2024, 12, 25)
FIRST, SECOND = {"Ada": 212, "Bo": 187}, {"Ada": 240, "Bo": 251}
BOOK = "date,name,total\n2024-12-24,Ada,212\n2024-12-24,Bo,187\n2024-12-24,Ada,240\n2024-12-24,Bo,251\n"
HASBRO = "date,name,aces,twos,threes,fours,fives,sixes,total,bonus,3ofKind,4 of a kind,Full House (25),"
HASBRO += "Sm. Straight,Lg Str,YAHTZEE,chance,grand total\n2024-01-05,Ada,"
NORDIC = (
    "name,ettor,tvåor,treor,fyror,femmor,sexor,par,två par,tretal,fyrtal,liten stege,stor stege,kåk,chans,"
)
NORDIC += "yatzy,summa\n"


@pytest.fixture
def read(tmp_path):
    def read(text, answers=None, encoding="utf-8"):
        (tmp_path / "book.csv").write_bytes(text.encode(encoding))
        return read_score_book(tmp_path / "book.csv", {"card": "nordic", **(answers or {})})

    return read


def asked(book):
    return [question.kind for question in book.questions]


@pytest.mark.parametrize(
    "text",
    [
        BOOK.replace("212", "2.12E+02") + "Total,,890\n,Summa,890\nKept by Ada\n",
        BOOK.replace("\n", "\r\r\n"),
        BOOK.replace("\n", "\n\n"),
        "sep=,\nOur games, 2024\nRecord,312\n,,\n" + BOOK.replace("187\n", "187\n,,\n\ndate,name,total\n"),
        BOOK.replace("date,name,total", " DATUM , Spelare , Poäng: ").replace("2024-12-24", "24.12.24"),
        BOOK.replace("2024-12-24,Bo", ",BO").replace("212", '"212,00"').replace(",BO,187", ",Bo,187"),
        "Date,Ada,Bo,,Games,57\n2024-12-24,212,187\n-”-,240,251\n",
        BOOK.replace("Bo,251", "ＢＯ.,251"),
        BOOK.replace("total\n", "total\n,,-\n"),
        "Date,Ada,Bo\n2024-12-24,212,187\n,240,251\n,452,438\n\n",
        BOOK.partition("\n")[2],
        BOOK + "\nAverages\n,Ada,226\n,Bo,219\n",
        "," + "".join(f"{number or ''},{line}\n" for number, line in enumerate(BOOK.splitlines()))[1:],
        "24 December 2024\nAda,212\nBo,187\n\nAda,240\nBo,251\n",
        "24/12/2024,Ada,Bo\n,212,187\n,240,251\n",
        "Year,Month,Day,Ada,Bo\n2024,12,24,212,187\n2024,12,24,240,251\n",
        "Date,Ada,Bo,Total,Diff,Ada wins,Ada running\n"
        "45650,212,187,399,25,1,212\n,240,251,491,11,1,452\nWins,1,1",
        "Date,Ada,Bo,,Ada total,Bo total\n2024-12-24,212,187,,212,187\n,240,251,,452,438",
        "Date,Ada,Bo,Ada Total,Bo Total\n2024-12-24,212,187,452,438\n,240,251,,",
        "Date,Ada,Ada Total,Bo,Bo Total\n2024-12-24,162,212,187,187\n,240,240,201,251",
        "Date,Ada,Bo,\n2024-12-24,212,187,399\n,240,251,491\n,452,438,890\n,226,219.5",
        "Date,Ada's score,Bo's score,Ada Yahtzees\n12/24/2024,212,187,1\n12/24/2024,240,251,0\n",
        ",Ada,,,Bo\nDate,Upper,Lower,Total,Upper,Lower,Total\n"
        "2024-12-24,62,150,212,52,135,187\n,90,150,240,91,160,251",
        "Date,Player 1,Score 1,Player 2,Score 2,Winner\n2024-12-24,Ada,212,Bo,187,Ada\n,Bo,251,Ada,240,Bo\n",
        "Date,Home,Pts,Away,Pts\n2024-12-24,Ada,212,Bo,187\n,Ada,240,Bo,251\n",
        "2024-12-24,Ada,212,Bo,187\n2024-12-24,Ada,240,Bo,251\n",
        "Date,Winner,Loser,Winning score,Losing score\n2024-12-24,Ada,Bo,212,187\n,Bo,Ada,251,240\n",
        "Date,Name,Game 1,Game 2,Total\n2024-12-24,Ada,212,240,452\n,Bo,187,251,438\n",
        "Date,Ada,Bo,,Date,Ada,Bo\n2024-12-24,212,187,,2024-12-24,240,251\n",
        "2024-12-24,Ada,Bo,Ada,Bo\nUpper,62,52,40,51\nBonus,0,0,0,0\nLower,150,135,200,200\n"
        "Total,212,187,240,251",
    ],
)
def test_a_book_is_read_without_a_question_however_it_is_kept(read, text):
    book = read(text)
    assert (results(book), book.refused, book.questions) == ([(EVE, FIRST), (EVE, SECOND)], [], [])


def test_names_that_are_also_headings_are_names_above_totals(read):
    totals = {"Max": 212, "Dag": 187, "Chance": 150}
    assert results(read("Datum;Max;Dag;Chance\n24.12.2024;212;187;150\n")) == [(EVE, totals)]
    assert results(read("Datum;Name;Punkte\n24.12.2024;Max;212\n;Dag;187\n;Chance;150")) == [(EVE, totals)]


@pytest.mark.parametrize(
    ("text", "key", "outcomes"),
    [
        (
            "date,name,total\n24/12/24,Ada,212\n,Bo,187\n,Cleo,230\n,Bo,250",
            "seating",
            {"each_2": [["Ada", "Bo"], ["Cleo", "Bo"]], "until_repeat": [["Ada", "Bo", "Cleo"], ["Bo"]]},
        ),
        ("name,total\nAda,212\nAda,240\nBo,187\nBo,251", "seating", {"by_turns": [["Ada", "Bo"]] * 2}),
        (
            "player,score,result\nAda,212,1\nBo,187,0\nCleo,150,0\nDag,190,1",
            "seating",
            {"each_2": [["Ada", "Bo"], ["Cleo", "Dag"]]},
        ),
        (
            "when,name,score\n2024-12-24 19:30:01,Ada,212\n2024-12-24 19:30:40,Bo,187",
            "seating:times",
            {"by_day": [["Ada", "Bo"]], "by_time": [["Ada"], ["Bo"]]},
        ),
        (
            "name,total\nAda,212\nBo,187\n\nCleo,230",
            "gaps",
            {"no": [["Ada", "Bo", "Cleo"]], "yes": [["Ada", "Bo"], ["Cleo"]]},
        ),
        (
            "Date,Ada,Bo\n2024-12-24,212,61",
            "field:Bo (C)",
            {"player": [["Ada", "Bo"]], "ignored": [["Ada"]]},
        ),
        (
            "Ada,Bo,Cleo\n200,180,200",
            "field:Cleo (C)",
            {"player": [["Ada", "Bo", "Cleo"]], "sum": [["Ada", "Bo"]]},
        ),
        (
            "name,total\nAda,212\nBo,187\nŚrednia,200",
            "line:Średnia, 200",
            {"sum": [["Ada", "Bo"]], "scores": [["Ada", "Bo", "Średnia"]]},
        ),
        ("Ada,Ort\n212,187\n240,151", "field:Ort (B)", {"player": [["Ada", "Ort"]] * 2}),
        (
            ",Ada,Bo\n,212,187\n,240,151\n,199,201\n,222,180\nMediana,217,183",
            "line:Mediana, 217, 183",
            {"sum": [["Ada", "Bo"]] * 4},
        ),
        ("Date,Ada,Bo\n24 Dec,212,187", "bad_dates", {"leave_out": [], "undated": [["Ada", "Bo"]]}),
        ("Printed 2025-01-05\nAda,Bo\n212,187", "title_date", {"no": [["Ada", "Bo"]]}),
        (
            "Player,Score,Opponent,Opponent score\nAda,212,Bo,187\nBo,187,Ada,212",
            "copies",
            {"no": [["Ada", "Bo"]], "yes": [["Ada", "Bo"], ["Bo", "Ada"]]},
        ),
        ("Ada,Bo,Degrees\n250,200,72\n199,260,75", "field:Degrees (C)", {"ignored": [["Ada", "Bo"]] * 2}),
        ("Ada,Opponent,Their score\n212,Bo,187", "field:Ada (A)", {"player": [["Ada", "Bo"]]}),
        ("Gegner,Punkte,Ada\nBo,187,212", "field:Ada (C)", {"player": [["Ada", "Bo"]]}),
        ("Ada,Name,Score\n212,Bo,187", "field:Ada (A)", {"player": [["Ada", "Bo"]], "ignored": [["Bo"]]}),
        ("Players,Score\nAda & Bo,212", "field:Players (A)", {"name": [["Ada & Bo"]]}),
        ("Game,Ada\n1,212\n2,452\n3,660", "field:Ada (B)", {"ignored": []}),
        ("Date,Score\n2024-12-24,212", "name:Player 1", {"Ada": [["Ada"]]}),
        ("Date,Opponent,Score\n2024-12-24,Bo,212", "name:Player 1", {"Ada": [["Ada"]]}),
    ],
)
def test_what_can_be_read_in_two_ways_is_asked(read, text, key, outcomes):
    assert [question.key for question in read(text).questions] == [key]
    for choice, seated in outcomes.items():
        book = read(text, {key: choice})
        assert ([list(totals) for _, totals in results(book)], book.questions) == (seated, [])


def test_a_log_of_many_board_games_gives_only_ours(read):
    book = read("Date,Game,Ada,Bo\n2024-12-24,Yahtzee,212,187\n2024-12-25,Scrabble,300,310")
    assert (results(book), book.games[0].rules) == ([(EVE, FIRST)], Rules.hasbro())
    assert "scrabble" in str(book.refused[0].cause)


def test_each_games_own_date_is_kept_below_its_number(read):
    book = read("Name,Game 1,Game 2\nDate,2024-12-24,2024-12-25\nAda,212,240\nBo,187,251")
    assert results(book) == [(EVE, FIRST), (DAY, SECOND)]


def test_a_box_is_found_under_a_heading_that_speaks_of_a_sum(read):
    book = read(HASBRO.replace("YAHTZEE", "Best") + "3,6,9,12,15,18,63,35,22,0,25,30,40,50,20,285")
    assert book.games[0].cards[0].scores["yatzy"] == 50


def test_an_answer_that_is_no_choice_leaves_the_question_open(read):
    assert asked(read(BOOK, {"card": "ludo"})) == ["card"]


def test_any_row_or_column_can_be_said_to_be_something_else(read):
    text = "Date,Ada,Bo,Pot\n2024-12-24,212,187,100\n,999,999,100\n,240,251,150"
    assert results(read(text, {"column:1:4": "ignored", "row:1:3": "ignored"})) == [
        (EVE, FIRST),
        (EVE, SECOND),
    ]
    text = "name,total\nAda,212\nBo,187\nCleo,200\nDag,150"
    assert [len(game.players) for game in read(text, {"row:1:4": "new_game"}).games] == [2, 2]


def test_names_are_reassigned_but_never_into_one_seat_twice(read):
    assert results(read(BOOK, {"name:Bo": "Dad"}))[0] == (EVE, {"Ada": 212, "Dad": 187})
    assert "two seats" in str(read(BOOK, {"name:Bo": "ada"}).refused[0].cause)


@pytest.mark.parametrize("code_page", ["cp1252", "mac_roman", "cp850"])
def test_the_spelling_of_names_is_picked_where_a_file_is_not_Unicode(read, code_page):
    book = read(BOOK.replace("Ada", "Åse").replace("Bo", "Bjørn"), encoding=code_page)
    (question,) = book.questions
    assert (question.chosen, question.examples[code_page]) == (code_page, "Åse, Bjørn")
    assert list(results(book)[0][1]) == ["Åse", "Bjørn"]
    assert not read(BOOK.replace("total", "Poäng"), encoding=code_page).questions


@pytest.mark.parametrize(
    ("text", "moment"),
    [
        ("5 maj 2021", "2021-05-05T12:00:00"),
        ("5. marraskuuta 2021", "2021-11-05T12:00:00"),
        ("lördag den 6 mars 2021 kl. 19.30", "2021-03-06T19:30:00"),
        ("5. des. 2021", "2021-12-05T12:00:00"),
        ("Friday, March 5th, 2021 7:30 PM", "2021-03-05T19:30:00"),
        ("05-Jan-98", "1998-01-05T12:00:00"),
        ("1.2.2021 18.05", "2021-02-01T18:05:00"),
        ("24/12 2021", "2021-12-24T12:00:00"),
        ("2021/02/01", "2021-02-01T12:00:00"),
        ("20210201", "2021-02-01T12:00:00"),
        ("2021-02-01T18:05:09Z", "2021-02-01T18:05:09+00:00"),
        ("44228,75", "2021-02-01T18:00:00"),
    ],
)
def test_dates_are_read_as_they_are_spelt(text, moment):
    assert [each.isoformat() for each in readings(text).values()] == [moment]


@given(
    st.dates(date(1971, 1, 1), date(2025, 1, 1)),
    st.sampled_from(["%Y-%m-%d", "%d.%m.%y", "%d/%m/%Y %H:%M", "%m/%d/%y", "%y-%m-%d", "%d-%b-%y", "%y%m%d"]),
)
def test_any_date_is_among_the_readings_of_its_spelling(day, spelling):
    assert day in [moment.date() for moment in readings(day.strftime(spelling)).values()]


def test_the_order_of_a_date_is_asked_unless_another_date_settles_it(read):
    text = "date,name,total\n01/02/2024,Ada,200\n"
    assert read(text).questions[0].examples == {"DMY": "2024-02-01", "MDY": "2024-01-02"}
    assert results(read(text, {"date_order": "MDY"}))[0][0] == date(2024, 1, 2)
    book = read(text + "02/13/2024,Ada,201")
    assert (results(book)[0][0], book.questions) == (date(2024, 1, 2), [])


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("2024-02-30,Bo,187", "“2024-02-30” is not a date"),
        ("2024-12-24,,187", "no name"),
        ("2024-12-24,Bo,many", "“many” under “total”"),
        ("2024-12-24,Bo,18.7", "not a whole number"),
        ("2024-12-24,Bo,", "Bo has no total"),
        ("2024-12-24,Bo,375", "375 cannot be written"),
        ("2024-12-24,Berg, Bo,187", "“Bo” under “total”"),
        ("2024-12-24," + "o" * 41 + ",187", "1 to 40 characters"),
    ],
)
def test_a_bad_row_is_named_and_takes_only_its_own_game_with_it(read, row, cause):
    book = read(BOOK.replace("2024-12-24,Bo,187", row))
    (refusal,) = book.refused
    assert (refusal.where.number, results(book)) == (3, [(EVE, SECOND)])
    assert cause in str(refusal.cause)


def test_a_bad_date_in_a_games_first_row_takes_that_game_and_not_the_one_before(read):
    book = read(BOOK + "2024-13-25,Ada,201\n2024-12-25,Bo,202\n")
    assert (len(book.games), [refusal.where.number for refusal in book.refused]) == (2, [6])


@pytest.mark.parametrize("yahtzee", ["50", "150"])
def test_the_total_tells_of_extra_bonuses(read, yahtzee):
    book = read(f"{HASBRO}3,6,9,20,15,18,71,35,22,-,25,30,40,{yahtzee},20,393")
    (card,) = book.games[0].cards
    assert (card.rules, card.scores["fours"], card.extra_bonus, card.total) == (Rules.hasbro(), 20, 100, 393)


def test_a_card_that_does_not_add_up_asks_what_should_count(read):
    text = f"{HASBRO}3,6,9,12,15,18,63,35,22,0,25,30,40,50,20,281"
    book = read(text)
    assert ("misfits" in asked(book), book.games) == (True, [])
    assert "total of 281, but the boxes and the bonus add up to 285" in str(book.refused[0].cause)
    assert [read(text, {"misfits": what}).games[0].cards[0].total for what in ("total", "boxes")] == [
        281,
        285,
    ]


def test_a_box_that_cannot_be_read_need_not_cost_the_total(read):
    text = f"{HASBRO}3,6,9,12,15,18,63,35,22,0,yes,30,40,50,20,285"
    assert "“yes” under “Full House (25)”" in str(read(text).refused[0].cause)
    assert read(text, {"misfits": "total"}).games[0].cards[0].total == 285


def test_empty_boxes_ask_whether_they_are_zeros(read):
    text = f"{HASBRO}3,6,9,12,15,18,63,35,22,,25,30,40,,20,235"
    assert (asked(read(text)), read(text).games[0].cards[0].scores["yatzy"]) == (["blanks"], 0)
    assert "no score in “four_of_a_kind”" in str(read(text, {"blanks": "unfinished"}).refused[0].cause)


def test_figures_overrule_two_headings_that_were_swapped(read):
    text = (
        HASBRO.replace("Sm. Straight,Lg Str", "Lg Str,Sm. Straight")
        + "3,6,9,12,15,18,63,35,22,0,25,30,40,50,20,285"
    )
    book = read(text)
    assert (asked(book), book.games[0].cards[0].scores["large_straight"]) == (["field", "field"], 40)


def test_a_familys_own_bonus_and_points_make_a_card_that_is_asked_about(read):
    book = read(
        NORDIC
        + "Ada,3,6,9,12,15,18,12,22,15,0,25,30,28,22,0,252\nBo,2,8,9,8,10,24,10,18,18,20,25,0,19,24,50,245"
    )
    rules = book.games[0].rules
    assert (asked(book), results(book)) == (["card"], [(None, {"Ada": 252, "Bo": 245})])
    assert (rules.bonus_points, rules.bonus_threshold, rules.most(rules.box("large_straight"))) == (
        35,
        63,
        30,
    )


def test_maxi_with_50_at_84_is_told_from_the_Finnish_card(read):
    headings = "name,ones,twos,threes,fours,fives,sixes,pair,two pairs,three pairs,3k,4k,5k,small straight,"
    headings += "large straight,full straight,hytte,hus,tower,chance,yatzy,total\n"
    lower = "12,22,0,15,20,0,15,20,0,27,33,0,25,0"
    book = read(f"{headings}Ada,4,8,12,16,20,24,{lower},323\nBo,4,8,12,16,20,18,{lower},267")
    rules = book.games[0].rules
    assert (asked(book), rules.bonus_points, rules.bonus_threshold) == (["card"], 50, 84)
    assert book.games[0].cards[0].scores["villa"] == 33
