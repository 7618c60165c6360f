"""Challenges and races, as both the table and the sharing pages show them."""
