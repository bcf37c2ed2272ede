"""Run a method of mining, write its rules, and say what was found."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rich.console import Console

from entails.acquisition.mined_rule import MinedRule
from entails.cli.console import Output, complain, print_json, progress, stderr
from entails.cli.files import STANDARD_STREAM
from entails.cli.unfinished import refuse_bad_resume, saved_work
from entails.cli.writing import FORMS_BY_SUFFIX, open_output, refuse_bad_output, write_table
from entails.errors import InputError
from entails.evaluation.view import plain_table
from entails.formats import BadRow, write_rows
from entails.formats.atomic import ATOMIC_PAIRS
from entails.proof.signature import VERSION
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
    def pairs_form(self) -> str:
        return FORMS_BY_SUFFIX.get(self.pairs.suffix.lower() if self.pairs else "", "jsonl")

    @property
    def console(self) -> Console:
        return stderr() if self.output == STANDARD_STREAM else Output()

    def refuse_bad_usage(self, sources: Sequence[Path], resume: bool) -> None:
        for file in filter(None, (self.output, self.pairs)):
            refuse_bad_output(file, sources)
        if self.output.suffix.lower() in FORMS_BY_SUFFIX:
            raise InputError("Rules are written as JSON Lines. `entails review` makes a table.")
        if self.pairs_form == "html":
            raise InputError("Atomic pairs are written as JSON Lines, .csv or .xlsx, not as HTML.")
        if self.pairs and (
            self.pairs == STANDARD_STREAM or self.pairs.resolve() == self.output.resolve()
        ):
            raise InputError("--pairs needs a file of its own.")
        refuse_bad_resume(self.output, resume)

    def write(self, rules: Iterable[MinedRule]) -> None:
        with open_output(self.output) as stream:
            write_rows((rule.to_dict() for rule in rules), stream)

    def report(self, kept: int, summary: Mapping[str, Any], errors: Sequence[str]) -> None:
        if self.output != STANDARD_STREAM and self.as_json:
            print_json(summary)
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
    saving = saved_work(to.output, settings, resume, "step")
    with saving as saved, running(plan, engine, load, saved) as run:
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
    resume: bool,
) -> None:
    from entails.acquisition.corpus import TOP, mine_corpus
    from entails.neural import DEFAULT_MODEL, NliModel

    errors: list[str] = []

    def note(row: BadRow) -> None:
        errors.append(row.error)
        complain(row.error)

    settings = {
        "the command": "mine",
        "the version": VERSION,
        "--method": method,
        "--pivot": ", ".join(pivots),
        "--parser": str(recipe.parser or ""),
    }
    with saved_work(to.output, settings, resume, "sentence") as saved:
        rules = mine_corpus(
            sources,
            method,
            pivots=pivots,
            top=top or TOP,
            parser=str(recipe.parser) if recipe.parser else None,
            jobs=jobs,
            scheduler=scheduler,
            on_error=note,
            saved=saved,
            model=NliModel(recipe.model or DEFAULT_MODEL, device=recipe.device),
        )
        to.write(rules)
    to.report(len(rules), {"rules": {"kept": len(rules)}, "errors": errors}, errors)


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
