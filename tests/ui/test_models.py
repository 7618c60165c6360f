from tests.games import NAMES, play_randomly
from yatzy_desktop.core import Game, Rules
from yatzy_desktop.ui.board.board import Board
from yatzy_desktop.ui.board.overlay import Overlay


def test_the_columns_are_replaced_only_for_another_number_of_seats(qapp):
    game = play_randomly(Game.new(Rules.hasbro(), NAMES[:2], seed=1))
    board, resets = Board(game.replay(())), []
    board.columnsChanged.connect(lambda: resets.append(1))
    for _, _, after in list(game.steps())[::9]:
        board.lay_out(after, Overlay(sort_dice=True))
    board.lay_out(game)
    assert (resets, board.seats[1].shown["texts"][-1]) == ([], str(game.cards[1].total))

    board.lay_out(Game.new(Rules.nordic(chance=False), NAMES[:6]))
    assert (resets, len(board.shown["labels"]), len(board.shown["columns"])) == ([1], 17, 6)


def test_a_hold_signals_no_cell_and_a_roll_one_column(qapp):
    game = Game.new(Rules.nordic(), ["Ada", "Bo"], seed=1).roll()
    board, changed = Board(game), []
    for seat, column in enumerate(board.seats):
        column.spokenChanged.connect(lambda seat=seat: changed.append(seat))
    board.lay_out(game.hold({3}))
    assert changed == []
    board.lay_out(game.roll())
    assert changed == [0]
