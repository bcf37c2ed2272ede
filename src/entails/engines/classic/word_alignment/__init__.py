"""The one word alignment of the classic engines.

Unlike `analysis.alignment`, which pairs the words of two sentences for a proof, it takes a whole
text, accepts loose links, and says by which resource each was found.
"""

from entails.engines.classic.word_alignment.aligner import WordAlignment, align
from entails.engines.classic.word_alignment.excerpts import read_excerpts

__all__ = ["WordAlignment", "align", "read_excerpts"]
