import pytest

from entails.components.reasoning.spatial import Spatial

CASES = [
    ("proved", "Lyon is north of Marseille.", "Marseille is south of Lyon."),
    ("proved", "Leeds is 30 miles north of Sheffield.", "Sheffield is 30 miles south of Leeds."),
    ("proved", "The lamp is above the table.", "The table is below the lamp."),
    ("proved", "The bakery is next to the church.", "The church is near the bakery."),
    ("proved", "A cat is sleeping beside a stove.", "A cat is sleeping near a stove."),
    ("refuted", "Lyon is north of Marseille.", "Marseille is north of Lyon."),
    ("refuted", "The cat is inside the box.", "The cat is outside the box."),
    ("likely", "The van is in front of the house.", "The house is behind the van."),
    ("likely", "Marta is waiting in the station.", "Marta is waiting at the station."),
    ("unknown", "The bakery is near the church.", "The bakery is next to the church."),
]
TRAPS = [
    ("The ladder is inside the shed.", "The ladder was outside the shed."),
    ("The price is above the limit.", "The price is under the limit now."),
    ("The road is north of the lake.", "The road is east of the lake."),
    ("A cat is inside the box.", "A cat is outside the box."),
    ("The cat slept inside the box.", "The cat slept outside the box."),
    ("Every house is near a well.", "A well is near every house."),
    ("Marta is under pressure.", "Marta is below pressure."),
]


@pytest.mark.parametrize(("expected", "text", "hypothesis"), CASES)
def test_derives(outcome, expected, text, hypothesis):
    assert outcome(Spatial(), text, hypothesis) == expected


@pytest.mark.parametrize(("text", "hypothesis"), TRAPS)
def test_proves_nothing_that_may_be_false(outcome, text, hypothesis):
    assert outcome(Spatial(), text, hypothesis) not in ("proved", "refuted")
