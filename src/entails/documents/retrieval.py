"""Choose the lines of the sources that the model is to read beside a claim."""

import heapq
import math
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence

from entails.analysis.assertion import is_answered, is_question, may_override
from entails.documents.references import References
from entails.documents.sources import Line, Sources
from entails.documents.terms import Term, keys
from entails.knowledge.wordlists import WORDS

BUDGET = 160  # words
_CANDIDATES = 40
_DILUTION = 150  # words; a long line has more of a claim's words by chance
_RELATIVE = 0.6  # of a word's weight, for a synonym of it
_INHERITED = 0.6  # and for the word in a heading, a lead-in or the antecedent of a pronoun
_REPEATED = 0.5  # and for a word that an earlier choice has already covered
_ENOUGH = 0.15  # of the best line's score, for another line to be worth reading
_NEAR, _FAR = 3, 20  # lines
_REACH = 1500  # characters
_MAX_GOVERNORS = 2
_MAX_LINKED = 2


class Retrieval:
    """The lines that bear on one claim.

    A word weighs less the more lines have it. Only lines on the claim's topic are
    counted, and the size of the sources plays no part, so that unrelated text changes little.
    """

    def __init__(
        self,
        sources: Sources,
        references: References,
        terms: Sequence[Term],
        allows: Callable[[Line], bool] = lambda line: True,
    ) -> None:
        self.sources, self.references, self.terms, self._allows = sources, references, terms, allows
        shared = Counter(
            line for term in terms for line in sources.with_key(term.key) if allows(line)
        )
        self._enough = max(2, len(terms) / 4)  # shared words, to be on the claim's topic
        counts = {term.key: [shared[line] for line in sources.with_key(term.key)] for term in terms}
        self.weights = {
            key: (sum(count >= self._enough for count in each) or 1) ** -0.5
            for key, each in counts.items()
        }
        self._in_company = {key for key, each in counts.items() if max(each, default=0) > 1}
        self._definitions = [
            each
            for each in references.definitions
            if len(each.meaning & self.weights.keys()) * 2 >= len(each.meaning) > 0
        ]
        self._matches = self._find_matches()
        self.ranked = heapq.nlargest(
            _CANDIDATES, self._matches, key=lambda line: (self._gain(line, ()), -line.position)
        )
        for line in self.ranked:
            self._inherit(line)
        self.ranked.sort(key=lambda line: -self._gain(line, ()))

    def _find_matches(self) -> dict[Line, dict[str, float]]:
        """For each line, how fully it has each word of the claim."""
        matches: dict[Line, dict[str, float]] = defaultdict(dict)
        for term in self.terms:
            aliases = (keys(each.term) for each in self._definitions if term.key in each.meaning)
            for relative in term.relatives.union(*aliases):
                for line in self.sources.with_key(relative):
                    matches[line][term.key] = _RELATIVE
            for line in self.sources.with_key(term.key):
                matches[line][term.key] = 1.0
        return {line: found for line, found in matches.items() if self._allows(line)}

    def _inherit(self, line: Line) -> None:
        for other in self.context(line):
            for key in other.keys & self.weights.keys():
                self._matches[line].setdefault(key, _INHERITED)

    def _gain(self, line: Line, covered: Collection[str]) -> float:
        worth = math.fsum(
            self.weights[key] * share * (_REPEATED if key in covered else 1)
            for key, share in self._matches[line].items()
        )
        return worth / (1 + line.size / _DILUTION)

    def share(self, line: Line) -> float:
        """How much of the claim a line has, from 0 to 1."""
        found = self._matches.get(line, {})
        return math.fsum(self.weights[key] for key in found) / math.fsum(self.weights.values())

    def has(self, line: Line, term: Term) -> bool:
        """Whether a line has a word, a synonym of it, or the word in its context."""
        return term.key in self._matches.get(line, ())

    def unattested(self, lines: Sequence[Line]) -> list[Term]:
        """The claim's words that are neither near these lines nor anywhere beside another."""
        steps = range(-_NEAR, _NEAR + 1)
        near = (self.sources.beside(line, step) for line in lines for step in steps)
        known = {key for line in near if line and self._allows(line) for key in line.keys}
        known |= self._in_company
        return [term for term in self.terms if term.key not in known]

    def context(self, line: Line) -> list[Line]:
        """What a line cannot be understood without."""
        above = self.sources.governors(line)[:_MAX_GOVERNORS]
        found = [each for each in above if self._bears_on(each, line)]
        replies = (self.sources.beside(each, 1) for each in found if is_answered(each.sentence))
        found += [each for each in replies if each and each is not line]
        previous = self.sources.beside(line, -1)
        leans_back = not WORDS["anaphors"].isdisjoint(line.sentence.words[:6])
        is_reply = line.sentence.block.kind == "turn" or (
            previous and is_question(previous.sentence)
        )
        if previous and (leans_back or is_reply):
            found.append(previous)
        following = self.sources.beside(line, 1)
        if following and (is_question(line.sentence) or line.sentence.block.kind == "heading"):
            found.append(following)  # a question says nothing without its answer
            after = self.sources.beside(following, 1)
            found += [after] if after and following.size < 3 else []
        return found

    def _bears_on(self, above: Line, line: Line) -> bool:
        """A title that has nothing to do with the claim only distracts the model."""
        kind, is_near = above.sentence.block.kind, line.start - above.end <= _REACH
        if kind == "header" or is_question(above.sentence) or (is_near and kind != "heading"):
            return True
        cues = WORDS["disowning"] | WORDS["disowning_headings"]
        shares_a_word = not above.keys.isdisjoint(self.weights)
        return shares_a_word or (is_near and not cues.isdisjoint(above.sentence.words))

    def passage(self, without: Collection[Line] = (), budget: int = BUDGET) -> list[Line]:
        """The best line, then whichever adds most of the claim, each with its context."""
        candidates = [line for line in self.ranked if line not in without]
        chosen: list[Line] = []
        covered: set[str] = set()
        floor = _ENOUGH * self._gain(candidates[0], ()) if candidates else 0
        while candidates:
            line = max(candidates, key=lambda each: self._gain(each, covered))
            candidates.remove(line)
            if self._gain(line, covered) < floor:
                break
            if chosen and not self._is_relevant(line, chosen):
                continue
            is_first = not chosen
            if is_first or _size({*chosen, line}) <= budget:
                chosen.append(line)
                covered.update(key for key, share in self._matches[line].items() if share == 1)
                extras = (*self.context(line), *(self._linked(line) if is_first else ()))
                for extra in extras:
                    room = 1.4 * budget if is_first else budget
                    if extra not in without and _size({*chosen, extra}) <= room:
                        chosen.append(extra)
        if chosen and len(covered) < len(self.terms):
            # The rest of the claim may be said nearby, in other words.
            for extra in self._neighbours(chosen[0]):
                if extra not in without and _size({*chosen, extra}) <= budget:
                    chosen.append(extra)
        return list(dict.fromkeys(chosen))

    def _neighbours(self, line: Line) -> list[Line]:
        near = (self.sources.beside(line, step) for step in (1, -1))
        return [each for each in near if each and each.sentence.block is line.sentence.block]

    def _is_relevant(self, line: Line, chosen: Iterable[Line]) -> bool:
        """The further from the evidence, the more words it takes to be no chance match."""
        shared = len(line.keys & self.weights.keys())
        others = [other for other in chosen if other.source == line.source]
        distance = min((abs(other.position - line.position) for other in others), default=_FAR + 1)
        is_telling = any(t.key in line.keys for t in self.terms if t.is_name or t.is_figure)
        if distance > _FAR and not is_telling:
            return shared >= self._enough
        return shared > 1 or distance <= _NEAR

    def _linked(self, line: Line) -> list[Line]:
        """A remark that may take a line back, its definitions, and the clauses that it names."""
        defining = [each.line for each in self._definitions if each.term in line.text]
        cited = sorted(self.references.cited_by(line), key=lambda each: -self.share(each))
        following = self.sources.beside(line, 1)
        is_comment = following and may_override(following.sentence, line.sentence)
        comments = [following] if following and is_comment else []
        return [*comments, *defining[:_MAX_LINKED], *cited[:_MAX_LINKED]]


def _size(lines: Iterable[Line]) -> int:
    return sum(line.size for line in lines)
