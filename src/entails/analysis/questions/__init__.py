"""Questions and their answers, as statements."""
