import json
from dataclasses import dataclass, replace

import pytest

import entails
from entails import InputError, Label
from entails.engines.classic import training
from entails.engines.classic.base import ClassicEngine
from entails.engines.classic.vote.counting import Ballot, fit_weights, pooled, shares
from entails.proof import Basis, Workings

pytestmark = pytest.mark.usefixtures("one_parser")

PAIRS = [
    pair
    for who in ("baker", "nurse", "pilot", "farmer")
    for text in [f"The old {who} carried a heavy lamp."]
    for pair in (
        (text, f"The {who} carried a lamp.", "entailment"),
        (text, f"The old {who} did not carry a heavy lamp.", "contradiction"),
        (text, "Some children visited a museum in Spain.", "unknown"),
    )
]
TEXT = "The young waiter painted a wooden door."
FOLLOWS, DENIED = "The waiter painted a door.", "The young waiter did not paint a wooden door."


def vote(engines, two_way=False, **settings):
    return entails.train(PAIRS, "vote", settings={"engines": engines, **settings}, two_way=two_way)


def test_a_precise_verdict_goes_before_the_weights():
    trained = vote("rules,transform")
    rules, transform = trained.state.members
    weighed = replace(rules, weight=0.0), replace(transform, weight=1.0)
    engine = type(trained)(trained.setup, replace(trained.state, members=weighed))
    judgement = engine.judge(TEXT, DENIED)
    assert (judgement.label, judgement.basis, judgement.steps) == ("contradiction", "none", ())
    first, second = judgement.workings.features
    assert first.name == "rules: contradiction by proof, decides alone"
    assert (first.weight, second.weight) == (1, 0)
    assert judgement.probabilities["contradiction"] == pytest.approx(first.value)


def test_non_entailment_is_no_vote_for_unknown():
    two_way = Ballot(Label.NON_ENTAILMENT, False, 0.1, 0.0, 0.0)
    three_way = Ballot(Label.ENTAILMENT, False, 0.6, 0.3, 0.1)
    chances = pooled(shares([two_way, three_way]), [0.5, 0.5], contradictions=0.75)
    assert chances.tolist() == pytest.approx([0.35, 0.65 * 0.75, 0.65 * 0.25])


def test_a_two_way_file_is_held_whole_and_mixes_with_three_way_members(tmp_path):
    member = tmp_path / "member.json"
    entails.train(PAIRS, "transform", two_way=True).save(member)
    vote(f"{member},logic").save(tmp_path / "vote.json")
    member.unlink()
    judgement = entails.load(tmp_path / "vote.json").judge(TEXT, DENIED)
    assert judgement.label == "contradiction"
    assert judgement.workings.features[0].name == "transform: non-entailment"


def test_a_two_way_vote_collapses_three_way_members():
    assert vote("rules", two_way=True).judge(TEXT, DENIED).label is Label.NON_ENTAILMENT


def test_the_better_member_weighs_more():
    yes, no = Ballot(Label.ENTAILMENT, False, 0.9, 0, 0), Ballot(Label.UNKNOWN, False, 0.1, 0, 0.9)
    gold = [Label.ENTAILMENT, Label.NON_ENTAILMENT] * 20
    good, stubborn = fit_weights([(yes, yes), (no, yes)] * 20, gold, 2, 0.0)
    assert good > 0.9 > 0.1 > stubborn


@dataclass
class Memory:
    entailed: tuple[str, ...] = ()


class Parrot(ClassicEngine):
    """Always right on what it was fitted on, and never says entailment of anything else."""

    name, settings_type, state_type = "overlap", Memory, Memory

    @classmethod
    def learn(cls, setup, examples, settings, seed):
        return Memory(tuple(each.hypothesis for each in examples if each.label == "entailment"))

    def _judge_batch(self, pairs):
        labels = (
            Label.ENTAILMENT if claim in self.state.entailed else Label.NON_ENTAILMENT
            for _, claim in pairs
        )
        return [
            self._judgement(*pair, {label: 1.0}, Workings(confidence=1))
            for pair, label in zip(pairs, labels, strict=True)
        ]


def test_precision_is_measured_on_pairs_that_the_member_has_not_seen(monkeypatch):
    real = training.classic_engine
    for module in ("training", "saving"):
        monkeypatch.setattr(
            f"entails.engines.classic.{module}.classic_engine",
            lambda name: Parrot if name == "overlap" else real(name),
        )
    (member,) = vote("overlap").state.members
    assert member.precisions == {"non-entailment": pytest.approx((8 + 2.5) / (12 + 5))}
    assert len(member.engine["state"]["entailed"]) == 4  # in the end it learns from them all


def test_the_signature_covers_the_members():
    assert entails.load("vote").signature != entails.load("vote", without="negation").signature


def test_the_shipped_vote_refers_to_its_members_by_name():
    engine = entails.load("vote")
    assert all(isinstance(member.engine, str) for member in engine.state.members)
    assert engine.judge(TEXT, FOLLOWS).label == "entailment"


def test_the_basis_says_when_a_model_was_asked(proof_engine):
    trained = vote("rules")
    engine = type(trained)(replace(trained.setup, load=lambda _: proof_engine), trained.state)
    assert engine.judge("Ada sold a rye loaf.", "Ada sold a loaf.").basis is Basis.NONE
    assert engine.judge(TEXT, "Someone was busy with a brush.").basis is Basis.MODEL


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: vote(" , "), "Name each member"),
        (lambda: vote("rules,rules"), "Name each member"),
        (lambda: vote("rules,magic"), "no engine 'magic'"),
        (lambda: vote("tree-kernel", shipped=True), "must be trained"),
        (lambda: vote("rules", precise=0.5), "precise"),
        (lambda: entails.train(PAIRS[:3], "vote"), "needs two entailments"),
        (lambda: entails.train(PAIRS, "vote", language="it"), "only English"),
    ],
)
def test_bad_usage_is_refused(call, cause):
    with pytest.raises(InputError, match=cause):
        call()


def test_a_saved_vote_opens_no_other_file(tmp_path):
    path = tmp_path / "vote.json"
    saved = json.loads(json.dumps(entails.load("vote").saved))
    saved["state"]["members"][0]["engine"] = str(path)
    path.write_text(json.dumps({"format": 1, **saved}))
    with pytest.raises(InputError, match="is no name"):
        entails.load(path)
