import pytest

from entails.components.lexical.acronymy import Acronymy

CASES = [
    (
        "proved",
        "The Harbour Safety Board (HSB) met in May. The HSB fined the owner.",
        "The Harbour Safety Board fined the owner.",
    ),
    ("proved", "The Harbour Safety Board (HSB) fined the owner.", "The HSB fined the owner."),
    ("proved", "The United Nations sent a convoy.", "The UN sent a convoy."),
    (
        "proved",
        "The FBI arrested a banker.",
        "The Federal Bureau of Investigation arrested a banker.",
    ),
    (
        "proved",
        "The Harbour Safety Board (HSB) met in May.",
        "HSB stands for Harbour Safety Board.",
    ),
    (
        "refuted",
        "The FBI arrested a banker.",
        "The Federal Bureau of Investigation did not arrest a banker.",
    ),
    (
        "likely refuted",
        "The Harbour Safety Board (HSB) met in May.",
        "HSB stands for High Speed Boat.",
    ),
]
TRAPS = [
    (
        "The Culinary Institute of America (CIA) met. The CIA hired a chef.",
        "The Central Intelligence Agency hired a chef.",
    ),
    ("The IRA lost money.", "The Irish Republican Army lost money."),
    ("The Harbour Safety Board fined the owner.", "The HSB fined the owner."),
]


@pytest.mark.parametrize(("expected", "text", "hypothesis"), CASES)
def test_derives(outcome, expected, text, hypothesis):
    assert outcome(Acronymy(), text, hypothesis) == expected


@pytest.mark.parametrize(("text", "hypothesis"), TRAPS)
def test_proves_nothing_that_may_be_false(outcome, text, hypothesis):
    assert outcome(Acronymy(), text, hypothesis) not in ("proved", "refuted")
