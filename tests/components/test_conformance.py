from dataclasses import replace
from itertools import count

import pytest

from entails import Label, Relation, check_component
from entails.components import Component, Edit, Example, new_phenomenon, substitute
from entails.proof import Phenomenon

JARGON = new_phenomenon("bakery:jargon")
EXAMPLE = Example("Ada sold a boule.", "Ada sold a loaf.")


class Jargon(Component):
    phenomena = (JARGON,)

    def __init__(self, spoil=lambda edit, pair: edit):
        self.spoil = spoil

    def edits(self, pair):
        for ours, theirs in pair.substitutions:
            if (ours.lemma, theirs.lemma) == ("boule", "loaf"):
                edit = Edit(JARGON, "boule", ours, substitute(ours, theirs), Relation.FORWARD)
                yield self.spoil(edit, pair)


def test_a_sound_component_passes():
    assert check_component(Jargon(), [EXAMPLE]) is None


calls = count()


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda edit, _: replace(edit, phenomenon=Phenomenon.SYNONYMY), "not in `phenomena`"),
        (lambda edit, _: replace(edit, note=str(next(calls))), "asked twice"),
        (lambda edit, _: replace(edit, site=edit.site.copy()), "not a node of `pair.source`"),
        (lambda edit, _: replace(edit, relation="forward"), "a Relation"),
        (lambda edit, _: replace(edit, relation=Relation.REVERSE), "give unknown, not entailment"),
        (lambda edit, _: replace(edit, sure=False), "only assumed"),
        (lambda edit, _: edit.result, "not an Edit"),
        (lambda edit, pair: replace(edit, result=pair.target.root), "from the hypothesis"),
        (
            lambda edit, _: replace(edit, result=edit.result.adding(left=edit.result.left)),
            "one node twice",
        ),
    ],
)
def test_a_bad_edit_is_named(spoil, fault):
    with pytest.raises(AssertionError, match=fault):
        check_component(Jargon(spoil), [EXAMPLE])


def test_a_component_must_be_neutral_on_unrelated_pairs():
    class Eager(Jargon):
        def edits(self, pair):
            yield Edit(JARGON, "leap", pair.source.root, pair.target.root.copy(), Relation.FORWARD)

    with pytest.raises(AssertionError, match="not neutral"):
        check_component(Eager(), [EXAMPLE])


@pytest.mark.parametrize(
    ("examples", "fault"),
    [
        ([], "no examples"),
        ([Example("Ada sold a bun.", "Ada sold a loaf.")], "no chain of edits"),
        ([Example("Ada left.", "Ada did not leave.", Label.CONTRADICTION)], "without this"),
    ],
)
def test_the_examples_must_show_the_component_at_work(examples, fault):
    with pytest.raises(AssertionError, match=fault):
        check_component(Jargon(), examples)


def test_phenomena_must_be_declared():
    component = Jargon()
    component.phenomena = ("jargon",)
    with pytest.raises(AssertionError, match="`phenomena` must be a tuple"):
        check_component(component, [EXAMPLE])
