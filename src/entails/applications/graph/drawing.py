"""The graph in Graphviz's language, and as a page with pictures of our own."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from textwrap import shorten, wrap

from entails.applications.graph.layout import WIDTH, Layout
from entails.applications.graph.result import Edge, Graph, Node
from entails.render.html import render_template
from entails.render.text import printable
from entails.render.view import view_of

_LINE, _PADDING = 17, 12  # pixels
_CHARACTERS, _MOST_LINES, _MOST_SENTENCES = 32, 5, 3  # of a box; the table has the rest
_MOST_IN_FULL = 8  # nodes; in a larger picture, the edges that a path implies would hide the rest
_DOT_STYLES = {
    "proved": "color=royalblue",
    "judged": "color=purple",
    "doubtful": "color=darkorange, style=dashed, constraint=false",
    "inferred": "color=gray50, style=dotted",
}


@dataclass(frozen=True)
class _Picture:
    nodes: Sequence[Node]
    edges: Sequence[Edge]
    layout: Layout
    undrawn: int


def dot(graph: Graph) -> str:
    lines = [f"// {fact}: {value}" for fact, value in graph.sheet().facts.items()]
    lines += ["digraph entailment {", "  rankdir=BT;", "  node [shape=box, style=rounded];"]
    for node in graph.nodes:
        label = "\\n≡ ".join(map(_escaped, node.sentences))
        lines.append(f'  {node.id} [label="{label}"];')
    for edge in graph.edges:
        style = f"class={edge.kind}, {_DOT_STYLES[edge.kind]}"
        lines.append(f"  {edge.source} -> {edge.target} [{style}];")
    for each in graph.contradictions:
        style = "color=red, dir=none, constraint=false" + ", style=dashed" * each.doubtful
        lines.append(f"  {each.source} -> {each.target} [class=contradiction, {style}];")
    return "\n".join([*lines, "}", ""])


def page(graph: Graph) -> str:
    opponents = defaultdict(list)
    for each in graph.contradictions:
        opponents[each.source].append(f"{each.target}{'?' * each.doubtful}")
        opponents[each.target].append(f"{each.source}{'?' * each.doubtful}")
    lines = {node.id: _lines(node) for node in graph.nodes}
    pictures = []
    for nodes, edges in _groups(graph):
        drawn = [edge for edge in edges if len(nodes) <= _MOST_IN_FULL or not edge.via]
        heights = {node.id: _PADDING + _LINE * (len(lines[node.id]) + 1) for node in nodes}
        if edges or len(nodes[0].sentences) > 1:
            pictures.append(_Picture(nodes, drawn, Layout(heights, drawn), len(edges) - len(drawn)))
    return render_template(
        "graph.html",
        title="Entailment graph",
        signatures=[graph.signature],
        shown=graph.sheet(),
        pictures=pictures,
        alone=len(graph.nodes) - sum(len(each.nodes) for each in pictures),
        lines=lines,
        opponents={node: shorten(", ".join(each), 20) for node, each in opponents.items()},
        width=WIDTH,
        line_height=_LINE,
        view_of=view_of,
    )


def _escaped(sentence: str) -> str:
    """Graphviz reads escapes and HTML entities in a label."""
    return printable(sentence).replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;")


def _lines(node: Node) -> list[str]:
    shown, rest = node.sentences[:_MOST_SENTENCES], node.sentences[_MOST_SENTENCES:]
    texts = [printable("≡ " * bool(n) + each) for n, each in enumerate(shown)]
    lines = [line for each in texts for line in wrap(each, _CHARACTERS, max_lines=_MOST_LINES)]
    return lines + [f"≡ {len(rest):,} more"] * bool(rest)


def _groups(graph: Graph) -> Iterator[tuple[list[Node], list[Edge]]]:
    """The connected parts, in the order of their most general nodes."""
    touching = defaultdict(list)
    for edge in graph.edges:
        touching[edge.source].append(edge)
        touching[edge.target].append(edge)
    seen: set[int] = set()
    for start in (node.id for node in graph.nodes if node.id not in seen):
        members = [start]
        seen.add(start)
        for member in members:
            new = {end for edge in touching[member] for end in (edge.source, edge.target)} - seen
            seen |= new
            members += sorted(new)
        edges = [edge for each in members for edge in touching[each] if edge.source == each]
        yield [graph.node(each) for each in members], edges
