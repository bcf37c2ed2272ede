"""The linguistic phenomena (Cabrio 2011, Table 6.5, with a few more), in cascade order."""

from collections.abc import Iterable
from enum import StrEnum

from entails.errors import InputError


class Phenomenon(StrEnum):
    IDENTITY = "lexical:identity"
    FORMAT = "lexical:format"
    ACRONYMY = "lexical:acronymy"
    DEMONYMY = "lexical:demonymy"
    SYNONYMY = "lexical:synonymy"
    SEMANTIC_OPPOSITION = "lexical:semantic_opposition"
    HYPERNYMY = "lexical:hypernymy"
    GEOGRAPHY = "lexical:geography"

    TRANSPARENT_HEAD = "lexical_syntactic:transparent_head"
    NOMINALIZATION = "lexical_syntactic:nominalization"
    CAUSATIVE = "lexical_syntactic:causative"
    PARAPHRASE = "lexical_syntactic:paraphrase"

    NEGATION = "syntactic:negation"
    MODIFIER = "syntactic:modifier"
    ARGUMENT_REALIZATION = "syntactic:argument_realization"
    APPOSITION = "syntactic:apposition"
    LIST = "syntactic:list"
    COORDINATION = "syntactic:coordination"
    ACTIVE_PASSIVE = "syntactic:active_passive"
    TENSE = "syntactic:tense"

    COREFERENCE = "discourse:coreference"
    DISCOURSE_APPOSITION = "discourse:apposition"
    ZERO_ANAPHORA = "discourse:zero_anaphora"
    ELLIPSIS = "discourse:ellipsis"
    STATEMENTS = "discourse:statements"

    REASONING_APPOSITION = "reasoning:apposition"
    REASONING_MODIFIER = "reasoning:modifier"
    GENITIVE = "reasoning:genitive"
    RELATIVE_CLAUSE = "reasoning:relative_clause"
    ELLIPTIC_EXPRESSION = "reasoning:elliptic_expression"
    MERONYMY = "reasoning:meronymy"
    METONYMY = "reasoning:metonymy"
    MEMBERSHIP = "reasoning:membership"
    QUANTITY = "reasoning:quantity"
    TEMPORAL = "reasoning:temporal"
    SPATIAL = "reasoning:spatial"
    QUANTIFIER = "reasoning:quantifier"
    IMPLICATIVE = "reasoning:implicative"
    FACTIVE = "reasoning:factive"
    PRESUPPOSITION = "reasoning:presupposition"
    MODALITY = "reasoning:modality"
    COMPARATIVE = "reasoning:comparative"
    CONDITIONAL = "reasoning:conditional"
    DEDUCTION = "reasoning:deduction"
    GENERAL_INFERENCE = "reasoning:general_inference"

    @property
    def category(self) -> str:
        return self.partition(":")[0]

    @classmethod
    def named(cls, names: Iterable[str]) -> frozenset["Phenomenon"]:
        """The phenomena meant by full names, short names ("negation") or categories."""
        found: set[Phenomenon] = set()
        for name in names:
            wanted = name.strip().lower().replace("-", "_")
            matches = {known for known in cls if wanted in (known, *known.split(":"))}
            if not matches:
                raise InputError(
                    f"{name!r} is not a phenomenon or a category. Choose from: {', '.join(cls)}."
                )
            found |= matches
        return frozenset(found)
