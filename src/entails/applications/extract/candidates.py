"""The pairs of phrases that are worth a judgement. No model is asked."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, permutations, product

from entails.analysis.discourse import Discourse, Sentence
from entails.analysis.parsing.cleaning import cleaned
from entails.analysis.patterns import has_type
from entails.analysis.reference.coreference import antecedent
from entails.analysis.tree import DETERMINER_ROLES, Node, Tree
from entails.analysis.verbs import is_plural
from entails.applications.extract.cues import Cues
from entails.applications.extract.phrases import Phrase, heads, path
from entails.errors import InputError
from entails.proof import Span

Argument = str | tuple[int, int]  # its words, or its offsets in the text
_ASIDES = ("conj", "appos")
_OF_TIME = frozenset(("in", "on", "at", "since", "until", "before", "after", "from", "during"))


@dataclass(frozen=True)
class Candidate:
    cues: Cues
    x: Phrase
    y: Phrase
    sentences: tuple[Sentence, ...]  # that link the two, with those that a pronoun points to
    is_given: bool = False

    @property
    def statement(self) -> str:
        phrases = {"X": self.x, "Y": self.y}
        plural = [name for name, each in phrases.items() if each.head and _is_plural(each.head)]
        words = (_definite(each) if self.is_given else each.words for each in phrases.values())
        x, y = words
        return self.cues.statement(x, y, plural)

    @property
    def has_its_types(self) -> bool:
        nodes = {"X": self.x.head, "Y": self.y.head}
        constraints = self.cues.template.constraints.items()
        return all((node := nodes[name]) and has_type(node, kind) for name, kind in constraints)

    @property
    def affinity(self) -> float:
        root, x, y = self.x.sentence.root, self.x.head, self.y.head
        if not (root and x and y and self.x.sentence is self.y.sentence):
            return 0.0
        return self.cues.affinity(path(Tree(root), x, y))


def found_in(sentence: Sentence, cues: Cues) -> Iterator[Candidate]:
    """Phrases that one of the cues links, in both orders."""
    if not sentence.root or not any(map(cues.marks, sentence.root.nodes)):
        return
    tree = Tree(sentence.root)
    nodes = [node for node in heads(tree) if _may_fill(node, cues)]
    for one, other in permutations(nodes, 2):
        if _is_link(path(tree, one, other), cues):
            x, y = _referent(sentence, one), _referent(sentence, other)
            candidate = Candidate(cues, x, y, (sentence, x.sentence, y.sentence))
            if not x.overlaps(y) and candidate.has_its_types:
                yield candidate


def given_in(
    text: Discourse, arguments: Sequence[Argument], templates: Sequence[Cues]
) -> list[Candidate]:
    """The two arguments in each template, in both orders. The likeliest come first."""
    if isinstance(arguments, str) or not isinstance(arguments, Sequence) or len(arguments) != 2:
        raise InputError("Give two arguments, each as its words or as its (start, end) offsets.")
    places = product(*(_occurrences(text.text, each) for each in arguments))
    apart = ((a, b) for a, b in places if a.end <= b.start or b.end <= a.start)
    nearest = min(apart, key=lambda pair: abs(pair[0].start - pair[1].start), default=None)
    if not nearest:
        raise InputError("The two arguments are the same words of the text.")
    candidates = (
        Candidate(cues, x, y, (x.sentence, y.sentence), is_given=True)
        for x, y in permutations(_phrase_at(text, span) for span in nearest)
        for cues in templates
    )
    return sorted((each for each in candidates if each.has_its_types), key=lambda e: -e.affinity)


def _may_fill(node: Node, cues: Cues) -> bool:
    """A date is rarely what "X acquired Y" is after."""
    takes_time = "time" in cues.template.constraints.values() or cues.prepositions & _OF_TIME
    return bool(takes_time) or not has_type(node, "time")


def _is_link(link: Sequence[Node], cues: Cues) -> bool:
    """Whether a cue stands between the ends, and no other noun, and at most one other verb."""
    inner = link[1:-1]
    marked = [node for node in inner if cues.marks(node)]
    edges = [edge for pair in pairwise(link) for edge in (pair, pair[::-1])]
    # A conjunct or an apposition has the role of the noun that it hangs from.
    passed = {n for edge in edges if edge[1] in edge[0].all(*_ASIDES) for n in edge if n.is_noun}
    others = [n for n in inner if n not in marked and n not in passed and n.lemma != "be"]
    verbs = [node for node in others if node.is_verb]
    if not marked or len(verbs) > 1 or any(node.is_noun for node in others):
        return False
    for verb in (node for node in marked if node.is_verb):
        if verbs and verb.subject and verb.subject.is_noun and verb.subject not in link:
            return False  # "Ada said that Acme bought Beta" does not link Ada and Beta
        adjuncts = [each for each in verb.all("prep") if each in link and each.form != "to"]
        if adjuncts and verb.child("dobj", "nsubjpass") and not cues.prepositions - {"by"}:
            return False  # nor does "Acme bought Beta from Ada" link Acme and Ada
    return True


def _referent(sentence: Sentence, node: Node) -> Phrase:
    found = antecedent(sentence, node) if node.is_pronoun else None
    if not found:
        return Phrase.of(sentence, node)
    return Phrase.of(found.mention.sentence, found.mention.name or found.mention.node)


def _occurrences(text: str, argument: object) -> list[Span]:
    match argument:
        case str() if argument.strip():
            words = r"\s+".join(map(re.escape, argument.split()))
            found = re.finditer(rf"(?<!\w){words}(?!\w)", text, re.IGNORECASE)
            if spans := [Span.of(text, *each.span()) for each in found]:
                return spans
            raise InputError(f"The argument {argument!r:.60} is not in the text.")
        case (int(start), int(end)) if 0 <= start < end <= len(text) and text[start:end].strip():
            return [Span.of(text, start, end)]
    raise InputError(
        f"An argument must be words of the text or their (start, end), not {argument!r:.60}."
    )


def _phrase_at(text: Discourse, span: Span) -> Phrase:
    sentence = next((each for each in text.sentences if each.end > span.start), None)
    if not sentence or not any(map(str.isalnum, span.quote)):
        raise InputError(f"The argument {span.quote!r:.60} is not words of a sentence.")
    if not sentence.root:
        return Phrase(sentence, None, span)
    tree, positions = Tree(sentence.root), cleaned(sentence.text)[1]
    starts = {n: sentence.start + positions[n.offset] for n in tree.nodes if n.offset >= 0}
    inside = [n for n, at in starts.items() if at < span.end and span.start < at + len(n.word)]
    head = min(reversed(inside), key=lambda node: len(list(tree.ancestors(node))), default=None)
    return Phrase(sentence, head, span)


def _definite(phrase: Phrase) -> str:
    """A bare noun would speak of its whole kind, and not of the one in the text."""
    head, words = phrase.head, phrase.words
    if not head or head.is_name or head.is_pronoun or head.tag == "CD":
        return words
    first = words.split()[0].lower()
    determiners = (each.nodes[0].word.lower() for each in head.all(*DETERMINER_ROLES, "poss"))
    return words if first in determiners else f"the {words}"


def _is_plural(head: Node) -> bool:
    """Of the phrase alone, whatever it is coordinated with."""
    return not head.is_name and is_plural(head.without(*head.all("cc")))
