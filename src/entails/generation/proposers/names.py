"""Another name for a thing or a person, and another place."""

import re
from collections.abc import Iterator

from entails.analysis.reference.coreference import antecedent
from entails.analysis.tree import Node, word
from entails.analysis.verbs import VerbForm, copula
from entails.components import Move
from entails.components.lexical.addresses import address_of
from entails.components.phrases import Name, name_of, names
from entails.generation.fluency import is_light
from entails.generation.seed import Seed
from entails.knowledge import acronyms, gazetteer
from entails.knowledge.gazetteer import Place
from entails.knowledge.wordnet import wordnet
from entails.knowledge.world import LISTS
from entails.proof import Phenomenon

_TAKES_THE = re.compile(r"United |.*(?:Republic|Islands|Netherlands|Philippines|Bahamas)")
_THE = word("the", "DT", "det")
_FAR_APART = ("japan", "canada")
_MAX_SPELLED = 3  # letters; a longer acronym is often read as a word, and takes no article


def acronyms_spelled_out(seed: Seed) -> Iterator[Move]:
    for short in seed.nodes:
        if not acronyms.is_acronym(short.word) or "(" in short.opens or short.child("appos"):
            continue
        if short.dep not in ("compound", "nmod", "amod") and (long := _long_form(seed, short.word)):
            left = short.left if short.child("det", "poss") else (_THE, *short.left)
            rough = seed.replaced(short, short.but(word=long, left=left))
            yield from seed.reaching(Phenomenon.ACRONYMY, seed.parsed(rough))


def abbreviations(seed: Seed) -> Iterator[Move]:
    for name in names(seed.tree):
        for short in _short_forms(seed, name) if name.parts else ():
            rest = name.head.without(*name.parts, *(c for c in name.head.right if c.word == short))
            is_read_out = len(short) > _MAX_SPELLED
            rest = rest.without(*rest.all("det")) if is_read_out else rest
            new = rest.but(word=short, lemma=short.lower())
            yield from seed.changing(Phenomenon.ACRONYMY, name.head, new)


def demonyms(seed: Seed) -> Iterator[Move]:
    for noun in seed.nodes:
        if noun.tag not in ("NN", "NNS") or noun.right or noun.dep in ("compound", "nmod", "poss"):
            continue
        for adjective in noun.all("amod"):
            homes = gazetteer.homelands(adjective.form) if adjective.word.istitle() else ()
            if homes and not adjective.children:
                is_town = noun.lemma in LISTS["settlements"]
                way = "of" if noun.lemma in LISTS["national"] else "in" if is_town else "from"
                link = word(way, "IN", "prep", _named(homes[0]))
                moved = noun.without(adjective).adding(right=[link])
                yield from seed.changing(Phenomenon.DEMONYMY, noun, moved)


def places(seed: Seed) -> Iterator[Move]:
    for name in names(seed.tree):
        head, link = name.head, seed.tree.parent(name.head)
        if outer := address_of(head):
            if (
                outer.word.isupper()
                or "." in outer.word
                or (_TAKES_THE.match(name_of(outer).text) and not outer.child("det"))
            ):
                continue  # "Washington, D.C.", and "Leeds, United Kingdom"
            inside = word("in", "IN", "prep", outer.as_role("pobj"))
            sketch = copula(name.phrase, inside, VerbForm("present"))
            yield from seed.prompted(Phenomenon.GEOGRAPHY, sketch, "address-to-location")
            yield from seed.unprompted(Phenomenon.GEOGRAPHY, "keep-address")
        elif link and link.lemma == "in" and head.entity == "GPE" and len(name.places) == 1:
            (place,) = name.places
            level = "continent" if place.level == "country" else "country"
            wider = sorted((each for each in place.within if each.level == level), key=str)
            for other in (*wider[:1], *_elsewhere(seed, link, place)):
                yield from seed.changing(Phenomenon.GEOGRAPHY, head, _named(other))


def references(seed: Seed) -> Iterator[Move]:
    """Only the first pronoun: in "She said that Mary won", they would seem to be two people."""
    origin = seed.origin
    subject = seed.root.subject.nodes if seed.root.subject else ()
    first = [node for node in seed.nodes if node.is_pronoun][:1]
    pronouns = [node for node in first if node in subject or node.tag == "PRP"]
    surnames = [node for node in seed.nodes if node.entity == "PERSON" and not node.left]
    unedited = {node.offset: node for node in origin.root.nodes} if origin.root else {}
    for node in (*pronouns, *surnames) if origin.previous else ():
        written = unedited.get(node.offset) if node.offset >= 0 else None
        found = antecedent(origin, written) if written else None
        if not (found and found.sure and found.mention.sentence is not origin):
            continue
        phrase = found.mention.phrase
        is_known = phrase.is_name or phrase.forms[0] == "the"
        is_new = not node.is_pronoun or phrase.lemma not in seed.lemmas
        if is_known and is_new and is_light(phrase.as_role("")) and not phrase.right:
            sketch = seed.replaced(node, phrase.copy())
            moves = seed.prompted(Phenomenon.COREFERENCE, sketch)
            yield from (move for move in moves if move.edit.site is node)


def _long_form(seed: Seed, acronym: str) -> str | None:
    """With its capitals, from the text or else from WordNet."""
    for sentence in seed.origin.neighbours:
        if words := acronyms.defined(acronym, sentence.text):
            found = re.search(" ".join(map(re.escape, words)), sentence.text, re.IGNORECASE)
            return found[0] if found and sentence is not seed.origin else None
    known = acronyms.well_known(acronym) if acronyms.is_unambiguous(acronym) else ()
    known = tuple(words for words in known if not _is_state(" ".join(words)))
    senses = wordnet().senses(" ".join(known[0]), "n") if known else ()
    return senses[0].lemma if senses else None


def _short_forms(seed: Seed, name: Name) -> list[str]:
    senses = wordnet().senses(name.text.lower(), "n")
    senses = () if _is_state(name.text.lower()) else senses
    listed = (other.lemma for sense in senses[:1] for other in sense.synset.senses)
    written = (w for each in seed.origin.neighbours for w in re.findall(r"\((\w+)\)", each.text))
    known = (each for each in (*written, *listed) if each.isalpha() and acronyms.is_acronym(each))
    return [each for each in known if acronyms.spells(each, name.text.split())][:1]


def _is_state(name: str) -> bool:
    """ "SD" for South Dakota belongs on an envelope."""
    return any(place.level == "division" for place in gazetteer.bearers(name))


def _elsewhere(seed: Seed, link: Node, place: Place) -> list[Place]:
    if seed.tree.clause(link).lemma not in LISTS["once_in_a_life"]:
        return []
    countries = (gazetteer.bearers(name)[0] for name in _FAR_APART)
    return [each for each in countries if each not in place.chain][:1]


def _named(place: Place) -> Node:
    senses = wordnet().senses(place.name, "n")
    name = next((s.lemma for s in senses if not s.lemma.islower()), place.name.title())
    *first, last = name.split()
    left = [_THE.copy()] if _TAKES_THE.match(name) else []
    left += [word(each, "NNP", "compound").but(entity="GPE") for each in first]
    return word(last, "NNP", "pobj").but(entity="GPE").adding(left=left)
