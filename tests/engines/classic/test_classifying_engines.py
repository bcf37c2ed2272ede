import json

import numpy as np
import pytest

import entails
from entails import InputError, Label
from entails.engines.classic.lexical import SOURCES, fit_reliabilities, word_chances
from entails.recipe import Recipe

pytestmark = pytest.mark.usefixtures("one_parser")

SHIPPED = "overlap", "lexical", "alignment"
TEXT = "It rained all day. The young waiter painted a wooden door. Nobody came."
PEOPLE = "baker", "nurse", "pilot", "farmer", "judge", "driver", "sailor", "teacher"
# Both hypotheses have all of the text's words, so only structure can tell them apart.
ROLES = [
    (f"The {one} greeted the {other}.", hypothesis, label)
    for one, other in zip(PEOPLE, reversed(PEOPLE), strict=True)
    for hypothesis, label in (
        (f"The {other} was greeted by the {one}.", Label.ENTAILMENT),
        (f"The {one} was greeted by the {other}.", Label.UNKNOWN),
    )
]


def trained(name, **settings):
    return Recipe(name).train(ROLES, settings, False, 0)


@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_engine_gives_all_three_labels_and_its_evidence(name):
    engine = entails.load(name)
    follows = engine.judge(TEXT, "The waiter painted a door.")
    assert follows.label == "entailment" and follows.workings.features
    assert [span.quote for span in follows.evidence] == ["The young waiter painted a wooden door."]
    assert engine.judge(TEXT, "The waiter did not paint a wooden door.").label == "contradiction"
    assert engine.judge(TEXT, "Some tourists climbed a volcano in Peru.").label == "unknown"
    assert engine.judge(TEXT, TEXT).label == "entailment"


@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_file_has_the_features_of_today(name):
    """If not, run scripts/fit_classic.py."""
    engines = entails.load(name), trained(name)
    shipped, fresh = ([term.feature for term in e.state.classifier.terms] for e in engines)
    assert shipped == fresh


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("alignment", {"classifier": "logistic"}),
        ("alignment", {"classifier": "svm"}),
        ("alignment", {"classifier": "adaboost"}),
        ("tree-kernel", {}),
        ("subsequence-kernel", {}),
    ],
)
def test_who_did_what_is_learned_and_carries_over_to_new_words(name, settings):
    engine, text = trained(name, **settings), "The dog chased the boy."
    follows = engine.judge(text, "The boy was chased by the dog.")
    assert follows.label == "entailment" and follows.workings.features[0].weight > 0
    assert [link.source for link in follows.workings.alignment] == ["boy", "chased", "dog"]
    assert engine.judge(text, "The dog was chased by the boy.").label == "unknown"


@pytest.mark.parametrize("kernel", ["trees", "lexical"])
def test_without_placeholders_the_tree_kernel_cannot_see_roles(kernel):
    one, other = trained("tree-kernel", kernel=kernel).judge_all(pair[:2] for pair in ROLES[:2])
    assert one.probabilities == other.probabilities


def test_a_bad_decay_is_refused():
    with pytest.raises(InputError, match="decay of tree-kernel"):
        trained("tree-kernel", decay="0")


@pytest.mark.parametrize("combine", ["noisy-or", "best"])
def test_the_lexical_model_recovers_reliabilities_from_the_labels_of_pairs(combine):
    chance, true = np.random.default_rng(0), np.full(len(SOURCES), 0.5)
    true[:3] = 0.95, 0.7, 0.3
    pairs = [np.eye(len(SOURCES))[chance.integers(3, size=2)] for _ in range(2000)]
    follow = (chance.random() < word_chances(each, true, combine).prod() for each in pairs)
    labels = [Label.ENTAILMENT if each else Label.UNKNOWN for each in follow]
    assert fit_reliabilities(pairs, labels, combine) == pytest.approx(true, abs=0.05)


def test_the_lexical_score_is_the_product_of_the_chances_that_are_shown():
    workings = entails.load("lexical").judge(TEXT, "The waiter painted a gate in Peru.").workings
    assert workings.score == pytest.approx(np.prod([e.strength for e in workings.alignment]))


def test_a_lexical_file_without_a_reliability_is_refused(tmp_path):
    entails.load("lexical").save(path := tmp_path / "lexical.json")
    saved = json.loads(path.read_text())
    del saved["state"]["reliabilities"]["synonym"]
    path.write_text(json.dumps(saved))
    with pytest.raises(InputError, match="reliability"):
        entails.load(path)
