"""Which card a book's games were played on, and whether each seat's figures fit it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any

from ...core import Box, InvalidRules, Rules, YatzyError, written
from . import errors
from .questions import Notes
from .seats import Seat

_SAMPLE = 500
_USUAL_THRESHOLDS = (63, 84, 75, 42)


def house_cards() -> list[Rules]:
    """The house rules that show in a card's figures."""
    shown = [Rules.nordic(forced_order=True), Rules.hasbro(matching_dice_only=True)]
    return [*shown, Rules.nordic(chance=False), Rules.hasbro(chance=False)]


def scores_on(seat: Seat, rules: Rules) -> tuple[dict[Box, int], int]:
    """A seat's boxes, with 0 in the empty ones, and the points that it has beyond them and the bonus."""
    scores = {box: points or 0 for box, points in zip(seat.boxes, seat.scores, strict=True)}
    each, extra = rules.extra_bonus_points, seat.extra_bonus
    extra *= each if extra < len(scores) else 1
    if each and (further := scores.get(Box.YATZY, 0) - rules.most(Box.YATZY)) > 0 and not further % each:
        scores[Box.YATZY] -= further  # some write each further Yatzy in the same box
        extra += further
    return scores, extra if seat.total is None else seat.total - written.sum_of(rules, scores)


def misfit(seat: Seat, rules: Rules) -> YatzyError | None:
    """Why this seat's boxes and total cannot be those of a game on this card."""
    scores, extra = scores_on(seat, rules)
    possible = _possible(rules)
    for box, points in scores.items():
        if points and points not in possible.get(box, ()):
            return errors.NeverScored(name=seat.name, points=points, box=box)
    if extra:
        bonuses, rest = divmod(extra, rules.extra_bonus_points or abs(extra) + 1)
        if rest or not 0 < bonuses < len(rules.boxes) or not scores.get(Box.YATZY):
            summed = written.sum_of(rules, scores)
            return errors.WrongTotal(name=seat.name, sum=summed, total=summed + extra)
    return None


@lru_cache(maxsize=64)
def _possible(rules: Rules) -> dict[Box, frozenset[int]]:
    return {box: written.writable_scores(rules, box) for box in rules.boxes}


def cards_of(
    games: list[list[Seat]], known: list[Rules], named: list[Rules], usual: list[Rules], notes: Notes
) -> list[Rules]:
    """Each game's card: the one that it names, that of all games with its boxes, or that for totals alone.

    `named` are the cards that the file mentions, and `usual` those that the family is known to use.
    """
    by_boxes: dict[tuple[Box, ...], list[Seat]] = defaultdict(list)
    for game in games:
        for seat in () if any(seat.rules for seat in game) else game:
            by_boxes[seat.boxes].append(seat)
    found: dict[tuple[Box, ...], Rules] = {}
    for boxes, seats in by_boxes.items():
        if boxes and (rules := _for_boxes(seats, known, named, notes)):
            found[boxes] = rules
        else:
            for seat in seats:
                seat.boxes = seat.scores = ()
    cards = [_told_by(game, found, known) for game in games]
    bare = [seat for game, rules in zip(games, cards, strict=True) if not rules for seat in game]
    for_totals = _for_totals(bare, [*found.values(), *named, *usual, *known], notes) if bare else known[0]
    return [rules or for_totals for rules in cards]


def _told_by(game: list[Seat], found: dict[tuple[Box, ...], Rules], known: list[Rules]) -> Rules | None:
    detailed = [seat for seat in game if seat.scores]
    if (named := next((seat.rules for seat in game if seat.rules), None)) or not detailed:
        return named
    first, rules = detailed[0], found[detailed[0].boxes]
    if None not in first.scores:
        return rules
    # One table can hold games on several cards, each leaving the boxes of the others empty.
    filled = {box for box, points in zip(first.boxes, first.scores, strict=True) if points is not None}
    likely = [*(card for card in (rules, *known) if {*card.boxes} == filled), rules]
    return next((card for card in likely if not any(misfit(seat, card) for seat in detailed)), rules)


def _for_totals(seats: list[Seat], likeliest: Sequence[Rules], notes: Notes) -> Rules:
    """Totals alone never tell the card, so this is always a question."""
    ranked = sorted(dict.fromkeys(likeliest), key=lambda rules: _too_high(seats, rules))
    return Rules.from_key(notes.ask("card", [rules.key for rules in ranked]))


def _too_high(seats: list[Seat], rules: Rules) -> bool:
    """Whether the totals are too good for this card. A rare slip of the pen does not make them so."""
    return sum((seat.total or 0) > rules.total_limit for seat in seats) > len(seats) // 200


def _for_boxes(seats: list[Seat], cards: Sequence[Rules], named: list[Rules], notes: Notes) -> Rules | None:
    """The card under which most of these seats add up. None if their boxes are only some of a card's."""
    boxes = {*seats[0].boxes}
    filled = [seat for seat in seats if 2 * seat.scores.count(None) < len(boxes)] or seats
    sample = filled[:: len(filled) // _SAMPLE + 1]
    used = {box for seat in sample for box, points in zip(seat.boxes, seat.scores, strict=True) if points}

    def fits(rules: Rules) -> tuple[int, bool, int]:
        faults = [misfit(seat, rules) for seat in sample]
        scorable = sum(not isinstance(fault, errors.NeverScored) for fault in faults)
        return faults.count(None), {*rules.boxes} == boxes, scorable

    def fitting(choices: Sequence[Rules]) -> dict[Rules, tuple[int, bool, int]]:
        return {rules: fits(rules) for rules in choices if {*rules.boxes} <= boxes}

    known = fitting(cards)
    best = max(known.values(), default=(0, False, 0))
    others = (
        fitting([*house_cards(), *_made_to_fit(sample)]) if best[0] < len(sample) or len(boxes) > 15 else {}
    )
    # Another card must explain more than one slip of the pen. Maxi pads differ so often that a tie is enough.
    margin = 0 if len(boxes) > 15 else 1 + len(sample) // 10
    better = {rules: fit for rules, fit in others.items() if fit[0] >= max(best[0] + margin, len(sample) / 2)}
    merits = known | better
    if not better and not best[0] and not best[1]:
        return None
    ranked = sorted(merits, key=lambda rules: (merits[rules], rules in named), reverse=True)
    tied = {rules.counts_as: rules for rules in ranked if merits[rules] == merits[ranked[0]]}.values()
    is_named = ranked[0] in named and {rules.card for rules in tied} == {"hasbro", "kniffel"}
    if is_named and ranked[0].card == "kniffel":  # some editions pay 100 for a further Kniffel, not twice 50
        is_named = not any(scores_on(seat, ranked[0])[1] > 0 for seat in sample)
    sure = ranked[0] in known and best[0] > 0 and (len(tied) == 1 or is_named)
    choices = [
        rules.key
        for rules in (*ranked, *others)
        if rules is ranked[0] or (used <= {*rules.boxes} and rules.dice_count == ranked[0].dice_count)
    ]
    return Rules.from_key(notes.ask(f"card:{len(boxes)}", choices, sure=sure))


def _made_to_fit(seats: list[Seat]) -> Iterator[Rules]:
    """Cards of the family's own: a built-in one with these boxes, these fixed points and this bonus."""
    boxes = {*seats[0].boxes}
    printed = [rules.definition for rules in (*Rules.built_in(), *house_cards())]
    for base in Rules.built_in():
        if not boxes <= {*base.boxes} or (base.dice_count > 5) != (len(boxes) > 15) or base.card == "kniffel":
            continue
        definition = base.definition
        definition["lower"] = [
            _box_to_fit(rule, seats, base) for rule in definition["lower"] if rule["box"] in boxes
        ]
        for bonus in _bonuses(seats, base):
            name = base.name + (f" {bonus['points']}/{bonus['at']}" if bonus else " 0")
            name += " *" * (definition["lower"] != base.definition["lower"])
            # The figures never show whether rolls were saved, so that alone makes no card of its own.
            if (definition["lower"], bonus) not in ((each["lower"], each.get("bonus")) for each in printed):
                with suppress(InvalidRules):
                    yield Rules.own(definition | {"name": name, "bonus": bonus})


def _box_to_fit(rule: dict[str, Any], seats: list[Seat], base: Rules) -> dict[str, Any]:
    box = Box(rule["box"])
    written_there = Counter(points for seat in seats if (points := seat.scores[seat.boxes.index(box)]))
    if (
        2 * sum(times for points, times in written_there.items() if points in _possible(base)[box])
        >= written_there.total()
    ):
        return rule
    if len(written_there) == 1:
        return {key: value for key, value in rule.items() if key != "count"} | {"plus": min(written_there)}
    plus = rule.get("plus", 0) if min(written_there) > rule.get("plus", 0) else 0
    return rule | {"count": "all", "plus": plus}


def _bonuses(seats: list[Seat], base: Rules) -> Iterator[dict[str, int] | None]:
    """What the totals have beyond the boxes, and the upper sums from which that can be paid."""
    rests = [
        (sum(filter(None, seat.scores[:6])), seat.total - sum(filter(None, seat.scores)))
        for seat in seats
        if seat.total
    ]
    paid = Counter(rest for _, rest in rests if 0 < rest <= 100 and not rest % 5)
    paid = Counter({rest: times for rest, times in paid.items() if times > 1 or rest in (35, 50, 100)})
    if not paid:
        is_earned = any(upper >= base.bonus_threshold and not rest for upper, rest in rests)
        yield None if is_earned else base.definition.get("bonus")
        return
    points = paid.most_common(1)[0][0]
    lowest = min(upper for upper, rest in rests if rest == points)

    def wrong(at: int) -> int:
        return sum((upper >= at) != (rest > 0) for upper, rest in rests)

    usual = [at for at in _USUAL_THRESHOLDS if base.dice_count < 6 or at > 63]
    usual.sort(key=lambda at: at != 84 if base.dice_count > 5 else at != 63)
    yield {"at": min([*usual, lowest], key=wrong), "points": points}
