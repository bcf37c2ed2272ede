"""The proof engine: select evidence, derive the hypothesis, decide, report."""
