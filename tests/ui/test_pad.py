from dataclasses import replace
from datetime import UTC, date, datetime

from yatzy_desktop.core import Entry, Game, Rules, Total


def pad(*entries, rules=None):
    return Game.new(rules or Rules.hasbro(), ["Ada", "Bo"], origin="pad").replay(entries)


def test_a_pad_is_started_from_new_game_and_takes_typed_and_clicked_dice(start):
    ui = start()
    for target in ("new_game", "pad", "start"):
        ui.click(target)
    ui.press("Space", "3", "3", "3", "5", "1", "Backspace", "6")
    ui.click("box 0 threes")
    for face in (2, 2, 1, 2, 2):
        ui.click(f"face {face}")
    ui.click("die 2")
    ui.click("face 2")
    ui.press("Up", "Return")
    entries = (Entry("threes", (3, 3, 3, 5, 6)), Entry("yatzy", (2,) * 5))
    assert (start().game.events, ui.game.card.total) == (entries, 59)


def test_a_box_offers_only_its_possible_scores_and_five_alike_earn_their_bonus(start):
    ui = start(pad(Entry("yatzy", points=50), Entry("ones", points=3), Entry("fours", points=12)))
    ui.click("box 1 twos")
    offered = [item.objectName() for item in ui.items() if item.objectName().startswith("points")]
    assert offered == [f"points {points}" for points in (0, 2, 4, 6, 8, 10)]
    ui.click("points 8")
    ui.click("box 0 large_straight")
    ui.click("five 4")
    assert [card.total for card in ui.game.cards] == [202, 11]


def test_any_earlier_entry_can_be_corrected_unless_a_later_one_would_be_illegal(start):
    ui = start(
        pad(*(Entry(box, points=points) for box, points in [("fours", 12), ("ones", 3), ("yatzy", 50)]))
    )
    ui.click("box 0 fours")
    ui.click("points 16")
    ui.press("C")
    ui.click("Earlier entry")
    ui.table.score_pad.moveTo("twos")
    ui.click("points 4")
    assert [card.scores for card in ui.game.cards] == [{"fours": 16, "yatzy": 50}, {"twos": 4}]

    joker = Entry("full_house", points=25, five_alike=4)
    ui.put(ui.game.apply(Entry("ones", points=1)).apply(joker))
    before = ui.game
    ui.click("box 0 fours")
    ui.table.score_pad.moveTo("sixes")
    ui.click("points 6")
    assert (ui.game, ui.shows("Move 5 is illegal. The joker rule")) == (before, True)
    ui.press("Escape", "1")
    assert ui.table.stage.overlay.entered == (1,)


def test_a_score_can_be_entered_by_keys_without_dice(start):
    ui = start(pad())
    ui.press("Down", "Return", "Tab", "Tab", "Tab", "Return")
    assert ui.game.events == (Entry("ones", points=1),)


def test_the_coach_advises_on_entered_dice(start):
    ui = start(pad(rules=Rules.nordic(forced_order=True)))
    ui.press("1", "1", "4", "5", "6", "H")
    ui.click("2 rolls left")
    ui.wait_until(lambda: ui.find("best move"))
    ui.click("best move")
    assert (ui.table.stage.overlay.entered, ui.table.stage.entered_rolls_left) == ((1, 1), 1)


def test_a_paper_card_is_copied_column_by_column_by_typing_scores(start):
    ui = start(pad(rules=Rules.nordic()))
    ui.press("Right", "3", "Return", "1", "0", "Return", "7", "Return")
    assert ui.shows("No dice can score 7 in “Threes”")
    ui.press("0", "Return", "4", "4", "4", "1", "2", "Return", "Escape")
    ui.click("box 1 chance")
    ui.type("22")
    ui.press("Return", "Up", "Up", "2", "2", "Return")
    assert ui.game.cards[1].scores == {"ones": 3, "twos": 10, "threes": 0, "fours": 12, "chance": 22}
    assert ui.game.cards[0].scores == {"chance": 22}


def test_undo_takes_back_a_correction_and_not_the_latest_score(start):
    before = pad(Entry("ones", points=3), Entry("twos", points=4))
    ui = start(before)
    ui.click("box 0 ones")
    ui.click("points 4")
    ui.press("Ctrl+Z")
    assert (ui.game.events, ui.shows("Undone: Ada corrected Ones to 4 points.")) == (before.events, True)


def scores(ui):
    return [dict(card.scores) for card in ui.game.cards]


def test_an_early_entry_is_erased_or_given_away_and_undo_brings_it_back(start):
    ui = start(pad(Entry("ones", points=3), Entry("twos", points=4), Entry("fours", points=12)))
    before = scores(ui)
    ui.click("box 0 ones")
    ui.click("Give to Bo")
    assert (scores(ui), ui.shows("Ones went from Ada to Bo.")) == (
        [{"fours": 12}, {"twos": 4, "ones": 3}],
        True,
    )
    ui.click("box 1 twos")
    ui.click("Erase")
    assert (scores(ui), ui.shows("Twos was erased for Bo.")) == ([{"fours": 12}, {"ones": 3}], True)
    ui = start()
    ui.press("Ctrl+Z", "Ctrl+Z")
    assert scores(ui) == before


def test_an_entry_is_erased_from_the_middle_of_a_card_in_forced_order(start):
    entries = [Entry(box, points=points) for box, points in (("ones", 2), ("twos", 4)) for _ in range(2)]
    ui = start(pad(*entries, rules=Rules.nordic(forced_order=True)), show_win_chances=True)
    ui.click("box 0 ones")
    ui.click("Erase")
    ui = start(show_win_chances=True)
    ui.press("1", "1", "1", "4", "5", "H")
    assert (scores(ui)[0], ui.shows("once the erased box is filled")) == ({"twos": 4}, True)
    ui.click("box 0 ones")
    ui.click("box 0 twos")
    ui.click("points 6")
    assert scores(ui)[0] == {"ones": 3, "twos": 6}
    ui.press("3", "3", "1", "4", "5", "H")
    ui.wait_until(lambda: ui.find("best move"))


def test_delete_erases_the_marked_entry(start):
    ui = start(pad(Entry("ones", points=3), Entry("ones", points=4)))
    ui.press("Delete")
    assert ui.shows("Go to a score with the arrow keys first.")
    ui.press("Right", "Delete")
    assert scores(ui) == [{"ones": 3}, {}]


def test_an_entry_is_not_given_to_someone_who_has_filled_that_box(start):
    ui = start(pad(Entry("ones", points=3), Entry("ones", points=4)))
    ui.click("box 0 ones")
    ui.click("Give to Bo")
    assert (scores(ui), ui.shows("already")) == ([{"ones": 3}, {"ones": 4}], True)


def test_the_empty_dice_of_a_pad_are_blank(start):
    ui = start(pad())
    assert [(die.face, die.letter) for die in ui.table.board.dice.dice] == [(0, "")] * 5


def test_a_game_with_only_totals_shows_no_sums_and_no_missed_bonus(start):
    ui = start(pad(Total(0, 231), Total(1, 198)))
    assert [[text for text in column.texts if text] for column in ui.table.board.columns] == [
        ["231"],
        ["198"],
    ]


def test_the_pad_counts_each_players_saved_rolls_and_hands_them_to_the_coach(start):
    ui = start(pad(rules=Rules("maxi")))
    ui.press(*"111234")
    ui.click("moreRolls")
    ui.press("+")
    assert not ui.find("moreRolls").isEnabled()
    ui.click("box 0 ones")
    ui.click("box 1 twos")
    ui.click("points 6")
    assert (ui.game.saved_rolls, [column.saved for column in ui.table.board.columns]) == ((2, 0), [2, 0])

    ui.press(*"222234", "+", "+", "+")
    assert ui.table.stage.position.rolls_left == 4
    ui.press("-", "-", "-")
    ui.click("box 0 twos")
    assert start().game.saved_rolls == (1, 0)


def test_a_wrong_count_of_saved_rolls_is_corrected_with_its_entry(start):
    ui = start(pad(Entry("ones", points=3, rolls_left=2), rules=Rules("maxi")))
    ui.click("box 0 ones")
    ui.click([item for item in ui.items() if item.objectName() == "fewerRolls"][-1])
    ui.click("points 3")
    assert ui.game.saved_rolls == (1, 0)


def test_an_entry_from_elsewhere_leaves_what_is_being_typed_or_answered(start):
    ui = start(pad())
    ui.press("3", "3")
    ui.context.play.enter(Entry("ones", points=3, seat=1))
    ui.press("3", "5", "6")
    ui.click("box 0 threes")
    ui.click("box 0 fours")
    ui.context.play.enter(Entry("twos", points=4, seat=1))
    ui.click("points 8")
    assert scores(ui) == [{"threes": 9, "fours": 8}, {"ones": 3, "twos": 4}]


def test_nothing_is_erased_or_undone_in_an_old_game(start):
    old = pad(*(Entry(box, (1, 2, 3, 4, 6)) for box in Rules.hasbro().boxes for _ in range(2)))
    ui = start(replace(old, finished=datetime(2019, 5, 1, tzinfo=UTC), finished_on=date(2019, 5, 1)))
    ui.click("box 0 ones")
    assert (bool(ui.find("typedScore")), ui.find("Erase")) == (True, None)
    for keys in (("Escape", "Right", "Delete"), ("Escape", "Ctrl+Z")):
        ui.press(*keys)
        assert (ui.game.events, ui.shows("stays finished")) == (old.events, True)
