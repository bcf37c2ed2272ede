import pytest

from entails.analysis.claims import claims
from entails.analysis.discourse import Discourse
from entails.analysis.polarity import MarkedTree
from entails.components import AlignedPair
from entails.components.reasoning.deduction import Deduction


@pytest.fixture(scope="session")
def deduce(parser):
    """The step that deduction proposes from the first sentence, if any."""

    def run(text, hypothesis):
        origin = Discourse(text, parser).sentences[0]
        (claim,) = claims(Discourse(hypothesis, parser))
        pair = AlignedPair(MarkedTree(origin.root), MarkedTree(claim.root), origin)
        return next(Deduction().edits(pair), None)

    return run
