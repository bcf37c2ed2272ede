from datetime import date

import pytest

from entails.analysis.figures.dates import read_date

# A question mark follows a verdict that is only likely.
CASES = """
The deal was signed on 4 June 2015. | proves | The deal was signed on June 4, 2015.
The deal was signed on 4 June 2015. | proves | The deal was signed in 2015.
The deal was signed on 4 June 2015. | proves | The deal was signed on Thursday.
The deal was signed on 4 June 2015. | proves | Before 2016, the deal was signed.
The deal was signed in 2015. | proves | The deal was signed between 2010 and 2020.
The deal was signed in 2015. | unknown | The deal was signed in June 2015.
The deal was signed in 2015. | refutes? | The deal was signed in 2017.
The deal was signed before 2015. | unknown | The deal was signed after 2010.
The college was founded in 1764. | proves | The college was founded in the eighteenth century.
The college was founded in 1764. | refutes | The college was founded in the 1750s.
The poet died in 1822. | refutes | The poet died after 1830.
The poet lived in Pisa in 1820. | unknown | The poet lived in Pisa in 1821.
The ferry left at 6:30 pm. | proves | The ferry left at 18:30.
The ferry left at 6:30 pm. | proves | The ferry left after 5 pm.
The ferry left on Sunday. | proves? | The ferry left before Tuesday.
The ferry left on Sunday. | proves | The ferry left after Friday.
The ferry did not sail in 2019. | proves | The ferry did not sail in July 2019.
The ferry will leave in 2 days. | proves | The ferry will leave within 72 hours.
The ferry will leave in 2 days. | refutes? | The ferry will leave within 12 hours.
The buyer shall pay within 14 days. | proves | The buyer shall pay within two weeks.
The buyer shall pay within ten (10) days. | proves | The buyer shall pay within 10 days.
The buyer may cancel within 14 days. | unknown | The buyer may cancel within 30 days.
The outage lasted from 11 pm to 2 am. | proves | The outage lasted three hours.
The outage lasted from 11 pm to 2 am. | refutes | The outage lasted for nine hours.
The siege lasted from 1941 to 1944. | proves? | The siege lasted for three years.
The fair opened on Friday and closed on Monday. | proves? | The fair lasted three days.
The fair opened on Friday and closed on Monday. | unknown | The fair was delayed for three days.
The fair was moved from Monday to Friday. | unknown | The fair was moved for four days.
The 67-year-old judge retired. | proves? | The judge is 67 years old.
The 67-year-old judge retired. | refutes? | The judge is 76 years old.
Mara Holt, 41, won the race. | proves? | Mara Holt is more than 40 years old.
She was born on 9 May 1900 and died on 2 May 1961. | proves? | She died at the age of 60.
Today is 3 March 2021. The mill closed yesterday. | proves? | The mill closed on 2 March 2021.
The mill closed yesterday. | unknown | The mill closed on 2 March 2021.
"""

NO_PROOF = """
In May 2020, Ed hired a cook and sold no cars. | In 2020, Ed hired a cook and sold no cars.
The discount applied before 1 June 2020. | The discount applied before 1 July 2020.
Exports rose in March 2020. | Exports rose in 2020.
It was the wettest town in March 2020. | It was the wettest town in 2020.
The firm lost money in March 2020. | The firm lost money in 2020.
The college was founded in 1800. | The college was founded in the 19th century.
The ferry left at 1 am. | The ferry left before 11 pm.
The ferry left at 7:00. | The ferry left before 9 am.
The ferry left at 3 pm GMT. | The ferry left before 4 pm CET.
The ferry left two days after Monday. | The ferry left two days after Sunday.
The engine died on Monday. | The engine died on Friday.
A soldier died in 1916. | A soldier died in 1917.
The drug failed in 1500 cases. | The drug failed in the 16th century.
The temple was built in 1200 BC. | The temple was built after 1100 BC.
The report focused on March 2020. | The report focused on 2020.
The tenant must leave by 1 March 2022. | The tenant must leave by 1 June 2022.
The shop has been closed since 2015. | The shop has been closed since 2010.
She worked from 2 pm to 4 pm. | She worked for less than three hours.
In 1990, she said that the dam failed. | She said that the dam failed in 1990.
She recalled the riots in 1990. | In 1990, she recalled the riots of that year.
He wrote the essay in 2 days. | He wrote the essay after 12 hours.
The mill had closed by 1990. | The mill had closed before 1990.
"""


@pytest.mark.parametrize("case", CASES.strip().splitlines())
def test_verdict(derived, case: str) -> None:
    text, expected, hypothesis = case.split(" | ")
    assert derived(text, hypothesis).verdict == expected


@pytest.mark.parametrize("case", NO_PROOF.strip().splitlines())
def test_no_proof(derived, case: str) -> None:
    assert derived(*case.split(" | ")).verdict not in ("proves", "refutes")


def test_a_given_date_resolves_relative_ones(derived) -> None:
    today = date(2021, 1, 1)
    text = "The mill closed yesterday."
    assert derived(text, "The mill closed in 2020.", today).verdict == "proves"
    assert derived(text, "The mill closed in 2021.", today).verdict == "refutes?"


@pytest.mark.parametrize("words", ["30 february 2020", "25:00", "13 pm", "32nd", "the", ""])
def test_impossible_dates_are_not_read(words: str) -> None:
    assert read_date(words) is None
