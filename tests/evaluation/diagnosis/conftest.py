from functools import partial

import pytest

import entails
from entails.evaluation import diagnosis
from entails.formats import AtomicPair, Pair
from entails.proof import Label

LABELS = {label.value[0]: label for label in Label}


class Study:
    """Gold pairs, each written with the answer that `system` gives to it."""

    def __init__(self):
        self.pairs, self.atomic, self.answers = [], [], {}

    def add(self, gold, said, count=1, phenomenon=None, parent=None, **fields):
        """Labels go by their initials. With a phenomenon, the pairs are atomic."""
        for _ in range(count):
            id = str(len(self.answers) + 1)
            row = {"id": id, "text": f"Text {id}.", "hypothesis": "Claim.", "label": LABELS[gold]}
            if phenomenon:
                row |= {"parent": parent or "", "phenomenon": phenomenon}
                self.atomic.append(AtomicPair(**row | fields))
            else:
                self.pairs.append(Pair(**row | fields))
            self.answers[(row | fields)["text"]] = LABELS[said]
        return id

    def system(self, text, hypothesis):
        return self.answers[text]

    def diagnose(self, systems=None, **options):
        systems = self.system if systems is None else systems
        return diagnosis.diagnose(self.pairs, self.atomic, systems, load=entails.load, **options)


@pytest.fixture
def study():
    return Study()


@pytest.fixture(scope="session")
def diagnose():
    return partial(diagnosis.diagnose, load=entails.load)
