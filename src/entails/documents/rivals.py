"""Lines that may speak against a claim which other lines support.

An NLI model calls almost any two different facts a contradiction. So it is asked only about lines
that differ from the claim in one respect, or that are worded as an exception to its evidence.
"""

from collections.abc import Collection

from entails.analysis.assertion import is_question
from entails.analysis.discourse import WORD
from entails.analysis.tree import Node
from entails.documents.retrieval import Retrieval
from entails.documents.sources import Line
from entails.documents.terms import Term, is_figure, keys
from entails.knowledge import lexicon
from entails.knowledge.wordlists import WORDS

MAX_RIVALS = 3
_MAX_EXCEPTION_WORDS = 40
_CORRECTED_WITHIN = (1, 2, 3)  # lines
_ALIKE = 0.75  # of the claim's other words
_DENYING = WORDS["negatives"] | {"prohibited", "forbidden", "banned", "denied", "denies"}
_OVERRIDING = WORDS["exceptions"] - {"unless", "foregoing"}
_GENERAL = frozenset(("all", "every", "each", "any", "always", "may", "can", "shall", "must"))


def rivals(found: Retrieval, claim: str, root: Node | None) -> list[Line]:
    """Best first. Where two lines disagree, either may be the one that the claim agrees with."""
    if not found.ranked:
        return []
    is_denial = _denies(claim)
    best = next((line for line in found.ranked if _denies(line.text) == is_denial), None)
    if not best:
        return []
    linked = [*found.references.citing(best), *found.references.cited_by(best)]
    following = (found.sources.beside(best, step) for step in _CORRECTED_WITHIN)
    lines = [line for line in following if line and corrects(found, line)]
    lines += [line for line in linked if _is_exception(line)]
    lines += [
        line
        for line in found.ranked
        if line.sentence is not best.sentence
        and line.sentence.block.kind != "heading"
        and not any(is_question(each) for each in (line.sentence, line.sentence.previous) if each)
        and line not in found.context(best)
        and (_differs_once(found, line, best, root, is_denial) or _limits(found, line, best))
    ]
    return list(dict.fromkeys(lines))[:MAX_RIVALS]


def corrects(found: Retrieval, line: Line) -> bool:
    """ "It is 400 euros. Sorry, my mistake, it is 600.", for a claim of 400."""
    claimed = {term.key for term in found.terms if term.is_figure}
    given = set(filter(is_figure, line.keys))
    if not (given and claimed) or given & claimed or line.size > _MAX_EXCEPTION_WORDS:
        return False
    before = (found.sources.beside(line, -step) for step in _CORRECTED_WITHIN)
    said = (each for each in before if each and claimed <= each.keys and found.share(each) >= 0.5)
    return bool(WORDS["corrections"] & _words(line.text)) and any(said)


def _words(text: str) -> set[str]:
    return set(WORD.findall(text.lower()))


def _denies(text: str) -> bool:
    return not _DENYING.isdisjoint(_words(text))


def _is_exception(line: Line) -> bool:
    return _denies(line.text) or not _OVERRIDING.isdisjoint(_words(line.text))


def _limits(found: Retrieval, line: Line, best: Line) -> bool:
    """ "Tenants may keep pets. ... Dogs are not allowed.", for a claim about dogs."""
    narrower = (term for term in found.terms if term.is_noun and not found.has(best, term))
    is_about_it = any(term.key in line.keys for term in narrower) or found.share(line) >= 0.5
    if line.source != best.source:  # another document may well put it in other words
        nouns = [term for term in found.terms if term.is_noun]
        is_about_it |= 2 * sum(found.has(line, term) for term in nouns) >= len(nouns) > 0
    if line.size > _MAX_EXCEPTION_WORDS or not is_about_it:
        return False
    is_rule = not _GENERAL.isdisjoint(_words(best.text)) or line.source != best.source
    is_worded_so = not _OVERRIDING.isdisjoint(_words(line.text))
    return is_worded_so or (is_rule and _denies(line.text) and not _denies(best.text))


def _differs_once(
    found: Retrieval, line: Line, best: Line, root: Node | None, is_denial: bool
) -> bool:
    blocks = line.sentence.block, best.sentence.block
    if all(each.label.isdigit() for each in blocks) and blocks[0].parent is blocks[1].parent:
        return False  # two steps of one procedure
    lacking = [term for term in found.terms if not found.has(line, term)]
    figures = [term for term in lacking if term.is_figure]
    words = [term for term in lacking if not term.is_figure]
    new = _with_context(found, line) - _with_context(found, best) - found.weights.keys()
    new_figures = [key for key in new if is_figure(key)]
    others = [term for term in found.terms if not term.is_figure]
    is_alike = len(words) <= (1 - _ALIKE) * len(others) and not any(t.is_name for t in words)
    if _denies(line.text) != is_denial:
        is_reworded = len(words) == 1 and len(others) > 2 and not words[0].is_noun
        return (is_alike or is_reworded) and not figures and not new_figures
    if figures:
        # The same amount in another year is another fact, and so is another amount in it.
        keeps_an_amount = any(
            term.is_figure and term not in figures and not _is_year(term.key)
            for term in found.terms
        )
        is_other_time = keeps_an_amount and _is_year(figures[0].key)
        is_one = len(figures) == len(new_figures) == 1
        return is_alike and is_one and not is_other_time and not _names_another(line, new)
    return bool(words) and not new_figures and len(new) <= 4 and _is_one_value(root, words, new)


def _with_context(found: Retrieval, line: Line) -> frozenset[str]:
    above = (
        each for each in found.sources.governors(line) if each.sentence.block.kind != "heading"
    )
    return line.keys.union(*(each.keys for each in above))


def _is_year(key: str) -> bool:
    return len(key) == 4 and key[:2] in ("18", "19", "20")


def _names_another(line: Line, new: Collection[str]) -> bool:
    names = (word for word in line.text.split()[1:] if word[0].isupper())
    return any(key in new and key not in _MONTHS for name in names for key in keys(name))


_MONTHS = frozenset(key for month in WORDS["months"] for key in keys(month))


def _is_one_value(root: Node | None, words: list[Term], new: Collection[str]) -> bool:
    """Whether the words that differ are a predicate's one value: "is open", "is based in Oslo"."""
    if not root:
        return False
    lacking = {term.key for term in words}
    nodes = [node for node in root.nodes if lacking & set(keys(node.word))]
    if len(nodes) == 1 and any(set(keys(each)) & set(new) for each in _opposites(nodes[0])):
        return True
    phrases = [child for child in root.children if set(nodes) <= set(child.nodes)]
    if not (nodes and phrases) or len(words) > 3:
        return False
    (phrase,) = phrases
    if phrase is root.subject:  # "Ann is the chair", but not "Ann is a lawyer"
        return any(each.forms[0] == "the" for each in root.all("attr"))
    return root.lemma == "be" or all(node.is_name for node in nodes)


def _opposites(node: Node) -> list[str]:
    senses = lexicon.common_senses(node.lemma, node.pos)
    return [other.lemma for sense in senses for other in sense.related("antonym")]
