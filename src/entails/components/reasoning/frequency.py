from collections.abc import Iterator

from entails.components.base import Component, substitute
from entails.components.edit import Edit, Scope
from entails.components.pair import AlignedPair
from entails.logic import Relation
from entails.proof import Phenomenon

# Each implies those after it on its scale, and the strong end of one excludes the other's.
_SCALES = (
    ("always", "usually", "often", "sometimes"),
    ("never", "rarely"),
    ("certainly", "probably", "possibly"),
)
_SYNONYMS = {"frequently": "often", "occasionally": "sometimes", "seldom": "rarely"}
_SYNONYMS |= {"normally": "usually", "definitely": "certainly", "perhaps": "possibly"}
_PLACES = {
    word: (scale, place) for scale, words in enumerate(_SCALES) for place, word in enumerate(words)
}
_PLACES |= {word: _PLACES[synonym] for word, synonym in _SYNONYMS.items()}


class Frequency(Component):
    """Quantifiers over times: always ⊏ often ⊏ sometimes, and often | rarely."""

    phenomena = (Phenomenon.QUANTIFIER,)

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        for verb, counterpart in pair.verbs:
            adverbs = [
                [child for child in each.all("advmod", "neg") if child.lemma in (*_PLACES, "not")]
                for each in (verb, counterpart)
            ]
            if any(len(found) != 1 or found[0].children for found in adverbs):
                continue
            (old,), (new,) = adverbs
            if old.lemma != new.lemma and (relation := _between(old.lemma, new.lemma)):
                result = verb.swapping(old, substitute(old, new).but(dep=new.dep))
                sure = "usually" not in (old.lemma, new.lemma) and "never" not in (
                    old.lemma,
                    new.lemma,
                )
                rule = "change-frequency"
                yield Edit(
                    Phenomenon.QUANTIFIER, rule, verb, result, relation, Scope.PREDICATE, sure
                )


def _between(one: str, other: str) -> Relation | None:
    if one not in _PLACES or other not in _PLACES:
        return None
    (scale, place), (other_scale, other_place) = _PLACES[one], _PLACES[other]
    if scale == other_scale:
        stronger = Relation.FORWARD if place < other_place else Relation.REVERSE
        return Relation.EQUIVALENCE if place == other_place else stronger
    is_weak = {_PLACES[one], _PLACES[other]} == {_PLACES["sometimes"], _PLACES["rarely"]}
    return Relation.ALTERNATION if {scale, other_scale} == {0, 1} and not is_weak else None
