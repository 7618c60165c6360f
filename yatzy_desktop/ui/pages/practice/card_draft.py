"""Cards that are written box by box, in any order, without the dice that would have filled them."""

from collections.abc import Mapping

from ....core import Box, Player, Position, Rules, Scorecard
from ....core.dice import all_alike, hands
from ....core.scorecard import Fill
from ....store.question import Question
from ...text.words import translate


def scores_for(rules: Rules, box: Box) -> list[int]:
    """Every score that a box can hold at some point of a game."""
    jokers = [hand for hand in hands(rules.dice_count) if all_alike(hand) and rules.joker != "none"]
    plain = {rules.points(box, hand) for hand in hands(rules.dice_count)}
    return sorted(plain | {rules.points(box, hand, joker=True) for hand in jokers})


def writable_boxes(card: Scorecard) -> list[Box]:
    boxes = card.rules.boxes
    return list(boxes[: len(card.fills) + 1] if card.rules.forced_order else boxes)


def drafted(rules: Rules, scores: Mapping[str, int], extra_bonuses: int = 0) -> Scorecard:
    """A card with as many of the scores and extra bonuses as the rules can hold."""
    card = Scorecard(rules)
    extras = (
        extra_bonuses
        if rules.extra_bonus and scores.get(Box.YATZY) in scores_for(rules, Box.YATZY)[1:]
        else 0
    )
    # The order of writing is kept where the rules allow, since the card highlights the latest score.
    for box in rules.boxes if rules.forced_order else [Box(box) for box in scores if box in rules.boxes]:
        if box in writable_boxes(card) and scores.get(box) in scores_for(rules, box):
            has_extra = extras > 0 and box is not Box.YATZY
            card, extras = (
                Scorecard(rules, (*card.fills, Fill(box, scores[box], has_extra))),
                extras - has_extra,
            )
    return card


def position_of(question: Question) -> Position:
    """As much of a stored question as its rules allow. It has dice only once they are all there."""
    rules = Rules.from_key(question.rules)
    saved = rules.most_saved_rolls
    dice = question.dice if len(question.dice) == rules.dice_count else ()
    rolls_left = min(question.rolls_left, rules.rolls - 1 + saved)
    return Position(
        rules=rules,
        players=tuple(
            Player(card.name or _name(seat), card.computer) for seat, card in enumerate(question.cards)
        ),
        cards=tuple(drafted(rules, card.scores, card.extra_bonuses) for card in question.cards),
        turn=min(question.turn, len(question.cards) - 1),
        dice=dice,
        held=frozenset(at for at in question.held if at < len(dice) and rolls_left),
        rolls_left=rolls_left,
        saved_rolls=tuple(min(card.saved_rolls, saved) for card in question.cards),
    )


def _name(seat: int) -> str:
    return (
        translate("Practice", "Rival {number}").format(number=seat)
        if seat
        else translate("Practice", "Your card")
    )
