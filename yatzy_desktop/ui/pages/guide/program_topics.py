"""The topics about the program itself: its computer players and its dice."""

from ....core import Rules
from ....core.dice import face_for
from ....core.players import LEVELS
from ...text.words import level_name, translate
from .tiles import Group, Tile

_EXAMPLE_SEED = 7


def computers() -> list[Group]:
    habits = {
        "beginner": ("user", translate("Guide", "Grabs the points in sight, and clings to matching dice.")),
        "casual": ("users", translate("Guide", "Plays sensibly, but thinks only one roll ahead.")),
        "strong": (
            "flame",
            translate("Guide", "Plans the whole turn, but gives later rounds too little thought."),
        ),
        "expert": ("target", translate("Guide", "Always makes the move with the highest expected total.")),
        "champion": (
            "crown",
            translate("Guide", "Watches the other cards, and plays safe when ahead and boldly when behind."),
        ),
    }
    return [Group([Tile(level_name(level), habits[level][1], habits[level][0]) for level in LEVELS])]


def fair_dice(rules: Rules) -> list[Group]:
    example = translate(
        "Guide",
        "Each face is computed from the seed, the seat, the round, the roll and the die’s place, "
        "with the hash HMAC-SHA-256. Seed {seed} always opens with these dice.",
    )
    tiles = [
        Tile(
            translate("Guide", "One seed for each game"),
            translate(
                "Guide",
                "A new game draws a secret random number, its seed. "
                "A challenge shares its seed, so that everyone meets the same dice.",
            ),
            "clover",
        ),
        Tile(
            translate("Guide", "The seed makes every die"),
            example.format(seed=_EXAMPLE_SEED),
            "dices",
            dice=tuple(face_for(_EXAMPLE_SEED, 0, 0, 0, position) for position in range(rules.dice_count)),
        ),
        Tile(
            translate("Guide", "Every face is equally likely"),
            translate(
                "Guide",
                "A byte of the hash has 256 values. Each face gets 42 of them, and the last 4 are skipped. "
                "Statistics counts the faces that you have rolled.",
            ),
            "scale",
        ),
        Tile(
            translate("Guide", "No second tries"),
            translate(
                "Guide",
                "A roll is saved before it is shown. Undo, a restart or a crash brings back the same dice.",
            ),
            "lock",
        ),
    ]
    return [Group(tiles)]
