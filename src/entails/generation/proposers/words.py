"""One word for another, or one word more."""

from collections.abc import Callable, Iterator

from entails.analysis import english
from entails.analysis.nouns import determiner_words
from entails.analysis.tree import DETERMINER_ROLES, Node, word
from entails.analysis.verbs import form_of
from entails.components import Move
from entails.generation.seed import Seed
from entails.generation.vocabulary import (
    CLASSES,
    DETAILS,
    HABITS,
    KINDS,
    OPPOSITES,
    STUFFS,
    SYNONYMS,
)
from entails.knowledge import lexicon
from entails.knowledge.wordlists import WORDS
from entails.knowledge.wordnet import wordnet
from entails.proof import Phenomenon

_FREE_ADJECTIVES = (WORDS["colours"] | {"young", "old", "little", "tall"}) - {"gold", "silver"}
_CLEAR_LEAD = 5
_FAMILIAR = 2  # uses in WordNet's tagged corpus
_SETTINGS = ("in", "on", "at", "near", "with")


def synonyms(seed: Seed) -> Iterator[Move]:
    for node in seed.nodes:
        others = SYNONYMS.get(node.pos, {}).get(node.term, ())
        if others and _is_free(seed, node):
            yield from _substitutions(seed, Phenomenon.SYNONYMY, node, others)


def opposites(seed: Seed) -> Iterator[Move]:
    for node in seed.nodes:
        is_predicate = node.dep == "acomp" or (node.is_verb and form_of(node).progressive)
        has_complement = node.pos == "a" and node.right
        if is_predicate and not has_complement and not node.child("conj"):
            others = OPPOSITES.get(node.pos, {}).get(node.term, ())
            yield from _substitutions(seed, Phenomenon.SEMANTIC_OPPOSITION, node, others)


def broader_words(seed: Seed) -> Iterator[Move]:
    for noun in _plain_nouns(seed):
        is_counted = noun.tag == "NNS" or noun.child(*DETERMINER_ROLES, "poss")
        is_stuff = noun.tag == "NN" and determiner_words(noun) in ((), ("the",), ("some",))
        classes = (*(STUFFS if is_stuff else ()), *(CLASSES if is_counted else ()))
        if noun.lemma in WORDS["titles"] or (noun.child("poss") and lexicon.is_person(noun.lemma)):
            continue  # "her son" is not "her person"
        if not _has_one_meaning(noun.lemma):
            continue
        nearest = next((each for each in classes if _is_a(noun.lemma, each)), None)
        yield from _substitutions(seed, Phenomenon.HYPERNYMY, noun, (nearest,) if nearest else ())


def narrower_words(seed: Seed) -> Iterator[Move]:
    for noun in _plain_nouns(seed):
        if noun.lemma in KINDS and _is_indefinite(noun):
            yield from _substitutions(seed, Phenomenon.HYPERNYMY, noun, KINDS[noun.lemma])


def details(seed: Seed) -> Iterator[Move]:
    """ "A car" becomes "a red car"."""
    for noun in _plain_nouns(seed):
        if not _is_indefinite(noun) or noun.child("amod", "relcl"):
            continue
        kind = next((k for k in DETAILS if noun.lemma == k or _is_a(noun.lemma, k)), None)
        if kind and _has_one_meaning(noun.lemma) and not _is_mentioned(seed, DETAILS[kind]):
            described = noun.but(left=(*noun.left, word(DETAILS[kind], "JJ", "amod")))
            yield from seed.changing(Phenomenon.MODIFIER, noun, described)


def stand_ins(seed: Seed, is_unwanted: Callable[[str], bool]) -> Iterator[Move]:
    """For a word that has to go, WordNet's own synonyms and broader words will do."""
    for node in seed.nodes:
        is_plain = node.pos and node.is_content and not (node.is_name or node.fused)
        if is_plain and is_unwanted(node.word) and not node.child("compound", "prt"):
            for phenomenon in (Phenomenon.SYNONYMY, Phenomenon.HYPERNYMY):
                yield from _substitutions(seed, phenomenon, node, _familiar_words(node))


def _familiar_words(node: Node) -> tuple[str, ...]:
    """Nearest first, and only those that a reader would take in this very sense."""
    senses = lexicon.common_senses(node.lemma, node.pos)
    if not senses or (node.pos == "n" and not _has_one_meaning(node.lemma)):
        return ()
    own = senses[0].synset
    # Further up, a noun says too little ("instrumentation"), and a verb takes other complements.
    above = list(own.related("hypernym"))
    above += [higher for each in above for higher in each.related("hypernym") if node.pos == "n"]
    commonest = (max(each.senses, key=lambda sense: sense.count) for each in above)
    return tuple(
        sense.lemma
        for sense in (*sorted(own.senses, key=lambda each: -each.count), *commonest)
        if sense.count >= _FAMILIAR
        and sense.lemma.isalpha()
        and sense.lemma.islower()
        and wordnet().senses(sense.lemma, node.pos)[0] == sense
    )


def _substitutions(
    seed: Seed, phenomenon: Phenomenon, node: Node, lemmas: tuple[str, ...]
) -> Iterator[Move]:
    for lemma in lemmas:
        *modifiers, last = lemma.split()
        if not _is_mentioned(seed, last):
            left = (*node.left, *(word(each, "JJ", "amod") for each in modifiers))
            new = node.but(word=english.inflect(last, node.tag), lemma=last, left=left)
            yield from seed.changing(phenomenon, node, new)


def _is_mentioned(seed: Seed, lemma: str) -> bool:
    """Then the new word would repeat itself, or another sentence may settle what seems unknown."""
    return lemma in seed.lemmas or any(lemma in each.words for each in seed.origin.neighbours)


def _is_a(noun: str, kind: str) -> bool:
    link = lexicon.containment(noun, kind, "n")
    return bool(link and link.sure and not link.is_synonym)


def _has_one_meaning(noun: str) -> bool:
    """A few counts in WordNet do not show that a "match" is always a thing, and never a game."""
    senses = wordnet().senses(noun, "n")[:2]
    if len({sense.synset.lexname for sense in senses}) < 2:
        return True
    return senses[0].count >= _CLEAR_LEAD * (senses[1].count + 1)


def _is_indefinite(noun: Node) -> bool:
    """ "The dog" may be known to be a poodle."""
    return bool(noun.child("det", "nummod")) and determiner_words(noun)[0] != "the"


def _is_free(seed: Seed, node: Node) -> bool:
    """Whether a word stands outside compounds, names and set phrases."""
    if node.fused or node.word != node.word.lower() or node.dep in ("compound", "nmod"):
        return False
    if node.is_verb:
        return node.dep != "amod" and all(each.lemma in _SETTINGS for each in node.all("prep"))
    head = seed.tree.parent(node)
    if node.dep == "amod" and head:
        is_figurative = node.lemma in WORDS["relative"] and not lexicon.is_concrete(head.lemma)
        return not (is_figurative or lexicon.kind(f"{node.form} {head.lemma}", "n"))
    is_bare = node.tag == "NN" and not node.child("det", "poss")
    return not (is_bare or node.child("compound", "nmod"))


def _plain_nouns(seed: Seed) -> Iterator[Node]:
    """Those with nothing about them that suits this very word, as "prime" and "of Spain" do."""
    for noun in seed.nodes:
        if noun.tag not in ("NN", "NNS") or noun.fused or noun.word != noun.word.lower():
            continue
        if noun.dep not in ("nsubj", "nsubjpass", "dobj", "pobj", "attr", "dative"):
            continue
        if noun.child("compound", "nmod", "appos", "conj") or noun.lemma in HABITS["empty"]:
            continue
        head = seed.tree.parent(noun)
        if head and (head.lemma in ("of", "as") or (noun.dep == "attr" and not head.child("expl"))):
            continue
        if head and noun.dep == "dobj" and head.tag == "VBN" and not head.child("aux"):
            continue  # it is the very word that someone was called: "branded a thief"
        are_free = all(each.lemma in _FREE_ADJECTIVES for each in noun.all("amod"))
        if are_free and all(each.lemma in _SETTINGS for each in noun.all("prep")):
            yield noun
