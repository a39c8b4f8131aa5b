"""Bots against each other, with no database."""
