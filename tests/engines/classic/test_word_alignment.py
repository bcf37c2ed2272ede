import pytest

from entails import InputError
from entails.engines.classic.word_alignment import read_excerpts
from entails.engines.classic.word_alignment.excerpts import EXCERPT_WORDS


@pytest.mark.parametrize(
    ("text", "hypothesis", "link"),
    [
        ("Ada sold two loaves.", "Ada sold 2 loaves.", ("two", "2", "identity")),
        ("Ada met José.", "Ada met Jose.", ("José", "Jose", "identity")),
        ("Ada lives in the US.", "Ada lives in the U.S. now.", ("US", "U.S.", "identity")),
        ("A 35-year-old chef won.", "The chef is 35.", ("35-year-old", "35", "spelling")),
        ("Ada joined the Rye Bakers Union.", "Ada joined the RBU.", ("Union", "RBU", "acronym")),
        ("Ada bought a sofa.", "Ada purchased a sofa.", ("bought", "purchased", "synonym")),
        ("Ada lives in Lyon.", "Ada lives in France.", ("Lyon", "France", "place")),
        ("Ada fed a poodle.", "Ada fed a dog.", ("poodle", "dog", "hypernym")),
        ("Ada fed a dog.", "Ada fed a poodle.", ("dog", "poodle", "hyponym")),
        ("Ada owns the mill.", "Ada is the owner of the mill.", ("owns", "owner", "derivation")),
        ("Ada was snoring.", "Ada was sleeping.", ("snoring", "sleeping", "verb entailment")),
        ("The tea is hot.", "The tea is cold.", ("hot", "cold", "antonym")),
        ("Ada drinks coffee.", "Ada drinks tea.", ("coffee", "tea", "similar")),
        ("Ada has a guitar.", "Ada has an instrument.", ("guitar", "instrument", "hypernym")),
        ("Ada lives in Austria.", "Ada lives in Australia.", ("", "Australia", "none")),
        ("Ada sold 12 loaves.", "Ada sold 13 loaves.", ("", "13", "none")),
    ],
)
def test_a_link_names_its_resource(aligned, text, hypothesis, link):
    assert link in [(e.source, e.target, e.resource) for e in aligned(text, hypothesis).links]


def test_of_two_like_words_the_one_in_the_same_place_is_chosen(aligned):
    alignment = aligned("A black cat watched the boy who fed a black dog.", "A dog is black.")
    assert alignment.text.governor(alignment.source(alignment.targets[1])).text == "dog"


def test_a_word_that_is_spoken_for_stands_in_for_no_other(aligned):
    assert aligned("A man sang.", "A man and a woman sang.").links[1].resource == "none"


def test_a_pronoun_brings_two_sentences_together(aligned):
    def stretch(subject):
        text = f"Maria Lopez is a baker. {subject} bought a mill."
        alignment = aligned(text, "Lopez bought a mill.")
        return alignment.stretch(*alignment.targets[:2])

    assert stretch("She") == 0 < stretch("A farmer")


def test_a_long_text_gives_an_excerpt_with_true_offsets(aligned):
    filler = " ".join(f"Crate {number} held a lamp." for number in range(3000))
    text = f"{filler} Ada repaired the brass lamp. {filler}"
    alignment = aligned(text, "Ada repaired a lamp.")
    span = alignment.evidence[0].span
    assert text[span.start : span.end] == span.quote == "Ada repaired the brass lamp."
    assert len(alignment.text.passage.words) < EXCERPT_WORDS + 10


def test_an_endless_sentence_is_compared_where_it_is_relevant(aligned):
    alignment = aligned("dust " * 9000 + "Ada sold bread " + "dust " * 9000, "Ada sold bread.")
    assert all(map(alignment.is_entailed, alignment.targets))
    assert len(alignment.text.passage.words) <= 200


@pytest.mark.parametrize("hypothesis", ["It rained. " * 300, "rain," * 600], ids=["spaced", "not"])
def test_a_very_long_hypothesis_is_refused(analyser, hypothesis):
    with pytest.raises(InputError, match="more than 500 words"):
        list(read_excerpts(analyser, [("It rained.", hypothesis)]))
