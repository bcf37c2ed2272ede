from collections.abc import Iterator

from entails.analysis.nouns import determiner, in_role
from entails.analysis.polarity import MarkedTree
from entails.analysis.tree import Node, word
from entails.analysis.verbs import conjugate, form_of, is_episodic
from entails.components.base import Component
from entails.components.edit import Edit, Scope
from entails.components.pair import AlignedPair
from entails.knowledge import lexicon
from entails.logic import Relation
from entails.proof import Phenomenon

_FIXTURES = ("structure", "road", "entrance", "facility", "excavation", "furniture", "tree")


class ActivePassive(Component):
    """Change the voice: "Ada sold the loaf" ≡ "The loaf was sold by Ada"."""

    phenomena = (Phenomenon.ACTIVE_PASSIVE,)

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        for source, target in pair.verbs:
            form, subject = form_of(source), source.subject
            if not (subject and form.tense) or form.passive == form_of(target).passive:
                continue
            if any(not conjunct.subject for conjunct in source.all("conj")):
                continue  # the subject is shared with another verb
            agent = source.child("agent")
            other = (agent and agent.child("pobj")) if form.passive else source.child("dobj")
            if not other or other in source.left or subject.tag in ("WP", "WDT"):
                continue
            if agent and form.passive:
                clause = source.without(agent).swapping(subject, in_role(other, "nsubj"))
                particles = clause.all("prt")
                rest = clause.without(*particles).right
                clause = clause.but(right=(*particles, in_role(subject, "dobj"), *rest))
            else:
                clause = source.swapping(subject, in_role(other, "nsubjpass"))
                clause = clause.swapping(other, word("by", "IN", "agent", in_role(subject, "pobj")))
            clause = conjugate(clause, form.but(passive=not form.passive))
            if clause.lemma == target.lemma and clause.tag == target.tag == "VBN":
                clause = clause.but(word=target.word)  # "mown" or "mowed", as the hypothesis has it
            yield Edit(
                Phenomenon.ACTIVE_PASSIVE,
                "passive-to-active" if form.passive else "active-to-passive",
                source,
                clause,
                Relation.EQUIVALENCE,
                Scope.PHRASE,
                sure=can_change_places(pair.source, source, subject, other)
                and _can_act(other if form.passive else subject),
            )


def _can_act(noun: Node) -> bool:
    """ "By the river", "by Friday" and "by cheque" name no agent."""
    if noun.tag == "NN" and not noun.child("det", "poss", "nummod"):
        return False
    kind = lexicon.kind(noun.lemma, "n")
    is_fixture = kind in ("noun.artifact", "noun.group", "noun.plant") and any(
        lexicon.containment(noun.lemma, place, "n") for place in _FIXTURES
    )
    is_setting = is_fixture or kind in ("noun.object", "noun.location", "noun.time")
    return noun.entity not in ("DATE", "TIME") and (noun.is_name or not is_setting)


def can_change_places(tree: MarkedTree, verb: Node, one: Node, other: Node) -> bool:
    """Whether the order of two arguments leaves the scope of the quantifiers as it is."""
    kinds = {determiner(tree, phrase).name for phrase in (one, other)} - {"definite"}
    form = form_of(verb)
    if not kinds:
        return True
    if form.negation or not is_episodic(tree, verb):
        return False
    is_single = "definite" in (determiner(tree, one).name, determiner(tree, other).name)
    return is_single or kinds <= {"some", "several", "numeral", "another"}
