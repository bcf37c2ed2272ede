"""Write checks, and keep count of what the exit status and the JUnit files must say."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from xml.etree.ElementTree import Element

from entails import render
from entails.cli.writing import FORMS_BY_SUFFIX, write
from entails.errors import EntailsError
from entails.formats import BadRow, atomic_output
from entails.formats.output.junit import junit_suite, write_junit
from entails.formats.output.tables import CLAIMS
from entails.formats.output.writing import is_replaceable
from entails.proof import Check, Verdict

FORMS = FORMS_BY_SUFFIX | {".xml": "junit"}


class Outcomes:
    def __init__(self, name: str, allow_no_claims: bool, junit_files: Sequence[Path]) -> None:
        self._name, self._allow_no_claims, self._junit_files = name, allow_no_claims, junit_files
        self._verdicts: Counter[Verdict] = Counter()
        self._suites: list[Element] = []

    @property
    def passed(self) -> bool:
        allowed = {Verdict.SUPPORTED, *([Verdict.NO_CLAIMS] if self._allow_no_claims else [])}
        return bool(self._verdicts) and self._verdicts.keys() <= allowed

    @property
    def tally(self) -> str:
        found = (f"{count:,} {verdict}" for verdict, count in sorted(self._verdicts.items()))
        return f"{render.counted(self._verdicts.total(), 'answer')} checked: {', '.join(found)}."

    def noting(self, results: Iterable[Check | BadRow]) -> Iterator[Check | BadRow]:
        for result in results:
            if isinstance(result, Check):
                self._verdicts[result.label] += 1
            if self._junit_files:
                name = f"{self._name}, {result.id}" if result.id else self._name
                self._suites.append(junit_suite(result, name, self._allow_no_claims))
            yield result

    @contextmanager
    def recorded(self) -> Iterator[None]:
        """The JUnit files hold an error until `write_junit` is called, even if the run is killed.

        Otherwise CI could take the file of an earlier run for a pass.
        """
        self._record_failure("The check did not finish.")
        try:
            yield
        except EntailsError as error:
            self._record_failure(str(error))
            raise

    def write_junit(self) -> None:
        _write_files(self._suites, self._junit_files)

    def _record_failure(self, message: str) -> None:
        # A pipe or a device cannot be written over, and holds nothing old.
        files = [file for file in self._junit_files if is_replaceable(file)]
        _write_files([junit_suite(BadRow("", message), self._name)], files)


def write_checks(results: Iterable[Check | BadRow], output: Path, form: str, title: str) -> None:
    if form == "junit":  # `Outcomes` writes it
        deque(results, maxlen=0)
    else:
        write(results, output, form, CLAIMS, partial(render.html_report, title=title))


def _write_files(suites: Sequence[Element], files: Iterable[Path]) -> None:
    for file in files:
        with atomic_output(file) as stream:
            write_junit(suites, stream)
