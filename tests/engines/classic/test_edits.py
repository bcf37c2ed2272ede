import json
from dataclasses import replace

import numpy as np
import pytest

import entails
from entails import Label
from entails.engines.classic.base import Setup
from entails.engines.classic.edits.scoring import Scorer
from entails.engines.classic.edits.tuning import Search, learn_boundary
from entails.engines.classic.saving import read_engine, restored
from entails.engines.classic.training import train_engine
from entails.errors import InputError
from entails.knowledge.rule_files import load_rules

ENGINES = ("edits", "edits-linear", "edits-sequential")
QUICK = {"population": 6, "generations": 3}
PAIRS = [
    ("Ada sold a rye loaf.", "Ada sold a loaf.", Label.ENTAILMENT),
    ("A poodle sleeps in the hall.", "A dog sleeps.", Label.ENTAILMENT),
    ("Tom Hale came home. He fed the hens.", "Hale fed the hens.", Label.ENTAILMENT),
    ("Ada sold the loaf.", "Ada did not sell the loaf.", Label.CONTRADICTION),
    ("The soup is hot.", "The soup is cold.", Label.CONTRADICTION),
    ("Ada sold a loaf.", "Tom painted a fence.", Label.UNKNOWN),
]


@pytest.fixture(scope="module")
def setup(analyser):
    return Setup(analyser, (), None, None)


@pytest.fixture(scope="module")
def shipped(setup):
    return {name: restored(read_engine(name), setup) for name in ENGINES}


def paid(judgement):
    return [(e.source, e.target, e.reason) for e in judgement.workings.operations if e.cost]


@pytest.mark.parametrize("name", ENGINES)
def test_a_trained_engine_separates_its_pairs_two_way_and_survives_saving(setup, name):
    engine = train_engine(name, setup, PAIRS, QUICK)
    again = restored(json.loads(json.dumps(engine.saved)), setup)
    for text, hypothesis, gold in PAIRS:
        judgement = engine.judge(text, hypothesis)
        workings = judgement.workings
        assert judgement.label is (gold if gold is Label.ENTAILMENT else Label.NON_ENTAILMENT)
        assert (workings.score <= workings.threshold) == (gold is Label.ENTAILMENT)
        assert 0.5 <= workings.confidence < 1
        assert again.judge(text, hypothesis) == judgement


@pytest.mark.parametrize("algorithm", ["token", "tree"])
def test_training_sees_the_scores_that_judging_gives(setup, algorithm):
    engine = train_engine("edits", setup, PAIRS, QUICK | {"algorithm": algorithm})
    model = engine.state.model
    pairs = [pair[:2] for pair in PAIRS] + [("It rained. " * 300 + "Ada sang.", "Ada sang well.")]
    costs = np.array([line.cost for line in model.scheme.lines])
    scores = Scorer(model.compare(setup.analyser, pairs)).scores(costs)
    assert scores == pytest.approx([each.workings.score for each in engine.judge_all(pairs)])


@pytest.mark.parametrize("optimizer", ["swarm", "genetic"])
def test_an_optimizer_finds_the_telling_weight_and_repeats_by_seed(optimizer):
    columns = np.random.default_rng(0).random((400, 2))
    gold = columns[:, 1] < 0.5

    def best(seed):
        search, ranges = Search(optimizer, 10, 10, seed), np.array([[1.0, 1.0], [0.0, 5.0]])
        return search.best(columns.dot, gold, np.array([1.0, 0.0]), ranges).tolist()

    assert best(0)[0] == 1
    assert best(0)[1] > 2
    assert best(0) == best(0) != best(1)


def test_the_threshold_falls_between_the_classes():
    boundary = learn_boundary(np.array([0, 0.1, 0.2, 0.6, 0.7, 0.9]), np.arange(6) < 3)
    assert 0.2 < boundary.threshold < 0.6
    assert boundary.chance(0) > boundary.chance(0.3) > 0.5 > boundary.chance(0.6)


@pytest.mark.parametrize("name", ENGINES[1:])
@pytest.mark.parametrize(
    ("text", "hypothesis", "component"),
    [
        ("Ada sold a rye loaf.", "Ada sold a loaf.", None),
        ("Ada never sold the loaf.", "Ada sold the loaf.", "NEG"),
        ("The soup is hot.", "The soup is cold.", "NEG"),
        ("Tom Hale came home. He fed the hens.", "Hale fed the hens.", "COREF"),
        ("A poodle sleeps.", "A dog sleeps.", "LEX"),
        ("Ada sold a loaf.", "Ada sold a stale loaf.", "BACKUP"),
    ],
)
def test_only_the_component_of_the_phenomenon_has_a_distance(
    shipped, name, text, hypothesis, component
):
    workings = shipped[name].judge(text, hypothesis).workings
    assert [each.name for each in workings.features if each.value] == [component] * bool(component)
    assert sum(each.value for each in workings.features) == pytest.approx(workings.score)


def test_in_sequence_a_word_is_edited_once_but_in_parallel_by_each_component(shipped):
    pair = "Ada never bought the loaf.", "Ada purchased the loaf."
    linear, sequential = (paid(shipped[name].judge(*pair)) for name in ENGINES[1:])
    assert [reason.partition(":")[0] for *_, reason in linear] == ["NEG", "LEX"]
    assert [reason.partition(":")[0] for *_, reason in sequential] == ["NEG"]


def test_a_negated_opposite_is_cheap(shipped):
    judgement = shipped["edits-linear"].judge("The soup is cold.", "The soup is not hot.")
    assert ("cold", "hot", "NEG: opposites, and one is negated") in paid(judgement)


def test_trees_see_a_change_of_structure_that_tokens_miss(setup):
    settings = ({"algorithm": each, "optimizer": "none"} for each in ("token", "tree"))
    token, tree = (train_engine("edits", setup, PAIRS, each) for each in settings)
    pair = "The baker sang and Tom left.", "The baker left."
    assert token.judge(*pair).workings.score == 0 < tree.judge(*pair).workings.score


@pytest.mark.parametrize("name", ENGINES)
def test_a_long_text_is_read_to_its_end_in_a_bounded_script(shipped, name):
    text = "It rained all week. " * 400 + "word " * 700 + "\n\nAda sold a rye loaf."
    judgement = shipped[name].judge(text, "Ada sold a loaf.")
    assert judgement.workings.score == 0
    assert [span.quote for span in judgement.evidence] == ["Ada sold a rye loaf."]
    assert len(judgement.workings.operations) < 500


def test_a_hypothesis_that_is_too_long_is_refused(shipped):
    with pytest.raises(InputError, match="more than 1,000 words"):
        shipped["edits"].judge("It rained.", "It rained. " * 501)


def test_the_scheme_and_all_rules_travel_in_the_trained_file(setup, tmp_path):
    topics = ["zorp sails harbour", "blick sails harbour", "oven bakes bread", "kiln bakes bread"]
    files = {
        "corpus.txt": "\n\n".join(topics * 3),
        "rules.xml": "<rule><t>gadget</t><h>loaf</h><probability>0.75</probability></rule>",
        "scheme.toml": """
            delete = [{ name = "drop", cost = 0 }]
            insert = [{ name = "add", cost = 2 }]
            substitute = [
                { name = "keep", same = ["lemma"], cost = 0 },
                { name = "by rule", rule = "entailment", cost = 1.5, times_probability = -1 },
            ]""",
    }
    for name, content in files.items():
        (tmp_path / name).write_text(content)
    ruled = replace(setup, rules=load_rules([tmp_path / "rules.xml"]))
    settings = {"scheme": tmp_path / "scheme.toml", "lsa": tmp_path / "corpus.txt"}
    trained = train_engine("edits", ruled, PAIRS, settings | {"lsa_dimensions": 2})
    trained.save(tmp_path / "mine.json")
    for name in files:
        (tmp_path / name).unlink()
    engine = restored(read_engine(str(tmp_path / "mine.json")), setup)
    judgement = engine.judge("The zorp holds a gadget.", "The blick holds a loaf.")
    costs = {(e.source, e.target): e.cost for e in judgement.workings.operations if e.cost}
    assert costs == {("zorp", "blick"): 0.5, ("gadget", "loaf"): 0.75}
    assert judgement.workings.score == pytest.approx(1.25 / 10)
    assert engine.signature == trained.signature
    assert paid(engine.judge("I hold a loaf.", "I hold a gadget.")) == [("", "gadget", "add")]


def test_rules_given_at_loading_count_and_are_signed(setup, shipped, tmp_path):
    path = tmp_path / "rules.xml"
    path.write_text('<rule type="contradiction"><t>ally</t><h>rival</h></rule>')
    engine = restored(read_engine("edits"), replace(setup, rules=load_rules([path])))
    pair = "Tom was an ally of Ada.", "Tom was a rival of Ada."
    assert engine.judge(*pair).workings.score > shipped["edits"].judge(*pair).workings.score
    assert engine.signature != shipped["edits"].signature


def test_another_language_is_read_by_tokens():
    engine = entails.load("edits", language="it")
    text = "Ieri la panettiera vendeva pagnotte di segale al mercato."
    judgement = engine.judge(text, "La panettiera vendeva una pagnotta.")
    assert judgement.label is Label.ENTAILMENT
    assert ("pagnotte", "pagnotta", "same stem") in paid(judgement)
    assert engine.judge(text, "Il sindaco guida un trattore.").label is Label.NON_ENTAILMENT
    with pytest.raises(InputError, match="algorithm=token"):
        train_engine("edits", engine.setup, PAIRS, {"algorithm": "tree"})
    with pytest.raises(InputError, match="only English"):
        entails.load("edits-linear", language="it")


def test_a_combination_without_its_weights_is_damaged(setup):
    saved = read_engine("edits") | {"engine": "edits-linear"}
    with pytest.raises(InputError, match="damaged: it needs a weight"):
        restored(saved, setup)
