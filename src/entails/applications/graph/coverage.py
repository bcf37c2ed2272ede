"""Cover content units (Harabagiu et al. 2007): a unit is a node, weighed by its sources."""

from collections.abc import Iterable, Mapping, Sequence

from entails.applications.graph.passages import Passage
from entails.applications.graph.result import Graph, Pick, Summary
from entails.engines import Engine
from entails.proof import Label


def pick(graph: Graph, passages: Sequence[Passage], most: int) -> tuple[Pick, ...]:
    """Greedily, and fewer than `most` if they leave nothing to cover."""
    node_of = {sentence: node.id for node in graph.nodes for sentence in node.sentences}
    entailed = {node.id: {node.id} for node in graph.nodes}
    for edge in graph.edges:
        entailed[edge.source].add(edge.target)
    units = [{n for each in p.statements for n in entailed[node_of[each]]} for p in passages]
    covered: set[int] = set()
    picked: list[Pick] = []
    while len(picked) < most and len(covered) < len(graph.nodes):
        best = max(
            range(len(passages)),
            key=lambda n: (_weight(graph, units[n] - covered), -len(passages[n].text)),
        )
        new = tuple(sorted(units[best] - covered))
        covered.update(new)
        picked.append(Pick(passages[best].id, passages[best].text, new, _share(graph, covered)))
    return tuple(picked)


def rank(engine: Engine, graph: Graph, summaries: Mapping[str, str]) -> tuple[Summary, ...]:
    """Best first. Each is judged as a whole, since a unit may take several of its sentences."""
    found = (_summary(engine, graph, name, text) for name, text in summaries.items())
    return tuple(sorted(found, key=lambda each: (-each.coverage, len(each.contradicted))))


def _summary(engine: Engine, graph: Graph, name: str, text: str) -> Summary:
    judgements = list(engine.judge_all((text, node.sentences[0]) for node in graph.nodes))
    entailed, contradicted = (
        {n: each for n, each in enumerate(judgements, 1) if each.label is label}
        for label in (Label.ENTAILMENT, Label.CONTRADICTION)
    )
    above = {edge.target for edge in graph.edges if edge.source in entailed and not edge.doubtful}
    covered = tuple(sorted(entailed.keys() | (above - contradicted.keys())))
    evidence = (*entailed.values(), *contradicted.values())
    return Summary(name, _share(graph, covered), covered, tuple(contradicted), evidence)


def _weight(graph: Graph, units: Iterable[int]) -> int:
    return sum(len(graph.node(each).sources) for each in units)


def _share(graph: Graph, units: Iterable[int]) -> float:
    return _weight(graph, units) / sum(len(node.sources) for node in graph.nodes)
