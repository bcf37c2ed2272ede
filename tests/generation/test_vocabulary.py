"""A pair of words that WordNet does not vouch for would never be used."""

from entails.generation.vocabulary import KINDS, OPPOSITES, SYNONYMS
from entails.knowledge import lexicon


def unvouched(tables, link):
    def is_sure(one, other, pos):
        return bool((found := link(one, other, pos)) and found.sure)

    return [
        (word, other)
        for pos, table in tables.items()
        for word, others in table.items()
        for other in others
        if not (is_sure(word, other, pos) or is_sure(other, word, pos))
    ]


def test_wordnet_vouches_for_the_synonyms_and_the_kinds():
    assert unvouched(SYNONYMS, lexicon.containment) == []
    assert unvouched({"n": KINDS}, lexicon.containment) == []


def test_wordnet_vouches_for_the_opposites():
    assert unvouched(OPPOSITES, lexicon.opposition) == []
