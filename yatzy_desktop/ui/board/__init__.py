"""Dice and card for any position, shared by the table and the pages."""
