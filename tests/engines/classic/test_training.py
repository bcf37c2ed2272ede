import json
import random
from pathlib import Path

import pytest
from typer.testing import CliRunner

import entails
from entails import InputError, Judgement, Label
from entails.cli.app import app
from entails.engines.classic.fitting import fit_classifier
from entails.engines.classic.names import CLASSIC_ENGINES

pytestmark = pytest.mark.usefixtures("one_parser")

PEOPLE = "baker", "nurse", "pilot", "farmer", "judge", "driver"
THINGS = "ladder", "basket", "lamp", "kettle", "table", "mirror"
PAIRS = [
    pair
    for who, what in zip(PEOPLE, THINGS, strict=True)
    for text in [f"The old {who} carried a heavy {what}."]
    for pair in (
        (text, f"The {who} carried a {what}.", "entailment"),
        (text, f"The old {who} carried a {what}.", "entailment"),
        (text, f"The {who} did not carry a {what}.", "contradiction"),
        (text, "Some children visited a museum in Spain.", "unknown"),
    )
]
NEW = "The young waiter painted a wooden door."
FOLLOWS, UNRELATED = "The waiter painted a door.", "Some tourists climbed a volcano in Peru."


@pytest.mark.parametrize("name", CLASSIC_ENGINES)
def test_each_engine_learns_repeatably_and_survives_saving(name, tmp_path):
    engine = entails.train(PAIRS, name, seed=3)
    assert entails.train(PAIRS, name, seed=3).saved == engine.saved
    engine.save(tmp_path / "engine.json")
    loaded = entails.load(tmp_path / "engine.json")
    follows, unrelated = loaded.judge_all([(NEW, FOLLOWS), (NEW, UNRELATED)])
    assert follows == engine.judge(NEW, FOLLOWS)
    assert follows.label is Label.ENTAILMENT is not unrelated.label
    assert follows.basis == "none"
    assert Judgement.from_dict(json.loads(json.dumps(follows.to_dict()))) == follows
    workings = unrelated.workings
    assert workings.operations or workings.alignment or workings.features
    assert "classic engine" in str(unrelated)


def run(*arguments, status=0):
    result = CliRunner().invoke(app, arguments, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def test_a_trained_file_works_in_every_command(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rows = (dict(zip(("text", "hypothesis", "label"), pair, strict=True)) for pair in PAIRS)
    Path("pairs.jsonl").write_text("\n".join(map(json.dumps, rows)))
    run("train", "pairs.jsonl", "--engine", "alignment", "-o", "mine.json")
    engine = "--engine", "mine.json", "--json"
    assert json.loads(run("evaluate", "pairs.jsonl", *engine).stdout)["accuracy"] == 1
    assert json.loads(run("diagnose", "--pairs", "pairs.jsonl", *engine).stdout)["phenomena"]
    judged = run("judge", "-i", "pairs.jsonl", *engine).stdout
    assert run("judge", "-i", "pairs.jsonl", "--jobs", "2", *engine).stdout == judged


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("not JSON", "is not a trained engine"),
        ('{"format": 2, "engine": "overlap"}', "has format 2"),
        ('{"format": 1, "engine": "magic"}', "unknown kind"),
        ('{"format": 1, "engine": "overlap", "language": "en", "state": {}}', "damaged"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, content, cause):
    (tmp_path / "engine.json").write_text(content)
    with pytest.raises(InputError, match=cause):
        entails.load(tmp_path / "engine.json")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: entails.train(PAIRS, "proof"), "can be trained"),
        (lambda: entails.train(PAIRS[:2], "overlap"), "both entailments and"),
        (lambda: entails.train(PAIRS, "alignment", settings={"colour": 1}), "no setting 'colour'"),
        (lambda: entails.train(PAIRS, "alignment", language="it"), "only English"),
        (lambda: entails.load(language="it"), "only English"),
        (lambda: entails.load("tree-kernel"), "must be trained"),
    ],
)
def test_bad_usage_is_refused(call, cause):
    with pytest.raises(InputError, match=cause):
        call()


@pytest.mark.parametrize("kind", ["logistic", "svm", "adaboost"])
def test_a_classifier_finds_and_names_the_feature_that_matters(kind):
    chance = random.Random(0)
    rows = [{"signal": chance.random(), "noise": chance.random()} for _ in range(120)]
    labels = [Label.ENTAILMENT if row["signal"] > 0.5 else Label.NON_ENTAILMENT for row in rows]
    classifier = fit_classifier(rows, labels, kind)
    high, low = {"signal": 0.9, "noise": 0.5}, {"signal": 0.1, "noise": 0.5}
    assert classifier.probabilities(high)[Label.ENTAILMENT] > 0.8
    assert classifier.probabilities(low)[Label.ENTAILMENT] < 0.2
    assert classifier.explain(low)[0].name == "signal"
    assert classifier.explain(low)[0].weight > 0
