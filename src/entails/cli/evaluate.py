"""`entails evaluate`."""

import json
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from entails.cli import options
from entails.cli.console import Output, complain, progress
from entails.cli.exits import Status
from entails.cli.files import input_name
from entails.cli.search import Budget
from entails.errors import InputError

if TYPE_CHECKING:
    from entails.engines import Engine
    from entails.evaluation import Evaluation, SearchEvaluation


def evaluate(
    file: Annotated[
        Path, typer.Argument(help="Gold pairs, or gold searches; - for standard input.")
    ],
    predictions: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Score these saved answers, and run no engine."),
    ] = None,
    index: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Search this index for each gold hypothesis."),
    ] = None,
    budget: Budget = None,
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
    """Score an engine, its searches, or saved predictions against gold labels."""
    from entails import evaluation
    from entails.formats import BadRow, parse_label_mapping
    from entails.formats.searches import are_searches

    mapping = None if labels is None else parse_label_mapping(labels)
    load = partial(options.load_engine, engine, model, parser, rules, only, without, today)
    if budget is not None and index is None:
        raise InputError("--budget is for searches, so it needs --index.")
    scores: Evaluation | SearchEvaluation
    if index is not None or are_searches(file, predictions):
        if two_way:
            raise InputError("--two-way is for pairs. Searches are scored for each label.")
        scores, rows = _score_searches(file, predictions, mapping, load, index, budget)
        view = evaluation.render_search_evaluation(scores)
    else:
        scores, rows = _score_pairs(file, predictions, mapping, load, two_way)
        view = evaluation.render_evaluation(scores)
    if as_json:
        print(json.dumps(scores.to_dict()), flush=True)
    else:
        Output().print(view)
    errors = dict.fromkeys(row.error for row in rows if isinstance(row, BadRow))
    for error in errors:
        complain(error)
    if errors:
        sys.exit(Status.BAD_INPUT)


def _score_pairs(
    file: Path,
    predictions: Path | None,
    mapping: dict[str, str] | None,
    load: Callable[[], "Engine"],
    two_way: bool,
) -> tuple["Evaluation", Sequence[object]]:
    """The scores, and all the rows that were read or made."""
    from entails import evaluation
    from entails.formats import BadRow, Pair, Prediction, read_pairs, read_predictions
    from entails.proof import Judgement

    gold = list(read_pairs(file, labels=mapping))
    if not any(isinstance(row, Pair) and row.label for row in gold):
        cause = next((f" {row.error}" for row in gold if isinstance(row, BadRow)), "")
        raise InputError(f"No pair in {input_name(file)} has a gold label.{cause}")

    answers: list[Prediction | Judgement | BadRow]
    if predictions is None:
        from entails.cli.rows import judge_rows

        decider = load()
        decider.prepare()
        with progress(judge_rows(decider, gold, input_name(file)), "Judging", len(gold)) as results:
            answers = list(results)
        signature = decider.signature
    else:
        answers = list(read_predictions(predictions, labels=mapping))
        signature = f"predictions:{predictions.name}"

    scores = evaluation.evaluate(gold, answers, two_way=two_way, signature=signature)
    return scores, [*gold, *answers]


def _score_searches(
    file: Path,
    predictions: Path | None,
    mapping: dict[str, str] | None,
    load: Callable[[], "Engine"],
    index: Path | None,
    budget: int | None,
) -> tuple["SearchEvaluation", Sequence[object]]:
    from entails import evaluation, open_index
    from entails.formats import BadRow
    from entails.formats.searches import Found, Query, read_found, read_gold_queries
    from entails.proof import Search

    gold = list(read_gold_queries(file, mapping))
    answers: list[Search | Found | BadRow]
    if index is not None and predictions is None:
        searcher = open_index(index, engine=load(), budget=budget)
        queries = {row.hypothesis: row for row in gold if isinstance(row, Query)}
        with progress(searcher.search_all(queries.values()), "Searching", len(queries)) as results:
            answers = list(results)
        signature = searcher.signature
    elif predictions is not None and index is None:
        answers = list(read_found(predictions, mapping))
        signature = f"predictions:{predictions.name}"
    else:
        raise InputError("To score searches, give either --index or --predictions.")
    return evaluation.evaluate_searches(gold, answers, signature=signature), [*gold, *answers]
