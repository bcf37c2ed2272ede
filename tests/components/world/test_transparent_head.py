import pytest

from entails.components.lexical_syntactic.transparent_head import TransparentHead

CASES = [
    ("proved", "A group of students entered the hall.", "Students entered the hall."),
    ("proved", "Marta ate a piece of bread.", "Marta ate bread."),
    ("proved", "Marta drank a cup of tea.", "Marta drank tea."),
    ("proved", "The city of Lyon built a bridge.", "Lyon built a bridge."),
    ("proved", "Marta visited Lyon.", "Marta visited the city of Lyon."),
    ("proved", "Marta visited the French city of Lyon.", "Lyon is a French city."),
    ("refuted", "Marta ate a piece of bread.", "Marta did not eat bread."),
    ("likely", "Students entered the hall.", "A group of students entered the hall."),
    ("unknown", "Marta bought a picture of a horse.", "Marta bought a horse."),
]
TRAPS = [
    ("Marta bought a pair of shoes.", "Marta bought a shoe shop."),
    ("A group of students did not leave.", "Students did not leave."),
    ("A team of horses pulled the cart alone.", "Horses pulled the cart alone."),
    ("Marta visited the state of Washington.", "Marta visited the city of Washington."),
    ("Marta visited the city of New York.", "Marta visited the state of New York."),
    ("Marta ate a piece of the cake.", "Marta ate the cake."),
    ("Marta visited the largest city of France.", "Marta visited the city of France."),
    ("Marta broke a cup of tea.", "Marta broke tea."),
    ("Marta founded a group of students.", "Marta founded students."),
    ("The state of Greece worries Marta.", "Greece is a city."),
]


@pytest.mark.parametrize(("expected", "text", "hypothesis"), CASES)
def test_derives(outcome, expected, text, hypothesis):
    assert outcome(TransparentHead(), text, hypothesis) == expected


@pytest.mark.parametrize(("text", "hypothesis"), TRAPS)
def test_proves_nothing_that_may_be_false(outcome, text, hypothesis):
    assert outcome(TransparentHead(), text, hypothesis) not in ("proved", "refuted")
