"""Extract from one document: find candidates, judge each where it stands, keep the best."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from entails.analysis.assertion import may_override
from entails.applications.extract.candidates import Argument, Candidate, found_in, given_in
from entails.applications.extract.cues import Cues
from entails.applications.extract.results import Extraction, Fact
from entails.applications.extract.templates import Template
from entails.components.lexical_syntactic.paraphrase import Paraphrase
from entails.documents.checker import Checker
from entails.documents.excerpts import Excerpt
from entails.documents.library import Library
from entails.documents.readings import read
from entails.documents.retrieval import Retrieval
from entails.documents.terms import keys
from entails.engines import Engine, ProofEngine
from entails.errors import InputError
from entails.formats.documents import Document
from entails.knowledge.rule_files import load_rules
from entails.knowledge.rules import Rule
from entails.proof import Basis, Hit

SHORTLIST = 6  # statements that are judged for two given arguments
_BATCH = 128  # sentences in hand at once


class Extractor:
    def __init__(
        self,
        engine: Engine,
        templates: Sequence[Template],
        threshold: float | None = None,
        shortlist: int | None = None,
    ) -> None:
        checker = Checker(engine, threshold)
        self.engine, self.parser, self.threshold = engine, checker.parser, checker.threshold
        self.shortlist = SHORTLIST if shortlist is None else shortlist
        if self.shortlist < 1:
            raise InputError(f"The shortlist must hold at least 1 statement, not {shortlist}.")
        rules = _rules(engine)
        self.cues = [Cues(each, self.parser, rules) for each in templates]

    @property
    def keys(self) -> frozenset[str]:
        """A document without any of these has no candidate. Empty if any document may have one."""
        each = [cues.keys for cues in self.cues]
        return frozenset().union(*each) if all(each) else frozenset()

    def extract(
        self, document: Document, arguments: Sequence[Argument] | None = None
    ) -> Extraction:
        if not any(map(str.isalnum, document.text)):
            raise InputError("The text is empty.")
        library = Library(document, self.parser)
        warnings = list(library.warnings)
        if arguments is None:
            groups: Iterable[list[Candidate]] = self._candidates(library, warnings)
        else:
            (text,) = library.sources.discourses
            groups = [given_in(text, arguments, self.cues)[: self.shortlist]]
        judged = [fact for group in groups for fact in self._judge(library, group)]
        judged.sort(key=lambda fact: (min(fact.x.start, fact.y.start), -fact.score))
        facts = _distinct(fact for fact in judged if fact.score >= self.threshold)
        return Extraction(
            facts=tuple(facts),
            rejected=tuple(f for f in judged if f.score < self.threshold) if arguments else (),
            warnings=tuple(warnings),
            signature=self.engine.signature,
        )

    def _candidates(self, library: Library, warnings: list[str]) -> Iterator[list[Candidate]]:
        """Only sentences with a cue are parsed."""
        (text,), (document,), wanted = (
            library.sources.discourses,
            library.sources.documents,
            self.keys,
        )
        cued = (s for s in text.sentences if not wanted or not wanted.isdisjoint(keys(s.text)))
        while batch := list(islice(cued, _BATCH)):
            self.parser.parse_all(each.text for each in batch)
            warnings += (
                f"{document.name}: the sentence at character {each.start} is too long to parse."
                for each in batch
                if each.words and not each.root
            )
            yield [found for each in batch for cues in self.cues for found in found_in(each, cues)]

    def _judge(self, library: Library, candidates: Sequence[Candidate]) -> Iterator[Fact]:
        (document,) = library.sources.documents
        around = Retrieval(library.sources, library.references, ())
        questions = [(_excerpt(around, each), each.statement) for each in candidates]
        for each, reading in zip(candidates, read(self.engine, questions), strict=True):
            yield Fact(
                relation=each.cues.template.name,
                template=each.cues.template.template,
                x=each.x.span,
                y=each.y.span,
                document=document.name,
                page=document.page(each.sentences[0].start),
                score=reading.judgement.probabilities["entailment"],
                judgement=Hit(**reading.in_documents(self.engine), document=document.name),
            )


def _rules(engine: Engine) -> Sequence[Rule]:
    """The user's own paraphrases lead to candidates too."""
    components = engine.toolkit.components if isinstance(engine, ProofEngine) else ()
    own = (each.rules for each in components if isinstance(each, Paraphrase))
    return next(own, None) or load_rules()


def _excerpt(around: Retrieval, candidate: Candidate) -> Excerpt:
    """The sentences with their context, and any remark that may take one of them back."""
    sources = around.sources
    own = [line for sentence in candidate.sentences for line in sources.lines_of(sentence)]
    lines = [*own, *(other for line in own for other in around.context(line))]
    for line in own:
        following = sources.beside(line, 1)
        if following and may_override(following.sentence, line.sentence):
            lines.append(following)
    return Excerpt(sources, lines, own[0])


def _distinct(facts: Iterable[Fact]) -> list[Fact]:
    """The best for each relation and pair. The model is apt to accept a pair in both orders, so
    the worse order stays only with a proof.
    """
    kept: dict[tuple[object, ...], Fact] = {}
    for fact in facts:
        is_mirror = (fact.relation, fact.y, fact.x) in kept
        if not is_mirror or fact.judgement.basis is Basis.PROOF:
            kept.setdefault((fact.relation, fact.x, fact.y), fact)
    return list(kept.values())
