"""`entails diagnose`."""

import json
import sys
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from entails.api.judging import load as load_engine
from entails.cli import options
from entails.cli.console import Output, complain, print_json, progress
from entails.cli.exits import Status
from entails.cli.files import STANDARD_STREAM, refuse_reading_twice
from entails.errors import InputError
from entails.recipe import Recipe

if TYPE_CHECKING:
    from entails.evaluation.diagnosis import Diagnosis

_SYSTEMS, _ATOMIC = "Systems", "Without --atomic"
_PAGES = (".html", ".htm")


def diagnose(
    pairs: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="The original pairs, with gold labels."),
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
            metavar="NAME|FILE",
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
    labels: options.Labels = None,
    negatives: Annotated[
        bool, typer.Option(help="Balance each phenomenon with negatives.", rich_help_panel=_ATOMIC)
    ] = True,
    seed: options.Seed = 0,
    output: Annotated[
        Path, options.output_option("Also write a report: .html or .json.")
    ] = STANDARD_STREAM,
    save: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR", help="Keep the atomic pairs that are made, and each system's answers."
        ),
    ] = None,
    as_json: options.Json = False,
    jobs: options.Jobs = 1,
    scheduler: options.Scheduler = None,
    resume: options.Resume = False,
    recipe: Recipe = options.ENGINE,
) -> None:
    """Find what NLI systems can and cannot do, phenomenon by phenomenon."""
    from entails.cli.unfinished import contents, refuse_bad_resume, saved_work
    from entails.cli.writing import refuse_bad_output, refuse_overwriting
    from entails.evaluation import diagnosis
    from entails.evaluation.diagnosis.diagnosing import SAVED_ATOMIC
    from entails.formats import parse_label_mapping

    if pairs is None and atomic is None:
        raise InputError("Give the pairs with --pairs FILE, atomic ones with --atomic, or both.")
    if output != STANDARD_STREAM and output.suffix.lower() not in (*_PAGES, ".json"):
        raise InputError(f"A report is a page or JSON. Let {output} end in .html or .json.")
    named = (*(predictions or ()), *(system or ()), *recipe.rules, *filter(None, [engine]))
    inputs = [pairs, atomic, *map(Path, named)]
    refuse_reading_twice(inputs)
    refuse_bad_output(output, inputs)
    refuse_bad_resume(output, resume)
    if save and not atomic:
        refuse_overwriting(save / SAVED_ATOMIC, inputs)

    load = partial(load_engine, **vars(recipe), jobs=jobs, scheduler=scheduler)
    systems: list[diagnosis.Given] = [*(predictions or ())]
    if model and engine in (None, "model"):
        systems += [diagnosis.Model(name, recipe.device) for name in model]
    elif engine:
        systems += [load(engine=engine, model=name) for name in model or (None,)]
    # Not the systems: each judgement is saved under its engine's signature.
    settings = {"the command": "diagnose", "--labels": labels, "--device": recipe.device}
    with saved_work(output, settings | contents([pairs, atomic]), resume, "judgement") as saved:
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
                saved=saved,
            )
        if output != STANDARD_STREAM:
            _write(found, output)
    _report(found, as_json)


def _write(found: "Diagnosis", output: Path) -> None:
    from entails.formats import atomic_output

    is_page = output.suffix.lower() in _PAGES
    with atomic_output(output) as stream:
        stream.write(found.to_html() if is_page else json.dumps(found.to_dict()) + "\n")


def _report(found: "Diagnosis", as_json: bool) -> None:
    if as_json:
        print_json(found.to_dict())
        for warning in found.warnings:
            complain(f"Warning: {warning}")
    else:
        Output().print(found)
    for error in found.errors:
        complain(error)
    if found.errors:
        sys.exit(Status.BAD_INPUT)
