from functools import cache
from typing import NamedTuple

import pytest

from entails.analysis.claims import claims
from entails.analysis.discourse import Discourse
from entails.components import Toolkit
from entails.engines.proof.search import derive


class Derived(NamedTuple):
    verdict: str  # with a question mark if it is only likely
    moves: tuple


@pytest.fixture(scope="session")
def derived(parser):
    toolkit = cache(Toolkit)

    def search(text, hypothesis, today=None):
        claim = claims(Discourse(hypothesis, parser))[0]
        outcome = derive(Discourse(text, parser).sentences, claim, toolkit(today=today))
        found = outcome and outcome.complete
        if not found or not found.is_decisive:
            return Derived("unknown", ())
        verdict = "proves" if found.relation.entails else "refutes"
        return Derived(verdict + "?" * (not found.is_proof), found.moves)

    return search
