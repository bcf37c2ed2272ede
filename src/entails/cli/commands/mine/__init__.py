"""`entails mine`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from entails.cli import options
from entails.cli.files import STANDARD_STREAM
from entails.errors import InputError
from entails.recipe import Recipe

_REVISIONS, _CORPUS = "From revisions", "From a corpus"


class Method(StrEnum):
    REVISIONS = "revisions"
    DIRT = "dirt"
    TEASE = "tease"
    VERBS = "verbs"
    DIRECTIONAL = "directional"


def mine(
    sources: Annotated[
        list[Path],
        typer.Argument(
            help="MediaWiki exports (- for standard input), or rows with old and new. "
            "For the other methods: documents, folders or an index."
        ),
    ],
    output: Annotated[
        Path, options.output_option("The rule file to write.", "RULES")
    ] = STANDARD_STREAM,
    method: Annotated[
        Method, typer.Option(help="All but the first read a plain corpus.")
    ] = Method.REVISIONS,
    seed: Annotated[
        list[str] | None,
        typer.Option(
            metavar="WORD",
            help="Keep only rules that have this word. Repeatable.",
            rich_help_panel=_REVISIONS,
        ),
    ] = None,
    threshold: Annotated[
        float | None,
        options.threshold_option("Keep rules at least this likely: 0.9 unless given.", _REVISIONS),
    ] = None,
    pairs: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="Also write the rules' atomic pairs: .csv, .xlsx or JSON Lines.",
            rich_help_panel=_REVISIONS,
        ),
    ] = None,
    by_part: Annotated[
        bool,
        typer.Option(
            "--by-part",
            help="Give each worker a whole file to read. For a dump in many parts.",
            rich_help_panel=_REVISIONS,
        ),
    ] = False,
    pivot: Annotated[
        list[str] | None,
        typer.Option(
            metavar="TEMPLATE",
            help='Find rules for a template such as "X inhibit Y". Repeatable.',
            rich_help_panel=_CORPUS,
        ),
    ] = None,
    top: Annotated[
        int | None,
        typer.Option(
            min=1,
            metavar="N",
            help="The most rules for a pivot: 20 unless given.",
            rich_help_panel=_CORPUS,
        ),
    ] = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="With -o, print the counts as JSON.")
    ] = False,
    jobs: options.Jobs = 1,
    scheduler: options.Scheduler = None,
    resume: options.Resume = False,
    model: options.Model = None,
    parser: options.Parser = None,
    device: options.Device = options.DeviceName.CPU,
) -> None:
    """Mine entailment rules from revision histories, or from a corpus."""
    from entails.cli.commands.mine.run import Destination, from_corpus, from_revisions

    of_revisions = {
        "--seed": seed,
        "--threshold": threshold,
        "--pairs": pairs,
        "--by-part": by_part or None,
    }
    others = {"--pivot": pivot, "--top": top} if method is Method.REVISIONS else of_revisions
    if given := [name for name, value in others.items() if value is not None]:
        raise InputError(f"{given[0]} does not go with --method {method}.")
    destination = Destination(output, pairs, as_json)
    destination.refuse_bad_usage(sources, resume)
    recipe = Recipe(model=model, parser=parser, device=device.value)
    if method is not Method.REVISIONS:
        from_corpus(
            sources, method.value, pivot or [], top, recipe, jobs, scheduler, destination, resume
        )
        return
    from entails.acquisition.revisions.mining import MIN_PROBABILITY, Plan

    least = MIN_PROBABILITY if threshold is None else threshold
    plan = Plan(sources, tuple(seed or ()), least, jobs, scheduler, by_part)
    from_revisions(plan, recipe, destination, resume)
