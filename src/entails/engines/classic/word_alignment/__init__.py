"""The one word alignment of the classic engines."""
