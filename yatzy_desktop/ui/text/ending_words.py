"""What is said at the end of a game: highlights, the story of the lead, and how the match stands."""

from ...core import Box, Game, Rules
from ...core.highlights import Highlight, Kind
from ...core.lead import Round, decided_in, lead_changes
from ...core.match import Match
from ...core.milestones import Feat
from .milestone_words import milestone_name
from .words import box_name, listed, number, points_text, translate


def highlight_text(highlight: Highlight, rules: Rules) -> str:
    kind, count, box = highlight
    if kind is Feat.FIRST_YATZY:
        text = translate("Highlight", "First {box}!")
    elif isinstance(kind, Feat):
        text = f"{milestone_name(kind)}!"
    elif kind is Kind.YATZY:
        text = "{box}!" if count == 1 else "{number} × {box}!"
    elif kind is Kind.CLOSE_BONUS and count:
        text = translate("Highlight", "The bonus, by a point")
    else:
        text = {
            Kind.RECORD: translate("Highlight", "A new record, up from {number}"),
            Kind.PERSONAL_BEST: translate("Highlight", "Personal best, up from {number}"),
            Kind.COMEBACK: translate("Highlight", "Came back from {number} behind"),
            Kind.CLOSE_BONUS: translate("Highlight", "The bonus, on the dot"),
            Kind.ONLY_ONE: translate("Highlight", "Nobody else got {box}"),
            Kind.NO_ZERO: translate("Highlight", "Not a single zero"),
            Kind.BONUS: translate("Highlight", "Earned the bonus"),
            Kind.LED: translate("Highlight", "Led for {number} rounds"),
            Kind.BEST_IN_BOX: translate("Highlight", "Best in {box}: {number}"),
            Kind.BEST_BOX: translate("Highlight", "{points} in {box}"),
        }[kind]
    return text.format(number=number(count), points=points_text(count), box=box_name(box or Box.YATZY, rules))


def story_text(game: Game, rounds: list[Round]) -> str:
    if not rounds:
        return ""
    winner, decided, changes = rounds[-1].leader, decided_in(rounds), lead_changes(rounds)
    if winner is None:
        text = translate("Story", "It ended level.")
    elif decided == 1:
        text = translate("Story", "{name} was ahead after every round.")
    elif decided == len(rounds):
        text = translate("Story", "{name} took the lead in the very last round.")
    else:
        text = translate("Story", "{name} took the lead for good in round {round}.")
    text = text.format(name="" if winner is None else game.players[winner].name, round=decided)
    swings = translate("Story", "The lead changed hands {number} times.").format(number=changes)
    return f"{swings} {text}" if changes > 1 else text


def match_text(match: Match) -> str:
    """Who has won or leads, or for someone alone the points so far."""
    lines, leaders = match.lines, match.leaders
    if not leaders:
        return translate("Result", "{points} in all").format(points=points_text(lines[0].points))
    on_points = lines[0].wins == lines[1].wins
    if match.is_over and len(leaders) > 1:
        text = translate("Result", "{name} share the match")
    elif match.is_over and on_points:
        text = translate("Result", "{name} wins the match on points")
    elif match.is_over:
        text = translate("Result", "{name} wins the match")
    elif len(leaders) > 1:
        text = translate("Share", "{name} share the lead")
    elif on_points:
        text = translate("Result", "{name} leads the match on points")
    else:
        text = translate("Share", "{name} leads the match")
    return text.format(name=listed(leader.name for leader in leaders))


def match_line(match: Match) -> str:
    """`match_text` with the game's number, or "" while one game is all that there is."""
    played = len(match.games)
    if not played:
        return ""
    if match.is_over and match.leaders:
        return f"{match_text(match)}!"
    if match.length:
        text = translate("Result", "Game {number} of {length}: {standing}.")
    else:
        text = translate("Result", "Game {number}: {standing}.") if played > 1 else ""
    return text and text.format(number=played, length=match.length, standing=match_text(match))
