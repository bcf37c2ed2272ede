"""Whether words that go together in the hypothesis go together in the text."""

from collections.abc import Iterable

from entails.engines.classic.analysis import Word
from entails.engines.classic.word_alignment import WordAlignment
from entails.engines.classic.word_alignment.graph import FAR, WordGraph
from entails.engines.classic.word_alignment.words import content, key, share, sort_of

_CORE = ("nsubj", "dobj")


def structure_features(alignment: WordAlignment) -> dict[str, float]:
    pairs = [pair for pair in alignment.near_pairs if all(map(alignment.source, pair))]
    stretches = [alignment.stretch(*pair) for pair in pairs]
    names = [alignment.stretch(*pair) for pair in pairs if all(sort_of(w) == "name" for w in pair)]
    kept = sum(
        alignment.matches[one].strength * alignment.matches[other].strength / (1 + stretch)
        for (one, other), stretch in zip(pairs, stretches, strict=True)
    )
    hypothesis = alignment.hypothesis
    roots = [word for word in alignment.targets if hypothesis.role(word) == "ROOT"]
    subjects = [word for word in alignment.targets if hypothesis.role(word) == "nsubj"]
    main = alignment.main_evidence
    in_main = sum(alignment.text.sentence[m.source] in main for m in alignment.matches.values())
    return {
        "neighbours kept": share(kept, len(alignment.near_pairs)),
        "mean stretch": share(sum(stretches), FAR * len(stretches)),
        "longest stretch": max(stretches, default=0.0) / FAR,
        "stretch between names": max(names, default=0.0) / FAR,
        "share in one sentence": share(in_main, len(alignment.targets)),
        "main verb unexplained": float(not all(map(alignment.is_entailed, roots))),
        "subject unexplained": float(not all(map(alignment.is_entailed, subjects))),
        "subject and object swapped": float(
            any(_is_swapped(alignment, w) for w in alignment.matches)
        ),
        "other preposition": float(
            any(_has_other_preposition(alignment, w) for w in alignment.matches)
        ),
    }


def predicate_features(alignment: WordAlignment) -> dict[str, float]:
    """TALP's overlaps. Words are unary predicates and dependencies binary ones.

    A strict match has the same words and role. A loose one has linked words, in any role.
    """
    text, hypothesis = alignment.text, alignment.hypothesis
    words = [word for sentence in alignment.evidence for word in content(sentence.words)]
    said, claimed = _relations(text, words), _relations(hypothesis, alignment.targets)
    known = {(key(word), text.role(word), key(head)) for word, head in said}
    linked = {frozenset(pair) for pair in said}
    unary = len(alignment.targets), len(words)
    binary = len(claimed), len(said)
    overlaps = {
        "strict unary": (sum(m.resource == "identity" for m in alignment.matches.values()), *unary),
        "loose unary": (len(alignment.matches), *unary),
        "strict binary": (
            sum((key(word), hypothesis.role(word), key(head)) in known for word, head in claimed),
            *binary,
        ),
        "loose binary": (
            sum(frozenset(map(alignment.source, pair)) in linked for pair in claimed),
            *binary,
        ),
    }
    features = {}
    for name, (shared, in_hypothesis, in_text) in overlaps.items():
        features[f"{name} overlap"] = share(shared, in_hypothesis)
        features[f"{name} overlap, of both"] = share(2 * shared, in_hypothesis + in_text)
    return features


def _relations(graph: WordGraph, words: Iterable[Word]) -> list[tuple[Word, Word]]:
    """Each word with its head. That of a predicate after "be" is the subject."""
    found = []
    for word in words:
        head = graph.governor(word)
        if head and not head.is_content:
            subjects = (each for each in graph.children(head) if graph.role(each) == "nsubj")
            head = next(subjects, None)
        if head and head is not word:
            found.append((word, head))
    return found


def _has_same_head(alignment: WordAlignment, target: Word) -> bool:
    head = alignment.source(alignment.hypothesis.governor(target))
    return head is not None and head is alignment.text.governor(alignment.matches[target].source)


def _is_swapped(alignment: WordAlignment, target: Word) -> bool:
    roles = alignment.hypothesis.role(target), alignment.text.role(alignment.matches[target].source)
    return set(roles) == set(_CORE) and _has_same_head(alignment, target)


def _has_other_preposition(alignment: WordAlignment, target: Word) -> bool:
    source = alignment.matches[target].source
    above = alignment.hypothesis.parent(target), alignment.text.parent(source)
    lemmas = {word.lemma for word in above if word and word.node and word.node.is_preposition}
    return len(lemmas) == 2 and _has_same_head(alignment, target)
