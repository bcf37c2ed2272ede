from collections.abc import Iterator

from entails.analysis.nouns import determiner, in_role, is_ranked
from entails.analysis.polarity import MarkedTree
from entails.analysis.tree import SUBJECTS, Node
from entails.analysis.verbs import (
    VerbForm,
    conjugate,
    finite_form,
    form_of,
    is_episodic,
    with_subject,
)
from entails.components.base import Omission, Rewriting, extraction, optional_phrases
from entails.components.edit import Edit, Scope
from entails.components.pair import AlignedPair
from entails.knowledge.wordlists import WORDS
from entails.logic import Relation
from entails.proof import Phenomenon

_PHENOMENON = Phenomenon.RELATIVE_CLAUSE
_PRONOUNS = ("who", "whom", "which", "that")


class RelativeClause(Rewriting):
    """ "The baker who sang left" ⊏ "The baker sang", and ⊏ "The baker left"."""

    phenomena = (_PHENOMENON,)

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        yield from optional_phrases(pair, _PHENOMENON, _omission)
        yield from super().edits(pair)
        for noun in pair.source.nodes:
            for clause in noun.all("relcl", "acl"):
                if pair.alignment.touches(clause) and (alone := _stand_alone(pair, noun, clause)):
                    sure = _is_fact(pair.source, noun, clause)
                    yield extraction(pair, _PHENOMENON, "relative-to-main", alone, sure)

    def rewrites(self, tree: MarkedTree, node: Node) -> Iterator[Edit]:
        """Leave out "who is": a dog that is black is a black dog."""
        for clause in node.all("relcl"):
            form, subject = form_of(clause), clause.subject
            if not subject or subject.form not in _PRONOUNS or form.negation or form.has_modal:
                continue
            rest = clause.without(subject)
            if clause.lemma == "be" and len(rest.children) == 1 and rest.child("acomp", "prep"):
                (predicate,) = rest.children
                if predicate.dep == "prep":
                    result = node.swapping(clause, predicate)
                else:
                    heads = [child for child in node.left if child.dep in ("amod", "compound")]
                    left = (*node.without(*heads).left, predicate.as_role("amod"), *heads)
                    result = node.without(clause).but(left=left)
            elif (form.progressive or form.passive) and not form.perfect:
                reduced = rest.without(rest.child("aux", "auxpass")).as_role("acl")
                result = node.swapping(clause, reduced)
            else:
                continue
            # "All cats, which are black, ..." says more than "All black cats ...".
            sure = not clause.is_set_off or determiner(tree, node).name in ("some", "definite")
            sure = sure and not any(n.form in WORDS["non_subsective"] for n in clause.children)
            same = Relation.EQUIVALENCE
            yield Edit(_PHENOMENON, "reduce-relative", node, result, same, sure=sure)


def _omission(tree: MarkedTree, head: Node, clause: Node) -> Omission | None:
    if clause.dep not in ("relcl", "acl") or head.is_verb:
        return None
    if clause.is_set_off:
        return Omission("non-restrictive-clause", scope=Scope.SENTENCE)
    # "The tenant who smokes must pay" states a condition, and "the plan to sell" a content.
    states_rule = head.dep in SUBJECTS and not is_episodic(tree, head)
    is_condition = states_rule and determiner(tree, head).name == "definite"
    is_complement = clause.dep == "acl" and clause.child("mark", "aux")
    return Omission("restrictive-clause", not (is_condition or is_complement or head.is_pronoun))


def _is_fact(tree: MarkedTree, noun: Node, clause: Node) -> bool:
    if noun.dep in ("pobj", "appos") or noun.child("conj") or clause.dep == "acl":
        # The parser often hangs the clause on the wrong one of several nouns before it.
        nouns_before = any(up.is_noun for up in tree.ancestors(noun))
        if nouns_before or noun.child("conj") or (clause.dep == "acl" and clause.is_set_off):
            return False
    if (
        not form_of(clause).tense
        and clause.tag != "VBN"
        and not finite_form(tree, noun).progressive
    ):
        return False
    if clause.is_set_off:
        return noun.is_name or (noun.dep in SUBJECTS and tree.polarity.of_phrase(noun).real)
    is_specific = determiner(tree, noun).name in ("definite", "some", "several", "numeral")
    is_real = tree.polarity.of_word(noun).real and is_episodic(tree, tree.parent(noun) or noun)
    return is_specific and is_real and not is_ranked(noun)


def _stand_alone(pair: AlignedPair, noun: Node, clause: Node) -> Node | None:
    """The relative clause as a sentence, with the noun in the place of its pronoun."""
    asides = noun.all("relcl", "acl", "case", "cc", "conj", "mark")
    referent = noun.without(*asides).but(opens="", closes="")
    form = form_of(clause)
    if not form.tense:
        if clause.subject or clause.tag not in ("VBG", "VBN") or clause.child("mark", "aux"):
            return None
        outer = finite_form(pair.source, noun).tense
        passive = clause.tag == "VBN"
        ongoing = not passive or bool(clause.child("auxpass"))
        tense = "past" if outer == "past" or not ongoing else "present"
        aspect = VerbForm(tense, progressive=ongoing, passive=passive, negation=form.negation)
        return conjugate(with_subject(clause, referent), aspect)
    pronoun = next((child for child in clause.left if child.form in _PRONOUNS), None)
    if pronoun and pronoun is clause.subject:
        return (
            conjugate(with_subject(clause, referent), form)
            if not form.has_modal
            else (with_subject(clause, referent))
        )
    has_gap = clause.subject and not any(
        n.tag.startswith("W") and n is not pronoun for n in clause.nodes
    )
    if has_gap and not any(c is not pronoun for c in clause.all("dobj", "attr", "ccomp", "xcomp")):
        bare = clause.without(pronoun)
        return None if form.passive else bare.but(right=(in_role(referent, "dobj"), *bare.right))
    return None
