from collections.abc import Iterator
from functools import lru_cache

from entails.analysis.nouns import in_role
from entails.analysis.tree import Node, word
from entails.analysis.verbs import VerbForm, agree, conjugate, copula, form_of, with_subject
from entails.components.base import Component, extraction, substitute
from entails.components.edit import Edit, Scope
from entails.components.pair import AlignedPair
from entails.components.phrases import Relatum, is_individual, relatum
from entails.knowledge import lexicon
from entails.knowledge.wordnet import Synset
from entails.knowledge.world import LISTS
from entails.logic import Relation
from entails.proof import Phenomenon

_PHENOMENON = Phenomenon.MERONYMY
_DEPTH = 2  # a finger is part of a hand, and so of an arm; further up, WordNet's parts drift


class Meronymy(Component):
    """Go from a part to its whole: "hurt her finger" ⊏ "hurt her hand"."""

    phenomena = (_PHENOMENON,)

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        for source, target in pair.substitutions:
            if source.tag in ("NN", "NNS") and target.tag in ("NN", "NNS"):
                yield from _substitution(pair, source, target)
        if _part_of(pair.target.root):
            yield from _stated_parts(pair)
        for verb in pair.source.nodes:
            if found := _part_of(verb):
                yield from _from_the_whole(pair, verb, *found)


@lru_cache(maxsize=10_000)
def _wholes(noun: str) -> frozenset[Synset]:
    found: set[Synset] = set()
    parts = {sense.synset for sense in lexicon.common_senses(noun, "n")}
    for _ in range(_DEPTH):
        parts = {whole for part in parts for whole in part.related("part_holonym")}
        found |= parts
    return frozenset(found)


def _is_part(part: str, whole: str) -> bool:
    """A house is a dwelling, so it has what a dwelling has."""
    kinds = (sense.synset for sense in lexicon.common_senses(whole, "n"))
    wholes = _wholes(part)
    return bool(wholes) and any(wholes & {kind, *kind.ancestors} for kind in kinds)


def _substitution(pair: AlignedPair, source: Node, target: Node) -> Iterator[Edit]:
    if lexicon.are_related(source.lemma, "n", target.lemma, "n"):
        return
    if _is_part(source.lemma, target.lemma):
        relation = Relation.FORWARD
    elif _is_part(target.lemma, source.lemma):
        relation = Relation.REVERSE
    else:
        return
    head = pair.source.parent(source) or source
    is_located = source.dep == "pobj" and head.lemma in ("in", "inside", "on")
    is_affected = source.dep in ("dobj", "nsubjpass") and head.lemma in LISTS["affecting"]
    # A part may have been taken off its whole, so this is never certain.
    yield Edit(
        _PHENOMENON,
        "wordnet:part",
        source,
        substitute(source, target),
        relation if is_located or is_affected else Relation.INDEPENDENCE,
        sure=False,
        is_choice=True,
        bindings={"X": source.lemma, "Y": target.lemma},
    )


def _part_of(verb: Node) -> tuple[Node, Node, Relatum] | None:
    """The subject, the noun "part" and the whole in "X is part of Y"."""
    noun = verb.child("attr") if verb.lemma == "be" else None
    whole = relatum(noun, "of") if noun and noun.lemma == "part" else None
    return (verb.subject, noun, whole) if verb.subject and noun and whole else None


def _stated_parts(pair: AlignedPair) -> Iterator[Edit]:
    """ "The wing of the plane broke" ⊏ "The wing is part of the plane"."""
    for noun in pair.source.nodes:
        whole = relatum(noun, "of") if noun in pair.alignment.forward else None
        if whole and noun.is_noun and _is_part(noun.lemma, whole.phrase.lemma):
            part = noun.without(*noun.children).adding(left=[word("the", "DT", "det")])
            link = word("of", "IN", "prep", whole.phrase.as_role("pobj"))
            clause = copula(part, word("part", "NN", "attr", link), VerbForm("present"))
            yield extraction(pair, _PHENOMENON, "part-of-whole", clause, sure=False)


def _from_the_whole(
    pair: AlignedPair, verb: Node, part: Node, noun: Node, whole: Relatum
) -> Iterator[Edit]:
    claim, form = pair.target.root, form_of(verb)
    is_plain = all(child is whole.link or child.form == "a" for child in noun.children)
    if not (is_plain and claim.subject and claim.subject.form == whole.phrase.form):
        return
    sure = is_individual(pair.source, part) and is_individual(pair.source, whole.phrase)
    sure = sure and verb.right == (noun,) and not form.negation
    turned = with_subject(verb, in_role(whole.phrase, "nsubj"))
    if claim.lemma in ("include", "contain", "have"):
        having = turned.but(lemma=claim.lemma, right=(in_role(part, "dobj"),))
        rule, result, relation = "whole-includes-part", conjugate(having, form), Relation.FORWARD
    elif _part_of(claim) and not form.negation:
        swapped = noun.swapping(whole.link, whole.holding(part))
        rule, result = "whole-is-no-part", agree(turned.swapping(noun, swapped))
        relation = Relation.ALTERNATION
        sure = sure and form.tense == "present" and part.entity in ("GPE", "LOC", "ORG")
    else:
        return
    yield Edit(_PHENOMENON, rule, verb, result, relation, Scope.PHRASE, sure, is_choice=True)
