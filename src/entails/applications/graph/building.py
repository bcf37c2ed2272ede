"""Make the graph: find statements, judge some pairs, and number the clusters."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from entails.analysis.parsing.parser import Parser
from entails.applications.graph import coverage
from entails.applications.graph.candidates import promise
from entails.applications.graph.order import Link, is_sure, strength
from entails.applications.graph.passages import Passage, fault_of, of_document, of_sentences
from entails.applications.graph.predicates import are_predicates, filled
from entails.applications.graph.result import INFERRED, Contradiction, Edge, Effort, Graph, Node
from entails.applications.graph.survey import Progress, Survey
from entails.documents.checker import Checker
from entails.engines import Engine
from entails.errors import InputError
from entails.formats.layout.limits import CLAIMED_SENTENCES
from entails.formats.output.partial import PartialFile
from entails.parallel.engine import ParallelEngine
from entails.parallel.resuming import resuming
from entails.proof import Judgement, Label
from entails.render.text import counted, shortened

BUDGET = 4  # judgements for each statement
THRESHOLD = 0.8
_LEAST_JUDGEMENTS = 600  # so a short list has all its pairs judged


def graph(
    engine: Engine,
    sentences: str | Iterable[str],
    *,
    ids: Sequence[str] | None = None,
    budget: int | None = None,
    threshold: float | None = None,
    pick: int = 0,
    summaries: Sequence[str] | Mapping[str, str] = (),
    progress: Progress | None = None,
    saved: PartialFile | None = None,
) -> Graph:
    """A single string is a document. Its nodes are claims, as with `pick` or `summaries`."""
    threshold = THRESHOLD if threshold is None else threshold
    if not 0 < threshold <= 1:
        raise InputError(f"The threshold must be above 0 and at most 1, not {threshold}.")
    if pick < 0 or (budget is not None and budget < 1):
        raise InputError("The budget must be at least 1, and pick cannot be negative.")
    candidates = _named(summaries)
    parser = Checker(engine.local if isinstance(engine, ParallelEngine) else engine).parser
    passages = _passages(sentences, ids, parser, by_claim=bool(pick or candidates))
    statements = list(dict.fromkeys(each for passage in passages for each in passage.statements))
    if not statements:
        raise InputError("There are no statements to make a graph of.")
    CLAIMED_SENTENCES.check(size := len(statements), "The input")
    budget = min(budget or max(BUDGET, _LEAST_JUDGEMENTS // size), size - 1)

    asked = list(map(filled, statements)) if are_predicates(statements) else statements
    survey = Survey(asked, promise(statements, parser), threshold)
    engine = resuming(engine, saved)
    survey.run(engine, budget, progress)
    numbers = _node_numbers(survey)
    judged, settled = len(survey.verdicts), survey.settled()
    found = Graph(
        nodes=tuple(_nodes(survey, dict(zip(statements, numbers, strict=True)), passages)),
        edges=tuple(_edges(survey, numbers)),
        contradictions=tuple(_contradictions(survey, numbers)),
        effort=Effort(size, budget, judged, settled, size * (size - 1) - judged - settled),
        threshold=threshold,
        warnings=tuple(_warnings(survey, passages)),
        signature=engine.signature,
    )
    picked = coverage.pick(found, passages, pick)
    return replace(found, picked=picked, summaries=coverage.rank(engine, found, candidates))


def _named(summaries: Sequence[str] | Mapping[str, str]) -> Mapping[str, str]:
    if not isinstance(summaries, Mapping):
        several = [summaries] if isinstance(summaries, str) else summaries
        summaries = {str(number): text for number, text in enumerate(several, 1)}
    for name, text in summaries.items():
        if fault := fault_of(text):
            raise InputError(f"Summary {name} {fault}.")
    return summaries


def _passages(
    sentences: str | Iterable[str], ids: Sequence[str] | None, parser: Parser, by_claim: bool
) -> list[Passage]:
    if isinstance(sentences, str):
        return of_document(sentences, parser)
    if not isinstance(sentences, Iterable):
        raise InputError(f"Give a list of sentences or a text, not {type(sentences).__name__}.")
    listed = list(sentences)
    names = [str(each) for each in ids or range(1, len(listed) + 1)]
    return of_sentences(listed, names, parser, by_claim)


def _node_numbers(survey: Survey) -> list[int]:
    """Of each statement. The most general come first, and among them those most often entailed."""
    order, levels = survey.order, survey.order.levels()
    heads = [min(order.equivalents(each)) for each in range(len(levels))]
    ranked = sorted(set(heads), key=lambda each: (levels[each], -len(order.specific[each]), each))
    numbers = {head: number for number, head in enumerate(ranked, 1)}
    return [numbers[head] for head in heads]


def _nodes(
    survey: Survey, node_of: Mapping[str, int], passages: Sequence[Passage]
) -> Iterator[Node]:
    numbers = list(node_of.values())
    levels = dict(zip(numbers, survey.order.levels(), strict=True))
    sentences, sources, proofs = defaultdict(list), defaultdict(list), defaultdict(list)
    for statement, number in node_of.items():
        sentences[number].append(statement)
    for passage in passages:
        for number in {node_of[each] for each in passage.statements}:
            sources[number].append(passage.id)
    for (text, hypothesis), judgement in survey.verdicts.items():
        if numbers[text] == numbers[hypothesis] and judgement.label is Label.ENTAILMENT:
            proofs[numbers[text]].append(judgement)
    for n in sorted(levels):
        yield Node(n, levels[n], tuple(sentences[n]), tuple(sources[n]), tuple(proofs[n]))


def _strongest(survey: Survey, numbers: Sequence[int], label: Label) -> dict[Link, Judgement]:
    """For each pair of nodes that has one, the best judgement with this label."""
    best = {}
    for (text, hypothesis), judgement in sorted(
        survey.verdicts.items(), key=lambda each: strength(each[1])
    ):
        if judgement.label is label:
            ends = numbers[text], numbers[hypothesis]
            best[ends if label is Label.ENTAILMENT else (min(ends), max(ends))] = judgement
    return best


def _edges(survey: Survey, numbers: Sequence[int]) -> Iterator[Edge]:
    order, judged = survey.order, _strongest(survey, numbers, Label.ENTAILMENT)
    member = {number: statement for statement, number in enumerate(numbers)}
    held = {
        (number, numbers[above]) for number in member for above in order.general[member[number]]
    }
    for source, target in sorted(held | judged.keys()):
        if source == target:
            continue
        between = {numbers[each] for each in order.between(member[source], member[target])}
        via = min(between - {source, target}, default=None)
        judgement = judged.get((source, target))
        basis, score = (
            (judgement.basis.value, strength(judgement)[1]) if judgement else (INFERRED, None)
        )
        yield Edge(source, target, basis, score, (source, target) not in held, via, judgement)


def _contradictions(survey: Survey, numbers: Sequence[int]) -> Iterator[Contradiction]:
    for ends, judgement in sorted(_strongest(survey, numbers, Label.CONTRADICTION).items()):
        yield Contradiction(*ends, not is_sure(judgement, survey.threshold), judgement)


def _warnings(survey: Survey, passages: Sequence[Passage]) -> Iterator[str]:
    for each in passages:
        for reason in each.set_aside:
            yield f"Sentence {each.id} was set aside ({reason}): {shortened(each.text, 12)}"
    if survey.refused:
        first = next(iter(survey.refused.values()))
        yield f"{counted(len(survey.refused), 'pair')} could not be judged. The first: {first}"
