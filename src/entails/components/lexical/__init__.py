"""Edits to single words."""
