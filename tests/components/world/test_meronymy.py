import pytest

from entails.components.reasoning.meronymy import Meronymy

CASES = [
    ("proved", "Bavaria is part of Germany.", "Germany includes Bavaria."),
    ("refuted", "Bavaria is part of Germany.", "Germany is part of Bavaria."),
    ("likely", "Marta injured her finger.", "Marta injured her hand."),
    ("likely", "Marta is in the kitchen.", "Marta is in the house."),
    ("likely", "The wing of the airplane broke.", "The wing is part of the airplane."),
    ("unknown", "Marta injured her hand.", "Marta injured her finger."),
    ("unknown", "Marta bought a kitchen.", "Marta bought a house."),
]
TRAPS = [
    ("Marta dented the wheel.", "Marta dented the car."),
    ("Bavaria is not part of Austria.", "Austria includes Bavaria."),
]


@pytest.mark.parametrize(("expected", "text", "hypothesis"), CASES)
def test_derives(outcome, expected, text, hypothesis):
    assert outcome(Meronymy(), text, hypothesis) == expected


@pytest.mark.parametrize(("text", "hypothesis"), TRAPS)
def test_proves_nothing_that_may_be_false(outcome, text, hypothesis):
    assert outcome(Meronymy(), text, hypothesis) not in ("proved", "refuted")
