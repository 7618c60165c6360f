"""The coach's sentences, read as text and checked against the card and a plain count of the dice."""

import random
import re
from collections import Counter
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path

import pytest
from PySide6.QtCore import QTranslator

from tests.games import MADE_UP, card_with, dice
from tests.solver.reference import PlainTurn, late_card, move, rolls
from tests.strategies import strategy_for
from yatzy_desktop.assets import TRANSLATIONS
from yatzy_desktop.core import Box, Game, Position, Rules, Scorecard
from yatzy_desktop.core.dice import hands
from yatzy_desktop.solver import bonus_chance, box_chances
from yatzy_desktop.solver.arguments import Argument, Fact
from yatzy_desktop.store import read_record
from yatzy_desktop.ui.board.coaching.counsel import Counsel
from yatzy_desktop.ui.board.coaching.reasoning import Reasoning
from yatzy_desktop.ui.text.advice_words import reason_text, some_points
from yatzy_desktop.ui.text.chances import about_chance, chance_text
from yatzy_desktop.ui.text.words import box_name, percent

NORDIC, HASBRO, MAXI = Rules.nordic(), Rules.hasbro(), Rules("maxi")


@pytest.fixture(autouse=True)
def english(qapp):
    """English has a translation too, for its plurals."""
    translator = QTranslator()
    assert translator.load(str(TRANSLATIONS / "yatzy_en.qm"))
    qapp.installTranslator(translator)
    yield
    qapp.removeTranslator(translator)


def said(card, faces, rolls_left, own=None):
    position = Position.alone(card, dice(faces), rolls_left)
    return Counsel.on(strategy_for(card.rules), position, "points").verdict(own).reason


@cache
def played_for(values, dice_count):
    """A turn played for one box alone, which is worth `values` for each hand."""
    by_hand = dict(zip(hands(dice_count), values, strict=True))
    return PlainTurn(lambda hand: {"stop": by_hand[hand]}, dice_count)


class Count:
    """What a card's boxes can bring, from `Scorecard.options` and nothing of the solver."""

    def __init__(self, card):
        self.size, self.rules = card.rules.dice_count, card.rules
        self.options = {hand: card.options(hand) for hand in hands(self.size)}
        self.turn = cache(self._turn)

    def points(self, hand, box):
        return self.options[hand].get(box, 0)

    def makes(self, hand, box):
        return self.points(hand, box) >= ((self.size - 2) * box.face or 1)

    def _turn(self, figure, box):
        return played_for(tuple(figure(hand, box) for hand in self.options), self.size)

    def chance(self, keep, box, rolls_left):
        return self.turn(self.makes, box).keeping(keep, rolls_left)

    def mean(self, keep, box, rolls_left):
        return self.turn(self.points, box).keeping(keep, rolls_left)

    def following(self, keep):
        return [hand for hand, _ in rolls(keep, self.size)]


class Reader:
    """Strikes out each claim of a sentence that it has checked. No figure may be left."""

    def __init__(self, count, position, best, other):
        self.count, self.position, self.best, self.other = count, position, best, other
        self.card, self.left, self.rules = position.card, position.rolls_left, position.rules
        self.hand, self.strategy = tuple(sorted(position.dice)), strategy_for(position.rules)
        self.boxes = {box_name(box, self.rules): box for box in self.rules.boxes}
        self.names = "|".join(sorted(self.boxes, key=len, reverse=True))

    def claims(self, pattern):
        pattern = pattern.replace("BOX", f"({self.names})").replace("POINTS", r"([\d.]+) points?")
        pattern = pattern.replace("CHANCE", r"(?:about )?([<>]?[\d.]+%)")
        found = [match.groups() for match in re.finditer(pattern, self.text)]
        self.text = re.sub(pattern, "~", self.text)
        return [[self.boxes.get(group, group) for group in groups] for groups in found]

    def read(self, sentence):
        assert re.fullmatch(r"[A-Z][^.]*(\.\d[^.]*)*\.", sentence), "not one sentence"
        assert not re.search(r"about [<>]|\.0 points| 1 points|[{}]", sentence)
        assert any(name in sentence for name in self.boxes) or "five alike" in sentence or self.is_hopeless
        self.text = sentence[0].lower() + sentence[1:]
        if close := re.fullmatch(r"either is fine: (.*?), or ((?:hold|roll|take|give) .*)", self.text):
            for clause, each in zip(close.groups(), (self.best, self.other), strict=True):
                self.text = clause
                self.read_plan(each)
                assert not re.search(r"\d", self.text)
            return
        self.read_fact()
        self.read_plan(self.best)
        assert not re.search(r"\d", self.text)

    @cached_property
    def is_hopeless(self):
        """Whether no open box can get any points."""
        return not any(self.count.mean((), box, 1) for box in self.card.open_boxes)

    def read_plan(self, plan):
        count, card = self.count, self.card
        for (rolls_saved,) in self.claims(r" and save (\d+) rolls?"):
            assert self.rules.saved_rolls and int(rolls_saved) == self.left
        for _ in self.claims(" and win the bonus"):
            assert card.fill(plan, self.hand).bonus > card.bonus
        for points, box in self.claims("^take POINTS in BOX"):
            assert (box, int(points)) == (plan, count.points(self.hand, box))
        for (box,) in self.claims("^give up BOX"):
            assert (box, count.points(self.hand, box)) == (plan, 0)
        for (faces,) in self.claims(r"^hold ([\d-]+)"):
            assert dice(faces.replace("-", "")) == plan
        for name, figure in re.findall(rf"({self.names}) \((.*?)\)", self.text):
            box = self.boxes[name]
            assert figure == percent(box_chances(card, self.hand, self.left)[box]), "not as on the card"
            assert figure == percent(round(count.chance(plan, box, self.left), 12))
        self.claims(r" \(CHANCE\)")
        for points, box in self.claims("the bonus with POINTS in BOX"):
            assert 0 <= card.upper_sum + int(points) - self.rules.bonus_threshold < box.face
        for (box,) in self.claims("more points in BOX"):
            assert max(count.points(hand, box) for hand in count.following(plan)) > count.points(
                self.hand, box
            )
        for (box,) in self.claims("with BOX to fall back on") + self.claims("to be sure of BOX"):
            assert all(count.makes(hand, box) for hand in count.following(plan))
        for (box,) in self.claims("(?:go|or) for BOX"):
            assert not count.makes(self.hand, box), "goes for a box that is in hand"
            assert count.mean(plan, box, self.left) > 0

    def read_fact(self):
        count, other, hand, left = self.count, self.other, self.hand, self.left
        for (faces,) in self.claims(r"if you hold ([\d-]+)"):
            assert dice(faces.replace("-", "")) == other
        for verb, box in self.claims("if you (take|give up) BOX"):
            assert (box, verb == "take") == (other, count.points(hand, box) > 0)
        for box, figure in self.claims("your chance of (?:making )?BOX (?:again )?is only CHANCE"):
            assert figure == percent(round(count.chance(other, box, left), 12))
        for (box,) in self.claims("you cannot make BOX this turn"):
            assert count.chance(other, box, left) == 0
        for (box,) in self.claims("less likely to make BOX"):
            assert count.chance(other, box, left) < count.chance(self.best, box, left)
        for box, points in self.claims("and make BOX, you get only about POINTS"):
            made = [(each, odds) for each, odds in rolls(other, count.size) if count.makes(each, box)]
            mean = sum(count.points(each, box) * odds for each, odds in made) / sum(odds for _, odds in made)
            assert abs(mean - int(points)) < 0.501
        for box, low, high in self.claims(r"BOX averages POINTS instead of ([\d.]+\d)"):
            ours = count.points(hand, box) if self.best is box else count.mean(self.best, box, left)
            assert [float(low), float(high)] == pytest.approx(
                [count.mean(other, box, left), ours], abs=0.0501
            )
        for box, most in self.claims("BOX(?:, which)? can hold (?:only )?POINTS"):
            assert int(most) == self.rules.most(box)
        for (most,) in self.claims("in a box that can hold POINTS"):
            assert int(most) == self.rules.most(other)
        for (points,) in self.claims("you get only POINTS"):
            assert int(points) == count.points(hand, other)
        for points, box in self.claims("the POINTS in BOX cannot slip away"):
            assert min(count.points(each, box) for each in count.following(self.best)) >= int(points) > 0
        for points, box in self.claims("a sure POINTS in BOX"):
            assert int(points) == count.points(hand, box)
        for box, points, par in self.claims("BOX would get POINTS, and par for the bonus is POINTS"):
            assert count.points(hand, box) == int(points) < int(par) == self.rules.par_count * box.face
        for (box,) in self.claims("collect for BOX, a box that is already filled"):
            assert box in self.card.scores and set(other) == {box.face}
        for (box,) in self.claims("no need to give up BOX"):
            assert (box, count.points(hand, box)) == (other, 0)
        if self.claims("no box pays more"):
            assert count.points(hand, self.best) == max(count.options[hand].values())
        if self.claims("that box can hold no more"):
            assert count.points(hand, self.best) == self.rules.most(self.best)
        if self.claims("score nowhere"):
            assert not any(count.options[hand].values())
        if self.claims("can go nowhere else"):
            assert len(count.options[hand]) == 1
        self.read_bonus()

    def read_bonus(self):
        exact = self.strategy.is_exact
        on_card = (
            bonus_chance(self.strategy, self.card, self.hand, self.left) if "bonus" in self.text else None
        )
        for (figure,) in self.claims("your chance of the bonus is (?:then )?CHANCE"):
            assert figure == chance_text(on_card, exact)
        if self.claims("the bonus is then safe"):
            assert on_card == 1
        figures = self.claims("(?:against|its chance is) CHANCE") + [
            ["0%"] for _ in self.claims("it is gone")
        ]
        for (figure,) in figures:
            if (chance := self.bonus_after(self.other)) is not None:
                assert float(figure.strip("<>%")) == pytest.approx(100 * chance, abs=0.51 if exact else 1.01)

    def bonus_after(self, other):
        """Rolling many dice leads to too many hands to go through here."""
        if isinstance(other, Box):
            saved = self.left * self.rules.saved_rolls
            return bonus_chance(self.strategy, self.card.fill(other, self.hand), (), self.rules.rolls + saved)
        if len(other) < self.count.size - 2:
            return None
        following = rolls(other, self.count.size)
        return sum(
            odds * bonus_chance(self.strategy, self.card, hand, self.left - 1) for hand, odds in following
        )


def positions(rules, cards, seed):
    """Fifty for each card, with dice as alike as those of real turns."""
    chooser = random.Random(seed)
    for _ in range(cards):
        card = late_card(rules, chooser.randint(1, len(rules.boxes)), chooser.random())
        count = Count(card)
        for _ in range(50):
            alike = (chooser.randint(1, 6),) * chooser.choice([0, 0, 0, 2, 3, 4])
            faces = (*alike, *chooser.choices(range(1, 7), k=rules.dice_count - len(alike)))
            yield count, Position.alone(card, faces, chooser.randrange(rules.rolls + 2 * rules.saved_rolls))


@pytest.mark.parametrize(
    ("rules", "cards"),
    [(NORDIC, 90), (HASBRO, 80), (Rules.nordic(forced_order=True), 10), (MADE_UP, 12), (MAXI, 8)],
    ids=["nordic", "hasbro", "forced", "own", "maxi"],
)
def test_every_figure_in_ten_thousand_sentences_agrees_with_the_card_and_a_plain_count(rules, cards):
    strategy, chooser, endings = strategy_for(rules), random.Random(1), Counter()
    for count, position in positions(rules, cards, seed=rules.key):
        advice = Counsel.on(strategy, position, "points").advice
        reasoning, others = Reasoning(strategy, position, "points", advice), advice.options[1:]
        others = others[: chooser.choice([0, 3, 3, len(others)])]
        other = chooser.choice(others) if others else reasoning.tempting()
        sentence = reasoning.against(other)
        reader = Reader(count, position, move(advice.options[0].choice), other and move(other.choice))
        try:
            reader.read(sentence)
        except AssertionError as error:
            raise AssertionError(
                f"{sentence} {position.dice} {position.rolls_left} {position.card.scores}"
            ) from error
        endings[bool(re.search("less to build on|gains you less|more use for", sentence))] += 1
    assert endings[True] < 0.05 * endings.total(), "too many sentences give no fact"


def recorded(name):
    game = read_record(Path(__file__).with_name(f"{name}.yatzy"))
    counsel = Counsel.on(strategy_for(game.rules), game.position, "points")
    count = Count(game.card)
    for option in counsel.advice.options[1:]:
        reason = counsel.verdict(move(option.choice)).reason
        Reader(count, game.position, move(counsel.best.choice), move(option.choice)).read(reason)
        yield reason


def test_a_pair_in_hand_is_never_given_a_chance():
    assert not any(re.search(r"One pair \(", reason) for reason in recorded("pair-in-hand"))


def test_a_full_house_that_one_die_would_make_is_never_called_impossible():
    assert not any("never" in reason for reason in recorded("three-fours"))


def test_a_straight_is_an_aim_and_not_a_box_used_up():
    assert said(Scorecard(NORDIC), "12345", 2, (2, 3, 4, 5)) == (
        "Take 15 points in Small straight; if you hold 2-3-4-5, your chance of Large straight is only 31%."
    )


def test_so_low_a_full_house_is_worth_little():
    assert said(Scorecard(NORDIC), "12512", 2, (1, 1, 2, 2)).endswith(
        "if you hold 1-1-2-2 and make Full house, you get only about 8 points."
    )


def test_with_no_move_of_yours_the_best_is_set_against_the_most_points():
    assert (
        said(Scorecard(NORDIC), "12444", 0)
        == "Take 12 points in Fours; keep Chance for a turn that goes wrong."
    )


def test_in_the_first_round_nobody_is_told_to_take_a_risk():
    strategy, start = strategy_for(NORDIC), Game.new(NORDIC, ["Ada", "Bo"]).position
    for hand in hands(5)[::3]:
        counsel = Counsel.on(strategy, replace(start, dice=hand, rolls_left=2), "win")
        for option in counsel.advice.options[:2]:
            assert "average finish" not in counsel.verdict(move(option.choice)).reason


def test_moves_that_are_close_are_both_fine():
    card = card_with(NORDIC, fours="44412")
    assert said(card, "11356", 2, (6,)).startswith("Either is fine: ")


def test_saving_rolls_is_named_where_they_are_saved_and_not_in_the_last_turn():
    assert said(Scorecard(MAXI), "123456", 2).startswith("Take 21 points in Full straight and save 2 rolls")
    assert "save" not in said(Scorecard(Rules("maxi_finnish")), "123456", 2)
    last = card_with(MAXI, **{box: "123456" for box in MAXI.boxes if box != "full_straight"})
    assert "save" not in said(last, "123456", 9)


@pytest.mark.parametrize("fact", Fact)
def test_every_fact_makes_a_sentence(fact):
    position = Position.alone(Scorecard(NORDIC), dice("12355"), 1)
    sentence = reason_text("hold 5-5", Argument(fact, Box.FOURS, 0.8, 0.3), (1, 2), position, True)
    assert sentence.startswith("Hold 5-5") and sentence.endswith(".") and "{" not in sentence


def test_figures_read_as_a_person_would_write_them():
    assert [some_points(points) for points in (1.0, 0.98, 1.26, 12.0)] == [
        "1 point",
        "1 point",
        "1.3 points",
        "12 points",
    ]
    assert [about_chance(chance, False) for chance in (0.9999, 0.3749, 0.004)] == [">99%", "about 37%", "<1%"]
