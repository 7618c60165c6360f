from dataclasses import replace
from datetime import date

import pytest
from hypothesis import given

from tests.games import any_game, scored
from yatzy_desktop.core import Box, Entry, Game, Player, Rules, Total
from yatzy_desktop.core.counting import Mark
from yatzy_desktop.core.highlights import Highlight, Kind, highlight
from yatzy_desktop.core.lead import decided_in, lead_changes, rounds_of
from yatzy_desktop.core.match import Match
from yatzy_desktop.core.milestones import Feat, Outcome, beaten_best, milestones

NORDIC = Rules.nordic()
HIGH, LOW = "66666", "11123"  # 164 and 21 points, when they go in every box


def played(*players, **hands):
    """Each player has one hand for every box, or a mapping of the boxes that get another than LOW."""
    game = Game.new(NORDIC, players or hands)
    while not game.is_over:
        box, own = game.card.open_boxes[0], hands[game.player.name]
        game = scored(game, **{box: own if isinstance(own, str) else own.get(box, LOW)})
    return game


def outcome(name, total=150, marks=(), **facts):
    plain = Outcome(name, date(2027, 1, 1), "nordic", 5, total, False, False, False, True, frozenset(marks))
    return plain._replace(**facts)


def best_of(game, seat, earlier=None, record=None):
    return highlight(game, seat, rounds_of(game), earlier, record)


def test_nobody_wins_a_game_of_a_match_that_the_only_rival_left():
    left = scored(Game.new(NORDIC, ["Ada", "Bo"]), ones=LOW, twos=LOW).leave(1)
    left = scored(left, **dict.fromkeys(NORDIC.boxes[1:], LOW))
    lines = Match([played(Ada=LOW, Bo=HIGH), left]).lines
    assert [(line.player.name, line.wins, line.points) for line in lines] == [("Bo", 1, 164), ("Ada", 0, 42)]


def test_a_match_follows_a_person_through_a_rename():
    before, after, bo = Player("Anna", id="a"), Player("Anna K", id="a"), Player("Bo", id="b")
    games = [played(before, bo, Anna=HIGH, Bo=LOW), played(bo, after, **{"Anna K": HIGH, "Bo": LOW})]
    assert [(line.player.name, line.wins) for line in Match(games).lines] == [("Anna K", 2), ("Bo", 0)]


def test_a_match_is_over_when_its_games_are_all_finished():
    won = replace(played(Ada=HIGH, Bo=LOW), match_length=2)
    begun = replace(Game.new(NORDIC, ["Bo", "Ada"]), match_length=2)
    assert [Match(games).is_over for games in ([won], [won, begun], [won, won])] == [False, False, True]
    assert not Match([won, replace(won, match_length=None)]).is_over
    assert Match([played(Ada=HIGH)] * 2).leaders == []


def test_the_lead_is_followed_round_by_round():
    # Bo gets 8 in Twos against 2, and Ada 12 in Sixes against nothing.
    rounds = rounds_of(played(Ada={"sixes": "66123"}, Bo={"twos": "22221"}))
    assert [each.leader for each in rounds[:7]] == [None, 1, 1, 1, 1, 0, 0]
    assert (rounds[1].margin, rounds[-1].margin, lead_changes(rounds), decided_in(rounds)) == (6, 6, 1, 6)


def test_a_score_book_has_no_story_since_its_order_of_play_is_unknown():
    pad = Game.new(NORDIC, ["Ada", "Bo"], origin="pad")
    orders = enumerate((NORDIC.boxes, NORDIC.boxes[::-1]))
    boxes = pad.replay(Entry(box, (1, 2, 3, 4, 5), seat=seat) for seat, order in orders for box in order)
    totals = pad.replay([Total(0, 200), Total(1, 180)])
    assert (boxes.is_over, rounds_of(boxes), rounds_of(totals)) == (True, [], [])
    assert best_of(totals, 1) is None
    earlier = [outcome("old", 170, [Mark.PAD])]
    assert best_of(totals, 1, earlier) == Highlight(Kind.PERSONAL_BEST, 170)


def test_each_milestone_is_reached_once_and_only_by_ones_own_play():
    games = [
        outcome("helped", 320, [Mark.STAND_IN], yatzy=True, won=True),
        outcome("maxi", 380, dice_count=6, bonus=True),
        outcome("pad", 300, [Mark.PAD], yatzy=True, bonus=True),
        *(outcome(str(number), 310, won=True) for number in range(3, 12)),
    ]
    assert [(each.kind, each.game_id) for each in milestones(games)] == [
        (Feat.FIRST_WIN, "helped"),
        (Feat.FIRST_BONUS, "maxi"),
        (Feat.FIRST_YATZY, "pad"),
        (Feat.FIRST_300, "pad"),
        (Feat.TENTH_GAME, "10"),
    ]


@pytest.mark.parametrize(
    ("total", "marks", "beaten"),
    [(201, [], 200), (200, [], None), (201, [Mark.ASSISTED], None), (181, [Mark.PAD], 180)],
)
def test_a_personal_best_is_set_on_one_card_and_in_one_list(total, marks, beaten):
    earlier = [
        outcome("plain", 200),
        outcome("pad", 180, [Mark.PAD]),
        outcome("helped", 290, [Mark.ASSISTED]),
        outcome("other", 400, card="hasbro"),
    ]
    assert beaten_best(outcome("now", total, marks), earlier) == beaten


THREE_OF_EACH = {box: f"{box.face}" * 3 + ("12" if box.face > 2 else "56") for box in NORDIC.boxes[:6]}


@pytest.mark.parametrize(
    ("ada", "bo", "expected"),
    [
        (HIGH, LOW, (Kind.YATZY, 1)),
        (THREE_OF_EACH, LOW, (Kind.CLOSE_BONUS, 0)),
        (THREE_OF_EACH | {"ones": "11116"}, LOW, (Kind.CLOSE_BONUS, 1)),
        (THREE_OF_EACH | {"twos": "22226"}, LOW, (Kind.BONUS,)),
        (
            {"full_house": "66655", "chance": "66665"},
            {"fives": "55512", "sixes": "66612"},
            (Kind.COMEBACK, 33),
        ),
        ({"large_straight": "23456"}, HIGH, (Kind.ONLY_ONE, 0, Box.LARGE_STRAIGHT)),
        ({"ones": "11112"}, {"sixes": "66612"}, (Kind.LED, 5)),
        ({"chance": "12346"}, {"sixes": "66612"}, (Kind.BEST_IN_BOX, 16, Box.CHANCE)),
        (LOW, LOW, (Kind.BEST_BOX, 8, Box.CHANCE)),
    ],
)
def test_the_highlight_is_the_rarest_thing_that_happened(ada, bo, expected):
    assert best_of(played(Ada=ada, Bo=bo), 0) == Highlight(*expected)


def test_a_first_yatzy_is_not_claimed_after_games_that_may_have_had_one():
    game = played(Ada=HIGH)
    assert best_of(game, 0, []).kind is Feat.FIRST_YATZY
    assert best_of(game, 0, [outcome("book", 250, [Mark.PAD], detailed=False)]).kind is Kind.YATZY


def test_beating_someone_elses_record_is_more_than_a_personal_best():
    game, earlier = played(Ada=LOW), [outcome("old", 15)]
    kinds = [best_of(game, 0, earlier, record).kind for record in (15, 20, 21)]
    assert kinds == [Kind.PERSONAL_BEST, Kind.RECORD, Kind.PERSONAL_BEST]


@given(any_game(finished=True))
def test_everyone_who_scored_has_a_highlight_that_their_card_bears_out(game):
    for seat, card in enumerate(game.cards):
        kind, number, box = best_of(game, seat)
        others = [other.scores.get(box, 0) for other in game.cards if other is not card]
        if kind is Kind.ONLY_ONE:
            assert card.scores[box] > 0 == max(others)
        elif kind is Kind.BEST_IN_BOX:
            assert card.scores[box] == number > max(others)
        elif kind is Kind.BEST_BOX:
            assert card.scores[box] == number == max(card.scores.values())
        elif kind is Kind.COMEBACK:
            assert game.places[seat] == 1
