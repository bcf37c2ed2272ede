"""From a sentence to its tree: the parser, and repairs to what it gives."""
