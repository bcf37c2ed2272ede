"""From verdicts on single pairs, some of them wrong, to one transitive order."""

from collections import defaultdict
from collections.abc import Mapping

from entails.proof import Basis, Judgement, Label

Link = tuple[int, int]  # the numbers of a text and a hypothesis
Verdicts = Mapping[Link, Judgement]


class Order:
    """Kept transitively closed. Each set includes the statement itself."""

    def __init__(self, size: int) -> None:
        self.general = [{each} for each in range(size)]  # what each entails
        self.specific = [{each} for each in range(size)]  # what entails each

    def holds(self, text: int, hypothesis: int) -> bool:
        return hypothesis in self.general[text]

    def between(self, text: int, hypothesis: int) -> set[int]:
        return self.general[text] & self.specific[hypothesis]

    def equivalents(self, statement: int) -> set[int]:
        return self.between(statement, statement)

    def add(self, text: int, hypothesis: int) -> None:
        below = self.specific[text] - self.specific[hypothesis]
        above = self.general[hypothesis] - self.general[text]
        for each in below:
            self.general[each] |= above
        for each in above:
            self.specific[each] |= below

    def levels(self) -> list[int]:
        """0 for what entails nothing more general, and one more for each step below that."""
        levels = [0] * len(self.general)
        for each in sorted(range(len(levels)), key=lambda n: len(self.general[n])):
            above = self.general[each] - self.specific[each]
            levels[each] = max((levels[other] + 1 for other in above), default=0)
        return levels


def strength(judgement: Judgement) -> tuple[bool, float]:
    return judgement.basis is Basis.PROOF, judgement.probabilities.get(judgement.label, 0.0)


def is_sure(judgement: Judgement, threshold: float) -> bool:
    return strength(judgement) >= (False, threshold)


def trusted_order(size: int, verdicts: Verdicts, threshold: float) -> Order:
    """Proofs first, then the surest edges. An entailment that it leaves out is doubtful."""
    order = Order(size)
    denied, affirmed = defaultdict[int, set[int]](set), defaultdict[int, set[int]](set)
    for (text, hypothesis), judgement in verdicts.items():
        if judgement.label is not Label.ENTAILMENT:
            denied[text].add(hypothesis)
        elif is_sure(judgement, threshold):
            affirmed[text].add(hypothesis)
        if judgement.label is Label.CONTRADICTION:
            denied[hypothesis].add(text)
    sure = sorted((text, each) for text, hypotheses in affirmed.items() for each in hypotheses)
    for link in sorted(sure, key=lambda each: strength(verdicts[each]), reverse=True):
        if order.holds(*link):
            continue
        if verdicts[link].basis is Basis.PROOF or not (
            _implies_denied(order, link, denied) or _merges_too_much(order, link, affirmed)
        ):
            order.add(*link)
    return order


def _implies_denied(order: Order, link: Link, denied: Mapping[int, set[int]]) -> bool:
    text, hypothesis = link
    return any(
        (denied[each] & order.general[hypothesis]) - order.general[each]
        for each in order.specific[text]
    )


def _merges_too_much(order: Order, link: Link, affirmed: Mapping[int, set[int]]) -> bool:
    """One opinion may not fold up a whole chain, nor join two clusters of several sentences."""
    text, hypothesis = link
    if not order.holds(hypothesis, text):
        return False
    one, other = order.equivalents(text), order.equivalents(hypothesis)
    witnesses = sum(len(affirmed[each] & other) for each in one)
    is_chain = order.between(hypothesis, text) != one | other
    return is_chain or witnesses < min(2, len(one), len(other))
