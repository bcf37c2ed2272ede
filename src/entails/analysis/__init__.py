"""Parsed sentences and what can be read off them; and a tree back into English."""
