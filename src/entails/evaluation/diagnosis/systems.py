"""Whatever can be diagnosed, behind one method: an engine, a model, a function or a file."""

import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from entails.errors import InputError
from entails.evaluation.diagnosis import baselines
from entails.evaluation.diagnosis.functions import FUNCTION_NAME, import_function, label_record
from entails.evaluation.diagnosis.sample import Item
from entails.evaluation.matching import match_predictions, name_some
from entails.formats import BadRow, Pair, Prediction, read_predictions
from entails.formats.labels import LabelReader, UnknownLabelError
from entails.formats.output.partial import PartialFile
from entails.formats.records.fields import Record
from entails.proof import Judgement
from entails.proof.signature import read_signature

if TYPE_CHECKING:
    from entails.engines import Engine


@dataclass(frozen=True)
class Model:
    """An NLI model on its own, by Hugging Face name or folder."""

    name: str | Path
    device: str = "cpu"


Given: TypeAlias = "str | Path | Model | Engine | Callable[[str, str], Any]"
Systems: TypeAlias = "Given | Iterable[Given] | Mapping[str, Given]"
Load: TypeAlias = "Callable[..., Engine]"
Labels = Mapping[str, str] | None


class System(ABC):
    name: str
    signature: str
    warnings: Sequence[str] = ()

    @abstractmethod
    def answer(self, items: Sequence[Item]) -> Iterable[Prediction | BadRow]:
        """For each item in turn."""


class EngineSystem(System):
    def __init__(self, engine: "Engine", saved: PartialFile | None) -> None:
        self.engine, self.signature, self._saved = engine, engine.signature, saved
        parts = read_signature(self.signature)
        self.name = parts.get("engine", type(engine).__name__)
        if self.name == "model":
            self.name = parts["model"].rpartition("@")[0]

    def answer(self, items: Sequence[Item]) -> Iterator[Prediction | BadRow]:
        from entails.parallel.resuming import resuming

        engine = resuming(self.engine, self._saved)
        engine.prepare()
        pairs = ((item.text, item.hypothesis) for item in items)
        for item, result in zip(items, engine.judge_all(pairs, "yield"), strict=True):
            if isinstance(result, Judgement):
                yield Prediction(item.id, result.label, result.probabilities, result.basis.value)
            else:
                yield BadRow(item.id, f"{self.name} cannot judge the pair {item.id!r}: {result}")


class FunctionSystem(System):
    def __init__(self, function: Callable[[str, str], Any], labels: Labels) -> None:
        self.function, self.reader = function, LabelReader(labels)
        self.name = getattr(function, "__name__", type(function).__name__).strip("<>")
        self.signature = f"function:{self.name}"

    def answer(self, items: Sequence[Item]) -> Iterator[Prediction | BadRow]:
        return self.reader.settle_no(map(self._ask, items))

    def _ask(self, item: Item) -> tuple[Record, Prediction]:
        place = f"The function {self.name}, on the pair {item.id!r}"
        try:
            result = self.function(item.text, item.hypothesis)
            record = label_record(result, place)
        except Exception as error:
            raise InputError(f"{place}: {type(error).__name__}: {error}") from error
        try:
            label = self.reader.read(record)
        except UnknownLabelError as error:
            raise InputError(f"{place}: {error}.") from None
        if label is None:
            raise InputError(f"{place}: it returned {result!r}, and no label.")
        basis = result.basis.value if isinstance(result, Judgement) else None
        return record, Prediction(item.id, label, basis=basis)


class SavedSystem(System):
    def __init__(self, path: Path, labels: Labels) -> None:
        self.path, self.rows = path, list(read_predictions(path, labels=labels))
        self.name, self.signature = path.stem, f"predictions:{path.name}"

    def answer(self, items: Sequence[Item]) -> Iterator[Prediction | BadRow]:
        wanted = {item.id for item in items}
        if spare := [row.id for row in self.rows if row.id not in wanted]:
            self.warnings = [f"{self.path} also has ids that are not scored: {name_some(spare)}."]
        failed = {row.id: row for row in self.rows if isinstance(row, BadRow)}
        gold = [Pair(item.id, "", "", item.label) for item in items if item.id not in failed]
        rows = [row for row in self.rows if row.id in wanted and row.id not in failed]
        try:
            matches = iter(match_predictions(gold, rows) if gold else ())
        except InputError as error:
            raise InputError(
                f"{self.path}: {error} The file needs one label for each original pair and for "
                "each atomic pair, under ids that differ."
            ) from None
        return (failed.get(item.id) or next(matches).prediction for item in items)


def open_systems(
    systems: Systems, load: Load, labels: Labels, device: str, saved: PartialFile | None
) -> list[System]:
    """Each under a name of its own. A mistake in any is found before the first one runs."""
    given: list[tuple[str, Any]]
    if isinstance(systems, Mapping):
        given = list(systems.items())
    elif isinstance(systems, Iterable) and not isinstance(systems, str):
        given = [("", each) for each in systems]
    else:
        given = [("", systems)]
    if not given:
        raise InputError("There is no system to diagnose.")
    opened, taken = [], set(baselines.NAMES)
    for name, each in given:
        system = _open(_meant(each, load, device), labels, saved)
        system.name = plain = str(name) or system.name
        number = 1
        while system.name in taken:
            number += 1
            system.name = f"{plain} ({number})"
        taken.add(system.name)
        opened.append(system)
    return opened


def _meant(given: Given, load: Load, device: str) -> Given:
    """What a string or a path stands for."""
    if not isinstance(given, str | Path):
        return given
    path = Path(given)
    if (path / "config.json").is_file():
        return Model(given, device)
    is_table = {".jsonl", ".json", ".csv", ".tsv", ".xlsx"} & set(path.suffixes)
    if isinstance(given, Path) or is_table or path.is_file():
        return path
    if FUNCTION_NAME.fullmatch(given):
        return import_function(given)
    return Model(given, device) if "/" in given or os.sep in given else load(engine=given)


def _open(given: Given, labels: Labels, saved: PartialFile | None) -> System:
    if isinstance(given, Path):
        return SavedSystem(given, labels)
    if callable(given):
        return FunctionSystem(given, labels)
    from entails.engines import Engine, ModelEngine
    from entails.neural import open_model

    if isinstance(given, Model):
        return EngineSystem(ModelEngine(open_model(given.name, None, given.device, labels)), saved)
    if isinstance(given, Engine):
        return EngineSystem(given, saved)
    raise InputError(
        "A system is an engine, a function of a text and a hypothesis, a file of predictions or "
        f"the name of a model, not a {type(given).__name__}."
    )
