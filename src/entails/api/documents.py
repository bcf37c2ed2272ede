"""Checking answers against sources, and searching a corpus."""

from pathlib import Path
from typing import TYPE_CHECKING

from entails.api.judging import local_engine
from entails.proof import Check

if TYPE_CHECKING:
    from entails.documents.corpus.gathering import Corpus
    from entails.documents.corpus.indexing import Indexing
    from entails.documents.corpus.searching import IndexSearch, Searcher
    from entails.documents.library import Library
    from entails.documents.sources import Source
    from entails.engines import Engine


def check(
    source: "Source | Library",
    answer: str,
    question: str | None = None,
    *,
    engine: "Engine | None" = None,
    threshold: float | None = None,
    require: str | None = None,
) -> Check:
    """Is every claim of the answer supported by the source, and where?

    A source is a text, the `Path` of a file, a record, a list of these, or what `analyse` gave.
    """
    from entails.documents.checker import Checker

    return Checker(local_engine(engine), threshold, require).check(source, answer, question)


def analyse(source: "Source", *, engine: "Engine | None" = None) -> "Library":
    """Read and index sources once, to check many answers against them."""
    from entails.documents.checker import Checker

    return Checker(local_engine(engine)).analyse(source)


def index(
    corpus: "Corpus", index: str | Path, *, jobs: int = 1, scheduler: str | None = None
) -> "Indexing":
    """Make a one-file index, or add to it. What cannot be read is in the result's `errors`.

    The corpus is the path of a file or folder, a `Document`, or many of these. With `jobs` or a
    `scheduler`, worker processes or a Dask cluster read and split the documents.
    """
    from entails.documents.corpus.gathering import gather
    from entails.documents.corpus.indexing import add_documents

    return add_documents(Path(index), gather(corpus, Path(index)), jobs, scheduler)


def search(
    index: str | Path, hypothesis: str, *, engine: "Engine | None" = None, budget: int | None = None
) -> "IndexSearch":
    """The sentences in an index that entail or contradict the hypothesis, best first.

    `budget` is about how many words of the corpus are read. More finds more, and takes longer.
    """
    return open_index(index, engine=engine, budget=budget).search(hypothesis)


def open_index(
    index: str | Path, *, engine: "Engine | None" = None, budget: int | None = None
) -> "Searcher":
    """For many searches: `open_index(path).search(hypothesis)` keeps long documents analysed."""
    from entails.documents.corpus.searching import Searcher

    return Searcher(index, local_engine(engine), budget)
