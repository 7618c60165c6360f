from PySide6.QtTest import QAbstractItemModelTester

from tests.games import NAMES, play_randomly
from yatzy_desktop.core import Game, Rules
from yatzy_desktop.ui.board.board import Board
from yatzy_desktop.ui.board.overlay import Overlay


def test_the_models_keep_qts_contract_and_reset_only_for_another_card(qapp):
    game = play_randomly(Game.new(Rules.hasbro(), NAMES[:2], seed=1))
    board, resets = Board(game.replay(())), []
    for model in (board.card_model, board.dice_model):
        # Any fault is a Qt warning, which fails the test.
        QAbstractItemModelTester(model, QAbstractItemModelTester.FailureReportingMode.Warning, board)
        model.modelReset.connect(lambda: resets.append(1))
    for _, _, after in list(game.steps())[::9]:
        board.lay_out(after, Overlay(sort_dice=True))
    board.lay_out(game)
    card = board.card_model
    assert (resets, card.data(card.index(card.rowCount() - 1, 2))) == ([], str(game.cards[1].total))

    board.lay_out(Game.new(Rules.nordic(chance=False), NAMES))
    assert (resets, card.rowCount(), card.columnCount()) == ([1], 18, 7)


def test_a_hold_signals_one_die_and_no_cell(qapp):
    game = Game.new(Rules.nordic(), ["Ada"], seed=1).roll()
    board, changed = Board(game), []
    for model in (board.card_model, board.dice_model):
        model.dataChanged.connect(lambda first, _last, _roles: changed.append((first.model(), first.row())))
    board.lay_out(game.hold({3}))
    assert changed == [(board.dice_model, 3)]
