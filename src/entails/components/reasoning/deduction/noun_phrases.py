"""Noun phrases as terms, properties and quantifiers."""

from abc import ABC, abstractmethod
from dataclasses import replace

from entails.analysis.figures.numbers import read_number, split_bound
from entails.analysis.nouns import conjuncts, coordinator, determiner, is_nominal, is_ranked
from entails.analysis.polarity import changes_kind, is_frame
from entails.analysis.tree import DETERMINER_ROLES, SUBJECTS, Node
from entails.analysis.verbs import form_of, is_episodic, is_plural
from entails.components.reasoning.deduction.formulas import (
    Atom,
    ForAll,
    Formula,
    Modifier,
    Predicate,
    Property,
    Same,
    Term,
    Untranslatable,
    all_of,
    any_of,
    exists,
    implies,
    joined,
    negated,
)
from entails.components.reasoning.deduction.reading import MEMBER, Amount, Place, Reading
from entails.components.syntactic.plain_modifiers import is_plain_attribute
from entails.knowledge.wordlists import OBJECTS, PREPOSITIONS

_RELATIVE_PRONOUNS = ("who", "whom", "which", "that")
_AMOUNTS = ("most", "many", "several", "both", "few", "numeral", "at_least", "at_most")
_BOUNDS_ABOVE = ("more than", "over", "above", "at most", "up to", "no more than", "not more than")
_PLAIN_DETERMINERS = ("the", "a", "this", "that", "these", "those")


class NounPhrases(ABC):
    def __init__(self, reading: Reading) -> None:
        self.reading = reading

    @abstractmethod
    def clause(self, verb: Node, place: Place) -> Formula: ...

    @abstractmethod
    def arguments(
        self, head: Node, dependents: list[Node], place: Place, base: Predicate, first: Term
    ) -> Formula: ...

    def kind(self, noun: Node, place: Place) -> str:
        """How the phrase quantifies: a name from the table of determiners, or "term"."""
        if place.gap and noun is place.gap[0]:
            return "term"
        if not is_nominal(noun) or noun.child("neg") or not (noun.is_noun or noun.tag == "PRP"):
            return "other"
        if noun.left and noun.left[0].forms == ("only",):
            return "exclusive"
        if noun.child("advmod"):
            return "other"
        words = [child.form for child in noun.all(*DETERMINER_ROLES)]
        if len(words) > 1 and words[1:] != ["the"]:
            return "other"
        if not words and noun.tag == "NNS" and not noun.child("poss"):
            return "bare"
        name = determiner(self.reading.tree, noun).name
        if name == "definite" or not words:
            if not is_referring(noun):
                return "other"
            is_mass = noun.tag == "NN" and not words and not noun.child("poss")
            return "mass" if is_mass else "plural" if noun.tag == "NNS" else "term"
        return "other" if noun.child("poss") else "any" if words[0].startswith("any") else name

    def term(self, noun: Node, place: Place) -> Term:
        if place.gap and noun is place.gap[0]:
            return place.gap[1]
        is_name = noun.is_name and all(n.is_name or n.form == "the" for n in noun.nodes)
        term = Term(self.reading.words(noun), entity=noun.entity if is_name else None)
        if noun.tag == "NN" and noun.child("det", "poss") and not is_ranked(noun):
            self.reading.descriptions.append(self.noun(noun, term, Place().below()))
        return term

    def noun(self, noun: Node, term: Term, place: Place, time: str = "") -> Formula:
        """That the noun, with its modifiers and without its determiner, holds of a term."""
        relatives: list[Formula] = []
        rest: list[Node] = []
        for child in noun.children:
            if child.dep in DETERMINER_ROLES:
                continue
            if child.is_set_off or child.dep in ("appos", "conj", "cc", "dep"):
                raise Untranslatable
            pronoun = _relative_pronoun(child)
            if pronoun and not is_ranked(noun):
                relatives.append(self.clause(child, replace(place, gap=(pronoun, term))))
            else:
                rest.append(child)
        if noun.fused == "thing" and not rest:
            return all_of(*relatives)
        word = noun.lemma.removesuffix("s") if noun.tag == "NNPS" else noun.lemma
        return all_of(
            self.arguments(noun, rest, place, Predicate(word, "n", time), term), *relatives
        )

    def modifier(self, head: Node, phrase: Node) -> Modifier:
        narrows = head.is_noun and not is_ranked(head) and _narrows(head, phrase)
        return self.reading.opaque(phrase, narrows=narrows)

    def quantify(self, noun: Node, place: Place, body: Property, kind: str = "") -> Formula:
        if noun.child("conj"):
            return self._coordination(noun, place, body)
        kind = kind or self.kind(noun, place)
        if kind in ("term", "mass"):
            if kind == "mass":
                self.reading.doubts.append(f"“{noun.word}” is read as the name of one thing")
            return body(self.term(noun, place))
        if kind == "exclusive":
            return self._exclusive(noun.without(noun.left[0]), place, body)
        if kind in _AMOUNTS:
            return self._amount(noun, kind, place, body)
        if noun.fused and len(noun.children) == 1 and kind == "every":
            self.reading.doubts.append("“every” is taken to have no unspoken limit")
        return self._first_order([noun], self._force(noun, kind, place), place, body)

    def _force(self, noun: Node, kind: str, place: Place) -> str:
        """Whether a phrase that could be either is universal or existential."""
        if kind == "any":
            return "some" if place.is_downward else "every"
        is_article = (article := noun.child("det")) is not None and article.form == "a"
        if kind == "bare" or (kind == "some" and is_article):
            verb = self.reading.tree.parent(noun)
            if noun.dep not in SUBJECTS or (place.is_conditional and is_article):
                return "some"
            is_located = verb is not None and verb.lemma == "be" and bool(verb.child("prep"))
            if is_episodic(self.reading.tree, noun) or (is_article and is_located):
                if kind == "bare":
                    self.reading.doubts.append(f"“{noun.word}” is read as “some {noun.word}”")
                return "some"
        elif kind != "plural":
            return kind
        self.reading.doubts.append(f"what is said of “{noun.word}” is taken to have no exception")
        return "every"

    def _first_order(self, nouns: list[Node], kind: str, place: Place, body: Property) -> Formula:
        if kind not in ("some", "every", "no", "not_every"):
            raise Untranslatable
        x = self.reading.variable()
        inside = place.below(downward=kind in ("every", "no"), quantified=True)
        restrictor = any_of(*(self.noun(noun, x, inside) for noun in nouns))
        if kind in ("some", "no"):
            overlap = exists(x, all_of(restrictor, body(x)))
            formula = overlap if kind == "some" else negated(overlap)
        else:
            inclusion = ForAll((x,), implies(restrictor, body(x)))
            formula = inclusion if kind == "every" else negated(inclusion)
        if place.is_top and kind in ("every", "no"):
            self.reading.givens.append(exists(x, restrictor))
        return formula

    def _exclusive(self, noun: Node, place: Place, body: Property) -> Formula:
        x = self.reading.variable()
        if noun.is_name and self.kind(noun, place) == "term":
            self.reading.doubts.append("“only” is taken to have no unspoken limit")
            name = self.term(noun, place)
            return all_of(body(name), ForAll((x,), implies(body(x), Same(x, name))))
        if not is_plural(noun) or noun.child(*DETERMINER_ROLES, "poss", "advmod"):
            raise Untranslatable
        if noun.children:  # "only small dogs bark" may be about dogs alone
            self.reading.doubts.append("“only” is taken to apply to its whole phrase")
        if place.is_top:
            self.reading.givens.append(exists(x, body(x)))
        return ForAll((x,), implies(body(x), self.noun(noun, x, place.below(quantified=True))))

    def _amount(self, noun: Node, kind: str, place: Place, body: Property) -> Formula:
        if place.is_quantified or place.gap:
            raise Untranslatable
        words = noun.all(*DETERMINER_ROLES)[0].form
        at_least = _threshold(words) if kind in ("at_least", "at_most", "numeral") else None
        restrictor = self.noun(noun, MEMBER, place.below(quantified=True))
        holds = body(MEMBER)
        quantifier = (words if at_least else words.removeprefix("at least ")).removesuffix(" of")
        proposition = Atom(Predicate(repr((words, restrictor, holds)), "q"), ())
        self.reading.amounts.append(
            Amount(proposition, quantifier, restrictor, holds, at_least, kind == "numeral")
        )
        # "At most three" denies "at least four", and "few" denies an amount that is not few.
        return negated(proposition) if kind in ("few", "at_most") else proposition

    def _coordination(self, first: Node, place: Place, body: Property) -> Formula:
        word = coordinator(first)
        nouns = [alone(each) for each in conjuncts(first)]
        if nouns[-1].right or (word == "and" and place.is_downward):
            self.reading.doubts.append(f"“{word}” could be grouped in another way")
        if all(noun.is_name or noun.is_pronoun or noun.child("det") for noun in nouns):
            if nouns[0].child("advmod", "predet") or nouns[0].forms[0] == "only":
                raise Untranslatable
            inside = place if word == "and" else place.below()
            return joined(word, [self.quantify(noun, inside, body) for noun in nouns])
        kind = self.kind(nouns[0], place)
        if kind != "every" or len(nouns[0].children) > 1 or any(n.children for n in nouns[1:]):
            raise Untranslatable
        if word not in ("and", "or"):
            raise Untranslatable
        self.reading.doubts.append("“every” is taken to cover each of its nouns")
        return self._first_order(nouns, kind, place, body)


def alone(conjunct: Node) -> Node:
    return conjunct.without(*conjunct.all("conj", "cc", "preconj")).but(opens="", closes="")


def is_referring(phrase: Node) -> bool:
    """Whether no quantifier hides in the phrase, as one does in "the owner of no dog"."""
    return not any(
        (node.dep in DETERMINER_ROLES and node.form not in _PLAIN_DETERMINERS)
        or node.dep == "neg"
        or node.tag in ("WP$", "WRB")
        for node in phrase.nodes
    )


def is_plain_preposition(phrase: Node) -> bool:
    """Whether it only relates its head to a thing, unlike "without" or "in theory"."""
    context = PREPOSITIONS.get(phrase.lemma)
    is_plain = context is not None and context.real and not is_frame(phrase)
    return is_plain and [child.dep for child in phrase.children] == ["pobj"]


def _threshold(words: str) -> int:
    """The smallest count that "more than two" admits, or that "at most two" rules out."""
    bound, digits = split_bound(words)
    number = read_number(digits)
    if number is None or number.denominator != 1 or number < 1:
        raise Untranslatable
    return int(number) + (bound in _BOUNDS_ABOVE)


def _narrows(noun: Node, phrase: Node) -> bool:
    if phrase.dep in ("amod", "compound"):
        is_plain = is_plain_attribute(noun, phrase)
        return is_plain and not any(changes_kind(node, noun) for node in (phrase, *phrase.children))
    if phrase.is_preposition:
        return is_plain_preposition(phrase) and noun.lemma not in OBJECTS
    return phrase.dep in ("relcl", "acl") and not phrase.child("mark")


def _relative_pronoun(clause: Node) -> Node | None:
    """The pronoun of a finite relative clause, if its role in the clause is beyond doubt."""
    if clause.dep != "relcl" or not clause.left or not form_of(clause).tense:
        return None
    pronoun = clause.left[0]
    if pronoun.form not in _RELATIVE_PRONOUNS or pronoun.children:
        return None
    is_object = pronoun.dep == "dobj" and not clause.child("xcomp", "ccomp", "conj")
    return pronoun if pronoun.dep in SUBJECTS or is_object else None
