"""The proof engine without each of its components and resources in turn.

A part that did nothing on a pair cannot change its verdict, so only the others are judged again.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, field

from entails.components import Toolkit
from entails.components.lexical.demonymy import Demonymy
from entails.components.lexical.geography import Geography
from entails.components.lexical.wordnet import Hypernymy, SemanticOpposition, Synonymy
from entails.components.lexical_syntactic.causative import Causative
from entails.components.lexical_syntactic.nominalization import Nominalization
from entails.components.reasoning.meronymy import Meronymy
from entails.components.reasoning.metonymy import Metonymy
from entails.engines import ProofEngine
from entails.evaluation.diagnosis.behaviour import CHUNK
from entails.evaluation.diagnosis.results import Ablation
from entails.evaluation.diagnosis.sample import Item, Progress, Run, Sample, in_cascade_order
from entails.evaluation.diagnosis.statistics import difference
from entails.evaluation.diagnosis.toolkits import SUPPLIES_WORDS, Subset, Watched
from entails.knowledge.rules import Origin, Rule
from entails.proof import Basis, Label, Phenomenon

# The components whose steps rest on a resource. Alignment and the guards against wrong proofs
# read it too, and go on doing so.
_RESOURCES = {
    "WordNet": (Synonymy, Hypernymy, SemanticOpposition, Nominalization, Causative, Meronymy),
    "gazetteer": (Geography, Demonymy, Metonymy),
}
_ASKS_MODEL = "the model is asked"


@dataclass
class _Trial:
    name: str
    kind: str
    engine: ProofEngine  # without the part
    marks: Set[object]  # one of these is noted wherever the part does anything
    verdicts: dict[Item, tuple[Label, Basis]] = field(default_factory=dict)


def ablations(engine: ProofEngine, run: Run, sample: Sample, progress: Progress) -> list[Ablation]:
    """`run` holds the whole engine's answers."""
    trials, items = list(_trials(engine)), sample.items
    with progress(_try_all(engine, trials, items), "Ablating", len(items)) as finished:
        for _ in finished:
            pass
    whole = run.right()
    return [_ablation(trial, run, whole, sample) for trial in trials]


def _trials(engine: ProofEngine) -> Iterator[_Trial]:
    whole = Subset(engine.toolkit)

    def trial(name: str, kind: str, toolkit: Toolkit, marks: Set[object]) -> _Trial:
        less = ProofEngine(engine.parser, toolkit, engine.model, engine.is_exact)
        return _Trial(name, kind, less, marks)

    if engine.model:
        yield _Trial("model", "resource", ProofEngine(engine.parser, whole, None), {_ASKS_MODEL})
    for name, kinds in _RESOURCES.items():
        yield trial(name, "resource", whole.without_components(kinds), set(kinds))
    for name, rules in _by_source(whole.rules).items():
        others = [rule for rule in whole.rules if _source(rule) != name]
        marks = {SUPPLIES_WORDS, *(("rule", rule.name) for rule in rules)}
        yield trial(name, "resource", whole.with_rules(others), marks)

    handled = {each.value: each for one in whole.components for each in one.phenomena}
    phenomena = [handled[name] for name in in_cascade_order(handled) if name in whole.phenomena]
    for category in dict.fromkeys(each.category for each in phenomena):
        members = {each for each in phenomena if each.category == category}
        yield trial(category, "category", whole.without(members), members)
    for each in phenomena:
        yield trial(each.value, "component", whole.without({each}), {each})


def _by_source(rules: Sequence[Rule]) -> dict[str, list[Rule]]:
    sources = defaultdict(list)
    for rule in rules:
        sources[_source(rule)].append(rule)
    return sources


def _source(rule: Rule) -> str:
    if rule.origin is Origin.BUILT_IN:
        return "built-in rules"
    return f"rules in {rule.place.rpartition(', ')[0]}"  # without the line


def _try_all(engine: ProofEngine, trials: list[_Trial], items: Sequence[Item]) -> Iterator[Item]:
    """Gives each item once every trial is done with it."""
    for start in range(0, len(items), CHUNK):
        chunk = items[start : start + CHUNK]
        used = dict(zip(chunk, _marks(engine, chunk), strict=True))
        for trial in trials:
            again = [item for item in chunk if not used[item].isdisjoint(trial.marks)]
            judgements = trial.engine.judge_all((item.text, item.hypothesis) for item in again)
            for item, judgement in zip(again, judgements, strict=True):
                trial.verdicts[item] = judgement.label, judgement.basis
        yield from chunk


def _marks(engine: ProofEngine, items: Sequence[Item]) -> Iterator[set[object]]:
    """For each pair, whatever had a hand in its verdict."""
    watched = Watched(engine.toolkit)
    whole = ProofEngine(engine.parser, watched, engine.model, engine.is_exact)
    for cases in whole.investigate([(item.text, item.hypothesis) for item in items]):
        # The engine applies identity and seeks countermodels by itself, with no edit.
        marks: set[object] = {Phenomenon.IDENTITY}
        if cases:
            marks = watched.used[cases[0].evidence.text]
        if any(case.has_countermodel for case in cases):
            marks.add(Phenomenon.DEDUCTION)
        if any(case.reading for case in cases):
            marks.add(_ASKS_MODEL)
        yield marks


def _ablation(trial: _Trial, run: Run, whole: Set[Item], sample: Sample) -> Ablation:
    right = {item for item in whole if item not in trial.verdicts}
    proofs_lost = 0
    for item, (label, basis) in trial.verdicts.items():
        if item.accepts(label, run.two_way):
            right.add(item)
        proofs_lost += run.answers[item].basis == Basis.PROOF and basis is not Basis.PROOF
    pairs, atomic = (difference(part, right, whole) for part in (sample.pairs, sample.atomic))
    return Ablation(trial.name, trial.kind, len(trial.verdicts), proofs_lost, pairs, atomic)
