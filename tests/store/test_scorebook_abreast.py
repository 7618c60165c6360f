"""Books with a whole game in each row, and boxes among it."""

from datetime import date
from itertools import chain

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.store.book_writers import expected, figures, labels, played, results, write_csv
from yatzy_desktop.core import Rules
from yatzy_desktop.store import read_score_book
from yatzy_desktop.store.scorebook.roles import FIELD_ROLES
from yatzy_desktop.store.scorebook.sheets import Spot

NAMES = ADA, MAY = ["Ada", "Aunt May"]
GAMES = [(date(2023, 1, 13 + number), played(Rules.nordic(), NAMES, 7 + number)) for number in range(4)]
WORDS = labels(Rules.nordic())
CARDS = [(day, *map(figures, game.cards)) for day, game in GAMES]
GAP = [None] * len(WORDS)


def headed(pattern, owners=NAMES, words=WORDS):
    return [pattern.format(name=name, box=word) for name in owners for word in words]


def rows(*headings, row=lambda ada, may: [*ada, *may]):
    return [["Date", *headings], *([day, *row(ada, may)] for day, ada, may in CARDS)]


PLAIN = rows(*headed("{name} {box}"))
BOOKS = {
    "possessives": rows(*headed("{name}’s {box}")),
    "full stops": rows(*headed("{name}.{box}")),
    "no spaces": rows(
        *headed("{name}{box}", ["Ada", "AuntMay"], [w.title().replace(" ", "") for w in WORDS])
    ),
    "no totals": rows(*headed("{name} {box}", words=WORDS[:-1]), row=lambda a, m: [*a[:-1], *m[:-1]]),
    "totals last": rows(
        *headed("{name} {box}", words=WORDS[:-1]),
        *headed("{name} {box}", words=WORDS[-1:]),
        row=lambda a, m: [*a[:-1], *m[:-1], a[-1], m[-1]],
    ),
    "names first": rows(
        "Player 1", "Player 2", *headed("{box} {name}", "12"), row=lambda a, m: [*NAMES, *a, *m]
    ),
    "numbered seats": rows(
        *headed("{name}_{box}", ["p1", "p2"], ["name", *WORDS]), row=lambda a, m: [ADA, *a, MAY, *m]
    ),
    "no headings": rows(row=lambda a, m: [ADA, *a, MAY, *m])[1:],
    "centred names": [[*GAP[:9], ADA, *GAP[1:], MAY], *rows(*WORDS, *WORDS)],
    "a gap and a winner": [
        [None, ADA, *GAP, MAY],
        *rows(*WORDS, None, *WORDS, "Winner", row=lambda a, m: [*a, None, *m, NAMES[a[-1] < m[-1]]]),
    ],
    "boxes above names": [
        [None, *chain(*([word, None] for word in WORDS))],
        *rows(*NAMES * len(WORDS), row=lambda a, m: [*chain(*zip(a, m, strict=True))]),
    ],
    "sections above boxes": [
        [None, "Upper section", *GAP[:15], "Lower section"],
        *rows(
            *(f"{word} ({name})" for word in WORDS for name in NAMES),
            row=lambda a, m: [*chain(*zip(a, m, strict=True))],
        ),
    ],
    "averages below": [
        *PLAIN,
        [],
        ["Average", *(sum(each) / 4 for each in [*zip(*PLAIN[1:], strict=True)][1:])],
    ],
    "a row for each player's evenings": [
        [None, *chain(*([day, *GAP[1:]] for day, _ in GAMES))],
        ["Name", *WORDS * len(GAMES)],
        *([name, *chain(*(cards[seat] for cards in CARDS))] for seat, name in enumerate(NAMES, 1)),
    ],
}


@pytest.fixture
def read(tmp_path):
    return lambda rows, answers=None: read_score_book(write_csv(tmp_path / "book.csv", rows), answers)


def scores(games, seat):
    return [game.cards[seat].scores for game in games]


@pytest.mark.parametrize("name", BOOKS)
def test_everyones_boxes_are_read_from_one_row(read, name):
    book = read(BOOKS[name])
    assert (results(book), book.questions, book.refused) == (expected(GAMES), [], [])
    assert scores(book.games, 1) == scores((game for _, game in GAMES), 1)


def test_the_row_of_names_is_shown_as_headings(read):
    taken = read(BOOKS["centred names"]).taken
    assert [taken[Spot(1, "row", row)] for row in (1, 2, 3)] == ["heading", "heading", "scores"]


def test_each_nameless_card_is_asked_about(read):
    nameless = rows(*WORDS, *WORDS)
    assert [question.key for question in read(nameless).questions] == ["name:Player 1", "name:Player 2"]
    assert results(read(nameless, {"name:Player 1": ADA, "name:Player 2": MAY})) == expected(GAMES)


def test_a_second_card_in_an_unknown_order_is_asked_about(read):
    backwards = rows(*["Name", *WORDS[::-1]] * 2, row=lambda a, m: [ADA, *a[::-1], MAY, *m[::-1]])
    assert [question.key for question in read(backwards).questions] == ["field:yatzy (W)"]


def test_a_faulty_card_takes_its_own_row_with_it(read):
    slipped = [*PLAIN[:-1], [*PLAIN[-1][:-1], 999]]
    book = read(slipped, {"misfits": "leave_out"})
    assert (results(book), [each.where.number for each in book.refused]) == (expected(GAMES[:-1]), [5])


@pytest.mark.parametrize(
    ("book", "answers"),
    [
        (rows("Name", *WORDS, "Opponent", "Opponent score", row=lambda a, m: [ADA, *a, MAY, m[-1]]), {}),
        (rows("Opponent", "Their score", "Name", *WORDS, row=lambda a, m: [MAY, m[-1], ADA, *a]), {}),
        (rows(*WORDS, "Gegner", "Punkte", row=lambda a, m: [*a, MAY, m[-1]]), {"name:Player 1": ADA}),
        (rows("Name", *WORDS, MAY, row=lambda a, m: [ADA, *a, m[-1]]), {"field:Aunt May (U)": "player"}),
    ],
)
def test_a_rivals_total_beside_ones_own_boxes_is_a_seat(read, book, answers):
    assert [question.key for question in read(book).questions] == list(answers)
    found = read(book, answers)
    assert (results(found), found.questions, found.refused) == (expected(GAMES), [], [])
    own = [game.cards[[player.name for player in game.players].index(ADA)].scores for game in found.games]
    assert own == scores((game for _, game in GAMES), 0)


_SLIPS = st.sampled_from([None, "-", 0, 4, 212, "Ada", "Total", "Ones", "Opponent", "Player", "2024-01-05"])


@settings(deadline=None)
@given(
    st.sampled_from(list(BOOKS)),
    st.lists(
        st.tuples(st.integers(0, 3), st.integers(0, 40), st.integers(0, 2), st.lists(_SLIPS, max_size=2))
    ),
    st.dictionaries(st.integers(1, 40).map("column:1:{}".format), st.sampled_from(FIELD_ROLES), max_size=2),
)
def test_any_slips_and_answers_give_finished_games_or_a_cause(tmp_path_factory, name, slips, roles):
    lines = [list(row) for row in BOOKS[name]]
    for row, column, replaced, cells in slips:
        lines[row][column : column + replaced] = cells
    book = read_score_book(write_csv(tmp_path_factory.getbasetemp() / "any.csv", lines), roles)
    assert all(game.is_over for game in book.games)
    assert book.games or book.refused
