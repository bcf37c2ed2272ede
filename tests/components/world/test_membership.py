import pytest

from entails.components.reasoning.membership import Membership

CASES = [
    ("proved", "Siemens spokesman Tom Berg said that sales rose.", "Tom Berg works for Siemens."),
    (
        "proved",
        "Tom Berg, a spokesman for Siemens, said that sales rose.",
        "Tom Berg is an employee of Siemens.",
    ),
    (
        "proved",
        "Siemens chairman Tom Berg said that sales rose.",
        "Tom Berg is the chairman of Siemens.",
    ),
    (
        "proved",
        "Honolulu Mayor Tom Berg said that rents rose.",
        "Tom Berg is the mayor of Honolulu.",
    ),
    ("proved", "Floods hit several cities, including Lyon and Turin.", "Floods hit Turin."),
    ("proved", "Marta visited cities such as Lyon.", "Lyon is a city."),
    ("refuted", "Tom Berg is a spokesman for Siemens.", "Tom Berg does not work for Siemens."),
    ("likely", "Marta bought fruits such as pears.", "Marta bought pears."),
    (
        "likely",
        "Tom Berg is the leader of the Green Party.",
        "Tom Berg is a member of the Green Party.",
    ),
]
TRAPS = [
    ("Tom Berg is a Siemens customer.", "Tom Berg is an employee of Siemens."),
    ("Tom Berg was a spokesman for Siemens.", "Tom Berg works for Siemens."),
    ("Former Siemens spokesman Tom Berg said that sales rose.", "Tom Berg works for Siemens."),
    (
        "Siemens vice president Tom Berg said that sales rose.",
        "Tom Berg is the president of Siemens.",
    ),
    ("Tom Berg is a spokesman for Siemens's rival.", "Tom Berg works for Siemens."),
    ("Tom Berg is a spokesman for Siemens or Bosch.", "Tom Berg works for Siemens."),
    ("Marta avoids cities such as Lyon.", "Lyon is a country."),
    ("Floods hit ten cities, not including Lyon.", "Floods hit Lyon."),
    ("Floods hit ten cities, possibly including Lyon.", "Floods hit Lyon."),
    (
        "Several firms, including Siemens, owned the whole market.",
        "Siemens owned the whole market.",
    ),
    ("Tom Berg is a former spokesman for Siemens.", "Tom Berg works for Siemens."),
    ("Tom Berg is a critic of Siemens.", "Tom Berg works for Siemens."),
    ("Tom Berg is not a spokesman for Siemens.", "Tom Berg does not work for Siemens."),
    ("Tom Berg is a Siemens director.", "Tom Berg is the director of Siemens."),
    ("Five firms, including Siemens, paid 3 million euros.", "Siemens paid 3 million euros."),
    ("Few cities, including Lyon, were flooded.", "Lyon was flooded."),
]


@pytest.mark.parametrize(("expected", "text", "hypothesis"), CASES)
def test_derives(outcome, expected, text, hypothesis):
    assert outcome(Membership(), text, hypothesis) == expected


@pytest.mark.parametrize(("text", "hypothesis"), TRAPS)
def test_proves_nothing_that_may_be_false(outcome, text, hypothesis):
    assert outcome(Membership(), text, hypothesis) not in ("proved", "refuted")
