"""Check an answer against sources, claim by claim."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from entails.analysis.parsing.parser import Parser
from entails.deadline import stop_if_late
from entails.documents.answers import Statement, split_answer
from entails.documents.asides import said_to_be_missing
from entails.documents.findings import conclude
from entails.documents.inquiry import Inquiry
from entails.documents.library import Library
from entails.documents.readings import read
from entails.documents.sources import Source
from entails.documents.support import THRESHOLD
from entails.documents.terms import keys
from entails.engines import Engine, ProofEngine
from entails.errors import InputError
from entails.formats.documents import Document
from entails.odds import log_odds
from entails.proof.check import Aside, Check

_CLOSE = 0.06  # in log odds
_BATCH = 64  # claims in hand at once
_shared_parser = cache(Parser)  # for the engines that have none


class Checker:
    def __init__(
        self, engine: Engine, threshold: float | None = None, require: str | None = None
    ) -> None:
        self.threshold = THRESHOLD if threshold is None else threshold
        if not 0 < self.threshold <= 1:
            raise InputError(f"The threshold must be above 0 and at most 1, not {threshold}.")
        if require not in (None, "proof"):
            raise InputError(f"Only 'proof' can be required, not {require!r}.")
        self.engine, self.needs_proof = engine, require == "proof"
        self.parser = engine.parser if isinstance(engine, ProofEngine) else _shared_parser()

    def analyse(self, source: Source | Library) -> Library:
        return source if isinstance(source, Library) else Library(source, self.parser)

    def check(self, source: Source | Library, answer: str, question: str | None = None) -> Check:
        library = self.analyse(source)
        parts = [_unless_refuted(part, library) for part in self.split(answer, question)]
        statements = [part for part in parts if isinstance(part, Statement)]
        claims = (
            conclude(inquiry, self.engine, self.threshold, self.needs_proof)
            for start in range(0, len(statements), _BATCH)
            for inquiry in self.inquire(library, statements[start : start + _BATCH])
        )
        return Check(
            answer=answer,
            question=question,
            claims=tuple(claims),
            asides=tuple(part for part in parts if isinstance(part, Aside)),
            threshold=self.threshold,
            warnings=library.warnings,
            signature=self.engine.signature,
            sources=library.texts,
        )

    def check_document(self, source: Source, answer: Document, question: str | None) -> Check:
        """An answer that was read from a file, with whatever in it could not be read."""
        check = self.check(source, answer.text, question)
        unread = (f"{answer.name}: {warning}" for warning in answer.warnings)
        return replace(check, warnings=(*check.warnings, *unread))

    def split(self, answer: str, question: str | None) -> list[Statement | Aside]:
        for name, value in (("answer", answer), ("question", "" if question is None else question)):
            if not isinstance(value, str):
                raise InputError(f"The {name} must be a string, not {type(value).__name__}.")
        if not answer.strip():
            raise InputError("The answer is empty.")
        return split_answer(answer, question, self.parser)

    def inquire(self, library: Library, statements: Sequence[Statement]) -> list[Inquiry]:
        """First what may speak against each claim, and then the best case for it."""
        roots = self.parser.parse_all(statement.text for statement in statements)
        stop_if_late()
        inquiries = [Inquiry(each, roots[each.text], library) for each in statements]
        rivals = [(each, excerpt) for each in inquiries for excerpt in each.rival_excerpts()]
        readings = read(self.engine, [(excerpt, each.statement.text) for each, excerpt in rivals])
        for (inquiry, _), reading in zip(rivals, readings, strict=True):
            inquiry.weigh_rival(reading)
        _read_cases(self.engine, inquiries)
        _read_cases(self.engine.exact(), [each for each in inquiries if self._is_close(each)])
        return inquiries

    def _is_close(self, inquiry: Inquiry) -> bool:
        """Whether the model's rounding could tip the claim over the threshold."""
        distance = abs(log_odds(inquiry.score) - log_odds(self.threshold))
        return inquiry.is_weighed and distance < _CLOSE


def _unless_refuted(part: Statement | Aside, library: Library) -> Statement | Aside:
    """ "The documents do not mention a warranty" is a claim like any other if they do."""
    words = keys(said_to_be_missing(part.quote)) if isinstance(part, Aside) else []
    lines = library.sources.with_key(words[0]) if words else ()
    if isinstance(part, Aside) and any(line.keys.issuperset(words) for line in lines):
        return Statement(part.start, part.end, part.quote)
    return part


def _read_cases(engine: Engine, inquiries: Sequence[Inquiry]) -> None:
    cases = [(each, excerpt) for each in inquiries if (excerpt := each.excerpt())]
    readings = read(engine, [(excerpt, each.statement.text) for each, excerpt in cases])
    for (inquiry, _), reading in zip(cases, readings, strict=True):
        inquiry.reading = reading
