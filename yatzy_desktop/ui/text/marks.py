"""The words for what sets a game or a score apart."""

from .words import translate


def mark_name(mark: str) -> str:
    return {
        "assisted": translate("Marks", "Assisted"),
        "challenge": translate("Marks", "Challenge"),
        "computer": translate("Marks", "Computer"),
        "imported": translate("Marks", "Imported"),
        "pad": translate("Marks", "Score pad"),
        "replayed": translate("Marks", "Replayed"),
    }[mark]
