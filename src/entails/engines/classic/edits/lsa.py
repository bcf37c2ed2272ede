"""Relatedness rules from a corpus, by latent semantic analysis."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from entails.analysis.discourse import WORD
from entails.engines.classic.edits.rules import Links, RuleTable
from entails.errors import InputError
from entails.extras import need
from entails.formats import BadRow
from entails.formats.documents import read_documents
from entails.formats.layout import blocks

_VOCABULARY = 20_000  # the commonest words
_LEAST_CONTEXTS = 3  # rarer words look alike by chance
_CONTEXT = 200  # words
_NEIGHBOURS = 10
_ROWS = 500  # of similarities in memory at once


def lsa_rules(corpus: Path, dimensions: int, threshold: float, seed: int) -> RuleTable:
    """Each word with its nearest neighbours. A rule's probability is their cosine."""
    need("classic", "LSA", "sklearn")
    from sklearn.decomposition import TruncatedSVD
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.preprocessing import normalize

    counter = TfidfVectorizer(
        analyzer=list, min_df=_LEAST_CONTEXTS, max_features=_VOCABULARY, sublinear_tf=True
    )
    too_small = InputError(
        f"{corpus} is too small for LSA, which needs words that recur in many paragraphs."
    )
    try:
        by_word = counter.fit_transform(_contexts(corpus)).T
    except InputError:
        raise
    except ValueError:  # no word is left
        raise too_small from None
    # Without a reduction, only words of the same paragraphs would be related.
    if (dimensions := min(dimensions, min(by_word.shape) // 2)) < 2:
        raise too_small
    vectors = normalize(TruncatedSVD(dimensions, random_state=seed).fit_transform(by_word))
    words = counter.get_feature_names_out().tolist()
    links: Links = {}
    for start in range(0, len(words), _ROWS):
        for at, row in enumerate((vectors[start : start + _ROWS] @ vectors.T).round(3), start):
            row[at] = 0
            near = np.flatnonzero(row >= threshold)
            nearest = near[np.argsort(-row[near], kind="stable")[:_NEIGHBOURS]]
            if len(nearest):
                links[words[at]] = {words[other]: float(row[other]) for other in nearest}
    return RuleTable("lsa", "entailment", links)


def _contexts(corpus: Path) -> Iterator[list[str]]:
    for document in read_documents([corpus]):
        if isinstance(document, BadRow):
            raise InputError(document.error)
        for block in blocks(document.text):
            found = WORD.findall(document.text[block.start : block.end].lower())
            words = [word for word in found if not word.isdigit()]  # 1998 is no word for 1999
            yield from (words[at : at + _CONTEXT] for at in range(0, len(words), _CONTEXT))
