"""What the engine knows: the lexicon, word lists and rules."""
