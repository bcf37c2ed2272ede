"""A whole run: extract rules from the edits, merge them, and put each to the model."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, islice, tee
from pathlib import Path
from typing import cast

from entails.acquisition.mined_rule import MinedRule
from entails.acquisition.revisions.alignment import words
from entails.acquisition.revisions.extraction import Finding
from entails.acquisition.revisions.journal import Journal
from entails.acquisition.revisions.merging import Findings, turned
from entails.acquisition.revisions.parts import Part, parts
from entails.acquisition.revisions.results import Mining, tables
from entails.acquisition.revisions.tally import Tally
from entails.acquisition.revisions.trial import Chances, rule_of
from entails.acquisition.revisions.worker import Answer, Item, Miner, start
from entails.engines import Engine, ProofEngine
from entails.errors import InputError
from entails.formats import AtomicPair
from entails.formats.output.partial import PartialFile
from entails.parallel import SharedPath, Work, Workers
from entails.proof import Label

MIN_PROBABILITY = 0.9
_TRIED_AT_ONCE = 24  # candidates: enough to fill the model's batches


@dataclass(frozen=True)
class Plan:
    paths: Sequence[Path]
    seeds: Sequence[str] = ()
    min_probability: float = MIN_PROBABILITY
    jobs: int = 1
    scheduler: str | None = None
    by_part: bool = False  # the workers read the files, one each

    def __post_init__(self) -> None:
        if not self.paths:
            raise InputError("Name at least one export, or file of rows, to mine.")
        if empty := [seed for seed in self.seeds if not words(seed)]:
            raise InputError(f"A seed is a word, such as because, and not {empty[0]!r}.")
        if not 0 <= self.min_probability <= 1:
            raise InputError(f"A probability is from 0 to 1, not {self.min_probability}.")
        if self.by_part and (others := [path for path in self.paths if not path.is_file()]):
            raise InputError(f"Workers can read only files, and {others[0]} is not one.")


class Run:
    """Call `extract` and `test`, and take all that each yields: one value for each step done."""

    def __init__(
        self, plan: Plan, parts: Sequence[Part], journal: Journal, found: Findings
    ) -> None:
        self._plan, self._parts, self._journal, self._found = plan, parts, journal, found
        self._tally = Tally()
        self._rules: list[MinedRule] = []

    def extract(self) -> Iterator[Tally]:
        batches = (batch for part in self._parts for batch in part.batches())
        for answer in self._journal.answers(self._parts if self._plan.by_part else batches):
            self._found.add(Finding(**each) for each in answer["findings"])
            tally = Tally(Counter(answer["counts"]), answer["warnings"], answer["errors"])
            self._tally.add(tally)
            yield tally

    def test(self) -> Iterator[MinedRule]:
        candidates = self._found.candidates()
        groups, ahead = tee(iter(lambda: tuple(islice(candidates, _TRIED_AT_ONCE)), ()))
        for answer, group in zip(self._journal.answers(ahead), groups, strict=True):
            for candidate, chances in zip(group, answer["chances"], strict=True):
                rule = rule_of(candidate, Chances(**chances))
                is_kept = rule.probability >= self._plan.min_probability
                self._tally.count("rules.distinct")
                self._tally.count("rules.frequency_above_2", int(rule.frequency > 2))
                self._tally.count("rules.kept" if is_kept else "rules.doubtful")
                self._rules += [rule] * is_kept
                yield rule

    def result(self) -> Mining:
        rules = sorted(
            self._rules, key=lambda r: (-r.frequency, -r.probability, r.source, r.target)
        )
        return Mining(rules, tables(self._tally.counts), self._tally.warnings, self._tally.errors)

    def atomic_pairs(self, rules: Iterable[MinedRule]) -> Iterator[AtomicPair]:
        """Each occurrence of each rule, as a pair that differs by that rule alone."""
        for number, rule in enumerate(rules, 1):
            sides = rule.source, rule.target
            for place, finding in enumerate(self._found.of(sides), 1):
                text, hypothesis = turned(finding, sides).sentences
                yield AtomicPair(
                    id=f"{number}.{place}",
                    parent=", ".join(f"{name} {value}" for name, value in finding.source.items()),
                    text=text,
                    hypothesis=hypothesis,
                    label=Label.ENTAILMENT,
                    phenomenon=rule.phenomenon.value,
                    rule=" → ".join(sides),
                    instantiation=f" {rule.relation.symbol} ".join(sides),
                    generator="mined from revisions",
                )


@contextmanager
def running(
    plan: Plan, engine: Engine, load: Callable[[], Engine], saved: PartialFile | None = None
) -> Iterator[Run]:
    """`engine` is a proof engine, and each worker calls `load` for one like it."""
    found = parts(plan.paths)
    files = []
    if plan.by_part and plan.scheduler is not None:
        found = [replace(part, paths=tuple(map(Path.absolute, part.paths))) for part in found]
        files = [SharedPath.of(path, compare=False) for path in plan.paths]
    with ExitStack() as stack:
        work: Work[Item, Answer]
        if plan.jobs == 1 and plan.scheduler is None:
            engine.prepare()  # a missing model should show before the input is read
            work = Miner(cast(ProofEngine, engine), plan.seeds)
        else:
            workers = Workers(partial(start, load, plan.seeds, files), plan.jobs, plan.scheduler)
            work = partial(stack.enter_context(closing(workers)).map, chunk_size=1)
        yield Run(plan, found, Journal(work, saved), stack.enter_context(closing(Findings())))


def mine_revisions(plan: Plan, engine: Engine, load: Callable[[], Engine]) -> Mining:
    with running(plan, engine, load) as run:
        for _ in chain(run.extract(), run.test()):
            pass
        return run.result()
