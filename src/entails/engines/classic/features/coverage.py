"""What an alignment explains and what it leaves over, on both sides."""

import math
from collections import Counter

from entails.engines.classic.analysis import Word
from entails.engines.classic.features.shallow import MANY
from entails.engines.classic.word_alignment import WordAlignment
from entails.engines.classic.word_alignment.resources import LOOSE
from entails.engines.classic.word_alignment.words import (
    SORTS,
    content,
    key,
    rarity,
    share,
    sort_of,
)

_ENTITIES = {
    "PERSON": "person",
    "ORG": "organization",
    **dict.fromkeys(("GPE", "LOC", "FAC", "NORP"), "place"),
    **dict.fromkeys(("DATE", "TIME"), "time"),
}


def coverage_features(alignment: WordAlignment) -> dict[str, float]:
    missing = added_words(alignment)
    sorts = Counter(map(sort_of, missing))
    resources = Counter(match.resource for match in alignment.matches.values())
    unrelated = [word for word in missing if word not in alignment.matches]
    main = [word for each in alignment.main_evidence for word in content(each.words)]
    dropped = dropped_words(alignment)
    counts = {
        "unexplained words": len(missing),
        "unrelated words": len(unrelated),
        "reworded words": len(alignment.targets) - len(missing) - resources["identity"],
        **{f"unexplained {sort}s": sorts[sort] for sort in SORTS},
        **{f"{resource} links": resources[resource] for resource in LOOSE},
        "replaced words": sum(_is_replaced(alignment, word, dropped) for word in missing),
        "further sentences": len(alignment.evidence[len(alignment.main_evidence) :]),
    }
    return {
        "similarity": similarity(alignment),
        "coverage": 1 - share(len(missing), len(alignment.targets)),
        "nothing added": float(not missing),
        "nothing dropped": float(not dropped),
        "share dropped": share(len(dropped), len(main)),
        "rarest unexplained word": max(map(rarity, missing), default=0.0),
        **{name: math.log1p(min(count, MANY)) for name, count in counts.items()},
        **_entity_check(alignment, missing, dropped),
    }


def similarity(alignment: WordAlignment) -> float:
    """Corley and Mihalcea's: the mean strength of the links, where rare words count for more."""
    found = sum(rarity(word) * match.strength for word, match in alignment.matches.items())
    return share(found, sum(map(rarity, alignment.targets)))


def added_words(alignment: WordAlignment) -> list[Word]:
    """The content words of the hypothesis that no word of the text gives."""
    return [word for word in alignment.targets if not alignment.is_entailed(word)]


def dropped_words(alignment: WordAlignment) -> list[Word]:
    """The content words of the main evidence that no word of the hypothesis gives."""
    kept = {
        key(match.source)
        for match in alignment.matches.values()
        if match.resource not in ("hypernym", "antonym", "similar")
    }
    main = alignment.main_evidence
    return [word for each in main for word in content(each.words) if key(word) not in kept]


def _is_replaced(alignment: WordAlignment, target: Word, dropped: list[Word]) -> bool:
    """Whether the text has another word in the same role, under the same word or over it."""
    text, hypothesis = alignment.text, alignment.hypothesis
    above = alignment.source(hypothesis.governor(target))
    below = map(alignment.source, hypothesis.children(target))
    heads = {text.governor(word) for word in below if word}
    return any(
        text.role(word) == hypothesis.role(target)
        and ((above is not None and text.governor(word) is above) or word in heads)
        for word in dropped
    )


def _entity_check(
    alignment: WordAlignment, missing: list[Word], dropped: list[Word]
) -> dict[str, float]:
    """COGEX's check: a named entity that the text does not give, or has a rival for."""
    absent = {_entity(word) for word in missing} - {""}
    whole = any(
        _entity(word) and not any(map(alignment.is_entailed, alignment.hypothesis.children(word)))
        for word in missing
        if word.node and word.node.dep != "compound"
    )
    return {
        "entity not in the text": float(bool(absent)),
        "no part of an entity in the text": float(whole),
        "rival entity in the text": float(bool(absent & set(map(_entity, dropped)))),
    }


def _entity(word: Word) -> str:
    is_named = word.node and sort_of(word) in ("name", "number")
    return _ENTITIES.get(word.node.entity, "other") if word.node and is_named else ""
