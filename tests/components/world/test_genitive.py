import pytest

from entails.components.reasoning.genitive import Genitive

CASES = [
    ("proved", "Marta's car is red.", "Marta has a car."),
    ("proved", "Marta's brother does not smoke.", "Marta has a brother."),
    ("proved", "Marta is Tom's mother.", "Tom is Marta's child."),
    ("proved", "Marta is the wife of Tom.", "Tom is married to Marta."),
    ("refuted", "Marta is Tom's mother.", "Tom is Marta's father."),
    ("refuted", "Marta's car is red.", "Marta does not have a car."),
    ("likely", "Marta is Tom's wife.", "Tom is Marta's husband."),
]
TRAPS = [
    ("Marta's house was destroyed.", "Marta has a house."),
    ("Marta's dog is dead.", "Marta has a dog."),
    ("Marta's late husband is buried here.", "Marta has a husband."),
    ("Marta's next car is a Fiat.", "Marta has a car."),
    ("Marta's dream house is red.", "Marta has a house."),
    ("Marta's train is late.", "Marta has a train."),
    ("This is not Marta's car.", "Marta has a car."),
    ("Nobody's car is red.", "Nobody has a car."),
    ("Marta is Tom's former wife.", "Tom is married to Marta."),
    ("Marta is Tom's sister.", "Tom is Marta's sister."),
    ("Marta is Tom's mother.", "Tom is Marta's son."),
]


@pytest.mark.parametrize(("expected", "text", "hypothesis"), CASES)
def test_derives(outcome, expected, text, hypothesis):
    assert outcome(Genitive(), text, hypothesis) == expected


@pytest.mark.parametrize(("text", "hypothesis"), TRAPS)
def test_proves_nothing_that_may_be_false(outcome, text, hypothesis):
    assert outcome(Genitive(), text, hypothesis) not in ("proved", "refuted")
