"""Edits to the structure of a sentence."""
