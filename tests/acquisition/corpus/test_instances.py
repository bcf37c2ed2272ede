import pytest

from entails.acquisition.corpus.instances import Occurrence, instances_in
from entails.acquisition.corpus.templates import read_pivot
from entails.errors import InputError


def read(parser, sentence):
    found = instances_in(parser.parse(sentence), Occurrence("doc", sentence))
    return {(each.x.head, each.template, each.y.head) for each in found}


@pytest.mark.parametrize(
    "sentence",
    [
        "The army destroyed the bridge.",
        "The bridge was destroyed by the army.",
        "The army, which destroyed the bridge, moved north.",
        "We saw the bridge that the army destroyed.",
        "The bridge destroyed by the army was very old.",
        "The army crossed the river and destroyed the bridge.",
        "The army seized and destroyed the bridge.",
        "The navy and the army destroyed the road and the bridge.",
        "The destruction of the bridge by the army shocked us.",
        "The army's destruction of the bridge shocked us.",
        "The army ended the war by destroying the bridge.",
        "The army, the destroyer of the bridge, moved north.",
        "Reports say that the army destroyed the bridge.",
    ],
)
def test_each_construction_gives_the_same_instance(parser, sentence):
    assert ("army", "X destroy Y", "bridge") in read(parser, sentence)


@pytest.mark.parametrize(
    ("sentence", "instance"),
    [
        ("Ada, the owner of the mill, left.", ("ada", "X own Y", "mill")),
        ("Ada is the mother of the boy.", ("ada", "X is mother of Y", "boy")),
        ("The drought led to a famine.", ("drought", "X lead to Y", "famine")),
        ("A visa is required for entry.", ("visa", "X is required for Y", "entry")),
        ("The storm knocked down a tree.", ("storm", "X knock down Y", "tree")),
        ("The union played a role in the talks.", ("union", "X play role in Y", "talk")),
    ],
)
def test_paths_of_several_words(parser, sentence, instance):
    assert instance in read(parser, sentence)


@pytest.mark.parametrize(
    "sentence",
    [
        "The army did not destroy the bridge.",
        "No army destroyed the bridge.",
        "The army destroyed no bridge.",
        "They destroyed it.",
        "The army forced the town to surrender.",
    ],
)
def test_denials_pronouns_and_half_predicates_give_nothing(parser, sentence):
    assert not read(parser, sentence)


@pytest.mark.parametrize(
    ("written", "template"),
    [
        ("X inhibits Y", "X inhibit Y"),
        ("inhibit", "X inhibit Y"),
        (" x Inhibited y. ", "X inhibit Y"),
        ("Y is inhibited by X", "X inhibit Y"),
        ("X led to Y", "X lead to Y"),
        ("X be the cause of Y", "X is cause of Y"),
        ("X downregulates Y", "X downregulate Y"),
    ],
)
def test_a_pivot_as_people_write_it(written, template):
    assert read_pivot(written) == template


@pytest.mark.parametrize("written", ["", "X Y", "X sleeps", "X gives Z to Y", 'X "OR" Y'])
def test_a_malformed_pivot_is_refused(written):
    with pytest.raises(InputError, match="X before it and Y after it"):
        read_pivot(written)
