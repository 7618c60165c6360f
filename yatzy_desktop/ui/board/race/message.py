"""Copying what carries dice, or a finished game, to a friend."""

from collections.abc import Sequence

from PySide6.QtGui import QGuiApplication

from ....core import Game
from ....core.challenge import BadChallenge, Challenge
from ...shell.context import Context
from ...text.words import listed, number, rules_name, translate
from .words import Racer, dare, joined, occasion, verdict_text


def copy_code(context: Context, challenge: Challenge) -> None:
    """The dice alone."""
    QGuiApplication.clipboard().setText(challenge.plain.code)
    context.notices.tell(translate("Share", "The code is copied."))


def copy_message(context: Context, game: Game, seat: int, friends: Sequence[Game]) -> None:
    """It is a reply if friends have sent these dice, of whom the best comes first, and otherwise a dare."""
    try:
        code = Challenge.of_game(game, seat).code
    except BadChallenge as refusal:
        context.notices.complain(refusal)
        return
    mine, theirs = Racer.of(game, seat), [Racer.of(friend) for friend in friends]
    lines = [joined("Yatzy", rules_name(game.rules), occasion(game))]
    if theirs:
        totals = (f"{racer.name}: {number(racer.total)}" for racer in (mine, *theirs))
        lines.append(joined(*totals, verdict_text(mine, theirs[0])))
        lines.append(translate("Race", "Paste this message into Yatzy Desktop to compare our games."))
        told = translate("Race", "The reply is copied. Send it to {name}.")
    else:
        lines.append(dare(mine.name, mine.total))
        told = translate("Share", "The message is copied. Paste it in a chat with your friends.")
    QGuiApplication.clipboard().setText("\n".join([*lines, code]))
    context.notices.tell(told.format(name=listed(racer.name for racer in theirs)))
