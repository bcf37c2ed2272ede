import pytest


@pytest.fixture(scope="session")
def assert_true_offsets():
    """For a judgement or a check: every quotation is what its text has at its offsets."""

    def of_spans(text, spans):
        assert [text[each.start : each.end] for each in spans] == [each.quote for each in spans]

    def of_result(result):
        if not hasattr(result, "claims"):
            of_spans(result.text, result.evidence)
            of_spans(result.hypothesis, result.unsupported)
            return
        of_spans(result.answer, result.asides)
        for claim in result.claims:
            assert 0 <= claim.start < claim.end <= len(result.answer)
            of_spans(claim.hypothesis, claim.unsupported)
            for quotation in claim.evidence:
                of_spans(result.sources[quotation.document], [quotation])

    return of_result
