"""A message or a game file that is pasted or dropped on the window."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path

from ....core import Game, Origin, YatzyError
from ....core.challenge import BadChallenge, Challenge, daily_date
from ....core.game import now
from ....store import StoreError, read_record
from ...board.race.words import joined
from ...shell.context import Context
from ...text.words import points_text
from .tries import is_from_here, our_tries, tries_at, usual_name

FILE = "file:"  # opens the offer's argument where a path follows, and not a code


def receive_text(context: Context, text: str) -> None:
    try:
        challenge = Challenge.from_text(text)
    except BadChallenge as refusal:
        context.notices.complain(refusal)
    else:
        receive(context, challenge)


def receive(context: Context, challenge: Challenge) -> None:
    """A reply is kept and compared, and anything else is offered."""
    context.notices.dismissProblem()
    if challenge.game and _is_reply(context, challenge, challenge.game):
        compare_with(context, challenge.game)
    else:
        context.navigator.open("race", challenge.code)


def receive_file(context: Context, path: Path) -> bool:
    """False for a file that is no race, and is to be opened: a pad, an unfinished game or one of ours."""
    try:
        game = read_record(path)
        challenges = [] if context.play.get(game.id or "") else list(challenges_in(game).values())
    except YatzyError:
        return False
    if len(challenges) == 1 and challenges[0].game and _is_reply(context, challenges[0], challenges[0].game):
        compare_with(context, challenges[0].game)
    elif challenges:
        context.navigator.open("race", f"{FILE}{path}")
    return bool(challenges)


def challenges_in(game: Game) -> dict[int, Challenge]:
    """For each seat that can be sent or raced."""
    challenges = {}
    for seat in range(len(game.players)):
        with suppress(BadChallenge):
            challenges[seat] = Challenge.of_game(game, seat)
    return challenges


def seat_choices(challenges: dict[int, Challenge]) -> list[dict[str, object]]:
    return [
        {"value": seat, "text": joined(game.players[0].name, points_text(game.cards[0].total))}
        for seat, challenge in challenges.items()
        if (game := challenge.game)
    ]


def keep_friend(context: Context, theirs: Game) -> bool:
    try:
        context.library.keep(replace(theirs, finished=now(), finished_on=date.today()))
    except StoreError as error:
        context.notices.complain(error)
        return False
    context.looks.follow(theirs, context.play.game)  # first, so that the friend takes nobody's look
    context.looks.follow(context.play.game, theirs)
    return True


def compare_with(context: Context, theirs: Game) -> None:
    if keep_friend(context, theirs):
        context.navigator.open("challenge", theirs.id or "")


def _is_reply(context: Context, challenge: Challenge, theirs: Game) -> bool:
    """The comparison shows the dice, so it waits while whoever is here may still want to play them."""
    ours = our_tries(context, challenge)
    if not ours or is_from_here(context, theirs):
        return False
    tries = tries_at(context, challenge, usual_name(context))
    everyones = daily_date(challenge.rules.key, challenge.seed, date.today())
    played_here = any(game.origin is not Origin.IMPORTED for game in ours)
    return bool(tries.finished) or (played_here and not tries.begun and not everyones)
