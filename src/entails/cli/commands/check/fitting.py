"""`entails check --fit-threshold`."""

import sys
from collections.abc import Iterable
from dataclasses import asdict

from entails.documents.threshold import fit_threshold
from entails.errors import InputError
from entails.formats import BadRow
from entails.formats.check_rows import CheckRow
from entails.proof import Check

# A conflict or a missing proof sets a score to 0 only once it has passed the threshold. Under this
# one every score passes, so each is what it would be wherever it mattered.
LOWEST_THRESHOLD = sys.float_info.min


def fit(
    checked: Iterable[tuple[CheckRow | BadRow, Check | BadRow]], allow_no_claims: bool
) -> dict[str, float]:
    scored, errors = [], []
    for row, result in checked:
        if isinstance(result, BadRow):
            errors.append(result.error)
        elif isinstance(row, CheckRow):
            always_passes = allow_no_claims and not result.claims
            scored.append((1.0 if always_passes else result.score, bool(row.supported)))
    if errors and not scored:
        raise InputError(f"No row can be used to fit a threshold. The first: {errors[0]}")
    return {"n": len(scored), **asdict(fit_threshold(scored)), "errors": len(errors)}


def describe(fitted: dict[str, float]) -> str:
    return (
        "Fitted on {n:,} answers: {supported:,} supported, {unsupported:,} unsupported.\n\n"
        "          Threshold  Balanced accuracy\n"
        "Fitted    {threshold:<9}  {balanced_accuracy:.1%}\n"
        "Default   {default_threshold:<9}  {default_balanced_accuracy:.1%}\n\n"
        "Use it with --threshold {threshold}. Expect a lower accuracy on new answers."
    ).format_map(fitted)
