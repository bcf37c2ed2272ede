"""One run of `entails check`: what was asked for, and the steps from the files to the status."""

import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from entails.cli.batch import Batch
from entails.cli.commands.check import fitting
from entails.cli.commands.check.output import FORMS, Outcomes, write_checks
from entails.cli.commands.check.task import Checking
from entails.cli.console import print_json, stderr
from entails.cli.exits import Status
from entails.cli.files import STANDARD_STREAM, input_name
from entails.cli.rows import noting_errors, refuse_bad_rows
from entails.cli.writing import refuse_overwriting
from entails.documents.checker import Checker
from entails.errors import InputError
from entails.formats import BadRow, parse_label_mapping
from entails.formats.check_rows import read_check_rows
from entails.formats.documents import Document, read_document
from entails.proof import Check


@dataclass(frozen=True, kw_only=True)
class CheckRun:
    sources: Sequence[Path]
    answer: Path | None
    claim: str | None
    question: str | None
    batch: Batch
    junit: Path | None
    threshold: float | None
    require: str | None
    allow_no_claims: bool
    gate: bool
    fit_threshold: bool
    labels: str | None

    def run(self) -> None:
        junit_files = self._junit_files()
        outcomes = Outcomes(self._name, self.allow_no_claims, junit_files)
        errors: list[str] = []
        with outcomes.recorded():
            self._refuse_bad_usage()
            if self.file and self.fit_threshold:
                self._fit(self.file, errors)
            else:
                self._check(outcomes, errors)
        refuse_bad_rows(errors, "checked")  # only now, so that the output is kept
        failed = (self.gate or not self.file) and not outcomes.passed
        if (failed and self.file) or self.output != STANDARD_STREAM:
            stderr().print(outcomes.tally)
        if failed:
            sys.exit(Status.GATE_FAILED)

    @property
    def file(self) -> Path | None:
        return self.batch.file

    @property
    def output(self) -> Path:
        return self.batch.output

    @property
    def _name(self) -> str:
        return input_name(given) if (given := self.file or self.answer) else "the claim"

    def _junit_files(self) -> list[Path]:
        if self.junit == STANDARD_STREAM:
            raise InputError("--junit needs the name of a file.")
        files = [self.junit] if self.junit else []
        if FORMS.get(self.output.suffix.lower()) == "junit":
            files.append(self.output)
        for file in files:
            refuse_overwriting(file, [*self.sources, self.answer, *self.batch.inputs])
        return files

    def _refuse_bad_usage(self) -> None:
        self.batch.refuse_bad_usage(*self.sources, self.answer)
        if self.junit and self.junit.resolve() == self.output.resolve():
            raise InputError("--junit and --output name the same file. Choose two names.")
        if sum(each is not None for each in (self.answer, self.claim, self.file)) != 1:
            raise InputError("Give exactly one of --answer FILE, --claim TEXT and --input FILE.")
        if not (self.sources or self.file):
            raise InputError("Give the documents to check against, with --source FILE.")
        if self.file and self.question is not None:
            raise InputError("With --input, give each question in a `question` column.")
        if self.labels is not None and not self.fit_threshold:
            raise InputError("--labels is used only with --fit-threshold.")
        if self.fit_threshold and not self.file:
            raise InputError("--fit-threshold needs labelled rows, given with --input FILE.")
        writes = self.junit or self.output != STANDARD_STREAM
        if self.fit_threshold and (writes or self.gate or self.threshold is not None):
            raise InputError(
                "--fit-threshold only prints a threshold. "
                "Leave out --threshold, --gate, --junit and --output."
            )

    def _check(self, outcomes: Outcomes, errors: list[str]) -> None:
        form = self.batch.form(FORMS)
        with self._results() as results:
            noted = outcomes.noting(noting_errors(results, errors))
            write_checks(noted, self.output, form, f"Check of {self._name}")
            outcomes.write_junit()

    @contextmanager
    def _results(self) -> Iterator[Iterable[Check | BadRow]]:
        sources = self._read_sources()
        if self.file:
            task = Checking(sources, self.threshold, self.require)
            read = partial(read_check_rows, self.file, need_source=not sources)
            with self.batch.results(task, read) as results:
                yield task.with_sources(results)
        else:
            answer = read_document(self.answer) if self.answer else Document("", self.claim or "")
            checker = Checker(self.batch.engine, self.threshold, self.require)
            yield [checker.check_document(sources, answer, self.question)]

    def _fit(self, file: Path, errors: list[str]) -> None:
        sources = self._read_sources()
        labels: Mapping[str, str] = parse_label_mapping(self.labels) if self.labels else {}
        rows = list(read_check_rows(file, need_source=not sources, labels=labels))
        task = Checking(sources, fitting.LOWEST_THRESHOLD, self.require)
        with replace(self.batch, prints_results=False).results(task, rows.__iter__) as results:
            checked = zip(rows, noting_errors(results, errors), strict=True)
            fitted = fitting.fit(checked, self.allow_no_claims)
        if self.batch.as_json:
            print_json(fitted)
        else:
            print(fitting.describe(fitted))

    def _read_sources(self) -> list[Document]:
        return [read_document(source) for source in self.sources]
