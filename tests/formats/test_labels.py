import pytest

from entails.errors import InputError
from entails.formats import BadRow, Pair, parse_label_mapping, read_pairs

E, C, U, N = "entailment", "contradiction", "unknown", "non-entailment"


def labelled(*labels):
    return "text,hypothesis,label\n" + "".join(f"a,b,{label}\n" for label in labels)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        (["Entailment", "NEUTRAL", " contradiction "], [E, U, C]),
        (["e", "n", "c"], [E, U, C]),
        (["YES", "NO", "NO"], [E, N, N]),
        (["TRUE", "false"], [E, N]),
        (["YES", "NO", "YES", "UNKNOWN", "NO"], [E, C, E, U, C]),
        (["not_entailment", "NO ENTAILMENT", "non-entailment", "unknown"], [N, N, N, U]),
        (["-", "", "undef"], [None, None, None]),
    ],
)
def test_spellings(save, written, meant):
    assert [pair.label for pair in read_pairs(save(labelled(*written)))] == meant


def test_json_booleans_are_labels(save):
    [pair] = read_pairs(save('{"text": "a", "hypothesis": "b", "label": false}'))
    assert pair.label == N


def test_numbers_need_a_mapping(save):
    path = save(labelled("0", "2.0", "-1", "1"))
    with pytest.raises(InputError, match="line 2: the label 0 is a number"):
        list(read_pairs(path))
    mapping = parse_label_mapping("0=entailment, 1=neutral, 2=contradiction, -1=-")
    assert [pair.label for pair in read_pairs(path, labels=mapping)] == [E, C, None, U]


def test_a_mapping_settles_what_no_means(save):
    [pair] = read_pairs(save(labelled("No")), labels={"NO": C})
    assert pair.label == C


def test_a_strange_label_spoils_its_row_unless_labels_are_ignored(save):
    path = save(labelled("maybe", "yes"))
    bad, good = read_pairs(path)
    assert isinstance(bad, BadRow)
    assert "line 2: 'maybe' is not a label" in bad.error
    assert good.label == E
    assert next(read_pairs(path, ignore_labels=True)) == Pair("1", "a", "b")


@pytest.mark.parametrize("option", ["0", "0=", "0=perhaps"])
def test_a_bad_mapping_is_refused(save, option):
    with pytest.raises(InputError, match="label mapping"):
        list(read_pairs(save(labelled("0")), labels=parse_label_mapping(option)))
