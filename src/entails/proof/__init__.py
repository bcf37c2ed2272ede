"""Judgements and their steps, as plain data."""

from entails.proof.check import Aside, Check, CheckedClaim, Hit, Quotation, Search, Verdict
from entails.proof.judgement import FORMAT, Basis, Judgement, Label, Span, Step
from entails.proof.phenomena import Phenomenon
from entails.proof.verification import Outcome, Verification
from entails.proof.workings import Feature, Link, Operation, Workings

__all__ = [
    "FORMAT",
    "Aside",
    "Basis",
    "Check",
    "CheckedClaim",
    "Feature",
    "Hit",
    "Judgement",
    "Label",
    "Link",
    "Operation",
    "Outcome",
    "Phenomenon",
    "Quotation",
    "Search",
    "Span",
    "Step",
    "Verdict",
    "Verification",
    "Workings",
]
