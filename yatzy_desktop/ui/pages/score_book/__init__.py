"""Importing a score book."""
