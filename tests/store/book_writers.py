"""Writes played games down in the ways that people keep a score book."""

import csv
from datetime import date, timedelta
from itertools import chain
from random import Random
from zipfile import ZipFile

import openpyxl

from tests.games import NAMES
from yatzy_desktop.core import Game

FOREIGN = "Jedynki Dwójki Trójki Czwórki Piątki Szóstki Para Pary Trójka Kareta Mały Duży Ful Szansa Generał"
FOREIGN += " Wieża Willa Wielki Piątka Potrójna"


def played(rules, names, seed):
    """A game played well enough for totals such as a family has."""
    game = Game.new(rules, names, seed=seed)
    while not game.is_over:
        game = game.roll()
        for _ in range(2):
            most = max(game.dice, key=lambda face: (game.dice.count(face), face))
            kept = {position for position, face in enumerate(game.dice) if face == most}
            game = game.hold(kept).roll() if len(kept) < len(game.dice) else game
        options = game.options
        game = game.score(
            max(options, key=lambda box: options[box] - 3 * box.face * 0.5 - 15 * (box == "chance"))
        )
    return game


def evenings(rules, count, seed):
    """Games with their days, among changing players."""
    random = Random(seed)
    first = date(2019, 1, 13) + timedelta(random.randrange(1000))
    return [
        (
            first + timedelta(9 * number),
            played(rules, sorted(random.sample(NAMES[:4], random.randint(2, 4))), seed + number),
        )
        for number in range(count)
    ]


def expected(games):
    return [
        (day, {p.name: card.total for p, card in zip(g.players, g.cards, strict=True)}) for day, g in games
    ]


def labels(rules, foreign=False):
    boxes = FOREIGN.split()[: len(rules.boxes)] if foreign else [box.replace("_", " ") for box in rules.boxes]
    sums = ["Suma", "Premia", "Razem"] if foreign else ["Sum", "Bonus", "Total"]
    return [*boxes[:6], *sums[:2], *boxes[6:], sums[2]]


def figures(card):
    boxes = [card.scores[box] for box in card.rules.boxes]
    return [*boxes[:6], card.upper_sum, card.bonus, *boxes[6:], card.total]


def _seats(game):
    return zip((player.name for player in game.players), game.cards, strict=True)


def row_for_each_player(games, foreign=False):
    return [
        ["Date", "Name", "Total"],
        *([day, name, card.total] for day, game in games for name, card in _seats(game)),
    ]


def rows_with_boxes(games, foreign=False):
    rows = ([day, name, *figures(card)] for day, game in games for name, card in _seats(game))
    return [
        [*(["Data", "Gracz"] if foreign else ["Date", "Name"]), *labels(games[0][1].rules, foreign)],
        *rows,
    ]


def column_for_each_player(games, foreign=False):
    names = sorted({name for _, totals in expected(games) for name in totals})
    return [
        ["Data" if foreign else "Date", *names],
        *([day, *map(totals.get, names)] for day, totals in expected(games)),
    ]


def names_down(games, foreign=False):
    return [
        ["Name", *row[1:]] if not at else list(row)
        for at, row in enumerate(zip(*column_for_each_player(games), strict=True))
    ]


def paper_card(day, game, foreign=False):
    columns = [[day, *labels(game.rules, foreign)], *([name, *figures(card)] for name, card in _seats(game))]
    return [list(row) for row in zip(*columns, strict=True)]


def cards_below_each_other(games, foreign=False):
    return [row for day, game in games for row in (*paper_card(day, game, foreign), [])]


def cards_side_by_side(games, foreign=False):
    cards = [paper_card(day, game, foreign) for day, game in games]
    return [[cell for part in row for cell in (*part, None)] for row in zip(*cards, strict=True)]


def row_for_each_box(games, foreign=False):
    names = labels(games[0][1].rules, foreign)
    rows = (
        [day, name, label, points]
        for day, game in games
        for name, card in _seats(game)
        for label, points in zip(names, figures(card), strict=True)
    )
    return [["Date", "Player", "Box", "Points"], *rows]


def _abreast(games, foreign):
    """The names, the labels, and for each game its day and everyone's figures, empty if they sat out."""
    names, words = column_for_each_player(games)[0][1:], labels(games[0][1].rules, foreign)
    cards = [(day, {name: figures(card) for name, card in _seats(game)}) for day, game in games]
    return names, words, [(day, [own.get(name, [None] * len(words)) for name in names]) for day, own in cards]


def cards_in_a_row_below_names(games, foreign=False):
    names, words, rows = _abreast(games, foreign)
    over = [cell for name in names for cell in (name, *[None] * (len(words) - 1))]
    return [[None, *over], ["Date", *words * len(names)], *([day, *chain(*cards)] for day, cards in rows)]


def cards_in_a_row_by_turns(games, foreign=False):
    names, words, rows = _abreast(games, foreign)
    return [
        ["Date", *(f"{word} ({name})" for word in words for name in names)],
        *([day, *chain(*zip(*cards, strict=True))] for day, cards in rows),
    ]


def cards_in_a_row_after_names(games, foreign=False):
    words, most = labels(games[0][1].rules, foreign), max(len(game.players) for _, game in games)
    return [
        ["Date", *chain(*([f"Player {seat + 1}", *words] for seat in range(most)))],
        *([day, *chain(*([name, *figures(card)] for name, card in _seats(game)))] for day, game in games),
    ]


ABREAST = [cards_in_a_row_below_names, cards_in_a_row_by_turns, cards_in_a_row_after_names]
WITH_BOXES = [rows_with_boxes, cards_below_each_other, cards_side_by_side, row_for_each_box, *ABREAST]
LAYOUTS = [row_for_each_player, column_for_each_player, names_down, *WITH_BOXES]


def write_csv(path, rows, separator=",", encoding="utf-8"):
    with path.open("w", newline="", encoding=encoding) as file:
        csv.writer(file, delimiter=separator).writerows(rows)
    return path


def write_xlsx(path, sheets, cells=()):
    """`cells` are further values of the first sheet, by their addresses."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    for address, value in dict(cells).items():
        book.worksheets[0][address] = value
    book.save(path)
    return path


def write_ods(path, rows, more=""):
    """`more` is XML to follow the rows."""

    def cell(value):
        if isinstance(value, date):
            return f'<table:table-cell office:value-type="date" office:date-value="{value}"/>'
        if isinstance(value, int):
            return f'<table:table-cell office:value-type="float" office:value="{value}"/>'
        text = f' office:value-type="string"><text:p>{value}</text:p>' if value else ">"
        return f"<table:table-cell{text}</table:table-cell>"

    body = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    with ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml", f'<document><table:table table:name="Scores">{body}{more}</table:table></document>'
        )
    return path


def results(book):
    return expected((game.finished_on, game) for game in book.games)
