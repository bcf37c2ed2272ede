"""Rules from a plain corpus: templates that are said of the same things may entail each other."""

from entails.acquisition.corpus.mining import METHODS, TOP, mine_corpus

__all__ = ["METHODS", "TOP", "mine_corpus"]
