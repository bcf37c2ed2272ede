"""The numbers that relatedness and the translation score are made of."""

import math
from collections import Counter

from entails.analysis.tree import Node
from entails.applications.wording import Wording, mean
from entails.engines.classic.features.shallow import shallow_features
from entails.engines.classic.word_alignment.words import plain, share, sort_of
from entails.odds import log_odds
from entails.proof import Judgement

Signals = dict[str, float]
_SHALLOW = ("rare word overlap", "bigram overlap", "common subsequence", "negation on one side")


def relatedness_signals(
    forward: Judgement, backward: Judgement, first: Wording, second: Wording
) -> Signals:
    """The same whichever text comes first."""
    one, other = _one_way(forward, first, second), _one_way(backward, second, first)
    signals = {"cosine": first.cosine(second), "letters": _shared_letters(first, second)}
    for name, value in one.items():
        signals[f"least {name}"], signals[f"most {name}"] = sorted((value, other[name]))
    # Words weigh differently where the engine finds neither entailment nor contradiction.
    doubt = max(1 - signals["most entailment"] - signals["most contradiction"], 0)
    return signals | {f"{name}, in doubt": value * doubt for name, value in signals.items()}


def translation_faults(
    forward: Judgement, backward: Judgement, reference: Wording, translation: Wording
) -> Signals:
    """Each is zero, or nearly, for a translation that is the same as its reference."""
    return {
        "does not follow": 1 - forward.probabilities["entailment"],
        "does not cover": 1 - backward.probabilities["entailment"],
        "contradicts": max(each.probabilities["contradiction"] for each in (forward, backward)),
        "dropped words": math.log1p(_lacking(reference, reference.matches(translation))),
        "added words": math.log1p(_lacking(translation, translation.matches(reference))),
        "changed words": math.log1p(len(reference.words.keys() ^ translation.words.keys())),
        "other letters": 1 - _shared_letters(reference, translation),
    }


def _one_way(judgement: Judgement, text: Wording, hypothesis: Wording) -> Signals:
    matches = hypothesis.matches(text)
    shallow = shallow_features(text.passage, hypothesis.passage)
    signals = {name: shallow[name] for name in _SHALLOW}
    for label in ("entailment", "contradiction"):
        signals[label] = judgement.probabilities[label]
        signals[f"odds of {label}"] = min(max(log_odds(signals[label]), -6), 6)
    for sort in ("noun", "verb", "modifier"):
        some = {k: each for k, each in matches.items() if sort_of(hypothesis.words[k]) == sort}
        signals[f"{sort} coverage"] = hypothesis.coverage(some)
    roots = [each.tree.root for each in hypothesis.passage.sentences if each.tree]

    def matched(nodes: list[Node | None]) -> float:
        found = [matches[k] for node in nodes if node and (k := plain(node.lemma)) in matches]
        return mean(found) if found else hypothesis.coverage(matches)

    return signals | {
        "coverage": hypothesis.coverage(matches),
        "worst match": min(matches.values(), default=1.0),
        # Capped, so that long texts stay within what the weights were fitted on.
        "lacking": min(_lacking(hypothesis, matches), 4),
        "shared": min(math.fsum(hypothesis.weight(k) * m**2 for k, m in matches.items()), 4),
        "subject": matched([root.subject for root in roots]),
        "predicate": matched([*roots]),
        "object": matched([root.child("dobj") for root in roots]),
    }


def _lacking(wording: Wording, matches: dict[str, float]) -> float:
    return math.fsum(wording.weight(name) * (1 - match) for name, match in matches.items())


def _shared_letters(first: Wording, second: Wording) -> float:
    """Dice's coefficient over runs of four characters."""
    texts = (" ".join(word.text.lower() for word in each.passage.words) for each in (first, second))
    one, other = (Counter(text[at : at + 4] for at in range(len(text))) for text in texts)
    return share(2 * (one & other).total(), one.total() + other.total())
