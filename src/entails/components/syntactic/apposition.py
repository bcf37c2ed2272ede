from collections.abc import Iterator

from entails.analysis.figures.numbers import is_year
from entails.analysis.nouns import determiner, is_person_name, name_parts, with_article
from entails.analysis.polarity import MarkedTree, subordinator
from entails.analysis.tree import SUBJECTS, Node, word
from entails.analysis.verbs import VerbForm, copula, finite_form, form_of
from entails.components.base import Component, Omission, extraction, optional_phrases
from entails.components.edit import Edit, Scope
from entails.components.pair import AlignedPair
from entails.knowledge import lexicon
from entails.knowledge.wordlists import WORDS
from entails.logic import Relation
from entails.proof import Phenomenon


class Apposition(Component):
    """Two descriptions of one thing: "Ada, the baker, left" ⊏ "Ada is the baker"."""

    phenomena = (Phenomenon.APPOSITION,)

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        yield from optional_phrases(pair, Phenomenon.APPOSITION, _omission)
        for head in pair.source.nodes:
            for other in head.all("appos"):
                if other.is_noun and pair.alignment.touches(other) and not _is_list(head, other):
                    yield from self._side_by_side(pair, head, other)
            if title := _title(head):
                name = head.but(left=tuple(name_parts(head)), right=())
                yield from self._predicate(pair, head, name, title, _can_describe(title, head))

    def _side_by_side(self, pair: AlignedPair, head: Node, other: Node) -> Iterator[Edit]:
        first = head.without(*head.all("appos", "relcl", "case", "cc", "conj"))
        second = other.without(*other.all("appos"))
        names_first = _is_proper(first) and not (
            is_person_name(second) and not is_person_name(first)
        )
        name, description = (first, second) if names_first else (second, first)
        if description.entity in ("GPE", "DATE") and description.is_name:
            return  # "Paris, France"
        sure = (
            _is_proper(name)
            and _can_describe(description, name, is_certain=head.dep in SUBJECTS)
            and determiner(pair.source, head).name in ("definite", "some")
            # "It built, in Lyon, France, a mill": the phrase after an address may be the object.
            and (head.dep in SUBJECTS or not _is_in_aside(pair.source, head))
            # "An editorial in the largest paper, The Herald": the name is that of the nearer noun.
            and (names_first or is_person_name(name) or not first.child("prep", "acl"))
        )
        yield from self._predicate(pair, head, name, description, sure)
        kept = [child for child in head.all("relcl", "case", "cc", "conj") if child in head.right]
        yield Edit(
            Phenomenon.APPOSITION,
            "appositive-for-head",
            head,
            (with_article(second, "the") if second is description else second).adding(right=kept),
            Relation.FORWARD,
            Scope.SENTENCE if names_first is False else Scope.PHRASE,
            sure and not (second is description and _may_postdate(pair, head, description)),
            is_choice=True,
        )

    def _predicate(
        self, pair: AlignedPair, head: Node, name: Node, description: Node, sure: bool
    ) -> Iterator[Edit]:
        if not (pair.uses(name) and pair.uses(description)):
            return
        wanted = pair.target.root.child("attr")
        description = _with_of(description) if wanted and wanted.preposition("of") else description
        article = wanted.child("det") if wanted else None
        is_unique = description.preposition("of") or description.is_name
        default = "the" if is_unique else "a"
        predicate = with_article(description, "a" if article and article.form == "a" else default)
        clause = copula(name, predicate, VerbForm(description_tense(pair, head)))
        sure = sure and not any(
            subordinator(verb) == "if" for verb in pair.source.nodes if verb.is_verb
        )
        sure = sure and not (head.quoted and name.quoted and description.quoted)
        yield extraction(pair, Phenomenon.APPOSITION, "apposition-to-copula", clause, sure)


def _is_in_aside(tree: MarkedTree, noun: Node) -> bool:
    return any(up.is_preposition and up.is_set_off for up in tree.ancestors(noun))


def _may_postdate(pair: AlignedPair, head: Node, description: Node) -> bool:
    """ "Bo, a retired judge, left school in 1960": no retired judge did."""
    clause = pair.source.clause(head)
    is_dated = clause.lemma == "bear" or any(is_year(node.word) for node in clause.nodes)
    is_stage = any(
        node.form.endswith("old") or node.form in WORDS["non_subsective"]
        for node in description.nodes
    )
    return finite_form(pair.source, head).tense == "past" and (is_dated or is_stage)


def _with_of(title: Node) -> Node:
    """ "FIFA president" is "president of FIFA"."""
    names = [child for child in title.left if child.is_name and child.entity in ("ORG", "GPE")]
    if not names or names[-1].dep == "poss":
        return title
    if title.preposition("of") or title.left[-len(names) :] != tuple(names):
        return title
    body = names[-1].adding(left=names[:-1]).as_role("pobj")
    return title.without(*names).adding(right=[word("of", "IN", "prep", body)])


def description_tense(pair: AlignedPair, head: Node) -> str:
    """A description holds at the time of the event; for a speaker, that is the present."""
    form = finite_form(pair.source, head)
    if form.tense != "past":
        return "present"
    clause = pair.source.clause(head)
    is_dated = any(is_year(node.word) for phrase in clause.all("prep") for node in phrase.nodes)
    is_speaker = clause.lemma in WORDS["speech"] and not is_dated
    was_wanted = pair.target.root.lemma == "be" and form_of(pair.target.root).tense == "past"
    return "present" if is_speaker and not was_wanted else "past"


def _omission(tree: MarkedTree, head: Node, phrase: Node) -> Omission | None:
    if phrase.dep != "appos":
        return None
    is_aside = phrase.is_set_off and not any(n.lemma in WORDS["negatives"] for n in phrase.nodes)
    is_name = phrase.is_name and not head.is_name and bool(head.child("det", "poss"))
    return Omission("appositive", sure=is_aside or is_name, scope=Scope.SENTENCE)


def _is_proper(noun: Node) -> bool:
    return noun.is_name and noun.lemma not in WORDS["titles"]


def _can_describe(description: Node, name: Node, is_certain: bool = False) -> bool:
    """A check on the parser, which often hangs an appositive on the nearest noun."""
    if any(node.lemma in WORDS["negatives"] or node.dep == "advmod" for node in description.left):
        return False
    if description.is_name and not lexicon.is_person(description.lemma):
        return False
    if description.tag in ("NNS", "NNPS") and not name.child("conj"):
        return False
    return is_certain or lexicon.is_person(description.lemma) == is_person_name(name)


def _is_list(head: Node, other: Node) -> bool:
    """ "Ann, Bo and Cy" is often parsed as an apposition."""
    conjunct = other.child("conj") or head.child("conj")
    return bool(conjunct and conjunct.is_name == other.is_name == head.is_name)


def _title(name: Node) -> Node | None:
    """The description in "British writer Doris Lessing"."""
    if not name.is_name or name.dep == "compound":
        return None
    before = [child for child in name.left if child not in name_parts(name) and child.dep != "det"]
    if not before or not before[-1].is_noun or before[-1].dep == "poss":
        return None
    if before[-1].is_name and not (is_person_name(name) and lexicon.is_person(before[-1].lemma)):
        return None
    return before[-1].adding(left=before[:-1])
