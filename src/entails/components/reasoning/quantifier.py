from collections.abc import Iterator
from functools import cache

from entails.analysis.nouns import determiner, determiner_words, is_ranked, with_determiner
from entails.analysis.tree import SUBJECTS, Node, word
from entails.analysis.verbs import is_episodic, is_plural
from entails.components.base import Component
from entails.components.edit import Edit, Scope
from entails.components.pair import AlignedPair
from entails.knowledge.wordlists import DETERMINERS
from entails.logic import Relation
from entails.proof import Phenomenon

_COUNTED = ("numeral", "at_least", "at_most", "exactly", "about", "only", "other")


class Quantifier(Component):
    """Change a determiner: every ⊏ most ⊏ some, and some ^ no."""

    phenomena = (Phenomenon.QUANTIFIER, Phenomenon.NEGATION)

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        for source, target in pair.aligned:
            if not (source.is_noun and target.is_noun) or "compound" in (source.dep, target.dep):
                continue
            words, wanted = determiner_words(source), determiner_words(target)
            same_number = source.tag == target.tag or source.is_name or target.is_name
            if (words == wanted and same_number) or target.child("poss"):
                continue
            is_mass = target.tag == "NN" and not wanted
            if is_mass and source.lemma != target.lemma and words in (("a",), ()):
                continue  # "a shop" cannot lose its article before it has become "bread"
            is_negated = (
                bool(pair.source.clause(source).child("neg")) and source.dep not in SUBJECTS
            )
            if is_negated and determiner(pair.target, target).name == "no":
                continue  # "not ... none" is no English; the "not" has to go first
            owner = source.child("poss")
            if owner and pair.alignment.touches(owner):
                continue
            if wanted == ("any",) and _is_early_for_any(pair, source, target):
                # "Any" is English only under its negation, so "a" stands in until that is there.
                article = () if is_plural(target) else (word("a", "DT", "det"),)
                if words == tuple(each.form for each in article):
                    continue
                model = target.but(left=article, fused="")
            else:
                model = target
            if found := self._relation(pair, source, target):
                relation, sure = found
                names = {determiner(pair.source, source).name, determiner(pair.target, target).name}
                yield Edit(
                    Phenomenon.NEGATION if "no" in names else Phenomenon.QUANTIFIER,
                    "change-determiner",
                    source,
                    with_determiner(source.without(owner), model),
                    relation,
                    Scope.PHRASE,
                    sure and not source.child("conj") and not source.quoted,
                    bindings={"X": " ".join(words), "Y": " ".join(determiner_words(model))},
                )

    def _relation(
        self, pair: AlignedPair, source: Node, target: Node
    ) -> tuple[Relation, bool] | None:
        one, other = determiner(pair.source, source).name, determiner(pair.target, target).name
        counts = [[child.form for child in noun.all("nummod")] for noun in (source, target)]
        if counts[0] != counts[1] and all(counts):
            return None  # two numbers are a matter of arithmetic
        if source.is_name and target.is_name and not any(counts):
            return Relation.EQUIVALENCE, {one, other} == {"definite"}
        pluralizes = is_plural(target) and not is_plural(source)
        if one == other:
            if one in _COUNTED:
                return None
            if counts[0] != counts[1]:
                return (Relation.FORWARD if counts[0] else Relation.REVERSE), True
            is_plain = one in ("every", "no") or is_plural(source) == is_plural(target)
            sure = is_plain and one not in ("definite", "several", "most")
            return Relation.EQUIVALENCE, sure and _is_particular(pair, source, target)
        if {one, other} <= {"some", "definite", "generic"} and other != "some":
            return Relation.EQUIVALENCE, False  # likely the same referent
        if {one, other} == {"some", "numeral"} and counts[0] + counts[1] in (["one"], ["1"]):
            return Relation.EQUIVALENCE, one == "numeral"
        if {one, other} == {"definite", "numeral"} and (counts[0] == counts[1] or not counts[1]):
            return Relation.EQUIVALENCE, False
        if "generic" in (one, other):
            as_every = ("every" if name == "generic" else name for name in (one, other))
            return _between(*as_every), False
        relation = _between(one, other)
        is_upward = pair.source.polarity.of_phrase(source).likely.polarity == "up"
        if (one, other) == ("definite", "some") and not is_upward:
            # Under a negation "the" is not "any", yet it is likely the same thing that is meant.
            return Relation.EQUIVALENCE, False
        is_zero = any(count in (["0"], ["zero"]) for count in counts)
        sure = not (is_zero or is_ranked(source) or (pluralizes and relation.entails))
        return relation, sure and _is_particular(pair, source, target)


def _is_early_for_any(pair: AlignedPair, source: Node, target: Node) -> bool:
    here, there = pair.source.polarity.of_phrase(source), pair.target.polarity.of_phrase(target)
    return here.likely.polarity == "up" and there.likely.polarity == "down"


def _is_particular(pair: AlignedPair, source: Node, target: Node) -> bool:
    """False where an article may be generic, or "any" may be free choice."""
    for tree, noun in ((pair.source, source), (pair.target, target)):
        words = determiner_words(noun)
        if noun.dep in SUBJECTS and words == ("a",) and not is_episodic(tree, noun):
            return False
        polarity = tree.polarity.of_phrase(noun).strict.polarity
        escapes = words[:1] in (("some",), ("some of",), ("one of",))
        if (words == ("any",) and polarity != "down") or (escapes and polarity != "up"):
            return False
    return True


@cache
def _implied(name: str) -> frozenset[str]:
    return frozenset({name}).union(*map(_implied, DETERMINERS[name].implies))


def _between(one: str, other: str) -> Relation:
    if one == other:
        return Relation.EQUIVALENCE
    if other in _implied(one):
        return Relation.FORWARD
    if one in _implied(other):
        return Relation.REVERSE
    if DETERMINERS[one].negates == other:
        return Relation.NEGATION
    for first, second in ((one, other), (other, one)):
        for weaker in map(DETERMINERS.__getitem__, _implied(first)):
            if _implied(second) & {weaker.negates, *weaker.excludes}:
                return Relation.ALTERNATION
    return Relation.INDEPENDENCE
