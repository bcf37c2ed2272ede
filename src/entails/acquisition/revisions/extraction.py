"""From a batch of edits to the rules that their sentences suggest."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from entails.acquisition.revisions.alignment import minor_pairs, words
from entails.acquisition.revisions.context import Side, side_of
from entails.acquisition.revisions.differences import Difference, differences, has_seed, objection
from entails.acquisition.revisions.parts import Batch
from entails.acquisition.revisions.support import are_opposed
from entails.acquisition.revisions.tally import Tally
from entails.analysis.parsing.parser import Parser
from entails.analysis.tree import Node


@dataclass(frozen=True)
class Finding:
    """One occurrence of a rule. In each pair, the new wording comes first."""

    patterns: Sequence[str]
    contexts: Sequence[str]
    sentences: Sequence[str]
    windows: Sequence[str]
    kind: str
    source: Mapping[str, Any]
    neighbours: str  # an edit that is made again between the same words counts once


def findings(batch: Batch, parser: Parser, seeds: Sequence[str], tally: Tally) -> Iterator[Finding]:
    tally.add(batch.tally)
    found = [
        (edit.source, difference)
        for edit in batch.edits
        for old, new in minor_pairs(edit, tally)
        for difference in differences(old, new)
        if _is_worth_parsing(difference, seeds, tally)
    ]
    trees = parser.parse_all(sentence for _, each in found for sentence in each.sentences)
    for source, difference in found:
        new, old = _sides(difference, trees)
        if not (new and old and new.kind == old.kind):
            tally.count("rules.no_common_context")
        elif new.pattern == old.pattern:
            tally.count("rules.grammar")
        elif are_opposed(new.pattern, old.pattern):
            tally.count("rules.antonyms")
        else:
            tally.count("rules.generalized")
            yield Finding(
                (new.pattern, old.pattern),
                (new.context, old.context),
                difference.sentences,
                difference.windows,
                new.kind,
                source,
                " ".join(words(difference.before)[-2:] + words(difference.after)[:2]),
            )


def _is_worth_parsing(difference: Difference, seeds: Sequence[str], tally: Tally) -> bool:
    if seeds and not any(has_seed(difference, seed) for seed in seeds):
        return False
    tally.count("rules.extracted")
    if reason := objection(difference):
        tally.count(f"rules.{reason}")
    return not reason


def _sides(difference: Difference, trees: Mapping[str, Node | None]) -> Iterator[Side | None]:
    changes = difference.new, difference.old
    for sentence, changed in zip(difference.sentences, changes, strict=True):
        root, end = trees[sentence], len(sentence) - len(difference.after)
        yield side_of(root, end - len(changed), end) if root else None
