"""What a reader must know before trusting a diagnosis."""

from collections import Counter
from collections.abc import Iterator, Sequence

from entails.evaluation.diagnosis.results import SystemDiagnosis
from entails.evaluation.diagnosis.sample import Sample
from entails.evaluation.matching import name_some
from entails.formats import BadRow, Pair
from entails.render import counted


def about_systems(systems: Sequence[SystemDiagnosis]) -> Iterator[str]:
    for system in systems:
        if system.circular:
            yield (
                f"This diagnosis of {system.name} is circular: the rules that it judges by also "
                "made and labelled atomic pairs. Its scores on those, and its indices, show that "
                "it agrees with itself. To measure it, use atomic pairs that people wrote."
            )
        if system.relabelling:
            meant = ", ".join(f"{old} as {new}" for old, new in system.relabelling.items())
            yield (
                f"The labels of {system.name} look permuted: it would score far better with "
                f"{meant}. Check its label order (id2label), and that of the gold."
            )


def about_rows(
    originals: Sequence[Pair | BadRow], sample: Sample, errors: Sequence[str]
) -> Iterator[str]:
    if errors:
        yield f"{counted(len(errors), 'row')} could not be used. The first: {errors[0]}"
    if not sample.atomic:
        yield "There are no atomic pairs, so only the accuracy on the originals is defined."
    if unlabelled := [row.id for row in originals if isinstance(row, Pair) and not row.label]:
        yield f"These pairs have no gold label, and are not scored: {name_some(unlabelled)}."
    ids = Counter(row.id for row in originals)
    if repeated := [name for name, count in ids.items() if count > 1]:
        yield f"Pairs with the same id share their atomic pairs: {name_some(repeated)}."
    orphans = [item.id for item in sample.derived if item.family not in ids]
    if originals and orphans:
        yield (
            "These atomic pairs have no parent among the pairs, and are scored all the same: "
            f"{name_some(orphans)}."
        )
