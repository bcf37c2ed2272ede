import math
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from entails.engines.classic import features
from entails.engines.classic.features.fragments import tree_fragments
from entails.engines.classic.features.patterns import entailment_patterns, subsequences
from entails.engines.classic.features.shallow import common_subsequence


def everything(alignment):
    passages = alignment.text.passage, alignment.hypothesis.passage
    return {
        **features.shallow_features(*passages),
        **features.ngram_features(*passages),
        **features.coverage_features(alignment),
        **features.structure_features(alignment),
        **features.predicate_features(alignment),
        **features.trigger_features(alignment),
    }


@pytest.mark.parametrize(
    ("feature", "text", "fires", "stays"),
    [
        ("missing names", "Ada met Lopez.", "Ada met Okafor.", "Ada met a baker."),
        ("rival entity in the text", "Ada lives in Peru.", "Ada lives in Chile.", "Ada lives."),
        ("subject and object swapped", "The dog chased the boy.", "The boy chased the dog.",
         "The boy was chased by the dog."),
        ("other preposition", "A cat sat on a box.", "A cat sat under a box.", "A cat sat on it."),
        ("replaced words", "Ada sold a kettle.", "Ada sold a horse.", "Ada sold a new kettle."),
        ("one side denies the other", "Ada fed a poodle.", "Ada did not feed a dog.",
         "Ada did not feed a white poodle."),
        ("one side denies the other", "Nobody is feeding a dog.", "A man is feeding a poodle.",
         "A man is feeding a horse."),
        ("only an antonym differs", "The tea is hot.", "The tea is cold.", "The tea is not cold."),
        ("fact only in the hypothesis", "Ada hopes to sell the mill.", "Ada sold the mill.",
         "Ada hopes to sell a mill."),
        ("dropped in a downward context", "No old dog barked.", "No dog barked.",
         "No old dog barked loudly."),
        ("stronger quantifier", "Some dogs barked.", "All dogs barked.", "The dogs barked."),
        ("amount conflicts", "Ada sold 12 loaves.", "Ada sold 20 loaves.", "Ada sold 20 cakes."),
        ("amount follows", "Ada sold 12 loaves.", "Ada sold more than 10 loaves.", "Ada sold it."),
        ("time conflicts", "Ada left in 1990.", "Ada left in 1995.", "Ada left before 1995."),
    ],
)  # fmt: skip
def test_a_trigger_fires_only_where_it_should(aligned, feature, text, fires, stays):
    assert everything(aligned(text, fires))[feature] > 0
    assert everything(aligned(text, stays))[feature] == 0


def test_loose_overlap_accepts_what_strict_overlap_does_not(aligned):
    found = everything(aligned("Ada bought a poodle.", "Ada purchased a dog."))
    assert found["loose unary overlap"] == found["loose binary overlap"] == 1
    assert (found["strict unary overlap"], found["strict binary overlap"]) == (1 / 3, 0)


def test_ngram_scores(aligned):
    found = everything(aligned("Ada sold bread at noon.", "Ada sold bread."))
    assert found["BLEU"] == pytest.approx(1)
    assert (found["ROUGE-1"], found["ROUGE-2"], found["ROUGE-L"]) == (6 / 8, 4 / 6, 6 / 8)
    assert found["word displacement"] == 0


def test_a_rare_word_counts_for_more(aligned):
    hypothesis = "A man saw a marmot."
    common, rare = (everything(aligned(f"A {w} slept.", hypothesis)) for w in ("man", "marmot"))
    assert common["word overlap"] == rare["word overlap"]
    assert common["rare word overlap"] < rare["rare word overlap"]


@pytest.mark.parametrize("odd", ["It is.", "7", "日本語", "# A\n\n- b\n- c", "word " * 150, "a_"])
def test_every_pair_has_the_same_finite_features(aligned, odd):
    plain = "Ada sold a loaf."
    for pair in ((odd, plain), (plain, odd), (odd, odd)):
        alignment = aligned(*pair)
        found = everything(alignment)
        assert list(found) == list(everything(aligned(plain, plain)))
        found |= tree_fragments(alignment, 0.5) | entailment_patterns(alignment, 0.5)
        assert all(map(math.isfinite, found.values()))


@given(st.text("abc", max_size=9), st.text("abc", max_size=9))
def test_the_common_subsequence_agrees_with_its_definition(one, other):
    @cache
    def longest(a, b):
        if not (a and b):
            return 0
        if a[0] == b[0]:
            return 1 + longest(a[1:], b[1:])
        return max(longest(a[1:], b), longest(a, b[1:]))

    assert common_subsequence(one, other) == longest(one, other)


def test_placeholders_make_pairs_with_one_rewriting_alike(aligned):
    def fragments(text, hypothesis, **options):
        return tree_fragments(aligned(text, hypothesis), 0.5, **options)

    kept = "The dog chased the boy.", "The dog chased the boy."
    swapped = "The dog chased the boy.", "The boy chased the dog."
    alike = "The nurse greeted the pilot.", "The pilot greeted the nurse."
    assert fragments(*swapped) == fragments(*alike) != fragments(*kept)
    assert fragments(*swapped)["T: ROOT[=ROOT](nsubj[=dobj], dobj[=nsubj])"] == 0.25
    assert fragments(*swapped, has_placeholders=False) == fragments(*kept, has_placeholders=False)


def test_a_pattern_is_the_difference_between_spines(aligned):
    text = "The dog chased the boy."
    assert "left spines agree" in entailment_patterns(aligned(text, text), 0.5)
    swapped = entailment_patterns(aligned(text, "The boy chased the dog."), 0.5)
    assert {"OBJ in T for SUBJ in H", "roots: agree"} <= swapped.keys()
    assert not entailment_patterns(aligned(text, "The dog slept."), 0.5)


def test_a_gap_in_a_subsequence_costs():
    found = dict(subsequences("ABC", 0.5))
    assert (found["A"], found["A B"], found["A C"], found["A B C"]) == (1, 0.5, 0.25, 0.25)
