"""An atomic edit, as a component proposes it, and its effect on the whole sentence."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from entails.analysis.discourse import Sentence
from entails.analysis.idioms import idioms_around
from entails.analysis.nouns import determiner, may_outscope_negation
from entails.analysis.polarity import ASSERTED, MarkedTree
from entails.analysis.tree import SUBJECTS, Node
from entails.analysis.verbs import rebuild
from entails.logic import Context, Relation
from entails.proof import Phenomenon

_NEGATING = (
    Phenomenon.NEGATION,
    Phenomenon.IMPLICATIVE,
    Phenomenon.MODIFIER,
    Phenomenon.MODALITY,
    Phenomenon.PRESUPPOSITION,
)
_WORD_BY_WORD = (
    Phenomenon.MODIFIER,
    Phenomenon.QUANTIFIER,
    Phenomenon.COORDINATION,
    Phenomenon.SYNONYMY,
    Phenomenon.HYPERNYMY,
)


class Scope(Enum):
    """What the relation of an edit is a relation between."""

    WORD = auto()  # the word with its modifiers, inside its determiner or negation
    COORDINATION = auto()  # its conjuncts, inside whatever they share
    PREDICATE = auto()  # the verb phrase, with its negation and without its subject
    PHRASE = auto()  # the whole phrase or clause
    SENTENCE = auto()  # the whole sentences, so that nothing is left to project


@dataclass(frozen=True)
class Edit:
    """Replace the phrase at `site` by `result`."""

    phenomenon: Phenomenon
    rule: str
    site: Node
    result: Node
    relation: Relation
    scope: Scope = Scope.WORD
    sure: bool = True  # false where the rule is only likely to hold; then there is no proof
    is_choice: bool = False  # it excludes other edits, so the search must also try without it
    scope_in_result: bool = False  # the scope exists only after the edit
    bindings: Mapping[str, str] = field(default_factory=dict)
    sense: str | None = None
    note: str | None = None
    premises: tuple[Sentence, ...] = ()  # other sentences of the text that it draws on


@dataclass(frozen=True)
class Move:
    """An edit applied to a sentence, with its relation projected through the context."""

    edit: Edit
    before: MarkedTree
    after: MarkedTree
    relation: Relation
    polarity: str
    licensed: bool


def apply(tree: MarkedTree, edit: Edit) -> Move:
    result = edit.result.in_place_of(edit.site)
    after = MarkedTree(rebuild(tree, edit.site, result))
    where = (after, result) if edit.scope_in_result else (tree, edit.site)
    context = _context(*where, edit.scope)
    relation, certain = context.project(edit.relation)
    licensed = edit.sure and certain and not (edit.site.quoted and edit.scope is Scope.WORD)
    negates = edit.relation.contradicts and edit.phenomenon in _NEGATING and edit.site.is_verb
    licensed = licensed and not (negates and may_outscope_negation(tree, edit.site))
    licensed = licensed and not _may_change_referent(tree, edit, relation)
    if licensed and edit.phenomenon in _WORD_BY_WORD and result in after.nodes:
        licensed = idioms_around(tree, edit.site) == idioms_around(after, result)
    polarity = (context.strict if certain else context.likely).polarity
    return Move(edit, tree, after, relation, polarity, licensed)


def _may_change_referent(tree: MarkedTree, edit: Edit, relation: Relation) -> bool:
    """ "The manager in Leeds" may be another than "the manager", and so deny nothing of her."""
    narrows = edit.scope is Scope.WORD and edit.relation is relation is Relation.REVERSE
    is_subject = edit.site.is_noun and edit.site.dep in SUBJECTS
    return narrows and is_subject and determiner(tree, edit.site).name == "definite"


def _context(tree: MarkedTree, node: Node, scope: Scope) -> Context:
    match scope:
        case Scope.WORD:
            return tree.polarity.of_word(node)
        case Scope.COORDINATION:
            return tree.polarity.of_coordination(node)
        case Scope.PREDICATE:
            return tree.polarity.of_predicate(node)
        case Scope.PHRASE:
            return tree.polarity.of_phrase(node)
        case Scope.SENTENCE:
            return ASSERTED
