"""Choose the sentences worth translating, by their words alone: nothing is parsed here."""

import re

from entails.analysis.discourse import WORD, Discourse, Sentence, stem
from entails.analysis.tree import Node
from entails.knowledge.wordlists import WORDS

MAX_PREMISES = 8
_MAX_WORDS = 25  # a longer sentence is seldom parsed well enough to reason from
_LINKS = 4  # how far a chain of shared words is followed from the claim
_COMPARES = re.compile(r"\bthan\b|\bas \w+ as\b|\b(?:is|was) the (?:\w+est|most|least|worst)\b")
_MAX_PLAIN_WORDS = 12
_OPENS_RULE = re.compile(
    r"(?:all|each|(?:every|any|no)(?:one|body|thing)?|none|only|if|unless|whenever|either|most)\b",
    re.IGNORECASE,
)
_HAS_CONDITION = re.compile(r"\b(?:if|unless|whenever|as long as)\b")
# These are too common to count, except in a short sentence.
_RELATES = re.compile(
    r"\b(?:all|each|every\w*|any\w*|no|or|nor|both|are|(?:is|was) (?:an?|the))\b|\bis [A-Z]"
)


def premises(text: Discourse, claim: Node) -> list[Sentence]:
    """In the order of the text. There are none unless a deduction looks possible."""
    words = " ".join(node.word for node in claim.nodes).lower()
    compares = bool(_COMPARES.search(words))
    if len(claim.nodes) > _MAX_WORDS or (len(text.sentences) < 2 and not compares):
        return []
    content = " ".join(node.word for node in claim.nodes if node.is_content).lower()
    wanted = {stem(word) for word in WORD.findall(content) if word not in WORDS["function"]}
    chosen = _linked(text, wanted)
    stems = {each for sentence in chosen for each in sentence.stems}
    # A word may be reached through the lexicon, or be an irregular form.
    if len(wanted - stems) > (2 if compares else 1):
        return []
    if compares or len(chosen) > 1:
        return chosen if any(_may_be_rule(each, compares) for each in chosen) else []
    return []


def _may_be_rule(sentence: Sentence, claim_compares: bool) -> bool:
    text, is_short = sentence.text, len(sentence.words) <= _MAX_PLAIN_WORDS
    if _OPENS_RULE.match(text) or _HAS_CONDITION.search(text):
        return True
    if (is_short or claim_compares) and _COMPARES.search(text):
        return True
    return is_short and bool(_RELATES.search(text))


def _linked(text: Discourse, wanted: set[str]) -> list[Sentence]:
    """Sentences that share words with the claim, then those that share words with them."""
    if len(text.sentences) <= MAX_PREMISES and all(map(_is_short, text.sentences)):
        return list(text.sentences)
    chosen: list[Sentence] = []
    known = set(wanted)
    for _ in range(_LINKS):
        short = filter(_is_short, text.sharing(known))
        linked = [each for each in short if each.stems & known and each not in chosen]
        linked.sort(key=lambda each: -len(each.stems & known) / len(each.stems))
        chosen += linked[: min(MAX_PREMISES // 2, MAX_PREMISES - len(chosen))]
        if len(chosen) == MAX_PREMISES:
            break
        known.update(*(each.stems for each in chosen))
    return sorted(chosen, key=lambda each: each.index)


def _is_short(sentence: Sentence) -> bool:
    return len(sentence.words) <= _MAX_WORDS
