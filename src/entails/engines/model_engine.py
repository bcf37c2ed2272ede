"""The NLI model alone, for comparison. It reads the whole text, in windows if need be."""

from collections.abc import Sequence

from entails.engines.engine import Engine, Pair
from entails.engines.reading import RELATIONS, Reading, joined, read, top_label
from entails.neural import NliModel
from entails.proof import Basis, Judgement, Label, Phenomenon, Span, Step
from entails.proof.signature import sign


class ModelEngine(Engine):
    def __init__(self, model: NliModel) -> None:
        self.model = model

    @property
    def signature(self) -> str:
        return sign(engine="model", model=self.model.signature)

    def prepare(self) -> None:
        self.model.prepare()

    def _judge_batch(self, pairs: Sequence[Pair]) -> list[Judgement]:
        questions = [([[Span.of(text, 0, len(text))]], hypothesis) for text, hypothesis in pairs]
        readings = read(self.model, self.model.predict, questions)
        return [self._judgement(*pair, each) for pair, each in zip(pairs, readings, strict=True)]

    def _judgement(self, text: str, hypothesis: str, reading: Reading) -> Judgement:
        label = top_label(reading.scores)
        step = Step(
            id=1,
            premises=("evidence:0",),
            phenomenon=Phenomenon.GENERAL_INFERENCE.value,
            rule="model",
            by="model",
            before=joined(reading.passage),
            after=hypothesis,
            relation=RELATIONS[label],
            join=RELATIONS[label],
        )
        if self.model.is_two_way and label is not Label.ENTAILMENT:
            label = Label.NON_ENTAILMENT
        return Judgement(
            text=text,
            hypothesis=hypothesis,
            label=label,
            relation=step.join,
            basis=Basis.MODEL,
            probabilities=reading.scores._asdict(),
            evidence=reading.passage,
            steps=(step,),
            signature=self.signature,
        )
