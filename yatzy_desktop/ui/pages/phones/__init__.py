"""Inviting phones."""
