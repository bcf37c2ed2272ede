from collections.abc import Iterator

from entails.analysis.figures.numbers import is_year
from entails.analysis.nouns import determiner, in_role, is_nominal, with_article
from entails.analysis.polarity import MarkedTree, changes_kind
from entails.analysis.tree import DETERMINER_ROLES, Node, word
from entails.analysis.verbs import conjugate, form_of, is_episodic, with_subject
from entails.components.base import Component, Rewriting
from entails.components.edit import Edit, Scope
from entails.components.pair import AlignedPair
from entails.knowledge import lexicon
from entails.logic import Relation
from entails.proof import Phenomenon

_PHENOMENON = Phenomenon.ARGUMENT_REALIZATION
_WEAK = ("some", "no", "several", "many", "few", "numeral", "at_least", "at_most", "exactly")


def _same(rule: str, site: Node, result: Node, sure: bool = True) -> Edit:
    return Edit(_PHENOMENON, rule, site, result, Relation.EQUIVALENCE, Scope.PHRASE, sure)


class ArgumentRealization(Rewriting):
    """Say the same argument another way: "Mexico's president" ≡ "the president of Mexico"."""

    phenomena = (_PHENOMENON,)

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        compounds = {
            (child.lemma, noun.lemma)
            for noun in pair.target.nodes
            for child in noun.all("compound")
        }
        for edit in super().edits(pair):
            # Almost any two nouns make a compound, so form only those that the hypothesis has.
            is_wanted = edit.rule != "phrase-to-compound" or (
                (edit.result.left[-1].lemma, edit.result.lemma) in compounds
            )
            if is_wanted:
                yield edit

    def rewrites(self, tree: MarkedTree, node: Node) -> Iterator[Edit]:
        if node.is_noun:
            yield from self._of_noun(node)
        elif node.is_verb:
            yield from self._of_verb(tree, node)

    def _of_noun(self, noun: Node) -> Iterator[Edit]:
        owner = noun.child("poss")
        if owner and owner.child("case"):
            phrase = word("of", "IN", "prep", owner.without(owner.child("case")).as_role("pobj"))
            bare = noun.without(owner)
            result = with_article(bare.but(right=(phrase, *bare.right)), "the")
            # "Ada's picture" need not be a picture of Ada.
            sure = lexicon.kind(noun.lemma, "n") not in ("noun.artifact", "noun.communication")
            yield _same("genitive-to-of", noun, result, sure and not noun.preposition("of"))
        for modifier in noun.left:
            if modifier.dep == "nmod" and is_year(modifier.word):
                phrase = word("in", "IN", "prep", modifier.as_role("pobj"))
                yield _same(
                    "year-to-in", noun, noun.without(modifier).adding(right=[phrase]), False
                )
        link = noun.preposition("of", "for", "in", "from", "at")
        inner = link and link.child("pobj")
        if inner and inner.is_noun and not inner.right and not noun.child("conj"):
            modifier = inner.without(*inner.all("det")).as_role("compound")
            bare = noun.without(link)
            if not changes_kind(modifier, noun):
                yield _same(
                    "phrase-to-compound", noun, bare.but(left=(*bare.left, modifier)), False
                )

    def _of_verb(self, tree: MarkedTree, verb: Node) -> Iterator[Edit]:
        receiver, thing = verb.child("dative"), verb.child("dobj")
        if receiver and thing and is_nominal(receiver):
            is_made = lexicon.kind(verb.lemma, "v") == "verb.creation" or verb.lemma == "buy"
            phrase = word("for" if is_made else "to", "IN", "prep", in_role(receiver, "pobj"))
            sure = determiner(tree, receiver).name == "definite"
            moved = verb.but(right=_after(verb.without(receiver).right, thing, phrase))
            yield _same("dative-to-preposition", verb, moved, sure)
        subject, predicate = verb.subject, verb.child("attr")
        if verb.lemma == "be" and subject and predicate and subject.is_noun and predicate.is_name:
            swapped = with_subject(verb, predicate).swapping(predicate, subject.as_role("attr"))
            if determiner(tree, subject).name == "definite" and form_of(verb).tense:
                yield _same("invert-copula", verb, conjugate(swapped, form_of(verb)))


def _after(siblings: tuple[Node, ...], anchor: Node, new: Node) -> tuple[Node, ...]:
    place = siblings.index(anchor) + 1 if anchor in siblings else 0
    return (*siblings[:place], new, *siblings[place:])


class Existential(Component):
    """ "There is a dog barking" ≡ "A dog is barking"."""

    phenomena = (_PHENOMENON,)

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        things = (verb.child("attr") for verb in pair.target.nodes if verb.child("expl"))
        wanted = [thing for thing in things if thing]
        for verb in pair.source.nodes:
            if verb.child("expl") and verb.lemma == "be":
                thing = verb.child("attr")
                if thing and pair.alignment.forward.get(thing) not in wanted:
                    yield from self._remove_there(pair, verb, thing)
            elif wanted and verb.subject and pair.alignment.forward.get(verb.subject) in wanted:
                yield from self._add_there(pair, verb, verb.subject)

    def _remove_there(self, pair: AlignedPair, verb: Node, thing: Node) -> Iterator[Edit]:
        form = form_of(verb)
        clause, place = thing.child("acl", "relcl"), thing.child("prep")
        if form.negation or not form.tense or thing.child("conj"):
            return
        if clause and clause.tag == "VBN" and (main := clause.child("advcl")):
            # In "a boy covered in mud jumping", the last participle is the predicate.
            thing, clause = thing.swapping(clause, clause.without(main)), main
        extras = [child for child in verb.right if child.dep != "attr"]
        subject = thing.without(clause)
        if clause and clause.subject and clause.subject.tag in ("WP", "WDT"):
            result = with_subject(clause, subject).adding(right=extras)
        elif clause and clause.tag in ("VBG", "VBN") and not clause.subject:
            passive = clause.tag == "VBN"
            ongoing = not passive or bool(clause.child("auxpass"))
            aspect = form.but(progressive=ongoing, passive=passive)
            result = conjugate(with_subject(clause, subject), aspect).adding(right=extras)
        elif not clause and (extras or place):
            places = extras or ([place] if place else [])
            bare = verb.without(verb.child("expl")).but(right=tuple(places))
            result = with_subject(bare, thing.without(*places))
        else:
            return
        fronted = [child for child in verb.left if child.is_content or child.dep == "mark"]
        result = result.without(*fronted).adding(left=fronted)
        is_scene = is_episodic(MarkedTree(result), result) or thing.child(*DETERMINER_ROLES)
        yield _same("remove-there", verb, result, sure=bool(is_scene))

    def _add_there(self, pair: AlignedPair, verb: Node, subject: Node) -> Iterator[Edit]:
        form = form_of(verb)
        counterpart = pair.alignment.forward[subject]
        there = pair.target.parent(counterpart)
        if not there or form.tense not in ("past", "present") or verb.child("conj"):
            return
        fronted = verb.left[: verb.left.index(subject)] if subject in verb.left else ()
        predicate = verb.without(subject, *fronted)
        wants_relative = counterpart.child("relcl")
        if wants_relative or not (form.progressive or verb.lemma == "be") or form.negation:
            pronoun = wants_relative.subject if wants_relative else None
            who = word(pronoun.word if pronoun else "that", "WDT", "nsubj")
            thing = subject.adding(right=[with_subject(predicate, who).as_role("relcl")])
        elif form.progressive:
            thing = subject.adding(right=[predicate.without(*verb.all("aux")).as_role("acl")])
        elif all(child.dep in ("prep", "advmod") for child in verb.right):
            thing = subject.adding(right=verb.right)
        else:
            return
        be = word("be", "VB", "ROOT", thing.as_role("attr")).adding(
            left=[word("there", "EX", "expl")]
        )
        result = conjugate(be, form_of(there).but(tense=form.tense, negation=""))
        kind = determiner(pair.source, subject).name
        relation = Relation.EQUIVALENCE if kind in _WEAK else Relation.FORWARD
        sure = kind in (*_WEAK, "definite") and (kind != "some" or is_episodic(pair.source, verb))
        result = result.adding(left=fronted)
        yield Edit(_PHENOMENON, "add-there", verb, result, relation, Scope.PHRASE, sure, True)


class WordOrder(Component):
    """The same phrases in another order: "In May, Ada left" ≡ "Ada left in May"."""

    phenomena = (_PHENOMENON,)

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        for source, target in pair.aligned:
            if source.forms == target.forms or len(source.forms) != len(target.forms):
                continue
            if source.form == target.form and _dependents(source) == _dependents(target):
                contexts = {
                    pair.source.polarity.of_word(source),
                    pair.source.polarity.of_phrase(source),
                }
                is_safe = len({context.strict.polarity for context in contexts}) == 1
                has_universal = {"every", "each", "all"} & set(source.forms)
                rests_on_order = source.child("conj") or any(
                    changes_kind(child, source) or child.dep == "compound" for child in source.left
                )
                moves_adverb = any(child.form.endswith("ly") for child in source.all("advmod"))
                sure = is_safe and not (has_universal or rests_on_order or moves_adverb)
                yield _same("reorder", source, target.copy(), sure)


def _dependents(node: Node) -> list[tuple[str, tuple[str, ...]]]:
    return sorted((child.dep, child.forms) for child in node.children)
