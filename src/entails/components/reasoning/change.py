from collections.abc import Iterator
from dataclasses import dataclass, replace

from entails.analysis.figures.amounts import Amount, exactly, read_amount
from entails.analysis.figures.intervals import Comparison, figure
from entails.analysis.figures.quantities import compare, mentions
from entails.analysis.figures.runs import Run
from entails.analysis.tree import Node, Tree
from entails.components.base import Component
from entails.components.edit import Edit
from entails.components.pair import AlignedPair
from entails.components.reasoning.clauses import is_plain, replacement
from entails.knowledge.measures import CHANGING, MEASURE_WORDS, PERCENT, UNITS, are_comparable
from entails.logic import Relation
from entails.logic.relations import conjoin
from entails.proof import Phenomenon

_POINTS = UNITS["percentage point"]


@dataclass(frozen=True)
class _Figures:
    """The amounts of a change, by role: "from", "to" or "by"."""

    run: Run
    amounts: dict[str, Amount]


class Change(Component):
    """Work out one figure of a change from the others: rose from 40 to 55 ⊏ rose by 15."""

    phenomena = (Phenomenon.QUANTITY,)

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        if not (mentions(pair.target) and mentions(pair.source)):
            return
        for source, target in pair.verbs:
            if source.term not in CHANGING or target.term not in CHANGING:
                continue
            given, wanted = _figures(pair.source, source), _figures(pair.target, target)
            if not (given and wanted) or given.run.words == wanted.run.words:
                continue
            if list(given.amounts) == list(wanted.amounts) and _differ_in_value(given, wanted):
                continue  # amounts in the same roles are compared directly
            found = _compare(given, wanted, 1 if source.term in MEASURE_WORDS["rising"] else -1)
            found = found.provided(is_plain(given.run, source) and not given.run.strays)
            rule = "work-out-change"
            if edit := replacement(Phenomenon.QUANTITY, rule, given.run, wanted.run, found):
                yield edit


def _differ_in_value(given: _Figures, wanted: _Figures) -> bool:
    return any(amount != wanted.amounts[role] for role, amount in given.amounts.items())


def _figures(tree: Tree, verb: Node) -> _Figures | None:
    amounts: dict[str, Amount] = {}
    runs: list[Run] = []
    for mention in mentions(tree):
        run, before = mention.run, mention.run.previous
        if tree.clause(run.top) is not verb or run.start < tree.nodes.index(verb):
            continue
        if mention.counted or mention.whole:
            continue
        role = before.form if before and before.form in ("from", "to", "by") else ""
        if not role and tree.parent(run.top) is not verb:
            continue
        # "From 40 to 55 euros" looks like a range, but gives both ends.
        start, to, end = run.words.partition(" to ")
        stated = {role or "by": mention.amount}
        if to and role == "from" and (low := read_amount(start)) and (high := read_amount(end)):
            unit = mention.amount.unit
            if low.value != mention.amount.interval.low:
                return None  # "from 2 to 3 million"
            stated = {"from": replace(low, unit=unit), "to": replace(high, unit=unit)}
        if stated.keys() & amounts.keys():
            return None
        amounts |= stated
        runs.append(run.joined(Run(tree, (before,))) if before and role else run)
    return _Figures(runs[0].joined(*runs), amounts) if runs else None


def _compare(given: _Figures, wanted: _Figures, direction: int) -> Comparison:
    found: list[Comparison] = []
    for role, amount in wanted.amounts.items():
        if role not in given.amounts:
            amount = replace(amount, may_be_rounded=amount.may_be_rounded or amount.unit == PERCENT)
        readings = [
            replace(comparison, note=working + comparison.note)
            for value, working in _readings(given.amounts, role, direction, amount)
            if (comparison := compare(value, amount, is_exact=True))
        ]
        if not readings:
            return Comparison(Relation.INDEPENDENCE, True, f'no figure is given for "{role}"')
        best = max(readings, key=lambda reading: reading.relation.entails)
        found.append(best.provided(len(readings) == 1))
    relation = conjoin([each.relation for each in found], complete=True)
    # A value may have risen more than once, so a conflict is never certain.
    sure = relation.entails and all(each.sure for each in found)
    return Comparison(relation, sure, "; ".join(each.note for each in found))


def _readings(
    given: dict[str, Amount], role: str, direction: int, wanted: Amount
) -> Iterator[tuple[Amount, str]]:
    """What the figure in a role may be, each with the working."""
    if role in given and are_comparable(given[role].unit, wanted.unit):
        yield given[role], ""
        return
    values = {r: a.value for r, a in given.items() if a.kind == "bare" and a.value is not None}
    if role == "by" and {"from", "to"} <= values.keys():
        unit = given["to"].unit
        start, end = values["from"], values["to"]
        change = (end - start) * direction
        if given["from"].unit != unit or change <= 0:
            return
        working = f"|{figure(end)} − {figure(start)}|"
        yield exactly(change, _POINTS if unit == PERCENT else unit), f"{working} = "
        if wanted.unit == PERCENT and start > 0:
            yield exactly(100 * change / start, PERCENT), f"{working} / {figure(start)} = "
        if wanted.unit == unit == PERCENT:  # "by 2%" is often said for two points
            yield exactly(change, PERCENT), f"{working} = "
    elif role != "by" and len(values) == 2 and "by" in values:
        known, sign = ("from", direction) if role == "to" else ("to", -direction)
        if known not in values:
            return
        unit = given[known].unit
        if given["by"].unit == (_POINTS if unit == PERCENT else unit):
            working = f"{figure(values[known])} {'+' if sign > 0 else '−'} {figure(values['by'])}"
            yield exactly(values[known] + sign * values["by"], unit), f"{working} = "
