"""Rules and glossaries at work, on model-labelled pairs."""

import json

import pytest

from entails.analysis.discourse import Discourse
from entails.analysis.polarity import MarkedTree
from entails.components import AlignedPair, Toolkit
from entails.engines import ProofEngine
from entails.verify import Verifier

GLOSSARY = """\
Term,Definition,Relation
PTO,paid time off,
MI,heart attack
hypertension,high blood pressure
SLA,service level agreement
IT,information technology
the Supplier,Acme Ltd
lay off,dismiss,kind of
sign off on,approve
dormant,suspended
dormant,active,excludes
Gala,apple,kind of
training,instruction
X onboards Y,X hires Y,implies
part-time worker,casual employee
Generation Z,zoomers
earnings,profit
widget,fastening device,kind of
EBITDA,"earnings before interest, taxes, depreciation and amortization"
X approves Y,X rejects Y,excludes
driver's license,driving permit
prior to,before
PPE,personal protective equipment
Tylenol,acetaminophen
reboot,to restart
hepatitis A,liver disease,kind of
give,donate
"""
ENTAILED = [
    (
        "After a long inspection of the northern site last spring, the firm issued PPE to Tom.",
        "The firm issued personal protective equipment to Tom.",
    ),
    ("The Supplier's truck arrived.", "Acme Ltd's truck arrived."),
    ("Bo has severe hypertension.", "Bo has high blood pressure."),
    ("Ada requested PTO.", "Ada requested paid time off."),
    ("Ada has paid time off.", "Ada has PTO."),
    ("The patient had an MI.", "The patient had a heart attack."),
    (
        "No patient with high blood pressure was admitted.",
        "No patient with hypertension was admitted.",
    ),
    ("We signed the SLAs.", "We signed the service level agreements."),
    ("We signed three service level agreements.", "We signed three SLAs."),
    ("The Supplier delivered the goods on Monday.", "Acme Ltd delivered the goods."),
    ("Acme Ltd shall pay the fee.", "The Supplier shall pay the fee."),
    ("The firm laid off ten workers.", "The firm dismissed ten workers."),
    ("The firm laid them off.", "The firm dismissed them."),
    ("The firm did not dismiss them.", "The firm did not lay them off."),
    ("Ten workers were laid off.", "Ten workers were dismissed."),
    ("Ten workers were laid off by the firm.", "The firm dismissed ten workers."),
    ("The board signed off on the plan.", "The board approved the plan."),
    ("The board refused to approve the plan.", "The board refused to sign off on the plan."),
    ("The account is dormant.", "The account is suspended."),
    ("The bank closed a dormant account.", "The bank closed a suspended account."),
    ("Ada ate a Gala.", "Ada ate an apple."),
    ("The firm onboarded Bo.", "The firm hired Bo."),
    ("Bo was onboarded in May.", "Bo was hired in May."),
    ("Bo was onboarded by the firm.", "The firm hired Bo."),
    ("The shop hired two part-time workers.", "The shop hired two casual employees."),
    ("The shop hired a part time worker.", "The shop hired a casual employee."),
    ("The earnings rose.", "The profit rose."),
    ("Ada bought some widgets.", "Ada bought some fastening devices."),
    (
        "The firm reported EBITDA.",
        "The firm reported earnings before interest, taxes, depreciation and amortization.",
    ),
    ("Ada lost her driver's license.", "Ada lost her driving permit."),
    ("Ada left prior to the vote.", "Ada left before the vote."),
    ("Ada took Tylenol yesterday.", "Ada took acetaminophen."),
    ("Ada rebooted the server.", "Ada restarted the server."),
    ("Bo has hepatitis A.", "Bo has a liver disease."),
    ("Ada sold the car to Bo in May.", "Bo bought the car from Ada in May."),
    ("The mill is owned by Ada.", "The mill belongs to Ada."),
    ("Ada hopes to buy the mill.", "Ada hopes to purchase the mill."),
    ("Ada bought the mill and retired.", "Ada acquired the mill and retired."),
    ("The mill is located in Oslo.", "The mill is in Oslo."),
    ("Ada did not acquire the mill.", "Ada did not buy the mill."),
    ("The patient had two MIs.", "The patient had two heart attacks."),
    ("They have outsourced IT.", "They have outsourced information technology."),
    ("She interviewed Generation Z.", "She interviewed zoomers."),
    ("The jury took a look at the knife.", "The jury looked at the knife."),
]
CONTRADICTED = [
    ("The account is not suspended.", "The account is dormant."),
    ("The patient has hypertension.", "The patient does not have high blood pressure."),
    ("The account is dormant.", "The account is active."),
    ("The board approved the plan.", "The board rejected the plan."),
    ("The plan was approved.", "The plan was rejected."),
]
OPEN = [
    ("Ada sold the mill to Tom at a loss.", "Tom bought the mill from Ada at a loss."),
    ("We signed the SLA.", "We signed the service level agreements."),
    ("We signed the service level agreement.", "We signed the SLAs."),
    ("Ada studies it.", "Ada studies information technology."),
    ("The firm did not lay off Bo.", "The firm did not dismiss Bo."),
    ("An account is dormant.", "An account is active."),
    ("Ada ate an apple.", "Ada ate a Gala."),
    ("Ada missed the train.", "Ada missed the instruction."),
    ("Nobody owns every shop.", "Every shop belongs to nobody."),
    ("Ada reluctantly sold the car to Bo.", "Bo reluctantly bought the car from Ada."),
    ("Ada must sell the car to Bo.", "Bo must buy the car from Ada."),
    ("Ada gave the plan up.", "Ada donated the plan."),
    ("Ada sold the mill to Tom and retired.", "Tom bought the mill from Ada and retired."),
]


@pytest.fixture(scope="module")
def glossary(tmp_path_factory):
    path = tmp_path_factory.mktemp("rules") / "terms.csv"
    path.write_text(GLOSSARY)
    return path


@pytest.fixture(scope="module")
def engine(parser, glossary):
    return ProofEngine(parser, Toolkit([glossary]), model=None)


@pytest.fixture(scope="module")
def checker(glossary):
    return Verifier(rules=[glossary])


@pytest.mark.parametrize(
    ("pair", "label"),
    [(pair, "entailment") for pair in ENTAILED]
    + [(pair, "contradiction") for pair in CONTRADICTED],
    ids=str,
)
def test_a_rule_proves(engine, checker, pair, label):
    judgement = engine.judge(*pair)
    assert (judgement.label, judgement.basis) == (label, "proof")
    assert checker.verify(judgement).outcome == "verified"


@pytest.mark.parametrize("pair", OPEN, ids=str)
def test_a_rule_does_not_overreach(engine, pair):
    assert engine.judge(*pair).label == "unknown"


def test_the_step_says_where_its_rule_is_written(engine):
    [step] = engine.judge("Ada requested PTO.", "Ada requested paid time off.").steps
    assert step.note.startswith("Your rule")
    assert step.note.endswith("terms.csv, line 2.")


@pytest.mark.parametrize(
    ("content", "note"),
    [
        (json.dumps({"from": "X mentors Y", "to": "X coaches Y", "origin": "mined"}), "mined"),
        (json.dumps({"from": "X mentors Y", "to": "X coaches Y", "probability": 0.5}), "0.5"),
        ("mentor [stronger-than] coach :: 11.2", "VerbOcean"),
    ],
)
def test_a_rule_that_nobody_asserts_gives_no_proof(parser, tmp_path, content, note):
    (tmp_path / "rules").write_text(content)
    engine = ProofEngine(parser, Toolkit([tmp_path / "rules"], only=["paraphrase"]), model=None)
    [[case]] = engine.investigate([("Mary mentored Tom.", "Mary coached Tom.")])
    [move] = case.complete.moves
    assert move.relation.entails
    assert not move.licensed
    assert note in move.edit.note


def test_a_constraint_limits_a_rule(parser, tmp_path):
    rule = {"from": "X visits Y", "to": "X travels to Y", "constraints": {"Y": "place"}}
    (tmp_path / "rules").write_text(json.dumps(rule))
    engine = ProofEngine(parser, Toolkit([tmp_path / "rules"]), model=None)
    assert engine.judge("Mary visited Spain.", "Mary traveled to Spain.").label == "entailment"
    assert engine.judge("Mary visited a website.", "Mary traveled to a website.").label == "unknown"


def test_the_words_that_a_glossary_supplies(parser, engine):
    [origin] = Discourse("The contractor issued PPE.", parser).sentences
    goal = parser.parse("The contractor issued new personal protective equipment.")
    pair = AlignedPair(MarkedTree(origin.root), MarkedTree(goal), origin)
    supplied = engine.toolkit.words_supplied(pair)
    assert {"personal", "protective", "equipment"} <= supplied
    assert "new" not in supplied
