"""The same things in other places of the clause."""

from collections.abc import Iterator

from entails.analysis.figures.times import time_phrases
from entails.analysis.nouns import determiner_words, in_role, is_ranked
from entails.analysis.tree import SUBJECTS, Node, word
from entails.analysis.verbs import conjugate, form_of
from entails.components import Move
from entails.generation.fluency import is_clause, is_light
from entails.generation.seed import Seed
from entails.generation.vocabulary import HABITS
from entails.knowledge import lexicon
from entails.proof import Phenomenon

_ARGUMENTS = Phenomenon.ARGUMENT_REALIZATION


def voices(seed: Seed) -> Iterator[Move]:
    for verb in seed.nodes:
        if verb.dep in ("ROOT", "ccomp") and is_clause(verb) and _can_change_voice(verb):
            form = form_of(verb)
            sketch = seed.replaced(verb, conjugate(verb, form.but(passive=not form.passive)))
            yield from seed.prompted(Phenomenon.ACTIVE_PASSIVE, sketch)


def transparent_heads(seed: Seed) -> Iterator[Move]:
    moves = seed.rewritten(Phenomenon.TRANSPARENT_HEAD, "drop-measure", "drop-classifier")
    return (move for move in moves if move.edit.site.lemma not in ("pair", "sort", "kind"))


def causatives(seed: Seed) -> Iterator[Move]:
    for move in seed.rewritten(Phenomenon.CAUSATIVE):
        verb, subject = move.edit.site, move.edit.result.subject
        is_movable = subject and is_light(subject) and not _has_owner(verb)
        if verb.dep in ("ROOT", "ccomp") and is_movable:
            yield move


def datives(seed: Seed) -> Iterator[Move]:
    for move in seed.rewritten(_ARGUMENTS, "dative-to-preposition"):
        if _is_handed_over(move.edit.site):
            yield move
    for verb in seed.nodes:
        link, thing = verb.preposition("to"), verb.child("dobj")
        receiver = link and link.child("pobj")
        if receiver and thing and verb.right[:2] == (thing, link) and _is_handed_over(verb):
            is_person = receiver.entity == "PERSON" or lexicon.is_person(receiver.lemma)
            if is_person and not receiver.right:
                right = (in_role(receiver, "dative"), thing, *verb.right[2:])
                yield from seed.changing(_ARGUMENTS, verb, verb.but(right=right))


def genitives(seed: Seed) -> Iterator[Move]:
    """ "Peru's economy" reads well with "of"; "Ada's job" and "today's vote" do not."""
    for move in seed.rewritten(_ARGUMENTS, "genitive-to-of"):
        noun = move.edit.site
        owner = noun.child("poss")
        if not owner or noun.is_name or noun.right or is_ranked(noun) or not is_light(noun):
            continue
        is_body = owner.entity in ("GPE", "ORG") or lexicon.kind(owner.lemma, "n") == "noun.group"
        is_argument = noun.dep in (*SUBJECTS, "dobj", "pobj") and noun.lemma not in HABITS["empty"]
        if is_body and is_argument and len(noun.left) <= 2 and owner.lemma != "world":
            yield move


def existentials(seed: Seed) -> Iterator[Move]:
    verb, subject = seed.root, seed.root.subject
    if verb.child("expl") and (thing := verb.child("attr")):
        activity = thing.child("acl")
        is_scene = activity and activity.tag == "VBG" and activity is thing.right[-1]
        if is_scene and verb.right == (thing,) and lexicon.is_concrete(thing.lemma):
            yield from seed.prompted(_ARGUMENTS, thing, "remove-there")
    elif subject and form_of(verb).progressive and not form_of(verb).negation:
        is_new = determiner_words(subject) in (("a",), ("no",), ("some",), ("several",))
        if is_new and is_light(subject) and not subject.child("conj"):
            there = word("is", "VBZ", "ROOT", subject.as_role("attr")).but(lemma="be")
            sketch = there.adding(left=[word("there", "EX", "expl")])
            yield from seed.prompted(_ARGUMENTS, sketch, "add-there")


def fronted_times(seed: Seed) -> Iterator[Move]:
    """ "In May, Ada left" becomes "Ada left in May"."""
    verb, first = seed.root, seed.root.children[0]
    is_time = any(each.run.nodes == first.nodes for each in time_phrases(seed.tree))
    if is_time and first in verb.left and all(map(is_light, verb.right)):
        moved = verb.without(first).adding(right=[first.as_role(first.dep)])
        yield from seed.reaching(_ARGUMENTS, moved)


def _can_change_voice(verb: Node) -> bool:
    form, subject, agent = form_of(verb), verb.subject, verb.child("agent")
    other = agent.child("pobj") if agent else verb.child("dobj")
    if not (subject and other and is_light(subject) and is_light(other)):
        return False
    if verb.child("xcomp", "ccomp", "oprd", "dative", "advcl", "conj") or (
        agent and verb.child("dobj")
    ):
        return False
    if any(map(_has_owner, verb.right)) or not all(map(is_light, verb.right)):
        return False
    if subject.child("advmod", "preconj") or other.child("advmod") or other.preposition("to"):
        return False
    if form.passive:
        return subject.form != "it" and not (agent and agent.left)
    if verb.lemma in HABITS["no_passive"] or subject.tag not in ("NN", "NNS", "NNP", "NNPS"):
        return False
    later = verb.right[verb.right.index(other) + 1 :] if other in verb.right else ()
    # "By ..." takes the object's place, and must not part the verb from what completes it.
    is_last = all(each.lemma in ("in", "on", "at", "with", "during") for each in later)
    is_thing = other.is_noun and other.entity not in ("DATE", "TIME", "PERCENT", "QUANTITY")
    is_bare = other.tag == "NN" and not other.child("det") and not lexicon.is_concrete(other.lemma)
    is_heavy = form.progressive and (form.perfect or form.has_modal)
    is_placed = later and verb.lemma in HABITS["needs_place"]
    return is_last and is_thing and not (is_bare or is_heavy or is_placed)


def _has_owner(phrase: Node) -> bool:
    """ "Her" and "herself" cannot move in front of the phrase that they refer to."""
    return any(
        node.tag == "PRP$" or node.form.endswith(("self", "selves")) for node in phrase.nodes
    )


def _is_handed_over(verb: Node) -> bool:
    thing = verb.child("dobj")
    if verb.term not in HABITS["giving"] or not thing or not is_light(thing) or thing.right:
        return False
    return thing.is_noun and (verb.lemma != "give" or lexicon.is_made(thing.lemma))
