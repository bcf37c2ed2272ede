"""The proof engine: rules first, and the model only for what they leave."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import cached_property

from entails.analysis.claims import claims
from entails.analysis.discourse import Discourse
from entails.analysis.parsing.parser import Parser
from entails.components import Toolkit
from entails.components.lexical.identity import is_same_text
from entails.components.reasoning.deduction import leaves_open
from entails.deadline import stop_if_late
from entails.engines.engine import Engine, Pair
from entails.engines.proof.case import Case
from entails.engines.proof.consultation import consult
from entails.engines.proof.decision import decide
from entails.engines.proof.evidence import Evidence
from entails.engines.proof.report import Report
from entails.engines.proof.search import derive
from entails.neural import NliModel
from entails.proof import Judgement, Phenomenon
from entails.proof.signature import sign

_FIRST_GROUP, _LARGEST_GROUP = 6, 48  # claims
_READERS = 2


class ProofEngine(Engine):
    def __init__(
        self, parser: Parser, toolkit: Toolkit, model: NliModel | None, is_exact: bool = False
    ) -> None:
        self.parser, self.toolkit, self.model = parser, toolkit, model
        self.is_exact = is_exact

    def exact(self) -> "ProofEngine":
        return ProofEngine(self.parser, self.toolkit, self.model, is_exact=True)

    @cached_property
    def signature(self) -> str:
        parts = {"engine": "proof" if self.model else "rules", "parser": self.parser.signature}
        if self.model:
            parts["model"] = self.model.signature
        if self.toolkit.today:
            parts["today"] = self.toolkit.today.isoformat()
        if left_out := sorted(self.toolkit.left_out):
            kept = sorted(self.toolkit.phenomena)
            parts |= (
                {"only": ",".join(kept)}
                if len(kept) < len(left_out)
                else {"without": ",".join(left_out)}
            )
        return sign(**parts, rules=self.toolkit.signature)

    def prepare(self) -> None:
        self.parser.prepare()
        if self.model:
            self.model.prepare()

    def _judge_batch(self, pairs: Sequence[Pair]) -> list[Judgement]:
        reports = [Report(text, hypothesis, self.signature) for text, hypothesis in pairs]
        return [
            report.of_claims([(case, decide(case)) for case in cases])
            if cases
            else report.of_same_text()
            for report, cases in zip(reports, self.investigate(pairs), strict=True)
        ]

    def investigate(self, pairs: Sequence[Pair]) -> list[list[Case]]:
        """For each pair, its claims with all that the rules and the model have to say of them."""
        by_pair = [self._open_cases(text, hypothesis) for text, hypothesis in pairs]
        cases = [case for group in by_pair for case in group]
        # The model runs outside Python's lock, so it reads one group while the next is derived.
        with ThreadPoolExecutor(_READERS) as readers:
            try:
                readings = [
                    readers.submit(copy_context().run, self._consult, self._derive(group))
                    for group in _groups(cases)
                ]
                for reading in readings:
                    reading.result()
            finally:
                readers.shutdown(cancel_futures=True)
        return by_pair

    def _derive(self, cases: Sequence[Case]) -> list[Case]:
        """Returns those that have no proof."""
        self.parser.parse_all(
            sentence.text
            for case in cases
            if case.origins
            for sentence in (case.claim.sentences[0], *case.origins)
        )
        for case in cases:
            stop_if_late()
            case.outcome = derive(case.origins, case.claim, self.toolkit)
            if self.model and Phenomenon.DEDUCTION in self.toolkit.phenomena:
                case.has_countermodel = _has_countermodel(case)
        return [case for case in cases if not case.proof]

    def _consult(self, cases: Sequence[Case]) -> None:
        if self.model:
            consult(self.model, self.parser, cases, self.is_exact)

    def _open_cases(self, text: str, hypothesis: str) -> list[Case]:
        if is_same_text(text, hypothesis) and Phenomenon.IDENTITY in self.toolkit.phenomena:
            return []
        source = Discourse(text, self.parser)
        parts = claims(Discourse(hypothesis, self.parser))
        return [Case(claim, Evidence(source, claim)) for claim in parts]


def _groups(cases: Sequence[Case]) -> Iterator[Sequence[Case]]:
    """Small at first, so that the model can start, and then large enough to fill its batches."""
    start, size = 0, _FIRST_GROUP
    while start < len(cases):
        yield cases[start : start + size]
        start, size = start + size, min(2 * size, _LARGEST_GROUP)


def _has_countermodel(case: Case) -> bool:
    if not case.outcome or (case.complete and case.complete.is_decisive) or not case.claim.root:
        return False
    return leaves_open(case.evidence.text, case.claim.root)
