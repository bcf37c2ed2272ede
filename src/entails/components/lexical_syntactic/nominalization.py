from collections.abc import Iterator

from entails.analysis.nouns import in_role
from entails.analysis.polarity import changes_kind
from entails.analysis.tree import Node, word
from entails.analysis.verbs import conjugate, form_of, with_subject
from entails.components.base import Component, extraction
from entails.components.edit import Edit
from entails.components.pair import AlignedPair
from entails.knowledge import lexicon
from entails.logic import Relation
from entails.proof import Phenomenon

_PHENOMENON = Phenomenon.NOMINALIZATION
_AGENT_ENDINGS = ("er", "or", "ent", "ant")


class Nominalization(Component):
    """A noun for a verb: "Ada is the owner of the mill" ≡ "Ada owns the mill"."""

    phenomena = (_PHENOMENON,)

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        goal = pair.target.root
        if not goal.is_verb or not form_of(goal).tense:
            return
        if goal.lemma == "be":
            yield from self._verb_to_agent(pair, goal)
            return
        for node in pair.source.nodes:
            if node.lemma == "be":
                yield from self._agent_to_verb(pair, node, goal)
            elif node.is_noun and goal.lemma in lexicon.derived(node.lemma, "n", "v"):
                yield from self._event_to_clause(pair, node, goal)

    def _agent_to_verb(self, pair: AlignedPair, copula: Node, goal: Node) -> Iterator[Edit]:
        agent = copula.child("attr")
        of = agent and agent.preposition("of")
        thing = of and of.child("pobj")
        if not (agent and thing and copula.subject and (verbs := _verbs_of_agent(agent))):
            return
        form, wanted = form_of(copula), form_of(goal)
        if not form.tense or any(changes_kind(child, agent) for child in agent.left):
            return
        verb = goal.lemma if goal.lemma in verbs else verbs[0]
        rest = (child for child in (*agent.right, *copula.right) if child not in (of, agent))
        clause = copula.but(lemma=verb, right=(in_role(thing, "dobj"), *rest), offset=-1)
        # Who is the winner of a race won it, but who was its owner may not own it now.
        tense = "past" if wanted.tense == "past" and not form.has_modal else form.tense
        yield Edit(
            _PHENOMENON,
            "agent-noun-to-verb",
            copula,
            conjugate(clause, form.but(tense=tense)),
            Relation.EQUIVALENCE if all(c.dep == "det" for c in agent.left) else Relation.FORWARD,
            sure=_is_transparent(agent, verb) and not form.negation,
            is_choice=True,
            bindings={"X": agent.lemma, "Y": verb},
        )

    def _verb_to_agent(self, pair: AlignedPair, goal: Node) -> Iterator[Edit]:
        agent = goal.child("attr")
        if not agent or not agent.preposition("of"):
            return
        for verb in pair.source.nodes:
            thing, form = verb.child("dobj"), form_of(verb)
            if thing and verb.subject and form.tense and verb.lemma in _verbs_of_agent(agent):
                articles = tuple(child.copy() for child in agent.all("det"))
                of = word("of", "IN", "prep", in_role(thing, "pobj"))
                noun = agent.but(left=articles, right=(of,), offset=-1)
                clause = verb.swapping(thing, noun).but(lemma="be", offset=-1)
                simple = form.but(tense=form_of(goal).tense, perfect=False, progressive=False)
                yield Edit(
                    _PHENOMENON,
                    "verb-to-agent-noun",
                    verb,
                    conjugate(clause, form if form.has_modal else simple),
                    Relation.EQUIVALENCE,
                    sure=False,  # who once drove a bus is not its driver
                    is_choice=True,
                    bindings={"X": verb.lemma, "Y": agent.lemma},
                )

    def _event_to_clause(self, pair: AlignedPair, noun: Node, goal: Node) -> Iterator[Edit]:
        """ "Acme's purchase of the mill" gives "Acme purchased the mill", if it took place."""
        if lexicon.is_person(noun.lemma) or any(changes_kind(c, noun) for c in noun.left):
            return
        of, by, owner = noun.preposition("of"), noun.preposition("by"), noun.child("poss")
        doer = by.child("pobj") if by else owner if owner and owner.child("case") else None
        thing = of.child("pobj") if of else None
        subject = doer or thing
        if not subject or not pair.source.polarity.of_phrase(noun).real:
            return
        rest = [child for child in noun.all("prep") if child not in (of, by)]
        objects = [in_role(thing, "dobj")] if doer and thing else []
        verb = word(goal.lemma, "VB", "ROOT", *objects, *rest)
        passive = not objects and form_of(goal).passive
        form = form_of(goal).but(tense="past", passive=passive, negation="", perfect=False)
        clause = with_subject(verb, subject.without(subject.child("case")))
        clause = conjugate(clause.but(left=clause.left), form)
        if passive:
            clause = with_subject(clause, clause.left[0])
        yield extraction(pair, _PHENOMENON, "event-noun-to-verb", clause, sure=False)


def _verbs_of_agent(noun: Node) -> tuple[str, ...]:
    if not noun.lemma.endswith(_AGENT_ENDINGS):
        return ()
    return lexicon.derived(noun.lemma, "n", "v")


def _is_transparent(agent: Node, verb: str) -> bool:
    """Whether the noun is just the verb with a suffix: a "founder" founds, a "mother" is more."""
    return agent.lemma != verb and agent.lemma.startswith(verb.removesuffix("e"))
