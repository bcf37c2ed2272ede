"""From edits to rules, on model-written sentences."""

import pytest

from entails.acquisition.revisions.alignment import classify, minor_pairs, per, words
from entails.acquisition.revisions.extraction import findings
from entails.acquisition.revisions.history import Edit
from entails.acquisition.revisions.parts import Batch
from entails.acquisition.revisions.support import is_suspect
from entails.acquisition.revisions.tally import Tally

LONG = "the old miller of the village ground the rye for all his neighbours in autumn"


def test_the_word_error_rate_ignores_order():
    assert per(words("a b c d"), words("d c b a")) == 0
    assert per(words("a b c d"), words("a b c e f")) == 3 / 5


@pytest.mark.parametrize(
    ("new", "kind"),
    [
        (LONG.replace("miller", "milelr"), "typo"),
        (LONG.replace("rye", "rye and wheat"), "containment"),
        (LONG.replace("rye", "wheat"), "minor"),
        (LONG.replace("all his neighbours", "some poor farmers"), "major"),
        ("the miller never had any neighbours worth a mention", "dissimilar"),
    ],
)
def test_the_classes_of_pairs(new, kind):
    assert classify(words(LONG), words(new)) == kind


def test_sentences_are_aligned_when_they_move():
    old = ("Ada sold the old mill to Tom. The river runs past the big barn.",)
    new = ("The river runs past the large barn. It is new here.", "Ada sold the old mill to Tom.")
    assert list(minor_pairs(Edit({}, old, new), Tally())) == [
        ("The river runs past the big barn.", "The river runs past the large barn.")
    ]


def extracted(parser, frame, new, old, seeds=()):
    tally, edit = Tally(), Edit({}, (frame.format(old),), (frame.format(new),))
    return list(findings(Batch((edit,), Tally()), parser, seeds, tally)), tally.counts


@pytest.mark.parametrize(
    ("frame", "new", "old", "patterns"),
    [
        ("The mill shut {} the flood.", "because of", "due to", ("because of X", "due to X")),
        ("The firm {} the old mill.", "bought", "acquired", ("X buy Y", "X acquire Y")),
        ("The whole town {} on the mill.", "relies", "depends", ("X rely on Y", "X depend on Y")),
        ("The tests {} that the mill works.", "show", "prove", ("show", "prove")),
        ("They made many {} about the mill.", "films", "movies", ("film", "movie")),
    ],
)
def test_a_difference_is_generalized(parser, frame, new, old, patterns):
    [found], _ = extracted(parser, frame, new, old)
    assert found.patterns == patterns


def test_two_changes_give_two_atomic_pairs(parser):
    rest = "for all of his neighbours in the village at the end of each long and rainy autumn"
    rest += ", when the river is high enough to turn the wheel of the mill."
    edit = Edit({}, (f"A big miller buys rye {rest}",), (f"An enormous miller gets rye {rest}",))
    found = findings(Batch((edit,), Tally()), parser, (), Tally())
    assert [each.sentences[1] for each in found] == [
        f"A big miller gets rye {rest}",
        f"An enormous miller buys rye {rest}",
    ]


@pytest.mark.parametrize(
    ("frame", "new", "old", "count"),
    [
        ("The mill was built in {} by the town.", "1890", "1893", "rules.correction"),
        ("The mill was built in {} by the town.", "May", "June", "rules.correction"),
        ("The town built {} mills by the river.", "four", "seven", "rules.correction"),
        ("The mill was built by {} for the town.", "Ada", "Tom", "rules.correction"),
        ("The mill was built {} the great flood.", "before", "after", "rules.antonyms"),
        ("The town built a {} mill by the river.", "large", "small", "rules.antonyms"),
        ("The town built a mill {} the river.", "on", "at", "rules.grammar"),
        ("The mill is {{{{km|3}}}} from the {} town.", "big", "large", "pairs.unrendered"),
    ],
)
def test_what_is_no_rule_is_dropped_and_counted(parser, frame, new, old, count):
    found, counts = extracted(parser, frame, new, old)
    assert (found, counts[count]) == ([], 1)


@pytest.mark.parametrize(("seed", "number"), [("Buy", 1), ("acquires", 1), ("mill", 0)])
def test_a_seed_must_be_in_the_rule_itself(parser, seed, number):
    found, _ = extracted(parser, "The firm {} the old mill.", "bought", "acquired", [seed])
    assert len(found) == number


def test_a_rule_that_the_model_cannot_judge_needs_other_support():
    assert is_suspect("however", "moreover", "adverb", frequency=1)
    assert not is_suspect("however", "nevertheless", "adverb", frequency=1)
    assert not is_suspect("although", "whereas", "conjunction", frequency=2)
    assert not is_suspect("despite", "in spite of", "preposition", frequency=1)
    assert is_suspect("collective", "collectivist", "noun", frequency=1)
    assert is_suspect("in", "during", "preposition", frequency=9)
