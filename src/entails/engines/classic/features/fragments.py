"""The space of the cross-pair tree kernel: fragments of both trees, with placeholders.

The dot product of two such vectors is the kernel, so no pair of examples is ever compared.
"""

from collections.abc import Callable, Container, Iterator
from itertools import combinations

from entails.engines.classic.analysis import Word
from entails.engines.classic.word_alignment import WordAlignment
from entails.engines.classic.word_alignment.graph import WordGraph
from entails.engines.classic.word_alignment.words import is_negative, sort_of

_WIDEST = 12  # siblings are paired only among so many


def tree_fragments(
    alignment: WordAlignment, decay: float, has_placeholders: bool = True
) -> dict[str, float]:
    """Each connected fragment of up to three words. Every word after the first costs `decay`."""
    # A placeholder is named by its role in the hypothesis, which settles which ones correspond
    # between two pairs.
    marks: dict[Word, str] = {}
    sources: dict[Word, str] = {}
    for target, match in alignment.matches.items():
        link = "=" if match.entails else f"{match.resource} "
        marks[target] = f"[{link.strip()}]"
        sources[match.source] = f"[{link}{alignment.hypothesis.role(target)}]"
    text, hypothesis = alignment.text, alignment.hypothesis
    # The text is pruned to the way up from each anchor, and the words right below that.
    spine = {word for source in sources for word in text.lineage(source)}
    kept = spine | {child for word in spine for child in text.children(word)}
    found: dict[str, float] = {}
    for side, graph, words, names in (
        ("T", text, kept, sources),
        ("H", hypothesis, hypothesis.position, marks),
    ):
        label = _labeller(graph, names if has_placeholders else {})
        for fragment, size in fragments(graph, words, label):
            name = f"{side}: {fragment}"
            found[name] = found.get(name, 0.0) + decay ** (size - 1)
    return found


def fragments(
    graph: WordGraph, kept: Container[Word], label: Callable[[Word], str]
) -> Iterator[tuple[str, int]]:
    """In brackets, with their sizes."""
    words = [word for word in graph.passage.words if word in kept and word.node and _counts(word)]
    labels = {word: label(word) for word in words}
    below = {word: [child for child in graph.children(word) if child in labels] for word in words}
    for word, top in labels.items():
        yield top, 1
        for child in below[word]:
            yield f"{top}({labels[child]})", 2
            for grandchild in below[child]:
                yield f"{top}({labels[child]}({labels[grandchild]}))", 3
        for one, other in combinations(below[word][:_WIDEST], 2):
            yield f"{top}({labels[one]}, {labels[other]})", 3


def _counts(word: Word) -> bool:
    """Articles and auxiliaries would fill the space with fragments that say nothing."""
    is_idle = word.node and word.node.dep in ("det", "aux", "auxpass")
    return not (is_idle and word.lemma in ("a", "an", "the", "be", "have", "do"))


def _labeller(graph: WordGraph, placeholders: dict[Word, str]) -> Callable[[Word], str]:
    def label(word: Word) -> str:
        role = graph.role(word)
        if word in placeholders:
            return role + placeholders[word]
        is_open = word.is_content and not is_negative(word)
        return f"{role}/{sort_of(word) if is_open else word.lemma}"

    return label
