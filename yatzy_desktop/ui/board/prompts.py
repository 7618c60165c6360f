"""The lines above the dice: whose turn it is, and what to do next."""

from ...core import Game, Roll
from ...core.boxes import UPPER_BOXES
from ...core.dice import all_alike
from ...core.placement import Restriction
from ...play import computer_to_play
from ..text.words import box_name, listed, points_text, translate
from .overlay import Overlay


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
    elif game.is_pad or not game.rolls_left or len(game.held) == len(game.dice):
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
    points = points_text(max(card.total for card in game.cards))
    if len(game.players) == 1:
        text = translate("Prompt", "{name} scored {points}")
    elif len(winners) == 1:
        text = translate("Prompt", "{name} wins with {points}")
    else:
        text = translate("Prompt", "{name} share the win with {points}")
    return text.format(name=listed(winners), points=points)


def last_score_text(game: Game) -> str:
    """The score that ended the turn before this one."""
    seat = (game.turn - 1) % len(game.players)
    fill = game.cards[seat].fills[-1]
    if fill.points:
        text = translate("Prompt", "{name} scored {points} in {box}.")
    else:
        text = translate("Prompt", "{name} gave up {box}.")
    return text.format(
        name=game.players[seat].name, points=points_text(fill.points), box=box_name(fill.box, game.rules)
    )


def detail(game: Game, overlay: Overlay) -> tuple[str, bool]:
    """The smaller line, and whether it calls for attention."""
    if game.is_over:
        return "", False
    if overlay.armed and overlay.marked:
        text = translate("Prompt", "Give up {box} for zero? Click it or press Enter once more.")
        return text.format(box=box_name(overlay.marked, game.rules)), True
    if game.dice and not overlay.tumbling and (limit := restriction_text(game)):
        return limit, True
    if not game.dice and game.events and not isinstance(game.events[-1], Roll):
        correcting = [translate("Prompt", "Click any score to correct it.")] if game.is_pad else []
        return " ".join([last_score_text(game), *correcting]), False
    if computer_to_play(game):
        return translate("Prompt", "Click or press Space to skip ahead."), False
    if not game.dice:
        return translate(
            "Prompt", "Type or click the faces, or click a box and pick its score."
        ) if game.is_pad else "", False
    if game.is_pad or not game.rolls_left:
        return translate("Prompt", "Every open box shows what these dice would score."), False
    if len(game.held) == len(game.dice):
        return translate("Prompt", "Every die is held. Release one to roll again."), False
    return translate("Prompt", "Hold the dice you like and roll again, or choose a box."), False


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
