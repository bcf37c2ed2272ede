"""Textual entailment that shows its work.

>>> import entails
>>> entails.judge("Ada sold a rye loaf.", "Ada sold a loaf.").label.value
'entailment'
"""

from entails.api import judge, judge_all, load
from entails.errors import EntailsError, InputError, ResourceError
from entails.logic import Relation
from entails.proof import Basis, Judgement, Label, Step
from entails.proof.signature import VERSION as __version__

__all__ = [
    "Basis",
    "EntailsError",
    "InputError",
    "Judgement",
    "Label",
    "Relation",
    "ResourceError",
    "Step",
    "__version__",
    "judge",
    "judge_all",
    "load",
]
