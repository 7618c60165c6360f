import pytest

from tests.games import rolled, scored
from yatzy_desktop.core import Game, Rules
from yatzy_desktop.core.match import match_lines
from yatzy_desktop.core.moments import new_leader, nothing_to_gain


@pytest.mark.parametrize(
    ("card", "faces", "settled"),
    [
        ("nordic", "33333", True),
        ("nordic", "23456", True),
        ("nordic", "22233", False),  # a higher full house is possible
        ("nordic", "66655", False),  # perfect play holds the sixes
        ("nordic", "66123", False),  # the best pair, with three dice to spare
        ("hasbro", "12346", False),  # the spare die may make the large straight
        ("maxi", "123456", True),
    ],
)
def test_nothing_is_to_be_gained_from_a_perfect_hand(card, faces, settled):
    assert nothing_to_gain(rolled(Game.new(Rules(card), ["Ada"]), faces)) is settled


def test_nothing_is_to_be_gained_once_the_last_box_has_its_most():
    others = [box for box in Rules.nordic().boxes if box != "one_pair"]
    game = scored(Game.new(Rules.nordic(), ["Ada"]), **dict.fromkeys(others, "12346"))
    assert [nothing_to_gain(rolled(game, faces)) for faces in ("66123", "55123")] == [True, False]


def test_the_lead_changes_only_between_rounds():
    game, leaders = Game.new(Rules.nordic(), ["Ada", "Bo"]), []
    turns = {
        "ones": ("11123", "12346"),
        "twos": ("22134", "22134"),
        "sixes": ("61234", "66612"),
        "fives": ("51234",) * 2,
    }
    for box, hands in turns.items():
        for faces in hands:
            game = scored(game, **{box: faces})
            leaders.append(new_leader(game))
    assert leaders == [None] * 5 + [1, None, None]


def test_a_match_goes_by_wins_and_then_points_and_a_shared_win_counts_for_each():
    def played(**hands):
        game = Game.new(Rules.nordic(), hands)
        while not game.is_over:
            game = scored(game, **{game.card.open_boxes[0]: hands[game.player.name]})
        return game

    high, low = "66666", "11123"  # 164 and 21 points
    games = [played(Ada=high, Bo=high), played(Bo=low, Ada=low, Cy=high), Game.new(Rules.nordic(), ["Dag"])]
    lines = [(line.player.name, *line[1:]) for line in match_lines(games)]
    assert lines == [("Ada", 1, 185, 2, 1), ("Bo", 1, 185, 2, 1), ("Cy", 1, 164, 1, 3)]
