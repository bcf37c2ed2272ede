"""A rule used wrongly: its arguments change places, or it brings in the wrong word."""

from collections.abc import Iterator

from entails.analysis.nouns import in_role, is_person_name
from entails.analysis.tree import Node, Tree
from entails.analysis.verbs import rebuild
from entails.components import Move, substitute
from entails.knowledge import lexicon
from entails.knowledge.wordlists import WORDS
from entails.proof import Phenomenon

_REARRANGING = (
    Phenomenon.ACTIVE_PASSIVE,
    Phenomenon.ARGUMENT_REALIZATION,
    Phenomenon.NOMINALIZATION,
    Phenomenon.PARAPHRASE,
    Phenomenon.RELATIVE_CLAUSE,
    Phenomenon.ZERO_ANAPHORA,
)
_NAMING = (
    Phenomenon.APPOSITION,
    Phenomenon.COREFERENCE,
    Phenomenon.REASONING_APPOSITION,
    Phenomenon.RELATIVE_CLAUSE,
    Phenomenon.ZERO_ANAPHORA,
)
_REWORDING = (Phenomenon.SYNONYMY, Phenomenon.HYPERNYMY)


def misapplied(move: Move, others: list[Node]) -> Iterator[Node]:
    """Sentences like the move's result that the text, whose words are `others`, does not entail."""
    phenomenon, after = move.edit.phenomenon, move.after
    clause = next((node for node in after.nodes if _stands_for(node, move.edit.result)), None)
    if not clause or after.polarity.of_phrase(clause).strict.polarity != "up":
        return
    if phenomenon in _REARRANGING:
        yield from _swapped_roles(after, clause)
    if phenomenon in _NAMING:
        named = clause.subject if clause.is_verb else clause
        yield from _wrong_names(after, named, others) if named else ()
    if phenomenon in _REWORDING and clause.is_noun:
        yield from _wrong_words(after, clause, move.edit.site)


def _stands_for(node: Node, result: Node) -> bool:
    return node.word == result.word and node.children == result.children


def _swapped_roles(tree: Tree, verb: Node) -> Iterator[Node]:
    agent = verb.child("agent")
    subject, other = verb.subject, agent.child("pobj") if agent else verb.child("dobj")
    if not (subject and other) or verb.lemma in WORDS["collective"] or verb.child("neg", "conj"):
        return  # who meets is also met
    if not (subject.is_noun and other.is_noun) or subject.forms == other.forms:
        return
    moved = in_role(subject, other.dep)
    clause = (
        verb.swapping(agent, agent.swapping(other, moved)) if agent else verb.swapping(other, moved)
    )
    swapped = Tree(rebuild(tree, verb, clause))
    yield rebuild(swapped, subject, in_role(other, subject.dep))


def _wrong_names(tree: Tree, right: Node, others: list[Node]) -> Iterator[Node]:
    if not is_person_name(right) or right.child("conj", "appos", "case"):
        return
    for other in others:
        is_head = other.dep not in ("compound", "appos") and not other.child("appos")
        if is_head and is_person_name(other) and other.form not in tree.root.forms:
            name = other.but(left=tuple(other.all("compound")), right=())
            yield rebuild(tree, right, name.copy().in_place_of(right))


def _wrong_words(tree: Tree, right: Node, original: Node) -> Iterator[Node]:
    """A common word for another kind of the same thing: "cat" where "dog" was right."""
    senses = lexicon.common_senses(right.lemma, "n")[:1]
    if not lexicon.is_concrete(right.lemma) or lexicon.is_person(right.lemma):
        return  # one person is often of both kinds
    parents = (parent for sense in senses for parent in sense.synset.related("hypernym"))
    for kind in (kind for parent in parents for kind in parent.related("hyponym")):
        sense = kind.senses[0]
        is_common = sense.number == 1 and sense.count >= 3 and sense.lemma.isalpha()
        if is_common and not any(
            lexicon.are_related(sense.lemma, "n", known.lemma, "n") for known in (right, original)
        ):
            wrong = right.but(word=sense.lemma, lemma=sense.lemma, tag="NN")
            yield rebuild(tree, right, substitute(right, wrong))
