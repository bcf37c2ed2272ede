"""The dependency parser, with a cache of the sentences that it has seen."""

import gc
import threading
from collections import OrderedDict
from collections.abc import Iterable
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, cast

from entails import resources
from entails.analysis.parsing.cleaning import cleaned
from entails.analysis.tree import Node
from entails.deadline import stop_if_late
from entails.errors import InputError, ResourceError

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from spacy.language import Language

# Beyond this, a parse is too unreliable to prove anything by, and the model reads the sentence.
MAX_WORDS = 100
_CACHE_SIZE = 1024  # sentences, of about 20 KB each
_TURN = 128  # sentences
_MAX_VOCABULARY = 100_000


class Parser:
    def __init__(self, pipeline: str | Path | None = None) -> None:
        self._pipeline = pipeline
        self._cache: OrderedDict[str, Node | None] = OrderedDict()
        self._lock = threading.Lock()

    @cached_property
    def signature(self) -> str:
        if self._pipeline is None:
            return resources.PARSER_VERSION
        meta = self._nlp.meta
        return f"{meta['lang']}_{meta['name']}-{meta['version']}"

    def vector(self, word: str) -> "NDArray[np.float32]":
        """All zeros if the pipeline has none for the word."""
        with self._lock:
            return cast("NDArray[np.float32]", self._nlp.vocab.get_vector(word))

    def prepare(self) -> None:
        self.parse_all(["It works."])

    def parse(self, sentence: str) -> Node | None:
        """The tree of one sentence; None if it has no words, or too many."""
        return self.parse_all([sentence])[sentence]

    def parse_all(self, sentences: Iterable[str]) -> dict[str, Node | None]:
        """Several at once, which is faster than one by one."""
        wanted, trees = list(dict.fromkeys(sentences)), {}
        # In turns, so that another thread's one sentence does not wait for thousands.
        for start in range(0, len(wanted), _TURN):
            stop_if_late()
            trees.update(self._parse_some(wanted[start : start + _TURN]))
        return trees

    def _parse_some(self, wanted: list[str]) -> dict[str, Node | None]:
        with self._lock:
            if new := [sentence for sentence in wanted if sentence not in self._cache]:
                self._cache.update(self._parse_new(new))
            for sentence in wanted:
                self._cache.move_to_end(sentence)
            trees = {sentence: self._cache[sentence] for sentence in wanted}
            while len(self._cache) > _CACHE_SIZE:
                self._cache.popitem(last=False)
        return trees

    def _parse_new(self, sentences: list[str]) -> dict[str, Node | None]:
        from entails.analysis.parsing.conversion import to_tree

        if len(self._nlp.vocab) > _MAX_VOCABULARY:
            # spaCy keeps every word that it has seen, so a long run loads it afresh now and then.
            del self._nlp
            gc.collect()
        docs = {}
        for sentence in sentences:
            if len(sentence) > 20 * MAX_WORDS or len(sentence.split()) > MAX_WORDS:
                continue
            text = cleaned(sentence)[0]
            # The parser was trained on punctuated text, and does worse without the full stop.
            doc = self._nlp.make_doc(text + "." * text[-1:].isalnum())
            if len(doc) <= 2 * MAX_WORDS:
                for token in doc[1:]:
                    token.is_sent_start = False
                docs[sentence] = doc
        trees = dict(zip(docs, map(to_tree, self._nlp.pipe(docs.values())), strict=True))
        return {sentence: trees.get(sentence) for sentence in sentences}

    @cached_property
    def _nlp(self) -> "Language":
        import spacy

        pipeline = self._pipeline or resources.parser_folder()
        # Our pipeline lists 700,000 words that it never needs: 130 MB, and half its loading time.
        unused = ["senter"] if self._pipeline else ["senter", "strings"]
        try:
            nlp = spacy.load(pipeline, exclude=unused)
        except Exception as error:  # each kind of damaged file raises an error of its own
            if self._pipeline:
                raise InputError(f"Cannot load the parser {pipeline}: {error}") from None
            raise ResourceError(
                f"Cannot load the parser: {error}. Delete {pipeline} and it will be fetched again."
            ) from error
        if nlp.lang != "en" or not {"tagger", "parser", "lemmatizer"} <= set(nlp.pipe_names):
            raise InputError(
                f"The parser {self._pipeline} must be an English spaCy pipeline with a tagger, "
                "a dependency parser and a lemmatizer."
            )
        for label in chain(*nlp.pipe_labels.values()):
            nlp.vocab.strings.add(label)
        return nlp
