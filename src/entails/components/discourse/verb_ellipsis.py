"""Find clauses whose verb phrase or verb is left out, and fill them in from the clause before."""

from collections.abc import Iterator
from dataclasses import dataclass

from entails.analysis.discourse import Sentence
from entails.analysis.nouns import conjuncts, in_role, is_nominal
from entails.analysis.polarity import is_frame, subordinator
from entails.analysis.tree import SUBJECTS, Node, Tree
from entails.analysis.verbs import VerbForm, conjugate, form_of, with_subject
from entails.knowledge.wordlists import ADVERBS, WORDS

_ECHOES = frozenset(("too", "also", "so", "as", "well", "either", "neither", "nor", "then"))
_OWN = ("cc", "conj", "mark", "advcl")  # these stay with their own clause
_VERB_GROUP = (*SUBJECTS, "aux", "auxpass", "neg")
_NEEDS_NEGATION = ("any", "ever", "yet", "anymore", "anywhere")


@dataclass(frozen=True)
class Completion:
    rule: str
    site: Node
    clause: Node  # as it would stand alone
    sure: bool
    premises: tuple[Sentence, ...] = ()

    @property
    def in_place(self) -> Node:
        """The clause with the links and conditions that the site has."""
        own = self.site.all(*_OWN) if self.rule != "gapping" else []
        left = [child for child in own if child in self.site.left and child.dep != "cc"]
        right = [child for child in own if child in self.site.right]
        return self.clause.adding(left, right).in_place_of(self.site)


def completions(tree: Tree, sentence: Sentence) -> Iterator[Completion]:
    for node in tree.nodes:
        if _is_auxiliary(node):
            found = _verb_phrase(tree, node, sentence)
        else:
            found = _gapping(tree, node) if node.dep == "conj" and is_nominal(node) else None
        if found:
            yield found


def _is_auxiliary(node: Node) -> bool:
    return node.lemma in ("do", "have", "be") or node.tag == "MD"


def _is_echo(node: Node) -> bool:
    return node.form in _ECHOES and _ECHOES.issuperset(node.forms)


def _stranded_subject(verb: Node) -> Node | None:
    """The subject of an auxiliary that has lost its verb phrase."""
    if not verb.children or not _is_auxiliary(verb):
        return None
    rest = [c for c in verb.children if not (_is_echo(c) or c.dep in (*_OWN, "neg"))]
    if verb.lemma == "do":
        rest = [child for child in rest if not child.is_preposition]
    is_inverted = verb.nodes[0].form in ("so", "neither", "nor") and verb.nodes[1] is verb
    if len(rest) != 1 or not (rest[0].dep in SUBJECTS or (is_inverted and is_nominal(rest[0]))):
        return None
    if any(child.forms in (("well",), ("so", "well"), ("too", "well")) for child in verb.children):
        return None  # "Bo did well"
    if verb.lemma in ("be", "have") and len(verb.children) == 1 and verb.dep == "ROOT":
        return None  # with no "too" or "not", it may be a full verb
    return rest[0] if form_of(verb).tense else None


def _verb_phrase(tree: Tree, verb: Node, sentence: Sentence) -> Completion | None:
    subject = _stranded_subject(verb)
    found = _antecedent(tree, verb, sentence) if subject else None
    if not subject or not found:
        return None
    model, premises, is_only_one = found
    if not model.is_verb or not model.subject or _stranded_subject(model):
        return None
    parent = tree.parent(verb)
    openers = [verb.nodes[0], *(parent.all("cc") if parent and verb.dep == "conj" else ())]
    denies = any(node.form in ("neither", "nor") for node in openers) or bool(verb.child("neg"))
    form = _form(verb, model, denies)
    core = _core(model)
    words = {node.form for child in core.right for node in child.nodes}
    if not form or words & WORDS["negatives"] or (not denies and words & set(_NEEDS_NEGATION)):
        return None
    if subject.is_name and subject.form in words:
        return None  # "Ann married Bo, and Bo did too"
    contrasts = [child for child in verb.right if child.is_preposition]
    clause = _with_contrasts(core, contrasts, add=True)
    if not clause:
        return None
    sure = is_only_one and _is_simple(model) and not contrasts
    sure = sure and form.tense == form_of(model).tense and not subject.child("advmod", "neg")
    clause = conjugate(with_subject(clause, in_role(subject, "nsubj")), form)
    return Completion("verb-phrase", verb, clause, sure, premises)


def _antecedent(
    tree: Tree, verb: Node, sentence: Sentence
) -> tuple[Node, tuple[Sentence, ...], bool] | None:
    """The clause that supplies the words, the sentence it is in, and whether it has no rival."""
    if earlier := next((child for child in verb.left if child.dep == "advcl"), None):
        return earlier, (), not sentence.previous or any(map(_is_echo, verb.right))
    parent = tree.parent(verb)
    if parent and verb in parent.right and verb.dep in ("conj", "advcl"):
        is_compared = subordinator(verb) == "than" or (verb.dep == "advcl" and not parent.is_verb)
        model = parent.without(verb, *parent.all("cc"))
        is_main = parent is tree.root and (verb.dep == "conj" or subordinator(verb) != "if")
        return None if is_compared else (model, (), is_main)
    previous = sentence.previous
    if parent or not previous or previous.block is not sentence.block or not previous.root:
        return None
    clauses = conjuncts(previous.root)
    return clauses[-1], (previous,), len(clauses) == 1


def _form(auxiliary: Node, model: Node, denies: bool) -> VerbForm | None:
    """The verb group of the full clause, if the auxiliary can stand for the model's."""
    old = form_of(model)
    new = old.but(tense=form_of(auxiliary).tense, negation="not" if denies else "")
    has_be = old.progressive or old.passive or model.lemma == "be"
    if auxiliary.lemma == "be":
        return new.but(perfect=False) if has_be else None
    if auxiliary.lemma == "have":
        return new if old.perfect or model.lemma == "have" else None
    if auxiliary.lemma == "do":
        return None if has_be else new.but(perfect=False)
    return new if old.has_modal or not (has_be or old.perfect) else None


def _core(model: Node) -> Node:
    """A copy of the verb phrase, without what links its clause to others."""
    subject = model.subject
    fronted = model.left[: model.left.index(subject)] if subject in model.left else ()
    links = [c for c in model.children if c.dep in ("cc", "conj", "mark") or _is_echo(c)]
    return model.without(*fronted, *links).copy().as_role("ROOT")


def _is_simple(model: Node) -> bool:
    """Whether there is just one way to repeat the verb phrase for another subject."""
    if any(child.dep not in (*_VERB_GROUP, "mark") for child in model.left):
        return False
    return not any(
        node.is_verb  # "Ann hoped to win, and Bo did"
        or node.is_pronoun  # "Ann fed her cat, and Bo did too": whose?
        or node.lemma in ADVERBS
        or node.form in ("other", "another", "same", "own", "each")
        or is_frame(node)
        for child in model.right
        for node in child.nodes
    )


def _with_contrasts(clause: Node, contrasts: list[Node], *, add: bool) -> Node | None:
    """Each phrase takes the place of the one with the same preposition."""
    for phrase in contrasts:
        old = clause.preposition(phrase.lemma)
        if not (old or add):
            return None
        clause = clause.swapping(old, phrase) if old else clause.adding(right=[phrase])
    return clause


def _gapping(tree: Tree, remnant: Node) -> Completion | None:
    """ "Ann ordered soup, and Bo a salad". The parser takes what is left for one noun phrase."""
    parent = tree.parent(remnant)
    verb = tree.parent(parent) if parent and parent.dep == "dobj" else parent
    if not (parent and verb and verb.is_verb and verb.subject) or remnant.child("conj"):
        return None
    form = form_of(verb)
    if not form.tense or form.negation or [cc.form for cc in parent.all("cc")] != ["and"]:
        return None
    model = verb.without(remnant, *verb.all("cc"))
    if parent is not verb:
        model = verb.swapping(parent, parent.without(remnant, *parent.all("cc")))
    core = _core(model)
    old_object, sure = core.child("dobj"), False
    if old_object and (split := _subject_and_object(remnant, verb.subject)):
        subject, thing = split
        clause: Node | None = core.swapping(old_object, in_role(thing, "dobj"))
        is_alone = len(core.right) == 1 and _is_simple(model)
        sure = is_alone and parent is verb and subject.is_name and bool(thing.child("det"))
        sure = sure and bool(verb.all("cc")[0].opens or remnant.subject) and not subject.children
    elif parent is verb and remnant.right and all(c.is_preposition for c in remnant.right):
        # Never sure: in "Ann met Bo in Rome, and Cy in Oslo", Cy is the one met.
        subject, phrases = remnant.but(right=()), _unnested(list(remnant.right), core)
        clause = None if old_object else _with_contrasts(core, phrases, add=False)
    else:
        return None
    if not clause or core.child("dative"):
        return None
    clause = conjugate(with_subject(clause, in_role(subject, "nsubj")), form)
    return Completion("gapping", remnant, clause, sure)


def _subject_and_object(remnant: Node, model: Node) -> tuple[Node, Node] | None:
    first, last = remnant.nodes[0], remnant.right[-1] if remnant.right else None
    if subject := remnant.subject:
        return subject, remnant.without(subject)
    if last and last.dep in ("appos", "nmod") and not last.is_set_off and remnant.is_name:
        return remnant.without(last), last
    is_like_subject = first.is_name and model.is_name and first.entity == model.entity
    if first in remnant.left and is_like_subject and not remnant.is_name:
        return first, remnant.without(first)
    return None


def _unnested(phrases: list[Node], model: Node) -> list[Node]:
    """ "by train to Berlin" is two phrases, where the model has one with each preposition."""
    result = []
    for phrase in phrases:
        noun = phrase.child("pobj")
        inner = [c for c in noun.all("prep") if model.preposition(c.lemma)] if noun else []
        result.append(phrase.swapping(noun, noun.without(*inner)) if noun else phrase)
        result += _unnested(inner, model)
    return result
