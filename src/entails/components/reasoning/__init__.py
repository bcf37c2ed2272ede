"""Edits that rest on logic, arithmetic or knowledge of the world."""
