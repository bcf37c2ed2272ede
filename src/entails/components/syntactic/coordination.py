from collections.abc import Iterator

from entails.analysis import english
from entails.analysis.nouns import conjuncts, coordinator, determiner, is_nominal
from entails.analysis.polarity import MarkedTree, subordinator
from entails.analysis.tree import DETERMINER_ROLES, SUBJECTS, Node, word
from entails.analysis.verbs import conjugate, finite_form, form_of, with_subject
from entails.components.base import Rewriting, has_reservation
from entails.components.edit import Edit, Scope
from entails.knowledge import lexicon, world
from entails.knowledge.wordlists import ADVERBS, WORDS
from entails.logic import Relation
from entails.proof import Phenomenon

_RELATIONS = {"and": Relation.FORWARD, "": Relation.FORWARD, "or": Relation.REVERSE}
_MAX_CONJUNCTS = 12


class Coordination(Rewriting):
    """Drop, add or reorder conjuncts: "Ann and Bo left" ⊏ "Ann left" ⊏ "Ann or Bo left"."""

    phenomena = (Phenomenon.COORDINATION, Phenomenon.LIST)

    def rewrites(self, tree: MarkedTree, node: Node) -> Iterator[Edit]:
        if node.dep == "conj" or not node.child("conj"):
            return
        members, link = conjuncts(node), coordinator(node)
        if link == "nor" and node.dep in SUBJECTS and node.child("preconj"):
            yield from _neither(tree, node, members)
        # "Every man and woman" is everyone who is a man or a woman.
        link_relation = _RELATIONS.get(
            "or" if link == "and" and _shares_quantifier(tree, members) else link
        )
        if not link_relation or len(members) > _MAX_CONJUNCTS:
            return
        phenomenon = Phenomenon.LIST if len(members) > 2 else Phenomenon.COORDINATION
        sure = bool(link) and _distributes(tree, members, link)
        for dropped in members:
            kept = [member for member in members if member is not dropped]
            yield Edit(
                phenomenon,
                "drop-conjunct",
                node,
                _coordinate(node, kept, link),
                Relation.INDEPENDENCE if _is_joint(tree, node, link) else link_relation,
                Scope.COORDINATION,
                sure,
                bindings={"X": english.phrase(_alone(dropped))},
            )
        if len(members) == 2:
            swapped = _coordinate(node, members[::-1], link)
            is_timeless = not node.is_verb and not (node.all("amod") and members[1].is_noun)
            same = Relation.EQUIVALENCE
            yield Edit(phenomenon, "swap-conjuncts", node, swapped, same, sure=is_timeless)


def _neither(tree: MarkedTree, first: Node, members: list[Node]) -> Iterator[Edit]:
    """ "Neither Ann nor Bo left" ⊏ "Bo did not leave"."""
    verb = tree.parent(first)
    if not verb or form_of(verb).negation or not form_of(verb).tense or verb.child("conj"):
        return
    for member in members:
        clause = conjugate(with_subject(verb, _alone(member)), form_of(verb).but(negation="not"))
        sure = determiner(tree, member).name == "definite" and not form_of(verb).has_modal
        rule = "neither-to-not"
        yield Edit(
            Phenomenon.COORDINATION, rule, verb, clause, Relation.FORWARD, Scope.PHRASE, sure
        )


def _shares_quantifier(tree: MarkedTree, members: list[Node]) -> bool:
    first, *others = members
    is_universal = first.is_noun and determiner(tree, first).name in ("every", "no")
    return is_universal and not any(
        other.is_name or other.child(*DETERMINER_ROLES) for other in others
    )


def _alone(member: Node) -> Node:
    return member.without(*member.all("cc", "conj", "preconj")).as_role("conj")


def _coordinate(first: Node, kept: list[Node], link: str) -> Node:
    """The remaining conjuncts as one phrase, with what they shared."""
    last = conjuncts(first)[-1]
    conjunction = first.child("cc", "conj")
    trailing = first.right[first.right.index(conjunction) :] if conjunction in first.right else ()
    shared = [child for child in trailing if child.dep not in ("cc", "conj")]
    head, *rest = (_alone(member.without(*shared)) for member in kept)
    if kept[0] is not first:
        inherited = _inherited(first, kept[0])
        head = head.adding(left=inherited)
        rest = [member.without(*inherited) for member in rest]
    if last not in kept:
        # In "to and from the beach", the object hangs from the last conjunct alone.
        if not head.right and not last.subject:
            shared = [*last.all("pobj"), *shared]
        shared = [*shared, *last.all("case")]
    tail: list[Node] = [member.but(opens=",") for member in rest[:-1]]
    if rest:
        tail += [word(link or "and", "CC", "cc"), rest[-1]]
    return head.adding(right=(*tail, *shared))


def _inherited(first: Node, other: Node) -> list[Node]:
    """The words before the first conjunct that also belong to a later one."""
    if is_nominal(first):
        has_own = other.is_name or other.is_pronoun or other.child(*DETERMINER_ROLES, "poss")
        is_bare_plural = other.tag == "NNS" and first.tag == "NN" and first.forms[0] == "a"
        roles = () if has_own or is_bare_plural else (*DETERMINER_ROLES, "poss")
        return [child for child in first.left if child.dep in roles]
    if other.child(*SUBJECTS, "expl"):
        return [child for child in first.left if child.dep == "mark"]
    left = [child for child in first.left if child.dep != "preconj"]
    if form_of(other).tense or other.child("aux", "auxpass"):
        ends = [n + 1 for n, child in enumerate(left) if child.dep in SUBJECTS]
        return left[: max(ends, default=0)]
    return [child for child in left if child.dep != "advmod" or child.lemma in ADVERBS]


def _is_joint(tree: MarkedTree, first: Node, link: str) -> bool:
    """Whether the clause says outright that it holds of the conjuncts together."""
    words = set(tree.clause(first).forms)
    is_measured = any(
        node.tag == "CD" and node.entity != "DATE" for node in tree.clause(first).nodes
    )
    markers = {"respectively", "couple"} | (
        {"together", "total", "combined", "jointly"} if is_measured else set()
    )
    return link == "and" and is_nominal(first) and bool((words - set(first.forms)) & markers)


def _is_bare_surname(name: Node) -> bool:
    return name.is_name and not name.child("compound") and not world.sex_of_name(name.lemma)


def _may_be_two_names(name: Node) -> bool:
    """Whether a name of several words is not known as one place."""
    words = [node.word.lower() for node in (*name.all("compound"), name)]
    return name.is_name and len(words) > 1 and not lexicon.kind(" ".join(words), "n")


def _distributes(tree: MarkedTree, members: list[Node], link: str) -> bool:
    """Whether the sentence says of each conjunct what it says of them all."""
    first = members[0]
    if first.child("preconj") and first.forms[0] not in ("both", "either"):
        return False
    clause = tree.clause(first)
    lists = [node for node in clause.nodes if node.child("conj") and node.dep != "conj"]
    if (
        len(lists) > 1
        and clause.subject in lists
        and clause not in lists
        and not form_of(clause).progressive
    ):
        return False  # "Ann and Bo came first and second"
    if link == "or":
        return not finite_form(tree, first).has_modal  # "may have tea or coffee" allows both
    if tree.polarity.of_coordination(first).strict.polarity != "up":
        return False  # "not at home and at school" is often meant as neither
    if first.is_verb:
        adverbs = (child.lemma for member in members for child in member.all("advmod"))
        is_hedged = any(adverb in ADVERBS for adverb in adverbs) or any(
            map(has_reservation, members[1:])
        )
        # "You touch that and you are dead" is a conditional.
        is_threat = first.forms[0] == "you" and form_of(first).tense == "present"
        if is_hedged or is_threat or any(map(subordinator, members[1:])):
            return False
        # A condition or a "said" beside one conjunct may reach over the others.
        if any(member.child("ccomp", "parataxis") for member in members[:-1]):
            return False
        clauses = (clause for member in members for clause in member.all("advcl"))
        is_framed = not tree.polarity.of_predicate(first).real and first.dep == "ROOT"
        has_gap = any(member.child("xcomp") for member in members[:-1])
        return not (any(map(subordinator, clauses)) or is_framed or has_gap)
    if first.pos == "a" and any(member.lemma in WORDS["colours"] for member in members):
        return False  # a black and white dog is not a black dog
    if first.is_name and first.entity not in ("PERSON", "GPE"):
        return False  # "Marks and Spencer"
    if any(each.entity == "GPE" for each in members) and any(map(_may_be_two_names, members)):
        return False  # "Ann visited Rome and Bo Paris"
    if first.entity == "PERSON" and all(map(_is_bare_surname, members)):
        return False  # the tagger takes such firms for people
    above = list(tree.ancestors(first))[:2]
    if len(above) == 2 and above[0].lemma == "of" and not lexicon.is_concrete(above[1].lemma):
        return False  # "the merger of Acme and Bolt"
    if len(above) == 2 and above[0].lemma == "of" and above[1].tag == "NNS" and first.is_name:
        return False  # "the presidents of Peru and Chile" may be one of each
    if is_nominal(first) and determiner(tree, first).name not in ("some", "definite"):
        return False
    if first.dep in SUBJECTS and not all(
        each.is_name or each.is_pronoun or lexicon.is_concrete(each.lemma) for each in members
    ):
        return False  # rent and bills add up
    others = [node for node in clause.nodes if node not in first.nodes]
    is_counted = first.dep in SUBJECTS and any(n.tag == "CD" and n.entity != "DATE" for n in others)
    # "Ann and Bo own a house", perhaps half each.
    return not is_counted and not any(node.lemma in WORDS["collective"] for node in others)
