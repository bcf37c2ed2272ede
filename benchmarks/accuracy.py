"""Accuracy, calibration, and the precision and coverage of proofs, on a folder of pair files.

    python benchmarks/accuracy.py FOLDER [--engine NAME] [--model NAME] [--sample N]

Every judgement is saved under benchmarks/results/, so that a figure can be worked out again.
"""

import argparse
import random
from collections import defaultdict
from pathlib import Path
from statistics import mean

import entails
from entails import Basis, Judgement, Label
from entails.formats import Pair, atomic_output, read_pairs, write_rows

RESULTS = Path(__file__).parent / "results"
BINS = 10
VERDICTS = (Label.ENTAILMENT, Label.CONTRADICTION)
Result = tuple[Pair, Judgement]


def accepted(pair: Pair) -> tuple[Label | None, ...]:
    two_way = pair.label is Label.NON_ENTAILMENT
    return (Label.UNKNOWN, Label.CONTRADICTION) if two_way else (pair.label,)


def is_right(pair: Pair, judgement: Judgement) -> bool:
    return judgement.label in accepted(pair)


def calibration_error(results: list[Result]) -> float:
    """The gap between confidence and accuracy, over equal bins. Two-way sets are scored two-way."""
    two_way = any(pair.label is Label.NON_ENTAILMENT for pair, _ in results)
    bins = defaultdict(list)
    for pair, judgement in results:
        confidence = judgement.probabilities[judgement.label]
        if two_way and judgement.label is not Label.ENTAILMENT:
            confidence = 1 - judgement.probabilities[Label.ENTAILMENT]
        bins[min(int(confidence * BINS), BINS - 1)].append(confidence - is_right(pair, judgement))
    return sum(abs(sum(gaps)) for gaps in bins.values()) / len(results)


def summary(name: str, results: list[Result]) -> str:
    proofs = [result for result in results if result[1].basis is Basis.PROOF]
    right = [result for result in proofs if is_right(*result)]
    # Two-way gold does not say which rows are contradictions, so there only entailments count.
    provable = [pair for pair, _ in results if pair.label in VERDICTS]
    covered = sum(pair.label is not Label.NON_ENTAILMENT for pair, _ in right)
    return (
        f"| {name} | {len(results)} | {mean(is_right(*result) for result in results):.1%} "
        f"| {calibration_error(results):.3f} | {len(right)} of {len(proofs)} "
        f"| {covered / max(len(provable), 1):.1%} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--engine", default="proof")
    parser.add_argument("--model")
    parser.add_argument("--sample", type=int, help="judge a seeded sample of each file")
    options = parser.parse_args()
    engine = entails.load(options.engine, model=options.model)
    saved = (
        RESULTS / f"{options.folder.name}-{options.engine}-{Path(options.model or 'default').name}"
    )
    saved.mkdir(parents=True, exist_ok=True)
    by_phenomenon, provable = defaultdict(list), 0
    print(engine.signature, "\n\n| set | pairs | accuracy | ECE | proofs right | covered |")
    for path in sorted(options.folder.glob("*.jsonl")):
        pairs = [pair for pair in read_pairs(path) if isinstance(pair, Pair) and pair.label]
        if options.sample and len(pairs) > options.sample:
            pairs = random.Random(0).sample(pairs, options.sample)
        judgements = engine.judge_all((pair.text, pair.hypothesis) for pair in pairs)
        results = list(zip(pairs, judgements, strict=True))
        with atomic_output(saved / path.name) as stream:
            write_rows(
                ({**each.to_dict(), "id": pair.id} for pair, each in results), stream, "jsonl"
            )
        print(summary(path.stem, results), flush=True)
        provable += sum(pair.label in VERDICTS for pair in pairs)
        for pair, judgement in results:
            if judgement.basis is Basis.PROOF:
                for phenomenon in {step.phenomenon for step in judgement.steps}:
                    by_phenomenon[phenomenon].append(is_right(pair, judgement))
    print("\n| phenomenon | proofs right | covered |")
    for phenomenon, right in sorted(by_phenomenon.items(), key=lambda entry: -len(entry[1])):
        print(f"| {phenomenon} | {sum(right)} of {len(right)} | {sum(right) / provable:.1%} |")


if __name__ == "__main__":
    main()
