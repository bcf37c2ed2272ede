"""What a noun phrase says in passing."""

from collections.abc import Iterator

from entails.analysis.nouns import conjuncts, is_person_name
from entails.analysis.tree import Node, word
from entails.analysis.verbs import VerbForm, copula
from entails.components import Move
from entails.generation.fluency import has_marks, is_light
from entails.generation.seed import Seed
from entails.knowledge import lexicon
from entails.knowledge.wordlists import WORDS
from entails.knowledge.wordnet import wordnet
from entails.knowledge.world import ROLES
from entails.proof import Phenomenon

_NOW = VerbForm("present")
_NAMED = ("PERSON", "ORG", "GPE", "LOC", "FAC")
_HONORIFICS = ("mr", "mrs", "ms", "miss", "dr", "sir", "dame", "lord", "lady", "st")


def appositives(seed: Seed) -> Iterator[Move]:
    if not any(node.is_name for node in seed.nodes):
        return
    for move in seed.unprompted(Phenomenon.APPOSITION, "apposition-to-copula"):
        name, description = move.edit.result.subject, move.edit.result.child("attr")
        if name and description and _describes(description, name):
            yield move
    for move in seed.unprompted(Phenomenon.APPOSITION, "appositive-for-head"):
        other = move.edit.result
        is_apart = all(each.is_set_off for each in move.edit.site.all("appos"))
        if (
            is_apart
            and (other.is_name or other.child("det", "poss"))
            and not has_marks(other.as_role(""))
        ):
            yield move
    for name in filter(is_person_name, seed.nodes):
        if any(child.word.isdecimal() for child in name.right):
            sketch = copula(name, word("old", "JJ", "acomp"), _NOW)
            yield from seed.prompted(Phenomenon.REASONING_APPOSITION, sketch)


def attributes(seed: Seed) -> Iterator[Move]:
    """ "The Oslo-based firm grew" gives "The firm is based in Oslo"."""
    for noun in seed.nodes:
        is_known = is_person_name(noun) or (noun.is_noun and noun.forms[0] == "the")
        for modifier in noun.all("amod", "compound", "nmod") if is_known else ():
            is_thing = lexicon.is_concrete(noun.lemma) and not lexicon.is_person(noun.lemma)
            is_colour = modifier.lemma in WORDS["colours"] and is_thing and not noun.is_name
            if (is_colour or _is_compound(modifier)) and not modifier.children:
                sketch = copula(noun.but(left=(), right=()), modifier, _NOW)
                for move in seed.prompted(Phenomenon.REASONING_MODIFIER, sketch):
                    if is_light(move.edit.result.left[0]):
                        yield move


def possessions(seed: Seed) -> Iterator[Move]:
    for noun in seed.nodes:
        owner = noun.child("poss")
        if owner and owner.child("case") and lexicon.kind(noun.lemma, "n") != "noun.body":
            sketch = word("have", "VB", "ROOT", noun.as_role("dobj"))
            yield from seed.prompted(Phenomenon.GENITIVE, sketch, "genitive-to-have")


def examples(seed: Seed) -> Iterator[Move]:
    """ "Cities such as Lyon" gives "Lyon is a city", and "Lyon" in the place of the whole."""
    for group in seed.nodes:
        link = group.preposition("as", "including") if group.is_noun else None
        members = link and link.child("pobj")
        if not members:
            continue
        for member in conjuncts(members):
            sketch = copula(member.but(right=()), group.but(left=(), right=()), _NOW)
            yield from seed.prompted(Phenomenon.MEMBERSHIP, sketch, "example-to-copula")
        yield from seed.unprompted(Phenomenon.MEMBERSHIP, "group-to-example")


def _is_compound(modifier: Node) -> bool:
    """ "Oslo-based", but not "Polish-born", which names no place to be born in."""
    first, hyphen, _ = modifier.word.partition("-")
    senses = wordnet().senses(first.lower(), "a")
    return bool(hyphen) and not any(each.lemma.istitle() for each in senses)


def _describes(noun: Node, name: Node) -> bool:
    if name.entity not in _NAMED or name.right or not is_light(name):
        return False
    if is_person_name(name) and not lexicon.is_person(noun.lemma):
        return False
    if noun.lemma in ROLES and not (noun.child("poss") or noun.preposition("of")):
        return False  # "Ada is a daughter"
    # "Princess Ada" does not make her "the Princess", nor "Dr Holt" "a Dr".
    is_title = noun.is_name and all(child.dep == "det" for child in noun.children)
    is_honorific = noun.lemma.rstrip(".") in _HONORIFICS or noun.word.endswith(".")
    return not (is_title or is_honorific or noun.child("conj") or has_marks(noun))
