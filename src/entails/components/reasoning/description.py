"""Facts that a noun phrase states in passing."""

import re
from collections.abc import Iterator
from dataclasses import replace

from entails.analysis.nouns import determiner, is_person_name, is_ranked, name_parts, with_article
from entails.analysis.polarity import changes_kind
from entails.analysis.tree import Node, word
from entails.analysis.verbs import VerbForm, conjugate, copula, form_of, with_subject
from entails.components.base import Component, extraction
from entails.components.edit import Edit
from entails.components.pair import AlignedPair
from entails.components.syntactic.apposition import description_tense
from entails.knowledge import gazetteer
from entails.knowledge.wordlists import WORDS
from entails.proof import Phenomenon

_AGE = re.compile(r"(\w+(?:-\w+)?)-years?-old")
_PARTICIPLES = {"based": ("base", "in"), "born": ("bear", "in"), "owned": ("own", "by")}
_PARTICIPLES |= {"led": ("lead", "by"), "made": ("make", "in"), "funded": ("fund", "by")}
_MATERIALS = {"wooden": "wood", "woollen": "wool", "woolen": "wool"}


class AgeApposition(Component):
    """An appositive to reason from: "Ada Holt, 47, left" ⊏ "Ada Holt is 47 years old"."""

    phenomena = (Phenomenon.REASONING_APPOSITION,)

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        if pair.target.root.lemma != "be":
            return
        for name in filter(is_person_name, pair.relevant):
            for age in name.all("appos", "amod", "nmod"):
                if age.is_set_off and not age.children and re.fullmatch(r"[1-9]\d?", age.word):
                    clause = copula(_bare(name), _years_old(age.word), _form(pair, name))
                    yield extraction(pair, Phenomenon.REASONING_APPOSITION, "age", clause, True)


class ModifierToPredicate(Component):
    """ "The Oslo-based firm grew" ⊏ "The firm is based in Oslo"."""

    phenomena = (Phenomenon.REASONING_MODIFIER,)

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        goal = pair.target.root
        if not goal.subject or not (goal.lemma == "be" or form_of(goal).passive):
            return
        noun = pair.alignment.backward.get(goal.subject)
        if not noun or not noun.is_noun or is_ranked(noun):
            return
        is_specific = determiner(pair.source, noun).name in ("definite", "some")
        is_real = is_specific and pair.source.polarity.of_word(noun).real
        described = [noun, *(up for up in [pair.source.parent(noun)] if up and noun.dep == "appos")]
        for holder in (*described, *noun.all("compound", "nmod")):
            for modifier in holder.all("amod", "compound", "nmod"):
                subject = _bare(noun.without(modifier, holder))
                found = _predication(pair, subject, modifier, _form(pair, noun))
                if found and not changes_kind(modifier, holder):
                    clause, sure = found
                    rule = "modifier-to-predicate"
                    sure = sure and (is_real or noun.is_name)
                    yield extraction(pair, Phenomenon.REASONING_MODIFIER, rule, clause, sure)


class DiscourseApposition(Component):
    """A name in one sentence and a description in the next: "Ada won. The cyclist smiled."."""

    phenomena = (Phenomenon.DISCOURSE_APPOSITION,)

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        origin, wanted = pair.origin, pair.target.root.child("attr")
        name = pair.source.root.subject
        if not (wanted and name and name.is_name and pair.source.root is origin.root):
            return
        for following in origin.discourse.sentences[origin.index + 1 : origin.index + 2]:
            if following.words[:1] != ("the",) or not following.root:
                continue
            noun = following.root.subject
            if noun and noun.tag == "NN" and pair.alignment.touches(name):
                described = with_article(_bare(noun.without(*noun.all("det"))).copy(), "a")
                clause = copula(_bare(name), described, VerbForm("present"))
                rule, phenomenon = "description-in-next-sentence", Phenomenon.DISCOURSE_APPOSITION
                yield replace(
                    extraction(pair, phenomenon, rule, clause, False), premises=(following,)
                )


def _form(pair: AlignedPair, noun: Node) -> VerbForm:
    return VerbForm(description_tense(pair, noun))


def _bare(noun: Node) -> Node:
    if is_person_name(noun):
        return noun.but(left=tuple(name_parts(noun)), right=())
    return noun.without(*noun.all("appos", "relcl", "acl", "case", "cc", "conj"))


def _years_old(number: str) -> Node:
    years = Node("years", "year", "NNS", "npadvmod", (word(number, "CD", "nummod"),))
    return word("old", "JJ", "acomp").adding(left=[years])


def _predication(
    pair: AlignedPair, subject: Node, modifier: Node, form: VerbForm
) -> tuple[Node, bool] | None:
    if age := _AGE.fullmatch(modifier.form):
        return copula(subject, _years_old(age.group(1)), form), True
    first, _, last = modifier.word.rpartition("-")
    material = _MATERIALS.get(modifier.form, modifier.form)
    if first and last in _PARTICIPLES:
        lemma, link = _PARTICIPLES[last]
        if link == "in" and gazetteer.homelands(first.lower()):
            return None  # the Polish-born were born in Poland
        thing = word(first, "NNP" if first[0].isupper() else "NN", "pobj")
        form = form.but(tense="past") if last == "born" else form
    elif material in WORDS["materials"] and pair.target.root.lemma == "make":
        lemma, link, thing = "make", "of", word(material, "NN", "pobj")
    elif modifier.pos == "a" and modifier in pair.alignment.forward:
        # A heavy smoker is not heavy, and a small elephant not small.
        return copula(subject, modifier, form), modifier.lemma in WORDS["colours"]
    else:
        return None
    verb = word(lemma, "VB", "ROOT", word(link, "IN", "agent" if link == "by" else "prep", thing))
    clause = conjugate(with_subject(verb, subject), form.but(passive=True))
    clause = clause.but(word="born") if lemma == "bear" else clause
    return with_subject(clause, subject), lemma != "make"
