"""Comparing two texts."""
