from concurrent.futures import ThreadPoolExecutor

import pytest

from entails.analysis.discourse import Discourse
from entails.components.reasoning.deduction import prover
from entails.components.reasoning.deduction.premises import MAX_PREMISES, premises
from entails.logic import Relation
from entails.proof import Phenomenon

PROVED = [
    (
        "Every pilot who flies a jet has a licence. Nadia is a pilot. Nadia flies a jet.",
        "Nadia has a licence.",
    ),
    ("If the pump fails, the tank overflows. The pump fails.", "The tank overflows."),
    ("Maria passes only if Tom helps. Maria passes.", "Tom helps."),
    ("Most bakers are graduates. All graduates are literate.", "Most bakers are literate."),
    (
        "At least five guests are doctors. All doctors are graduates.",
        "At least three guests are graduates.",
    ),
    (
        "At most two guests are graduates. All doctors are graduates.",
        "At most two guests are doctors.",
    ),
    ("Few guests are graduates. All doctors are graduates.", "Few guests are doctors."),
    ("Tom owns three dogs. All dogs are pets.", "Tom owns at least two pets."),
    ("Maria likes every cat. Felix is a cat.", "Maria likes Felix."),
    ("Every employee must wear a badge. Tom is an employee.", "Tom must wear a badge."),
    ("All members pay a fee. Tom and Maria are members.", "Maria pays a fee."),
    ("If Maria signed the lease, Tom did too. Maria signed the lease.", "Tom signed the lease."),
    ("Tom is taller than Maria.", "Maria is not as tall as Tom."),
    ("Tom is less careful than Maria.", "Maria is more careful than Tom."),
    ("Tom is taller than Maria. Maria is as tall as Peter.", "Tom is taller than Peter."),
    ("Tom is older than Maria. Peter is younger than Maria.", "Tom is older than Peter."),
    ("Tom runs faster than Maria.", "Maria runs more slowly than Tom."),
    ("Tom is the tallest pupil. Maria is a pupil.", "Tom is taller than Maria."),
    (
        "Lions are bigger than wolves. Wolves are bigger than foxes.",
        "Foxes are smaller than lions.",
    ),
    (
        "Acme won more prizes than Zenith did. Zenith won ten prizes.",
        "Acme won at least eleven prizes.",
    ),
]
# These are derived, whether or not a denial or an "only" puts a premise in doubt.
FOLLOW = [
    ("Only members can vote. Rita can vote.", "Rita is a member."),
    (
        "If the pump failed, the tank overflowed. The tank did not overflow.",
        "The pump did not fail.",
    ),
    ("Either the fuse blew or the bulb is dead. The fuse did not blow.", "The bulb is dead."),
    ("The lamp is lit unless the fuse blew. The fuse did not blow.", "The lamp is lit."),
    ("No reptiles have fur. Every gecko is a reptile.", "No gecko has fur."),
    (
        "Every nurse is a graduate or a trainee. Maria is a nurse. Maria is not a trainee.",
        "Maria is a graduate.",
    ),
]
REFUTED = [
    ("Some birds cannot fly. All birds are pets.", "All pets can fly."),
    ("Tom is taller than Maria.", "Maria is taller than Tom."),
    ("Tom is as tall as Maria.", "Tom is shorter than Maria."),
    ("Pip is a small dog. Rex is a large dog.", "Pip is larger than Rex."),
]
ASSUMED = [
    ("Orwell is Blair. Orwell wrote a novel.", "Blair wrote a novel."),
    ("Tom is the heaviest smoker. Maria is a smoker.", "Tom is heavier than Maria."),
    ("Whales are mammals. All mammals breathe.", "Whales breathe."),
    ("If the pump fails, the tank overflows. The pump failed.", "The tank overflowed."),
    ("All students are insured. Maria is a student. That is false.", "Maria is insured."),
    ("All members are rich. Tom is a member of the union.", "Tom is rich."),
    ("Every boy loves his mother. Tom is a boy.", "Tom loves his mother."),
    ("Tom is taller than Maria. Maria is tall.", "Tom is tall."),
    ("Tom is more beautiful than Maria.", "Maria is uglier than Tom."),
]
OPEN = [
    ("Tom is President. Maria is President. Tom sang.", "Maria sang."),
    ("All bakers are graduates. Maria is a graduate.", "Maria is a baker."),
    ("Most doctors are rich. All doctors are graduates.", "Most graduates are rich."),
    (
        "At most two guests are doctors. All doctors are graduates.",
        "At most two guests are graduates.",
    ),
    ("All cats purr. Tom is a cat. Tom does not purr.", "Tom purrs."),
    ("All cats purr. Tom is a cat. Tom does not purr.", "Tom is a dog."),
    ("All students are insured. Maria was a student.", "Maria is insured."),
    ("All students are insured. Maria is a former student.", "Maria is insured."),
    ("All students are insured. Maria is probably a student.", "Maria is insured."),
    ("All students are insured. Maria is a student in the film.", "Maria is insured."),
    ("All students are insured. Is Maria a student?", "Maria is insured."),
    ("All students except freshmen are insured. Maria is a student.", "Maria is insured."),
    ("Almost all students are insured. Maria is a student.", "Maria is insured."),
    ("According to Tom, all students are insured. Maria is a student.", "Maria is insured."),
    ("Every other guest left. Tom is a guest.", "Tom left."),
    ("All the students gathered. Tom is a student.", "Tom gathered."),
    ("Every lion is a cat. Sammy is a sea lion.", "Sammy is a cat."),
    ("Tom seeks a unicorn. All unicorns are horses.", "Some horses exist."),
    ("All pupils can solve some problems. Tom is a pupil.", "Tom cannot solve some problems."),
    ("No student failed because the test was hard. Tom is a student.", "Tom did not fail."),
    ("Tom will check if the door is open. The door is open.", "Tom will check."),
    ("If Tom wins, Maria will cry. Tom may win.", "Maria will cry."),
    ("Tom or Maria signed the lease. Tom signed the lease.", "Maria did not sign the lease."),
    ("All dogs bark. Rex is a dog.", "If Tom leaves, Rex does not bark."),
    ("No guests are doctors. Every surgeon is a doctor.", "All guests who are surgeons are rich."),
    ("Tom is taller than Maria.", "Tom is tall."),
    ("Tom is not taller than Maria.", "Maria is taller than Tom."),
    ("Tom is almost as tall as Maria.", "Tom is as tall as Maria."),
    ("Tom is not much taller than Maria.", "Tom is not taller than Maria."),
    ("Tom was taller than Maria.", "Maria is taller than Tom."),
    ("Tom is the second tallest pupil. Maria is a pupil.", "Tom is taller than Maria."),
    ("Acme sold more cars than Zenith.", "Zenith sold some cars."),
    (
        "Acme won more prizes than Zenith did. Zenith won ten prizes.",
        "Acme won at least twelve prizes.",
    ),
]
SYLLOGISM = "All dogs sleep. The sky is blue. Rex is a poodle.", "Rex sleeps."


@pytest.mark.parametrize(("text", "hypothesis"), PROVED)
def test_proves(deduce, text, hypothesis):
    edit = deduce(text, hypothesis)
    assert edit.relation is Relation.FORWARD
    assert edit.sure, edit.note


@pytest.mark.parametrize(("text", "hypothesis"), FOLLOW)
def test_reasons_from_denials(deduce, text, hypothesis):
    assert deduce(text, hypothesis).relation is Relation.FORWARD


@pytest.mark.parametrize(("text", "hypothesis"), REFUTED)
def test_refutes(deduce, text, hypothesis):
    assert deduce(text, hypothesis).relation is Relation.ALTERNATION


@pytest.mark.parametrize(("text", "hypothesis"), ASSUMED)
def test_says_what_it_assumes(deduce, text, hypothesis):
    edit = deduce(text, hypothesis)
    assert not edit.sure
    assert edit.note.startswith("Assumed: ")


@pytest.mark.parametrize(("text", "hypothesis"), OPEN)
def test_abstains(deduce, text, hypothesis):
    assert deduce(text, hypothesis) is None


def test_names_only_the_premises_and_axioms_used(deduce):
    edit = deduce(*SYLLOGISM)
    assert edit.phenomenon is Phenomenon.DEDUCTION
    assert [each.text for each in edit.premises] == ["Rex is a poodle."]
    assert list(edit.bindings.values()) == ["poodle ⊏ dog"]


def test_giving_up_is_no_verdict(deduce, monkeypatch):
    monkeypatch.setattr(prover, "RESOURCE_LIMIT", 1)
    assert deduce(*SYLLOGISM) is None


def test_threads_agree(deduce):
    with ThreadPoolExecutor(4) as pool:
        edits = list(pool.map(lambda _: deduce(*SYLLOGISM), range(8)))
    assert len({(edit.rule, *edit.bindings.values()) for edit in edits}) == 1


def test_finds_its_premises_in_a_long_text(deduce, parser):
    filler = " ".join(f"Room {n} has a window." for n in range(200))
    text = f"All dogs sleep. {filler} Rex is a dog."
    assert len(premises(Discourse(text, parser), parser.parse("Rex sleeps."))) <= MAX_PREMISES
    assert [each.text for each in deduce(text, "Rex sleeps.").premises] == ["Rex is a dog."]


def test_plain_narrative_has_no_premises(parser):
    text = Discourse("The ferry left at noon. It reached Bergen the next day.", parser)
    assert not premises(text, parser.parse("The ferry reached Bergen."))
