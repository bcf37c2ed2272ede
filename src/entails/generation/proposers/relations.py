"""A relation between two things, said in another way or from the other side."""

from collections.abc import Iterator

from entails.analysis import english
from entails.analysis.nouns import in_role
from entails.analysis.tree import Node, Tree, word
from entails.analysis.verbs import agree, form_of, rebuild, with_subject
from entails.components import Move
from entails.components.phrases import relatum
from entails.components.reasoning.comparison import comparison
from entails.generation.fluency import is_light
from entails.generation.seed import Seed
from entails.generation.vocabulary import HABITS, OPPOSITES
from entails.knowledge import lexicon
from entails.knowledge.world import POSITION_WORDS, POSITIONS, ROLES
from entails.proof import Phenomenon


def agents(seed: Seed) -> Iterator[Move]:
    """ "Is the owner of" becomes "owns", and "is the founder of" "founded"."""
    noun = _predicate(seed)
    for verb in lexicon.derived(noun.lemma, "n", "v") if noun and noun.preposition("of") else ():
        if verb in HABITS["lasting"] | HABITS["done"]:
            sketch = word(verb, "VBD" if verb in HABITS["done"] else "VBP", "ROOT")
            yield from seed.prompted(Phenomenon.NOMINALIZATION, sketch, "agent-noun-to-verb")


def roles(seed: Seed) -> Iterator[Move]:
    noun, holder = _predicate(seed), seed.root.subject
    other = relatum(noun, "of", "for", "at") if noun else None
    if not (noun and holder and other):
        return
    if role := ROLES.get(noun.lemma):
        yield from seed.prompted(
            Phenomenon.GENITIVE, word("married", "VBN", "ROOT").but(lemma="marry")
        )
        for converse in (role.converse, noun.lemma):
            owner = holder.as_role("poss").adding(right=[word("'s", "POS", "case")])
            turned = seed.root.but(right=(word(converse, "NN", "attr").adding(left=[owner]),))
            if holder.is_name:
                yield from seed.reaching(Phenomenon.GENITIVE, with_subject(turned, other.phrase))
    elif other.phrase.is_name:
        for verb, link in (("work", "for"), ("belong", "to")):
            body = word(link, "IN", "prep", other.phrase.as_role("pobj"))
            sketch = with_subject(word(verb, "VB", "ROOT", body), holder)
            yield from seed.prompted(
                Phenomenon.MEMBERSHIP, sketch, "role-to-work", "role-to-member"
            )


def parts(seed: Seed) -> Iterator[Move]:
    noun = _predicate(seed)
    if noun and noun.lemma == "part" and (whole := relatum(noun, "of")):
        sketch = with_subject(word("include", "VB", "ROOT"), whole.phrase)
        yield from seed.prompted(Phenomenon.MERONYMY, sketch, "whole-includes-part")
        yield from seed.reaching(Phenomenon.MERONYMY, _swapped(seed.root, whole.phrase))


def positions(seed: Seed) -> Iterator[Move]:
    verb = seed.root
    for phrase in verb.right:
        for ground in (node for node in phrase.nodes if node.dep == "pobj"):
            words = " ".join(node.form for node in phrase.nodes[: -len(ground.nodes)])
            position = POSITION_WORDS.get(words)
            if not position or words in ("in", "on", "at") or not is_light(ground):
                continue
            for name in (*position.implies, *_excluded(position.name)):
                if name in ("below", "above") and verb.lemma != "be":
                    continue  # nobody "runs below a tree"
                yield from seed.changing(Phenomenon.SPATIAL, phrase, _placed(name, ground, phrase))
            if position.converse and verb.lemma == "be":
                turned = verb.swapping(phrase, _placed(position.converse, ground, phrase))
                yield from seed.reaching(Phenomenon.SPATIAL, _swapped(turned, ground))


def comparisons(seed: Seed) -> Iterator[Move]:
    verb, found = seed.root, comparison(seed.root)
    if not (found and verb.subject and is_light(verb.subject) and is_light(found.standard)):
        return
    swapped = _swapped(verb, found.standard)
    yield from seed.reaching(Phenomenon.COMPARATIVE, swapped)
    for degree in (node for node in swapped.nodes if node.tag in ("JJR", "RBR")):
        if other := _other_way(degree, found.scale):
            converse = rebuild(Tree(swapped), degree, other)
            yield from seed.reaching(Phenomenon.COMPARATIVE, converse)


def _predicate(seed: Seed) -> Node | None:
    verb = seed.root
    is_plain = verb.lemma == "be" and not verb.child("expl") and not form_of(verb).has_modal
    noun = verb.child("attr") if is_plain else None
    return noun if noun and is_light(noun) else None


def _swapped(verb: Node, other: Node) -> Node:
    """The clause with its subject and another phrase in each other's places."""
    if not verb.subject or other not in verb.nodes:
        return verb
    turned = rebuild(Tree(verb), other, in_role(verb.subject, other.dep))
    return agree(with_subject(turned, in_role(other, "nsubj")))


def _excluded(name: str) -> list[str]:
    excluding = (each.name for each in POSITIONS.values() if name in each.excludes)
    return [*POSITIONS[name].excludes, *excluding][:1]


def _placed(position: str, ground: Node, old: Node) -> Node:
    """ "North of" or "on top of" before a phrase, each word the head of the next."""
    phrase = ground
    for each in reversed(POSITIONS[position].words.split(",")[0].split()):
        phrase = word(each, "IN", "prep", phrase)
    return phrase.in_place_of(old)


def _other_way(degree: Node, scale: str) -> Node | None:
    if degree.form in ("more", "less"):
        other = "less" if degree.form == "more" else "more"
        return degree.but(word=other, lemma=other)
    for other in ("short",) if scale == "tall" else OPPOSITES["a"].get(scale, ()):
        if len(other) <= 6:  # a longer word takes "more"
            return degree.but(word=english.inflect(other, "JJR"), lemma=other)
    return None
