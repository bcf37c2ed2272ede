import pytest

from entails.components.lexical.geography import Geography

CASES = [
    ("proved", "Marta was born in Lyon.", "Marta was born in France."),
    ("proved", "Marta was born in Osaka.", "Marta was born in Asia."),
    ("proved", "Marta was not born in France.", "Marta was not born in Lyon."),
    ("proved", "The fair was held in Tarnwick, Ohio.", "Tarnwick is in Ohio."),
    ("proved", "The fair was held in Lyon, France.", "Lyon is located in France."),
    ("proved", "The driver was arrested in Tarnwick, Ohio.", "The driver was arrested in Ohio."),
    ("proved", "Marta lives in Lyon.", "Marta lives in Lyon, France."),
    ("proved", "The firm left Britain.", "The firm left the United Kingdom."),
    ("refuted", "Marta was born in Dublin.", "Marta was born in Britain."),
    ("refuted", "Marta was born in Lyon.", "Marta was born in Spain."),
    ("refuted", "Marta was born in Scotland.", "Marta was not born in Britain."),
    (
        "likely",
        "The ferry left Bergen and sailed along the coast of Norway.",
        "Bergen is in Norway.",
    ),
    ("likely", "Marta was born in Paris.", "Marta was born in France."),
    ("unknown", "Marta was born in France.", "Marta was born in Lyon."),
    ("unknown", "Marta worked in Lyon.", "Marta worked in Spain."),
]
TRAPS = [
    ("Marta grew up in Paris, Texas.", "Marta grew up in France."),
    ("Marta did not live in Lyon.", "Marta did not live in France."),
    ("Only Marta lives in Lyon.", "Only Marta lives in France."),
    ("Marta only works in Lyon.", "Marta only works in France."),
    ("The twins were born in Lyon.", "The twins were born in Spain."),
    ("Marta was born in Lyon or Madrid.", "Marta was born in France."),
    ("Marta nearly died in Lyon.", "Marta died in Spain."),
    ("Marta was born again in Lyon.", "Marta was born in Spain."),
    ("The engine died in Lyon.", "The engine died in Spain."),
    ("Marta may live in France.", "Marta may live in Lyon."),
    ("Marta was born in Guam.", "Marta was born in the United States."),
    ("Marta was born in San Juan.", "Marta was born in the United States."),
    ("Marta was born in Belfast.", "Marta was born in Ireland."),
    ("Marta was born in Belfast.", "Marta was born in Great Britain."),
    ("Marta was born in Toronto.", "Marta was born in America."),
    ("Marta lives in England.", "Marta lives in Holland."),
    ("Marta lives in Taiwan.", "Marta lives in China."),
    ("Marta lives in Russia.", "Marta lives in the Soviet Union."),
    ("The band played in Boston, New York, Chicago.", "Boston is in New York."),
    ("The band played in Denver, Texas and Ohio.", "Denver is in Texas."),
    ("Flights go to Lyon, Spain.", "Flights go to France."),
    ("Marta lives in Georgia.", "Marta lives in the United States."),
    ("The mayor lives in Lyon.", "The mayor lives in Paris."),
    ("Marta was born in London, Ontario.", "Marta was born in England."),
    ("Marta loves London, Ontario. She was born in London.", "Marta was born in England."),
    ("Rents rose in Lyon.", "Rents rose in France."),
    ("Most pilots live in Lyon.", "Most pilots live in Spain."),
    ("It is the oldest bridge in Lyon.", "It is the oldest bridge in France."),
    ("Marta sells wine in France, Spain and Italy.", "France is in Spain."),
    ("Marta was born in Honolulu.", "Marta was born in North America."),
    ("Marta was born in Vladivostok.", "Marta was born in Europe."),
    ("Marta was born in Kiev.", "Marta was not born in the Soviet Union."),
    ("Burma is now called Myanmar.", "Burma is now called Burma."),
    ("Marta moved from Lyon.", "Marta moved from France."),
]


@pytest.mark.parametrize(("expected", "text", "hypothesis"), CASES)
def test_derives(outcome, expected, text, hypothesis):
    assert outcome(Geography(), text, hypothesis) == expected


@pytest.mark.parametrize(("text", "hypothesis"), TRAPS)
def test_proves_nothing_that_may_be_false(outcome, text, hypothesis):
    assert outcome(Geography(), text, hypothesis) not in ("proved", "refuted")
