"""What was last done at the table, in a sentence."""

from ...core import Game
from ...core.events import ComeBack, Entry, HandOver, Join, Leave, Total
from ...core.mending import Mend
from ...play import Play, Renaming
from ..board.prompts import turn_text
from ..text.words import box_name, level_name, points_text, translate


def last_deed(play: Play) -> str:
    """What Undo would take back; "" if nothing."""
    game, deed = play.game, play.undoable
    if deed is None:
        return ""
    if isinstance(deed, Renaming):
        if deed.was.id == game.players[deed.seat].id:
            text = translate("Deeds", "{old} is now called {new}.")
        else:
            text = translate("Deeds", "{new} plays in place of {old}.")
        return text.format(old=deed.was.name, new=game.players[deed.seat].name)
    if isinstance(deed, Mend):
        return _mend_text(game, deed) if deed.kind == "rewritten" else _eraser_text(game, deed)
    if isinstance(deed, Join):
        return translate("Deeds", "{name} joined the game.").format(name=game.players[-1].name)
    if isinstance(deed, Total):
        text = translate("Prompt", "{name} scored {points}").replace("{points}", points_text(deed.points))
    elif isinstance(deed, Leave):
        text = translate("Deeds", "{name} left the game.")
    elif isinstance(deed, ComeBack):
        text = translate("Deeds", "{name} came back.")
    elif isinstance(deed, HandOver) and deed.level:
        text = translate("Deeds", "The computer ({level}) plays for {name}.")
        text = text.replace("{level}", level_name(deed.level))
    elif isinstance(deed, HandOver):
        text = translate("Deeds", "{name} took the seat back.")
    else:
        return next((turn_text(game, turn) for turn in game.turns if turn.event == game.last_act), "")
    return text.format(name=game.players[deed.seat].name)


def _eraser_text(game: Game, mend: Mend) -> str:
    assert isinstance(mend.was, Entry)
    assert mend.was.seat is not None
    name, box = game.players[mend.was.seat].name, box_name(mend.was.box, game.rules)
    if mend.kind == "erased":
        return translate("Deeds", "{box} was erased for {name}.").format(name=name, box=box)
    taker = game.players[next(turn.seat for turn in game.turns if turn.event == mend.at - 1)].name
    return translate("Deeds", "{box} went from {old} to {new}.").format(box=box, old=name, new=taker)


def _mend_text(game: Game, mend: Mend) -> str:
    turn = next(turn for turn in game.turns if turn.event == mend.event)
    if turn.box is mend.was.box:
        text = translate("Deeds", "{name} corrected {new} to {points}.")
    else:
        text = translate("Deeds", "{name} moved a score from {old} to {new}: {points}.")
    return text.format(
        name=game.players[turn.seat].name,
        old=box_name(mend.was.box, game.rules),
        new=box_name(turn.box, game.rules),
        points=points_text(turn.points),
    )
