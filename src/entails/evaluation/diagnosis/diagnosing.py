"""From pairs and systems to a `Diagnosis`."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from entails.errors import InputError
from entails.evaluation.diagnosis import baselines
from entails.evaluation.diagnosis.comparison import compare
from entails.evaluation.diagnosis.results import Diagnosis, SystemDiagnosis
from entails.evaluation.diagnosis.sample import (
    AtomicPairs,
    Item,
    Pairs,
    Progress,
    Run,
    Sample,
    atomic_rows,
    no_progress,
    original_rows,
)
from entails.evaluation.diagnosis.scores import score_system
from entails.evaluation.diagnosis.systems import (
    EngineSystem,
    Labels,
    Load,
    SavedSystem,
    System,
    Systems,
    open_systems,
)
from entails.evaluation.diagnosis.warnings import about_rows, about_systems
from entails.evaluation.scoring import fingerprint
from entails.formats import AtomicPair, BadRow, Pair, Prediction, atomic_output, write_rows
from entails.formats.output.partial import PartialFile
from entails.formats.output.writing import refuse_unwritable
from entails.proof import Label
from entails.proof.signature import sign

SAVED_ATOMIC = "atomic.jsonl"
Answers = Mapping[Item, Prediction | BadRow]


def diagnose(
    pairs: Pairs | None,
    atomic: AtomicPairs | None = None,
    systems: Systems = "proof",
    *,
    load: Load,
    two_way: bool = False,
    ablate: bool = False,
    negatives: bool = True,
    seed: int = 0,
    labels: Labels = None,
    device: str = "cpu",
    save: str | Path | None = None,
    progress: Progress = no_progress,
    saved: PartialFile | None = None,
) -> Diagnosis:
    """Run each system on the pairs and on their atomic pairs, and score it by phenomenon.

    `load` is `entails.load`. It makes the engines that are given by name and, without `atomic`,
    the rules that decompose the pairs. `save` is a folder for those pairs and for the answers.
    `saved` takes the engines' judgements as they come, and holds those of a run that was stopped.
    """
    if pairs is None and atomic is None:
        raise InputError("There is nothing to diagnose on: give pairs, atomic pairs or both.")
    originals = [] if pairs is None else original_rows(pairs, labels)
    parts = None if atomic is None else atomic_rows(atomic, labels)
    opened = open_systems(systems, load, labels, device, saved)
    if ablate:
        _ready_for_ablation(opened)
    folder = _made(Path(save)) if save else None
    answer_files = _answer_files(opened, folder) if folder else {}
    if parts is None:
        _refuse_answers_to_originals_only(opened, originals)
        parts = _decomposed(originals, load, negatives, seed, progress)
        if folder:
            _save((row.to_dict() for row in parts), folder / SAVED_ATOMIC)

    errors = [row.error for row in (*originals, *parts) if isinstance(row, BadRow)]
    sample = _scorable(_sample(originals, parts), errors)
    answers = _ask_all(opened, sample.items, answer_files, progress)
    # A pair that one system cannot judge is left out for all, so that they stay comparable.
    failed = [(i, a) for each in answers for i, a in each.items() if isinstance(a, BadRow)]
    errors = list(dict.fromkeys((*errors, *(answer.error for _, answer in failed))))
    sample = _scorable(sample.without({item for item, _ in failed}), errors)

    overlaps = {item: baselines.word_overlap(item) for item in sample.items}
    runs = [_run(*each, sample, two_way) for each in zip(opened, answers, strict=True)]
    found = [_score(*each, sample, ablate, progress) for each in zip(opened, runs, strict=True)]
    simple = [baselines.overlap_baseline(sample, overlaps), baselines.bias_baseline(sample)]
    gold = sorted((i.text, i.hypothesis, i.label, i.phenomenon) for i in sample.items)
    return Diagnosis(
        systems=[*found, *(score_system(run, sample) for run in simple)],
        comparisons=compare([*runs, *simple], sample),
        counts={
            "pairs": len(sample.pairs),
            "decomposed": len(sample.decomposed),
            "atomic": len(sample.derived),
            "added_negatives": len(sample.atomic) - len(sample.derived),
        },
        word_overlap={
            "pairs": baselines.overlap_by_label(sample.pairs, overlaps),
            "atomic": baselines.overlap_by_label(sample.atomic, overlaps),
        },
        cooccurrence=baselines.cooccurrence(sample),
        warnings=[
            *about_systems(found),
            *about_rows(originals, sample, errors),
            *(warning for system in opened for warning in system.warnings),
        ],
        errors=errors,
        signature=sign(gold=fingerprint(gold), n=str(len(gold))),
        sample=sample,
        runs=[*runs, *simple],
    )


def _ready_for_ablation(systems: Sequence[System]) -> None:
    from entails.evaluation.diagnosis.insides import ready_for_ablation

    engines = [each for each in systems if isinstance(each, EngineSystem)]
    if not sum(map(ready_for_ablation, engines)):
        raise InputError("Only the engines proof and rules have parts to ablate. Diagnose one.")


def _refuse_answers_to_originals_only(
    systems: Sequence[System], originals: Sequence[Pair | BadRow]
) -> None:
    ids = {row.id for row in originals}
    for system in systems:
        if isinstance(system, SavedSystem) and all(row.id in ids for row in system.rows):
            raise InputError(
                f"{system.path} has no answers to atomic pairs. Make them with `entails "
                "decompose`, add the system's answers to the file, and give them with --atomic."
            )


def _decomposed(
    rows: Sequence[Pair | BadRow], load: Load, negatives: bool, seed: int, progress: Progress
) -> list[AtomicPair | BadRow]:
    """By all the rules, also where a diagnosed engine lacks some."""
    from entails.engines import ProofEngine
    from entails.evaluation.atomic.decomposer import Decomposer

    rules = load(engine="rules", only=(), without=(), jobs=1, scheduler=None)
    assert isinstance(rules, ProofEngine)
    rules.prepare()  # a fault of the parser must not be put down to a pair
    decomposer = Decomposer(rules.parser, rules.toolkit)
    found: list[AtomicPair | BadRow] = []
    pairs = [row for row in rows if isinstance(row, Pair)]
    with progress(decomposer.run_all(pairs, negatives, seed), "Decomposing", len(pairs)) as results:
        for each in results:
            if isinstance(each, BadRow):
                found.append(BadRow(each.id, f"Cannot decompose the pair {each.error}"))
            else:
                found += each.atomic
    return found


def _sample(originals: Iterable[Pair | BadRow], parts: Iterable[AtomicPair | BadRow]) -> Sample:
    pairs = (row for row in originals if isinstance(row, Pair))
    return Sample(
        [Item(row.id, row.id, row.text, row.hypothesis, row.label) for row in pairs if row.label],
        [Item.of_atomic(row) for row in parts if isinstance(row, AtomicPair)],
    )


def _scorable(sample: Sample, errors: Sequence[str]) -> Sample:
    if not sample.items:
        cause = errors[0] if errors else "No pair has a gold label, and there is no atomic pair."
        raise InputError(f"There is nothing to score. {cause}")
    return sample


def _answer_files(systems: Sequence[System], folder: Path) -> dict[System, Path]:
    """Where the answers of the systems that run will go. A bad place is refused before they do."""
    read = {each.path.resolve() for each in systems if isinstance(each, SavedSystem)}
    files = {}
    for system in systems:
        if not isinstance(system, SavedSystem):
            name = re.sub(r"[^\w.()-]+", "-", system.name)
            files[system] = file = _made(folder / "predictions") / f"{name}.jsonl"
            if file.resolve() in read:
                raise InputError(f"{file} is an input. Choose another folder to save in.")
            refuse_unwritable(file)
    return files


def _ask_all(
    systems: Sequence[System],
    items: Sequence[Item],
    files: Mapping[System, Path],
    progress: Progress,
) -> list[Answers]:
    answers: dict[System, Answers] = {}
    # Files first: a missing id should not wait for a slow model.
    for system in sorted(systems, key=lambda each: not isinstance(each, SavedSystem)):
        with progress(system.answer(items), system.name, len(items)) as given:
            answers[system] = dict(zip(items, given, strict=True))
        if system in files:
            _save(map(asdict, answers[system].values()), files[system])
    return [answers[system] for system in systems]


def _run(system: System, answers: Answers, sample: Sample, two_way: bool) -> Run:
    kept = {item: said for item in sample.items if isinstance(said := answers[item], Prediction)}
    labels = {said.label for said in kept.values()}
    is_two_way = labels - {Label.ENTAILMENT} == {Label.NON_ENTAILMENT}
    return Run(system.name, system.signature, kept, two_way or is_two_way)


def _score(
    system: System, run: Run, sample: Sample, ablate: bool, progress: Progress
) -> SystemDiagnosis:
    found = score_system(run, sample)
    if not isinstance(system, EngineSystem):
        return found
    from entails.evaluation.diagnosis.insides import look_inside

    return look_inside(found, system, run, sample, ablate, progress)


def _made(folder: Path) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"Cannot make the folder {folder}: {error.strerror}.") from error
    return folder


def _save(rows: Iterator[Mapping[str, Any]], path: Path) -> None:
    with atomic_output(path) as stream:
        write_rows(rows, stream)
