"""Stanford's triggers: small theories of polarity, modality, quantifiers, amounts and times."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import TypeVar

from entails.analysis.figures import quantities, times
from entails.analysis.figures.intervals import Comparison
from entails.analysis.nouns import determiner
from entails.analysis.polarity import Polarity
from entails.analysis.tree import Tree
from entails.engines.classic.analysis import AnalysedSentence, Word
from entails.engines.classic.features.coverage import added_words, dropped_words, similarity
from entails.engines.classic.word_alignment import WordAlignment
from entails.engines.classic.word_alignment.graph import WordGraph
from entails.engines.classic.word_alignment.words import is_negative, sort_of
from entails.knowledge.wordlists import DETERMINERS
from entails.logic import Context

Phrase = TypeVar("Phrase")


def trigger_features(alignment: WordAlignment) -> dict[str, float]:
    return {
        **negation_features(alignment),
        **_contexts(alignment),
        **_quantifiers(alignment),
        **_compared("amount", alignment, quantities.mentions, _compare_amounts),
        **_compared("time", alignment, times.time_phrases, times.compare_times),
    }


def negation_features(alignment: WordAlignment) -> dict[str, float]:
    """A denial contradicts whatever is narrower than what it denies, so direction matters."""
    sources = [match.source for match in alignment.matches.values()]
    text_denies = any(_is_denied(alignment.text, word) for word in sources)
    hypothesis_denies = any(map(is_negative, alignment.hypothesis.passage.words))
    if hypothesis_denies:  # the text may have the same denial, on a word that is not aligned
        main = alignment.main_evidence
        text_denies |= any(is_negative(word) for each in main for word in each.words)
    adds, drops = len(added_words(alignment)), len(dropped_words(alignment))
    is_opposed = any(match.resource == "antonym" for match in alignment.matches.values())
    differs = text_denies != hypothesis_denies
    others = adds - is_opposed
    return {
        "only the text denies": float(text_denies and differs),
        "only the hypothesis denies": float(hypothesis_denies and differs),
        "one side denies, by similarity": differs * similarity(alignment),
        "one side denies the other": float(differs and not (drops if text_denies else adds)),
        "one side denies the same words": float(differs and not adds and not drops),
        "denial of an antonym": float(differs and is_opposed),
        "only an antonym differs": float(is_opposed and not differs and not others),
        "nothing added or denied": float(not adds and not differs),
    }


def _is_denied(graph: WordGraph, word: Word) -> bool:
    """By a negative on the word, on its head, or on the subject of either."""
    if not word.node:
        at = graph.position[word]
        return any(map(is_negative, graph.passage.words[max(0, at - 2) : at]))
    heads = [each for each in (word, graph.governor(word)) if each]
    below = [child for head in heads for child in graph.children(head)]
    subjects = [child for child in below if child.node and child.node.dep.startswith("nsubj")]
    return any(map(is_negative, (*below, *(c for s in subjects for c in graph.children(s)))))


def _contexts(alignment: WordAlignment) -> dict[str, float]:
    """Factivity, modality and monotonicity, from the marking that proofs use."""
    marking = cache(Polarity)

    def context(graph: WordGraph, word: Word) -> Context:
        tree = graph.sentence[word].tree
        return marking(tree).of_word(word.node) if tree and word.node else Context.named("up real")

    pairs = [
        (context(alignment.text, match.source), context(alignment.hypothesis, target))
        for target, match in alignment.matches.items()
        if sort_of(target) == "verb" or alignment.hypothesis.role(target) in ("attr", "acomp")
    ]
    added = {context(alignment.hypothesis, w).likely.polarity for w in added_words(alignment)}
    dropped = {context(alignment.text, w).likely.polarity for w in dropped_words(alignment)}
    return {
        "fact only in the hypothesis": float(any(h.real and not t.real for t, h in pairs)),
        "fact only in the text": float(any(t.real and not h.real for t, h in pairs)),
        "opposite polarity": float(
            any({t.likely.polarity, h.likely.polarity} == {"up", "down"} for t, h in pairs)
        ),
        "added in an upward context": float("up" in added),
        "dropped in a downward context": float("down" in dropped),
    }


def _quantifiers(alignment: WordAlignment) -> dict[str, float]:
    def kind(graph: WordGraph, word: Word) -> str:
        tree = graph.sentence[word].tree
        is_noun = sort_of(word) == "noun"
        return determiner(tree, word.node).name if tree and word.node and is_noun else ""

    pairs = [
        (kind(alignment.text, match.source), kind(alignment.hypothesis, target))
        for target, match in alignment.matches.items()
    ]
    changes = [(DETERMINERS[old], new) for old, new in pairs if old and new and old != new]
    plain = ("some", "definite", "generic", "no")
    return {
        "stronger quantifier": float(
            any(new not in (*plain, *old.implies) for old, new in changes)
        ),
        "opposite quantifier": float(
            any(new in (old.negates, *old.excludes) for old, new in changes)
        ),
    }


def _compare_amounts(source: quantities.Mention, target: quantities.Mention) -> Comparison | None:
    nouns = {noun.lemma for noun in (source.counted, target.counted) if noun}
    comparison = quantities.compare(source.amount, target.amount, is_exact=True)
    # Another number is a conflict only if it counts the same thing.
    return comparison if comparison and (comparison.relation.entails or len(nouns) < 2) else None


def _compared(
    name: str,
    alignment: WordAlignment,
    find: Callable[[Tree], Sequence[Phrase]],
    compare: Callable[[Phrase, Phrase], Comparison | None],
) -> dict[str, float]:
    def phrases(sentences: Iterable[AnalysedSentence]) -> list[Phrase]:
        return [phrase for each in sentences if each.tree for phrase in find(each.tree)]

    claimed = phrases(alignment.hypothesis.passage.sentences)
    said = phrases(alignment.evidence) if claimed else []
    follows = conflicts = False
    for target in claimed:
        relations = [found.relation for source in said if (found := compare(source, target))]
        if any(relation.entails for relation in relations):
            follows = True
        elif any(relation.contradicts for relation in relations):
            conflicts = True
    return {f"{name} follows": float(follows), f"{name} conflicts": float(conflicts)}
