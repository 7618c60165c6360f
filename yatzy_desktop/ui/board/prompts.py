"""The lines above the dice: whose turn it is, and what to do next."""

from ...computers import computer_to_play
from ...core import Game
from ...core.boxes import UPPER_BOXES
from ...core.dice import all_alike
from ...core.moments import nothing_to_gain
from ...core.placement import Restriction
from ...core.turns import Turn
from ..text.words import box_name, listed, points_text, translate
from .overlay import Mending, Overlay


def round_text(game: Game) -> str:
    if game.is_over:
        return translate("Prompt", "Game over")
    return translate("Prompt", "Round {round} of {rounds}").format(
        round=game.round, rounds=len(game.rules.boxes)
    )


def headline(game: Game) -> str:
    if game.is_over:
        return result_text(game)
    if computer_to_play(game):
        text = translate("Prompt", "{name} is playing")
    elif not game.dice and game.is_pad:
        text = translate("Prompt", "{name}, enter your dice")
    elif not game.dice:
        text = translate("Prompt", "{name}, roll the dice")
    elif not game.can_roll:
        text = translate("Prompt", "{name}, choose a box")
    elif game.rolls_left == 1:
        text = translate("Prompt", "{name}, one roll left")
    elif game.rolls_left == 2:
        text = translate("Prompt", "{name}, two rolls left")
    else:
        text = translate("Prompt", "{name}, %n rolls left", "", game.rolls_left)
    return text.format(name=game.player.name)


def result_text(game: Game) -> str:
    winners = [player.name for player, place in zip(game.players, game.places, strict=True) if place == 1]
    points = points_text(max(game.cards[seat].total for seat in game.in_play))
    if len(game.players) == 1:
        text = translate("Prompt", "{name} scored {points}")
    elif len(winners) == 1:
        text = translate("Prompt", "{name} wins with {points}")
    else:
        text = translate("Prompt", "{name} share the win with {points}")
    return text.format(name=listed(winners), points=points)


def addressed(game: Game, overlay: Overlay) -> tuple[int, str]:
    """The seat that the table speaks to, and the headline."""
    if overlay.mending:
        return overlay.mending.seat, mending_headline(game, overlay.mending)
    if game.is_pad and overlay.cursor and not game.is_over:
        seat, box = overlay.cursor
        return seat, f"{game.players[seat].name}: {box_name(box, game.rules)}"
    return game.turn, headline(game)


def mending_headline(game: Game, mending: Mending) -> str:
    return translate("Prompt", "{name}, move {dice} from {box}").format(
        name=game.players[mending.seat].name,
        dice="-".join(map(str, sorted(mending.dice))),
        box=box_name(mending.box, game.rules),
    )


def turn_text(game: Game, turn: Turn) -> str:
    if turn.points:
        text = translate("Prompt", "{name} scored {points} in {box}.")
    else:
        text = translate("Prompt", "{name} gave up {box}.")
    return text.format(
        name=game.players[turn.seat].name, points=points_text(turn.points), box=box_name(turn.box, game.rules)
    )


def seat_marks(game: Game, seat: int) -> list[str]:
    """What sets a seat's score apart."""
    marks = [translate("Card", "has left")] if seat in game.away else []
    if seat in game.stood_in_for:
        marks.append(translate("Card", "with computer"))
    if game.players[seat].assisted:
        marks.append(translate("Card", "assisted"))
    return marks


def detail(game: Game, overlay: Overlay) -> tuple[str, bool]:
    """The smaller line, and whether it calls for attention."""
    if overlay.remark and not overlay.asking:
        return overlay.remark, True
    if overlay.mending:
        text = translate("Prompt", "Choose the box for those dice, or press Escape to leave them.")
        warning = translate("Prompt", "More dice have been seen since, so this counts as assisted.")
        return f"{text} {warning}" if overlay.mending.assists else text, True
    if game.is_over:
        return "", False
    if overlay.armed and overlay.marked:
        text = translate("Prompt", "Give up {box} for zero? Click it or press Enter once more.")
        return text.format(box=box_name(overlay.marked, game.rules)), True
    if game.dice and not overlay.tumbling and (limit := restriction_text(game)):
        return limit, True
    return _next_step(game, overlay), False


def _next_step(game: Game, overlay: Overlay) -> str:
    if computer_to_play(game):
        return translate("Prompt", "Click or press Space to skip ahead.")
    if game.is_pad and not game.dice:
        if overlay.typed and (len(overlay.typed) < 3 or not overlay.entered):
            if overlay.cursor or overlay.marked:
                return translate("Prompt", "Enter scores {typed} in the marked box.").format(
                    typed=overlay.typed
                )
            text = translate("Prompt", "Type the rest of the dice, or choose a box to score {typed} there.")
            text = text if overlay.entered else translate("Prompt", "Choose a box to score {typed} there.")
            return text.format(typed=overlay.typed)
        return translate("Prompt", "Type or click the dice, or click any box to write or correct its score.")
    if not game.dice:
        slipped = game.turns and not game.turns[-1].by_computer and len(game.turns) <= len(game.players)
        return translate("Prompt", "In the wrong box? Click any score to move it.") if slipped else ""
    if game.is_pad or not game.rolls_left:
        return translate("Prompt", "Every open box shows what these dice would score.")
    if not game.can_roll:
        return translate("Prompt", "Every die is held. Release one to roll again.")
    if not overlay.tumbling and nothing_to_gain(game):
        return translate("Prompt", "These dice are as good as they get. Choose their box.")
    return translate("Prompt", "Hold the dice you like and roll again, or choose a box.")


def why_not_now(game: Game) -> str:
    """Why no person can make a move, if none can."""
    if game.is_over:
        return translate("Prompt", "The game is over. R starts the next one.")
    if computer_to_play(game):
        return translate("Prompt", "{name} is playing. Space skips ahead.").format(name=game.player.name)
    return ""


def why_no_roll(game: Game) -> str:
    if reason := why_not_now(game):
        return reason
    if game.is_pad:
        return translate("Prompt", "This game is played with real dice. Type what you rolled.")
    if game.rolls_left:
        return translate("Prompt", "Every die is held. Release one to roll again.")
    return translate("Prompt", "No rolls are left. Choose a box.")


def why_no_hold(game: Game) -> str:
    return (
        why_no_roll(game)
        if not game.can_roll or why_not_now(game)
        else translate("Table", "Roll the dice first.")
    )


def restriction_text(game: Game) -> str:
    """Why the choice of box is not the ordinary one, if it is not."""
    sentences = []
    if restriction := game.card.restriction(game.dice):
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
        first, upper = next(iter(game.options)), UPPER_BOXES[game.dice[0] - 1]
        sentences.append(text.format(box=box_name(first, game.rules), upper=box_name(upper, game.rules)))
    if all_alike(game.dice) and game.card.extra_bonus_armed:
        text = translate("Prompt", "An extra bonus of {points} comes on top.")
        sentences.append(text.format(points=game.rules.extra_bonus_points))
    return " ".join(sentences)
