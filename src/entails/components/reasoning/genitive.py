from collections.abc import Iterator

from entails.analysis.nouns import determiner, in_role, with_article
from entails.analysis.polarity import MarkedTree
from entails.analysis.tree import Node, word
from entails.analysis.verbs import VerbForm, agree, conjugate, finite_form, form_of, with_subject
from entails.components.base import Component, extraction
from entails.components.edit import Edit, Scope
from entails.components.pair import AlignedPair
from entails.components.phrases import Relatum, is_individual, relatum
from entails.knowledge import lexicon
from entails.knowledge.wordlists import WORDS
from entails.knowledge.world import LISTS, ROLES, sex
from entails.logic import Relation
from entails.proof import Phenomenon

_PHENOMENON = Phenomenon.GENITIVE


class Genitive(Component):
    """Say what a genitive takes for granted: "Ada's car is red" ⊏ "Ada has a car"."""

    phenomena = (_PHENOMENON,)

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        claim = pair.target.root
        if claim.lemma in ("have", "own") and claim.child("dobj"):
            yield from _possessions(pair, claim.lemma)
        if claim.lemma in ("be", "marry"):
            for verb in pair.source.nodes:
                yield from _roles(pair, verb)


def _possessions(pair: AlignedPair, verb: str) -> Iterator[Edit]:
    tree, original = pair.source, pair.origin.root or pair.source.root
    for noun in tree.nodes:
        owner = noun.child("poss")
        if not (owner and owner.child("case") and noun.is_noun and not noun.is_name):
            continue
        if noun not in pair.alignment.forward or not pair.alignment.touches(owner):
            continue
        thing = with_article(noun.without(owner, *noun.right), "a")
        tense = "past" if finite_form(tree, noun).tense == "past" else "present"
        having = word(verb, "VB", "ROOT", thing.as_role("dobj"))
        clause = conjugate(
            with_subject(having, owner.without(owner.child("case"))), VerbForm(tense)
        )
        # "It is not Ada's car" and "She will be Ada's wife" do not say that there is one.
        is_given = tree.polarity.of_phrase(noun).real and noun.dep not in ("attr", "oprd")
        # An earlier step may have made a house of "Ada's dream house".
        written = next((node for node in original.nodes if node.offset == noun.offset), noun)
        is_plain = all(c.dep == "poss" or c.lemma in WORDS["colours"] for c in written.left)
        is_given = is_given and LISTS["losing"].isdisjoint(node.lemma for node in original.nodes)
        sure = is_given and is_plain and is_individual(tree, owner) and _is_belonging(noun.lemma)
        sure = sure and verb == "have" and not finite_form(tree, noun).has_modal
        if determiner(tree, owner).body.strict.polarity == "up":
            yield extraction(pair, _PHENOMENON, "genitive-to-have", clause, sure)


def _is_belonging(noun: str) -> bool:
    senses = lexicon.common_senses(noun, "n")[:1]
    kinds = (kind for sense in senses for kind in (sense.synset, *sense.synset.ancestors))
    is_listed = any(kind.senses[0].lemma in LISTS["belongings"] for kind in kinds)
    return noun in ROLES or (is_listed and noun not in ("taxi", "cab", "bus", "ambulance"))


def _role(verb: Node) -> tuple[Node, Node, Relatum] | None:
    """The three phrases of "Ada is Bo's wife", or of "Bo's wife is Ada"."""
    subject, predicate = verb.subject, verb.child("attr")
    if verb.lemma != "be" or not (subject and predicate):
        return None
    for holder, noun in ((subject, predicate), (predicate, subject)):
        other = relatum(noun, "of") if noun.lemma in ROLES and noun.tag == "NN" else None
        if other and not noun.child("conj"):
            return holder, noun, other
    return None


def _roles(pair: AlignedPair, verb: Node) -> Iterator[Edit]:
    if not (ours := _role(verb)):
        return
    holder, noun, other = ours
    role, claim, form = ROLES[noun.lemma], pair.target.root, form_of(verb)
    if form.negation or any(
        child is not other.link and child.dep != "det" for child in noun.children
    ):
        return  # a former wife, the eldest son
    sure = _are_individuals(pair.source, holder, other.phrase) and len(verb.right) == 1
    if "married" in claim.forms and role.name == "spouse":
        for one, two in ((holder, other.phrase), (other.phrase, holder)):
            partner = word("to", "IN", "prep", in_role(two, "pobj"))
            married = verb.but(lemma="marry", right=(partner,))
            clause = conjugate(with_subject(married, in_role(one, "nsubj")), form.but(passive=True))
            yield Edit(
                _PHENOMENON,
                "spouse-to-married",
                verb,
                clause,
                Relation.FORWARD,
                Scope.PHRASE,
                sure,
                True,
            )
    if not (theirs := _role(claim)) or theirs[0].form != other.phrase.form:
        return
    _, wanted, their_other = theirs
    if ROLES[wanted.lemma].name == role.converse:
        # Bo's mother may have a daughter or a son, and "the child" says that there is no other.
        is_unique = any(article.form == "the" for article in wanted.all("det"))
        adds = sex(wanted.lemma) or (is_unique and role.name != "spouse")
        relation, sure = Relation.FORWARD, sure and not adds
    elif ROLES[wanted.lemma].name == role.name and role.converse != role.name:
        relation, sure = Relation.ALTERNATION, sure and role.one_way
    else:
        return
    unwanted = (c for c in wanted.children if c is not their_other.link and c.dep != "det")
    link = their_other.holding(holder)
    predicate = wanted.without(*unwanted).swapping(their_other.link, link).copy().as_role("attr")
    clause = agree(with_subject(verb.but(right=(predicate,)), in_role(other.phrase, "nsubj")))
    yield Edit(_PHENOMENON, "converse-role", verb, clause, relation, Scope.PHRASE, sure, True)


def _are_individuals(tree: MarkedTree, *nouns: Node) -> bool:
    return all(is_individual(tree, noun) for noun in nouns)
