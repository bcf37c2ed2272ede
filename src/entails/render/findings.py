"""What a reader is shown of checks and searches. The terminal and HTML only lay this out."""

import re
from collections import Counter
from dataclasses import dataclass, fields, replace
from enum import Enum
from math import floor

from entails.proof import Check, CheckedClaim, Hit, Judgement, Label, Quotation, Search, Span
from entails.render.marking import shortened_around, words_of
from entails.render.text import counted, printable
from entails.render.view import JudgementView, confidence, view_of

Result = Judgement | Check | Search

_PASSAGE_WORDS = 60
_BLOCK_BREAK = re.compile(r"\n\s*\n")


class Standing(Enum):
    """How a claim or a hit came out, the gravest first."""

    CONFLICT = "≠", "conflict"
    CONTRADICTED = "✗", "contradicted"
    UNSUPPORTED = "?", "not supported"
    SUPPORTED = "✓", "supported"

    def __init__(self, mark: str, words: str) -> None:
        self.mark, self.words = mark, words

    @classmethod
    def of(cls, finding: CheckedClaim | Hit) -> "Standing":
        if isinstance(finding, CheckedClaim) and finding.conflict:
            return cls.CONFLICT
        by_label = {Label.ENTAILMENT: cls.SUPPORTED, Label.CONTRADICTION: cls.CONTRADICTED}
        return by_label.get(finding.label, cls.UNSUPPORTED)


_ROLES = {
    Standing.CONFLICT: "For",
    Standing.CONTRADICTED: "Against",
    Standing.UNSUPPORTED: "Nearest",
    Standing.SUPPORTED: "Evidence",
}
_BASES = {
    "proof": "proved",
    "assisted": "rules and a judgement",
    "model": "judged by the model",
    "none": "no proof found",
}


@dataclass(frozen=True, slots=True)
class Passage:
    role: str  # what it is to the claim
    place: str  # "lease.pdf, page 3"; a hit has named its document already
    brief: str
    is_shortened: bool
    quotation: Quotation


@dataclass(frozen=True, slots=True, kw_only=True)
class FindingView:
    """A claim of an answer, or a hit of a search."""

    number: int | None  # None when it is shown alone
    standing: Standing
    verdict: str
    subject: str  # the claim as the answer has it, or the document of a hit
    read_as: str  # the claim as it was judged, where that is not its subject
    grounds: str  # "proved, score 0.98"
    note: str
    passages: list[Passage]
    main_passage: int | None  # from 1: the one that has most of the claim, and not its heading
    proof: JudgementView


@dataclass(frozen=True, slots=True, kw_only=True)
class SummaryView:
    """A check or a search."""

    id: str
    label: str
    standing: Standing
    headline: str
    facts: dict[str, str]
    findings: list[FindingView]
    asides: list[tuple[str, str]]  # each with the reason why it is no claim
    warnings: list[str]


def key_evidence(finding: CheckedClaim | Hit) -> list[Quotation]:
    """What was read only as context is shown with the steps."""
    return [each for each in finding.evidence if not each.context]


def on_own_text(finding: CheckedClaim | Hit) -> Judgement:
    """The judgement on the excerpt that was read, with its evidence counted in that excerpt."""
    plain = Judgement(**{each.name: getattr(finding, each.name) for each in fields(Judgement)})
    spans = (
        Span(each.at, each.at + len(each.quote), each.quote)
        for each in finding.evidence
        if each.at is not None
    )
    return replace(plain, evidence=tuple(spans))


def headline(check: Check) -> str:
    if not check.claims:
        return "The answer makes no claim."
    found = Counter(map(Standing.of, check.claims))
    passed = f"{found[Standing.SUPPORTED]:,} of {counted(len(check.claims), 'claim')} supported"
    grave = {Standing.CONTRADICTED: "contradicted", Standing.CONFLICT: "in conflict"}
    others = (f"{found[each]:,} {words}" for each, words in grave.items() if found[each])
    return f"{', '.join([passed, *others])}."


def summary_view(result: Check | Search) -> SummaryView:
    return _check_view(result) if isinstance(result, Check) else _search_view(result)


def finding_view(
    finding: CheckedClaim | Hit, number: int | None = None, answer: str = ""
) -> FindingView:
    standing = Standing.of(finding)
    if isinstance(finding, CheckedClaim):
        subject = answer[finding.start : finding.end] or finding.hypothesis
        is_reworded = words_of(subject) != words_of(finding.hypothesis)
        verdict, strength, note = standing.words, f"score {score(finding.score)}", finding.note
    else:
        subject, is_reworded = finding.document, number is None
        verbs = {Standing.SUPPORTED: "entails", Standing.CONTRADICTED: "contradicts"}
        verdict, strength, note = verbs.get(standing, "unknown"), confidence(finding), None
    return FindingView(
        number=number,
        standing=standing,
        verdict=verdict,
        subject=printable(subject),
        read_as=printable(finding.hypothesis) if is_reworded else "",
        grounds=", ".join(filter(None, [_BASES[finding.basis], strength])),
        note=printable(note or ""),
        passages=[_passage(each, finding) for each in key_evidence(finding)],
        main_passage=_main_passage(finding),
        proof=view_of(on_own_text(finding)),
    )


def score(value: float) -> str:
    """Rounded down, so that a score under the threshold never seems to reach it."""
    return f"{floor(round(value * 100, 9)) / 100:.2f}"


def place(document: str, page: int | None) -> str:
    return ", ".join(filter(None, [printable(document), f"page {page}" if page else ""]))


def _main_passage(finding: CheckedClaim | Hit) -> int | None:
    wanted = set(words_of(finding.hypothesis))
    shared = [len(wanted.intersection(words_of(each.quote))) for each in key_evidence(finding)]
    return shared.index(max(shared)) + 1 if shared else None


def _passage(quotation: Quotation, finding: CheckedClaim | Hit) -> Passage:
    # On one line, a heading would run into the sentence under it.
    whole = printable(_BLOCK_BREAK.sub(" ¶ ", quotation.quote.strip()))
    brief = shortened_around(whole, finding.hypothesis, _PASSAGE_WORDS)
    return Passage(
        role="Against" if quotation.against else _ROLES[Standing.of(finding)],
        place=place("" if isinstance(finding, Hit) else quotation.document, quotation.page),
        brief=brief,
        is_shortened=brief != whole,
        quotation=quotation,
    )


def _check_view(check: Check) -> SummaryView:
    facts = {"Question": printable(check.question)} if check.question else {}
    if check.claims:
        facts["Score"] = f"{score(check.score)} (weakest claim), threshold {check.threshold:g}"
    standings = {"supported": Standing.SUPPORTED, "unsupported": Standing.CONTRADICTED}
    return SummaryView(
        id=printable(check.id or ""),
        label=check.label.replace("_", " "),
        standing=standings.get(check.label, Standing.UNSUPPORTED),
        headline=headline(check),
        facts=facts,
        findings=[finding_view(each, n, check.answer) for n, each in enumerate(check.claims, 1)],
        asides=[(printable(each.quote), printable(each.reason)) for each in check.asides],
        warnings=[printable(warning) for warning in check.warnings],
    )


def _search_view(search: Search) -> SummaryView:
    found = Counter(map(Standing.of, search.hits))
    entailing, against = found[Standing.SUPPORTED], found[Standing.CONTRADICTED]
    words = f"{counted(entailing, 'passage')} for the hypothesis, {against:,} against it."
    return SummaryView(
        id=printable(search.id or ""),
        label="novel" if search.novel else "entailed",
        standing=Standing.UNSUPPORTED if search.novel else Standing.SUPPORTED,
        headline=words if search.hits else "Nothing was found that entails or contradicts it.",
        facts={"Hypothesis": printable(search.hypothesis)},
        findings=[finding_view(hit, number) for number, hit in enumerate(search.hits, 1)],
        asides=[],
        warnings=[],
    )
