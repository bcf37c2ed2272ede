"""Put the hypothesis's wording of a rule in the place of the sentence's."""

from entails.analysis import english
from entails.analysis.patterns import Match
from entails.analysis.tree import SUBJECTS, Node
from entails.analysis.verbs import conjugate, form_of, is_plural, with_subject
from entails.knowledge.rules import ARTICLES


def reworded(found: Match, goal: Match) -> Node:
    """The goal's words around our phrases, with our tense, number and other dependents."""
    old = found.head
    new = _with_extras(goal.filled(found.bindings), found, goal)
    if old.is_verb and new.is_verb and old.dep not in ("amod", "compound"):
        return _with_tense(new, found, goal)
    if old.is_noun and found.is_as_written != goal.is_as_written:
        tag = "NNS" if is_plural(old.without(*old.all("cc"))) or _has_added_s(found) else "NN"
        new = new.but(word=english.inflect(new.lemma, tag), tag=tag)
    return _with_article(new, found, goal) if old.is_noun else new


def _with_extras(new: Node, found: Match, goal: Match) -> Node:
    old = found.head
    left = [child for child in old.left if child in found.extras]
    right = [child for child in old.right if child in found.extras]
    subjects = [child for child in new.left if child.dep in SUBJECTS]
    fronted = [c for c in left if old.subject in old.left[old.left.index(c) :]] if subjects else []
    middle = [child for child in left if child not in fronted]
    # "laid them off": the object goes where the hypothesis has it.
    objects_first = [child.dep for child in goal.head.right[:2]] == ["dobj", "prt"]
    inner = [child for child in right if objects_first and child.dep == "dobj"]
    return new.but(
        left=(*fronted, *subjects, *middle, *new.without(*subjects).left),
        right=(*inner, *new.right, *(child for child in right if child not in inner)),
    )


def _with_tense(new: Node, found: Match, goal: Match) -> Node:
    old, form = found.head, form_of(found.head)
    was_passive, passive = form.passive, bool(new.child("auxpass"))
    if form.tense:
        progressive = form.progressive and new.lemma != "be"
        negations = [child for child in new.all("neg") if child not in found.extras]
        negation = negations[0].lemma if negations else ""
        kept = form.negation if old.child("neg") in found.extras else ""
        form = form.but(passive=passive, progressive=progressive, negation=kept or negation)
        new = conjugate(new, form)
        new = with_subject(new, new.subject) if new.subject and passive != was_passive else new
    elif passive == was_passive:
        new = new.but(word=english.inflect(new.lemma, old.tag), tag=old.tag)
    # The hypothesis knows how its own verb is spelled, even one that no dictionary has.
    return new.but(word=goal.head.word) if new.tag == goal.head.tag else new


def _has_added_s(found: Match) -> bool:
    """The parser takes "SLAs" for a singular name."""
    return found.head.word.endswith("s") and not found.is_as_written


def _with_article(new: Node, found: Match, goal: Match) -> Node:
    """Names and mass nouns have no article where their synonyms do: "Acme", "the supplier"."""
    ours, theirs = found.head.child("det"), goal.head.child("det")
    article = ours or theirs
    if not article or (ours and theirs) or article.form not in ARTICLES:
        return new
    bare, determined = (goal, found) if ours else (found, goal)
    if is_plural(bare.head) or bare.head.child("poss", "nummod", "predet"):
        return new
    if article.form == "the" and not bare.head.is_name and determined.pattern[0] != "the":
        return new
    return new.without(article) if ours else new.adding(left=[article.copy()])
