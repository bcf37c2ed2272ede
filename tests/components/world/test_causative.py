import pytest

from entails.components.lexical_syntactic.causative import Causative

CASES = [
    ("proved", "Marta broke the vase.", "The vase broke."),
    ("proved", "The storm sank a ship.", "A ship sank."),
    ("proved", "The fire killed a farmer.", "A farmer died."),
    ("proved", "Two sailors were killed in the storm.", "Two sailors died in the storm."),
    ("proved", "A bomb exploded, killing seven people.", "Seven people died."),
    ("refuted", "Marta opened the door.", "The door did not open."),
    ("unknown", "The vase broke.", "Marta broke the vase."),
]
TRAPS = [
    ("Marta opened a shop.", "A shop closed."),
    ("Marta almost broke the vase.", "The vase broke."),
    ("Marta killed exactly two wasps.", "Exactly two wasps died."),
    ("Marta stopped a bus twice.", "A bus did not stop."),
    ("Marta changed her shirt.", "Her shirt changed."),
    ("Marta landed a fish.", "A fish landed."),
    ("Marta rang the office.", "The office rang."),
    ("Marta broke the vase first.", "The vase broke first."),
    ("Marta opened the door with Tom.", "The door opened with Tom."),
    ("Marta broke the vase again.", "The vase broke again."),
    ("The report was false, killing seven people in fiction.", "Seven people died."),
    ("Nobody broke the vase.", "The vase broke."),
    ("The vase broke.", "Nobody broke the vase."),
    ("Marta did not break the vase.", "The vase did not break."),
    ("Marta broke the law.", "The law broke."),
    ("Marta broke the vase.", "Marta broke."),
    ("The door was closed.", "The door closed."),
    ("The senate killed the bill.", "The bill died."),
    ("No bomb exploded, killing seven people.", "Seven people died."),
]


@pytest.mark.parametrize(("expected", "text", "hypothesis"), CASES)
def test_derives(outcome, expected, text, hypothesis):
    assert outcome(Causative(), text, hypothesis) == expected


@pytest.mark.parametrize(("text", "hypothesis"), TRAPS)
def test_proves_nothing_that_may_be_false(outcome, text, hypothesis):
    assert outcome(Causative(), text, hypothesis) not in ("proved", "refuted")
