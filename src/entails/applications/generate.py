"""Sentences that a text entails, each with its proof (Mirkin et al. 2009)."""

import json
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

from entails.analysis.claims import claims
from entails.analysis.discourse import Discourse, Sentence
from entails.analysis.parsing.parser import Parser
from entails.analysis.tree import Node
from entails.applications.result import Result
from entails.components import Toolkit
from entails.components.steps import assumption
from entails.engines import Engine, ProofEngine
from entails.engines.engine import checked
from entails.engines.proof.case import Case
from entails.engines.proof.decision import decide
from entails.engines.proof.evidence import Evidence
from entails.engines.proof.goal import Goal
from entails.engines.proof.report import Report
from entails.engines.proof.search import Derivation, Outcome, derive
from entails.errors import InputError
from entails.formats.records.fields import ID_NAMES, Schema
from entails.generation.avoiding import Avoided
from entails.generation.chains import Chain, chains
from entails.generation.varier import Varier, obstacle
from entails.proof import Basis, Judgement, Label
from entails.render.sheets import Listing, Sheet
from entails.render.text import counted
from entails.verify.replay import Fault, Replay

Search = Callable[[Varier, Sentence, Node], Iterator[Chain]]

_LEAST_BEAM = 6
SCHEMA = Schema(
    {"id": ID_NAMES, "text": ("text", "sentence", "premise", "query"), "avoid": ("avoid",)},
    ("text",),
)


@dataclass(frozen=True)
class Unused:
    """A sentence of the text that gave nothing."""

    start: int
    end: int
    quote: str
    reason: str


@dataclass(frozen=True, kw_only=True)
class Generation(Result):
    columns = ("text", "hypothesis", "relation", "phenomena", "unused")

    text: str
    avoid: tuple[str, ...]
    sentences: tuple[Judgement, ...]  # each new sentence is a `hypothesis`
    unused: tuple[Unused, ...]
    has_more: bool  # `top` was reached before the search ended

    def sheet(self) -> Sheet:
        found = [
            (each.hypothesis, each.relation.symbol, ", ".join(step.rule for step in each.steps))
            for each in self.sentences
        ]
        listings = [
            Listing(("Sentence", "Rel.", "Proved by"), found),
            Listing(("Gave nothing", "Because"), [(e.quote, e.reason) for e in self.unused]),
        ]
        facts = {"Text": self.text} | ({"Without": ", ".join(self.avoid)} if self.avoid else {})
        more = "; a larger --top may give more" * self.has_more
        return Sheet(
            counted(len(found), "entailed sentence") + more, facts, listings, self.sentences
        )

    @staticmethod
    def cells(saved: Mapping[str, Any]) -> Iterator[Mapping[str, Any]]:
        for each in saved["sentences"]:
            yield {**each, "phenomena": " ".join(step["phenomenon"] for step in each["steps"])}
        for each in saved["unused"]:
            yield {"text": each["quote"], "unused": each["reason"]}


def generate(
    engine: Engine, text: str, *, avoid: str | Iterable[str] = (), top: int = 10, depth: int = 2
) -> Generation:
    """The sentences of the text take turns, each giving its closest variation first."""
    checked((text, text))
    if top < 1 or depth < 1:
        raise InputError(f"top and depth must be at least 1, not {top} and {depth}.")
    rules, avoided = _rules_of(engine), Avoided(avoid)
    sentences = Discourse(text, rules.parser).sentences
    reasons = dict.fromkeys(sentences, f"the top {top:,} were found before its turn")
    said = {each.words for each in sentences}
    search = partial(chains, avoided=avoided, depth=depth, width=max(_LEAST_BEAM, top // 2))
    turns = deque((each, _proofs(rules, each, search, said)) for each in sentences)
    found: list[Judgement] = []
    while turns and len(found) < top:
        origin, proofs = turns.popleft()
        if proof := next(proofs, None):
            found.append(proof)
            reasons.pop(origin, None)
            turns.append((origin, proofs))
        elif origin in reasons:
            reasons[origin] = _why_nothing(origin, avoided)
    return Generation(
        text=text,
        avoid=avoided.words,
        sentences=tuple(found),
        unused=tuple(Unused(each.start, each.end, each.text, why) for each, why in reasons.items()),
        has_more=bool(turns),
        signature=rules.signature,
    )


def generate_rows(
    engine: Engine, rows: Sequence[Mapping[str, Any]], avoid: Sequence[str], top: int, depth: int
) -> list[Generation]:
    return [
        generate(engine, row.get("text") or "", avoid=[*avoid, *_own(row)], top=top, depth=depth)
        for row in rows
    ]


def _own(row: Mapping[str, Any]) -> tuple[str, ...]:
    """A row's words to avoid. A spreadsheet's cell may hold them as JSON."""
    words = row.get("avoid") or ()
    if isinstance(words, str) and words.startswith("["):
        with suppress(ValueError):
            words = json.loads(words)
    return Avoided(words).words


def _rules_of(engine: Engine) -> ProofEngine:
    if isinstance(engine, ProofEngine):
        return ProofEngine(engine.parser, engine.toolkit, model=None)
    return _built_in_rules()


@cache
def _built_in_rules() -> ProofEngine:
    return ProofEngine(Parser(), Toolkit(), model=None)


def _why_nothing(origin: Sentence, avoided: Avoided) -> str:
    if reason := obstacle(origin):
        return reason
    if words := dict.fromkeys(avoided.found_in(origin.text)):
        return f"no proved edits rid it of {' and '.join(f'“{each}”' for each in words)}"
    return "no rule gives a new sentence that is proved and reads well"


def _proofs(
    rules: ProofEngine, origin: Sentence, search: Search, said: set[tuple[str, ...]]
) -> Iterator[Judgement]:
    if obstacle(origin) or not origin.root:
        return
    for chain in search(Varier(rules.parser, rules.toolkit), origin, origin.root):
        hypothesis = Discourse(chain.text, rules.parser)
        words = hypothesis.sentences[0].words
        if words not in said and (proof := _proof(rules, origin, chain, hypothesis)):
            said.add(words)
            yield proof


def _proof(
    rules: ProofEngine, origin: Sentence, chain: Chain, hypothesis: Discourse
) -> Judgement | None:
    """`verify` steers every step by the last sentence, so a sound chain may yet not replay."""
    (claim,) = claims(hypothesis)
    if not claim.root:
        return None
    case = Case(claim, Evidence(origin.discourse, claim))
    assumed = assumption(origin, claim, chain.moves[0].edit)
    goal = Goal(claim, claim.root)
    own = Derivation(origin, chain.tree, goal, assumed, chain.moves, chain.relation)
    case.outcome = Outcome(own, own, own, own)
    if proof := _verified(rules, case, origin):
        return proof
    case.outcome = derive([origin], claim, rules.toolkit)
    return _verified(rules, case, origin)


def _verified(rules: ProofEngine, case: Case, origin: Sentence) -> Judgement | None:
    report = Report(origin.discourse.text, case.claim.text, rules.signature)
    judgement = report.of_claims([(case, decide(case))])
    if (judgement.label, judgement.basis) != (Label.ENTAILMENT, Basis.PROOF):
        return None
    replay = Replay(judgement, rules.parser, rules.toolkit)
    replay.text = origin.discourse  # so that a long text is not split again for each proof
    try:
        replay.run()
    except Fault:
        return None
    return judgement
