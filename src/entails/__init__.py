"""Textual entailment that shows its work."""
