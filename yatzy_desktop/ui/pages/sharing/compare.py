"""Choosing what to compare. A friend's finished game is kept; any other file is only read."""

from contextlib import suppress
from dataclasses import replace

from PySide6.QtCore import QObject, QUrl, Slot

from ....core import Game, Origin, YatzyError
from ....core.challenge import BadChallenge, Challenge, alone, rolls_come_from
from ....store import StoreError, read_record
from ....store.library.challenges import recent_challenges
from ...board.race.duel import Duel
from ...board.race.words import joined, occasion, seat_note, told_apart
from ...shell.context import Context
from ...shell.files import local_path
from ...shell.view_model import ViewModel, shown
from ...text.words import card_name, error_text, points_text, translate
from .comparison import MAX_COLUMNS, Table, mismatch, side_by_side
from .receive import challenges_in, keep_friend
from .standings import Placing, placings
from .tries import find_game, finished_tries, is_from_here, our_tries, played_by, usual_name


class Compare(ViewModel):
    """Every game here has one seat."""

    choices = shown(list[dict[str, str]])
    chosen = shown(str)
    rivals = shown(list[dict[str, object]])
    rival = shown(int)
    table = shown(Table)
    placings = shown(list[Placing])
    duel = shown(Duel)
    problem = shown(str)
    unplayed_code = shown(str)

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        recent = [context.play.game, *context.play.unsaved]
        with suppress(StoreError):  # an unreadable library has its own warning
            recent += recent_challenges(context.library)
        self._games = [own for game in recent for own in _seats_of(game)]
        self._mine = next(iter(self._games), None)
        self._rival: Game | None = None
        self._others: list[Game] = []
        self._files: list[Game] = []
        self._last_file: Game | None = None
        self._spoken = ""
        self.show(duel=Duel(context, self), table=Table())

    def refresh(self) -> None:
        mine, theirs = self._mine, self._last_file
        firsts = {_key(game): game for game in reversed(self._games)}
        problem, code = mismatch(theirs, mine) if theirs else "", ""
        if theirs and problem:
            challenge = next(iter(challenges_in(theirs).values()), None) or Challenge.of(theirs)
            code = challenge.code if challenge else ""
        elif theirs and mine and not rolls_come_from(mine.seed, theirs):
            problem = translate(
                "Compare",
                "The rolls in this file are not the ones that its code gives, so it does not count.",
            )
        games = self._with_same_dice(mine) if mine else []
        whole = [game for game, _ in games if game.is_over and rolls_come_from(games[0][0].seed, game)]
        self._others = others = whole[1:]
        rival = next((n for n, game in enumerate(others) if self._rival and _same(game, self._rival)), 0)
        self.duel.compare(*((mine, others[rival]) if mine and others else ()))
        looks = self._context.looks
        whole = [told_apart(game, games[0][0]) for game in whole]
        games = [(told_apart(game, games[0][0]), seat) for game, seat in games]
        table = side_by_side(games[:MAX_COLUMNS], whole, looks) if games else Table()
        results = [(game.players[0].name, game.cards[0].total, seat_note(game, 0)) for game in whole]
        self._spoken = problem or table.verdict
        self.show(
            choices=[
                {"value": key, "text": _choice_text(firsts[key])}
                for key in dict.fromkeys(map(_key, self._games))
            ],
            chosen=_key(mine) if mine else "",
            rivals=[
                {"value": n, "text": joined(name, points_text(total), note)}
                for n, (name, total, note) in enumerate(results[1:])
            ],
            rival=rival,
            table=table,
            placings=placings(results, looks) if len(results) > 2 else [],
            problem=problem,
            unplayed_code=code,
        )

    def turn_to(self, game_id: str) -> None:
        """One of our games, or a friend's beside our try at its dice."""
        game = find_game(self._context, game_id)
        if game and game.origin is Origin.FRIEND:
            self._rival = game
            self._take_up(Challenge(game.rules, game.seed, game.dice_seat))
        elif game and (seats := _seats_of(game)):
            self._mine = max(seats, key=lambda own: len(self._with_same_dice(own)))
            self._games[:0] = seats

    @Slot(str)
    def choose(self, key: str) -> None:
        self._mine = next(game for game in self._games if _key(game) == key)
        self._last_file = None
        self.refresh()

    @Slot(int)
    def chooseRival(self, index: int) -> None:
        self._rival = self._others[index]
        self.refresh()

    @Slot(QUrl)
    def openFile(self, url: QUrl) -> None:
        notices, path = self._context.notices, local_path(url)
        try:
            theirs = read_record(path)
        except YatzyError as error:
            text = translate("Files", "“{file}” could not be opened. {reason}")
            notices.complain(text.format(file=path.name, reason=error_text(error)))
            return
        notices.dismissProblem()
        with suppress(BadChallenge):
            if mismatch(theirs, self._mine) and not theirs.is_pad:
                self._take_up(Challenge(theirs.rules, theirs.seed, theirs.dice_seat))
            if (mine := self._mine) and not mismatch(theirs, mine):
                self._files.insert(0, theirs)
                seat = mine.dice_seat - theirs.dice_seat
                self._rival = Challenge.of_game(replace(theirs, seed=mine.seed), seat).game
                if self._rival and not is_from_here(self._context, self._rival):
                    keep_friend(self._context, self._rival)
        self._last_file = theirs
        self.refresh()
        notices.announce(self._spoken)

    def _take_up(self, challenge: Challenge) -> None:
        """Our try at those dice, if there is one: by whoever is here, or else the first."""
        ours = our_tries(self._context, challenge)
        name = usual_name(self._context)
        if ours:
            game = next((game for game in ours if played_by(game, challenge, name)), ours[0])
            self._mine = alone(game, challenge.dice_seat - game.dice_seat)
            self._games.insert(0, self._mine)

    def _with_same_dice(self, mine: Game) -> list[tuple[Game, str]]:
        """Mine first, each once, and with its seat in words if its game had several."""
        files = [game for game in self._files if not mismatch(game, mine)]
        stored = finished_tries(self._context, Challenge(mine.rules, mine.seed, mine.dice_seat))
        found: list[tuple[Game, str]] = []
        stored.sort(
            key=lambda game: (
                game.origin is not Origin.FRIEND,
                -game.cards[mine.dice_seat - game.dice_seat].total,
            )
        )
        for game in (mine, *files, *stored):
            seat = mine.dice_seat - game.dice_seat
            own = alone(game, seat)
            if not any(_same(own, other) for other, _ in found):
                found.append((own, _seat_text(seat) if len(game.players) > 1 else ""))
        return found


def _seats_of(game: Game) -> list[Game]:
    return [alone(game, seat) for seat in challenges_in(game)]


def _same(game: Game, other: Game) -> bool:
    return (game.players[0].name, game.events) == (other.players[0].name, other.events)


def _seat_text(seat: int) -> str:
    return (
        translate("Compare", "seat {number}").format(number=seat + 1)
        if seat
        else translate("Compare", "first seat")
    )


def _key(game: Game) -> str:
    return f"{game.rules.key} {game.seed} {game.dice_seat}"


def _choice_text(game: Game) -> str:
    return joined(
        game.players[0].name, points_text(game.cards[0].total), occasion(game), card_name(game.rules)
    )
