"""The figures of the page's tabs, in words."""

from collections.abc import Sequence

from ....core import Rules
from ....store.fairness import ENOUGH_DICE, Faces, Verdict
from ....store.statistics import BestScore, Figures, Meeting
from ...text.marks import mark_name
from ...text.words import box_name, date_text, level_name, number, percent, signed, translate
from .charts import Shown, count_axis
from .perfect import Perfect


def player_name(name: str, computer: str | None) -> str:
    level = level_name(computer) if computer else name
    return name if level == name else f"{name} ({level})"


def tiles(figures: Figures, perfect: Perfect | None, rules: Rules) -> list[Shown]:
    def beside(figure: str) -> str:
        return translate("Statistics", "perfect play {figure}").format(figure=figure)

    alone = translate("Statistics", "%n played alone", "", figures.games - figures.contested)
    won = translate("Statistics", "{share} of {games}").format(
        share=percent(figures.wins / (figures.contested or 1)), games=number(figures.contested)
    )
    worst = translate("Statistics", "lowest {total}").format(total=min(figures.totals))
    is_hasbro = rules.card == "hasbro"
    rows = [
        (
            translate("Statistics", "Games"),
            number(figures.games),
            alone if figures.contested < figures.games else "",
        ),
        (translate("Statistics", "Wins"), *((number(figures.wins), won) if figures.contested else ("–", ""))),
        (
            translate("Statistics", "Mean"),
            number(figures.mean, 1),
            perfect and beside(number(perfect.mean, 1)),
        ),
        (translate("Statistics", "Best"), str(figures.best), worst if figures.games > 1 else ""),
        (
            translate("Statistics", "Bonus rate"),
            percent(figures.bonus_rate),
            perfect and beside(percent(perfect.bonus_rate)),
        ),
        (
            translate("Statistics", "Yahtzee rate") if is_hasbro else translate("Statistics", "Yatzy rate"),
            percent(figures.yatzy_rate),
            perfect and beside(percent(perfect.yatzy_rate)),
        ),
    ]
    return [{"name": name, "figure": figure, "note": note or ""} for name, figure, note in rows]


def boxes(figures: Figures, perfect: Perfect | None, rules: Rules) -> list[Shown]:
    ideal = perfect.box_means if perfect else {}
    longest = max(1, *figures.box_means.values(), *ideal.values())
    spoken = translate("Statistics", "{box}: {mean}, perfect play {perfect}")
    rows: list[Shown] = []
    for box, mean in figures.box_means.items():
        texts = {
            "box": box_name(box, rules),
            "mean": number(mean, 1),
            "perfect": number(ideal[box], 1) if ideal else "…",
        }
        rows.append(
            {
                **texts,
                "length": mean / longest,
                "mark": ideal[box] / longest if ideal else -1,
                "difference": signed(round(mean, 1) - round(ideal[box], 1), 1) if ideal else "",
                "spoken": spoken.format(**texts),
            }
        )
    return rows


def meetings(records: Sequence[Meeting]) -> list[Shown]:
    words = translate("Statistics", "Won {wins}, tied {ties}, lost {losses}. Mean margin {margin}.")
    return [
        {
            "name": player_name(record.rival, record.computer),
            "score": f"{number(record.wins)} – {number(record.losses)}",
            "shares": [part / sum(parts) for part in parts],
            "words": words.format(
                wins=number(record.wins),
                ties=number(record.ties),
                losses=number(record.losses),
                margin=signed(record.margin, 1),
            ),
        }
        for record in records
        for parts in [(record.wins, record.ties, record.losses)]
    ]


def best_scores(scores: Sequence[BestScore]) -> list[Shown]:
    return [
        {
            "place": 0 if score.marks else 1 + sum(other.total > score.total for other in scores),
            "name": score.name,
            "total": str(score.total),
            "date": date_text(score.date),
            "marks": [mark_name(mark) for mark in score.marks],
            "game": "" if "pad" in score.marks else score.game_id,
        }
        for score in scores
    ]


def dice(faces: Faces) -> Shown:
    title, text = {
        Verdict.TOO_FEW: (
            translate("Dice", "Too early to say"),
            translate("Dice", "It takes at least {enough} dice to tell. Play a game and look again."),
        ),
        Verdict.FAIR: (
            translate("Dice", "The dice are behaving like fair dice"),
            translate("Dice", "Fair dice come out at least this uneven {chance} of the time."),
        ),
        Verdict.UNUSUAL: (
            translate("Dice", "A little uneven, as fair dice sometimes are"),
            translate("Dice", "Fair dice come out at least this uneven {chance} of the time."),
        ),
        Verdict.SUSPECT: (
            translate("Dice", "These dice have been very uneven"),
            translate("Dice", "Fair dice come out this uneven less than one time in a thousand."),
        ),
    }[faces.verdict]
    top, ticks = count_axis(max(*faces.counts, faces.expected + faces.usual_spread))
    readings = [
        translate("Dice", "Face {face}: {count}").format(face=face, count=number(count))
        for face, count in enumerate(faces.counts, 1)
    ]
    test = translate("Dice", "Chi-square {figure} with 5 degrees of freedom, from {dice} dice.")
    return {
        "verdict": faces.verdict,
        "rolled": faces.rolled > 0,
        "title": title,
        "text": text.format(enough=ENOUGH_DICE, chance=percent(faces.chance)),
        "test": test.format(figure=number(faces.chi_square, 2), dice=number(faces.rolled)),
        "bars": [
            {"height": count / top, "count": number(count), "share": percent(count / (faces.rolled or 1), 1)}
            for count in faces.counts
        ],
        "up": ticks,
        "fair": faces.expected / top,
        "spread": min(faces.usual_spread, faces.expected) / top,
        "fair_text": translate("Dice", "Fair dice: {count} of each").format(count=number(faces.expected)),
        "spoken": "; ".join(readings),
    }
