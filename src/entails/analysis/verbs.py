"""The verb group: tense, aspect, voice and negation, read from a clause and written back."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from entails.analysis.english import inflect
from entails.analysis.tree import SUBJECTS, Node, Tree, word

_TENSES = {"VBD": "past", "VBZ": "present", "VBP": "present"}


@dataclass(frozen=True, slots=True)
class VerbForm:
    tense: str = ""  # "past", "present", a modal such as "will", or "" where it is not finite
    perfect: bool = False
    progressive: bool = False
    passive: bool = False
    negation: str = ""  # "not" or "never"

    def but(self, **changes: Any) -> "VerbForm":
        return replace(self, **changes)

    @property
    def has_modal(self) -> bool:
        return self.tense not in ("", "past", "present")

    @property
    def time(self) -> tuple[str, bool, bool]:
        return self.tense, self.perfect, self.progressive


def form_of(verb: Node) -> VerbForm:
    chain = [*(aux for aux in verb.all("aux", "auxpass") if aux.tag != "TO"), verb]
    links = [(aux.lemma, main.tag) for aux, main in pairwise(chain)]
    first = chain[0]
    negation = verb.child("neg")
    return VerbForm(
        tense=first.lemma if first.tag == "MD" else _TENSES.get(first.tag, ""),
        perfect=any(lemma in ("have", "having") for lemma, _ in links),
        progressive=("be", "VBG") in links,
        passive=bool(verb.child("auxpass")) and verb.tag != "VBG",
        negation=negation.lemma if negation else "",
    )


def finite_form(tree: Tree, node: Node) -> VerbForm:
    """The form of the nearest finite verb at or above a node."""
    for verb in (node, *tree.ancestors(node)):
        if verb.is_verb and (form := form_of(verb)).tense:
            return form
    return VerbForm()


def is_episodic(tree: Tree, node: Node) -> bool:
    """Whether the clause reports a particular event or scene, and not a habit, a rule or a plan."""
    form = finite_form(tree, node)
    if form.has_modal:
        return False
    is_scene = bool(tree.root.child("expl"))
    return form.tense == "past" or form.perfect or form.progressive or is_scene


def is_plural(noun: Node) -> bool:
    if (conjunction := noun.child("cc")) and conjunction.lemma == "and":
        return True
    if noun.tag == "CD":
        return noun.lemma not in ("one", "1")
    return noun.tag in ("NNS", "NNPS") or noun.form in ("we", "you", "they", "these", "those")


def conjugate(verb: Node, form: VerbForm) -> Node:
    """The clause with a new, finite verb group that agrees with its subject."""
    chain = [(form.tense, "MD")] if form.has_modal else []
    tag = "VB" if form.has_modal else "finite"
    simple = not (form.has_modal or form.perfect or form.progressive or form.passive)
    for lemma, wanted, next_tag in (
        ("do", simple and form.negation == "not" and verb.lemma != "be", "VB"),
        ("have", form.perfect, "VBN"),
        ("be", form.progressive, "VBG"),
        ("be", form.passive, "VBN"),
    ):
        if wanted:
            chain.append((lemma, tag))
            tag = next_tag
    subject = verb.subject or verb.child("attr")
    group = [_inflected(word(lemma, tag, "aux"), tag, form, subject) for lemma, tag in chain]
    if form.passive:
        group[-1] = group[-1].but(dep="auxpass")
    bare = _inflected(verb.without(*verb.all("aux", "auxpass", "neg")), tag, form, subject)
    negation = [word(form.negation, "RB", "neg")] if form.negation else []
    if not group and verb.lemma == "be":
        return bare.but(right=(*negation, *bare.right))
    roles = [child.dep in (*SUBJECTS, "expl") for child in bare.left]
    split = roles.index(True) + 1 if True in roles else 0
    before, adverbs = bare.left[:split], bare.left[split:]
    return bare.but(left=(*before, *group[:1], *negation, *adverbs, *group[1:]))


def agree(verb: Node) -> Node:
    """The clause with its finite verb made to agree with a changed subject."""
    finite = verb.child("aux", "auxpass") or verb
    if finite.tag not in _TENSES:
        return verb
    agreed = _inflected(finite, "finite", form_of(verb), verb.subject or verb.child("attr"))
    return agreed if finite is verb else verb.swapping(finite, agreed)


def _inflected(verb: Node, tag: str, form: VerbForm, subject: Node | None) -> Node:
    if tag == "MD":
        return verb
    if tag != "finite":
        return verb.but(word=inflect(verb.lemma, tag, verb.word), tag=tag)
    plural = bool(subject and is_plural(subject))
    speaker = bool(subject and subject.form == "i") and not plural
    tag = "VBD" if form.tense == "past" else "VBP" if plural or speaker else "VBZ"
    if verb.lemma == "be":
        present = "are" if plural else "am" if speaker else "is"
        return verb.but(word=("were" if plural else "was") if tag == "VBD" else present, tag=tag)
    return verb.but(
        word=verb.lemma if tag == "VBP" else inflect(verb.lemma, tag, verb.word), tag=tag
    )


def with_subject(verb: Node, subject: Node) -> Node:
    """The clause with this subject in the place of its own, or at its front if it has none."""
    subject = subject.as_role("nsubjpass" if verb.child("auxpass") else "nsubj")
    old = verb.subject
    return verb.swapping(old, subject) if old else verb.adding(left=[subject])


def copula(subject: Node, predicate: Node, form: VerbForm) -> Node:
    role = "prep" if predicate.is_preposition else "acomp" if predicate.pos == "a" else "attr"
    verb = word("be", "VB", "ROOT", predicate.as_role(role))
    return conjugate(with_subject(verb, subject), form)


def rebuild(tree: Tree, old: Node, new: Node) -> Node:
    """The root of the sentence with one phrase replaced, and agreement restored above it."""
    for parent in tree.ancestors(old):
        counts = old.dep in SUBJECTS or (old.dep == "attr" and parent.child("expl"))
        changed = counts and (is_plural(old), old.form == "i") != (is_plural(new), new.form == "i")
        rebuilt = parent.swapping(old, new)
        old, new = parent, agree(rebuilt) if changed else rebuilt
    return new.as_role("ROOT") if new.dep != "ROOT" else new
