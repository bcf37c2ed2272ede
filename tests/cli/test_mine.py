"""`entails mine`. The sentences are model-written, but for the thesis's example 7.3."""

import json
from pathlib import Path

import pytest

from entails.acquisition.revisions import parts, worker
from entails.components import Toolkit
from entails.engines import ProofEngine
from entails.formats import read_atomic_pairs
from entails.recipe import Recipe
from entails.verify import Verifier

EDITS = [
    (
        "Bicycles are used by all socio-economic groups {} their convenience.",
        "due to",
        "because of",
    ),
    ("The new council will {} the shortage of houses.", "address", "tackle"),
    ("The whole town must {} this problem very soon.", "tackle", "address"),
    ("The town bought a {} from the old farmer.", "horse", "tractor"),
    ("The farmer sold his {} to the town last year.", "dog", "poodle"),
]


def page(number, frame, *wordings):
    revisions = (
        f"<revision><id>{number}{at}</id><text>{frame.format(wording)}</text></revision>"
        for at, wording in enumerate(wordings)
    )
    return f"<page><title>P{number}</title><id>{number}</id>{''.join(revisions)}</page>"


@pytest.fixture
def mine(entails, monkeypatch, proof_engine):
    pages = [page(number, *edit) for number, edit in enumerate(EDITS, 1)]
    Path("a.xml").write_text(f"<mediawiki>{''.join(pages[:2])}</mediawiki>")
    Path("b.xml").write_text(f"<mediawiki>{''.join(pages[2:])}</mediawiki>")
    monkeypatch.setattr(parts, "BATCH_SIZE", 1)
    monkeypatch.setattr(Recipe, "load", lambda *_: proof_engine)  # to save loading it again
    return lambda *more, **status: entails(
        "mine", "a.xml", "b.xml", "-o", "rules.jsonl", *more, **status
    )


def written():
    return [json.loads(line) for line in Path("rules.jsonl").read_text().splitlines()]


def test_rules_are_merged_tested_and_given_a_direction(mine):
    counts = json.loads(mine("--json").stdout)
    assert [(rule["from"], rule["to"], rule["frequency"]) for rule in written()] == [
        ("X tackle Y", "X address Y", 2),
        ("because of X", "due to X", 1),
        ("poodle", "dog", 1),
    ]
    assert written()[0]["sources"] == [
        {"page": "P2", "revision": 21},
        {"page": "P3", "revision": 31},
    ]
    assert (counts["pairs"]["minor"], counts["rules"]["distinct"]) == (5, 4)
    assert counts["rules"]["doubtful"] == 1


def test_the_example_of_the_thesis_gives_a_rule_that_fires(mine, parser, rules_engine):
    assert "minor editing" in mine("--seed", "because").stdout
    [rule] = written()
    assert (rule["from"], rule["to"]) == ("because of X", "due to X")
    assert rule["context"].startswith("(PP because/IN of/IN (pobj PRP$ NN)) ⇒ (PP due/")
    pair = "He was fired because of his temperament.", "He was fired due to his temperament."
    assert rules_engine.judge(*pair).label == "unknown"
    judgement = ProofEngine(parser, Toolkit(["rules.jsonl"]), model=None).judge(*pair)
    assert (judgement.label, judgement.basis) == ("entailment", "assisted")
    assert "page P1, revision 11" in judgement.steps[0].note
    assert Verifier(rules=["rules.jsonl"]).verify(judgement).outcome == "rests on model"


def test_atomic_pairs_are_written_in_the_direction_of_their_rule(mine):
    mine("--seed", "tackle", "--pairs", "pairs.csv")
    pairs = list(read_atomic_pairs("pairs.csv"))
    assert [("tackle" in p.text, "address" in p.hypothesis) for p in pairs] == [(True, True)] * 2


def test_workers_give_the_same_output(mine):
    alone = mine().stdout, written()
    assert (mine("--jobs", "2").stdout, written()) == alone
    assert (mine("--by-part").stdout, written()) == alone


@pytest.mark.parametrize("step", ["findings", "chances"])
def test_a_stopped_run_resumes_without_doing_its_work_again(mine, monkeypatch, step):
    whole = mine().stdout, written()
    findings, calls = worker.findings, []

    def stopping(*arguments):
        calls.append(arguments)
        if step == "chances" or len(calls) == 3:
            raise KeyboardInterrupt
        return findings(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(worker, step, stopping)
        assert "--resume" in mine(status=130).stderr
    assert "--resume" in mine(status=2).stderr
    assert "--seed" in mine("--resume", "--seed", "dog", status=2).stderr
    calls.clear()
    monkeypatch.setattr(worker, "findings", lambda *a: calls.append(a) or findings(*a))
    assert (mine("--resume").stdout, written()) == whole
    assert len(calls) == (5 if step == "findings" else 0)  # of seven batches
    assert not Path("rules.jsonl.partial").exists()


def test_a_changed_input_is_not_resumed(mine, monkeypatch):
    monkeypatch.setattr(worker, "chances", None)
    mine(status=3)
    Path("a.xml").write_text(Path("a.xml").read_text().replace("council", "mayor"))
    assert "the input has changed" in mine("--resume", status=2).stderr


def test_a_truncated_dump_keeps_its_rules_and_says_so(mine):
    Path("a.xml").write_text(Path("a.xml").read_text()[:-40])
    assert "a.xml is cut short" in mine("--seed", "because", status=2).stderr
    assert len(written()) == 1


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--pivot", "X cause Y"], "--pivot does not go with --method revisions"),
        (["--method", "dirt", "--seed", "because"], "--seed does not go"),
        (["--seed", " "], "A seed is a word"),
        (["--threshold", "90"], "from 0 to 1"),
        (["--pairs", "a.xml"], "is the input"),
        (["--pairs", "nowhere/pairs.csv"], "no folder"),
        (["missing.xml"], "Cannot read missing.xml"),
    ],
)
def test_bad_usage_is_refused(mine, options, message):
    assert message in mine(*options, status=2).stderr
    assert not list(Path().glob("rules*"))


def test_a_corpus_method_names_a_pivot_that_it_lacks(entails):
    Path("notes.txt").write_text("Ada sold the mill.")
    options = "--method", "dirt", "--pivot", "X inhibit Y", "-o", "rules.jsonl"
    assert "no instance of the pivot" in entails("mine", "notes.txt", *options, status=2).stderr


@pytest.mark.parametrize("method", ["dirt", "tease"])
def test_a_stopped_corpus_method_parses_no_sentence_again(entails, monkeypatch, method):
    from entails.acquisition.corpus import extraction

    sides = [("army", "rebels"), ("champion", "challenger"), ("navy", "pirates")]
    notes = [f"The {x} {did} the {y}." for did in ("defeated", "vanquished") for x, y in sides]
    notes += [
        f"The {who} {did}."
        for who in ("baker", "farmer", "teacher", "child")
        for did in ("painted the fence", "opened the window", "washed the car")
    ]
    Path("notes.txt").write_text(" ".join(notes))
    command = "mine", "notes.txt", "--method", method, "--pivot", "X defeat Y", "-o", "rules.jsonl"
    entails(*command)
    whole = Path("rules.jsonl").read_text()
    assert "vanquish" in whole
    Path("rules.jsonl").unlink()
    parsed, stops, instances_in = [], [2], extraction.instances_in

    def stop_once(root, place):
        if len(parsed) in stops:
            stops.clear()
            raise KeyboardInterrupt
        parsed.append(place)
        return instances_in(root, place)

    monkeypatch.setattr(extraction, "instances_in", stop_once)
    assert "--resume" in entails(*command, status=130).stderr
    Path("notes.txt").write_text(" ".join(notes).replace("The ", "One "))
    assert "the input has changed" in entails(*command, "--resume", status=2).stderr
    Path("notes.txt").write_text(" ".join(notes))
    entails(*command, "--resume")
    assert Path("rules.jsonl").read_text() == whole
    assert parsed[2] not in parsed[:2]
    assert not Path("rules.jsonl.partial").exists()
