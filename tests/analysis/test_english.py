import pytest

from entails.analysis import english
from entails.analysis.discourse import Discourse
from entails.analysis.verbs import VerbForm, conjugate


@pytest.mark.parametrize(
    "sentence",
    [
        "Ada Holt, the mayor, opened an hour-long meeting.",
        "If it rains, nobody will come.",
        "The firm (a small one) paid $3.5 million for 40% of Norvik's shares.",
        "No one saw a European owl.",
    ],
)
def test_an_unedited_tree_reads_as_its_sentence(parser, sentence):
    assert english.sentence(parser.parse(sentence)) == sentence


@pytest.mark.parametrize(
    ("form", "expected"),
    [
        (VerbForm("past", negation="not"), "The baker did not sell bread."),
        (VerbForm("present", perfect=True), "The baker has sold bread."),
        (VerbForm("will", progressive=True), "The baker will be selling bread."),
        (VerbForm("present", negation="never"), "The baker never sells bread."),
    ],
)
def test_conjugation(parser, form, expected):
    assert english.sentence(conjugate(parser.parse("The baker sold bread."), form)) == expected


def test_sentences_are_not_split_at_abbreviations(parser):
    text = 'OSLO (NTB) - Dr. J. Lee left the U.S. in May. "Why?" she asked. It was No. 4.'
    assert [each.text for each in Discourse(text, parser).sentences] == [
        "OSLO (NTB)",
        "Dr. J. Lee left the U.S. in May.",
        '"Why?" she asked.',
        "It was No. 4.",
    ]
