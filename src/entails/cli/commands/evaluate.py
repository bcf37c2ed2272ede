"""`entails evaluate`."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from entails.cli import options
from entails.cli.commands.search import Budget
from entails.cli.console import Output, complain, print_json
from entails.cli.exits import Status
from entails.cli.files import STANDARD_STREAM, input_name
from entails.errors import InputError
from entails.recipe import Recipe

if TYPE_CHECKING:
    from entails.cli.batch import Batch
    from entails.cli.tasks import Row, Task
    from entails.evaluation import Evaluation, SearchEvaluation
    from entails.formats import BadRow
    from entails.formats.output.tables import Table
    from entails.proof import Judgement, Search

_Result = TypeVar("_Result", bound="Judgement | Search")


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
    two_way: options.TwoWay = False,
    labels: options.Labels = None,
    output: Annotated[
        Path,
        options.output_option(
            "Also save the engine's results: .csv, .xlsx and .html by suffix, otherwise JSON Lines."
        ),
    ] = STANDARD_STREAM,
    as_json: options.Json = False,
    jobs: options.Jobs = 1,
    scheduler: options.Scheduler = None,
    resume: options.Resume = False,
    recipe: Recipe = options.ENGINE,
) -> None:
    """Score an engine, its searches, or saved predictions against gold labels."""
    from entails import evaluation
    from entails.cli.batch import Batch
    from entails.formats import BadRow, parse_label_mapping
    from entails.formats.searches import are_searches

    mapping = None if labels is None else parse_label_mapping(labels)
    batch = Batch(recipe, file, output, jobs, resume, scheduler, prints_results=False)
    batch.refuse_bad_usage(index, predictions)
    if predictions is not None and output != STANDARD_STREAM:
        raise InputError("-o saves an engine's results, and with --predictions no engine runs.")
    if budget is not None and index is None:
        raise InputError("--budget is for searches, so it needs --index.")
    scores: Evaluation | SearchEvaluation
    if index is not None or are_searches(file, predictions):
        if two_way:
            raise InputError("--two-way is for pairs. Searches are scored for each label.")
        scores, rows = _score_searches(file, predictions, mapping, batch, index, budget)
        view = evaluation.render_search_evaluation(scores)
    else:
        scores, rows = _score_pairs(file, predictions, mapping, batch, two_way)
        view = evaluation.render_evaluation(scores)
    if as_json:
        print_json(scores.to_dict())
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
    batch: "Batch",
    two_way: bool,
) -> tuple["Evaluation", Sequence[object]]:
    """The scores, and all the rows that were read or made."""
    from entails import evaluation
    from entails.cli.tasks import Judging
    from entails.formats import BadRow, Pair, Prediction, read_pairs, read_predictions
    from entails.formats.output.tables import JUDGEMENTS
    from entails.proof import Judgement

    gold = list(read_pairs(file, labels=mapping))
    if not any(isinstance(row, Pair) and row.label for row in gold):
        cause = next((f" {row.error}" for row in gold if isinstance(row, BadRow)), "")
        raise InputError(f"No pair in {input_name(file)} has a gold label.{cause}")

    answers: list[Prediction | Judgement | BadRow]
    if predictions is None:
        answers = [*_run(batch, Judging(input_name(file)), list(enumerate(gold, 1)), JUDGEMENTS)]
        signature = batch.engine.signature
    else:
        answers = list(read_predictions(predictions, labels=mapping))
        signature = f"predictions:{predictions.name}"

    scores = evaluation.evaluate(gold, answers, two_way=two_way, signature=signature)
    return scores, [*gold, *answers]


def _score_searches(
    file: Path,
    predictions: Path | None,
    mapping: dict[str, str] | None,
    batch: "Batch",
    index: Path | None,
    budget: int | None,
) -> tuple["SearchEvaluation", Sequence[object]]:
    from entails import evaluation, open_index
    from entails.cli.tasks import Searching
    from entails.formats import BadRow
    from entails.formats.output.tables import HITS
    from entails.formats.searches import Found, Query, read_found, read_gold_queries
    from entails.proof import Search

    gold = list(read_gold_queries(file, mapping))
    answers: list[Search | Found | BadRow]
    if index is not None and predictions is None:
        signature = open_index(index, engine=batch.engine, budget=budget).signature
        queries = {row.hypothesis: row for row in gold if isinstance(row, Query)}
        answers = [*_run(batch, Searching(index, budget), [*queries.values()], HITS)]
    elif predictions is not None and index is None:
        answers = list(read_found(predictions, mapping))
        signature = f"predictions:{predictions.name}"
    else:
        raise InputError("To score searches, give either --index or --predictions.")
    return evaluation.evaluate_searches(gold, answers, signature=signature), [*gold, *answers]


def _run(
    batch: "Batch", task: "Task[Row, _Result]", rows: "Sequence[Row]", table: "Table"
) -> "list[_Result | BadRow]":
    """The engine's answers, which are also saved if an output is named."""
    from entails.cli.writing import write

    if not rows:
        return []  # the scoring says what is wrong with the gold
    with batch.results(task, rows.__iter__) as results:
        answers = list(results)
        if batch.output != STANDARD_STREAM:
            write(answers, batch.output, batch.form(), table)
    return answers
