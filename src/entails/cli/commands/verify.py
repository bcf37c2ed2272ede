"""`entails verify`."""

import json
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from rich.text import Text

from entails.cli import options
from entails.cli.console import Output, print_json, progress
from entails.cli.exits import Status
from entails.cli.files import input_name
from entails.errors import InputError
from entails.proof import Check, CheckedClaim, Hit, Judgement, Outcome, Search, Verification

if TYPE_CHECKING:
    from entails.formats import BadRow
    from entails.verify import Verifier

_COLOURS = {
    Outcome.VERIFIED: "green",
    Outcome.RESTS_ON_MODEL: "magenta",
    Outcome.FAILED: "red",
    Outcome.CANNOT_CHECK: "yellow",
}


def verify(
    file: Annotated[
        Path, typer.Argument(help="Saved judgements, checks or searches; - for standard input.")
    ],
    as_json: options.Json = False,
    parser: options.Parser = None,
    rules: options.Rules = None,
) -> None:
    """Replay saved judgements, without search or the model, and name each step that fails."""
    from entails.formats import BadRow, read_json_rows
    from entails.verify import Verifier

    verifier = Verifier(parser=parser, rules=tuple(rules or ()))
    with progress(read_json_rows(file), "Verifying") as rows:
        results = [
            result
            for row in rows
            for result in (
                [row] if isinstance(row, BadRow) else _verify_row(verifier, input_name(file), *row)
            )
        ]
    if not results:
        raise InputError(f"There are no judgements in {input_name(file)}.")
    if as_json:
        print_json(_as_dict(results))
    else:
        _report(results)
    if any(isinstance(result, BadRow) for result in results):
        sys.exit(Status.BAD_INPUT)
    if not all(map(_is_accepted, results)):
        sys.exit(Status.GATE_FAILED)


def _verify_row(
    verifier: "Verifier", file_name: str, line: int, row: dict[str, Any]
) -> "Sequence[Verification | BadRow]":
    from entails.formats import BadRow

    name = f"line {line}" if row.get("id") is None else str(row["id"])
    if "error" in row:
        reason = f"The pair was not judged: {row['error']}"
        return [Verification(Outcome.CANNOT_CHECK, name, reason=reason)]
    try:
        if "claims" in row or "hits" in row:
            return _verify_findings(verifier, name, row)
        if isinstance(generated := row.get("sentences"), list):
            return [
                replace(verifier.verify(Judgement.from_dict(each)), id=f"{name}, sentence {number}")
                for number, each in enumerate(generated, 1)
            ]
        return [replace(verifier.verify(Judgement.from_dict(row)), id=name)]
    except InputError as error:
        return [BadRow(name, f"{file_name}, line {line}: {error}")]


def _verify_findings(verifier: "Verifier", name: str, row: dict[str, Any]) -> list[Verification]:
    """Each claim of a check or hit of a search, and the verdict that they add up to."""
    from entails.proof.validation import validated
    from entails.render import on_own_text

    findings: tuple[CheckedClaim, ...] | tuple[Hit, ...]
    if "claims" in row:
        check = validated(Check, row)
        kind, findings, field, verdict = "claim", check.claims, "label", json.dumps(check.label)
    else:
        search = validated(Search, row)
        kind, findings, field, verdict = "hit", search.hits, "novel", json.dumps(search.novel)
    for saved in row[f"{kind}s"]:
        Judgement.from_dict(saved)  # refuses a newer format, and impossible probabilities
    results = [
        replace(verifier.verify(judgement), id=f"{name}, {kind} {number}")
        for number, judgement in enumerate(map(on_own_text, findings), 1)
    ]
    if (stated := json.dumps(row.get(field))) != verdict:
        reason = f"its {field!r} is {stated}, but its {kind}s give {verdict}"
        results.append(Verification(Outcome.FAILED, name, reason=reason))
    return results or [Verification(Outcome.VERIFIED, name, reason=f"It has no {kind}s to replay.")]


def _is_accepted(result: "Verification | BadRow") -> bool:
    return isinstance(result, Verification) and result.accepted


def _counts(results: "list[Verification | BadRow]") -> dict[str, int]:
    found = Counter(
        result.outcome if isinstance(result, Verification) else "unreadable" for result in results
    )
    return {str(outcome): found[outcome] for outcome in (*Outcome, "unreadable")}


def _as_dict(results: "list[Verification | BadRow]") -> dict[str, Any]:
    return {
        "n": len(results),
        "accepted": sum(map(_is_accepted, results)),
        "counts": _counts(results),
        "results": [result.to_dict() for result in results],
    }


def _report(results: "list[Verification | BadRow]") -> None:
    console = Output()
    # What went wrong comes last, beside the summary, where a long list cannot hide it.
    for result in sorted(results, key=_is_accepted, reverse=True):
        console.print(_line(result), soft_wrap=True)
    counts = ", ".join(f"{outcome}: {n:,}" for outcome, n in _counts(results).items() if n)
    accepted = sum(map(_is_accepted, results))
    console.print(f"\n{accepted:,} of {len(results):,} accepted ({counts})", style="bold")


def _line(result: "Verification | BadRow") -> Text:
    from entails.render import printable

    name = f"{printable(result.id or '')}: "
    if not isinstance(result, Verification):
        return Text.assemble(name, ("unreadable", "red"), f". {printable(result.error)}")
    where = ""
    if result.failed_step is not None:
        where = f" at step {result.failed_step}"
    elif result.accepted and result.model_steps:
        steps = "step" if len(result.model_steps) == 1 else "steps"
        where = f" at {steps} {', '.join(map(str, result.model_steps))}"
    reason = f". {printable(result.reason)}" if result.reason else ""
    return Text.assemble(name, (result.outcome.value, _COLOURS[result.outcome]), where, reason)
