import pytest

from entails.logic import Relation
from entails.proof import Basis, Judgement, Label, Span, Step

TEXT = "Mexico's new president, Felipe Calderon, seems to be doing all the right things."
COPULA = "Felipe Calderon is Mexico's new president."
GENITIVE = "Felipe Calderon is the new president of Mexico."
HYPOTHESIS = "Felipe Calderon is the outgoing president of Mexico."


@pytest.fixture
def calderon() -> Judgement:
    """The pair of the thesis's Table 4.4: a licensed step, an assumed one, and the model's."""
    return Judgement(
        id="408",
        text=TEXT,
        hypothesis=HYPOTHESIS,
        label=Label.CONTRADICTION,
        relation=Relation.ALTERNATION,
        basis=Basis.ASSISTED,
        probabilities={"entailment": 0.01, "contradiction": 0.95, "unknown": 0.04},
        evidence=(Span.of(TEXT, 0, len(TEXT)),),
        steps=(
            Step(
                id=1,
                premises=("evidence:0",),
                phenomenon="syntactic:apposition",
                rule="apposition-to-copula",
                by="rule",
                before=TEXT,
                after=COPULA,
                relation=Relation.FORWARD,
                join=Relation.FORWARD,
                licensed=True,
            ),
            Step(
                id=2,
                premises=("step:1",),
                phenomenon="syntactic:argument_realization",
                rule="genitive-to-of",
                by="rule",
                before=COPULA,
                after=GENITIVE,
                relation=Relation.EQUIVALENCE,
                join=Relation.FORWARD,
            ),
            Step(
                id=3,
                premises=("step:2",),
                phenomenon="lexical:semantic_opposition",
                rule="model",
                by="model",
                before=GENITIVE,
                after=HYPOTHESIS,
                relation=Relation.ALTERNATION,
                join=Relation.ALTERNATION,
                note="Both concern the same office.",
            ),
        ),
        signature="entails:0.1.0|engine:proof",
    )
