"""The lines above the dice: whose turn it is, and what to do next."""

from ...computers import computer_to_play
from ...core import Game, Position, counting
from ...core.boxes import UPPER_BOXES
from ...core.counting import Mark
from ...core.dice import all_alike
from ...core.moments import nothing_to_gain
from ...core.placement import Restriction
from ...core.turns import Turn
from ..text.words import box_name, listed, points_text, translate
from .overlay import Mending, Overlay


def round_text(position: Position) -> str:
    if position.is_over:
        return translate("Prompt", "Game over")
    return translate("Prompt", "Round {round} of {rounds}").format(
        round=position.round, rounds=len(position.rules.boxes)
    )


def headline(position: Position) -> str:
    if position.is_over:
        return result_text(position)
    if computer_to_play(position):
        text = translate("Prompt", "{name} is playing")
    elif not position.dice and position.is_pad:
        text = translate("Prompt", "{name}, enter your dice")
    elif not position.dice:
        text = translate("Prompt", "{name}, roll the dice")
    elif not position.can_roll:
        text = translate("Prompt", "{name}, choose a box")
    else:
        text = _rolls_left_text(position)
    return text.format(name=position.player.name)


def savings(position: Position) -> int:
    """How many of the rolls left are saved ones. They are spent last."""
    return min(position.saved_rolls[position.turn], position.rolls_left)


def _rolls_left_text(position: Position) -> str:
    saved = savings(position)
    own = position.rolls_left - saved
    if not own:
        return translate("Prompt", "{name}, %n saved rolls left", "", saved)
    if own == 1:
        text = translate("Prompt", "{name}, one roll left")
    elif own == 2:
        text = translate("Prompt", "{name}, two rolls left")
    else:
        text = translate("Prompt", "{name}, %n rolls left", "", own)
    return translate("Prompt", "{rolls} + %n saved", "", saved).replace("{rolls}", text) if saved else text


def result_text(position: Position) -> str:
    winners = [position.players[seat].name for seat in counting.winners(position) or position.in_play]
    points = points_text(max(position.cards[seat].total for seat in position.in_play))
    if not counting.is_contested(position.places):
        text = translate("Prompt", "{name} scored {points}")
    elif len(winners) == 1:
        text = translate("Prompt", "{name} wins with {points}")
    else:
        text = translate("Prompt", "{name} share the win with {points}")
    return text.format(name=listed(winners), points=points)


def addressed(position: Position, overlay: Overlay) -> tuple[int, str]:
    """The seat that the table speaks to, and the headline."""
    if overlay.mending:
        return overlay.mending.seat, mending_headline(position, overlay.mending)
    if position.is_pad and overlay.cursor and not position.is_over:
        seat, box = overlay.cursor
        return seat, f"{position.players[seat].name}: {box_name(box, position.rules)}"
    return position.turn, headline(position)


def mending_headline(position: Position, mending: Mending) -> str:
    return translate("Prompt", "{name}, move {dice} from {box}").format(
        name=position.players[mending.seat].name,
        dice="-".join(map(str, sorted(mending.dice))),
        box=box_name(mending.box, position.rules),
    )


def turn_text(position: Position, turn: Turn) -> str:
    if turn.points:
        text = translate("Prompt", "{name} scored {points} in {box}.")
    else:
        text = translate("Prompt", "{name} gave up {box}.")
    return text.format(
        name=position.players[turn.seat].name,
        points=points_text(turn.points),
        box=box_name(turn.box, position.rules),
    )


def seat_marks(position: Position, seat: int) -> list[str]:
    """What sets a seat apart from the others at its table. Only a game has a past that can do that."""
    words = {
        Mark.LEFT: translate("Card", "has left"),
        Mark.STAND_IN: translate("Card", "with computer"),
        Mark.ASSISTED: translate("Card", "assisted"),
    }
    marks = counting.marks(position, seat) if isinstance(position, Game) else frozenset()
    return [word for mark, word in words.items() if mark in marks]


def detail(position: Position, overlay: Overlay) -> tuple[str, bool]:
    """The smaller line, and whether it calls for attention."""
    if overlay.remark and not overlay.asking:
        return overlay.remark, True
    if overlay.mending:
        text = translate("Prompt", "Choose another box for these dice.")
        warning = translate("Prompt", "More dice have been seen since, so this counts as assisted.")
        return f"{text} {warning}" if overlay.mending.assists else text, True
    if position.is_over:
        return "", False
    if overlay.armed and overlay.marked:
        text = translate("Prompt", "Give up {box} for zero? Click it or press Enter once more.")
        return text.format(box=box_name(overlay.marked, position.rules)), True
    if position.dice and not overlay.tumbling and (limit := restriction_text(position)):
        return limit, True
    return _next_step(position, overlay), False


def _next_step(position: Position, overlay: Overlay) -> str:
    if computer_to_play(position):
        return translate("Prompt", "Click or press Space to skip ahead.")
    if position.is_pad and not position.dice:
        if overlay.typed and (len(overlay.typed) < 3 or not overlay.entered):
            if overlay.cursor or overlay.marked:
                return translate("Prompt", "Enter scores {typed} in the marked box.").format(
                    typed=overlay.typed
                )
            text = translate("Prompt", "Type the rest of the dice, or choose a box to score {typed} there.")
            text = text if overlay.entered else translate("Prompt", "Choose a box to score {typed} there.")
            return text.format(typed=overlay.typed)
        return translate(
            "Prompt", "Type or click the dice, or click any box to write, correct or erase its score."
        )
    if not position.dice:
        return (
            translate("Prompt", "In the wrong box? Click any score to move it.")
            if _is_early(position)
            else ""
        )
    if position.is_pad or not position.rolls_left:
        return translate("Prompt", "Every open box shows what these dice would score.")
    if not position.can_roll:
        return translate("Prompt", "Every die is held. Release one to roll again.")
    if not overlay.tumbling and nothing_to_gain(position):
        return translate("Prompt", "These dice are as good as they get. Choose their box.")
    if savings(position) == position.rolls_left:
        return translate("Prompt", "This turn’s rolls are used. Choose a box, or spend a saved roll.")
    return translate("Prompt", "Hold the dice you like and roll again, or choose a box.")


def _is_early(position: Position) -> bool:
    """Whether a person has just filled the first box of their card."""
    before = position.in_play[position.in_play.index(position.turn) - 1]
    return len(position.cards[before].fills) == 1 and not position.players[before].computer


def why_not_now(position: Position) -> str:
    """Why no person can make a move, if none can."""
    if position.is_over:
        return translate("Prompt", "The game is over. R starts the next one.")
    if computer_to_play(position):
        return translate("Prompt", "{name} is playing. Space skips ahead.").format(name=position.player.name)
    return ""


def why_not_reopened() -> str:
    return translate("Prompt", "This game was finished earlier, and stays finished.")


def why_no_roll(position: Position) -> str:
    if reason := why_not_now(position):
        return reason
    if position.is_pad:
        return translate("Prompt", "This game is played with real dice. Type what you rolled.")
    if position.rolls_left:
        return translate("Prompt", "Every die is held. Release one to roll again.")
    return translate("Prompt", "No rolls are left. Choose a box.")


def why_no_hold(position: Position) -> str:
    return (
        why_no_roll(position)
        if not position.can_roll or why_not_now(position)
        else translate("Table", "Roll the dice first.")
    )


def restriction_text(position: Position) -> str:
    """Why the choice of box is not the ordinary one, if it is not."""
    sentences = []
    if restriction := position.card.restriction(position.dice):
        text = {
            Restriction.FORCED_ORDER: translate("Prompt", "Forced order: this turn is for {box}."),
            Restriction.ZERO_ONLY_UPPER: translate(
                "Prompt", "House rule: a zero may go in a lower box only when no other box is legal."
            ),
            Restriction.JOKER_UPPER: translate(
                "Prompt", "Joker: these dice must go in {upper} while it is open."
            ),
            Restriction.JOKER_LOWER: translate(
                "Prompt", "Joker: {upper} is filled, so these dice go in a lower box, at its full value."
            ),
            Restriction.JOKER_ZERO: translate(
                "Prompt", "Joker: {upper} and every lower box are filled, so an upper box takes a zero."
            ),
            Restriction.JOKER_FREE: translate("Prompt", "Joker: the lower boxes pay their full value."),
            Restriction.JOKER_HIGHEST: translate("Prompt", "Joker: any open box pays the most that it can."),
        }[restriction]
        first, upper = next(iter(position.options)), UPPER_BOXES[position.dice[0] - 1]
        sentences.append(
            text.format(box=box_name(first, position.rules), upper=box_name(upper, position.rules))
        )
    if all_alike(position.dice) and position.card.extra_bonus_armed:
        text = translate("Prompt", "An extra bonus of {points} comes on top.")
        sentences.append(text.format(points=position.rules.extra_bonus_points))
    return " ".join(sentences)
