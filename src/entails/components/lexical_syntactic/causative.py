from collections.abc import Iterator
from functools import lru_cache

from entails.analysis.nouns import conjuncts, determiner, in_role
from entails.analysis.polarity import MarkedTree
from entails.analysis.tree import Node
from entails.analysis.verbs import conjugate, form_of, is_episodic, with_subject
from entails.components.base import Rewriting, extraction
from entails.components.edit import Edit
from entails.components.pair import AlignedPair
from entails.knowledge import lexicon
from entails.knowledge.world import LISTS
from entails.logic import Relation
from entails.proof import Phenomenon

_SETTINGS = ("in", "on", "at", "near", "during", "after")
_THINGS = ("noun.artifact", "noun.food", "noun.substance", "noun.object")


class Causative(Rewriting):
    """Keep the effect and drop the cause: "Ada broke the vase" ⊏ "The vase broke"."""

    phenomena = (Phenomenon.CAUSATIVE,)

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        wanted = {node.term for node in pair.target.nodes if _is_intransitive(node)}
        present = {node.term for node in pair.source.nodes if _is_intransitive(node)}
        if not _causes_any(pair.source, wanted) and not _causes_any(pair.target, present):
            return
        yield from super().edits(pair)
        yield from _outcomes(pair, wanted)

    def rewrites(self, tree: MarkedTree, node: Node) -> Iterator[Edit]:
        effects = _effects(node.term) if node.is_verb else ()
        form, patient = form_of(node), node.child("nsubjpass", "dobj")
        if not (effects and patient and form.tense and node.subject) or node.child(
            "conj", "dative"
        ):
            return
        agent = node.child("agent")
        causer = agent.child("pobj") if agent else None if form.passive else node.subject
        if causer and not _exists(tree, causer):
            return  # "Nobody broke the vase"
        is_upward = tree.polarity.of_word(node).strict.polarity == "up"
        # The patient moves in front of a negation, which is harmless only if it is definite.
        are_definite = all(determiner(tree, n).name == "definite" for n in (causer, patient) if n)
        is_plain = is_episodic(tree, node) and (are_definite or (is_upward and not form.negation))
        for effect in effects:
            bare = node.without(agent, node.child("dobj"), *node.all("auxpass"))
            clause = conjugate(_undergoing(bare, effect, patient), form.but(passive=False))
            # "The door was closed" may describe a state, and no closing.
            is_event = not form.passive or bool(agent) or effect != node.term
            sure = is_plain and is_event and _is_literal(node, effect, patient)
            yield Edit(
                Phenomenon.CAUSATIVE,
                "cause-to-effect",
                node,
                clause,
                Relation.FORWARD,
                sure=sure,
                bindings={"X": node.term, "Y": effect},
            )


def _outcomes(pair: AlignedPair, wanted: set[str]) -> Iterator[Edit]:
    """ "A bomb went off, killing two men" ⊏ "Two men died"."""
    tree = pair.source
    main = tree.root
    for verb in main.all("advcl"):
        patient = verb.child("dobj")
        if verb.tag != "VBG" or verb.left or not patient or not is_episodic(tree, main):
            continue
        context = tree.polarity.of_word(main)
        is_fact = context.real and context.strict.polarity == "up" and _exists(tree, patient)
        for effect in _effects(verb.term):
            if is_fact and effect in wanted:
                bare = verb.without(patient, *verb.all("cc", "conj"))
                clause = conjugate(
                    _undergoing(bare, effect, patient), form_of(main).but(passive=False)
                )
                sure = _is_literal(verb, effect, patient)
                yield extraction(pair, Phenomenon.CAUSATIVE, "outcome-to-effect", clause, sure)


@lru_cache(maxsize=4096)
def _effects(verb: str) -> tuple[str, ...]:
    """What the object of a verb does as a result."""
    senses = lexicon.common_senses(verb, "v")
    caused = (
        synset.senses[0].lemma for sense in senses for synset in sense.synset.related("cause")
    )
    itself = [verb] if verb in LISTS["labile"] or verb in LISTS["often_labile"] else []
    return tuple(dict.fromkeys((*itself, *(effect for effect in caused if " " not in effect))))


def _causes_any(tree: MarkedTree, effects: set[str]) -> bool:
    verbs = (node for node in tree.nodes if node.is_verb and node.child("dobj", "nsubjpass"))
    return bool(effects) and any(effects.intersection(_effects(verb.term)) for verb in verbs)


def _is_intransitive(node: Node) -> bool:
    return node.is_verb and bool(node.child("nsubj")) and not node.child("dobj", "attr", "ccomp")


def _exists(tree: MarkedTree, noun: Node) -> bool:
    bodies = (determiner(tree, node).body for node in noun.nodes if node.is_noun or node is noun)
    is_plain = not any(each.child("advmod", "neg", "preconj") for each in conjuncts(noun))
    return is_plain and all(body.real and body.strict.polarity == "up" for body in bodies)


def _undergoing(verb: Node, effect: str, patient: Node) -> Node:
    changed = verb if effect == verb.term else verb.without(*verb.all("prt")).but(lemma=effect)
    return with_subject(changed, in_role(patient, "nsubj"))


def _is_literal(verb: Node, effect: str, patient: Node) -> bool:
    """A broken promise did not break, and a killed bill did not die."""
    if verb.child("xcomp", "ccomp", "oprd", "advcl") or patient.form.endswith(("self", "selves")):
        return False
    # "With Tom" and "again" may be said of the one who acts.
    if verb.child("advmod") or any(link.lemma not in _SETTINGS for link in verb.all("prep")):
        return False
    if effect == verb.term:
        is_thing = lexicon.kind(patient.lemma, "n") in _THINGS and not patient.is_name
        return is_thing and effect in LISTS["labile"]
    is_alive = (
        patient.entity == "PERSON"
        or lexicon.is_person(patient.lemma)
        or lexicon.kind(patient.lemma, "n") == "noun.animal"
    )
    senses = lexicon.common_senses(verb.term, "v")
    is_change = lexicon.kind(effect, "v") == "verb.change"
    return is_alive and is_change and all(sense.synset.related("cause") for sense in senses)
