"""Atomic pairs, each of which isolates one phenomenon (Cabrio 2011, chapter 6)."""
