"""Whether a sentence is asserted, and so may be the premise of a proof."""

import heapq
import re
from collections.abc import Collection, Iterator
from itertools import groupby
from typing import NamedTuple

from entails.analysis.discourse import Discourse, Sentence, cached_with_text, stem
from entails.analysis.language import is_english, is_foreign
from entails.analysis.updates import may_update
from entails.knowledge import lexicon
from entails.knowledge.wordlists import WORDS

_REFERS_BACK = frozenset(("above", "foregoing", "preceding", "previous", "following", "below"))
_MODALS = frozenset(("may", "can", "shall", "must"))
_UNIVERSALS = frozenset(("all", "every", "each", "any", "no"))
_SUPPOSING = (("suppose",), ("imagine",), ("assume",), ("pretend",))
_IFS = (("if",), ("unless",), ("should",), ("whenever",))
_COMMENT = re.compile(
    r"^(?:but |or |and )?(?:so (?:they|he|she|it)|(?:that|this|it) (?:is|was|s|proved|turned)"
    r"(?: not| n t| n't| a)? \w+$|that (?:at|is|was|s|proved|turned)\b)"
    r"|\b(?:that|this|so)(?: up)?$|\b(?:believed?|thought|said) (?:this|so)\b"
)
_NEAR = 2  # sentences
_FAR_REACHING = WORDS["exceptions"] | WORDS["retractions"] | WORDS["limits"]
_QUESTION = re.compile(r"""\?[!"'”’»)*_\s\u200b\ufeff]*$""")


def is_question(sentence: Sentence) -> bool:
    return bool(_QUESTION.search(sentence.text))


def is_answered(sentence: Sentence) -> bool:
    replies = sentence.discourse.sentences[sentence.index + 1 : sentence.index + 2]
    return is_question(sentence) and any(each.words[:1] in (("yes",), ("no",)) for each in replies)


def doubt(sentence: Sentence, read_with: Collection[Sentence] = ()) -> str | None:
    """Why the text may not stand behind this sentence, or None if it plainly does.

    A negative sentence is no denial of it if the two are premises of one argument, `read_with`.
    """
    if is_question(sentence):
        return "it is a question"
    if sentence.starts_in_quotation or (sentence.root and sentence.root.quoted):
        return "it is inside a quotation"
    if sentence.block.kind in ("turn", "code", "header"):
        return "it is part of a dialogue, a table or a listing"
    text, opening = sentence.discourse.text, (sentence.block.start, sentence.start)
    if text.startswith(">", *opening) or text.count("~~", *opening) % 2:
        return "it is quoted, or struck out"
    if not re.match(r"[\w\"“*$£€(]", sentence.text):
        return "a mark before it may quote it, or strike it out"
    if re.search(r"[*†‡]$", sentence.text) and sentence.text.count("*") % 2:
        return "it has a footnote"
    for above in sentence.governors:
        if not _is_plain_title(above, sentence):
            return f"it stands under “{above.text}”"
    if sentence.block.kind == "heading" or sentence.text.endswith(":"):
        return "it only introduces what follows"
    if not is_english(sentence.text):
        return "it does not read as English"
    for other in possible_overriders(sentence):
        overrides = _may_retract if other in read_with else may_override
        if overrides(other, sentence) and other.text != sentence.text:
            return f"it may be limited or taken back by “{other.text}”"
    return None


class _Cues(NamedTuple):
    """The positions of the sentences of one text, by what lets them override a distant one."""

    far_reaching: list[int]
    negative: list[int]
    positive: list[int]


def possible_overriders(sentence: Sentence) -> Iterator[Sentence]:
    """In order, all for which `may_override` can hold, so that no claim reads the whole text."""
    sentences, cues = sentence.discourse.sentences, _cues(sentence.discourse)
    near = range(max(0, sentence.index - _NEAR), min(len(sentences), sentence.index + _NEAR + 1))
    opposed = cues.positive if _is_negative(sentence) else cues.negative
    return (sentences[at] for at, _ in groupby(heapq.merge(near, cues.far_reaching, opposed)))


@cached_with_text
def _cues(text: Discourse) -> _Cues:
    cues = _Cues([], [], [])
    for each in text.sentences:
        is_story = _opens_a_story(each) or _may_open_a_story(each)
        if is_story or not _FAR_REACHING.isdisjoint(each.words):
            cues.far_reaching.append(each.index)
        (cues.negative if _is_negative(each) else cues.positive).append(each.index)
    return cues


def _is_negative(sentence: Sentence) -> bool:
    return not WORDS["negatives"].isdisjoint(sentence.words)


def _is_plain_title(title: Sentence, sentence: Sentence) -> bool:
    """Whether it only names a topic: a stock title, or words that the sentence has itself."""
    if title.text.endswith((":", "?")) or title.start != title.block.start:
        return False
    if not (title.block.kind == "heading" or title.block.label) or len(title.words) > 6:
        return False
    known = (word for word in title.words if word not in WORDS["plain_headings"])
    is_loaded = WORDS["disowning"] | WORDS["disowning_headings"] | WORDS["retractions"]
    return all(stem(word) in sentence.stems and word not in is_loaded for word in known)


def disowner(sentence: Sentence) -> Sentence | None:
    """A heading or a neighbour that plainly calls the sentence false, made up or a mere claim."""
    following = sentence.discourse.sentences[sentence.index + 1 : sentence.index + 2]
    for other in sentence.governors:
        if WORDS["disowning"] & set(other.words) or WORDS["disowning_headings"] & set(other.words):
            return other
    for other in sentence.neighbours:
        if other.index < sentence.index and other.block is sentence.block and _opens_a_story(other):
            is_unreal = other.words[:1] in _SUPPOSING or not WORDS["alleging"].isdisjoint(
                other.words
            )
            return other if is_unreal else None
    for other in following:
        points_back = len(other.words) <= 3 or _points_back(other)
        if points_back and WORDS["disowning"] & set(other.words):
            return other
    return None


def is_suspect(sentence: Sentence) -> bool:
    """Whether there is a sign against the sentence, and not just a heading or a chance word."""
    if is_question(sentence) or sentence.starts_in_quotation:
        return True
    before = [each for each in sentence.neighbours if each.index < sentence.index]
    if any(_opens_a_story(each) for each in before[-_NEAR:] if each.block is sentence.block):
        return True
    following = sentence.discourse.sentences[sentence.index + 1 : sentence.index + 2]
    return any(
        _points_back(each) or (len(each.stems) <= 4 and WORDS["retractions"] & set(each.words))
        for each in following
    )


def may_override(other: Sentence, sentence: Sentence) -> bool:
    """Whether another sentence could be a retraction of this one, an exception or a denial."""
    return (
        _may_retract(other, sentence)
        or _may_deny(other, sentence)
        or _may_condition(other, sentence)
        or (0 < other.index - sentence.index <= _NEAR and may_update(other, sentence))
    )


def _may_condition(other: Sentence, sentence: Sentence) -> bool:
    """ "If the tenant defaults, the lease ends. The landlord keeps the deposit."."""
    is_just_before = other.index + 1 == sentence.index and other.block is sentence.block
    return is_just_before and other.words[:1] in _IFS and sentence.words[:1] not in _IFS


def _may_retract(other: Sentence, sentence: Sentence) -> bool:
    words, distance = set(other.words), other.index - sentence.index
    is_linked = bool(other.stems & sentence.stems or words & _REFERS_BACK)
    if words & WORDS["exceptions"] and (is_linked or _is_rule(sentence, other)):
        return True
    if words & WORDS["retractions"] and (is_linked or abs(distance) <= _NEAR):
        return True
    if 0 < distance <= _NEAR and (words & WORDS["revisions"] or _is_afterthought(other)):
        return True
    if abs(distance) == 1 and is_foreign(other.text):
        return True  # words that we cannot read may say anything of their neighbour
    if distance < 0 and (_opens_a_story(other) or _may_open_a_story(other)):
        return other.block.start == sentence.block.start or distance >= -_NEAR
    if (0 < distance <= _NEAR and _points_back(other)) or (distance == 1 and _is_remark(other)):
        return True
    return bool(words & WORDS["limits"]) and _is_rule(sentence, other)


def _may_deny(other: Sentence, sentence: Sentence) -> bool:
    """ "Tenants may keep pets. Dogs are not allowed.", or just "It did not."."""
    if _is_negative(other) == _is_negative(sentence):
        return False
    is_reply = other.index == sentence.index + 1 and len(other.stems) <= 2
    enough = max(min(2, len(sentence.stems)), len(other.stems) / 3)
    return is_reply or len(other.stems & sentence.stems) >= enough or _is_rule(sentence, other)


def _is_rule(sentence: Sentence, other: Sentence) -> bool:
    """Whether a sentence is general enough for the other one to be an exception to it."""
    words = sentence.words if other.stems & sentence.stems else sentence.words[:1]
    return not (_MODALS.isdisjoint(sentence.words) and _UNIVERSALS.isdisjoint(words))


def _opens_a_story(sentence: Sentence) -> bool:
    return sentence.words[-1:] == ("follows",) or sentence.words[:1] in _SUPPOSING


def _may_open_a_story(sentence: Sentence) -> bool:
    is_cue = sentence.words[:2] in (("what", "if"), ("let", "us"), ("let", "s"), ("here", "is"))
    return is_cue or not WORDS["story_openers"].isdisjoint(sentence.words)


def _is_remark(sentence: Sentence) -> bool:
    """The writer's own comment, a fragment, or words that we cannot read: any may take back."""
    words = sentence.words
    is_fragment = len(words) <= 6 and any(mark in sentence.text for mark in ",:!")
    is_unreadable = (
        len(words) > 2
        and WORDS["function"].isdisjoint(words)
        and not any(lexicon.kind(word, pos) for word in words[1:] for pos in "nvar")
    )
    return is_fragment or is_unreadable or not {"i", "we"}.isdisjoint(words[:4])


def _is_afterthought(sentence: Sentence) -> bool:
    return sentence.words[:1] in (("or",), ("so",)) or sentence.words[:2] == ("make", "that")


def _points_back(sentence: Sentence) -> bool:
    """Whether it comments on what was just said: "That proved wrong", "He made that up"."""
    return bool(_COMMENT.search(" ".join(sentence.words)))
