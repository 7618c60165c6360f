"""Choosing a card and its house rules, wherever that is done."""
