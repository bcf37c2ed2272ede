import math
import random

import pytest

from entails import Label
from entails.engines.classic.classifiers import Classifier, Term
from entails.engines.classic.fitting import fit_classifier, fit_kernel_machine

YES, NO, MAYBE = Label.ENTAILMENT, Label.CONTRADICTION, Label.UNKNOWN


def test_a_kernel_machine_keeps_only_what_examples_share():
    labels = [YES, NO, MAYBE] * 10
    rows = [{str(label): 1.0, f"once {at}": 1.0} for at, label in enumerate(labels)]
    machine = fit_kernel_machine(rows, labels, 0)
    assert {term.feature for term in machine.terms} == set(map(str, labels))
    new = {"contradiction": 1.0, "unseen": 1.0}
    assert machine.probabilities(new)[NO] > 0.9
    assert [feature.name for feature in machine.explain(new)] == ["contradiction"]


def test_a_kernel_machine_is_not_sure_of_noise_that_it_has_learned_by_heart():
    chance = random.Random(0)
    rows = [{str(chance.randrange(300)): 1.0 for _ in range(10)} for _ in range(200)]
    machine = fit_kernel_machine(rows[:100], [YES, NO] * 50, 0)
    assert sum(max(machine.probabilities(row).values()) for row in rows[100:]) / 100 < 0.7


@pytest.mark.parametrize("kind", ["logistic", "svm", "adaboost"])
@pytest.mark.parametrize("labels", [[YES, NO], [YES, YES, NO, NO, MAYBE]])
def test_a_label_may_have_a_single_pair(kind, labels):
    rows = [{"x": float(label is YES), "y": float(label is NO)} for label in labels]
    chances = fit_classifier(rows, labels, kind).probabilities(rows[0])
    assert chances.keys() == set(labels) and max(chances, key=chances.get) is YES


@pytest.mark.parametrize("weights", [(0.0,), (0.0, math.nan), (0.0, math.inf)])
def test_damaged_weights_are_refused(weights):
    with pytest.raises(ValueError, match="weight"):
        Classifier((YES, NO), (0.0, 0.0), (Term("x", weights),))
