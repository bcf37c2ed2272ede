"""Numbers, amounts, dates and times, read as intervals."""
