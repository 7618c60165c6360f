"""A message or a game file that is pasted or dropped on the window."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path

from ....core import Game, Origin, YatzyError
from ....core.challenge import BadChallenge, Challenge, daily_date, refusals_in
from ....core.game import now
from ....store import StoreError, read_record
from ...board.race.words import challenge_name, joined
from ...shell.context import Context
from ...text.words import points_text, translate
from .tries import author_here, our_tries, tries_at, usual_person

# What the offer's argument begins with where it holds no codes, but a path or a stored friend's game's id.
FILE, STORED = "file:", "stored:"
_MOST_CODES = 50  # in one paste, since the window waits while each game is stored


def receive_text(context: Context, text: str) -> None:
    """Take in every code in a text, and tell of those that cannot be read."""
    too_many = text.count("YATZY-") > _MOST_CODES  # known without replaying any
    try:
        challenges = [] if too_many else Challenge.all_in(text) or [Challenge.from_text(text)]
    except BadChallenge as refusal:
        context.notices.complain(refusal)
        return
    if too_many or len(challenges) > _MOST_CODES:
        text = translate("Race", "This text has more than {limit} codes. Paste it in smaller parts.")
        context.notices.complain(text.format(limit=_MOST_CODES))
        return
    context.notices.dismissProblem()
    for damage in refusals_in(text):
        context.notices.complain(damage)
    receive(context, challenges)


def receive(context: Context, challenges: list[Challenge]) -> None:
    """Friends' games are kept. Replies are shown among the races, and the other dice are offered."""
    own = [challenge for challenge in challenges if author_here(context, challenge)]
    sent = [challenge for challenge in challenges if challenge.game and challenge not in own]
    for game in filter(None, (challenge.game for challenge in sent)):
        if is_in_doubt(context, game):
            context.navigator.open("sender", codes_of(challenges))
            return
        if not keep_friend(context, game):
            return
    answered = {dice for dice in {challenge.plain for challenge in sent} if _is_reply(context, dice)}
    replies = [challenge for challenge in sent if challenge.plain in answered]
    # A race is against the best of the games with its dice, and a bare code for the same adds nothing.
    offers: dict[Challenge, Challenge] = {}
    for challenge in sorted(challenges, key=lambda each: -each.game.card.total if each.game else 1):
        if challenge not in own and challenge.plain not in answered:
            offers.setdefault(challenge.plain, challenge)
    if replies:
        context.navigator.open("challenge", " ".join(each.game.id or "" for each in replies if each.game))
    if offers or not replies:
        show = context.navigator.push if replies else context.navigator.open
        show("race", codes_of([*offers.values()] or own))


def receive_file(context: Context, path: Path) -> bool:
    """False for a file that is no race, and is to be opened: a pad, an unfinished game or one of ours."""
    try:
        game = read_record(path)
        challenges = [] if context.play.get(game.id or "") else list(challenges_in(game).values())
    except YatzyError:
        return False
    if len(challenges) == 1 and _is_reply(context, challenges[0]):
        receive(context, challenges)
    elif challenges:
        context.navigator.open("race", f"{FILE}{path}")
    return bool(challenges)


def codes_of(challenges: list[Challenge]) -> str:
    return "\n".join(challenge.code for challenge in challenges)


def challenges_in(game: Game) -> dict[int, Challenge]:
    """For each seat that can be sent or raced."""
    challenges = {}
    for seat in range(len(game.players)):
        with suppress(BadChallenge):
            challenges[seat] = Challenge.of_game(game, seat)
    return challenges


def seat_choices(challenges: dict[int, Challenge]) -> list[dict[str, object]]:
    def text(challenge: Challenge) -> str:
        if game := challenge.game:
            return joined(game.player.name, points_text(game.card.total))
        return challenge_name(challenge, date.today())

    return [{"value": seat, "text": text(challenge)} for seat, challenge in challenges.items()]


def find_stored(context: Context, theirs: Game) -> Game | None:
    with suppress(StoreError):  # an unreadable library has its own warning
        return context.library.get(theirs.id or "")
    return None


def is_in_doubt(context: Context, theirs: Game) -> bool:
    """Whether the name on a friend's game is not enough to tell who sent it."""
    with suppress(StoreError):  # keeping the game will say what is wrong
        return not find_stored(context, theirs) and bool(context.library.people.senders(theirs))
    return False


def keep_friend(context: Context, theirs: Game, sender: str | None = None) -> bool:
    try:
        context.library.keep(replace(theirs, finished=now(), finished_on=date.today()), sender=sender)
    except StoreError as error:
        context.notices.complain(error)
        return False
    context.looks.follow(None, context.play.game)  # which gives a new friend a look to keep
    return True


def _is_reply(context: Context, challenge: Challenge) -> bool:
    """Anything else is offered as a race, since whoever is here may still want to play its dice."""
    tries = tries_at(context, challenge, usual_person(context))
    everyones = daily_date(challenge.rules.key, challenge.seed, date.today())
    played_here = any(game.origin is not Origin.IMPORTED for game in our_tries(context, challenge))
    return bool(tries.finished) or (played_here and not tries.begun and not everyones)
