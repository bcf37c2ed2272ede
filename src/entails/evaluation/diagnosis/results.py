"""A diagnosis as plain data. None stands for a figure that is undefined."""

from dataclasses import asdict, dataclass, field
from typing import TYPE_CHECKING, Any

from entails.evaluation.diagnosis.sample import Run, Sample
from entails.evaluation.results import Interval

if TYPE_CHECKING:
    from rich.console import RenderableType

FORMAT = 1


@dataclass(frozen=True)
class Score:
    n: int
    correct: int
    accuracy: float | None
    interval: Interval | None


@dataclass(frozen=True)
class Split(Score):
    positive: Score  # on gold entailments
    negative: Score  # on all the others


@dataclass(frozen=True)
class Index:
    """The Component Correlation Index: accuracy on original pairs over accuracy on atomic ones."""

    pairs: Score
    atomic: Score
    cci: float | None
    interval: Interval | None


@dataclass(frozen=True)
class Indices:
    overall: Index
    positive: Index
    negative: Index
    cdi: float | None  # the Component Deviation Index: the gap between the last two
    cdi_interval: Interval | None


@dataclass(frozen=True)
class Detection:
    """How well a component tells one behaviour from the others."""

    tp: int
    fp: int
    tn: int
    fn: int
    precision: float | None
    recall: float | None
    accuracy: float | None
    f1: float | None


@dataclass(frozen=True)
class Behaviour:
    neutral: Detection
    positive: Detection  # these two count only where the phenomenon is present and detected
    negative: Detection


@dataclass(frozen=True)
class Difference:
    """Two systems on the same pairs."""

    n: int
    only_first: int  # pairs that the first gets right and the second wrong
    only_second: int
    difference: float | None  # the first's accuracy less the second's
    p: float | None


@dataclass(frozen=True)
class Ablation:
    """The engine without one part, as the first system, against the whole engine."""

    name: str
    kind: str  # "component", "category" or "resource"
    used: int  # pairs on which the part did anything, which alone were judged again
    proofs_lost: int
    pairs: Difference
    atomic: Difference


@dataclass(frozen=True)
class Comparison:
    first: str
    second: str
    two_way: bool
    pairs: Difference
    atomic: Difference
    phenomena: dict[str, Difference]  # with p corrected for their number


@dataclass(frozen=True)
class Cooccurrence:
    n: int  # contradictions that the phenomenon decides
    beside: dict[str, int]  # how many of them also have each other phenomenon


@dataclass(frozen=True)
class Overlap:
    n: int
    mean: float


@dataclass(frozen=True, kw_only=True)
class SystemDiagnosis:
    name: str
    signature: str
    baseline: bool
    two_way: bool
    circular: bool
    relabelling: dict[str, str] | None  # what its labels seem to mean, if they look permuted
    cci: float | None
    cci_positive: float | None
    cci_negative: float | None
    cdi: float | None
    pairs: Split
    atomic: Split
    phenomena: dict[str, Split]
    categories: dict[str, Split]
    indices: dict[str, Indices]  # "standard", "decomposed" and "with_negatives"
    cci_categories: dict[str, Index]
    cci_judgements: dict[str, Index]
    failures: dict[str, list[str]]  # ids, under "pairs" and under each phenomenon
    behaviour: dict[str, dict[str, Behaviour]] | None = None  # on "pairs" and on "atomic"
    ablation: list[Ablation] | None = None


@dataclass(frozen=True, kw_only=True, repr=False)
class Diagnosis:
    systems: list[SystemDiagnosis]  # as they were given, and then the baselines
    comparisons: list[Comparison]
    counts: dict[str, int]
    word_overlap: dict[str, dict[str, Overlap]]  # "pairs" or "atomic", and then the gold label
    cooccurrence: dict[str, Cooccurrence]
    warnings: list[str]
    errors: list[str]  # of the rows that could not be read or judged
    signature: str
    sample: Sample = field(compare=False)
    runs: list[Run] = field(compare=False)

    def to_dict(self) -> dict[str, Any]:
        """With the first system's indices and phenomena at the top."""
        systems = list(map(asdict, self.systems))
        leading = ("cci", "cci_positive", "cci_negative", "cdi", "phenomena")
        return {
            "format": FORMAT,
            **{name: systems[0][name] for name in leading},
            "systems": systems,
            "comparisons": list(map(asdict, self.comparisons)),
            "counts": self.counts,
            "word_overlap": {
                part: {label: asdict(each) for label, each in by_label.items()}
                for part, by_label in self.word_overlap.items()
            },
            "cooccurrence": {name: asdict(each) for name, each in self.cooccurrence.items()},
            "warnings": self.warnings,
            "errors": self.errors,
            "signature": self.signature,
        }

    # The views import this module, so each of these imports them late.

    def to_html(self) -> str:
        """A whole page that needs no other file."""
        from entails.evaluation.diagnosis.page import html_page

        return html_page(self)

    def _repr_html_(self) -> str:
        from entails.evaluation.diagnosis.page import html_frame

        return html_frame(self)

    def __rich__(self) -> "RenderableType":
        from entails.evaluation.diagnosis.terminal import terminal_view

        return terminal_view(self)

    def __str__(self) -> str:
        from entails.evaluation.diagnosis.terminal import plain_text

        return plain_text(self)
