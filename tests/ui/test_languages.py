import pytest

from tests.games import rolled
from yatzy_desktop.core import Game, Rules, errors
from yatzy_desktop.ui.shell.language import best_language
from yatzy_desktop.ui.text import words

# As printed on each country's score pads.
PAD_NAMES = {
    "sv": "Ettor|Ett par|Två par|Tretal|Fyrtal|Liten stege|Stor stege|Kåk|Chans",
    "da": "Enere|Et par|To par|Tre ens|Fire ens|Lille straight|Stor straight|Fuldt hus|Chance",
    "nb": "Enere|Ett par|To par|Tre like|Fire like|Liten straight|Stor straight|Hus|Sjanse",
    "fi": "Ykköset|Pari|Kaksi paria|Kolme samaa|Neljä samaa|Pieni suora|Suuri suora|Täyskäsi|Sattuma",
    "de": "Einser|Ein Paar|Zwei Paare|Dreierpasch|Viererpasch|Kleine Straße|Große Straße|Full House|Chance",
}


@pytest.mark.parametrize(
    ("wishes", "language"),
    [
        (["nn-NO"], "nb"),
        (["no"], "nb"),
        (["sv_FI"], "sv"),
        (["system", "fr-CH", "de-CH"], "de"),
        (["ja"], "en"),
    ],
)
def test_the_first_language_that_is_spoken_is_chosen(wishes, language):
    assert best_language(wishes) == language


def test_the_language_switches_live_with_numbers_plurals_and_errors(start):
    ui = start(rolled(Game.new(Rules.nordic(), ["Ada"]), "12346"))
    english = set(ui.texts())
    for code, names in PAD_NAMES.items():
        ui.open("preferences")
        ui.context.settings.change("language", code)
        assert not ui.shows("Preferences")
        ui.press("Escape")
        assert set(names.split("|")) <= set(ui.texts())
        assert not {"Roll Dice", "Ada, two rolls left", "New game"} & set(ui.texts())
        assert words.number(-2.5, 1) == "−2,5"
    assert (words.points_text(1), words.points_text(2)) == ("1 Punkt", "2 Punkte")
    refusal = words.error_text(
        errors.IllegalEvent(number=3, reason=errors.BoxFilled(box=Rules.nordic().boxes[0]))
    )
    assert "Einser" in refusal
    assert "filled" not in refusal
    ui.context.settings.change("language", "en")
    assert (set(ui.texts()), words.points_text(1)) == (english, "1 point")


def test_a_chance_reads_as_certain_only_if_it_is(start):
    start()
    chances = [0, 1e-4, 0.046, 0.5, 0.996, 0.9999, 1]
    assert " ".join(map(words.percent, chances)) == "0% <0.1% 4.6% 50% 99.6% >99.9% 100%"
