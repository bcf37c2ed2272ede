"""Run a method of mining, write its rules, and say what was found."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rich.console import Console

from entails.acquisition.mined_rule import MinedRule
from entails.cli.console import Output, complain, progress, stderr
from entails.cli.files import STANDARD_STREAM
from entails.cli.writing import FORMS_BY_SUFFIX, open_output, refuse_overwriting, write_table
from entails.errors import InputError
from entails.evaluation.view import plain_table
from entails.formats import BadRow, write_rows
from entails.formats.atomic import ATOMIC_PAIRS
from entails.formats.output.partial import PartialFile, partial_file
from entails.formats.output.writing import is_replaceable
from entails.recipe import Recipe
from entails.render import counted, printable

if TYPE_CHECKING:
    from entails.acquisition.revisions import Plan

_TITLES = {"pairs": "Sentence pairs"}
_LABELS = {
    "pairs.minor": "minor editing",
    "pairs.major": "major editing",
    "rules.extracted": "before generalization",
    "rules.distinct": "after generalization and merging",
    "rules.generalized": "occurrences left",
}
_DROPPED = {
    *("typo", "correction", "not_atomic", "grammar", "not_english"),
    *("no_common_context", "antonyms", "doubtful"),
}


@dataclass(frozen=True)
class Destination:
    output: Path
    pairs: Path | None
    as_json: bool

    @property
    def keeps_work(self) -> bool:
        return self.output != STANDARD_STREAM and is_replaceable(self.output)

    @property
    def pairs_form(self) -> str:
        return FORMS_BY_SUFFIX.get(self.pairs.suffix.lower() if self.pairs else "", "jsonl")

    @property
    def console(self) -> Console:
        return stderr() if self.output == STANDARD_STREAM else Output()

    def refuse_bad_usage(self, sources: Sequence[Path], resume: bool) -> None:
        for file in filter(None, (self.output, self.pairs)):
            refuse_overwriting(file, sources)
            if not file.parent.is_dir():  # or it would show only after hours of work
                raise InputError(f"Cannot write {file}: there is no folder {file.parent}.")
        if self.output.suffix.lower() in FORMS_BY_SUFFIX:
            raise InputError("Rules are written as JSON Lines. `entails review` makes a table.")
        if self.pairs_form == "html":
            raise InputError("Atomic pairs are written as JSON Lines, .csv or .xlsx, not as HTML.")
        if self.pairs and (
            self.pairs == STANDARD_STREAM or self.pairs.resolve() == self.output.resolve()
        ):
            raise InputError("--pairs needs a file of its own.")
        if resume and not self.keeps_work:
            raise InputError("--resume needs -o FILE: the finished work is kept beside that file.")

    def write(self, rules: Iterable[MinedRule]) -> None:
        with open_output(self.output) as stream:
            write_rows((rule.to_dict() for rule in rules), stream)

    def report(self, kept: int, summary: Mapping[str, Any], errors: Sequence[str]) -> None:
        if self.output != STANDARD_STREAM and self.as_json:
            print(json.dumps(summary), flush=True)
        elif self.output != STANDARD_STREAM:
            advice = " Use them with --rules, and accept them with `entails review`." * bool(kept)
            written = f"{printable(str(self.output))} has {counted(kept, 'rule')}."
            self.console.print(written + advice, soft_wrap=True)
        if errors:
            raise InputError(
                f"Not all of the input was mined: see the {counted(len(errors), 'fault')} above."
            )


def from_revisions(plan: "Plan", recipe: Recipe, to: Destination, resume: bool) -> None:
    from entails.acquisition.revisions import running

    engine = recipe.load()
    load = recipe.for_workers(engine, plan.jobs, plan.scheduler).load
    settings = {
        "the command": "mine",
        "the input": ", ".join(map(str, plan.paths)),
        "the engine's signature": engine.signature,
        "--device": recipe.device,
        "--seed": ", ".join(plan.seeds),
        "--by-part": plan.by_part,
    }
    with _saving(to, settings, resume) as saved, running(plan, engine, load, saved) as run:
        with progress(run.extract(), "Reading edits") as tallies:
            for tally in tallies:
                for message in (*(f"Warning: {each}" for each in tally.warnings), *tally.errors):
                    complain(message)
        with progress(run.test(), "Testing rules") as rules:
            for _ in rules:
                pass
        result = run.result()
        if to.pairs:
            rows = (pair.to_dict() for pair in run.atomic_pairs(result.rules))
            write_table(rows, to.pairs, to.pairs_form, ATOMIC_PAIRS)
        to.write(result.rules)
    if not to.as_json:
        _print_counts(result.counts, to.console)
    pages = result.counts.get("pages")
    if pages and pages["read"] == pages["one_version"] > 0:
        complain("Warning: no page has two versions. Give a history, or dumps of two dates.")
    to.report(len(result.rules), result.to_dict(), result.errors)


def from_corpus(
    sources: Sequence[Path],
    method: str,
    pivots: Sequence[str],
    top: int | None,
    recipe: Recipe,
    jobs: int,
    scheduler: str | None,
    to: Destination,
) -> None:
    from entails.acquisition.corpus import mine_corpus
    from entails.neural import DEFAULT_MODEL, NliModel

    errors: list[str] = []

    def note(row: BadRow) -> None:
        errors.append(row.error)
        complain(row.error)

    rules = mine_corpus(
        sources,
        method,
        pivots=pivots,
        top=top or 20,
        parser=str(recipe.parser) if recipe.parser else None,
        jobs=jobs,
        scheduler=scheduler,
        on_error=note,
        model=NliModel(recipe.model or DEFAULT_MODEL, device=recipe.device),
    )
    to.write(rules)
    to.report(len(rules), {"rules": {"kept": len(rules)}, "errors": errors}, errors)


@contextmanager
def _saving(
    to: Destination, settings: Mapping[str, Any], resume: bool
) -> Iterator[PartialFile | None]:
    if not to.keeps_work:
        yield None
        return
    with partial_file(to.output, settings, resume) as saved:
        if saved.count:
            stderr().print(f"Resuming from {printable(str(saved.path))}.")
        try:
            yield saved
        except BaseException as error:
            if saved.count:
                error.add_note(f"{saved.path} holds the work so far. To go on, add --resume.")
            raise


def _print_counts(counts: Mapping[str, Mapping[str, int]], console: Console) -> None:
    for name, rows in counts.items():
        shown = plain_table(_TITLES.get(name, name.capitalize()), "n")
        for row, count in rows.items():
            label = _LABELS.get(
                f"{name}.{row}", row.replace("_", " ").replace("english", "English")
            )
            is_dropped = name == "rules" and row in _DROPPED
            if count or name in _TITLES or row == "kept":
                shown.add_row(f"  dropped: {label}" if is_dropped else label, f"{count:,}")
        console.print(shown, "")
