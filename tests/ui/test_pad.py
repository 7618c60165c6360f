from yatzy_desktop.core import Entry, Game, Rules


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
    ui.wait_until(lambda: ui.find("advice 1"))
    ui.click("advice 0")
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
