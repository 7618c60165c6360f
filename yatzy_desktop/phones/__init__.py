"""Phones as a second view of the table (docs/phones.md). They know `Play` and `core`, and nothing of Qt."""
