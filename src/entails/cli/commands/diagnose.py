"""`entails diagnose`."""

import json
import sys
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from entails.api.judging import load as load_engine
from entails.cli import options
from entails.cli.console import Output, complain, progress
from entails.cli.exits import Status
from entails.errors import InputError
from entails.recipe import Recipe

if TYPE_CHECKING:
    from entails.engines import Engine
    from entails.evaluation.diagnosis import Diagnosis

_SYSTEMS, _ATOMIC = "Systems", "Without --atomic"
_PAGES = (".html", ".htm")


def diagnose(
    pairs: Annotated[
        Path | None,
        typer.Option(
            "--pairs", "--input", "-i", metavar="FILE", help="The original pairs, with gold labels."
        ),
    ] = None,
    atomic: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Their atomic pairs. Otherwise they are made here."),
    ] = None,
    predictions: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="FILE",
            help="A system's labels for the ids of both files. Repeatable.",
            rich_help_panel=_SYSTEMS,
        ),
    ] = None,
    engine: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="One of our engines. With no system named, it is proof.",
            rich_help_panel=_SYSTEMS,
        ),
    ] = None,
    model: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME|DIR",
            help="A Hugging Face NLI model: alone, or inside --engine if that is given. "
            "Repeatable.",
            rich_help_panel=_SYSTEMS,
        ),
    ] = None,
    system: Annotated[
        list[str] | None,
        typer.Option(
            metavar="SYSTEM",
            help="Any of these three, or a Python function of a text and a hypothesis, as "
            "module:function or file.py:function. Repeatable.",
            rich_help_panel=_SYSTEMS,
        ),
    ] = None,
    ablate: Annotated[
        bool,
        typer.Option("--ablate", help="Also run our engine without each component and resource."),
    ] = False,
    two_way: options.TwoWay = False,
    labels: Annotated[
        str | None,
        typer.Option(
            metavar="MAPPING",
            help="What the labels of files, functions and models mean, as in "
            "0=entailment,1=neutral,2=contradiction or LABEL_0=entailment,….",
        ),
    ] = None,
    negatives: Annotated[
        bool, typer.Option(help="Balance each phenomenon with negatives.", rich_help_panel=_ATOMIC)
    ] = True,
    seed: Annotated[
        int, typer.Option(metavar="N", help="For those negatives.", rich_help_panel=_ATOMIC)
    ] = 0,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Also write a report: .html or .json."),
    ] = None,
    save: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR", help="Keep the atomic pairs that are made, and each system's answers."
        ),
    ] = None,
    as_json: options.Json = False,
    jobs: options.Jobs = 1,
    scheduler: options.Scheduler = None,
    recipe: Recipe = options.ENGINE,
) -> None:
    """Find what NLI systems can and cannot do, phenomenon by phenomenon."""
    from entails.cli.writing import refuse_overwriting
    from entails.evaluation import diagnosis
    from entails.evaluation.diagnosis.diagnosing import SAVED_ATOMIC
    from entails.formats import parse_label_mapping

    if pairs is None and atomic is None:
        raise InputError("Give the pairs with --pairs FILE, atomic ones with --atomic, or both.")
    inputs = [pairs, atomic, *map(Path, (*(predictions or ()), *(system or ()), *recipe.rules))]
    if output:
        _refuse_bad_output(output)
        refuse_overwriting(output, inputs)
    if save and not atomic:
        refuse_overwriting(save / SAVED_ATOMIC, inputs)

    load = partial(_load, {**vars(recipe), "jobs": jobs, "scheduler": scheduler})
    systems: list[diagnosis.Given] = [*(predictions or ())]
    if model and engine in (None, "model"):
        systems += [diagnosis.Model(name, recipe.device) for name in model]
    elif engine:
        systems += [load(engine, model=name) for name in model] if model else [load(engine)]
    with redirect_stdout(sys.stderr):  # what a user's function prints is no part of the result
        found = diagnosis.diagnose(
            pairs,
            atomic,
            [*systems, *(system or ())] or recipe.engine,
            load=load,
            two_way=two_way,
            ablate=ablate,
            negatives=negatives,
            seed=seed,
            labels=None if labels is None else parse_label_mapping(labels),
            device=recipe.device,
            save=save,
            progress=progress,
        )
    _report(found, output, as_json)


def _load(given: dict[str, Any], engine: str, **changes: Any) -> "Engine":
    return load_engine(**{**given, "engine": engine, **changes})


def _refuse_bad_output(output: Path) -> None:
    """Now, and not after the systems have run."""
    if output.suffix.lower() not in (*_PAGES, ".json"):
        raise InputError(f"A report is a page or JSON. Let {output} end in .html or .json.")
    if not output.parent.is_dir():
        raise InputError(f"Cannot write {output}: there is no folder {output.parent}.")


def _report(found: "Diagnosis", output: Path | None, as_json: bool) -> None:
    from entails.formats import atomic_output

    if output:
        is_page = output.suffix.lower() in _PAGES
        with atomic_output(output) as stream:
            stream.write(found.to_html() if is_page else json.dumps(found.to_dict()) + "\n")
    if as_json:
        print(json.dumps(found.to_dict()), flush=True)
        for warning in found.warnings:
            complain(f"Warning: {warning}")
    else:
        Output().print(found)
    for error in found.errors:
        complain(error)
    if found.errors:
        sys.exit(Status.BAD_INPUT)
