"""The noun phrases that a pronoun or a description could refer back to."""

from dataclasses import dataclass
from functools import cached_property

from entails.analysis.discourse import Sentence
from entails.analysis.nouns import is_person_name, name_parts
from entails.analysis.tree import SUBJECTS, Node, Tree
from entails.analysis.verbs import is_plural
from entails.knowledge import lexicon, world
from entails.knowledge.wordlists import WORDS

_NOT_THINGS = ("DATE", "TIME", "MONEY", "PERCENT", "QUANTITY")
_REFERRING = ("the", "a", "this", "that", "these", "those")


@dataclass(frozen=True, eq=False)
class Mention:
    node: Node
    sentence: Sentence
    tree: Tree

    @cached_property
    def name(self) -> Node | None:
        """The person's name that the phrase is, or has beside it: "her son, Bo Lee"."""
        nodes = (self.node, *self.node.all("appos"))
        return next((node for node in nodes if is_person_name(node)), None)

    @cached_property
    def words(self) -> tuple[str, ...]:
        """Of the name without its title, or else the noun."""
        head = self.name or self.node
        parts = name_parts(head) if head.is_name else ()
        return tuple(node.lemma for node in (*parts, head))

    @cached_property
    def sex(self) -> str:
        head = self.name or self.node
        nouns = (self.node, *self.node.all("appos"), *head.all("compound"))
        told = (
            world.sex(noun.lemma) for noun in nouns if noun is not self.name or not noun.is_name
        )
        given = world.sex_of_name(self.words[0]) if head.is_name else ""
        # "Mrs John Smith" goes by her title.
        return next(filter(None, told), given)

    @property
    def is_person(self) -> bool:
        node = self.node
        if self.name or (self.sex and node.entity != "GPE"):
            return True
        return (not node.is_name or node.lemma in WORDS["titles"]) and lexicon.is_person(node.lemma)

    @property
    def may_be_person(self) -> bool:
        """The tagger takes many a surname for a firm or a town."""
        node = self.node
        is_bare = node.is_name and not node.child("det") and node.entity not in _NOT_THINGS
        parent = self.tree.parent(node)
        is_place = node.entity in ("GPE", "LOC") and parent and parent.lemma in ("in", "at", "from")
        is_animal = lexicon.kind(node.lemma, "n") == "noun.animal"
        return self.is_person or is_animal or (is_bare and not is_place)

    @property
    def is_plural(self) -> bool:
        return is_plural(self.node) and not (self.name and not self.node.child("conj"))

    @property
    def is_collective(self) -> bool:
        return lexicon.kind(self.node.lemma, "n") == "noun.group"

    @property
    def is_definite(self) -> bool:
        return bool(self.node.child("poss")) or any(c.form == "the" for c in self.node.all("det"))

    @property
    def is_thing(self) -> bool:
        return not self.is_person and self.node.entity not in _NOT_THINGS

    @property
    def is_subject(self) -> bool:
        return self.node.dep in SUBJECTS

    @property
    def refers(self) -> bool:
        """Not "every pilot" or "no pilot", which bind a pronoun and give it no referent."""
        return all(child.form in _REFERRING for child in self.node.all("det", "predet"))

    def is_same_as(self, other: "Mention") -> bool:
        """ "Lee" and "Bo" are "Bo Lee", but "Ann Lee" is not, and neither is "Mrs Lee"."""
        if self.node is other.node:
            return True
        if not ((self.name or self.node.is_name) and (other.name or other.node.is_name)):
            return False
        short, long = sorted((set(self.words), set(other.words)), key=len)
        return short <= long and len({self.sex, other.sex} - {""}) < 2

    @cached_property
    def phrase(self) -> Node:
        """A copy without its asides; for a person, just the name."""
        if self.name and not self.node.child("conj"):
            return self.name.but(left=tuple(name_parts(self.name)), right=()).copy()
        asides = [c for c in self.node.right if c.dep in ("appos", "case") or c.is_set_off]
        return self.node.without(*(child for child in asides if child.dep != "conj")).copy()


@dataclass(frozen=True)
class Antecedent:
    mention: Mention
    sieve: str
    sure: bool
    through: Mention | None = None  # the short name by which a pronoun reaches a full one


def mentions(sentence: Sentence) -> list[Mention]:
    """In order. An appositive or a predicate noun belongs to the mention that it describes."""
    if not sentence.root:
        return []
    tree = Tree(sentence.root)
    return [
        Mention(node, sentence, tree)
        for node in tree.nodes
        if (node.is_noun or node.is_pronoun) and not _describes(tree, node)
    ]


def _describes(tree: Tree, noun: Node) -> bool:
    head = tree.parent(noun)
    if not head:
        return False
    if noun.dep == "appos":
        return not (is_person_name(noun) and is_person_name(head))  # a list of names
    if noun.dep == "attr":
        return not (head.child("expl") or is_person_name(noun))
    return noun.dep in ("compound", "nmod", "oprd")
