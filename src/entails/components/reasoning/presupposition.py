from collections.abc import Iterator

from entails.analysis.nouns import determiner, in_role
from entails.analysis.tree import Node, word
from entails.analysis.verbs import VerbForm, conjugate, form_of, with_subject
from entails.components.base import Component, extraction
from entails.components.edit import Edit, Scope
from entails.components.pair import AlignedPair
from entails.knowledge import lexicon
from entails.logic import Relation
from entails.proof import Phenomenon

_PHENOMENON = Phenomenon.PRESUPPOSITION
_CHANGES = ("stop", "quit", "cease", "give up", "finish", "continue", "resume", "keep")
_ENDINGS = ("stop", "quit", "cease", "give up")


class Presupposition(Component):
    """What is taken for granted, even when negated: "Ada stopped smoking" ⊏ "Ada smoked"."""

    phenomena = (_PHENOMENON,)

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        for verb in pair.relevant:
            # What is taken for granted does not follow the edits made under "stop" or "only".
            is_unedited = all(node.offset >= 0 or not node.is_content for node in verb.nodes)
            if verb.is_verb and verb.subject and form_of(verb).tense and is_unedited:
                for rule, clause in _granted(pair, verb, verb.subject):
                    # A condition or a question often leaves it standing, but may suspend it.
                    sure = (
                        pair.source.polarity.of_predicate(verb).real and not form_of(verb).has_modal
                    )
                    sure = sure and (rule != "change-of-state" or _is_own_habit(verb))
                    yield extraction(pair, _PHENOMENON, rule, clause, sure)
                yield from _no_longer(pair, verb, verb.subject)


def _granted(pair: AlignedPair, verb: Node, subject: Node) -> Iterator[tuple[str, Node]]:
    form, goal = form_of(verb), pair.target.root
    activity = verb.child("xcomp")
    if verb.term in _CHANGES and activity and activity.tag == "VBG" and not verb.child("dobj"):
        clause = with_subject(activity, subject)
        if goal.lemma == "use":
            habit = activity.but(word=activity.lemma, tag="VB").adding(
                left=[word("to", "TO", "aux")]
            )
            yield (
                "change-of-state",
                with_subject(Node("used", "use", "VBD", "ROOT", right=(habit,)), subject),
            )
        else:
            yield "change-of-state", conjugate(clause, VerbForm("past"))
    again = next((child for child in verb.all("advmod") if child.form == "again"), None)
    if again and again in verb.right and form.tense == "past":
        earlier = verb.swapping(again, word("before", "RB", "advmod"))
        perfect = form_of(goal).perfect
        yield "repetition", conjugate(earlier, form.but(negation="", perfect=perfect))
    first = subject.nodes[0]
    is_exclusive = first.form == "only" and first in subject.left and not form.negation
    if is_exclusive and determiner(pair.source, subject).name == "definite":
        yield "only-implies", verb.swapping(subject, subject.without(first))
    focus = verb.child("attr")
    relative = focus and (focus.child("relcl") or verb.child("relcl", "ccomp"))
    is_cleft = verb.lemma == "be" and subject.form == "it" and focus and focus.is_name
    if (
        is_cleft
        and focus
        and relative
        and relative.forms[0] in ("who", "that")
        and relative.subject is relative.nodes[0]
    ):
        someone = Node("person", "person", "NN", "nsubj", (word("some", "DT", "det"),), fused="one")
        doer = someone if form.negation else in_role(focus.without(relative), "nsubj")
        yield "cleft", with_subject(relative, doer)


def _is_own_habit(verb: Node) -> bool:
    """Not so in "The police stopped looting", or in "She stopped building the bridge"."""
    doer, activity = verb.subject, verb.child("xcomp")
    thing = activity.child("dobj") if activity else None
    is_person = doer and (doer.is_name or doer.is_pronoun or lexicon.is_person(doer.lemma))
    return bool(is_person) and not (thing and (thing.is_name or thing.child("det", "poss")))


def _no_longer(pair: AlignedPair, verb: Node, subject: Node) -> Iterator[Edit]:
    activity, form = verb.child("xcomp"), form_of(verb)
    wanted = form_of(pair.target.root)
    has_ended = (
        verb.term in _ENDINGS and form.time == ("present", True, False) and not form.negation
    )
    if has_ended and activity and activity.tag == "VBG" and wanted.tense == "present":
        now = conjugate(with_subject(activity, subject), wanted.but(passive=False, negation=""))
        opposed = Relation.ALTERNATION
        yield Edit(_PHENOMENON, "has-ended", verb, now, opposed, Scope.PREDICATE, is_choice=True)
