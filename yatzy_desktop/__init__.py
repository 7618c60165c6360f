"""Yatzy Desktop: the dice game for one to six players."""

__version__ = "1.0.0"
