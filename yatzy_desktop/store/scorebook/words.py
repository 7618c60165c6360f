"""What a heading hints at. The words of our six languages and every pad, and some that neighbours use."""

import re
import unicodedata
from functools import lru_cache

from ...core import Box, Rules
from ...core.boxes import UPPER_BOXES
from .cells import is_number
from .dates import is_date

_OPPONENTS = "opponent, against, vs, motståndare, modstander, motstander, vastustaja, gegner, tegenstander"
_LISTS: dict[str, str] = {
    Box.ONES: "ones, one, aces, ace, ettor, einser, einsen, einer, enere, ykköset, enen, eenen",
    Box.TWOS: "twos, two, deuces, tvåor, zweier, zweien, toere, kakkoset, tweeën",
    Box.THREES: "threes, three, treor, dreier, dreien, treere, kolmoset, drieën",
    Box.FOURS: "fours, four, fyror, vierer, vieren, firere, neloset",
    Box.FIVES: "fives, five, femmor, fünfer, fünfen, femmere, viitoset, vitoset, vijven",
    Box.SIXES: "sixes, six, sexor, sechser, sechsen, seksere, kuutoset, kutoset, zessen",
    Box.ONE_PAIR: "one pair, pair, 1 pair, 1p, par, 1 par, ett par, et par, pari, yksi pari, paar, ein paar",
    Box.TWO_PAIRS: "two pairs, two pair, 2 pairs, 2 pair, 2p, 2 par, två par, to par, kaksi paria, 2 paria, "
    "zwei paare, 2 paare, twee paar",
    Box.THREE_PAIRS: "three pairs, three pair, 3 pairs, 3 pair, 3p, 3 par, tre par, kolme paria, drei paare",
    Box.THREE_OF_A_KIND: "tretal, triss, trips, dreierpasch, kolmoisluku",
    Box.FOUR_OF_A_KIND: "fyrtal, quads, viererpasch, neloisluku, carré",
    Box.FIVE_OF_A_KIND: "femtal, fünferpasch",
    Box.SMALL_STRAIGHT: "ss, short, small, liten, lille, lav",
    Box.LARGE_STRAIGHT: "ls, long, large, stor, høj",
    Box.FULL_STRAIGHT: "royal, cameron",
    Box.FULL_HOUSE: "full house, fh, full, house, f house, kåk, fuldt hus, fullt hus, hus, hytte, täyskäsi, "
    "mökki",
    Box.VILLA: "villa, hus, superkäsi, castle",
    Box.TOWER: "tower, torn, tårn, torni, turm",
    Box.CHANCE: "chance, ch, chans, chancen, sjanse, sattuma, choice, valfritt, frit valg, fritt valg, "
    "vapaa valinta, freie wahl, kans",
    Box.YATZY: "yatzy, yahtzee, kniffel, yacht, maxi yatzy, yatzee, yahtzy, yatzi, jatsi, yams, ytz, "
    "topscore",
    "date": "date, day, played, when, date played, game date, timestamp, datum, dag, dato, päivä, "
    "päivämäärä, pvm, tag, spieltag",
    "year": "year, år, vuosi, jahr, jaar",
    "month": "month, månad, måned, kuukausi, monat, maand",
    "time": "time, tid, klockan, kl, klo, aika, zeit, uhrzeit",
    "name": "name, names, player, players, player name, who, person, user, namn, spelare, vem, navn, "
    "spiller, hvem, nimi, pelaaja, spieler, spielerin, wer, naam, speler, nom, joueur, jugador, "
    + _OPPONENTS,
    "opponent": _OPPONENTS,
    "winner": "winner, loser, won by, vinnare, vinder, vinner, voittaja, sieger, gewinner, verlierer, "
    "winnaar",
    "game": "game, game number, game no, game nr, game num, game id, round, match, spel, parti, omgång, "
    "runda, spil, spill, runde, omgang, peli, kierros, erä, spiel, spiel nr, partie, ronde, potje",
    "counter": "no, nr, nro, num, number, id, index, seat",
    "total": "total, grand total, total score, total points, final, final score, final total, game total, "
    "tot, totalt, totalsumma, totalpoäng, slutsumma, totalsum, i alt, yhteensä, yht, loppusumma, "
    "kokonaispisteet, gesamt, gesamtsumme, gesamtpunkte, endsumme, totaal, totaal generaal, eindtotaal",
    # The total, unless that has a place of its own. On a card they stand for the upper sum.
    "score": "score, scores, points, pts, sum, result, poäng, summa, resultat, point, poeng, pisteet, "
    "tulos, punkte, summe, ergebnis, punten, som",
    "sum": "subtotal, delsumma, mellemsum, delsum, välisumma, zwischensumme, subtotaal",
    "bonus": "bonus, upper bonus, top bonus, upper section bonus, bonuspoäng",
    "extra_bonus": "extra bonus, ekstrabonus, lisäbonus, extra",
    "summary": "best, worst, high, low, highest, lowest, high score, highscores, record, records, median, "
    "wins, losses, games, games played, count, diff, difference, margin, stats, statistics, summary, "
    "overview, leaderboard, bäst, bästa, sämst, rekord, vinster, antal, statistik, bedste, beste, sejre, "
    "seire, statistikk, paras, ennätys, voitot, tilastot, siege, differenz, anzahl, hoogste, laagste, "
    "statistieken",
    "place": "place, rank, position, won, win, placering, plassering, sija, platz, rang",
    "note": "note, notes, comment, comments, remarks, location, where, venue, event, weekday, duration, "
    "minutes, kommentar, anteckning, plats, sted, noter, notat, huom, paikka, ort, bemerkung, notiz, "
    "opmerking",
    "box": "box, category, combination, kategori, ruta, felt, kategorie, feld",
    "rules": "rules, card, scorecard, regler, säännöt, regeln",
    **{word: word for word in ("computer", "assisted", "origin", "marks")},
}
_ALIKE = (
    "k|ok|oak|x|kind|ofkind|ofakind|akind|alike|same|lika|like|ens|samaa|gleiche|erpasch|pasch|gelijke|tal"
)
_STRAIGHT = "s|st|str|strt|straight|straat|strasse|stege|suora|run"
_PATTERNS: dict[str, str] = {
    **{box: f"(nur)?{box.face}(s|er|or|ere|en|t)" for box in UPPER_BOXES},
    Box.THREE_OF_A_KIND: f"(3|three|tre|kolme|drei|drie|t)({_ALIKE})",
    Box.FOUR_OF_A_KIND: f"(4|four|fyra|fire|nelja|vier|f)({_ALIKE})",
    Box.FIVE_OF_A_KIND: f"(5|five|fem|viisi|funf|vijf)({_ALIKE})",
    Box.SMALL_STRAIGHT: f"(s|sm|sml|small|little|low|short|liten|lilla|lille|pieni|kl|kleine)({_STRAIGHT})",
    Box.LARGE_STRAIGHT: f"(l|lg|lrg|lge|large|big|high|long|stora?|store|suuri|iso|gr|grosse|grote)"
    f"({_STRAIGHT})",
    Box.FULL_STRAIGHT: f"(full|fuld|royal|tays|volle)({_STRAIGHT})",
    "extra_bonus": "(yahtzee|yatzy|kniffel|y)bonus.*"
    "|(bonus|extra|additional|weitere)(yahtzee|yatzy|kniffel).*",
    "bonus": "bonus.*",
    "game": r"g\d+",
    "name": r"p\d",
    "sum": "(total|sum|summa|summe|gesamt|totaal)?(of|van)?(the|de)?"
    "(upper|lower|top|bottom|ovre|nedre|oben|unten|oberer?|unterer?|boven|onder|bovenste|onderste)"
    "(section|half|teil|del|helft)?(total|subtotal|sum|score|summa|summe)?",
}
# Among other words these still make a figure a sum of results, as in “Ada Total” or “Average 2023”.
_AVERAGES = (
    "average averages avg mean snitt medel genomsnitt gennemsnit gjennomsnitt keskiarvo schnitt durchschnitt"
)
_AVERAGES += " mittelwert gemiddelde gemiddeld running cumulative"
_TOTALS = "total totals totalt sum summa summe gesamt yhteensa totaal"
_SCORES = "score scores points pts poang point poeng pisteet punkte"
_CARDS = {
    "nordic": "nordic, nordisk, nordiskt, nordisch, pohjoismainen, yatzy",
    "hasbro": "hasbro, yahtzee",
    "kniffel": "kniffel",
    "yacht": "yacht",
    "yacht_dice": "yacht dice",
    "maxi": "maxi, maxi yatzy",
    "maxi_finnish": ", ".join(
        f"maxi yatzy {word}" for word in ("finnish", "finsk", "finskt", "finnisch", "suomalainen")
    ),
}


def plain(text: str) -> str:
    """A word as it is compared: without case, accents, spaces or punctuation."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", text).casefold())


@lru_cache(maxsize=4096)
def person(name: str) -> str:
    """What all spellings of one name share: “Bo”, “BO” and “Bo.” are one person."""
    return unicodedata.normalize("NFKC", name).casefold().rstrip(".,:;*") or name


def _by_word(lists: dict[str, str]) -> dict[str, tuple[str, ...]]:
    found: dict[str, tuple[str, ...]] = {}
    for meaning, listed in lists.items():
        for word in map(plain, listed.split(",")):
            found[word] = (*found.get(word, ()), meaning)
    return found


_MEANINGS, _CARD_NAMES = _by_word(_LISTS), _by_word(_CARDS)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text))


@lru_cache(maxsize=4096)
def meanings(text: str) -> tuple[str, ...]:
    """Mostly one or none. Norwegian “Hus” is a full house, but on a Maxi pad the villa."""
    if not any(map(str.isalpha, text)) or len(text) > 80:
        return ("counter",) if text == "#" else ()
    bare = re.split(r"(?<=.)[(\[=:]", text)[0]  # without “(25 points)” or “= 1”
    unnumbered = re.sub(r"[\d\W]+(p|pts|points)?$", "", bare)
    for word in map(plain, (text, bare, unnumbered)):
        if word in _MEANINGS:
            return _MEANINGS[word]
        if found := [meaning for meaning, pattern in _PATTERNS.items() if re.fullmatch(pattern, word)]:
            return (found[0],)
    words = {*map(plain, _words(bare))}
    if words & {*_AVERAGES.split()}:
        return ("summary",)
    if words & {*_TOTALS.split(), *_SCORES.split()}:
        rest = meanings(owner(bare)) if owner(bare) != bare else ()
        if rest and (rest[0] in Box.__members__.values() or rest[0] in ("bonus", "sum", "summary")):
            return rest
        return ("total",) if words & {*_TOTALS.split()} else ("score",)
    return ()


def hint(text: str) -> str:
    return next(iter(meanings(text)), "")


def box_in(text: str) -> Box | None:
    return found if isinstance(found := hint(text), Box) else None


def owner(heading: str) -> str:
    """“Ada” of “Ada’s score”. Nothing of “Grand total”."""
    if plain(heading) in _MEANINGS:
        return ""
    words = _words(re.sub(r"['’]s\b", "", heading))
    rest = [word for word in words if plain(word) not in f"{_TOTALS} {_SCORES}".split()]
    return " ".join(rest) if rest != words else heading


def is_summary(text: str) -> bool:
    """Whether this, where a name or a date should stand, tells that the figures beside it are no results."""
    return hint(text) in ("total", "score", "sum", "summary", "bonus")


def heads_a_game(text: str) -> bool:
    return is_date(text) or is_number(text) or (hint(text) == "game" and any(map(str.isdigit, text)))


def card_named(text: str) -> Rules | None:
    return next(map(Rules, _CARD_NAMES.get(plain(text), ())), None)


def cards_mentioned(text: str) -> list[Rules]:
    return [rules for word in [text, *_words(text)] if (rules := card_named(word))]
