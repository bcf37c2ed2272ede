import json

import openpyxl
import pytest

from entails import InputError, Relation
from entails.knowledge.rule_files import fingerprint, load_rules

BUILT_IN = len(load_rules())
RULE = {"from": "X mentors Y", "to": "X advises Y"}


@pytest.fixture
def read(tmp_path):
    def rules_in(content, name="rules.txt", encoding="utf-8"):
        (tmp_path / name).write_text(content, encoding=encoding)
        return load_rules([tmp_path / name])[BUILT_IN:]

    return rules_in


@pytest.mark.parametrize(
    ("content", "encoding"),
    [
        ("term,meaning\nPTO,paid time off\n", "utf-8-sig"),
        ("Our terms\n\nAbbreviation\tOwner\tStands for\nPTO\tHR\tPaid time off.\n", "utf-16"),
        ("Term;Definition;Relation\nP.T.O.;paid time-off;Same as\n", "cp1252"),
    ],
)
def test_glossaries_as_people_write_them(read, content, encoding):
    [rule] = read(content, encoding=encoding)
    assert (rule.source, rule.target) == (("PTO",), ("paid", "time", "off"))
    assert rule.relation is Relation.EQUIVALENCE
    assert rule.is_asserted


def test_a_glossary_in_a_workbook(tmp_path):
    workbook = openpyxl.Workbook()
    for row in (("Term", "Meaning", "Relation"), ("boule", "loaf", "kind of")):
        workbook.active.append(row)
    workbook.save(tmp_path / "terms.xlsx")
    rule = load_rules([tmp_path / "terms.xlsx"])[-1]
    assert (rule.source, rule.relation) == (("boule",), Relation.FORWARD)
    assert rule.place.endswith("row 2")


def test_several_wordings_in_a_cell(read):
    rules = read("term,meaning\nannual leave (AL),holiday; vacation\n")
    assert {(rule.source[0], rule.target[0]) for rule in rules} == {
        (term, meaning) for term in ("annual", "AL") for meaning in ("holiday", "vacation")
    }


def test_a_letter_is_a_variable_only_in_a_clause(read):
    letter, clause = read("term,meaning\nGen Z,Generation Z\nX onboards Y,X hires Y\n")
    assert letter.is_term
    assert not clause.is_term


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("term,meaning\nPTO,leave\nSLA,\n", "line 3: the meaning is empty"),
        (
            "term,meaning,relation\nPTO,leave,rhymes\n",
            "line 2: 'rhymes' is not a relation.*kind of",
        ),
        ("term,meaning\nPTO,paid, or unpaid, leave\n", "line 2: 4 cells"),
        ("term,meaning\nX hires Y,X grows\n", "line 2: .*same variables"),
        ("term,meaning\nthe,...\n", "line 2: 'the' has no word"),
        ("PTO,paid time off\n", "a column is missing.*'term'"),
        ("", "is empty"),
        ('{"from": "X hires Y"}', "line 1: 'to' must be a pattern"),
        (json.dumps(RULE) + "\n" + json.dumps(RULE | {"p": 1}), "line 2: 'p' is not a field"),
        (json.dumps(RULE | {"to": "X teaches Z"}), "same variables"),
        (json.dumps(RULE | {"probability": True}), "'probability' must be"),
        (json.dumps(RULE | {"relation": "likes"}), "not a relation"),
        (json.dumps(RULE | {"origin": "web"}), "not an origin"),
        (json.dumps(RULE | {"constraints": {"X": "animal"}}), "'constraints' must"),
        ("hop [similar] skip :: 9.5\nhop skip\n", "line 2: expected"),
        ("hop [rhymes-with] stop :: 9.5\n", "line 1: 'rhymes-with' is not a VerbOcean relation"),
    ],
)
def test_an_error_names_the_line_and_the_cause(read, content, message):
    with pytest.raises(InputError, match=f"rules.txt.*{message}"):
        read(content)


def test_verbocean_gives_one_unasserted_rule_for_a_pair(read):
    rules = read(
        "# a comment\n"
        "jog [similar] sprint :: 12.0\n"
        "sprint [stronger-than] jog :: 10.0\n"
        "jog [stronger-than] sprint :: 9.0\n"
        "lock [opposite-of] unlock :: 9.0\n"
        "knock [happens-before] enter :: 11.0\n"
    )
    assert [(rule.source, rule.relation, rule.is_asserted) for rule in rules] == [
        (("sprint",), Relation.FORWARD, False),
        (("lock",), Relation.ALTERNATION, False),
    ]


def test_the_fingerprint_is_of_the_rules_and_not_of_the_file(read):
    here, there = (read(json.dumps(RULE), name) for name in ("a.jsonl", "b.jsonl"))
    mined = read(json.dumps(RULE | {"origin": "mined"}))
    assert fingerprint(here) == fingerprint(there) != fingerprint(mined)
