import json

import pytest

from entails.errors import InputError
from entails.logic import Relation
from entails.proof import FORMAT, Basis, Judgement, Label, Phenomenon, Span, Step

TEXT, HYPOTHESIS = "Zoë sold a baguette.", "Zoë sold a loaf."
JUDGEMENT = Judgement(
    id="1",
    text=TEXT,
    hypothesis=HYPOTHESIS,
    label=Label.ENTAILMENT,
    relation=Relation.FORWARD,
    basis=Basis.PROOF,
    probabilities={"entailment": 0.98, "contradiction": 0.0, "unknown": 0.02},
    evidence=(Span.of(TEXT, 0, 20),),
    steps=(
        Step(
            id=1,
            premises=("evidence:0",),
            phenomenon=Phenomenon.HYPERNYMY,
            rule="wordnet:hypernym",
            by="rule",
            before=TEXT,
            after=HYPOTHESIS,
            relation=Relation.FORWARD,
            join=Relation.FORWARD,
            licensed=True,
            lexical_relation=Relation.FORWARD,
            polarity="up",
            span=(3, 4),
            bindings={"x": "baguette"},
            sense="baguette.n.01",
            note="A baguette is a loaf.",
        ),
    ),
    unsupported=(Span.of(HYPOTHESIS, 11, 15),),
    signature="entails:0.1.0",
)


def test_round_trip_through_json():
    saved = json.loads(json.dumps(JUDGEMENT.to_dict()))
    assert saved == JUDGEMENT.to_dict()
    assert Judgement.from_dict(saved) == JUDGEMENT


def test_the_documented_shape():
    row = JUDGEMENT.to_dict()
    assert row["format"] == FORMAT
    assert (row["label"], row["relation"]) == ("entailment", "forward_entailment")
    assert row["evidence"] == [{"start": 0, "end": 20, "quote": TEXT}]
    assert row["steps"][0]["premises"] == ["evidence:0"]
    assert row["steps"][0]["phenomenon"] == "lexical:hypernymy"


def test_no_field_is_left_unsaved():
    row = JUDGEMENT.to_dict()
    assert {*row, "workings"} == {"format", *Judgement.__dataclass_fields__}  # a proof has none
    assert row["steps"][0].keys() == Step.__dataclass_fields__.keys()


def test_added_fields_are_ignored():
    assert Judgement.from_dict({**JUDGEMENT.to_dict(), "document": "a.txt"}) == JUDGEMENT


@pytest.mark.parametrize(
    ("field", "value", "named"),
    [
        ("format", None, "format"),
        ("format", "1", "format"),
        ("text", 3, "text"),
        ("label", "maybe", "label"),
        ("steps", "none", "steps"),
        ("evidence", [{"start": "0", "end": 3, "quote": "Zoë"}], "evidence.0.start"),
        ("probabilities", {"unknown": 1.5}, "probabilities.unknown"),
        ("probabilities", {"unknown": float("nan")}, "probabilities.unknown"),
    ],
)
def test_a_bad_field_is_named(field, value, named):
    with pytest.raises(InputError, match=f"'{named}'"):
        Judgement.from_dict({**JUDGEMENT.to_dict(), field: value})


@pytest.mark.parametrize(
    ("field", "value"), [("by", "me"), ("licensed", "no"), ("span", [1, 2, 3])]
)
def test_a_bad_field_of_a_step_is_named(field, value):
    row = JUDGEMENT.to_dict()
    row["steps"][0][field] = value
    with pytest.raises(InputError, match=f"'steps.0.{field}'"):
        Judgement.from_dict(row)


def test_a_missing_field_is_named():
    row = JUDGEMENT.to_dict()
    del row["hypothesis"]
    with pytest.raises(InputError, match="'hypothesis'"):
        Judgement.from_dict(row)


def test_a_newer_format_is_refused():
    with pytest.raises(InputError, match="Upgrade"):
        Judgement.from_dict({**JUDGEMENT.to_dict(), "format": FORMAT + 1})
