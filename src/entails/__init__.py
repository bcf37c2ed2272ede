"""Textual entailment that shows its work.

>>> import entails
>>> entails.judge("Ada sold a rye loaf.", "Ada sold a loaf.").label.value
'entailment'
"""

from entails.api.applications import (
    compare,
    extract,
    generate,
    grade,
    graph,
    validate,
    validate_fill,
)
from entails.api.documents import analyse, check, index, open_index, search
from entails.api.judging import judge, judge_all, load
from entails.api.studying import check_component, decompose, diagnose, mine, train
from entails.errors import EntailsError, InputError, ResourceError
from entails.logic import Relation
from entails.proof import Basis, Check, Hit, Judgement, Label, Search, Step, Verdict
from entails.proof.signature import VERSION as __version__

__all__ = [
    "Basis",
    "Check",
    "EntailsError",
    "Hit",
    "InputError",
    "Judgement",
    "Label",
    "Relation",
    "ResourceError",
    "Search",
    "Step",
    "Verdict",
    "__version__",
    "analyse",
    "check",
    "check_component",
    "compare",
    "decompose",
    "diagnose",
    "extract",
    "generate",
    "grade",
    "graph",
    "index",
    "judge",
    "judge_all",
    "load",
    "mine",
    "open_index",
    "search",
    "train",
    "validate",
    "validate_fill",
]
