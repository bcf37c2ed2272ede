"""Which modifiers surely do nothing but add detail.

Adjectives, adverbs and phrases are open classes, and no list of the harmful ones ("averted",
"optionally", "in the drill") can be complete. So a proof needs a positive sign of a harmless one.
"""

from entails.analysis.nouns import is_person_name
from entails.analysis.tree import Node
from entails.analysis.verbs import form_of
from entails.knowledge import lexicon
from entails.knowledge.wordlists import WORDS

_SETTINGS = ("noun.location", "noun.time")
_IDEAS = ("noun.cognition", "noun.communication")
_BODILY = tuple(
    f"verb.{kind}"
    for kind in ("body", "contact", "communication", "consumption", "creation", "perception")
)
_NAMED = ("DATE", "TIME", "GPE", "LOC", "FAC", "PERSON", "ORG")


def is_plain_attribute(noun: Node, modifier: Node) -> bool:
    if modifier.form.endswith("ing") and noun.dep == "attr" and modifier is noun.nodes[0]:
        return False  # in "is grating carrots" the parser may take the verb for an adjective
    if modifier.form in WORDS["stand_ins"]:
        return False
    if modifier.lemma in WORDS["relative"] | WORDS["colours"] or modifier.entity == "NORP":
        return True
    if (modifier.is_name and not modifier.word.islower()) or modifier.tag == "CD":
        return bool(lexicon.kind(noun.lemma, "n"))
    if modifier.is_noun:
        are_known = lexicon.kind(modifier.lemma, "n") and lexicon.kind(noun.lemma, "n")
        # Whose it is may be the point: a family history of stroke is not the patient's.
        is_owner = lexicon.kind(modifier.lemma, "n") == "noun.group" and noun.preposition("of")
        return bool(are_known) and noun.lemma not in WORDS["imitated"] and not is_owner
    if modifier.tag == "VBN" or modifier.form.endswith("ed"):
        return lexicon.is_made(noun.lemma)  # a cracked lens is a lens, a sacked clerk no clerk
    is_known = modifier.tag == "VBG" or lexicon.kind(modifier.lemma, "a")
    # WordNet's first solution is a liquid, but an uncertain one is the other kind.
    kinds = {sense.synset.lexname for sense in lexicon.common_senses(noun.lemma, "n")}
    is_either = "noun.substance" in kinds and not kinds.isdisjoint(_IDEAS)
    return bool(is_known) and lexicon.is_concrete(noun.lemma) and not is_either


def is_plain_adverb(head: Node, adverb: Node) -> bool:
    if not head.is_verb:
        return adverb.lemma in WORDS["intensifiers"] or (
            head.pos != "a" and adverb.lemma in WORDS["plain_adverbs"]
        )
    if adverb.lemma in WORDS["plain_adverbs"]:
        return True
    # Before a participle it may qualify a state: "is insufficiently charged".
    is_on_state = adverb in head.left and head.tag == "VBN" and bool(head.child("auxpass"))
    adjectives = lexicon.derived(adverb.lemma, "r", "a")
    is_manner = adverb.form.endswith("ly") and bool(adjectives)
    return is_manner and not is_on_state and WORDS["non_subsective"].isdisjoint(adjectives)


def is_plain_adjunct(verb: Node, phrase: Node) -> bool:
    """Whether it gives a place, a time, a tool or a companion, and forms no idiom with the verb."""
    noun = phrase.child("pobj") if phrase.is_preposition else phrase
    if phrase.lemma in ("after", "before") and verb.child("npadvmod"):
        return False  # "two days after Monday"
    if phrase.dep == "agent" or phrase.lemma in ("after", "during", "despite", "because"):
        return True
    if not noun:
        return False
    is_time = noun.entity in ("DATE", "TIME") or lexicon.kind(noun.lemma, "n") == "noun.time"
    if _may_limit(verb, phrase, noun, is_time):
        return False
    if is_time or noun.lemma == "time":
        return True
    if phrase.dep == "npadvmod" or (phrase.lemma in ("for", "from") and verb.child("dobj")):
        return False  # "took him for a doctor", "kept the news from her"
    if names_region(phrase) and not _happens_at_a_spot(verb):
        return False
    is_figure = phrase.lemma == "under" or lexicon.kind(noun.lemma, "n") == "noun.body"
    if is_figure and verb.child("dobj") and verb.tag != "VBG":
        return False  # "swept it under the rug", "stabbed him in the back"
    is_thing = lexicon.is_concrete(noun.lemma) or lexicon.kind(noun.lemma, "n") in _SETTINGS
    is_idiom = lexicon.kind(f"{verb.lemma} {phrase.lemma}", "v") and verb.tag != "VBG"
    return (is_thing or noun.is_pronoun or noun.entity in _NAMED) and not is_idiom


def _may_limit(verb: Node, phrase: Node, noun: Node, is_time: bool) -> bool:
    """Whether it says where a result holds: "Profit rose at the mill", "It failed in mice"."""
    if phrase.lemma not in ("in", "at", "on", "among", "across", "within"):
        return False
    kind, subject = lexicon.kind(noun.lemma, "n"), verb.subject
    is_plural_in = phrase.lemma == "in" and noun.tag == "NNS"
    if is_plural_in and kind in ("noun.person", "noun.animal", "noun.group"):
        return True
    if form_of(verb).progressive and not names_region(phrase):
        return False
    if not subject or subject.is_name or not subject.is_noun or verb.child("dobj"):
        return False
    is_abstract = lexicon.kind(subject.lemma, "n") not in ("", "noun.event")
    is_abstract = is_abstract and not lexicon.is_concrete(subject.lemma)
    is_recurring = not noun.left and (noun.tag in ("NNS", "NNPS") or noun.lemma == "night")
    return is_abstract and subject.lemma != "people" and (is_recurring or not is_time)


def names_region(phrase: Node) -> bool:
    """A region may be the limit of a claim: "ceased trading in Peru", "won in Ohio"."""
    place = phrase.child("pobj") if phrase.lemma == "in" else None
    return place is not None and place.entity in ("GPE", "LOC")


def _happens_at_a_spot(verb: Node) -> bool:
    kind, thing, subject = lexicon.kind(verb.term, "v"), verb.child("dobj"), verb.subject
    if kind == "verb.motion" or (thing and thing.forms[0] == "a" and lexicon.is_made(thing.lemma)):
        return True
    is_person = subject and (is_person_name(subject) or lexicon.is_person(subject.lemma))
    is_bodily = kind in _BODILY or verb.term in ("die", "bear", "work", "live", "study", "stay")
    return bool(is_person or (subject and subject.form in ("he", "she"))) and is_bodily
