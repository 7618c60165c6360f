"""Finds the boxes among a table's fields: by their order, the values that each can hold, and their sum."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from statistics import median

from ...core import Box, Rules, written
from ...core.boxes import UPPER_BOXES
from .fields import Field

_FEWEST = 9  # boxes that make a card, where fewer would be some sums or counts
_NO_BOX = ("total", "score", "sum", "bonus", "extra_bonus", "place", "note", "summary")
_BONUSES = (35, 50, 100)
_LOWEST_THRESHOLD = 42

Boxes = dict[Box, Field]


def take_boxes(fields: list[Field], cards: Sequence[Rules]) -> bool:
    """Give the boxes, the bonuses, the sums and the total their roles, if the table has a card's boxes."""
    free = [each for each in fields if not each.role and (each.holds_numbers or isinstance(each.hint, Box))]
    known = {Box(field.role): field for field in fields if field.role in tuple(Box)}
    headed = _headed(free, known)
    upper = _upper(free, headed | known) | known
    if not all(box in upper for box in UPPER_BOXES):
        return False
    # A bonus of 50 or 100 could pass for a Yatzy, but it follows the sixes, and only a good sum of them.
    sums, sixes = _sums({box: upper[box] for box in UPPER_BOXES}), upper[Box.SIXES].index
    free = [field for field in free if not (0 < field.index - sixes <= 2 and _is_a_bonus(field, sums))]
    readings = [(boxes, card) for card in cards for boxes in _lower(free, upper, headed, card)]
    found, _ = max(
        readings, key=lambda each: (_merit(each[0], fields), _finer_merit(*each)), default=(upper, None)
    )
    boxes = max(found, headed | upper, key=lambda boxes: _merit(boxes, fields))
    if len(boxes) < _FEWEST:
        return False
    for box, field in boxes.items():
        if not field.role:
            field.role = box
            field.doubt = _doubt(box, field, boxes, cards)
    # A second card in the row, in an order that `abreast.py` does not know, must not be lost in silence.
    if len(again := [each for each in fields if not each.role and each.points and each.hint in boxes]) > 5:
        again[0].role, again[0].doubt = "ignored", (again[0].hint,)
    _take_sums(fields, boxes)
    return True


def _is_a_bonus(field: Field, upper_sums: list[int]) -> bool:
    paid = [(bonus, upper) for bonus, upper in zip(field.sample, upper_sums, strict=True) if bonus]
    is_earned = all(bonus in _BONUSES and bonus != upper >= _LOWEST_THRESHOLD for bonus, upper in paid)
    return len(field.points) == 1 and is_earned and not isinstance(field.hint, Box)


def _headed(fields: list[Field], known: Boxes) -> Boxes:
    named = {field: [m for m in field.meanings if isinstance(m, Box)] for field in fields}
    found: Boxes = {}
    for field in sorted(fields, key=lambda field: len(named[field])):  # a word with two meanings comes last
        if box := next((box for box in named[field] if box not in found and box not in known), None):
            found[box] = field
    return found


def _fits(field: Field, box: Box, card: Rules) -> bool:
    """Whether all but a slip or two of these figures can stand in that box."""
    if box not in card.boxes:
        return False
    possible = _possible(card, box)
    wrong = sum(times for points, times in field.points.items() if points not in possible)
    return 5 * wrong <= field.points.total()


@lru_cache(maxsize=1024)
def _possible(card: Rules, box: Box) -> frozenset[int]:
    if box.face:
        return frozenset(range(0, card.most(box) + 1, box.face))
    return written.writable_scores(card, box)


def _upper(fields: list[Field], headed: Boxes) -> Boxes:
    widest = Rules("maxi")
    named = {box: headed[box] for box in UPPER_BOXES if box in headed}
    if len(named) == len(UPPER_BOXES) and sum(_fits(field, box, widest) for box, field in named.items()) > 3:
        return named
    for start in range(len(fields) - 5):
        run = dict(zip(UPPER_BOXES, fields[start : start + 6], strict=True))
        is_filled = sum(bool(field.points) for field in run.values()) > 2
        if is_filled and all(_fits(field, box, widest) for box, field in run.items()):
            return run
    return named


def _lower(fields: list[Field], settled: Boxes, headed: Boxes, card: Rules) -> Iterator[Boxes]:
    """Ways to find this card's lower boxes. Those without a known heading stand together, after some sums."""
    # A heading yields to the figures below it, if they fit another box instead.
    found = {box: field for box, field in headed.items() if _fits(field, box, card)} | settled
    missing = [box for box in card.lower_boxes if box not in found]
    free = [
        field
        for field in fields
        if field.index > settled[Box.SIXES].index
        and field not in found.values()
        and (field.hint in card.boxes or field not in headed.values())
        and field.typical < 90 + 20 * (card.dice_count > 5)
    ]
    # So does one that speaks of a sum, as “Topscore” seems to, if a box is lacking otherwise.
    unheaded = [field for field in free if field.hint not in _NO_BOX and (field.heading or field.texts)]
    for pool in (unheaded, [field for field in free if field.points]):
        for start in range(min(5, len(pool) - len(missing) + 1)):
            if (matched := _matched(missing, pool[start : start + len(missing)], card)) is not None:
                yield {box: (found | matched)[box] for box in card.boxes}


def _matched(boxes: list[Box], fields: list[Field], card: Rules) -> Boxes | None:
    """A field for each box, in the card's order as far as the figures allow."""
    fitting = {box: [field for field in fields if _fits(field, box, card)] for box in boxes}
    holder = {field: box for box, field in zip(boxes, fields, strict=True) if field in fitting[box]}

    def seat(box: Box, tried: set[Field]) -> bool:
        for field in sorted(fitting[box], key=holder.__contains__):
            if field not in tried:
                tried.add(field)
                if field not in holder or seat(holder[field], tried):
                    holder[field] = box
                    return True
        return False

    if all(box in holder.values() or seat(box, set()) for box in boxes):
        return {box: field for field, box in holder.items()}
    return None


def _merit(boxes: Boxes, fields: list[Field]) -> tuple[bool, int]:
    """Whether some other field is their total, and how many of them have figures or a heading to show it."""
    sums = _sums(boxes)
    telling = sum(bool(field.points) or box in field.meanings for box, field in boxes.items())
    others = (field for field in fields if field not in boxes.values() and field.typical >= 70)
    return len(boxes) >= _FEWEST and any(_adding_up(field, sums) > 0.5 for field in others), telling


def _finer_merit(boxes: Boxes, card: Rules) -> tuple[int, ...]:
    headed = sum(box in field.meanings for box, field in boxes.items())
    slips = sum(len(field.points.keys() - _possible(card, box)) for box, field in boxes.items())
    is_in_order = all(before.index < after.index for before, after in pairwise(boxes.values()))
    return headed, -slips, is_in_order, len(boxes)


def _sums(boxes: Boxes) -> list[int]:
    return [sum(filter(None, line)) for line in zip(*(field.sample for field in boxes.values()), strict=True)]


def _adding_up(field: Field, sums: list[int]) -> float:
    """The share of this field's figures that are the boxes and some bonuses."""
    over = [total - boxes for total, boxes in zip(field.sample, sums, strict=True) if total and boxes]
    return sum(rest >= 0 and rest % 50 in (0, 35) for rest in over) / (len(over) or 1)


def _doubt(box: Box, field: Field, boxes: Boxes, cards: Sequence[Rules]) -> tuple[str, ...]:
    """What else a field could be, where it is neither headed as its box nor stands where a card has it."""
    if box in field.meanings:
        return ()
    if isinstance(field.hint, Box):
        return (field.hint,)
    standing = sorted(boxes, key=lambda box: boxes[box].index)
    alike = [card for card in cards if {*card.boxes} == {*boxes}]
    if box.face or any(standing == list(card.boxes) for card in alike):
        return ()
    return ("sum",) * (field.hint in _NO_BOX) + tuple(
        other
        for other, rival in boxes.items()
        if rival is not field
        and not other.face
        and other not in rival.meanings
        and any(_fits(field, other, card) and _fits(rival, box, card) for card in alike)
    )


def _take_sums(fields: list[Field], boxes: Boxes) -> None:
    sums, upper = _sums(boxes), _sums({box: field for box, field in boxes.items() if box.face})
    free = [field for field in fields if not field.role and field.holds_numbers]
    taken = {field.role for field in fields}

    merits = {}
    for field in free:
        rests = [total - summed for total, summed in zip(field.sample, sums, strict=True) if total and summed]
        over = median(rests) if rests else -1000
        # “Total” also heads the sums of the two sections on many pads, so the figures come first.
        if -20 <= over <= 500 or (field.hint == "total" and field.points and field.sample != upper):
            merits[field] = (
                _adding_up(field, sums) > 0.5,
                over >= -20,
                field.hint == "total",
                over,
                field.index,
            )
    if merits and "total" not in taken:
        total = max(merits, key=merits.__getitem__)
        total.role, total.sums_boxes = "total", True
    first_lower = min(field.index for box, field in boxes.items() if not box.face)
    for field in (field for field in free if not field.role):
        is_between = boxes[Box.SIXES].index < field.index < first_lower
        looks_like_bonus = is_between and _is_a_bonus(field, upper)
        is_a_bonus = field.hint in ("bonus", "extra_bonus")
        if is_a_bonus and not is_between and (field.hint == "extra_bonus" or "bonus" in taken):
            field.role = "extra_bonus"
        elif (is_a_bonus or looks_like_bonus) and len(field.points) <= 3 and "bonus" not in taken:
            field.role = "bonus"
        elif field.hint in ("sum", "score", "total") or (is_between and field.points):
            field.role = "sum"
        taken.add(field.role)
