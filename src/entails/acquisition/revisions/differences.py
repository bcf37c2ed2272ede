"""The places where two versions of a sentence differ, and which of them cannot be rules."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property

from entails.acquisition.revisions.alignment import WORD, is_typo, words
from entails.analysis import english
from entails.analysis.language import is_english, is_foreign
from entails.analysis.patterns import base_forms
from entails.analysis.tree import word as node
from entails.knowledge.wordlists import WORDS

MAX_LENGTH = 4  # words on one side; a longer change is seldom a single phenomenon
_REACH = 6  # words on each side of the change that the model is shown
_NUMBER = re.compile(
    r"\d|\b(?:zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|dozen|half"
    r"|(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)t[yi]"
    r"|hundred|thousand|[mb]illion|first|second|third|fifth|ninth|twelfth)(?:th|eth|s)?\b"
)


@dataclass(frozen=True)
class Difference:
    """An atomic pair: the new sentence, and the same with just this change undone."""

    before: str
    new: str
    old: str
    after: str

    @property
    def sentences(self) -> tuple[str, str]:
        return self._around(self.before, self.after)

    @property
    def windows(self) -> tuple[str, str]:
        """In two long sentences that are nearly the same, the model overlooks the change."""
        left, right = self.before.split(" "), self.after.split(" ")
        return self._around(" ".join(left[-_REACH - 1 :]), " ".join(right[: _REACH + 1]))

    @cached_property
    def words(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        return words(self.new), words(self.old)

    def _around(self, before: str, after: str) -> tuple[str, str]:
        return before + self.new + after, _with_article(before, self.old) + after


def differences(old: str, new: str) -> Iterator[Difference]:
    """A mere addition or removal is none, but is part of a change that is one word away."""
    ours, theirs = list(WORD.finditer(new)), list(WORD.finditer(old))
    one, other = ([re.sub("^an$", "a", w[0].lower()) for w in side] for side in (ours, theirs))
    matcher = SequenceMatcher(None, one, other, autojunk=False)
    runs: list[list[int]] = []
    previous = ""
    for change, start, end, old_start, old_end in matcher.get_opcodes():
        if change == "equal":
            continue
        if runs and start - runs[-1][1] <= 1 and not change == previous == "replace":
            runs[-1][1], runs[-1][3] = end, old_end
        else:
            runs.append([start, end, old_start, old_end])
        previous = change
    for start, end, old_start, old_end in runs:
        if start < end and old_start < old_end:
            left, right = ours[start].start(), ours[end - 1].end()
            replaced = old[theirs[old_start].start() : theirs[old_end - 1].end()]
            yield Difference(new[:left], new[left:right], replaced, new[right:])


def has_seed(difference: Difference, seed: str) -> bool:
    """In any inflection, on either side."""
    return any(
        all(any(base_forms(word) & base_forms(own) for own in side) for word in words(seed))
        for side in difference.words
    )


def objection(difference: Difference) -> str | None:
    """Why the change is no rule, as far as that shows without a parse."""
    new, old = difference.words
    if is_typo("".join(new).replace("-", ""), "".join(old).replace("-", "")):
        return "typo"
    if _is_correction(difference):
        return "correction"
    marks = re.search(r"[^\w' -]", difference.new + difference.old)
    if marks or max(len(new), len(old)) > MAX_LENGTH:
        return "not_atomic"
    if _is_grammar(new, old):
        return "grammar"
    if not is_english(difference.sentences[0]):
        return "not_english"
    return "typo" if any(map(is_foreign, new + old)) else None  # a word that no dictionary has


def _is_correction(difference: Difference) -> bool:
    """A number, a date or a name has changed, or a negation."""
    skipped = 0 if WORD.search(difference.before) else 1  # a sentence opens with a capital
    sides = difference.new[skipped:], difference.old[skipped:]
    new, old = difference.words
    is_negative = any(word in WORDS["negatives"] or word.endswith("n't") for word in new + old)
    has_figure = _NUMBER.search(" ".join(new + old))
    return bool(has_figure) or is_negative or any(side != side.lower() for side in sides)


def _is_grammar(new: tuple[str, ...], old: tuple[str, ...]) -> bool:
    """Only function words and inflections differ, or one side only adds to the other."""
    ours, theirs = (
        [base_forms(word) for word in side if word not in WORDS["function"]] for side in (new, old)
    )
    shared = sum(any(one & other for other in theirs) for one in ours)
    return shared == min(len(ours), len(theirs)) and (shared > 0 or not (ours or theirs))


def _with_article(before: str, following: str) -> str:
    if not (found := re.search(r"\b([Aa])n? $", before)):
        return before + following
    written = english.phrase(node(following, "NN", "ROOT").adding(left=[node("a", "DT", "det")]))
    return before[: found.end(1)] + written[1:]
