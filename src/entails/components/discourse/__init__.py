"""Edits that draw on the rest of the text, or on who says what."""
