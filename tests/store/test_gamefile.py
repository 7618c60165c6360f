import errno
import json
import os
import subprocess
import sys
from dataclasses import replace
from datetime import UTC, date, datetime
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.games import EIGHT, EVERY_CARD, any_game, play_eventfully
from tests.store.examples import ANY_JSON, DOCUMENT, NORDIC, full_pad, played, written
from tests.store.faults import disk_limited_to
from yatzy_desktop.core import Entry, Game, Origin, Player, Rules, YatzyError
from yatzy_desktop.core.errors import IllegalEvent
from yatzy_desktop.core.events import Total
from yatzy_desktop.store import errors, read_record, write_record
from yatzy_desktop.store.text import decoded

TEXT = json.dumps(DOCUMENT, ensure_ascii=False, indent=1)
ROLL = {"roll": [1, 2, 3, 4, 5]}


def read_bytes(folder, data):
    (folder / "other.yatzy").write_bytes(data)
    return read_record(folder / "other.yatzy")


@pytest.mark.parametrize("rules", EVERY_CARD, ids=lambda rules: rules.name)
def test_an_eventful_game_on_any_card_reads_back_equal(tmp_path, rules):
    game = replace(play_eventfully(Game.new(rules, ["Ada", "Bo"], seed=5, dice_seat=2)), match="evening")
    write_record(game, tmp_path / "game.yatzy")
    again = read_record(tmp_path / "game.yatzy")
    assert (again, again.cards, again.match, again.mends) == (game, game.cards, "evening", game.mends)


BEGUN = played(1, turns=3)
PAD = Game.new(NORDIC, ["Ada", "Bo"], origin="pad")


@pytest.mark.parametrize(
    ("game", "version"),
    [
        (replace(played(1, EIGHT[:6]), match="evening", finished_on=date(2026, 12, 24)), 1),
        (BEGUN.move_score(1, BEGUN.turns[1].box, BEGUN.cards[1].open_boxes[0]), 1),
        (PAD.apply(Entry("ones", points=3, seat=0)), 1),
        (PAD.apply(Entry("ones", points=3, seat=1)), 2),
        (PAD.join("Cy").apply(Total(1, 212)), 2),
        (Game.new(NORDIC, EIGHT[:7]), 2),
        (Game.new(Rules("kniffel"), ["Ada"]), 2),
        (Game.new(NORDIC, ["Ada"], dice_seat=1), 2),
        (Game.new(NORDIC, ["Ada"], origin="friend"), 2),
        (BEGUN.leave(0), 2),
        (BEGUN.hand_over(0, "casual"), 2),
    ],
)
def test_only_a_game_that_uses_something_new_is_version_two(tmp_path, game, version):
    write_record(game, path := tmp_path / "game.yatzy")
    again = read_record(path)
    assert json.loads(path.read_bytes())["version"] == version
    assert (again, again.finished_on, again.undoable) == (game, game.finished_on, game.undoable)


def test_keys_that_the_first_release_passed_over_never_stop_a_file(tmp_path):
    mends = [{"event": 7, "was": {"score": "ones"}, "at": 9}]
    game = read_record(written(tmp_path, match={"a": 1}, finished_on="Monday", mends=mends))
    assert (game.match, game.finished_on, game.mends) == (None, None, ())


def test_the_smallest_file_opens(tmp_path):
    game = read_record(str(written(tmp_path)))
    assert game.rules == Rules.hasbro(joker="free")
    assert game.players == (Player("Åsa"), Player("Bo", "expert"))
    assert (game.cards[0].total, game.turn, game.started, game.finished) == (9, 1, None, None)


@given(game=any_game(), held=st.sets(st.integers(0, 4)))
def test_a_written_game_reads_back_equal(tmp_path_factory, game, held):
    game = game if game.is_over else game.roll().hold(held)
    path = tmp_path_factory.mktemp("file") / "game.yatzy"
    write_record(game, path)
    again = read_record(path)
    assert (again, again.id, again.started, again.dice) == (game, game.id, game.started, game.dice)


@pytest.mark.parametrize(
    "game",
    [
        full_pad(),
        Game.new(NORDIC, ["Ada"], origin="pad"),
        Game.new(
            NORDIC, [Player('"雪"\\', "champion", "p1", True, 2**70)], seed=-(2**200), origin="challenge"
        ),
        Game.new(NORDIC, ["Ada"], seed=0).roll().hold({1, 2}).roll().hold(()),
    ],
)
def test_pads_large_seeds_and_released_dice_read_back(tmp_path, game):
    write_record(game, tmp_path / "game.yatzy")
    assert read_record(tmp_path / "game.yatzy") == game


@pytest.mark.parametrize(
    "data",
    [
        *(
            TEXT.encode(code)
            for code in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
        ),
        ("\ufeff" + TEXT).encode("utf-16-be"),
        ("\r\n" + TEXT.replace("\n", "\r\n")).encode(),
        json.dumps(DOCUMENT, sort_keys=True).encode(),
        TEXT.replace("1,", "1.0,").encode(),
        TEXT.upper().replace("ÅSA", "Åsa").replace('"BO"', '"Bo"').encode(),
        json.dumps(DOCUMENT | {"note": {"a": [1]}, "Note": 2, "seed": None, "held": []}).encode(),
    ],
)
def test_other_ways_of_saving_open_as_the_same_game(tmp_path, data):
    plain, other = read_record(written(tmp_path)), read_bytes(tmp_path, data)
    assert (replace(other, seed=plain.seed), other.id) == (plain, plain.id)


@given(
    names=st.lists(st.sampled_from(["ÄIJÄ", "ÅÄÖ", "Ñu", "Bjørn", "O’Neil", "€", "ß"]), min_size=1),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32-be", "cp1252"]),
)
def test_names_keep_their_letters_in_every_encoding(names, encoding):
    text = "name;total\r\n" + "".join(f"{name};200\r\n" for name in names)
    assert decoded(text.encode(encoding)) == text


@pytest.mark.parametrize(("typed", "box"), [("Full House", "full_house"), ("YAHTZEE", "yatzy")])
def test_a_box_may_be_written_as_on_the_card(tmp_path, typed, box):
    assert box in read_record(written(tmp_path, events=[ROLL, {"score": typed}])).cards[0].scores


def test_without_a_seed_each_opening_gets_a_fresh_one(tmp_path):
    assert read_record(written(tmp_path)).seed != read_record(written(tmp_path)).seed
    assert read_record(written(tmp_path, seed=str(2**64))).seed == 2**64


def test_held_dice_stay_held_unless_the_file_says_otherwise(tmp_path):
    events = DOCUMENT["events"][:2]
    assert read_record(written(tmp_path, events=events)).held == {0, 1}
    assert read_record(written(tmp_path, events=events, held=[4])).held == {4}
    with pytest.raises(errors.BadHeld, match="not been rolled"):
        read_record(written(tmp_path, held=[4]))


def test_entries_make_a_pad_without_saying_so(tmp_path):
    events = [{"score": "yatzy", "points": 50}, {"score": "ones", "dice": [1, 1, 2, 3, 4]}]
    game = read_record(written(tmp_path, events=events))
    assert (game.origin, [card.total for card in game.cards]) == (Origin.PAD, [50, 2])


@pytest.mark.parametrize(
    ("typed", "moment"),
    [
        ("2026-03-01T13:00:00+01:00", datetime(2026, 3, 1, 12, tzinfo=UTC)),
        ("2026-03-01", datetime(2026, 3, 1, tzinfo=UTC)),
        ("01/03/2026", None),
        ("0001-01-01", None),
        (1e300, None),
    ],
)
def test_a_date_is_read_or_left_out_but_never_guessed(tmp_path, typed, moment):
    assert read_record(written(tmp_path, started=typed)).started == moment


@pytest.mark.parametrize(
    ("events", "number", "reason"),
    [
        ([{"score": "ones"}], 1, "not been rolled"),
        ([ROLL] * 4, 4, "no rolls left"),
        ([ROLL, {"roll": [6, 2, 3, 4, 5], "held": [0]}], 2, "held die changed"),
        ([ROLL, {"roll": [1, 2, 3, 4, 5], "held": [5]}], 2, "positions"),
        ([ROLL, {"roll": [1, 2, 3, 4, 5], "held": [[0]]}], 2, "positions"),
        ([{"roll": [1, 2, 3, 4, 7]}], 1, "5 faces"),
        ([{"roll": [1, 2, 3, 4, True]}], 1, "5 faces"),
        ([{"roll": "12345"}], 1, "wrong kind"),
        ([ROLL, {"score": "one_pair"}], 2, "no box called"),
        ([ROLL, ROLL | {"score": "ones"}], 2, "either a roll"),
        ([ROLL, {"join": 2}], 2, "next seat"),
        ([{"leave": 2}], 1, "seat"),
        ([{"total": 200}], 1, "seat"),
        ([{"leave": 0, "come_back": 0}], 1, "either a roll"),
        ([ROLL, None], 2, "either a roll"),
        ([ROLL, {"score": "ones", "points": 1}], 2, "score pad"),
        ([{"score": "ones", "points": 6}], 1, "No dice can score"),
    ],
)
def test_an_illegal_move_is_refused_with_its_number_and_reason(tmp_path, events, number, reason):
    with pytest.raises(IllegalEvent, match=f"Move {number} .*{reason}"):
        read_record(written(tmp_path, events=events))


@pytest.mark.parametrize(
    "changes",
    [
        {"version": 4, "events": "changed"},
        {"rules": {"card": "nordic", "dice": 6}},
        {"events": [ROLL | {"saved_rolls": 1}]},
    ],
)
def test_a_newer_format_is_refused(tmp_path, changes):
    with pytest.raises(errors.NewerFormat, match="newer format"):
        read_record(written(tmp_path, **changes))


@pytest.mark.parametrize(
    ("data", "error"),
    [
        (b" \n", errors.EmptyFile),
        (b"\x89PNG\r\n\x1a\n\xff", errors.NotAGameFile),
        (b"[]", errors.NotAGameFile),
        (TEXT[:-20].encode(), errors.NotJson),
        (TEXT.encode() + b" " * 2**20, errors.TooLarge),
        (b"[" * 500_000, errors.TooDeep),
        (b'{"note": ' + b"[" * 100 + b"]" * 100 + b"}", errors.TooDeep),
        (TEXT.replace('"joker"', '"Card": "nordic", "joker"').encode(), errors.RepeatedKey),
        (TEXT.replace('"players"', '"people"').encode(), errors.MissingField),
        (TEXT.replace('"card": "hasbro",', "").encode(), errors.MissingField),
        (TEXT.replace('"version": 1', '"version": 1, "seed": ' + "9" * 5000).encode(), errors.BadField),
    ],
    ids=lambda value: getattr(value, "__name__", "file"),
)
def test_what_is_not_a_game_is_refused_with_the_cause(tmp_path, data, error):
    with pytest.raises(error, match=r"other\.yatzy"):
        read_bytes(tmp_path, data)


@pytest.mark.parametrize("key", [*DOCUMENT, "id", "seed", "origin", "held", "finished", "mends", "dice_seat"])
@given(value=ANY_JSON)
def test_any_value_opens_or_is_refused_in_words(tmp_path_factory, key, value):
    try:
        game = read_record(written(tmp_path_factory.getbasetemp(), **{key: value}))
    except YatzyError as error:
        assert str(error).endswith(".")
    else:
        assert game.id


def test_a_missing_file_a_folder_and_a_pipe_are_told_apart(tmp_path):
    with pytest.raises(errors.NoSuchFile):
        read_record(tmp_path / "gone")
    with pytest.raises(errors.NotAFile):
        read_record(tmp_path)
    if hasattr(os, "mkfifo"):
        os.mkfifo(tmp_path / "pipe")
        with pytest.raises(errors.NotAFile):
            read_record(tmp_path / "pipe")


@pytest.mark.parametrize("changes", [{"id": "x" * 201}, {"players": [{"name": "Ada", "id": "x" * 201}]}])
def test_a_long_id_is_refused_with_the_limit(tmp_path, changes):
    with pytest.raises(errors.LongId, match="200"):
        read_record(written(tmp_path, **changes))


def test_a_file_that_cannot_be_replaced_may_be_open_in_another_program(tmp_path, monkeypatch):
    def held(*_):
        raise PermissionError(errno.EACCES, "Access is denied")

    path = written(tmp_path)
    if sys.platform != "win32":
        monkeypatch.setattr(Path, "replace", held)
    with path.open("rb"), pytest.raises(errors.InUse, match="another program"):
        write_record(played(1, turns=1), path)
    assert list(tmp_path.iterdir()) == [path]


def test_what_a_killed_write_leaves_is_cleared_by_a_later_one(tmp_path):
    script = "import os, sys; from yatzy_desktop.store import files; os.fsync = lambda _: os._exit(9)"
    killed = [sys.executable, "-c", f"{script}; files.write_atomically(sys.argv[1], b'x')", tmp_path / "a"]
    assert subprocess.call(killed) == 9
    (tmp_path / ".yatzy-0123456789ab.tmp").touch()
    for left in tmp_path.iterdir():
        os.utime(left, (1e9, 1e9))
    write_record(played(1, turns=1), tmp_path / "game.yatzy")
    assert [file.name for file in tmp_path.iterdir()] == ["game.yatzy"]


def test_a_full_disk_leaves_the_old_file_whole(tmp_path):
    path, old = tmp_path / "game.yatzy", played(1, turns=1)
    write_record(old, path)
    with disk_limited_to(100), pytest.raises(errors.DiskFull):
        write_record(played(2), path)
    assert (read_record(path), list(tmp_path.iterdir())) == (old, [path])
