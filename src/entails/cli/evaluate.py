"""`entails evaluate`."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from entails.cli import options
from entails.cli.console import Output, complain, progress
from entails.cli.exits import Status
from entails.cli.files import input_name
from entails.errors import InputError


def evaluate(
    file: Annotated[Path, typer.Argument(help="Pairs with gold labels; - for standard input.")],
    predictions: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Score these saved answers, and run no engine."),
    ] = None,
    two_way: Annotated[
        bool, typer.Option("--two-way", help="Count contradiction and unknown as one label.")
    ] = False,
    labels: Annotated[
        str | None,
        typer.Option(
            metavar="MAPPING",
            help="What the files' own labels mean, as in 0=entailment,1=neutral,2=contradiction.",
        ),
    ] = None,
    as_json: options.Json = False,
    engine: options.EngineName = "proof",
    model: options.Model = None,
    parser: options.Parser = None,
    rules: options.Rules = None,
    only: options.Only = None,
    without: options.Without = None,
    today: options.Today = None,
) -> None:
    """Score an engine, or saved predictions, against gold labels."""
    from entails import evaluation
    from entails.formats import (
        BadRow,
        Pair,
        Prediction,
        parse_label_mapping,
        read_pairs,
        read_predictions,
    )
    from entails.proof import Judgement

    mapping = None if labels is None else parse_label_mapping(labels)
    gold = list(read_pairs(file, labels=mapping))
    if not any(isinstance(row, Pair) and row.label for row in gold):
        cause = next((f" {row.error}" for row in gold if isinstance(row, BadRow)), "")
        raise InputError(f"No pair in {input_name(file)} has a gold label.{cause}")

    answers: list[Prediction | Judgement | BadRow]
    if predictions is None:
        from entails.cli.rows import judge_rows

        decider = options.load_engine(engine, model, parser, rules, only, without, today)
        decider.prepare()
        with progress(judge_rows(decider, gold, input_name(file)), "Judging", len(gold)) as results:
            answers = list(results)
        signature = decider.signature
    else:
        answers = list(read_predictions(predictions, labels=mapping))
        signature = f"predictions:{predictions.name}"

    scores = evaluation.evaluate(gold, answers, two_way=two_way, signature=signature)
    if as_json:
        print(json.dumps(scores.to_dict()), flush=True)
    else:
        Output().print(evaluation.render_evaluation(scores))
    errors = dict.fromkeys(row.error for row in (*gold, *answers) if isinstance(row, BadRow))
    for error in errors:
        complain(error)
    if errors:
        sys.exit(Status.BAD_INPUT)
