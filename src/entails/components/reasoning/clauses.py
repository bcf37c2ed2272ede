"""What the components for numbers and times share: tests of a clause, and the edit itself."""

from entails.analysis.figures.intervals import Comparison
from entails.analysis.figures.runs import Run
from entails.analysis.nouns import determiner, is_nominal
from entails.analysis.tree import Node
from entails.analysis.verbs import form_of
from entails.components.edit import Edit, Scope
from entails.components.pair import AlignedPair
from entails.knowledge.wordlists import ADVERBS, WORDS
from entails.logic import Relation
from entails.proof import Phenomenon


def are_counterparts(pair: AlignedPair, source: Node, target: Node) -> bool:
    return source.lemma == target.lemma or pair.alignment.forward.get(source) is target


def is_plain(run: Run, clause: Node) -> bool:
    """Whether a clause has, outside the run, no negation, hedge, modal or negative quantifier."""
    for node in clause.nodes:
        if node in run.nodes:
            continue
        if node.form in WORDS["negatives"] or (node.dep == "advmod" and node.lemma in ADVERBS):
            return False
        is_other_noun = is_nominal(node) and not any(c in run.nodes for c in node.children)
        if is_other_noun and determiner(run.tree, node).body.strict.polarity != "up":
            return False
    return form_of(clause).tense in ("", "past", "present", "will")


def replacement(
    phenomenon: Phenomenon, rule: str, old: Run, new: Run, found: Comparison
) -> Edit | None:
    """Put one run in the place of another."""
    if old.is_tangled:
        return None
    site = old.holder
    if phenomenon is Phenomenon.TEMPORAL and (verb := _verb_passed_over(old)):
        site, found = verb, found.provided(found.relation is Relation.EQUIVALENCE)
    result = old.replaced_in(site, new.phrase())
    # Where the edit is made to a phrase above the run, it stands outside that phrase's operators.
    is_above = site is not old.top or len(old.tops) > 1
    if is_above and found.relation is not Relation.EQUIVALENCE and not is_plain(old, site):
        return None
    return Edit(
        phenomenon,
        rule,
        site,
        result,
        found.relation,
        Scope.PREDICATE if is_above and site.is_verb else Scope.PHRASE,
        found.sure and not old.top.quoted,
        is_choice=True,
        bindings={"X": old.text, "Y": new.text},
        note=found.note,
    )


def _verb_passed_over(time: Run) -> Node | None:
    """The verb that a final time phrase likely belongs to, where the parser gave it to a noun."""
    head, verb = time.tree.parent(time.holder), time.tree.clause(time.holder)
    if not head or not head.is_noun or time.nodes[-1] is not verb.nodes[-1]:
        return None
    is_record = any(node.tag in ("JJS", "RBS") or node.entity == "ORDINAL" for node in head.left)
    return None if is_record or not is_plain(time, verb) else verb
