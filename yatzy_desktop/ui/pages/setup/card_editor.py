"""Changes to an own card, in a player's words, for qml/pages/setup/CardEditor.qml."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from PySide6.QtCore import QObject, Signal, Slot

from ....core import Box, InvalidRules, Rules, own_card
from ....core.definition import JOKERS, BoxRule, CardDefinition
from ....core.players import MAX_NAME_LENGTH, tidy_name
from ...board.rules.cards import Option, sample
from ...shell.view_model import ViewModel, shown
from ...text.box_help import Help, box_help, joker_help, needs_text
from ...text.words import box_name, card_line, error_text, translate

_OTHER_FACES = "faces"
_NO_PATTERN: dict[str, Any] = {"alike": (), "distinct": True, "run": 0, "faces": ()}
_PATTERNS: dict[str, dict[str, Any]] = {
    "any": {},
    **{f"alike {size}": {"alike": (size,)} for size in (2, 3, 4, 5)},
    "two pairs": {"alike": (2, 2)},
    "any two pairs": {"alike": (2, 2), "distinct": False},
    "house": {"alike": (3, 2)},
    "any house": {"alike": (3, 2), "distinct": False},
    **{f"run {length}": {"run": length} for length in (3, 4, 5)},
    "low run": {"faces": (1, 2, 3, 4, 5)},
    "high run": {"faces": (2, 3, 4, 5, 6)},
}


@dataclass(frozen=True)
class BoxLine:
    box: Box
    title: str
    needs_text: str
    needs: str
    patterns: list[Option]
    faces: str  # those typed in, if the pattern is not one of the list's
    count: str
    counts: list[Option]
    plus: int


@dataclass(frozen=True)
class Limits:
    name: int = MAX_NAME_LENGTH
    rolls: tuple[int, ...] = tuple(own_card.ROLLS)
    points: int = own_card.POINTS[-1]
    bonus_at: int = own_card.BONUS_AT[-1]
    bonus_points: int = own_card.POINTS[-1]


_MAXI_LIMITS = Limits(bonus_at=own_card.MAXI_BONUS_AT[-1], bonus_points=own_card.MAXI_BONUS_POINTS[-1])


class CardEditor(ViewModel):
    """Asks for each change with `wished`, and shows only the card that it is given in return."""

    limits = shown(Limits)
    name = shown(str)
    line = shown(str)
    maxi = shown(bool)  # a Maxi card has fixed patterns, three rolls and no joker
    rolls = shown(int)
    saved_rolls = shown(bool)
    bonus_at = shown(int)
    bonus_points = shown(int)
    has_yatzy = shown(bool)
    extra_bonus = shown(int)
    joker = shown(str)
    jokers = shown(list[Option])
    lower = shown(list[BoxLine])
    left_out = shown(list[Option])
    sample = shown(list[Help])

    wished = Signal(object)
    refused = Signal(str)

    def __init__(self, taken_names: Callable[[], set[str]], parent: QObject) -> None:
        super().__init__(parent)
        self._taken_names = taken_names
        self._taken_off: dict[Box, BoxRule] = {}
        self.set_card(Rules.built_in()[0])

    def set_card(self, rules: Rules) -> None:
        self._rules, self._card = rules, rules.scoring
        maxi = rules.dice_count == own_card.MAXI.dice
        # What a box or the bonus comes back as, once it has been taken off.
        self._usual = own_card.MAXI if maxi else Rules.nordic().scoring
        jokers = {joker: joker_help(joker, rules) for joker in JOKERS}
        self.show(
            limits=_MAXI_LIMITS if maxi else Limits(),
            maxi=maxi,
            saved_rolls=self._card.saved_rolls,
            name=rules.name,
            line=card_line(rules),
            rolls=rules.rolls,
            bonus_at=rules.bonus_threshold,
            bonus_points=rules.bonus_points,
            has_yatzy=Box.YATZY in rules.boxes,
            extra_bonus=rules.extra_bonus_points,
            joker=rules.joker,
            jokers=[Option(joker, about.title, about.text) for joker, about in jokers.items()],
            lower=[_line(rule, rules) for rule in self._card.lower],
            left_out=[Option(box, box_name(box)) for box in own_card.LOWER_BOXES if box not in rules.boxes],
            sample=sample(rules, stretched=True),
        )

    @Slot(str, str)
    def rename(self, typed: str, before: str) -> None:
        """A refused name brings back the one from `before` the typing, not its own first letters."""
        name = tidy_name(typed)
        taken = name != before and name.casefold() in self._taken_names()
        self._change(name=before if taken or not name else name)
        if taken:
            self.refused.emit(
                translate("OwnCards", "There is already a card called “{name}”.").format(name=name)
            )
        elif not name:
            self.refused.emit(translate("OwnCards", "The card needs a name."))

    @Slot(int)
    def setRolls(self, rolls: int) -> None:
        self._change(rolls=rolls)

    @Slot(bool)
    def setSavedRolls(self, saved: bool) -> None:
        self._change(saved_rolls=saved)

    @Slot(bool)
    def switchBonus(self, on: bool) -> None:
        self.setBonus(self._usual.bonus_at, self._usual.bonus_points * on)

    @Slot(int, int)
    def setBonus(self, at: int, points: int) -> None:
        self._change(bonus_at=at if points else 0, bonus_points=points)

    @Slot(int)
    def setExtraBonus(self, points: int) -> None:
        self._change(extra_bonus=points)

    @Slot(str)
    def setJoker(self, joker: str) -> None:
        self._change(joker=joker)

    @Slot(int, str)
    def setNeeds(self, index: int, needs: str) -> None:
        rule = self._card.lower[index]
        if needs != _needs(rule):
            pattern = {"faces": (1, 6)} if needs == _OTHER_FACES else _PATTERNS[needs]
            count = "all" if not pattern and rule.count == "matching" else rule.count
            self._change_box(index, **_NO_PATTERN | pattern, count=count)

    @Slot(int, str)
    def setFaces(self, index: int, typed: str) -> None:
        faces = re.sub(r"[\s,–-]", "", typed)
        if re.fullmatch(f"[1-6]{{1,{own_card.DICE}}}", faces):
            self._change_box(index, faces=tuple(map(int, faces)))
        else:
            text = translate("OwnCards", "{box}: type one to five faces from 1 to 6, such as 1-3-5.")
            self.refused.emit(text.format(box=box_name(self._card.lower[index].box)))

    @Slot(int, str)
    def setCount(self, index: int, count: str) -> None:
        rule = self._card.lower[index]
        # Fixed points of 0 would make a box that never scores.
        plus = rule.plus or (box_help(rule.box, self._rules).score if count == "none" else 0)
        self._change_box(index, count=count, plus=plus)

    @Slot(int, int)
    def setPlus(self, index: int, points: int) -> None:
        self._change_box(index, plus=points)

    @Slot(int, int)
    def move(self, index: int, place: int) -> None:
        lower = list(self._card.lower)
        lower.insert(max(0, place), lower.pop(index))
        self._change(lower=tuple(lower))

    @Slot(int)
    def remove(self, index: int) -> None:
        rule = self._card.lower[index]
        self._taken_off[rule.box] = rule
        with_it = {"extra_bonus": 0, "joker": "none"} if rule.box is Box.YATZY else {}
        self._change(lower=tuple(other for other in self._card.lower if other is not rule), **with_it)

    @Slot(str)
    def add(self, box: str) -> None:
        rules = {rule.box: rule for rule in self._usual.lower} | self._taken_off
        self._change(lower=(*self._card.lower, rules[Box(box)]))

    def _change_box(self, index: int, **changes: Any) -> None:
        lower = list(self._card.lower)
        lower[index] = replace(lower[index], **changes)
        self._change(lower=tuple(lower))

    def _change(self, **changes: Any) -> None:
        card: CardDefinition = replace(self._card, **changes)
        try:
            rules = Rules.own(card.as_mapping())
        except InvalidRules as error:
            self.refused.emit(error_text(error))
        else:
            self.wished.emit(rules)


def _needs(rule: BoxRule) -> str:
    known = (name for name, pattern in _PATTERNS.items() if replace(rule, **_NO_PATTERN | pattern) == rule)
    return next(known, _OTHER_FACES if rule.faces else "from a file")


def _line(rule: BoxRule, rules: Rules) -> BoxLine:
    texts = {name: needs_text(BoxRule(rule.box, **each), own_card.DICE) for name, each in _PATTERNS.items()}
    texts[_OTHER_FACES] = translate("OwnCards", "Certain faces")
    needs = _needs(rule)
    texts.setdefault(needs, needs_text(rule, rules.dice_count))
    counts = [
        Option("none", translate("OwnCards", "Fixed points")),
        *([Option("matching", translate("OwnCards", "Those dice"))] if rule.size else []),
        Option("all", translate("OwnCards", "All the dice")),
    ]
    return BoxLine(
        rule.box,
        box_name(rule.box, rules),
        needs_text(rule, rules.dice_count),
        needs,
        [Option(name, text) for name, text in texts.items() if rule.box is not Box.YATZY or name == needs],
        "-".join(map(str, rule.faces)) if needs == _OTHER_FACES else "",
        rule.count,
        counts,
        rule.plus,
    )
