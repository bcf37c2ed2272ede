"""Judgements and their steps, as plain data."""

from entails.proof.judgement import FORMAT, Basis, Judgement, Label, Span, Step
from entails.proof.phenomena import Phenomenon
from entails.proof.verification import Outcome, Verification

__all__ = [
    "FORMAT",
    "Basis",
    "Judgement",
    "Label",
    "Outcome",
    "Phenomenon",
    "Span",
    "Step",
    "Verification",
]
