import json

import pytest

from entails import InputError

NEGATION = "syntactic:negation"


def write(path, labels):
    path.write_text("".join(json.dumps({"id": id, "label": label}) + "\n" for id, label in labels))
    return path


@pytest.mark.parametrize(
    "answer",
    [
        "CONTRADICTION",
        False,
        2,
        {"entailment": 0.1, "contradiction": 0.9},
        {"label": "contradiction", "score": 0.4},
        [{"label": "neutral", "score": 0.1}, {"label": "contradiction", "score": 0.9}],
    ],
)
def test_what_a_function_may_return(study, answer):
    study.add("c", "c", 1, NEGATION)
    result = study.diagnose(lambda text, hypothesis: answer, labels={"2": "contradiction"})
    assert result.systems[0].atomic.accuracy == 1


@pytest.mark.parametrize(
    ("system", "message"),
    [
        (lambda text, hypothesis: 1, "pair '1'.*State a mapping"),
        (lambda text, hypothesis: "perhaps", "'perhaps' is not a label"),
        (lambda text, hypothesis: None, "returned None"),
        (lambda text: "yes", "pair '1': TypeError"),
        (7, "not a int"),
        ([], "no system"),
        ("prof", "no engine 'prof'"),
        ("results/missing.jsonl", "missing.jsonl"),
        ("json:missing", "Cannot import json:missing"),
        ("math:pi", "not a function"),
    ],
)
def test_a_bad_system_is_explained(study, system, message):
    study.add("c", "c", 1, NEGATION)
    with pytest.raises(InputError, match=message):
        study.diagnose(system)


def test_systems_get_names_of_their_own(study):
    study.add("c", "c", 1, NEGATION)
    twice = study.diagnose([study.system, study.system]).systems
    named = study.diagnose({"word overlap": study.system}).systems
    assert [each.name for each in twice[:2]] == ["system", "system (2)"]
    assert [each.name for each in named[:2]] == ["word overlap (2)", "word overlap"]


def test_pairs_may_be_tuples_with_any_spelling_of_the_labels(diagnose):
    pairs = [("A.", "B.", "YES"), ("A.", "C.", "neutral"), ("A.", "", "no"), ("A.", "D.", None)]
    result = diagnose(pairs, [], lambda text, hypothesis: True)
    assert result.systems[0].pairs.accuracy == 0.5
    assert result.errors == ["Pair 3: the hypothesis is empty."]
    assert any("no gold label" in each and "'4'" in each for each in result.warnings)
    with pytest.raises(InputError, match=r"Pair 1 must be \(text, hypothesis, label\)"):
        diagnose([("A.", "B.")], [], lambda text, hypothesis: True)


def test_a_missing_prediction_is_refused_before_any_system_runs(study, tmp_path):
    study.add("c", "c", 2, NEGATION)
    saved = write(tmp_path / "saved.jsonl", [("1", "contradiction")])
    with pytest.raises(InputError, match="no prediction: '2'"):
        study.diagnose([lambda text, hypothesis: pytest.fail("it ran"), saved])


def test_an_id_in_both_files_is_refused_with_predictions(study, tmp_path):
    study.add("c", "c", id="1")
    study.add("e", "c", 1, NEGATION, id="1")
    with pytest.raises(InputError, match="more than once: '1'"):
        study.diagnose(write(tmp_path / "saved.jsonl", [("1", "contradiction")]))


def test_an_unusable_prediction_leaves_its_pair_out_for_all(study, tmp_path):
    study.add("c", "c", 2, NEGATION)
    rows = [("2", "perhaps"), ("1", "contradiction"), ("9", "neutral")]
    result = study.diagnose([study.system, write(tmp_path / "saved.jsonl", rows)])
    assert [each.atomic.n for each in result.systems] == [1, 1, 1, 1]
    assert "'perhaps' is not a label" in result.errors[0]
    assert any("not scored: '9'" in each for each in result.warnings)


def test_saved_answers_give_the_same_scores(study, tmp_path):
    parent = study.add("e", "u")
    study.add("c", "c", 2, NEGATION, parent)
    first = study.diagnose({"my/system": study.system}, save=tmp_path / "new")
    again = study.diagnose(tmp_path / "new" / "predictions" / "my-system.jsonl")
    assert again.systems[0].indices == first.systems[0].indices
