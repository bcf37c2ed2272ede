"""The components in use. The search and the proof checker both get their moves here."""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from datetime import date
from pathlib import Path
from typing import Self

from entails.components.base import Component
from entails.components.discourse.coreference import Coreference
from entails.components.discourse.ellipsis import VerbEllipsis
from entails.components.discourse.statements import Statements
from entails.components.discourse.zero_anaphora import ZeroAnaphora
from entails.components.edit import Edit
from entails.components.lexical.acronymy import Acronymy
from entails.components.lexical.demonymy import Demonymy
from entails.components.lexical.format import Format
from entails.components.lexical.geography import Geography
from entails.components.lexical.identity import Identity
from entails.components.lexical.wordnet import Hypernymy, SemanticOpposition, Synonymy
from entails.components.lexical_syntactic.causative import Causative
from entails.components.lexical_syntactic.nominalization import Nominalization
from entails.components.lexical_syntactic.paraphrase import Paraphrase
from entails.components.lexical_syntactic.transparent_head import TransparentHead
from entails.components.pair import AlignedPair
from entails.components.plugins import load_plugins
from entails.components.reasoning.age import Age
from entails.components.reasoning.change import Change
from entails.components.reasoning.comparative import Converse
from entails.components.reasoning.conditional import Conditional, Exceptive
from entails.components.reasoning.deduction import Deduction
from entails.components.reasoning.description import (
    AgeApposition,
    DiscourseApposition,
    ModifierToPredicate,
)
from entails.components.reasoning.duration import Duration
from entails.components.reasoning.elliptic_expression import EllipticExpression
from entails.components.reasoning.frequency import Frequency
from entails.components.reasoning.genitive import Genitive
from entails.components.reasoning.membership import Membership
from entails.components.reasoning.meronymy import Meronymy
from entails.components.reasoning.metonymy import Metonymy
from entails.components.reasoning.modality import Modality
from entails.components.reasoning.presupposition import Presupposition
from entails.components.reasoning.quantifier import Quantifier
from entails.components.reasoning.quantity import Quantity
from entails.components.reasoning.relative_clause import RelativeClause
from entails.components.reasoning.spatial import Spatial
from entails.components.reasoning.temporal import Temporal
from entails.components.syntactic.active_passive import ActivePassive
from entails.components.syntactic.apposition import Apposition
from entails.components.syntactic.argument_realization import (
    ArgumentRealization,
    Existential,
    WordOrder,
)
from entails.components.syntactic.coordination import Coordination
from entails.components.syntactic.list_item import ListItem
from entails.components.syntactic.modifier import Modifier
from entails.components.syntactic.negation import Negation
from entails.components.syntactic.tense import Tense
from entails.knowledge.rule_files import fingerprint, load_rules
from entails.knowledge.rules import Rule
from entails.proof import Phenomenon


class Toolkit:
    def __init__(
        self,
        rules: Iterable[str | Path] = (),
        only: Iterable[str] = (),
        without: Iterable[str] = (),
        extra: Iterable[Component] = (),
        today: date | None = None,
        loaded: Sequence[Rule] | None = None,
    ) -> None:
        """An `extra` component takes the place of a built-in one of its class, or comes last.

        `loaded` is what `load_rules(rules)` gives, where that is known already.
        """
        loaded, plugins = load_rules(rules) if loaded is None else loaded, load_plugins()
        self.signature = fingerprint(loaded, (plugin.fingerprint for plugin in plugins))
        self._paraphrase = Paraphrase(loaded)
        by_class = {type(each): each for each in (*_built_in(self._paraphrase, today), *extra)}
        components = [*by_class.values(), *plugins]
        known = frozenset(Phenomenon).union(*(each.phenomena for each in components))
        self.phenomena = (_named(only, known) or known) - _named(without, known)
        self.left_out, self.today = known - self.phenomena, today
        self.components = [each for each in components if self.phenomena & set(each.phenomena)]

    def without(self, names: Iterable[str]) -> Self:
        """With fewer phenomena. It shares the components, so no rule file is read again."""
        less, unwanted = copy(self), _named(names, self.phenomena | self.left_out)
        less.phenomena, less.left_out = self.phenomena - unwanted, self.left_out | unwanted
        less.components = [each for each in self.components if less.phenomena & set(each.phenomena)]
        return less

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        for component in self.components:
            yield from (edit for edit in component.edits(pair) if edit.phenomenon in self.phenomena)

    def words_supplied(self, pair: AlignedPair) -> set[str]:
        """Lemmas of the hypothesis that look new, but that a rule or a glossary accounts for."""
        return self._paraphrase.words_supplied(pair)


def _named(names: Iterable[str], known: frozenset[Phenomenon]) -> frozenset[Phenomenon]:
    """As `Phenomenon.named`, with the phenomena that plug-ins add."""
    found: set[Phenomenon] = set()
    for name in names:
        wanted = name.strip().lower().replace("-", "_")
        matches = {each for each in known if wanted in (each, *each.split(":"))}
        found |= matches or Phenomenon.named([name])
    return frozenset(found)


def _built_in(paraphrase: Paraphrase, today: date | None) -> list[Component]:
    """Where edits are independent, they are made in this order: structure, then words."""
    return [
        Identity(),
        Format(),
        Acronymy(),
        Existential(),
        ActivePassive(),
        Coreference(),
        VerbEllipsis(),
        ZeroAnaphora(),
        EllipticExpression(),
        ListItem(),
        Statements(),
        Presupposition(),
        Conditional(),
        Exceptive(),
        Modality(),
        AgeApposition(),
        ModifierToPredicate(),
        DiscourseApposition(),
        Apposition(),
        RelativeClause(),
        Coordination(),
        Converse(),
        Causative(),
        TransparentHead(),
        Genitive(),
        Membership(),
        Nominalization(),
        ArgumentRealization(),
        paraphrase,
        Demonymy(),
        Geography(),
        Meronymy(),
        Metonymy(),
        Spatial(),
        Change(),
        Duration(),
        Age(),
        Quantity(),
        Temporal(today),
        Modifier(),
        Synonymy(),
        Hypernymy(),
        Tense(),
        Quantifier(),
        Frequency(),
        SemanticOpposition(),
        Negation(),
        WordOrder(),
        Deduction(),
    ]
