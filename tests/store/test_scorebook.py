"""Score books as files: the cases, every layout, and the limits."""

import json
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games import EVERY_CARD, MADE_UP, play_randomly
from tests.store import book_writers as write
from tests.store.book_writers import evenings, expected, results, write_csv, write_ods, write_xlsx
from yatzy_desktop.core import Game, Rules, written
from yatzy_desktop.store import StoreError, read_score_book
from yatzy_desktop.store.scorebook.sheets import MAX_ROWS

BOOKS = Path(__file__).with_name("books")
CASES = json.loads((BOOKS / "expected.json").read_text("utf-8"))
NORDIC, HASBRO = Rules.nordic(), Rules.hasbro()
CHRISTMAS = [(date(2024, 12, 24), {"Ada": 212, "Bo": 187})]
PLAIN = [["Date", "Ada", "Bo"], [date(2024, 12, 24), 212, 187]]


def doubts(book):
    """Totals never tell the card, so that question is no news."""
    return [question.key for question in book.questions if question.key != "card"]


@pytest.mark.parametrize("name", CASES)
def test_each_case_gives_its_games(name):
    case, book = CASES[name], read_score_book(BOOKS / name)
    assert [[day and str(day), totals] for day, totals in results(book)] == case["games"]
    assert case.get("may_ask") or not doubts(book)
    assert book.games or book.refused
    if "card" in case:
        assert ({game.rules.card for game in book.games}, book.questions) == ({case["card"]}, [])


@pytest.mark.parametrize("layout", write.WITH_BOXES)
@pytest.mark.parametrize("foreign", [False, True], ids=["english", "unknown words"])
@pytest.mark.parametrize("rules", EVERY_CARD, ids=lambda rules: rules.card)
def test_the_figures_tell_the_boxes_and_the_card(tmp_path, layout, foreign, rules):
    games = evenings(rules, 3, seed=5)
    path = write_csv(tmp_path / "book.csv", layout(games, foreign))
    book = read_score_book(path, cards=[MADE_UP])
    assert (results(book), book.refused) == (expected(games), [])
    assert {question.kind for question in book.questions} <= {"card"}
    # Some cards differ only in a bonus that these games did not earn.
    assert rules.key in book.decisions[-1].choices if book.questions else book.games[0].rules == rules
    book = read_score_book(path, {book.decisions[-1].key: rules.key}, cards=[MADE_UP])
    assert [[card.scores for card in game.cards] for game in book.games] == [
        [card.scores for card in game.cards] for _, game in games
    ]


@settings(deadline=None)
@given(
    layout=st.sampled_from(write.LAYOUTS),
    rules=st.sampled_from([NORDIC, HASBRO]),
    count=st.integers(1, 4),
    seed=st.integers(0, 10**6),
    foreign=st.booleans(),
    title=st.sampled_from([[], [["Our games"], []], [[], [None, "At the cabin"]]]),
    margin=st.integers(0, 2),
    separator=st.sampled_from(",;\t|"),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    spelling=st.sampled_from(["%Y-%m-%d", "%d.%m.%Y", "%d %b %Y", "%B %d, %Y", "%d.%m.%y"]),
)
def test_any_games_come_back_however_they_were_written_down(
    tmp_path_factory, layout, rules, count, seed, foreign, title, margin, separator, encoding, spelling
):
    games = evenings(rules, count, seed)
    rows = layout([(day.strftime(spelling), game) for day, game in games], foreign)
    rows = [[None] * margin + row for row in title + rows]
    book = read_score_book(write_csv(tmp_path_factory.getbasetemp() / "any.csv", rows, separator, encoding))
    assert results(book) == expected(games) or {question.kind for question in book.questions} - {"card"}


_WORDS = "Date Name Total Game Ones Twos Sum Bonus Ada Bo Average Box Rules"
_WORDS += " 2024-01-05 1/2/24 - 1 2 6 12 50 212 187"
_CELLS = st.sampled_from([*_WORDS.split(), "", "", ""]) | st.text('0123456789-/.,: "xÅ\n', max_size=10)
_ROLES = "name date game total player ones box points heading scores new_game sum ignored rules bonus"


@settings(deadline=None)
@given(
    st.sampled_from(
        ["", *(BOOKS.joinpath(name).read_text("latin-1") for name in CASES if name.endswith("csv"))]
    ),
    st.lists(st.lists(_CELLS, max_size=6), max_size=8),
    st.sampled_from([{}, {}, {"sheet:1": "rows"}, {"sheet:1": "cards"}, {"sheet:1": "boxes"}]),
    st.dictionaries(
        st.from_regex(r"(row|column):1:[1-5]", fullmatch=True), st.sampled_from(_ROLES.split()), max_size=3
    ),
)
def test_any_cells_and_answers_give_finished_games_or_a_cause(tmp_path_factory, start, rows, layout, roles):
    path = tmp_path_factory.getbasetemp() / "any.csv"
    path.write_text(start + "\n".join(map(",".join, rows)), "utf-8")
    try:
        book = read_score_book(path, layout | roles)
    except StoreError:
        assert not start
        return
    assert all(game.is_over for game in book.games)
    assert all(str(each) for each in (*book.questions, *(refusal.cause for refusal in book.refused)))
    assert book.games or book.refused


@given(st.sampled_from([*EVERY_CARD, Rules.nordic(forced_order=True)]), st.integers(0, 10**6))
def test_a_played_card_is_explained_from_its_scores_alone(rules, seed):
    (card,) = play_randomly(Game.new(rules, ["Ada"], seed=seed), seed=seed).cards
    entries = written.entries_for(rules, card.scores, sum(fill.extra_bonus for fill in card.fills))
    (copy,) = Game.new(rules, ["Ada"], origin="pad").replay(entries).cards
    assert (copy.scores, copy.total) == (card.scores, card.total)


def test_every_kind_of_workbook_is_read(tmp_path):
    empty = '<table:table-row table:number-rows-repeated="1048000"><table:table-cell/></table:table-row>'
    paths = [write_ods(tmp_path / "book.ods", PLAIN, empty), BOOKS / "old-excel.xls"]
    paths.append(
        write_xlsx(
            tmp_path / "book.xlsx", {"Empty": [], "Scores": [[], [None, *PLAIN[0]], [None, *PLAIN[1]]]}
        )
    )
    assert [results(read_score_book(path)) for path in paths] == [CHRISTMAS] * 3
    assert read_score_book(paths[-1]).sheets[1].rows[3] == ("", "2024-12-24", "212", "187")


def test_a_sheet_for_each_game_with_abandoned_cards_and_statistics_among_them(tmp_path):
    games = evenings(HASBRO, 12, seed=2)
    sheets = {
        f"Spel {number}": write.paper_card(None, game, foreign=True) for number, (_, game) in enumerate(games)
    }
    for row in sheets["Spel 3"][5:-1]:
        row[1:] = []
    sheets["Spel 3"][-1][1:] = [sum(row[column] for row in sheets["Spel 3"][1:5]) for column in (1, 2)]
    sheets["Wyniki"] = write.column_for_each_player(
        [(number, game) for number, (_, game) in enumerate(games)][4:]
    )
    sheets["Średnie"] = [
        [None, "Ada", "Bo"],
        ["Średnia", 201.5, 188.25],
        ["Najlepszy", 301, 280],
        ["Gry", 12, 9],
    ]
    book = read_score_book(write_xlsx(tmp_path / "Yahtzee.xlsx", sheets))
    assert results(book) == [(None, totals) for _, totals in expected(games[:3] + games[4:])]
    assert [refusal.where.sheet for refusal in book.refused] == [4, 13, 14]
    assert "not finished" in str(book.refused[0].cause)
    assert doubts(book) == ["summary:Średnie"]


def test_a_copied_sheet_is_asked_about(tmp_path):
    card = write.paper_card(*evenings(NORDIC, 1, seed=1)[0])
    path = write_xlsx(tmp_path / "book.xlsx", {"Game 1": card, "Game 1 (2)": card})
    assert doubts(read_score_book(path)) == ["copies"]
    assert [len(read_score_book(path, {"copies": answer}).games) for answer in ("no", "yes")] == [1, 2]


def test_a_column_that_counts_the_dice_on_a_card_is_no_player(tmp_path):
    games = evenings(NORDIC, 1, seed=1)
    counts = [None, 3, 2, 4, 3, 1, 3, *[None] * 12]
    rows = [
        [*row[:2], count, *row[2:]] for row, count in zip(write.paper_card(*games[0]), counts, strict=True)
    ]
    assert results(read_score_book(write_csv(tmp_path / "book.csv", rows))) == expected(games)


def test_a_card_may_have_its_labels_among_the_players_and_remarks_at_the_side(tmp_path):
    games = evenings(NORDIC, 1, seed=1)
    rows = [[row[1], row[0], *row[2:], "checked"] for row in write.paper_card(*games[0])]
    assert results(read_score_book(write_csv(tmp_path / "book.csv", rows))) == expected(games)


def test_a_bonus_is_not_taken_for_a_Yatzy_that_nobody_had(tmp_path):
    figures = [3, 6, 9, 12, 15, 18, 63, 50, 12, 22, 15, 0, 15, 20, 28, 22, 0, 247]
    rows = [[None, "Ada"], *zip(write.labels(NORDIC, foreign=True), figures, strict=True)]
    book = read_score_book(write_csv(tmp_path / "book.csv", rows))
    (card,) = book.games[0].cards
    assert (card.rules, card.bonus, card.scores["yatzy"], book.questions) == (NORDIC, 50, 0, [])


def test_a_sheet_for_each_player_asks_whether_they_played_together(tmp_path):
    sheets = {
        name: [["Date", "Score"], [day, total]] for day, totals in CHRISTMAS for name, total in totals.items()
    }
    path = write_xlsx(tmp_path / "book.xlsx", sheets)
    book = read_score_book(path)
    assert (results(book), doubts(book)) == (CHRISTMAS, ["name:Ada", "name:Bo", "together"])
    assert len(read_score_book(path, {"together": "no"}).games) == 2


def test_empty_rows_do_not_count_toward_the_limit(tmp_path):
    book = read_score_book(
        write_csv(tmp_path / "book.csv", [PLAIN[0], *[["", "", ""]] * (MAX_ROWS + 1), PLAIN[1]])
    )
    assert (results(book), list(book.sheets[0].rows)) == (CHRISTMAS, [1, MAX_ROWS + 3])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"," * 10**6, "is empty"),
        (b"," * 10**6 + b"x", "too wide"),
        (b"x\n" * (MAX_ROWS + 1), f"at most {MAX_ROWS} rows"),
        (b" " * (20 * 2**20 + 1), "at most 20 MB"),
        (b"%PDF-1.7", "is not a table"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "is not a table"),
        ((BOOKS / "plain.xlsx").read_bytes()[:3000], "damaged"),
        ((BOOKS / "old-excel.xls").read_bytes()[:1000], "damaged"),
        ((BOOKS / "stray-cell.xls").read_bytes(), "IV65536"),
    ],
    ids=["empty", "commas", "wide", "long", "large", "pdf", "picture", "torn xlsx", "torn xls", "stray"],
)
def test_a_file_that_cannot_be_read_says_why(tmp_path, content, cause):
    (tmp_path / "book").write_bytes(content)
    with pytest.raises(StoreError, match=cause):
        read_score_book(tmp_path / "book")


def test_a_stray_cell_far_away_is_named_before_it_costs_gigabytes(tmp_path):
    far = '<table:table-row table:number-rows-repeated="1048573"><table:table-cell/></table:table-row>'
    far += '<table:table-row><table:table-cell table:number-columns-repeated="16383"/>'
    far += '<table:table-cell office:value-type="float" office:value="1"/></table:table-row>'
    xlsx = write_xlsx(tmp_path / "book.xlsx", {"Scores": PLAIN}, {"XFD1048576": "x"})
    for path in (xlsx, write_ods(tmp_path / "book.ods", PLAIN, far)):
        with pytest.raises(StoreError, match="XFD1048576"):
            read_score_book(path)
