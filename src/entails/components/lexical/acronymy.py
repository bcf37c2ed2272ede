from collections.abc import Iterator
from dataclasses import dataclass

from entails.analysis.discourse import Discourse, Sentence, cached_with_text
from entails.analysis.tree import Node, Tree
from entails.analysis.verbs import form_of
from entails.components.base import Component
from entails.components.edit import Edit, Scope
from entails.components.pair import AlignedPair
from entails.components.phrases import Name, speaks_of_names
from entails.knowledge import acronyms
from entails.logic import Relation
from entails.proof import Phenomenon


@dataclass(frozen=True)
class _Meaning:
    words: tuple[str, ...]
    sure: bool
    definition: Sentence | None = None


class Acronymy(Component):
    """Spell an acronym out, or the reverse: the UN ≡ the United Nations."""

    phenomena = (Phenomenon.ACRONYMY,)

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        text = pair.origin.discourse
        for short in _acronyms(pair.source) if pair.lacking else ():
            for meaning in _meanings(text, short.word):
                is_wanted = pair.lacking.keys() & set(meaning.words)
                if is_wanted and (long := _find(pair.target, meaning.words)):
                    yield _rename(pair, "spell-out", Name(short, ()), long, meaning)
        for short in _acronyms(pair.target):
            for meaning in _meanings(text, short.word):
                yield from _definition(pair, short, meaning)
                if long := _find(pair.source, meaning.words, short.word):
                    yield _rename(pair, "abbreviate", long, Name(short, ()), meaning)


def _acronyms(tree: Tree) -> list[Node]:
    return [node for node in tree.nodes if acronyms.is_acronym(node.word)]


@cached_with_text
def _meanings(text: Discourse, acronym: str) -> tuple[_Meaning, ...]:
    """The text's own definition overrides the dictionary's."""
    found: dict[tuple[str, ...], Sentence] = {}
    for sentence in text.sentences:
        if acronym in sentence.text and (words := acronyms.defined(acronym, sentence.text)):
            found.setdefault(words, sentence)
    if found:
        return tuple(_Meaning(words, len(found) == 1, where) for words, where in found.items())
    is_glossed = f"({acronym})" in text.text or f"{acronym} (" in text.text
    sure = acronyms.is_unambiguous(acronym) and not is_glossed
    return tuple(_Meaning(words, sure) for words in acronyms.well_known(acronym))


def _find(tree: Tree, words: tuple[str, ...], gloss: str = "") -> Name | None:
    """The phrase that has just these words, apart from the bracketed acronym after them."""
    written = [node.word.lower() for node in tree.nodes]
    for start in range(len(written)):
        stop = start + len(words)
        if tuple(written[start:stop]) != words:
            continue
        run = tree.nodes[start:stop]
        heads = [node for node in run if tree.parent(node) not in run]
        glosses = [node for node in tree.nodes[stop : stop + 1] if node.word == gloss]
        parts = tuple(child for child in heads[0].children if child in (*run, *glosses))
        inside = {node for part in parts for node in part.nodes}
        if len(heads) == 1 and inside <= {*run, *glosses}:
            return Name(heads[0], parts)
    return None


def _rename(pair: AlignedPair, rule: str, old: Name, new: Name, meaning: _Meaning) -> Edit:
    # "The Swiss National Party" is not "the Swiss NP" unless the whole name was abbreviated.
    is_whole = not any(
        child.word[0].isupper() and child.dep in ("compound", "amod") and child not in name.parts
        for name in (old, new)
        for child in name.head.left
    )
    sure = meaning.sure and is_whole and not speaks_of_names(pair)
    return Edit(
        Phenomenon.ACRONYMY,
        rule,
        old.head,
        old.replaced_by(new),
        Relation.EQUIVALENCE,
        Scope.SENTENCE,
        sure,
        is_choice=True,
        bindings={"X": old.text, "Y": new.text},
        premises=_premises(pair, meaning),
    )


def _definition(pair: AlignedPair, short: Node, meaning: _Meaning) -> Iterator[Edit]:
    """ "The World Bank Group (WBG) ..." ⊏ "WBG stands for World Bank Group"."""
    claim = pair.target.root
    link = claim.preposition("for")
    if not (meaning.definition and claim.lemma == "stand" and claim.subject is short and link):
        return
    if claim.children != (short, link) or short.children or form_of(claim).tense != "present":
        return
    words = tuple(node.word.lower() for node in link.nodes[1:])
    agrees = meaning.words in (words, words[1:] if words[0] == "the" else words)
    yield Edit(
        Phenomenon.ACRONYMY,
        "stands-for",
        pair.source.root,
        claim.copy(),
        Relation.FORWARD if agrees else Relation.ALTERNATION,
        Scope.SENTENCE,
        sure=agrees,  # it may stand for something else elsewhere
        is_choice=True,
        bindings={"X": short.word, "Y": " ".join(meaning.words)},
        premises=_premises(pair, meaning),
    )


def _premises(pair: AlignedPair, meaning: _Meaning) -> tuple[Sentence, ...]:
    definition = meaning.definition
    return (definition,) if definition and definition is not pair.origin else ()
