"""Obligation, permission and possibility."""

from collections.abc import Iterator

from entails.analysis.polarity import MarkedTree
from entails.analysis.tree import Node
from entails.analysis.verbs import VerbForm, conjugate, form_of, with_subject
from entails.components.base import Rewriting
from entails.components.edit import Edit, Scope
from entails.components.pair import AlignedPair
from entails.knowledge import lexicon
from entails.logic import Relation
from entails.proof import Phenomenon

_OBLIGED, _FORBIDDEN = ("must", ""), ("must", "not")
_ALLOWED, _EXEMPT = ("may", ""), ("need", "not")
# What each verb says when it is affirmed, and when it is negated.
_PERIPHRASES = {
    **dict.fromkeys(("require", "oblige", "obligate", "have", "need"), (_OBLIGED, _EXEMPT)),
    **dict.fromkeys(
        ("allow", "permit", "entitle", "authorize", "authorise"), (_ALLOWED, _FORBIDDEN)
    ),
    **dict.fromkeys(("forbid", "prohibit", "bar", "ban"), (_FORBIDDEN, _ALLOWED)),
}
# Other ways to say one of the four, and whether that is their only common reading.
_SYNONYMS = {
    ("shall", ""): (_OBLIGED, True),
    ("shall", "not"): (_FORBIDDEN, True),
    ("may", "not"): (_FORBIDDEN, False),
    ("can", "not"): (_FORBIDDEN, False),
    ("can", ""): (_ALLOWED, False),
    ("could", ""): (_ALLOWED, False),
    ("might", ""): (_ALLOWED, False),
    ("should", ""): (_OBLIGED, False),
    ("should", "not"): (_FORBIDDEN, False),
}
_SQUARE = {
    (_OBLIGED, _ALLOWED): Relation.FORWARD,
    (_FORBIDDEN, _EXEMPT): Relation.FORWARD,
    (_OBLIGED, _EXEMPT): Relation.NEGATION,
    (_FORBIDDEN, _ALLOWED): Relation.NEGATION,
    (_OBLIGED, _FORBIDDEN): Relation.ALTERNATION,
    (_ALLOWED, _EXEMPT): Relation.COVER,
}
_SQUARE |= {(second, first): known.converse for (first, second), known in _SQUARE.items()}
_SQUARE |= {(force, force): Relation.EQUIVALENCE for force, _ in _SQUARE}
_AGENTS = ("noun.person", "noun.group", "noun.Tops")
_POSSIBLE = ("may", "might", "could", "can")


class Modality(Rewriting):
    """shall ≡ must ≡ is required to ⊏ may, and may ^ must not."""

    phenomena = (Phenomenon.MODALITY,)
    is_sure_backwards = False  # "may" and "must" also tell of what is possible or evident

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        yield from super().edits(pair)
        for source, target in pair.verbs:
            form, wanted = form_of(source), form_of(target)
            if not (form.tense and wanted.tense and (form.has_modal or wanted.has_modal)):
                continue
            if found := _relation(form, wanted):
                result = conjugate(source, wanted.but(passive=form.passive))
                relation, sure = found
                is_plain = pair.source.polarity.of_predicate(source).strict.polarity == "up"
                # "No party must renew" may exempt, where "no party shall renew" forbids.
                sure = sure and is_plain and form.tense != "may"
                sure = sure and not source.child("conj") and not (form.perfect or wanted.perfect)
                yield Edit(
                    Phenomenon.MODALITY,
                    "change-modal",
                    source,
                    result,
                    relation,
                    Scope.PREDICATE,
                    sure,
                )

    def rewrites(self, tree: MarkedTree, node: Node) -> Iterator[Edit]:
        if node.lemma not in _PERIPHRASES or not node.subject:
            return
        form, source = form_of(node), next((c for c in node.all("prep") if c.lemma == "from"), None)
        clause = node.child("xcomp") or (source and source.child("pcomp"))
        needs_passive = node.lemma not in ("have", "need")
        if not clause or form.tense != "present" or form.passive != needs_passive:
            return
        if clause.subject or form_of(clause).negation or node.child("dobj", "conj", "advmod"):
            return
        modal, negation = _PERIPHRASES[node.lemma][bool(form.negation)]
        rest = (child for child in node.right if child not in (clause, source))
        fronted = node.left[: node.left.index(node.subject)] if node.subject in node.left else ()
        core = with_subject(clause, node.subject).adding(left=fronted, right=rest)
        result = conjugate(
            core, VerbForm(modal, passive=form_of(clause).passive, negation=negation)
        )
        same = Relation.EQUIVALENCE
        # "A password is required to log in" puts no duty on the password.
        doer = node.subject
        can_act = doer.is_name or doer.is_pronoun or lexicon.kind(doer.lemma, "n") in _AGENTS
        sure = can_act and tree.polarity.of_predicate(node).strict.polarity == "up"
        yield Edit(
            Phenomenon.MODALITY, "periphrasis-to-modal", node, result, same, Scope.PHRASE, sure
        )


def _relation(form: VerbForm, wanted: VerbForm) -> tuple[Relation, bool] | None:
    one, other = (form.tense, form.negation), (wanted.tense, wanted.negation)
    if one == other or (form.tense == wanted.tense and form.tense != "may"):
        return None  # a matter of negation alone
    (first, is_plain), (second, is_also_plain) = (_SYNONYMS.get(m, (m, True)) for m in (one, other))
    if (first, second) in _SQUARE:
        return _SQUARE[first, second], is_plain and is_also_plain
    if form.negation or wanted.negation:
        return None
    if wanted.tense in _POSSIBLE:
        return Relation.FORWARD, False  # what is so, or will be, is possible
    if form.tense in _POSSIBLE:
        return Relation.REVERSE, True
    return (Relation.INDEPENDENCE, True) if "past" in (form.tense, wanted.tense) else None
