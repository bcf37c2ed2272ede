import pytest

from entails.analysis.claims import claims
from entails.analysis.discourse import Discourse
from entails.components import Toolkit
from entails.engines.proof.search import derive


@pytest.fixture(scope="session")
def outcome(parser):
    """What the search makes of a pair, from any sentence of the text."""

    def search(component, text, hypothesis):
        claim = claims(Discourse(hypothesis, parser))[0]
        toolkit = Toolkit(extra=[component])
        found = derive(Discourse(text, parser).sentences, claim, toolkit).complete
        if not found:
            return "open"
        if not found.is_decisive:
            return "unknown"
        if found.is_proof:
            return "proved" if found.relation.entails else "refuted"
        return "likely" if found.relation.entails else "likely refuted"

    return search
