import pytest

from entails.analysis.figures.amounts import read_amount

# A question mark follows a verdict that is only likely.
CASES = """
The flood damaged 84 farms. | proves | The flood damaged more than 80 farms.
The flood damaged 84 farms. | refutes | The flood damaged fewer than 60 farms.
The flood damaged 84 farms. | refutes? | The flood damaged 48 farms.
The flood damaged 84 farms. | proves? | The flood damaged fewer than 100 farms.
The flood damaged 84 farms. | proves? | The flood damaged about 80 farms.
The flood damaged 84 farms. | proves? | The flood damaged between 80 and 90 farms.
The flood damaged 84 farms. | proves? | The flood damaged dozens of farms.
The flood damaged up to 60 farms. | unknown | The flood damaged 60 farms.
The flood damaged over 40 farms. | unknown | The flood damaged over 70 farms.
The flood damaged 20 to 30 farms. | unknown | The flood damaged 25 farms.
Three players were injured. | proves | At least one player was injured.
Fewer than five players were injured. | proves | Fewer than nine players were injured.
Twelve players were injured. | proves | Ten or more players were injured.
The canal is 7 km long. | proves | The canal is 7,000 metres long.
The canal is 7 km long. | proves | The canal is more than 4 miles long.
The canal is 7 km long. | refutes | The canal is 7 miles long.
The course is 26.2 miles long. | proves? | The course is 42 km long.
The well has a depth of 31 metres. | refutes | The well has a depth of 310 metres.
The crate weighs 2 tonnes. | proves | The crate weighs 2,000 kg.
The water was 100 degrees Celsius. | proves | The water was 212 degrees Fahrenheit.
The bridge cost €4.5 million. | proves | The bridge cost 4,500,000 euros.
The bridge cost $3bn last year. | proves | The bridge cost $3 billion last year.
The bridge cost 3.46 million euros. | proves? | The bridge cost 3.5 million euros.
The bridge cost 9 million euros. | unknown | The bridge cost 9 million dollars.
The lease lasts three years. | proves | The lease lasts 36 months.
The trial lasted one month. | proves? | The trial lasted 30 days.
Three quarters of the members voted. | proves | 75% of the members voted.
60% of the members voted. | proves | More than half of the members voted.
The garage sold 3 cars and 4 trucks. | proves? | The garage sold 7 vehicles.
The rent rose from 700 euros to 760 euros. | proves | The rent rose by 60 euros.
The rent rose from 700 to 760 euros. | proves | The rent rose by 60 euros.
The rent rose from 700 euros to 760 euros. | proves | The rent rose to 760 euros.
The rent rose from 700 euros to 760 euros. | refutes? | The rent rose to 700 euros.
The rent fell from $800 to $600. | proves | The rent fell by 25%.
The rent rose by 60 euros. | unknown | The rent rose to 60 euros.
Inflation fell from 7% to 4%. | proves | Inflation fell by 3 percentage points.
Exports rose 4%. | proves | Exports rose by 4%.
"""

NO_PROOF = """
The hall seats up to 60 people. | The hall seats up to 100 people.
The staff went from 20 to 30 people. | The staff went from 10 to 40 people.
The sea was 5 degrees Celsius warmer. | The sea was 41 degrees Fahrenheit warmer.
The sea warmed by 5 degrees Celsius. | The sea warmed by 41 degrees Fahrenheit.
The shop sells 5 kg bags. | The shop sells 10 kg bags.
She ran 5 km. | She ran less than 3 km.
Children under 12 years travel free. | Children under 16 years travel free.
The first 20 callers won a prize. | The first 10 callers won a prize.
The 20 nurses resigned. | The 30 nurses resigned.
The bus leaves every 20 minutes. | The bus leaves every 10 minutes.
The court did not hear 9 witnesses. | The court did not hear more than 4 witnesses.
Members may bring up to 2 guests. | Members may bring up to 5 guests.
Members must bring 3 documents. | Members must bring fewer than 2 documents.
Ten men lifted the piano. | More than five men lifted the piano together.
He lives at 40 Mill Road. | He lives at more than 30 Mill Road.
The rent did not rise from 700 euros to 760 euros. | The rent did not rise by 60 euros.
The pool holds 100 gallons. | The pool holds less than 380 litres.
The firm hired 9 cooks. | The firm hired fewer than 5 French cooks.
The team won 3 games in May. | The team won fewer than 2 games in June.
The lake is 5 km from the town. | The lake is 9 km from the coast.
The fine is at least 50 euros. | The fine is 50 euros.
The tower is 30 metres taller. | The tower is 30 metres tall.
Fewer than 5 guests stayed for 3 nights. | Fewer than 5 guests stayed for more than 2 nights.
The loan was repaid in 5 days. | The loan was repaid in more than 9 days.
"""


@pytest.mark.parametrize("case", CASES.strip().splitlines())
def test_verdict(derived, case: str) -> None:
    text, expected, hypothesis = case.split(" | ")
    assert derived(text, hypothesis).verdict == expected


@pytest.mark.parametrize("case", NO_PROOF.strip().splitlines())
def test_no_proof(derived, case: str) -> None:
    assert derived(*case.split(" | ")).verdict not in ("proves", "refutes")


def test_the_step_shows_the_arithmetic(derived) -> None:
    found = derived("The path is 2 km long.", "The path is 2,000 m long.")
    assert [move.edit.note for move in found.moves] == ["2 kilometer = 2,000 meter ≡ 2,000 meter"]


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("more than $3.5m", "(3,500,000, ∞) dollar"),
        ("2 to 3 million", "[2,000,000, 3,000,000]"),
        ("5 feet 7 inches", "67 inch"),
        ("two and a half hours", "2.5 hour"),
        ("nearly 500", "[450, 500)"),
        ("4 kilometrs", "4 kilometer"),
        ("4 minuets", "None"),
        ("3-1", "None"),
        ("$", "None"),
        ("", "None"),
    ],
)
def test_reading(words: str, expected: str) -> None:
    assert str(read_amount(words)) == expected
