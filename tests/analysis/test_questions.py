import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from entails.analysis.questions.answers import statement
from entails.analysis.questions.replies import is_short_answer

CONVERTED = """
Who founded Acme? | Ann Lee. | Ann Lee founded Acme.
Who founded Acme? | It was Ann Lee | Ann Lee founded Acme.
Who founded Acme? | Nobody | Nobody founded Acme.
Who owns Acme? | Ann and Bob | Ann and Bob own Acme.
Who did not sign? | Bob | Bob did not sign.
When did the plant open? | 1999 | The plant opened in 1999.
When did the plant open? | In 1999. | The plant opened in 1999.
When did the plant open? | July 3, 1999 | The plant opened on July 3, 1999.
When did the plant open? | Never | The plant never opened.
when does the store close | 9 p.m. | The store closes at 9 p.m.
When is the meeting? | Monday | The meeting is on Monday.
What year was the film released? | 1987 | The film was released in the year 1987.
Where did Ann go? | Paris | Ann went to Paris.
Where does the coffee come from? | From Peru | The coffee comes from Peru.
Why did the plant close? | Low demand | The plant closed because of low demand.
Why did the plant close? | It lost money. | The plant closed because it lost money.
How did Ann travel? | By train | Ann traveled by train.
How many people work at Acme? | About 40 | About 40 people work at Acme.
How many people died? | None | No people died.
How much does the premium plan cost? | $20 | The premium plan costs $20.
How much water does the tank hold? | 50 litres | The tank holds 50 litres of water.
How long does it take to get a refund? | 5 days | It takes 5 days to get a refund.
How old was Ann when she died? | 26 | Ann was 26 years old when she died.
Which city hosted the games? | Paris | The city that hosted the games is Paris.
Whose car did Ann borrow? | Bob's | Ann borrowed Bob's car.
By whom was Acme founded? | Ann | Acme was founded by Ann.
What are pencils made of? | Wood | Pencils are made of wood.
Who was the man arrested in Paris? | Bob | The man arrested in Paris was Bob.
Who did the board say would resign? | Ann | The board said Ann would resign.
Who did the board ask to resign? | Ann | The board asked Ann to resign.
What did Ann give Bob? | A book | Ann gave Bob a book.
What doesn't the warranty cover? | Water damage | The warranty does not cover water damage.
what's the capital of Peru | Lima | The capital of Peru is Lima.
Name the capital of Peru. | Lima | The capital of Peru is Lima.
List the colors of the flag. | Red and white | The colors of the flag are red and white.
Where did the ship sink? | Off the coast | The ship sank off the coast.
How old must you be to drive? | 18 | You must be 18 years old to drive.
Is the fee refundable? | Yes | The fee is refundable.
Is the fee refundable? | No. | The fee is not refundable.
Is the fee refundable? | No, it isn't. | The fee is not refundable.
Isn't the fee refundable? | No | The fee is not refundable.
If I cancel, is the fee refundable? | No | If I cancel, the fee is not refundable.
Can tenants sublet the flat? | No | Tenants cannot sublet the flat.
Must tenants pay a deposit? | No | It is not true that tenants must pay a deposit.
Did anyone die? | No | It is not true that anyone died.
I have a pass. Can I enter? | Yes, on Mondays. | I have a pass. I can enter, on Mondays.
Is the car red or blue? | Blue | The car is blue.
"""


@pytest.mark.parametrize("row", CONVERTED.strip().splitlines())
def test_a_question_and_its_answer_become_a_statement(parser, row):
    question, answer, expected = row.split(" | ")
    assert statement(question, answer, parser) == expected


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("capital of peru", "Lima"),
        ("Who founded Acme and when?", "Ann"),
        ("Who founded Acme?", "Probably Ann"),
        ("Who founded Acme?", "It was not Ann"),
        ("Is the fee not refundable?", "Yes"),
        ("Is the fee refundable?", "Yes, it isn't"),
        ("Is the car red or blue?", "Green"),
        ("How many pilots does Acme have?", "40 engineers"),
    ],
)
def test_a_doubtful_pair_is_quoted_whole(parser, question, answer):
    expected = f"The answer to the question “{question}” is {answer}."
    assert statement(question, answer, parser) == expected


@pytest.mark.parametrize(
    "answer", ["Ann Lee.", "Yes", "no it isn't", "About 40", "It was Ann", "Because it rained."]
)
def test_a_phrase_is_a_short_answer(parser, answer):
    assert is_short_answer(answer, parser)


@pytest.mark.parametrize(
    "answer", ["Prices rose.", "Yes, the fee is refundable.", "Restart the router.", ""]
)
def test_a_sentence_is_not_a_short_answer(parser, answer):
    assert not is_short_answer(answer, parser)


OPENERS = "who|what|which|whose|when|where|why|how|how many|how long|in what|is|did|can't|has|"
WORDS = "is|did|not|has|the|plant|open|Ann|it|there|to|of|or|if|made|say|,|?|'s|40|yes|no|never"
phrases = st.lists(st.sampled_from(WORDS.split("|")), max_size=6).map(" ".join)
questions = st.tuples(st.sampled_from(OPENERS.split("|")), phrases).map(" ".join)


@settings(max_examples=300)
@given(question=questions | st.text(), answer=phrases | st.text())
def test_any_strings_give_a_statement(parser, question, answer):
    assert statement(question, answer, parser).endswith(".")
    assert is_short_answer(answer, parser) in (True, False)
