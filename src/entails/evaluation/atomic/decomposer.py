"""Pairs and plain sentences into atomic pairs. Only licensed steps count; no model is asked."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from itertools import islice
from typing import Any

from entails.analysis.claims import claims
from entails.analysis.discourse import Discourse, Sentence
from entails.analysis.parsing.parser import Parser
from entails.components import Move, Toolkit
from entails.engines import ProofEngine
from entails.engines.engine import checked
from entails.errors import InputError
from entails.evaluation.atomic.direction import leaves_unknown
from entails.evaluation.atomic.fluency import has_same_skeleton, is_written_back, reads_well
from entails.evaluation.atomic.negatives import with_negatives
from entails.evaluation.atomic.route import find_route
from entails.evaluation.atomic.wording import as_strings, instantiation, single_move
from entails.formats import AtomicPair, BadRow, Pair
from entails.formats.documents import Document
from entails.generation import Varier
from entails.proof import Label, Phenomenon

Row = Pair | Document

_BATCH = 32
_SHORT = 1000  # characters; of a longer text only the evidence is parsed


class Extent(StrEnum):
    FULLY = "fully"  # the atomic pairs lead all the way to the hypothesis
    PARTLY = "partly"
    NOT_AT_ALL = "not at all"


@dataclass(frozen=True)
class Decomposition:
    id: str
    atomic: tuple[AtomicPair, ...]
    extent: Extent | None = None  # None for plain sentences
    label: Label | None = None  # the gold label of the original

    def to_dict(self) -> dict[str, Any]:
        atomic = [pair.to_dict() for pair in self.atomic]
        return {"id": self.id, "atomic": atomic, "extent": self.extent, "label": self.label}


class Decomposer:
    def __init__(self, parser: Parser, toolkit: Toolkit) -> None:
        self.parser, self.toolkit = parser, toolkit
        self.rules = ProofEngine(parser, toolkit, model=None)

    @cached_property
    def opposer(self) -> Varier:
        opposites = (Phenomenon.NEGATION, Phenomenon.SEMANTIC_OPPOSITION)
        return Varier(self.parser, Toolkit(only=opposites))

    def run_all(
        self, rows: Iterable[Row | BadRow], negatives: bool = False, seed: int = 0
    ) -> Iterator[Decomposition | BadRow]:
        """A row that cannot be decomposed gives its error in its place."""
        remaining = iter(rows)
        while batch := list(islice(remaining, _BATCH)):
            self._parse_ahead(row for row in batch if isinstance(row, Pair))
            for row in batch:
                try:
                    yield row if isinstance(row, BadRow) else self.run(row, negatives, seed)
                except InputError as error:
                    name = row.name if isinstance(row, Document) else row.id
                    yield BadRow(name, f"{name}: {error}")

    def _parse_ahead(self, pairs: Iterable[Pair]) -> None:
        """The parser is far faster on many sentences at once, and keeps their trees."""
        texts = (text for pair in pairs for text in (pair.text, pair.hypothesis))
        short = (Discourse(text, self.parser) for text in texts if len(text) <= _SHORT)
        self.parser.parse_all(each.text for text in short for each in text.sentences)

    def run(self, row: Row, negatives: bool = False, seed: int = 0) -> Decomposition:
        if isinstance(row, Pair):
            checked((row.text, row.hypothesis))
            result = self.decompose(row)
        else:
            checked((row.text, row.text))
            result = self.vary(row.name, row.text)
        if not negatives:
            return result
        return replace(result, atomic=tuple(with_negatives(result.atomic, self, seed)))

    def decompose(self, pair: Pair) -> Decomposition:
        text = Discourse(pair.text, self.parser)
        parts = claims(Discourse(pair.hypothesis, self.parser))
        routes = [find_route(text, claim, self.toolkit, self._is_sound) for claim in parts]
        atomic = self._numbered(pair.id, (move for route in routes for move in route.moves))
        extent = Extent.FULLY if all(route.arrives for route in routes) else Extent.PARTLY
        return Decomposition(pair.id, atomic, extent if atomic else Extent.NOT_AT_ALL, pair.label)

    def vary(self, id: str, text: str) -> Decomposition:
        """Minimal pairs from sentences that have no hypothesis."""
        moves = ((each.origin, each.move) for each in Varier(self.parser, self.toolkit).vary(text))
        return Decomposition(id, self._numbered(id, (e for e in moves if self._is_sound(*e))))

    def _is_sound(self, origin: Sentence, move: Move) -> bool:
        """Whether the move makes a pair that is fit to be gold."""
        label = Label.of(move.relation)
        if not (move.licensed and is_written_back(origin) and reads_well(move)):
            return False
        if label is Label.UNKNOWN and not leaves_unknown(move):
            return False
        text, hypothesis = as_strings(origin, move)
        again = single_move(text, hypothesis, move.edit.phenomenon, self.parser, self.toolkit)
        parsed = self.parser.parse(hypothesis)
        if not (again and parsed) or Label.of(again.relation) is not label:
            return False
        return has_same_skeleton(move.after.root, parsed)

    def _numbered(
        self, parent: str, moves: Iterable[tuple[Sentence, Move]]
    ) -> tuple[AtomicPair, ...]:
        worded = {as_strings(origin, move): move for origin, move in moves}
        return tuple(
            AtomicPair(
                id=f"{parent}.{number}",
                parent=parent,
                text=text,
                hypothesis=hypothesis,
                label=Label.of(move.relation),
                phenomenon=move.edit.phenomenon.value,
                rule=move.edit.rule,
                instantiation=instantiation(move),
                generator=self.rules.signature,
            )
            for number, ((text, hypothesis), move) in enumerate(worded.items(), 1)
        )
