import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from entails.documents.answers import Statement, split_answer


def claims(answer, parser, question=None):
    parts = split_answer(answer, question, parser)
    return [part.text for part in parts if isinstance(part, Statement)]


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        (
            "Ines Rocha runs the clinic. She trained in Porto.",
            ["Ines Rocha runs the clinic.", "Ines Rocha trained in Porto."],
        ),
        (
            "The museum reopened in March and sold nine thousand tickets.",
            ["The museum reopened in March.", "The museum sold nine thousand tickets."],
        ),
        ("According to the document, the lease ends in May [1].", ["The lease ends in May."]),
        (
            "The kit includes:\n- a torch\n- two maps",
            ["The kit includes: a torch", "The kit includes: two maps"],
        ),
        (
            "Visitors must not:\n- Feed the animals.\n- Light fires.",
            ["Visitors must not: Feed the animals.", "Visitors must not: Light fires."],
        ),
        ("| Room | Rate |\n|---|---|\n| Attic | $40 |", ["Room: Attic; Rate: $40."]),
    ],
)
def test_claims_stand_alone(parser, answer, expected):
    assert claims(answer, parser) == expected


@pytest.mark.parametrize(
    "sentence",
    [
        "The minister said that exports rose in June and imports fell in July.",
        "The firm did not raise its prices in June and cut its staff in July.",
        "The firm may raise its prices in June and cut its staff in July.",
        "If the river floods, the road closes at once and the school shuts its gates.",
        "Nobody bought the old mill and turned the place into a hotel.",
    ],
)
def test_negation_modality_and_attribution_are_never_cut_off(parser, sentence):
    assert claims(sentence, parser) == [sentence]


@pytest.mark.parametrize(
    "talk",
    [
        "Hello!",
        "Sure! Great question.",
        "I'm sorry, but I cannot answer that.",
        "The documents do not mention the price.",
        "I don't know.",
        "Let me know if you need anything else.",
        "Would you like more detail?",
        "Here is a summary of the article:",
    ],
)
def test_talk_is_no_claim(parser, talk):
    parts = split_answer(talk, None, parser)
    assert parts
    assert not claims(talk, parser)


@pytest.mark.parametrize(
    "sentence",
    [
        "Sorry, the fee is $50.",
        "Thanks to the merger, profits doubled.",
        "I don't know, but the plant closed in 2019.",
        "I cannot stress enough that the drug is fatal.",
        "I cannot say more because the director was arrested.",
        "The documents do not mention a fee, so the service is free.",
        "Did you know that the director was arrested?",
        "Let me know when the $500 fee has been paid.",
        "Feel free to take twelve tablets.",
        "Hello Kitty is Swedish.",
        "# The plant closed in 2019\n\nHello!",
    ],
)
def test_a_claim_cannot_hide_in_talk(parser, sentence):
    assert claims(sentence, parser)


@pytest.mark.parametrize(
    ("question", "answer", "expected"),
    [
        ("Who designed the bridge?", "Mara Olsen.", "Mara Olsen designed the bridge."),
        ("Is the fee refundable?", "No.", "The fee is not refundable."),
        ("Is the fee refundable?", "Of course!", "The fee is refundable."),
        ("Who designed the bridge?", "Mara Olsen drew it.", "Mara Olsen drew it."),
    ],
)
def test_a_short_answer_becomes_the_full_proposition(parser, question, answer, expected):
    assert claims(answer, parser, question) == [expected]


def test_citations_go_to_their_own_sentence(parser):
    answer = "The mill closed [1, 3]. The dam held. [2] The road flooded[1-2]. The inn burned."
    cited = [set(part.cited) for part in split_answer(answer, None, parser)]
    assert cited == [{1, 3}, {2}, {1, 2}, set()]


PIECES = ["Ada", "sold", "not", "and", "the mill", "Hi", ".", "?", ":", "\n", "\n- ", "\n# ", "[2]"]
PIECES += ["|", "**", "I cannot", "\n\n", "“", "é", "😀", "```", "1999"]


@settings(max_examples=150)
@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=25).map(" ".join))
def test_every_word_is_checked_or_set_aside(parser, answer):
    covered = {
        at for part in split_answer(answer, None, parser) for at in range(part.start, part.end)
    }
    words = [word for word in re.finditer(r"[A-Za-z]+", answer) if word[0] != "and"]
    assert [word[0] for word in words if word.start() not in covered] == []
