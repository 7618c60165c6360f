"""The names of a person's milestones."""

from ...core.milestones import Feat
from .words import translate


def milestone_name(feat: Feat) -> str:
    return {
        Feat.FIRST_WIN: translate("Milestone", "First win"),
        Feat.FIRST_BONUS: translate("Milestone", "First bonus"),
        Feat.FIRST_YATZY: translate("Milestone", "First Yatzy"),
        Feat.FIRST_300: translate("Milestone", "First 300"),
        Feat.FIRST_500: translate("Milestone", "First 500 with six dice"),
        Feat.TENTH_GAME: translate("Milestone", "Tenth game"),
        Feat.HUNDREDTH_GAME: translate("Milestone", "Hundredth game"),
    }[feat]
