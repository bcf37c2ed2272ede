"""Cost schemes, XML rules and corpora for LSA."""

import pytest

import entails
from entails.engines.classic.edits.lsa import lsa_rules
from entails.engines.classic.edits.rules import tables_of
from entails.engines.classic.edits.scheme import read_scheme
from entails.errors import InputError
from entails.knowledge.rule_files import load_rules
from entails.logic import Relation

BASE = '[[delete]]\nname = "d"\ncost = 0\n[[insert]]\nname = "i"\ncost = 1\n'
LINE = BASE + '[[substitute]]\nname = "s"\n'
RULES = """<?xml version="1.0" encoding="UTF-8"?>
<rules>
  <rule>
    <t> <word> <attribute name="lemma">Kettle</attribute> </word></t>
    <h> <word><attribute name="lemma">appliance</attribute></word></h>
    <probability>1.0</probability>
  </rule>
  <rule type="contradiction"><t>café</t><h>tea room</h><probability>0.7</probability></rule>
  <contradiction-rules><rule><t><string>rival</string></t><h>ally</h></rule></contradiction-rules>
</rules>
"""


@pytest.fixture
def saved(tmp_path):
    def save(content, name="file", encoding="utf-8"):
        (tmp_path / name).write_text(content, encoding=encoding)
        return tmp_path / name

    return save


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("[[delete]\n", "not valid TOML"),
        (BASE, "substitute: Field required"),
        (LINE + "cost = -1", "substitute 1, cost: .* greater than or equal to 0"),
        (LINE + "cost = nan", "substitute 1, cost"),
        (LINE + 'cost = "1.1 - p"', "cost: .* valid number"),
        (LINE + "cost = 1\nprice = 2", "price: no such key"),
        (LINE + "cost = 1\ntext = { colour = true }", "text, colour: .*'lemma'"),
        (LINE + 'cost = 1\ntext = { negated = "yes" }', "negated must be true or false"),
        (LINE + 'cost = 1\ntext = { pos = "NOUN" }', "pos must be one of"),
        (LINE + 'cost = 1\ntext = { lemma = "Paris" }', "lower case"),
        (LINE + "cost = 1\ntune = [2, 3]", "with the cost between them"),
        (LINE + "cost = 1\ntimes_probability = 1", "need a rule"),
        (LINE + 'cost = 1\nrule = "entailment"\ntimes_probability = -2', "negative"),
        (LINE + 'cost = 1\n[[insert]]\nname = "x"\ncost = 1\nsame = ["pos"]', "cannot have same"),
        (LINE + 'cost = 1\n[[delete]]\nname = "x"\ncost = 1\ntext = { name = true }', "any word"),
    ],
)
def test_a_bad_scheme_is_refused_with_its_cause(saved, content, message):
    with pytest.raises(InputError, match=message):
        read_scheme(saved(content))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_xml_rules_have_their_relation_probability_and_place(saved, encoding):
    rules = load_rules([saved(RULES, encoding=encoding)])[-3:]
    assert [(rule.source, rule.target, rule.relation, rule.probability) for rule in rules] == [
        (("kettle",), ("appliance",), Relation.FORWARD, 1),
        (("café",), ("tea", "room"), Relation.ALTERNATION, 0.7),
        (("rival",), ("ally",), Relation.ALTERNATION, 1),
    ]
    assert rules[1].place.endswith("line 8")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("<rules/>", "no <rule>"),
        ("<rules><rule>", "not well-formed"),
        ("<rule><t>cat</t></rule>", "line 1: a rule needs a word"),
        ("<rule><t>cat</t><t>dog</t><h>pet</h></rule>", "<t> is out of place"),
        ("<rule><t>cat</t><h>pet</h><probability>high</probability></rule>", "not 'high'"),
        ("<rule><t>cat</t><h>pet</h><probability>80</probability></rule>", "at most 1"),
        ('<rule type="antonym"><t>cat</t><h>dog</h></rule>', "not 'antonym'"),
        ('<rule entailment="NO"><t>cat</t><h>dog</h></rule>', "not 'entailment'"),
        (
            '<rule><t><word><attribute name="IsNeg">TRUE</attribute></word></t><h>x</h></rule>',
            "cannot ask for 'isneg'",
        ),
    ],
)
def test_a_bad_xml_rule_is_refused_with_its_cause(saved, content, message):
    with pytest.raises(InputError, match=message):
        load_rules([saved(content)])


def test_the_proof_engine_reads_xml_rules_and_proves_only_by_certain_ones(saved):
    engine = entails.load("rules", rules=saved(RULES))
    assert engine.judge("Ada sold a kettle.", "Ada sold an appliance.").label == "entailment"
    assert engine.judge("Ada sold an appliance.", "Ada sold a kettle.").label == "unknown"
    assert engine.judge("It is a café.", "It is a tea room.").basis != "proof"


def test_rules_between_single_words_are_kept_and_the_others_are_counted(saved, caplog):
    rows = (
        '{"from": "X mentors Y", "to": "X teaches Y", "probability": 0.5}\n'
        '{"from": "X sells Y", "to": "Y leaves X"}\n'
        '{"from": "cot", "to": "crib", "relation": "equivalence"}\n'
    )
    (table,) = tables_of(load_rules([saved(rows)]))
    assert table.links == {"mentor": {"teach": 0.5}, "cot": {"crib": 1}, "crib": {"cot": 1}}
    assert "leaves out 1 of the rules" in caplog.text


def test_lsa_relates_words_that_share_contexts_but_never_meet(saved):
    topics = ["skiff sails harbour", "dinghy sails harbour", "oven bakes bread", "kiln bakes bread"]
    corpus = saved("\n\n".join(topics * 3), "corpus.txt")
    links = lsa_rules(corpus, 2, 0.8, 0).links
    assert links["skiff"].keys() == {"dinghy", "sails", "harbour"}
    with pytest.raises(InputError, match="too small"):
        lsa_rules(saved("One short line.", "corpus.txt"), 2, 0.8, 0)
    with pytest.raises(InputError, match=r"missing\.txt"):
        lsa_rules(corpus.with_name("missing.txt"), 2, 0.8, 0)
