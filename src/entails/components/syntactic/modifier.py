from collections.abc import Iterator

from entails.analysis.figures.numbers import is_year
from entails.analysis.nouns import determiner, is_nominal, is_person_name, is_ranked, name_parts
from entails.analysis.polarity import MarkedTree, changes_kind, is_frame, subordinator
from entails.analysis.tree import Node
from entails.analysis.verbs import form_of, is_episodic
from entails.components.base import Component, Omission, optional_phrases
from entails.components.edit import Edit, Scope
from entails.components.pair import AlignedPair
from entails.components.syntactic.plain_modifiers import (
    is_plain_adjunct,
    is_plain_adverb,
    is_plain_attribute,
    names_region,
)
from entails.knowledge import lexicon
from entails.knowledge.wordlists import (
    ADVERBS,
    COMPLEMENTS,
    OBJECTS,
    PREPOSITIONS,
    SUBORDINATORS,
    WORDS,
)
from entails.logic import Relation
from entails.proof import Phenomenon

_UNRELATED = Relation.INDEPENDENCE


class Modifier(Component):
    """Drop or add a word or phrase that narrows its head: rye loaf ⊏ loaf."""

    phenomena = (Phenomenon.MODIFIER,)

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        return optional_phrases(pair, Phenomenon.MODIFIER, _omission)


def _omission(tree: MarkedTree, head: Node, phrase: Node) -> Omission | None:
    if phrase.dep in ("amod", "compound", "nmod"):
        if (
            lexicon.is_person(head.lemma)
            and head.dep == "dobj"
            and tree.clause(head).lemma == "make"
        ):
            return Omission("modifier", sure=False)  # who makes a good thief is none
        return _attribute(head, phrase)
    if phrase.dep in ("prep", "agent", "npadvmod", "dative"):
        return _adjunct(tree, head, phrase)
    if phrase.dep == "advmod":
        return _adverb(head, phrase)
    if phrase.dep == "advcl":
        return _clause(tree, head, phrase)
    if phrase.dep == "dobj" and head.lemma not in OBJECTS and not phrase.is_verb:
        return Omission("object", sure=False)  # who stops a car need not stop
    if phrase.dep in ("xcomp", "ccomp", "oprd") and phrase in head.right and head.lemma != "be":
        return Omission("complement", sure=False)
    if phrase.dep in ("dep", "intj", "parataxis"):
        return Omission("aside", sure=False, scope=Scope.PHRASE)
    return None


def _attribute(head: Node, phrase: Node) -> Omission | None:
    if phrase.form in WORDS["non_subsective"] and not is_person_name(head):
        return Omission("non-subsective-modifier", relation=_UNRELATED)
    if changes_kind(phrase, head):
        is_other = head.is_name or lexicon.is_other_kind(phrase.form, head.lemma)
        return Omission("part-of-compound", False, _UNRELATED if is_other else Relation.FORWARD)
    if phrase.form in ("more", "fewer", "less") and head.child("nummod"):
        return Omission("difference", relation=_UNRELATED)  # "30 more cars" are not 30 cars
    if phrase.form in ("little", "few"):
        return Omission("modifier", sure=head.tag == "NN" and bool(head.child("det", "poss")))
    if is_person_name(head) and phrase in head.left:  # and not the 2 of "Queen Elizabeth 2"
        # A first name, a title or an epithet does not change who is meant.
        kind = "first-name" if phrase in name_parts(head) else "epithet"
        return Omission(kind, scope=Scope.SENTENCE)
    if head.is_name:
        # "The newspaper Dagbladet" is Dagbladet, but "northern Italy" is not Italy.
        is_description = phrase.tag == "NN" and phrase.word.islower() and head.entity == "ORG"
        is_role = head.dep == "attr" and lexicon.is_person(head.lemma) and phrase.word.islower()
        return Omission("name-modifier", sure=is_description or is_role)
    if is_ranked(head.but(left=(phrase,))):
        return Omission("ranking", sure=False, scope=Scope.PHRASE)
    is_hedged = any(node.lemma in ADVERBS for node in phrase.nodes)
    # A "cat food bowl" is a bowl, but "food" alone may not say what it says of that.
    is_inner = head.dep in ("compound", "amod")
    return Omission("modifier", is_plain_attribute(head, phrase) and not (is_hedged or is_inner))


def _adjunct(tree: MarkedTree, head: Node, phrase: Node) -> Omission | None:
    if is_frame(phrase):
        is_plain = phrase in head.left or phrase.lemma not in ("in", "on", "by", "to", "at", "with")
        relation = _UNRELATED if is_plain and head.is_verb else Relation.FORWARD
        return Omission("frame", sure=False, relation=relation)
    if head.is_preposition or (head.lemma == "be" and not _has_other_predicate(head, phrase)):
        return None
    sure = _is_affirmative(tree, phrase) and head.lemma not in OBJECTS
    if phrase.is_preposition:
        sure = sure and phrase.lemma in PREPOSITIONS and PREPOSITIONS[phrase.lemma].real
    if is_nominal(head):
        is_measure = head.tag == "CD" or head.dep == "npadvmod"  # "two days after Monday"
        is_limited = names_region(phrase) and not lexicon.is_concrete(head.lemma)
        # "In line with" and "in charge of" are prepositions, and "in line" means something else.
        is_fixed = head.dep == "pobj" and head.tag == "NN" and not head.left
        is_fixed = is_fixed and phrase.lemma in ("of", "with", "to", "for")
        # Who is "the head of sales" or "the champion in Ohio" need not be the head or the champion.
        is_title = head.dep in ("attr", "oprd") and head.forms[0] == "the"
        sure = sure and not (head.is_name or is_measure or is_limited or is_fixed or is_title)
    elif head.is_verb:
        # In a rule or a measurement, the phrase says what it holds of: "The fee is waived for
        # students", "Sales rose 4% in France". Under a negation it can only be added.
        figures = (
            n for n in head.nodes if n.tag == "CD" and n.entity != "DATE" and not is_year(n.word)
        )
        has_figure = any(node not in phrase.nodes for node in figures)
        is_narrowing = tree.polarity.of_word(head).strict.polarity == "down"
        is_event = is_episodic(tree, head) and (not has_figure or form_of(head).progressive)
        sure = (
            sure
            and (is_event or is_narrowing)
            and head.lemma != "be"
            and is_plain_adjunct(head, phrase)
        )
    else:
        sure = False  # "good at chess", "free of debt"
    return Omission("agent" if phrase.dep == "agent" else "adjunct", sure)


def _has_other_predicate(copula: Node, phrase: Node) -> bool:
    return any(child is not phrase for child in copula.all("attr", "acomp", "prep", "advmod"))


def _is_affirmative(tree: MarkedTree, phrase: Node) -> bool:
    nouns = (node for node in phrase.nodes if node.dep in ("pobj", "npadvmod", "dative"))
    return all(determiner(tree, noun).body.strict.polarity == "up" for noun in nouns)


def _adverb(head: Node, adverb: Node) -> Omission | None:
    if adverb.lemma in ("next", "close") and adverb.preposition("to"):
        return Omission("adjunct", sure=head.lemma != "be")
    if adverb.lemma in WORDS["connectives"] or (adverb.lemma == "too" and head.is_verb):
        negation = head.child("neg")
        if negation and head.nodes.index(negation) < head.nodes.index(adverb):
            # "Not clearly safe" and "not just photos" deny the adverb, and not the rest.
            is_apart = adverb.lemma in ("really", "actually", "even", "yet", "too", "however")
            return Omission("connective", False, Relation.EQUIVALENCE if is_apart else _UNRELATED)
        # After a verb these are what it comes to: "stayed even", "held still".
        is_result = adverb.lemma in ("even", "still", "so") and adverb in head.right
        sure = not adverb.children and not (is_result and head.lemma != "be")
        return Omission("connective", sure, scope=Scope.PHRASE)
    if adverb.tag == "WRB" or (head.lemma == "be" and not _has_other_predicate(head, adverb)):
        return None
    if adverb.lemma in ("almost", "nearly") and head.is_verb and not head.child("neg"):
        return Omission("near-miss", relation=Relation.ALTERNATION, scope=Scope.PREDICATE)
    if adverb.lemma in ADVERBS:
        context = ADVERBS[adverb.lemma]
        is_dated = adverb.lemma in ("initially", "originally", "previously", "formerly", "once")
        if context.strict.polarity == "up" or (is_dated and form_of(head).tense == "past"):
            return Omission("frequency", sure=False, scope=Scope.PHRASE)
        return Omission("hedge", relation=_UNRELATED)
    is_plain = is_plain_adverb(head, adverb)
    is_hedged = any(node.lemma in ADVERBS for node in adverb.nodes)
    # An adverb before the subject comments on the sentence, and may be a hedge that we lack.
    is_comment = head.is_verb and (adverb is head.nodes[0] or adverb.is_set_off)
    return Omission("adverb", sure=is_plain and not (is_hedged or is_comment or head.tag == "CD"))


def _clause(tree: MarkedTree, head: Node, clause: Node) -> Omission:
    opener = subordinator(clause)
    if opener == "when" and not is_episodic(tree, head):
        opener = "if"
    if not opener:
        is_plain = is_episodic(tree, head) and not form_of(clause).tense
        # "Forced him to flee" states no purpose, though the parser may think so.
        is_plain = is_plain and head.lemma not in COMPLEMENTS and head.lemma not in OBJECTS
        return Omission("adverbial-clause", sure=is_plain and clause.tag != "VBN")
    if opener in ("whether or not", "even if") or (opener == "in case" and is_episodic(tree, head)):
        return Omission("concession", sure=opener != "in case", scope=Scope.PHRASE)
    if opener in ("before", "until", "till", "so", "as if"):
        return Omission("adverbial-clause", sure=False)
    if opener in SUBORDINATORS and SUBORDINATORS[opener].real:
        is_upward = tree.polarity.of_word(head).strict.polarity == "up"
        concedes = opener in ("although", "though", "whereas")
        sure = concedes or (is_episodic(tree, head) and (is_upward or clause in head.left))
        is_outside = concedes or clause in head.left or opener in ("because", "since")
        return Omission("adverbial-clause", sure, scope=Scope.PHRASE if is_outside else Scope.WORD)
    return Omission("condition", sure=False, relation=Relation.REVERSE, scope=Scope.PHRASE)
