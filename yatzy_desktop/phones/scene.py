"""What is on show, for a phone to draw. Nothing reaches a phone but what is put in here."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ..core import Box, Game, Scorecard
from ..core.boxes import UPPER_BOXES
from ..core.counting import winners
from ..core.errors import translatable
from ..core.match import Match
from ..core.turns import Turn
from .words import Language

Drawn = dict[str, Any]

_LAST_TURNS = 4  # at least; with more players, enough for everyone's turn since one's own


class Token(NamedTuple):
    colour: int
    glyph: str


def scene(game: Game, tokens: Sequence[Token], hide_totals: bool, words: Language) -> Drawn:
    """The part that is the same for every phone of one language."""
    rules, hidden = game.rules, hide_totals and not game.is_over
    stage = translatable("Game over") if game.is_over else translatable("Round {round} of {rounds}")
    turns = game.turns[-max(_LAST_TURNS, len(game.in_play)) :]
    return {
        "stage": f"{words.card(rules)} · {words.say(stage, round=game.round, rounds=len(rules.boxes))}",
        "pad": game.is_pad,
        "over": game.is_over,
        "turn": game.turn,
        "dice": game.dice or (0,) * rules.dice_count,
        "held": sorted(game.held),
        "throw": f"{len(game.turns)}.{game.rolls_made}",  # differs after each roll, even of the same faces
        "rollsLeft": game.rolls_left,
        "rollsInTurn": rules.rolls,
        "rolls": words.say(translatable("Rolls left: {count}"), count=game.rolls_left),
        "seats": [
            {
                "name": player.name,
                "colour": tokens[seat].colour,
                "glyph": tokens[seat].glyph,
                "total": None if hidden else game.cards[seat].total,
                "place": game.places[seat] if game.is_over else None,
                "away": seat in game.away,
                "rows": _rows(game.cards[seat], game.options if seat == game.turn else {}, game, words),
            }
            for seat, player in enumerate(game.players)
        ],
        "turns": [_turn(game, turn, words) for turn in reversed(turns)],
    }


def match_standing(match: Match, words: Language) -> str:
    if len(match.games) < 2 or not match.leaders:
        return ""
    text = (
        translatable("{name} won the match. Wins: {wins}")
        if match.is_over
        else translatable("Wins so far: {wins}")
    )
    wins = ", ".join(f"{line.player.name} {line.wins}" for line in match.lines)
    return words.say(text, name=" & ".join(player.name for player in match.leaders), wins=wins)


def headline(game: Game, own_seats: Sequence[int], words: Language) -> str:
    name = game.player.name
    if game.is_over:
        first = [game.players[seat].name for seat in game.in_play if game.places[seat] == 1]
        if not winners(game):
            text = translatable("{name} scored {total}")
        elif len(first) == 1:
            text = translatable("{name} wins with {total}")
        else:
            text = translatable("{name} share the win with {total}")
        total = max(game.cards[seat].total for seat in game.in_play)
        return words.say(text, name=" & ".join(first), total=total)
    if game.turn not in own_seats or game.player.computer:
        text = translatable("{name} is playing")
    elif game.is_pad:
        text = translatable("{name}, roll and write your score")
    elif not game.dice:
        text = translatable("Your turn, {name}!")
    elif game.rolls_left:
        text = translatable("{name}, hold and roll, or choose a box")
    else:
        text = translatable("{name}, choose a box")
    return words.say(text, name=name)


def question(game: Game, seat: int, box: Box, words: Language) -> Drawn:
    """What may be written in a box of a pad, or for a filled one that it may be erased."""
    card, rules = game.cards[seat], game.rules
    is_open = box not in card.scores
    alike = card.alike_scores(box) if is_open and card.extra_bonus_armed else {}
    return {
        "seat": seat,
        "box": box,
        "title": f"{game.players[seat].name}: {words.box(box, rules)}",
        "written": card.scores.get(box),
        "scores": list(card.possible_scores(box)) if is_open else [],
        "alike": [{"face": face, "points": points} for face, points in alike.items()],
        "saved": game.saved_rolls[seat],
        "mostSaved": min(game.saved_rolls[seat] + rules.rolls - 1, rules.most_saved_rolls) if is_open else 0,
    }


def _rows(card: Scorecard, offers: dict[Box, int], game: Game, words: Language) -> list[Drawn]:
    rules = card.rules
    if card.stated_total is not None:
        return []
    # A pad has no dice to offer points for, but its rules may still close a box.
    writable = card.open_boxes[:1] if rules.forced_order else card.open_boxes

    def box_row(box: Box) -> Drawn:
        label, points = words.box(box, rules), card.scores.get(box, offers.get(box))
        if box in card.scores:
            look, text = ("filled", str(points)) if points else ("struck", "—")
            said = translatable("{box}: {points}")
        elif box in offers:
            look, text = ("preview", f"+{points}") if points else ("zero", "0")
            said = translatable("{box}, would score {points}")
        else:
            look, text, said = "open", "", translatable("{box}, open")
        usable = box in offers or (game.is_pad and (box in card.scores or box in writable))
        spoken = words.say(said, box=label, points=points)
        return {"box": box, "label": label, "text": text, "look": look, "spoken": spoken, "usable": usable}

    def figure(label: str, text: object) -> Drawn:
        return {"label": words.say(label), "text": str(text), "look": "figure"}

    rows = list(map(box_row, UPPER_BOXES))
    if rules.bonus_points:
        rows.append(figure(translatable("Sum"), f"{card.upper_sum}/{rules.bonus_threshold}"))
        rows.append(figure(translatable("Bonus"), card.bonus or ("" if card.bonus_reachable else "—")))
    rows += map(box_row, rules.lower_boxes)
    if rules.extra_bonus:
        rows.append(figure(translatable("Extra bonus"), card.extra_bonus or ""))
    return rows


def _turn(game: Game, turn: Turn, words: Language) -> Drawn:
    name, box = game.players[turn.seat].name, words.box(turn.box, game.rules)
    said = translatable("{name}: {points} in {box}") if turn.points else translatable("{name} gave up {box}.")
    text = words.say(said, name=name, points=turn.points, box=box).removesuffix(".")
    return {"seat": turn.seat, "text": text, "dice": sorted(turn.dice)}
