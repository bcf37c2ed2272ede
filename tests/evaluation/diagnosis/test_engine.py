"""Our own engine: circularity, its components' behaviour, and ablation."""

from collections import Counter
from dataclasses import replace

import pytest

from entails import Basis, InputError, Label
from entails.components import Toolkit
from entails.engines import ProofEngine
from entails.evaluation.diagnosis.behaviour import behaviour
from entails.formats import AtomicPair, Pair
from entails.neural import NliModel

E, C, U = Label.ENTAILMENT, Label.CONTRADICTION, Label.UNKNOWN
PAIRS = [
    Pair("modifier", "Ada sold a rye loaf.", "Ada sold a loaf.", E),
    Pair("negation", "Ada sold the loaf.", "Ada did not sell the loaf.", C),
    Pair("wordnet", "Ada fed a poodle.", "Ada fed a dog.", E),
    Pair("place", "Ada was born in Lyon.", "Ada was born in France.", E),
    Pair("rule", "Ada bought the mill from Bo.", "Bo sold the mill to Ada.", E),
    Pair("glossary", "Ada repaired the zorb.", "Ada repaired the quarn.", E),
    Pair("same", "Ada is here.", "Ada is here.", E),
    Pair("deduction", "All tenants are insured. Ivo is a tenant.", "Ivo is insured.", E),
    Pair("open", "All tenants are insured. Ivo is insured.", "Ivo is a tenant.", U),
    Pair("model", "Ada snored through the whole film.", "Ada was asleep.", E),
]


class CountingModel(NliModel):
    def __init__(self, model):
        vars(self).update(vars(model), asked=[])

    def _scores(self, pairs, is_exact):
        self.asked += [(pair, is_exact) for pair in pairs]
        return super()._scores(pairs, is_exact)


@pytest.fixture(scope="module")
def glossary(tmp_path_factory):
    path = tmp_path_factory.mktemp("rules") / "terms.jsonl"
    path.write_text('{"from": "zorb", "to": "quarn", "relation": "equivalence"}\n')
    return path


@pytest.fixture(scope="module")
def engine(proof_engine, glossary):
    return ProofEngine(proof_engine.parser, Toolkit([glossary]), CountingModel(proof_engine.model))


@pytest.fixture(scope="module")
def ablated(diagnose, engine):
    parts = diagnose(PAIRS, [], engine, ablate=True).systems[0].ablation
    return {part.name: part for part in parts}, list(engine.model.asked)


def atomic(id, text, hypothesis, label, phenomenon):
    return AtomicPair(
        id=id, parent="", text=text, hypothesis=hypothesis, label=label, phenomenon=phenomenon
    )


def test_each_resource_costs_its_own_proofs(ablated, glossary):
    parts, _ = ablated
    lost = {name: part.proofs_lost for name, part in parts.items() if part.kind == "resource"}
    assert lost == {
        "model": 0,
        "WordNet": 1,
        "gazetteer": 1,
        "built-in rules": 1,
        f"rules in {glossary}": 1,
    }
    assert parts["model"].pairs.difference == -0.1


def test_ablation_repeats_no_question_and_skips_untouched_pairs(ablated):
    parts, asked = ablated
    assert len(asked) == len(set(asked))
    assert (parts["lexical:geography"].used, parts["reasoning:temporal"].used) == (1, 0)


def test_ablation_agrees_with_an_engine_that_lacks_the_part(diagnose, rules_engine):
    def verdicts(engine):
        judgements = engine.judge_all((pair.text, pair.hypothesis) for pair in PAIRS)
        return [
            (j.label is p.label, j.basis is Basis.PROOF)
            for j, p in zip(judgements, PAIRS, strict=True)
        ]

    whole = verdicts(rules_engine)
    parts = diagnose(PAIRS, [], rules_engine, ablate=True).systems[0].ablation
    assert sum(bool(part.proofs_lost) for part in parts) > 8
    for part in (part for part in parts if part.kind != "resource"):
        less = verdicts(ProofEngine(rules_engine.parser, Toolkit(without=[part.name]), None))
        changes = list(zip(whole, less, strict=True))
        assert part.pairs.only_second == sum(old[0] > new[0] for old, new in changes), part.name
        assert part.proofs_lost == sum(old[1] > new[1] for old, new in changes), part.name


def test_only_our_engine_can_be_ablated(diagnose):
    with pytest.raises(InputError, match="parts to ablate"):
        diagnose(PAIRS, [], lambda text, hypothesis: True, ablate=True)


def test_each_component_is_scored_alone(diagnose, rules_engine):
    hypernymy = "lexical:hypernymy"
    rows = [
        atomic("1", "Ada fed a poodle.", "Ada fed a dog.", E, hypernymy),
        atomic("2", "Ada fed a dog.", "Ada fed a poodle.", U, hypernymy),
        atomic("3", "Ada fed a cockapoo.", "Ada fed a dog.", E, hypernymy),
        atomic("4", "Ada sold a sparrow.", "Ada sold a bird.", E, "my:own"),
        atomic("5", "Ada is here.", "Ada is not here.", C, "syntactic:negation"),
    ]
    found = diagnose(None, rows, rules_engine).systems[0].behaviour["atomic"]
    counts = [(each.tp, each.fp, each.tn, each.fn) for each in vars(found[hypernymy]).values()]
    assert counts == [(1, 1, 2, 1), (1, 0, 1, 0), (1, 0, 1, 0)]
    assert found["syntactic:negation"].negative.f1 == 1
    assert found["syntactic:negation"].positive.f1 is None
    assert "my:own" not in found


def test_the_coreference_rows_of_tables_5_1_to_5_3():
    detected = {(True, True): 11, (False, True): 4, (False, False): 2, (True, False): 12}
    found = behaviour(Counter({(True, None): 49, (None, True): 5, **detected}), 200)
    assert [(each.precision, each.recall, each.accuracy) for each in vars(found).values()] == [
        pytest.approx(row, abs=0.01)
        for row in [(0.704, 0.95, 0.73), (0.73, 0.478, 0.448), (0.14, 0.333, 0.448)]
    ]


def test_it_is_circular_only_for_our_rules_on_their_own_pairs(diagnose, rules_engine, tmp_path):
    written = atomic("1", "Ada sold a rye loaf.", "Ada sold a loaf.", E, "syntactic:modifier")
    generated = replace(written, generator=rules_engine.signature)
    assert not diagnose(None, [written], rules_engine, save=tmp_path).systems[0].circular
    saved = tmp_path / "predictions" / "rules.jsonl"
    result = diagnose(None, [generated], [rules_engine, saved, lambda text, hypothesis: True])
    assert [each.circular for each in result.systems[:3]] == [True, True, False]
    assert "circular" in str(result)
    assert "circular" in result.to_html()


def test_a_pair_that_the_engine_refuses_is_an_error(diagnose, rules_engine):
    result = diagnose([PAIRS[0], Pair("dots", "...", "Ada left.", U)], [], rules_engine)
    assert result.counts["pairs"] == 1
    assert result.errors == ["rules cannot judge the pair 'dots': The text is empty of words."]
