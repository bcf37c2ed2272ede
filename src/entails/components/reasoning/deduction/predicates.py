"""A word with its dependents as one atom: some become arguments, and the rest part of its name."""

from abc import ABC
from dataclasses import replace

from entails.analysis.nouns import conjuncts
from entails.analysis.tree import Node
from entails.analysis.verbs import form_of, is_episodic
from entails.components.reasoning.deduction.formulas import (
    Atom,
    Formula,
    Predicate,
    Term,
    Untranslatable,
)
from entails.components.reasoning.deduction.noun_phrases import (
    NounPhrases,
    alone,
    is_plain_preposition,
    is_referring,
)
from entails.components.reasoning.deduction.reading import Place
from entails.knowledge import lexicon
from entails.knowledge.wordlists import ADVERBS, OBJECTS, WORDS

_POSSESSION = ("have", "own", "contain", "hold")
_TIMES = ("DATE", "TIME")


class Predicates(NounPhrases, ABC):
    def arguments(
        self, head: Node, dependents: list[Node], place: Place, base: Predicate, first: Term
    ) -> Formula:
        slots: dict[str, Node] = {}
        modifiers = list(base.modifiers)
        # A quantifier must not be lifted over a word that may have scope over it.
        is_shielded = _has_operator(head, dependents)
        for phrase in dependents:
            role, noun = _slot(phrase)
            if noun and role not in slots and self._is_argument(head, noun, place, is_shielded):
                slots[role] = noun
            else:
                modifiers.append(self.modifier(head, phrase))
                if place.is_downward and any(map(_escapes_negation, phrase.nodes)):
                    raise Untranslatable
                is_shielded = is_shielded or not is_referring(phrase)
        if not head.is_noun:  # the order of adjectives matters, and that of adjuncts does not
            modifiers.sort()
        predicate = replace(base, roles=tuple(sorted(slots)), modifiers=tuple(modifiers))

        def fill(terms: dict[str, Term], place: Place) -> Formula:
            role = next((role for role in slots if role not in terms), None)
            if role is None:
                return Atom(predicate, (first, *(terms[role] for role in predicate.roles)))
            inside = self.scope_of(slots[role], place)
            return self.quantify(slots[role], place, lambda x: fill(terms | {role: x}, inside))

        return fill({}, place)

    def scope_of(self, noun: Node, place: Place) -> Place:
        """The place of what a noun phrase has scope over."""
        kind = self.kind(alone(noun) if noun.child("conj") else noun, place)
        if kind == "term" and not noun.child("conj"):
            return place
        is_negative = kind in ("no", "few", "at_most", "not_every")
        return place.below(downward=is_negative, quantified=kind != "term")

    def _is_argument(self, head: Node, noun: Node, place: Place, is_shielded: bool) -> bool:
        is_quantified = not all(is_referring(c) for c in head.right if c is not noun)
        if noun.child("conj"):
            is_collective = any(node.lemma in WORDS["collective"] for node in head.nodes)
            return not (is_shielded or is_collective or head.lemma in OBJECTS) and all(
                (part.is_name or part.child("det"))
                and self._is_argument(head, alone(part), place, is_shielded)
                for part in conjuncts(noun)
            )
        kind = self.kind(noun, place)
        if kind == "term":
            is_gap = place.gap is not None and noun is place.gap[0]
            return is_gap or not any(node.is_pronoun for node in noun.nodes)
        if is_shielded or noun.entity in _TIMES:
            return False
        if kind in ("every", "no"):
            if place.is_quantified and not place.gap:
                self.reading.doubts.append("the quantifiers take scope in the order they stand in")
            return True
        if head.lemma in OBJECTS or head.pos == "a":
            return False  # to seek a unicorn, or to be afraid of one, takes no unicorn
        if kind == "bare":  # "admires poets" is about the kind
            is_event = head.is_verb and is_episodic(self.reading.tree, head)
            return noun.dep == "dobj" and (is_event or head.lemma in _POSSESSION)
        if kind == "some":
            return not (place.is_downward and any(map(_escapes_negation, noun.left)))
        if kind in ("numeral", "at_least", "at_most"):  # only with no variable in its body
            return noun.dep == "dobj" and place.is_top and not place.gap and not is_quantified
        return kind == "any" and place.is_downward


def _escapes_negation(node: Node) -> bool:
    """ "Cannot solve some problems" does not deny "can solve some problems"."""
    return node.dep == "nummod" or node.form in ("some", "several", "many", "a few", "certain")


def _slot(phrase: Node) -> tuple[str, Node | None]:
    if phrase.dep in ("dobj", "pobj"):
        return "object", phrase
    if phrase.dep == "dative" and not phrase.child("pobj"):
        return "recipient", phrase
    if is_plain_preposition(phrase) and phrase.lemma not in ("between", "among"):
        return phrase.lemma, phrase.child("pobj")
    return "", None


def _has_operator(head: Node, dependents: list[Node]) -> bool:
    form = form_of(head)
    if form.has_modal and form.tense != "will":
        return True
    if form.progressive and lexicon.kind(head.lemma, "v") == "verb.creation":
        return True  # a house that is being built may never exist
    return any(
        phrase.lemma in ADVERBS
        or phrase.dep in ("xcomp", "ccomp", "advcl", "oprd")
        or (phrase.is_preposition and not is_plain_preposition(phrase))
        for phrase in dependents
    )
