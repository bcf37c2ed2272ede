"""Later sentences that put an earlier one in doubt without calling it false."""

import re
from collections.abc import Iterator

from entails.analysis.discourse import Sentence, stem
from entails.analysis.figures.numbers import is_year, read_number
from entails.analysis.verbs import form_of
from entails.knowledge import lexicon
from entails.knowledge.wordlists import WORDS

_SCALES = ("hundred", "thousand", "million", "billion", "trillion")
_UNIT_SIGN = re.compile(r"[$€£¥%°]|\d:\d")


def may_update(later: Sentence, sentence: Sentence) -> bool:
    return (
        not WORDS["disputing"].isdisjoint(later.words)
        or _gives_rival_figure(later, sentence)
        or _ends_state(later, sentence)
    )


def _gives_rival_figure(later: Sentence, sentence: Sentence) -> bool:
    """ "The storm killed 14 people. The coroner put it at eleven."."""
    if not _may_restate(later, sentence):
        return False
    known = {figure for figure, _ in _figures(sentence)}
    sorts = set(map(is_year, known))
    return any(
        figure not in known and is_year(figure) in sorts and not _is_new_thing(after, sentence)
        for figure, after in _figures(later)
    )


def _may_restate(later: Sentence, sentence: Sentence) -> bool:
    """Whether it reports a reckoning, says what "it is", or has no subject matter of its own."""
    pairs = set(zip(later.words, later.words[1:], strict=False))
    if pairs & {("it", "is"), ("it", "was")} or not WORDS["reckoning"].isdisjoint(later.words):
        return True
    if _ends_in_bare_figure(later):
        return True
    return all(map(_is_figure, (w for w in later.words if _is_new_word(w, sentence))))


def _ends_in_bare_figure(sentence: Sentence) -> bool:
    """ "Auditors arrived at 11 million" leaves it to the sentence before to say of what."""
    last = [figure for figure, after in _figures(sentence) if not after and not is_year(figure)]
    return bool(last) and not _UNIT_SIGN.search(sentence.text)


def _figures(sentence: Sentence) -> Iterator[tuple[str, str]]:
    """Each figure with the word after it. "5,000" and "5 million" are one figure each."""
    run: list[str] = []
    for word in (*sentence.words, ""):
        if _is_figure(word):
            run.append(word)
        elif run:
            yield " ".join(run), word
            run = []


def _is_figure(word: str) -> bool:
    return bool(word) and (word.isdigit() or word in _SCALES or read_number(word) is not None)


def _is_new_word(word: str, sentence: Sentence) -> bool:
    return word not in WORDS["function"] and stem(word) not in sentence.stems


def _is_new_thing(word: str, sentence: Sentence) -> bool:
    """Whether a figure before this word counts something else: "200 homes", "two of them"."""
    is_noun = word.endswith("s") or word in WORDS["unlisted"] or bool(lexicon.kind(word, "n"))
    return word == "of" or (is_noun and _is_new_word(word, sentence))


def _ends_state(later: Sentence, sentence: Sentence) -> bool:
    """ "Kim is the treasurer. She resigned on Friday."."""
    if WORDS["endings"].isdisjoint(later.words):
        return False
    is_linked = later.stems & sentence.stems or not WORDS["anaphors"].isdisjoint(later.words)
    form = form_of(sentence.root) if is_linked and sentence.root else None
    return form is not None and form.tense == "present" and not form.perfect
