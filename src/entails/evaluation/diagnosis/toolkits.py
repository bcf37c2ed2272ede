"""The proof engine's parts, altered for experiments on it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from entails.analysis.discourse import Discourse
from entails.components import AlignedPair, Component, Edit, Toolkit
from entails.components.lexical_syntactic.paraphrase import Paraphrase
from entails.knowledge.rules import Rule
from entails.neural import NliModel, Scores

SUPPLIES_WORDS = "a rule supplies words"  # which gives the search a larger budget
Question = tuple[str, str]


class Subset(Toolkit):
    """Some of a toolkit. It shares the components, so no rule file is read again."""

    def __init__(self, whole: Toolkit) -> None:
        vars(self).update(vars(whole))

    @property
    def rules(self) -> Sequence[Rule]:
        return self._paraphrase.rules

    def without_components(self, kinds: tuple[type[Component], ...]) -> "Subset":
        less = Subset(self)
        less.components = [each for each in self.components if not isinstance(each, kinds)]
        return less

    def with_rules(self, rules: Sequence[Rule]) -> "Subset":
        less = Subset(self)
        less._paraphrase = Paraphrase(rules)
        less.components = [
            less._paraphrase if each is self._paraphrase else each for each in self.components
        ]
        return less


class Watched(Subset):
    """Notes, for each text, the phenomenon, component and rule of every edit that is proposed."""

    def __init__(self, whole: Toolkit, withholds: bool = False) -> None:
        super().__init__(whole)
        self.used: dict[Discourse, set[object]] = defaultdict(set)
        self._withholds = withholds  # then the search ends at the unedited sentences

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        for component in self.components:
            for edit in component.edits(pair):
                if edit.phenomenon in self.phenomena:
                    marks = edit.phenomenon, type(component), ("rule", edit.rule)
                    self.used[pair.origin.discourse].update(marks)
                    if not self._withholds:
                        yield edit

    def words_supplied(self, pair: AlignedPair) -> set[str]:
        if words := super().words_supplied(pair):
            self.used[pair.origin.discourse].add(SUPPLIES_WORDS)
        return words


class RememberingModel(NliModel):
    """Asks another model each question only once."""

    def __init__(self, model: NliModel) -> None:
        self._model = model
        self._known: dict[bool, dict[Question, Scores]] = {True: {}, False: {}}

    @property
    def signature(self) -> str:
        return self._model.signature

    def prepare(self) -> Path:
        return self._model.prepare()

    def fits(self, text: str, hypothesis: str) -> bool:
        return self._model.fits(text, hypothesis)

    def windows(self, text: str, hypothesis: str) -> list[tuple[int, int]]:
        return self._model.windows(text, hypothesis)

    def estimate(self, pairs: Sequence[Question]) -> list[Scores]:
        return self._scores(pairs, is_exact=False)

    def _scores(self, pairs: Sequence[Question], is_exact: bool) -> list[Scores]:
        known = self._known[is_exact]
        if new := [pair for pair in pairs if pair not in known]:
            ask = self._model.predict if is_exact else self._model.estimate
            known.update(zip(new, ask(new), strict=True))
        return [known[pair] for pair in pairs]
