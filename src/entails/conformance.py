"""The checks that every component must pass, whether it is built in or from another package."""

from collections.abc import Iterable, Iterator
from functools import cache

from entails.analysis import english
from entails.analysis.discourse import Discourse
from entails.analysis.parsing.parser import Parser
from entails.analysis.polarity import MarkedTree
from entails.components import AlignedPair, Component, Edit, Scope, Toolkit
from entails.components.edit import apply
from entails.components.examples import Example, descriptions, own_description
from entails.components.plugins import Plugin, declaration_fault
from entails.engines import ProofEngine
from entails.engines.proof.decision import Decision, proved
from entails.engines.proof.report import Report
from entails.logic import Relation
from entails.proof import Basis, Label, Phenomenon
from entails.verify.replay import Fault, Replay

UNRELATED = (
    ("The ferry left the harbour at noon.", "Penguins eat small fish."),
    ("Mary Holt, a baker, sold three loaves.", "It will rain."),
    ("No tenant may keep a dog.", "The volcano erupted in 1883."),
    ("Thanks!", "Copper is a metal."),
)
# Few phenomena can contradict, or lose the verdict, by themselves.
_PARTNERS = {Label.CONTRADICTION: [Phenomenon.NEGATION], Label.UNKNOWN: [Phenomenon.MODIFIER]}


def check_component(component: Component, examples: Iterable[Example] = ()) -> None:
    """Raise an AssertionError that lists whatever the component does wrong."""
    if not isinstance(component, Component):
        raise AssertionError(f"Expected an instance of a subclass of Component, not {component!r}.")
    fault = declaration_fault(component)
    faults = [fault] if fault else list(dict.fromkeys(_faults(component, examples)))
    if faults:
        raise AssertionError(
            "\n- ".join((f"{type(component).__name__} does not conform:", *faults))
        )


def _faults(component: Component, given: Iterable[Example]) -> Iterator[str]:
    watched = _Watched(component)
    own = (*own_description(component).examples, *given)
    cases = [(component.phenomena, example) for example in own]
    if type(component).__module__.startswith("entails."):
        known = [each for each in component.phenomena if each in descriptions()]
        cases += [((each,), example) for each in known for example in descriptions()[each].examples]
    if not cases:
        yield "it has no examples; give it an `examples` attribute, or pass some"
    for phenomena, example in cases:
        if fault := _example_fault(watched, phenomena, example, must_take_part=example in own):
            yield f"“{example.text}” → “{example.hypothesis}”: {fault}"
    alone = ProofEngine(_parser(), _toolkit(watched, set(component.phenomena)), model=None)
    for (text, hypothesis), claims in zip(UNRELATED, alone.investigate(UNRELATED), strict=True):
        if claims[0].complete:
            yield f"it is not neutral: it derives “{hypothesis}” from “{text}”"
    # The examples of every other phenomenon are varied input that it has not been written for.
    for description in descriptions().values():
        for example in description.examples:
            list(watched.edits(_pair(example.text, example.hypothesis)))
    yield from watched.faults


def _example_fault(
    watched: "_Watched", phenomena: tuple[Phenomenon, ...], example: Example, must_take_part: bool
) -> str | None:
    label = Label(example.label)
    toolkit = _toolkit(watched, {*phenomena, *example.needs, *_PARTNERS.get(label, ())})
    engine = ProofEngine(_parser(), toolkit, model=None)
    cases = engine.investigate([(example.text, example.hypothesis)])[0]
    if len(cases) != 1:
        return "the hypothesis must be a single claim, and not a copy of the text"
    derivation = cases[0].complete
    if not derivation:
        return "no chain of edits arrives at the hypothesis"
    edits = [move.edit for move in derivation.moves]
    if not any(edit.phenomenon in phenomena for edit in edits) or (
        must_take_part and not any(edit.rule in watched.rules for edit in edits)
    ):
        return "the hypothesis is reached without this component"
    if (found := Label.of(derivation.relation)) is not label:
        return f"the steps give {found.value}, not {label.value}"
    if derivation.is_decisive and derivation.is_proof == example.is_assumed:
        return "the steps are a proof" if derivation.is_proof else "a step is only assumed"
    basis = Basis.PROOF if derivation.is_proof else Basis.ASSISTED
    report = Report(example.text, example.hypothesis, engine.signature)
    judgement = report.of_claims([(cases[0], Decision(label, basis, proved(label), derivation))])
    try:
        Replay(judgement, _parser(), toolkit).run()
    except Fault as fault:
        return f"the steps do not verify: {fault}"
    return None


def _toolkit(watched: "_Watched", phenomena: set[Phenomenon]) -> Toolkit:
    """The built-in components of these phenomena, with this one in its place or else last."""
    toolkit = Toolkit(extra=[watched.component])
    toolkit.phenomena = frozenset(phenomena)
    toolkit.components = [
        watched if each is watched.component else each
        for each in toolkit.components
        if phenomena & set(each.phenomena) and not isinstance(each, Plugin)
    ]
    return toolkit


class _Watched(Component):
    """Notes what is wrong with a component's edits, and passes on the sound ones."""

    def __init__(self, component: Component) -> None:
        self.component, self.phenomena = component, component.phenomena
        self.faults: list[str] = []
        self.rules: set[str] = set()

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        edits = list(self.component.edits(pair))
        if repr(edits) != repr(list(self.component.edits(pair))):
            self.faults.append("it gives different edits when it is asked twice")
        for edit in edits:
            if not isinstance(edit, Edit):
                self.faults.append(f"it yields a {type(edit).__name__}, and not an Edit")
            elif fault := self._fault(pair, edit):
                self.faults.append(f"the edit {edit.rule!r} {fault}")
            else:
                self.rules.add(edit.rule)
                yield edit

    def _fault(self, pair: AlignedPair, edit: Edit) -> str | None:
        if edit.phenomenon not in self.phenomena:
            return f"has the phenomenon {edit.phenomenon}, which is not in `phenomena`"
        if not (
            edit.rule and isinstance(edit.relation, Relation) and isinstance(edit.scope, Scope)
        ):
            return "needs the name of a rule, a Relation and a Scope"
        if edit.site not in pair.source.nodes:
            return "has a site that is not a node of `pair.source`"
        root = apply(pair.source, edit).after.root
        if len(set(root.nodes)) < len(root.nodes):
            return f"uses one node twice in “{english.sentence(root)}”; use `copy()`"
        borrowed = set(root.nodes) & set(pair.target.nodes) - set(pair.source.nodes)
        if borrowed and root.forms != pair.target.root.forms:
            return "takes a node from the hypothesis; use `copy()`"
        if not all(node.word.strip() and node.tag and node.dep for node in root.nodes):
            return "makes a node without a word, a tag or a role"
        return None


def _pair(text: str, hypothesis: str) -> AlignedPair:
    origin, goal = Discourse(text, _parser()).sentences[0], _parser().parse(hypothesis)
    assert origin.root
    assert goal
    return AlignedPair(MarkedTree(origin.root), MarkedTree(goal), origin)


@cache
def _parser() -> Parser:
    return Parser()
