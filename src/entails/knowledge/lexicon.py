"""What WordNet lets us say about two words, without knowing which sense each one has.

A link is `sure` only if it holds for every common sense of the word: a mouse need not be a rodent.
"""

from dataclasses import dataclass
from functools import lru_cache

from entails.knowledge.wordnet import Sense, Synset, wordnet

_COMMON_SHARE = 0.15  # of a word's tagged occurrences
_FEW = 10
_WITH_OBJECT = frozenset((8, 9, 10, 11))  # WordNet's verb frames
_SPECIES = ("noun.animal", "noun.plant")
_THINGS = ("noun.animal", "noun.artifact", "noun.food", "noun.plant")
_CONCRETE = (*_THINGS, "noun.person", "noun.object", "noun.body", "noun.substance", "noun.Tops")
_cached = lru_cache(maxsize=10_000)


@dataclass(frozen=True, slots=True)
class Link:
    sense: str
    sure: bool
    is_synonym: bool = False


@_cached
def _senses(lemma: str, pos: str) -> tuple[Sense, ...]:
    senses = wordnet().senses(lemma, pos) if pos else ()
    return tuple(sense for sense in senses if sense.lemma.islower()) or senses


@_cached
def common_senses(lemma: str, pos: str) -> tuple[Sense, ...]:
    senses = _senses(lemma, pos)
    total = sum(sense.count for sense in senses)
    if total < 3:
        return senses
    # Among a handful of occurrences, one is no sign of rarity: a match is a game, too.
    enough = 1 if total <= _FEW else _COMMON_SHARE * total
    frequent = [sense for sense in senses if sense.count >= enough] or [senses[0]]
    # The counts are from old text, and miss that a mouse or a crane is also a machine.
    rivals = [
        sense
        for sense in senses
        if sense not in frequent
        and frequent[0].synset.lexname in ("noun.animal", "noun.plant", "noun.food")
        and sense.synset.lexname in ("noun.artifact", "noun.communication")
        and sense.synset.senses[0].lemma == lemma
    ]
    return (*frequent, *rivals)


@_cached
def _likely_senses(lemma: str, pos: str) -> tuple[Sense, ...]:
    senses = _senses(lemma, pos)
    common = common_senses(lemma, pos)
    return tuple(sense for rank, sense in enumerate(senses) if rank < 3 or sense in common)


def _broader(synset: Synset) -> frozenset[Synset]:
    is_satellite = synset.pos == "a" and len(synset.related("similar")) == 1
    return frozenset(synset.related("similar")) if is_satellite else synset.ancestors


@_cached
def containment(narrow: str, broad: str, pos: str) -> Link | None:
    """Whether whatever is `narrow` is also `broad`."""
    likely = {sense.synset for sense in _likely_senses(broad, pos)}
    common = {sense.synset for sense in common_senses(broad, pos)}
    for sense in _likely_senses(narrow, pos):
        if sense.synset in likely or _broader(sense.synset) & likely:
            sure = all(
                each.synset in common or each.synset.ancestors & common
                for each in common_senses(narrow, pos)
            )
            is_synonym = sense.synset in likely
            # WordNet lumps species that people tell apart: frog and toad are one entry.
            is_lumped = is_synonym and narrow != broad and sense.synset.lexname in _SPECIES
            return Link(sense.name, sure and not is_lumped, is_synonym)
    return None


@_cached
def opposition(one: str, other: str, pos: str) -> Link | None:
    def opposes(sense: Sense) -> bool:
        return any(antonym.lemma == other for antonym in sense.related("antonym"))

    sense = next(filter(opposes, _senses(one, pos)), None)
    if not sense:
        return None
    return Link(sense.name, sure=sense in common_senses(one, pos))


def has_opposite(lemma: str, pos: str) -> bool:
    """Other than the same word with "un-", which nearly every participle has."""
    opposites = (other for sense in _senses(lemma, pos)[:1] for other in sense.related("antonym"))
    return any(not other.lemma.startswith("un") for other in opposites)


@_cached
def are_siblings(one: str, other: str, pos: str) -> bool:
    """Whether two words name different kinds of the same thing, as "pear" and "peach" do."""

    def parents(lemma: str) -> set[Synset]:
        senses = _likely_senses(lemma, pos)
        return {parent for sense in senses for parent in sense.synset.related("hypernym")}

    return bool(parents(one) & parents(other))


@_cached
def derived(lemma: str, pos: str, into: str) -> tuple[str, ...]:
    """Words of the same root in another part of speech: "recipient" gives "receive"."""
    links = (
        link
        for sense in _likely_senses(lemma, pos)
        for synonym in (sense, *sense.synset.senses)
        for link in (*synonym.related("derivation"), *synonym.related("pertainym"))
        if link.synset.pos == into and (synonym is sense or link.lemma[:3].lower() == lemma[:3])
    )
    return tuple(dict.fromkeys(link.lemma.lower() for link in links))


@_cached
def are_related(one: str, one_pos: str, other: str, other_pos: str) -> bool:
    if one_pos != other_pos:
        return other in derived(one, one_pos, other_pos) or one in derived(
            other, other_pos, one_pos
        )
    links = (containment(one, other, one_pos), containment(other, one, one_pos))
    return any(links) or bool(opposition(one, other, one_pos))


def kind(lemma: str, pos: str) -> str:
    """The broad class of a word's first sense, such as "noun.person" or "verb.motion"."""
    senses = _senses(lemma, pos)
    return senses[0].synset.lexname if senses else ""


def is_concrete(noun: str) -> bool:
    return kind(noun, "n") in _CONCRETE


def is_made(noun: str) -> bool:
    return kind(noun, "n") in ("noun.artifact", "noun.object", "noun.substance")


def may_be_alive(noun: str) -> bool:
    """Whether a common sense is an animal or a plant, though the first may be a factory."""
    kinds = (sense.synset.lexname for sense in common_senses(noun, "n"))
    return any(each in (*_SPECIES, "noun.Tops") for each in kinds)


def is_person(noun: str) -> bool:
    return noun == "person" or kind(noun, "n") == "noun.person"


@_cached
def is_idiom(compound: str, head: str) -> bool:
    """Whether a compound is listed as something other than its head: a sea lion is no lion."""
    senses = wordnet().senses(compound, "n")
    kinds = {sense.synset for sense in _likely_senses(head, "n")}
    return any(not ({sense.synset, *sense.synset.ancestors} & kinds) for sense in senses)


def is_other_kind(modifier: str, head: str) -> bool:
    """Whether the compound is not even the same sort of thing: "hot dog", "stone lion"."""
    compound = kind(f"{modifier} {head}", "n")
    if not compound:
        return kind(head, "n") == "noun.animal"
    return is_concrete(head) and compound not in {
        s.synset.lexname for s in common_senses(head, "n")
    }


def commoner_verb(lemma: str, form: str) -> str:
    """ "Singing" is of "sing" and not of "singe", but "hoping" is not of "hop"."""
    rival = lemma.removesuffix("e")
    if not rival.endswith(("ng", "th")) or form not in (f"{rival}ing", f"{rival}ed"):
        return lemma
    return max((lemma, rival), key=lambda verb: sum(sense.count for sense in _senses(verb, "v")))


def takes_object(verb: str) -> bool:
    """Whether the verb's commonest sense can take an object."""
    return any(sense.frames & _WITH_OBJECT for sense in _senses(verb, "v")[:1])


def is_transitive(verb: str) -> bool:
    """Whether the verb mostly takes an object."""
    senses = common_senses(verb, "v")
    return bool(senses) and all(sense.frames & _WITH_OBJECT for sense in senses)
