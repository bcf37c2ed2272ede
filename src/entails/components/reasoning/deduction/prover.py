"""Questions for z3. Its effort is counted in steps, so an answer does not depend on load."""

from collections.abc import Sequence
from importlib import import_module
from typing import Any

from entails.components.reasoning.deduction.formulas import (
    Atom,
    Compound,
    Exceeds,
    Fact,
    ForAll,
    Formula,
    Same,
    Term,
)

RESOURCE_LIMIT = 200_000  # for each question


class Prover:
    """It has a z3 context of its own, and so shares nothing with other threads."""

    def __init__(self) -> None:
        self._z3 = z3 = import_module("z3")  # slow to import, and few texts need it
        self._context = z3.Context()
        self._thing = z3.DeclareSort("Thing", self._context)
        self._solver = z3.SimpleSolver(ctx=self._context)
        self._solver.set("rlimit", RESOURCE_LIMIT)
        self._symbols: dict[object, Any] = {}
        self._switches: dict[Fact, Any] = {}

    def is_consistent(self, facts: Sequence[Fact]) -> bool:
        """False also where z3 gives up."""
        return bool(self._check(facts) == self._z3.sat)

    def conflict(self, facts: Sequence[Fact]) -> list[Fact] | None:
        """Facts that cannot all hold, with none to spare. None also where z3 gives up."""
        if self._check(facts) != self._z3.unsat:
            return None
        core = {switch.get_id() for switch in self._solver.unsat_core()}
        needed = [fact for fact in facts if self._switches[fact].get_id() in core]
        for fact in needed[::-1]:
            rest = [other for other in needed if other is not fact]
            if self._check(rest) == self._z3.unsat:
                needed = rest
        return needed

    def _check(self, facts: Sequence[Fact]) -> Any:
        for fact in facts:
            if fact not in self._switches:
                switch = self._z3.Bool(f"fact{len(self._switches)}", self._context)
                self._solver.add(self._z3.Implies(switch, self._encode(fact.formula)))
                self._switches[fact] = switch
        return self._solver.check(*(self._switches[fact] for fact in facts))

    def _encode(self, formula: Formula) -> Any:
        z3 = self._z3
        match formula:
            case Atom(predicate, terms):
                return self._apply(predicate, terms, z3.BoolSort(self._context))
            case Same(one, other):
                return self._term(one) == self._term(other)
            case Exceeds(scale, upper, lower):
                degrees = z3.RealSort(self._context)
                return self._apply(scale, [upper], degrees) > self._apply(scale, [lower], degrees)
            case ForAll(variables, body):
                return z3.ForAll([self._term(each) for each in variables], self._encode(body))
            case Compound(operator, parts):
                connect = {"not": z3.Not, "and": z3.And, "or": z3.Or}[operator]
                return connect(*map(self._encode, parts), self._context)

    def _term(self, term: Term) -> Any:
        return self._apply(term, (), self._thing)

    def _apply(self, name: object, terms: Sequence[Term], result: Any) -> Any:
        key = name, len(terms), result.kind()
        if key not in self._symbols:
            sorts = [*(self._thing for _ in terms), result]
            self._symbols[key] = self._z3.Function(f"symbol{len(self._symbols)}", *sorts)
        return self._symbols[key](*map(self._term, terms))
