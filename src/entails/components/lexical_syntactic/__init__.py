"""Edits that change a word together with the structure around it."""
