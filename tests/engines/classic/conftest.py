import pytest

from entails.engines.classic.analysis import Analyser
from entails.engines.classic.word_alignment import align


@pytest.fixture
def one_parser(monkeypatch, parser):
    """Loading the pipeline for each engine would take most of the time."""
    for module in ("entails.engines.classic.analysis", "entails.analysis.parsing.parser"):
        monkeypatch.setattr(f"{module}.Parser", lambda _: parser)


@pytest.fixture(scope="session")
def analyser(parser):
    analyser = Analyser()
    analyser.parser = parser
    return analyser


@pytest.fixture(scope="session")
def aligned(analyser):
    return lambda text, hypothesis: next(align(analyser, [(text, hypothesis)]))
