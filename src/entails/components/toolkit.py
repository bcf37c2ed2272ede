"""The components in use. The search and the proof checker both get their moves here."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from entails.components.base import Component
from entails.components.discourse.coreference import Coreference
from entails.components.discourse.statements import Statements
from entails.components.edit import Edit
from entails.components.lexical.format import Format
from entails.components.lexical.identity import Identity
from entails.components.lexical.wordnet import Hypernymy, SemanticOpposition, Synonymy
from entails.components.lexical_syntactic.nominalization import Nominalization
from entails.components.lexical_syntactic.paraphrase import Paraphrase
from entails.components.pair import AlignedPair
from entails.components.reasoning.conditional import Conditional, Exceptive
from entails.components.reasoning.description import (
    AgeApposition,
    DiscourseApposition,
    ModifierToPredicate,
)
from entails.components.reasoning.modality import Modality
from entails.components.reasoning.presupposition import Presupposition
from entails.components.reasoning.quantifier import Quantifier
from entails.components.reasoning.relative_clause import RelativeClause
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
from entails.knowledge.rules import fingerprint, load_rules
from entails.proof import Phenomenon


class Toolkit:
    def __init__(
        self,
        rules: Iterable[str | Path] = (),
        only: Iterable[str] = (),
        without: Iterable[str] = (),
        extra: Iterable[Component] = (),
    ) -> None:
        loaded = load_rules(rules)
        self.signature = fingerprint(loaded)
        self.phenomena = (Phenomenon.named(only) or set(Phenomenon)) - Phenomenon.named(without)
        # Where edits are independent, they are made in this order: structure, then words.
        components: list[Component] = [
            Identity(),
            Format(),
            Existential(),
            ActivePassive(),
            Coreference(),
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
            Nominalization(),
            ArgumentRealization(),
            Paraphrase(loaded),
            Modifier(),
            Synonymy(),
            Hypernymy(),
            Tense(),
            Quantifier(),
            SemanticOpposition(),
            Negation(),
            WordOrder(),
            *extra,
        ]
        self.components = [each for each in components if self.phenomena & set(each.phenomena)]

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        for component in self.components:
            yield from (edit for edit in component.edits(pair) if edit.phenomenon in self.phenomena)
