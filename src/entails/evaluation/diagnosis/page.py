"""A diagnosis as a page that needs no other file and runs no script."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape

from entails.evaluation.diagnosis import engine_tables, tables
from entails.evaluation.diagnosis.results import Diagnosis, Score, Split
from entails.evaluation.diagnosis.sample import Item, Run
from entails.render.html import render_template
from entails.render.marking import Piece, difference, marked

_MOST_TO_MARK = 1000  # characters; comparing takes quadratic time


@dataclass(frozen=True)
class _Cell:
    column: str  # "s0p": the first system, on positives
    system: str
    sign: str
    score: Score


@dataclass(frozen=True)
class _Failure:
    """A pair that some system gets wrong. The page holds it once, for all of their cells."""

    item: Item
    text: list[Piece]
    hypothesis: list[Piece]
    answers: list[tuple[str, str, bool]]  # a system, its label, and whether that is right
    columns: list[str]


@dataclass(frozen=True)
class _Row:
    name: str
    is_total: bool
    panel: str  # the id of the list that its cells open
    cells: list[_Cell]


@dataclass(frozen=True)
class _Panel:
    rows: list[_Row]  # a category's and its phenomena's, whose cells show parts of one list
    failures: list[tuple[str, _Failure]]  # each with the row that it belongs to


def html_page(diagnosis: Diagnosis) -> str:
    details = tables.details(diagnosis)
    folded: list[tables.Table] = []
    for system in diagnosis.systems:
        details += engine_tables.ablation(system)
        folded += engine_tables.behaviour_in_full(system)
    signatures = (f"{system.name}: {system.signature}" for system in diagnosis.systems)
    return render_template(
        "diagnosis.html",
        title="Diagnosis",
        headline=tables.headline(diagnosis),
        warnings=diagnosis.warnings,
        summary=tables.summary(diagnosis),
        systems=[tables.titled(system) for system in diagnosis.systems],
        panels=list(_panels(diagnosis)),
        details=details,
        folded=folded,
        with_interval=tables.with_interval,
        signatures=[*signatures, diagnosis.signature],
    )


def html_frame(diagnosis: Diagnosis) -> str:
    """For a notebook. In a frame, the page's links and panels stay inside it."""
    page = html_page(diagnosis).replace("<head>", '<head><base href="about:srcdoc">', 1)
    return f'<iframe srcdoc="{escape(page)}" style="width:100%;height:45em;border:0"></iframe>'


def _panels(diagnosis: Diagnosis) -> Iterator[_Panel]:
    sample, systems = diagnosis.sample, diagnosis.systems
    judged = [(run, run.right()) for run in diagnosis.runs]
    ids = (f"r{number}" for number in range(2 * len(sample.by_phenomenon) + 1))

    def row(name: str, splits: Sequence[Split], is_total: bool) -> _Row:
        cells = [
            _Cell(f"s{number}{sign[0]}", run.name, sign, getattr(split, sign))
            for number, (run, split) in enumerate(zip(diagnosis.runs, splits, strict=True))
            for sign in ("positive", "negative")
        ]
        return _Row(name, is_total, next(ids), cells)

    if sample.pairs:
        originals = row("original pairs", [each.pairs for each in systems], is_total=True)
        failures = _failures(sample.pairs, judged)
        yield _Panel([originals], [(originals.panel, each) for each in failures])
    for category in sample.by_category:
        panel = _Panel([row(category, [each.categories[category] for each in systems], True)], [])
        for name, items in sample.by_phenomenon.items():
            if items[0].category == category:
                own = row(name, [each.phenomena[name] for each in systems], is_total=False)
                panel.rows.append(own)
                panel.failures.extend((own.panel, each) for each in _failures(items, judged))
        yield panel


def _failures(items: Sequence[Item], judged: list[tuple[Run, set[Item]]]) -> Iterator[_Failure]:
    for item in items:
        answers = [(run.name, run.answers[item].label.value, item in ok) for run, ok in judged]
        sign = "p" if item.is_positive else "n"
        columns = [f"s{number}{sign}" for number, each in enumerate(answers) if not each[2]]
        if columns:
            text, hypothesis = item.text, item.hypothesis
            if item.phenomenon and len(text) + len(hypothesis) <= _MOST_TO_MARK:
                sides = difference(hypothesis, text).after, difference(text, hypothesis).after
            else:
                sides = marked(text, ()), marked(hypothesis, ())
            yield _Failure(item, *sides, answers, columns)
