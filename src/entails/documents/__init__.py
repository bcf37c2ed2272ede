"""Checking answers against sources, and searching a corpus for evidence."""
