import pytest

from entails.components.reasoning.metonymy import Metonymy

CASES = [
    ("likely", "Madrid rejected the offer.", "The Spanish government rejected the offer."),
    ("likely", "The Kremlin denied the report.", "Russia denied the report."),
    ("likely", "Marta reads Dickens.", "Marta reads books by Dickens."),
    (
        "likely refuted",
        "Madrid rejected the offer.",
        "The Spanish government did not reject the offer.",
    ),
    ("unknown", "Madrid rejected the offer.", "The Italian government rejected the offer."),
]
TRAPS = [
    ("Madrid flooded.", "Spain flooded."),
]


@pytest.mark.parametrize(("expected", "text", "hypothesis"), CASES)
def test_derives(outcome, expected, text, hypothesis):
    assert outcome(Metonymy(), text, hypothesis) == expected


@pytest.mark.parametrize(("text", "hypothesis"), TRAPS)
def test_proves_nothing_that_may_be_false(outcome, text, hypothesis):
    assert outcome(Metonymy(), text, hypothesis) not in ("proved", "refuted")
