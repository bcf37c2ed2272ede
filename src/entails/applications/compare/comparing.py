"""Two texts, by entailment in both directions (Padó et al. 2009)."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from entails.applications.compare.differences import Difference, differences
from entails.applications.compare.signals import relatedness_signals, translation_faults
from entails.applications.result import Result
from entails.applications.weights import weighed
from entails.applications.wording import Wording, wordings
from entails.documents.checker import Checker
from entails.engines import Engine
from entails.engines.engine import Pair
from entails.errors import InputError
from entails.proof import Judgement, Label
from entails.render.sheets import Listing, Sheet

Reading = tuple[Judgement, Judgement, Wording, Wording]


@dataclass(frozen=True, kw_only=True)
class Comparison(Result):
    first: str
    second: str
    paraphrase: bool  # each entails the other
    relatedness: float  # from 1 to 5
    translation_score: float  # from 0 to 1, of the second with the first as its reference
    dropped: tuple[Difference, ...]  # in the first
    added: tuple[Difference, ...]  # in the second
    forward: Judgement  # does the first entail the second?
    backward: Judgement
    claims: tuple[Judgement, ...]  # of single claims, where a text of several is not entailed

    columns = (
        *("first", "second", "forward", "backward", "paraphrase", "relatedness"),
        *("translation_score", "dropped", "added"),
    )

    def sheet(self) -> Sheet:
        facts = {
            "First": self.first,
            "Second": self.second,
            "Forward": f"{self.forward.label} ({self.forward.basis})",
            "Backward": f"{self.backward.label} ({self.backward.basis})",
            "Relatedness": f"{self.relatedness:.1f} of 5",
            "Translation score": f"{self.translation_score:.2f}",
        }
        rows = [
            (change, each.quote, f"{each.start}–{each.end}", "contradicted" * each.contradicted)
            for change, found in (("drops", self.dropped), ("adds", self.added))
            for each in found
        ]
        listing = Listing(("The second", "Words", "At", ""), rows)
        return Sheet(
            self._headline(), facts, [listing], (self.forward, self.backward, *self.claims)
        )

    def _headline(self) -> str:
        if self.paraphrase:
            return "PARAPHRASE. Each text entails the other."
        if Label.CONTRADICTION in (self.forward.label, self.backward.label):
            return "CONTRADICTION. The texts cannot both be true."
        if self.forward.label is Label.ENTAILMENT:
            return "SAYS LESS. The second follows from the first, but not the other way round."
        if self.backward.label is Label.ENTAILMENT:
            return "SAYS MORE. The first follows from the second, but not the other way round."
        return "DIFFERENT. Neither text was found to entail the other."

    @staticmethod
    def cells(saved: Mapping[str, Any]) -> Iterator[Mapping[str, Any]]:
        labels = {name: saved[name]["label"] for name in ("forward", "backward")}
        quotes = {n: "\n".join(each["quote"] for each in saved[n]) for n in ("dropped", "added")}
        yield {**saved, **labels, **quotes}


def compare(engine: Engine, first: str, second: str) -> Comparison:
    return compare_all(engine, [(first, second)])[0]


def compare_all(engine: Engine, pairs: Sequence[Pair]) -> list[Comparison]:
    checker = Checker(engine)
    return [_comparison(checker, reading) for reading in read_both_ways(checker, pairs)]


def read_both_ways(checker: Checker, pairs: Sequence[Pair]) -> list[Reading]:
    for pair in pairs:
        _refuse_bad_texts(pair)
    asked = list(dict.fromkeys(way for one, other in pairs for way in ((one, other), (other, one))))
    judged = dict(zip(asked, checker.engine.judge_all(asked), strict=True))
    words = wordings((text for pair in pairs for text in pair), checker.parser)
    return [(judged[a, b], judged[b, a], words[a], words[b]) for a, b in pairs]


def _comparison(checker: Checker, reading: Reading) -> Comparison:
    forward, backward, first, second = reading
    dropped, of_first = differences(checker, backward, second)
    added, of_second = differences(checker, forward, first)
    relatedness = weighed("relatedness", relatedness_signals(*reading))
    penalty = weighed("translation", translation_faults(*reading))
    is_same = forward.text.split() == forward.hypothesis.split()
    return Comparison(
        first=forward.text,
        second=forward.hypothesis,
        paraphrase=forward.label is backward.label is Label.ENTAILMENT,
        relatedness=5.0 if is_same else round(min(max(relatedness, 1.0), 5.0), 3),
        translation_score=1.0 if is_same else round(math.exp(-penalty), 4),
        dropped=tuple(dropped),
        added=tuple(added),
        forward=forward,
        backward=backward,
        claims=(*of_first, *of_second),
        signature=checker.engine.signature,
    )


def _refuse_bad_texts(texts: Iterable[object]) -> None:
    for name, text in zip(("first", "second"), texts, strict=True):
        if not isinstance(text, str):
            raise InputError(f"The {name} text must be a string, not {type(text).__name__}.")
        if not any(character.isalnum() for character in text):
            raise InputError(f"The {name} text has no words.")
