"""Fit the arbiter on labelled development pairs.

    python scripts/fit_arbiter.py FOLDER

FOLDER holds one pair file for each data set. Prints the cross-validated accuracy on each, and
writes the weights into the package.
"""

import json
import zlib
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from fitting import folder_argument
from remembered_model import RememberedModel
from scipy.optimize import minimize, minimize_scalar

from entails.analysis.parsing.parser import Parser
from entails.components import Toolkit
from entails.engines import ProofEngine
from entails.engines.proof.arbiter import WEIGHTS, Arbiter, is_opinion_only
from entails.engines.proof.decision import veto_against
from entails.engines.proof.signals import signals
from entails.formats import Pair, read_pairs
from entails.odds import Array
from entails.proof import Label

OWN_PAIRS = Path(__file__).parent.parent / "tests" / "data"  # they cover what the public sets lack
UNITS = 16
PENALTY = 1.5  # pulls the weights back towards simply trusting the model
STARTS = 5  # fits from different starts differ by two points on the small sets
STEPS = {"maxiter": 250}
FOLDS = 4
MIN_COUNT = 15  # a rarer signal cannot be weighed
LABELS = (Label.ENTAILMENT, Label.CONTRADICTION, Label.UNKNOWN)
Examples = list["Example"]


@dataclass(frozen=True)
class Example:
    data_set: str
    pair: Pair
    signals: dict[str, float]
    proved: Label | None
    vetoed: frozenset[Label]  # the verdicts that the rules would withhold

    @property
    def accepts(self) -> list[bool]:
        """Which of the three labels the gold label allows."""
        if self.pair.label is Label.NON_ENTAILMENT:
            return [False, True, True]
        return [label is self.pair.label for label in LABELS]

    @property
    def fold(self) -> int:
        return zlib.crc32(self.pair.text.encode()) % FOLDS


def collect(engine: ProofEngine, path: Path) -> Examples:
    pairs = [pair for pair in read_pairs(path) if isinstance(pair, Pair) and pair.label]
    examples = []
    for start in range(0, len(pairs), 256):
        batch = pairs[start : start + 256]
        found = engine.investigate([(pair.text, pair.hypothesis) for pair in batch])
        for pair, cases in zip(batch, found, strict=True):
            if len(cases) == 1:  # otherwise the gold label is not that of any one claim
                (case,) = cases
                proved = Label.of(case.proof.relation) if case.proof else None
                vetoed = frozenset(
                    each
                    for each in LABELS
                    if case.reading and veto_against(case, case.reading, each)
                )
                examples.append(Example(path.stem, pair, signals(case), proved, vetoed))
    return examples


def untrained(names: list[str]) -> Arbiter:
    """The arbiter that repeats the model's probabilities."""
    linear = np.zeros((len(names) + 1, 3))
    linear[names.index("model_entailment"), 0] = linear[names.index("model_contradiction"), 1] = 4
    return Arbiter(names, linear, np.zeros((len(names) + 1, UNITS)), np.zeros((UNITS, 3)))


def fit_temperature(arbiter: Arbiter, examples: Examples) -> float:
    def loss(temperature: float) -> float:
        warmed = replace(arbiter, temperature=temperature)
        return -sum(np.log(np.dot(warmed.weigh(each.signals), each.accepts)) for each in examples)

    return round(minimize_scalar(loss, bounds=(0.5, 5), options={"xatol": 0.01}).x, 2)


def fit(examples: Examples) -> Arbiter:
    proofs = [each.accepts[LABELS.index(each.proved)] for each in examples if each.proved]
    examples = [each for each in examples if not each.proved]
    plain = [each for each in examples if is_opinion_only(each.signals)]
    examples = [each for each in examples if not is_opinion_only(each.signals)]
    counts = Counter(name for each in examples for name in each.signals)
    prior = untrained(sorted(name for name, count in counts.items() if count >= MIN_COUNT))
    prior = replace(prior, temperature=fit_temperature(prior, plain))
    inputs = np.array([prior.inputs(each.signals) for each in examples])
    accepts = np.array([each.accepts for each in examples])
    # A large set counts for more than a small one, but not in proportion.
    sizes = Counter(each.data_set for each in examples)
    weights = np.array([sizes[each.data_set] ** -0.5 for each in examples])
    weights /= weights.mean()
    ends = np.cumsum([prior.linear.size, prior.hidden.size])

    def build(flat: Array) -> Arbiter:
        linear, hidden, output = np.split(flat, ends)
        return replace(
            prior,
            linear=prior.linear + linear.reshape(prior.linear.shape),
            hidden=hidden.reshape(prior.hidden.shape),
            output=output.reshape(prior.output.shape),
            proof_precision=round(float(np.mean(proofs)), 3),
        )

    def loss(flat: Array) -> tuple[float, Array]:
        arbiter = build(flat)
        probabilities = arbiter.probabilities(inputs)
        accepted = (probabilities * accepts).sum(axis=1, keepdims=True)
        error = (probabilities - probabilities * accepts / accepted) * weights[:, None]
        units = np.tanh(inputs @ arbiter.hidden)
        slopes = (
            inputs.T @ error,
            inputs.T @ (error @ arbiter.output.T * (1 - units**2)),
            units.T @ error,
        )
        gradient = np.concatenate([slope.ravel() for slope in slopes]) + 2 * PENALTY * flat
        return -float(weights @ np.log(accepted[:, 0])) + PENALTY * float(flat @ flat), gradient

    starts = np.random.default_rng(0).normal(0, 0.1, (STARTS, ends[-1] + prior.output.size))
    fits = (minimize(loss, start, jac=True, method="L-BFGS-B", options=STEPS) for start in starts)
    return averaged([build(found.x) for found in fits])


def averaged(arbiters: list[Arbiter]) -> Arbiter:
    """One wider network that gives the mean of their logits."""
    return replace(
        arbiters[0],
        linear=np.mean([each.linear for each in arbiters], axis=0),
        hidden=np.hstack([each.hidden for each in arbiters]),
        output=np.vstack([each.output for each in arbiters]) / len(arbiters),
    )


def held_out_labels(examples: Examples) -> list[int]:
    """For each example, the verdict of an arbiter that never saw its text."""
    arbiters = [fit([each for each in examples if each.fold != fold]) for fold in range(FOLDS)]
    return [LABELS.index(verdict(arbiters[each.fold], each)) for each in examples]


def verdict(arbiter: Arbiter, example: Example) -> Label:
    if example.proved:
        return example.proved
    label = LABELS[np.argmax(arbiter.weigh(example.signals))]
    return Label.UNKNOWN if label in example.vetoed else label


def save(arbiter: Arbiter) -> None:
    stored = {name: getattr(arbiter, name) for name in ("names", "temperature", "proof_precision")}
    for name in ("linear", "hidden", "output"):
        stored[name] = np.round(getattr(arbiter, name), 4).tolist()
    WEIGHTS.write_text(json.dumps(stored) + "\n", encoding="utf-8")


def main() -> None:
    folder = folder_argument(__doc__)
    engine = ProofEngine(Parser(), Toolkit(), RememberedModel())
    paths = sorted([*folder.glob("*.jsonl"), *OWN_PAIRS.glob("*.jsonl")])
    examples = [example for path in paths for example in collect(engine, path)]
    right = [
        each.accepts[label] for each, label in zip(examples, held_out_labels(examples), strict=True)
    ]
    for path in paths:
        scores = [
            ok for each, ok in zip(examples, right, strict=True) if each.data_set == path.stem
        ]
        print(f"{path.stem:12} {np.mean(scores):6.1%} of {len(scores)}")
    save(fit(examples))


if __name__ == "__main__":
    main()
