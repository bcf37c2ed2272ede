"""The words by which a sentence may express a template. They choose what the engine reads."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from entails.analysis.parsing.parser import Parser
from entails.analysis.patterns import base_forms
from entails.analysis.tree import Node
from entails.applications.extract.templates import VARIABLE, Template
from entails.documents.terms import keys
from entails.errors import InputError
from entails.knowledge import lexicon
from entails.knowledge.rules import Rule, is_variable

_STAND_INS = ("Anna", "Peter")
_SENSES = 3
_PLURAL = {"is": "are", "was": "were", "has": "have"}
# What each adds to an affinity, beside the likeness of the content words, which is at most 1.
_PREPOSITION, _ORDER, _NO_CONTENT = 0.3, 0.3, 0.4


class Cues:
    def __init__(self, template: Template, parser: Parser, rules: Sequence[Rule]) -> None:
        self.template, self._parser = template, parser
        root = parser.parse(template.statement(*_STAND_INS))
        if not root:
            raise InputError(f"The template {template.template!r:.60} is too long to parse.")
        own = [node for node in root.nodes if node.word not in _STAND_INS]
        self._verbs = {node.word: node.lemma for node in own if node.tag == "VBZ"}
        self._content = [node for node in own if keys(node.word) and node.tag != "IN"]
        self.prepositions = {node.form for node in own if node.tag in ("IN", "TO")}
        self._x_leads = (VARIABLE.findall(template.template)[0] == "X") != _is_passive(own)
        related = {word for node in self._content for word in _related(node, rules)}
        self.lemmas = related or self.prepositions or {root.lemma}
        # Empty for a template such as "X is in Y", which any sentence may express.
        self.keys = frozenset(key for word in related for key in _keys_of_forms(word))
        self.keys |= {key for node in self._content for key in keys(node.word)}

    def marks(self, node: Node) -> bool:
        return not self.lemmas.isdisjoint((node.term, node.lemma, node.form))

    def statement(self, x: str, y: str, plural: Iterable[str]) -> str:
        """`plural` names the variables whose phrases are."""
        first, verb, *rest = self.template.template.split()
        if first not in plural:
            return self.template.statement(x, y)
        verb = _PLURAL.get(verb) or self._verbs.get(verb, verb)
        return Template(" ".join((first, verb, *rest)), "", {}).statement(x, y)

    def affinity(self, link: Sequence[Node]) -> float:
        """How much the words from X to Y are like the template."""
        words = [node for node in link if node.pos]
        likeness = [
            max((1.0 if self.marks(w) else self._cosine(own, w) for w in words), default=0.0)
            for own in self._content
        ]
        has_preposition = any(node.form in self.prepositions for node in link)
        x_leads = (link[0].offset < link[-1].offset) != _is_passive(link)
        return float(
            (sum(likeness) / len(likeness) if likeness else _NO_CONTENT)
            + _PREPOSITION * has_preposition
            + _ORDER * (x_leads == self._x_leads)
        )

    def _cosine(self, one: Node, other: Node) -> float:
        first, second = self._parser.vector(one.lemma), self._parser.vector(other.lemma)
        return float(first @ second / (np.linalg.norm(first) * np.linalg.norm(second) or 1))


def _is_passive(words: Iterable[Node]) -> bool:
    return any(node.dep == "agent" for node in words)


def _related(node: Node, rules: Sequence[Rule]) -> set[str]:
    """The word with its synonyms, narrower words and paraphrases, in any part of speech."""
    found = {node.lemma, node.term}
    for sense in lexicon.common_senses(node.term, node.pos)[:_SENSES]:
        synsets = (sense.synset, *sense.synset.related("hyponym"))
        found.update(each.lemma.lower() for synset in synsets for each in synset.senses)
    for rule in rules:
        words = [item for item in (*rule.source, *rule.target) if not is_variable(item)]
        if any(node.lemma in base_forms(item) for item in words):
            found.update(form for item in words if keys(item) for form in base_forms(item))
    derived = (lexicon.derived(word, node.pos, pos) for word in found for pos in "nv")
    return found.union(*derived)


def _keys_of_forms(words: str) -> Iterator[str]:
    from lemminflect import getAllInflections  # slow to import

    first = words.split()[0]
    for forms in ((first,), *getAllInflections(first).values()):
        yield from keys(" ".join(forms))
