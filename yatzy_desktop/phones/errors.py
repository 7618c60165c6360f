"""What the table refuses a host or a phone, beyond the moves that the rules refuse."""

from ..core.errors import YatzyError, translatable


class NotPrivate(YatzyError):
    template = translatable(
        "“{address}” is not a private address. Phones are invited only on one such as 192.168.1.20."
    )


class CannotListen(YatzyError):
    template = translatable("Phones cannot be invited on {address}: {reason}.")


class NoNetwork(YatzyError):
    template = translatable(
        "This computer is on no home network. Connect it to the same Wi-Fi as the phones."
    )


class NotYourSeat(YatzyError):
    template = translatable("That is not your seat.")


class NotYourTurn(YatzyError):
    template = translatable("It is not your turn.")


class SeatTaken(YatzyError):
    template = translatable("{name} is already at the table.")


class NameNeeded(YatzyError):
    template = translatable("A player needs a name.")


class TooLate(YatzyError):
    template = translatable("Someone has played since. The score can still be moved on the computer.")
