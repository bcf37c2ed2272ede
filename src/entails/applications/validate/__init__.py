"""Answer validation: a question and a candidate make a statement, which a text must entail."""

from entails.applications.validate.answers import validate, validate_fill
from entails.applications.validate.results import Answer, Validation

__all__ = ["Answer", "Validation", "validate", "validate_fill"]
