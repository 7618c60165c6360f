"""Yatzy Desktop: the dice game for one to eight players."""

__version__ = "2.0.0"
