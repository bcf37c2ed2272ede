"""An entailment graph as plain data, and its tables."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from entails.applications.result import Result
from entails.proof import Basis, Judgement
from entails.render.sheets import Listing, Sheet
from entails.render.text import counted

INFERRED = "inferred"  # the basis of an edge that only transitivity gives


@dataclass(frozen=True)
class Node:
    id: int  # from 1, the most general first
    level: int  # 0 if it entails no other node
    sentences: tuple[str, ...]  # which are equivalent
    sources: tuple[str, ...]  # the ids of the given sentences that state it
    judgements: tuple[Judgement, ...]  # that merged the sentences


@dataclass(frozen=True)
class Edge:
    source: int  # entails the target
    target: int
    basis: str  # that of its judgement, or "inferred"
    score: float | None  # the probability of its judgement
    doubtful: bool  # then nothing is inferred from it, and it merges nothing
    via: int | None  # a node on a longer path between the two
    judgement: Judgement | None

    @property
    def kind(self) -> str:
        if self.doubtful:
            return "doubtful"
        return {Basis.PROOF.value: "proved", INFERRED: INFERRED}.get(self.basis, "judged")


@dataclass(frozen=True)
class Contradiction:
    source: int
    target: int
    doubtful: bool
    judgement: Judgement


@dataclass(frozen=True)
class Effort:
    """The last three add up to the number of ordered pairs."""

    statements: int
    budget: int  # judgements for each statement, pooled
    judged: int
    settled: int  # by transitivity, or by the symmetry of contradiction
    unjudged: int


@dataclass(frozen=True)
class Pick:
    id: str
    text: str
    adds: tuple[int, ...]  # the nodes that no earlier pick covers
    coverage: float  # together with the earlier ones


@dataclass(frozen=True)
class Summary:
    id: str
    coverage: float
    covered: tuple[int, ...]
    contradicted: tuple[int, ...]
    judgements: tuple[Judgement, ...]


@dataclass(frozen=True, kw_only=True)
class Graph(Result):
    columns = ("kind", "source", "target", "text", "hypothesis", "basis", "doubtful", "coverage")

    nodes: tuple[Node, ...]
    edges: tuple[Edge, ...]  # the transitive closure, and the doubtful ones
    contradictions: tuple[Contradiction, ...]
    effort: Effort
    threshold: float
    picked: tuple[Pick, ...] = ()
    summaries: tuple[Summary, ...] = ()
    warnings: tuple[str, ...] = ()
    errors: tuple[str, ...] = ()  # of the rows of a file that could not be used

    def node(self, id: int) -> Node:
        return self.nodes[id - 1]

    def to_dot(self) -> str:
        from entails.applications.graph.drawing import dot

        return dot(self)

    def to_html(self) -> str:
        """A whole page with the picture, which needs no other file and runs no script."""
        from entails.applications.graph.drawing import page

        return page(self)

    def sheet(self) -> Sheet:
        effort = self.effort
        sizes = {"node": self.nodes, "edge": self.edges, "contradiction": self.contradictions}
        headline = ", ".join(counted(len(each), name) for name, each in sizes.items())
        facts = {
            "Pairs": f"{effort.judged:,} judged, {effort.settled:,} settled by inference, "
            f"{effort.unjudged:,} not judged",
            "Budget": f"{counted(effort.budget, 'judgement')} for each statement",
        }
        proofs = [each for node in self.nodes for each in node.judgements]
        proofs += [each.judgement for each in self.edges if each.judgement]
        proofs += [each.judgement for each in self.contradictions]
        proofs += [each for summary in self.summaries for each in summary.judgements]
        headline = f"{counted(effort.statements, 'statement')}: {headline}"
        return Sheet(headline, facts, list(self._listings()), proofs)

    def _listings(self) -> Iterator[Listing]:
        picks = [(e.id, e.text, str(len(e.adds)), f"{e.coverage:.0%}") for e in self.picked]
        yield Listing(("Id", "Sentence", "New units", "Covered so far"), picks, "Picked")
        ranks = [
            (each.id, f"{each.coverage:.0%}", ", ".join(map(str, each.contradicted)))
            for each in self.summaries
        ]
        yield Listing(("Summary", "Covers", "Contradicts nodes"), ranks, "Summaries, best first")
        above: dict[int, list[str]] = {node.id: [] for node in self.nodes}
        for edge in self.edges:
            above[edge.source].append(f"{edge.target} ({edge.kind})")
        nodes = [
            (str(node.id), str(node.level), " ≡ ".join(node.sentences), ", ".join(above[node.id]))
            for node in self.nodes
        ]
        yield Listing(("Node", "Level", "Sentences", "Entails"), nodes, "Most general first")
        conflicts = [
            (
                f"{each.source}, {each.target}",
                self.node(each.source).sentences[0],
                self.node(each.target).sentences[0],
                each.judgement.basis + ", doubtful" * each.doubtful,
            )
            for each in self.contradictions
        ]
        yield Listing(("Nodes", "One says", "The other", "Basis"), conflicts, "Contradictions")
        yield Listing(("Left out",), [(each,) for each in (*self.errors, *self.warnings)])

    @staticmethod
    def cells(saved: Mapping[str, Any]) -> Iterator[Mapping[str, Any]]:
        words = {node["id"]: node["sentences"][0] for node in saved["nodes"]}
        for node in saved["nodes"]:
            for sentence in node["sentences"]:
                yield {"kind": "node", "source": node["id"], "text": sentence}
        for kind, field in (("entailment", "edges"), ("contradiction", "contradictions")):
            for each in saved[field]:
                sentences = {"text": words[each["source"]], "hypothesis": words[each["target"]]}
                basis = (each["judgement"] or each)["basis"]
                yield {**each, **sentences, "kind": kind, "basis": basis}
        for kind, field in (("pick", "picked"), ("summary", "summaries")):
            for each in saved[field]:
                yield {"text": each["id"], **each, "kind": kind}
        for kind in ("error", "warning"):
            yield from ({"kind": kind, "text": each} for each in saved[f"{kind}s"])
        effort = ", ".join(f"{name}: {number}" for name, number in saved["effort"].items())
        yield {"kind": "effort", "text": effort}
