from collections.abc import Iterator

from entails.analysis.nouns import (
    conjuncts,
    coordinator,
    determiner,
    in_role,
    is_person_name,
    is_ranked,
    with_article,
)
from entails.analysis.polarity import changes_kind
from entails.analysis.tree import DETERMINER_ROLES, Node
from entails.analysis.verbs import VerbForm, copula, finite_form, is_episodic, is_plural
from entails.components.base import Component, extraction
from entails.components.edit import Edit, Scope
from entails.components.pair import AlignedPair
from entails.components.phrases import name_of
from entails.components.reasoning.affiliation import affiliations
from entails.knowledge import gazetteer, lexicon
from entails.knowledge.wordlists import WORDS
from entails.knowledge.world import LISTS
from entails.logic import Relation
from entails.proof import Phenomenon

_PHENOMENON = Phenomenon.MEMBERSHIP
_AFFIRMING = ("some", "several", "many", "numeral", "at_least", "about", "definite", "every")


class Membership(Component):
    """A member and its group: "cities such as Lyon" ⊏ "Lyon is a city"."""

    phenomena = (_PHENOMENON,)

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        yield from affiliations(pair)
        for group in pair.source.nodes:
            for link in group.right if group.is_noun else ():
                members = link.child("pobj") if _introduces_examples(link) else None
                if members and {node.form for node in conjuncts(members)} & {
                    *pair.target.root.forms
                }:
                    yield from _examples(pair, group, link, members)


def _introduces_examples(link: Node) -> bool:
    return link.form == "including" or (link.form == "as" and link.forms[0] == "such")


def _examples(pair: AlignedPair, group: Node, link: Node, members: Node) -> Iterator[Edit]:
    tree = pair.source
    if pair.target.root.lemma == "be" and group in pair.alignment.forward:
        for member in conjuncts(members):
            if member in pair.alignment.forward:
                yield _instance(pair, group, link, member)
    if determiner(tree, group).name not in (*_AFFIRMING, "generic") or group.child("conj"):
        return
    verb = tree.clause(group)
    is_collective = verb.lemma in LISTS["of_the_whole"] or verb.lemma in WORDS["collective"]
    is_counted = any(node.tag == "CD" and node not in group.nodes for node in verb.nodes)
    # Several firms may buy a plant together, without any one of them buying it.
    is_collective = is_collective or (group.dep == "nsubj" and bool(verb.child("dobj")))
    context = tree.polarity.of_phrase(group)
    is_fact = context.real and context.strict.polarity == "up" and is_episodic(tree, group)
    is_argument = group.dep in ("nsubj", "nsubjpass", "dobj") and coordinator(members) in (
        "",
        "and",
    )
    # "Such as" may also mean "of the same kind as", unless it stands in an aside or names someone.
    is_inclusive = link.form == "including" or link.is_set_off or members.is_name
    fits = all(_fits(member, group) for member in conjuncts(members))
    sure = is_fact and is_argument and is_inclusive and fits and not (is_collective or is_counted)
    result = in_role(members, group.dep)
    yield Edit(
        _PHENOMENON, "group-to-example", group, result, Relation.FORWARD, Scope.SENTENCE, sure, True
    )


def _instance(pair: AlignedPair, group: Node, link: Node, member: Node) -> Edit:
    one = member.without(*member.all("cc", "conj", "appos", "relcl"))
    kind = group.without(*group.all(*DETERMINER_ROLES, "poss"), *group.right)
    kind = kind.without(*(child for child in kind.left if child.lemma in ("other", "such", "many")))
    if not is_plural(one):
        kind = with_article(kind.but(word=kind.lemma, tag="NN"), "a")
    is_past = finite_form(pair.source, group).tense == "past" and is_person_name(one)
    clause = copula(one, kind, VerbForm("past" if is_past else "present"))
    is_plain = not is_ranked(group) and not any(changes_kind(c, group) for c in group.left)
    is_next = link is group.right[0] and group.tag == "NNS"
    sure = is_plain and is_next and one.is_name and _fits(one, group)
    return extraction(pair, _PHENOMENON, "example-to-copula", clause, sure)


def _fits(member: Node, group: Node) -> bool:
    """A check on the parser, which often hangs the examples on the nearest noun."""
    if member.is_name and group.lemma in (*LISTS["settlements"], "country", "nation"):
        places = gazetteer.bearers(name_of(member).text.lower())
        kind = {"nation": "country", "town": "city"}.get(group.lemma, group.lemma)
        return any(kind in place.kinds for place in places) if places else member.entity == "GPE"
    if is_person_name(member):
        return lexicon.is_person(group.lemma)
    if member.entity == "ORG":
        return group.lemma in LISTS["organisations"]
    are_people = lexicon.is_person(member.lemma) and lexicon.is_person(group.lemma)
    return are_people or bool(lexicon.containment(member.lemma, group.lemma, "n"))
