"""An evaluation for the terminal."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from entails.evaluation.matching import name_some
from entails.evaluation.results import Evaluation, GroupScore, Interval, LabelScore
from entails.evaluation.searches import Average, SearchEvaluation
from entails.render import counted
from entails.render.tables import ruled_table


def render_evaluation(evaluation: Evaluation) -> RenderableType:
    sections: list[RenderableType] = [
        _scores(evaluation),
        _labels(evaluation.labels, "Pairs"),
        _confusion(evaluation),
    ]
    for heading, groups in (("Tag", evaluation.tags), ("Basis", evaluation.bases)):
        if groups:
            sections.append(_groups(heading, groups))
    return Group(
        Text(f"Accuracy {evaluation.accuracy:.1%} on {counted(evaluation.n, 'pair')}", "bold"),
        *_notes(evaluation),
        *(Group("", section) for section in sections),
        Text("\n" + _printable(evaluation.signature), "dim"),
    )


def render_search_evaluation(evaluation: SearchEvaluation) -> RenderableType:
    averages = plain_table("Average", "Precision", "Recall", "F1")
    averages.add_row("micro", *_shares(evaluation.micro))
    averages.add_row("macro", *_shares(evaluation.macro))
    interval = _interval(evaluation.intervals["micro_f1"], ".1%")
    searches = f"{evaluation.n:,} {'search' if evaluation.n == 1 else 'searches'}"
    unread = f"Not scored: rows that could not be read ({name_some(evaluation.unreadable)})"
    return Group(
        Text(f"Document-and-label F1 {evaluation.micro.f1:.1%} on {searches}", "bold"),
        Text(f"95% interval: {interval}"),
        Text(f"Exactly right: {evaluation.accuracy:.1%}"),
        Text(f"Right about novelty: {evaluation.novelty_accuracy:.1%}"),
        *([Text(unread, "yellow")] if evaluation.unreadable else []),
        Group("", averages, "", _labels(evaluation.labels, "Gold documents")),
        Text("\n" + _printable(evaluation.signature), "dim"),
    )


def _notes(evaluation: Evaluation) -> Iterator[Text]:
    for ids, cause in (
        (evaluation.unlabelled, "without a gold label"),
        (evaluation.unreadable, "that could not be read"),
    ):
        if ids:
            pairs = counted(len(ids), "pair")
            yield Text(f"Not scored: {pairs} {cause} ({name_some(ids)})", "yellow")
    if "non-entailment" in evaluation.labels and evaluation.three_way_accuracy is not None:
        yield Text(
            "The gold is three-way, so each predicted non-entailment counts as wrong. "
            "Use --two-way for a two-way system.",
            "yellow",
        )


def _scores(evaluation: Evaluation) -> Table:
    table = plain_table("Score", "Value", "95% interval")
    three_way = evaluation.three_way_accuracy is not None
    rows = [
        ("Three-way accuracy" if three_way else "Accuracy", "accuracy", ".1%"),
        ("Two-way accuracy", "two_way_accuracy", ".1%"),
        ("Macro F1", "macro_f1", ".1%"),
        ("Average precision", "average_precision", ".1%"),
        ("Confidence-weighted score", "confidence_weighted_score", ".1%"),
        ("Mutual information (bits)", "mutual_information", ".3f"),
    ]
    for title, name, spec in rows:
        value, interval = getattr(evaluation, name), evaluation.intervals.get(name)
        table.add_row(
            title,
            "n/a" if value is None else format(value, spec),
            _interval(interval, spec) if interval else "",
        )
    return table


def _labels(labels: dict[str, LabelScore], unit: str) -> Table:
    table = plain_table("Label", "Precision", "Recall", "F1", unit)
    for label, score in labels.items():
        table.add_row(label, *_shares(score), f"{score.support:,}")
    return table


def _shares(score: LabelScore | Average) -> list[str]:
    return [f"{share:.1%}" for share in (score.precision, score.recall, score.f1)]


def _confusion(evaluation: Evaluation) -> Table:
    table = plain_table("Gold ↓  Predicted →", *evaluation.confusion)
    for gold, counts in evaluation.confusion.items():
        cells = (Text(f"{n:,}", "bold" if label == gold else "") for label, n in counts.items())
        table.add_row(gold, *cells)
    return table


def _groups(heading: str, groups: dict[str, GroupScore]) -> Table:
    table = plain_table(heading, "Pairs", "Accuracy", "95% interval")
    for name, score in groups.items():
        # As Text, a tag such as "[red]" is not read as markup.
        table.add_row(
            Text(_printable(name)),
            f"{score.n:,}",
            f"{score.accuracy:.1%}",
            _interval(score.interval, ".1%"),
        )
    return table


def plain_table(first: str, *numbers: str) -> Table:
    table = ruled_table("table.header")
    table.add_column(first, overflow="fold")
    for heading in numbers:
        table.add_column(heading, justify="right", overflow="fold")
    return table


def _interval(interval: Interval, spec: str) -> str:
    return " to ".join(format(end, spec) for end in interval)


def _printable(text: str) -> str:
    """Spells out control characters, which the terminal would obey."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
