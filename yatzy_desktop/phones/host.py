"""An open table: who is let in, who sits where, and what each phone is sent. All on the window's thread."""

from collections.abc import Callable, Mapping
from itertools import count
from typing import NamedTuple, Protocol

from ..core import Game, Player, YatzyError
from ..core.errors import translatable
from ..core.match import Match
from ..core.players import MAX_PLAYERS, tidy_name
from ..play import Play
from . import errors, messages, moves, scene
from .address import Address
from .files import Files
from .guests import MAX_DEVICES, Device, Guests, fingerprint, new_secret, person
from .server import Goodbye, Line, Server
from .words import Language


class Window(Protocol):
    """What the table needs from the window that it stands in."""

    languages: Mapping[str, Language]

    def post(self, call: Callable[[], None]) -> None: ...
    def tokens(self, game: Game) -> list[scene.Token]: ...
    def hides_totals(self) -> bool: ...
    def is_unnamed(self, player: Player) -> bool: ...
    def guests_changed(self) -> None: ...
    def played(self) -> None: ...


class _Phone(NamedTuple):
    device: Device
    language: Language


class Host:
    def __init__(self, play: Play, guests: Guests, window: Window) -> None:
        """Starts listening. Raises a `YatzyError` if that cannot be done at the guests' address."""
        self._play, self._window, self.guests = play, window, guests
        self._phones: dict[Line, _Phone] = {}
        self._invitation = new_secret()
        # For each seat, a name for the position as it concerns that seat. None is ever used twice.
        self._positions = (f"{run}{number}" for run in [new_secret()[:8]] for number in count())
        self._at = [next(self._positions)] * MAX_PLAYERS
        self._server: Server | None = Server(
            Address.of(guests.address), Files(window.languages), self, window.post
        )
        guests.address = str(self._server.address)
        play.watchers.insert(0, self._follow)  # first, so that the phones do not wait for the window's layout

    @property
    def link(self) -> str:
        """A browser never sends what follows the #, so the secret is in no request."""
        return f"http://{self.guests.address}/#{self._invitation}"

    def is_connected(self, device: Device) -> bool:
        return any(phone.device is device for phone in self._phones.values())

    def free(self, player: Player) -> None:
        for device in self.guests.devices:
            device.people.discard(person(player))
        self._seats_changed()

    def send_away(self, device: Device) -> None:
        """The link changes too, or the device could come straight back as a new one."""
        self._hang_up(device, Goodbye.SENT_AWAY)
        self.guests.devices.remove(device)
        self._invitation = new_secret()
        self._seats_changed()

    def close(self, *, for_good: bool) -> None:
        """Unless it is for good, the phones keep trying, and find the table when it is opened again."""
        if server := self._server:
            self._server, self._phones = None, {}
            self._play.watchers.remove(self._follow)
            server.stop(Goodbye.STOPPED if for_good else Goodbye.RESTARTING)

    def show(self) -> None:
        """Send every phone what is on show."""
        self._send(self._phones)

    def arrived(self, line: Line, hello: messages.Hello) -> None:
        if not self._server:
            return
        device, secret = self.guests.known_by(hello.device), hello.device
        if not device:
            if fingerprint(hello.invitation) != fingerprint(self._invitation):
                line.close(Goodbye.UNINVITED)
                return
            if not self._make_room():
                line.close(Goodbye.FULL)
                return
            device = self.guests.admit(secret := new_secret())
        self._hang_up(device, Goodbye.ELSEWHERE)
        languages = self._window.languages
        self._phones[line] = _Phone(device, languages.get(hello.language) or next(iter(languages.values())))
        self._window.guests_changed()
        line.send(device=secret)
        self._send({line: self._phones[line]})

    def left(self, line: Line) -> None:
        if self._phones.pop(line, None):
            self._window.guests_changed()

    def heard(self, line: Line, command: messages.Command) -> None:
        if not (phone := self._phones.get(line)):
            return
        try:
            self._obey(line, phone, command)
        except YatzyError as refusal:
            line.send(refusal=phone.language.refusal(refusal))
        line.send(done=True)

    def _obey(self, line: Line, phone: _Phone, command: messages.Command) -> None:
        game, device = self._play.game, phone.device
        if isinstance(command, messages.Join):
            self._join(device, tidy_name(command.name))
        elif isinstance(command, messages.Sit):
            if game.players[game.seat(command.seat)].name == command.name:
                self._seat(device, command.seat)
        elif command.at != self._at[command.seat]:
            pass  # a second tap, or one that was meant for a position that is gone
        elif command.seat not in device.seats(game):
            raise errors.NotYourSeat
        elif isinstance(command, messages.Stand):
            self.free(game.players[command.seat])
        elif isinstance(command, messages.Name):
            self._name(command.seat, tidy_name(command.name))
        elif isinstance(command, messages.Ask):
            line.send(
                question=scene.question(game, command.seat, game.rules.box(command.box), phone.language)
            )
        else:
            moves.make(self._play, command)
            self._window.played()

    def _join(self, device: Device, name: str) -> None:
        if (seat := self._seat_called(name)) is None:
            self._play.join(Player(name))
            seat = len(self._play.game.players) - 1
        self._seat(device, seat)

    def _name(self, seat: int, name: str) -> None:
        """Only a seat such as "Player 2" can be named, so that no phone takes a game away from a person."""
        if self._seat_called(name) is not None:
            raise errors.SeatTaken(name=name)
        if self._window.is_unnamed(self._play.game.players[seat]):
            self._play.reseat(seat, name)

    def _seat_called(self, name: str) -> int | None:
        if not name:
            raise errors.NameNeeded
        names = [player.name.casefold() for player in self._play.game.players]
        return names.index(name.casefold()) if name.casefold() in names else None

    def _seat(self, device: Device, seat: int) -> None:
        player = self._play.game.people[seat]
        if player.computer or self.guests.playing(player) not in (None, device):
            raise errors.SeatTaken(name=player.name)
        device.people.add(person(player))
        self._seats_changed()

    def _make_room(self) -> bool:
        """A device that has gone and has no seat gives up its place to a new one."""
        devices, game = self.guests.devices, self._play.game
        gone = [device for device in devices if not self.is_connected(device) and not device.seats(game)]
        if len(devices) == MAX_DEVICES and gone:
            devices.remove(gone[0])
        return len(devices) < MAX_DEVICES

    def _hang_up(self, device: Device, why: Goodbye) -> None:
        for line in [line for line, phone in self._phones.items() if phone.device is device]:
            del self._phones[line]
            line.close(why)

    def _seats_changed(self) -> None:
        self._window.guests_changed()
        self.show()

    def _follow(self, before: Game, after: Game) -> None:
        position = next(self._positions)
        for seat in range(MAX_PLAYERS):
            if _concerning(before, seat) != _concerning(after, seat):
                self._at[seat] = position
        if before.id == after.id:
            self._follow_people(before, after)
        self.show()

    def _follow_people(self, before: Game, after: Game) -> None:
        """A phone keeps its seat when the seat is given another name."""
        for old, new in zip(before.players, after.players, strict=False):
            if person(old) != person(new) and (device := self.guests.playing(old)):
                for each in self.guests.devices:
                    each.people -= {person(old), person(new)}
                device.people.add(person(new))
                self._window.guests_changed()

    def _send(self, phones: Mapping[Line, _Phone]) -> None:
        game, scenes = self._play.game, dict[str, scene.Drawn]()
        tokens = self._window.tokens(game) if phones else []
        match = Match(self._play.match_so_far() if phones and game.is_over else ())
        for line, (device, words) in phones.items():
            if words.code not in scenes:
                scenes[words.code] = scene.scene(game, tokens, self._window.hides_totals(), words)
                scenes[words.code]["match"] = scene.match_standing(match, words)
            line.send(scene=scenes[words.code], you=self._own_part(device, words))

    def _own_part(self, device: Device, words: Language) -> scene.Drawn:
        game = self._play.game
        own = device.seats(game)
        to_play = any(moves.is_to_play(game, seat) for seat in own)

        def take_back(seat: int) -> str:
            box = moves.score_to_take_back(self._play, seat)
            return words.say(translatable("Take back {box}"), box=words.box(box, game.rules)) if box else ""

        return {
            "headline": scene.headline(game, own, words),
            "toPlay": to_play,
            "canRoll": to_play and not game.is_pad and game.rolls_left > 0,
            "canHold": to_play and game.can_hold,
            "canJoin": not game.is_over and len(game.players) < MAX_PLAYERS,
            "seats": [
                {
                    "at": self._at[seat],
                    "own": seat in own,
                    "person": not player.computer,
                    "free": not player.computer and not self.guests.playing(player),
                    "unnamed": seat in own and self._window.is_unnamed(player),
                    "takeBack": take_back(seat) if seat in own else "",
                }
                for seat, player in enumerate(game.people)
            ],
        }


def _concerning(game: Game, seat: int) -> object:
    """What a seat's move depends on. Holds are not in it, since a roll names its own.

    On a pad everyone writes at once, so there only the seat's own card matters.
    """
    return game.id, (game.cards[seat : seat + 1], game.is_over) if game.is_pad else game.events
