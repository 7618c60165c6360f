import os
import re
import shutil
import subprocess
from dataclasses import replace

import pytest
from PySide6.QtCore import QLocale, QRectF, QUrl
from PySide6.QtGui import QDesktopServices, QGuiApplication, QImage

from tests.games import EIGHT, EVERY_CARD, NAMES, play_randomly
from tests.ui.driver import evaluate
from yatzy_desktop.core import Box, Entry, Game, Rules, Total
from yatzy_desktop.core.challenge import Challenge
from yatzy_desktop.core.match import Match
from yatzy_desktop.store import read_record
from yatzy_desktop.ui.pages.sharing.canvas import drawing
from yatzy_desktop.ui.pages.sharing.picture import blank_image, result_picture
from yatzy_desktop.ui.pages.sharing.sheet import blank_sheet, sheet_pdf, usual_paper
from yatzy_desktop.ui.pages.sharing.summary import summarise, summarise_match
from yatzy_desktop.ui.shell.looks import looks_for

AWKWARD = [
    "W" * 40,
    "山田太郎" * 10,
    "محمد بن عبد الله",
    "<b>Åsa</b> %2 {name}",
    "﷽" * 40,
    "e" + "\u0301" * 39,
]


def finished(names=NAMES[:2], **options):
    return play_randomly(Game.new(Rules.nordic(), names, seed=7, **options))


def clipboard():
    return QGuiApplication.clipboard()


def saved_pdf(ui, path):
    ui.context.notices.dismissToast()
    ui.click("savePdf")
    ui.choose_file(path)
    return path.read_bytes()


def page_sizes(pdf):
    boxes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)
    return [(round(float(width)), round(float(height))) for width, height in boxes]


def test_a_result_is_copied_as_a_picture_as_text_and_as_a_code(start, tmp_path):
    game = finished().assist(1)
    ui = start(game)
    ui.open("share")
    ui.wait_until(lambda: evaluate(ui.find("preview"), "status === Image.Ready"))

    ui.click("copyPicture")
    assert clipboard().image().size().toTuple() == (1800, 1350)
    ui.click("copyText")
    text = clipboard().text()
    assert f"{game.places[0]}. Ada · {game.cards[0].total} points\n" in text
    assert f"{game.places[1]}. Bo · {game.cards[1].total} points · assisted\n" in text
    assert Challenge.from_text(text).game.cards[0].total == max(card.total for card in game.cards)
    for seat, name in enumerate(("Ada", "Bo")):
        ui.view.chooseSeat(seat)
        ui.click("copyText")
        assert f"Can you beat {name}’s {game.cards[seat].total} points?" in clipboard().text()
        assert Challenge.from_text(clipboard().text()).game.cards == (game.cards[seat],)
        ui.click("copyCode")
        assert clipboard().text() == Challenge(game.rules, 7, seat).code

    ui.click("savePicture")
    ui.choose_file(tmp_path / "result.png")
    assert QImage(tmp_path / "result.png").size().toTuple() == (1800, 1350)


@pytest.mark.parametrize("rules", EVERY_CARD, ids=lambda rules: rules.card)
def test_every_card_is_drawn_for_eight_players_of_whom_one_has_left(qapp, rules):
    game = play_randomly(play_randomly(Game.new(rules, EIGHT, seed=7), turns=20).leave(0))
    summary = summarise(game, looks_for)
    assert [row.box for row in summary.rows if row.box] == list(rules.boxes)
    assert summary.text.splitlines()[-1] == f"Ada · {game.cards[0].total} points · left the game"
    assert not result_picture(summary).isNull()
    assert (
        page_sizes(sheet_pdf(summary, "a4"))
        == page_sizes(sheet_pdf(blank_sheet(rules), "a4"))
        == [(595, 842)]
    )


def test_a_game_with_only_totals_and_no_date_shows_nothing_else(qapp):
    pad = replace(Game.new(Rules.nordic(), ["Ada", "Bo"], origin="pad"), started=None)
    summary = summarise(pad.replay([Total(0, 212), Total(1, 180)]), looks_for)
    assert [column.figures for column in summary.columns] == [(212,), (180,)]
    assert summary.text.splitlines()[:2] == ["Yatzy · Nordic", "Ada wins with 212 points"]
    assert not result_picture(summary).isNull()
    assert page_sizes(sheet_pdf(summary, "a4")) == [(595, 842)]

    boxes = (Entry(box, (1, 2, 3, 4, 5), seat=1) for box in pad.rules.boxes)
    ada, _ = summarise(pad.replay([Total(0, 212), *boxes]), looks_for).columns
    assert [figure for figure in ada.figures if figure is not None] == [212]


def test_a_match_is_copied_and_printed_with_every_game(start, tmp_path):
    totals = [(200, 180), (150, 240), (210, 205)]
    games = [
        replace(Game.new(Rules.nordic(), ["Ada", "Bo"], origin="pad"), match="evening").replay(
            [Total(0, ada), Total(1, bo)]
        )
        for ada, bo in totals
    ]
    ui = start()
    for game in games:
        ui.put(game)
    ui.open("share", f"match:{games[-1].id}")
    ui.click("copyText")
    title, *lines = clipboard().text().splitlines()
    assert "Match of 3 games" in title
    assert lines == ["Ada leads the match", "1. Ada · 560 points · 2 wins", "2. Bo · 625 points · 1 win"]
    ui.click("openPrint")
    assert (ui.view.shown["tab"], len(page_sizes(saved_pdf(ui, tmp_path / "match.pdf")))) == ("match", 1)
    ada, bo = summarise_match(Match(games), looks_for).columns
    assert (ada.figures, ada.ringed, bo.ringed) == ((200, 150, 210, 2, 560), {0, 2}, {1})
    assert summarise_match(Match(games * 8), looks_for).columns[0].figures[:2] == (
        760,
        150,
    )  # the first four are summed


def test_an_earlier_game_is_shared_without_disturbing_the_game_in_hand(start, tmp_path):
    earlier, in_hand = finished(), Game.new(Rules.hasbro(), ["Cleo"], seed=1).roll()
    ui = start(earlier)
    ui.put(in_hand)
    ui.open("share", earlier.id)
    ui.click("saveCopy")
    ui.choose_file(tmp_path / "copy.yatzy")
    assert read_record(tmp_path / "copy.yatzy") == earlier
    ui.click("openPrint")
    assert f"{earlier.cards[0].total} points" in ui.view.shown["description"]
    ui.press("Escape")
    assert (ui.page, ui.game) == ("share", in_hand)

    ui.view.savePicture(QUrl.fromLocalFile(tmp_path))
    assert str(tmp_path) in ui.context.notices.shown["problem"]
    ui.open("share", "no such id")
    assert ui.shows("no longer in the library")


def test_an_unfinished_game_gives_away_neither_hidden_totals_nor_its_dice(start):
    game = play_randomly(Game.new(Rules.hasbro(), NAMES[:2], seed=7), turns=20)
    ui = start(game, hide_totals=True)
    ui.open("share")
    ui.click("copyText")
    assert clipboard().text().splitlines()[1:] == ["Round 11 of 13", "Ada", "Bo"]
    assert not ui.find("copyCode")
    assert ui.shows("The code comes when the game is over")
    assert [
        (column.total, column.place) for column in summarise(game, looks_for, hide_totals=True).columns
    ] == [(None, 0)] * 2

    hidden = ui.view.shown["preview"]
    ui.context.settings.update(hide_totals=False)
    ui.click("copyText")
    assert f"Bo · {game.cards[1].total} points" in clipboard().text()
    assert "YATZY-" not in clipboard().text()
    assert ui.view.shown["preview"] != hidden


def test_real_dice_and_dice_from_another_seed_have_no_code(start):
    pad = Game.new(Rules.nordic(), ["Ada"], origin="pad")
    for box in pad.rules.boxes:
        pad = pad.apply(Entry(Box(box), (1, 2, 3, 4, 5)))
    ui = start(pad)
    for game, note in (
        (pad, "real dice has no code"),
        (replace(finished(), seed=8), "No code gives the dice"),
    ):
        ui.put(game)
        ui.open("share")
        ui.click("copyText")
        assert ui.shows(note)
        assert "YATZY-" not in clipboard().text()


def test_print_opens_on_score_sheets_of_either_size(start, tmp_path):
    ui = start(paper="a4")
    ui.open("print")
    assert page_sizes(saved_pdf(ui, tmp_path / "a4.pdf")) == [(595, 842)]
    ui.click("Letter")
    ui.click("hasbro")
    letter = saved_pdf(ui, tmp_path / "letter.pdf")
    assert page_sizes(letter) == [(612, 792)]
    assert b"Nunito" in letter
    assert ui.view.suggestedPdf().fileName() == "Yatzy score sheet, Hasbro.pdf"
    assert (ui.context.settings.now.paper, ui.context.settings.now.rules) == ("letter", "nordic")


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs Poppler")
def test_a_pdf_holds_the_card_as_text(start, tmp_path):
    def text_of(name):
        saved_pdf(ui, tmp_path / name)
        read = subprocess.run(["pdftotext", "-layout", tmp_path / name, "-"], capture_output=True, check=True)
        return " ".join(read.stdout.decode().split())

    game = finished(["<b>Åsa</b>", "Bo"])
    ui = start(game)
    ui.open("print", game.id)
    card = text_of("card.pdf")
    assert "<b>Åsa</b> Bo" in card
    assert f"Total {game.cards[0].total} {game.cards[1].total}" in card
    for choice in ("Score sheets", "hasbro", "chance"):
        ui.click(choice)
    sheet = text_of("sheet.pdf")
    assert all(
        words in sheet
        for words in ("no Chance box", "aim for 63", "Bonus (35 points)", "Any four in a row", "Joker:")
    )
    assert not any(words in sheet for words in ("Åsa", "One pair", "Any dice"))

    for choice in ("3", "named", "name2"):
        ui.click(choice)
    ui.type("Aunt May")
    assert "<b>Åsa</b> Bo Aunt May" in text_of("named.pdf")
    ui.click("1")
    assert "<b>Åsa</b> Ones" in text_of("one.pdf")


def test_print_hands_a_pdf_to_the_viewer_or_says_that_there_is_none(start, monkeypatch):
    opened, has_viewer = [], True
    monkeypatch.setattr(
        QDesktopServices, "openUrl", lambda url: opened.append(url.toLocalFile()) or has_viewer
    )
    ui = start(finished(["../a/b"]))
    ui.open("print", ui.game.id)
    ui.click("print")
    (first,) = (ui.context.paths.cache / "print").iterdir()
    assert first.samefile(opened[0])
    assert first.read_bytes().startswith(b"%PDF")
    assert ui.shows("Print from your PDF viewer")

    has_viewer = False
    os.utime(first, (0, 0))
    ui.view.printPdf()
    assert ui.shows("No PDF viewer could be opened")
    (kept,) = first.parent.iterdir()
    assert kept.stat().st_mtime > 0


@pytest.mark.parametrize(
    ("locale", "paper"), [("en_US", "letter"), ("fr_CA", "letter"), ("en_GB", "a4"), ("C", "a4")]
)
def test_the_paper_follows_the_country(locale, paper):
    assert usual_paper(QLocale(locale)) == paper


@pytest.mark.parametrize("name", AWKWARD, ids=range(len(AWKWARD)))
def test_a_name_in_any_script_stays_in_its_box(qapp, name):
    image, white = blank_image(200, 120), blank_image(200, 120)
    with drawing(image, 200) as canvas:
        canvas.text(QRectF(60, 40, 80, 40), name, 21, "#000000", strong=True)
    assert image != white
    with drawing(image, 200) as canvas:
        canvas.box(QRectF(58, 38, 84, 44), "#FFFFFF")
    assert image == white


def test_the_page_fits_a_small_window_with_large_text(start):
    ui = start(finished(AWKWARD), size=(900, 620), text_scale=150, theme="contrast")
    ui.open("share")
    assert ui.clipped() == []
    ui.open("print")
    ui.click("named")
    assert ui.clipped() == []
