from collections.abc import Iterator
from dataclasses import replace

from entails.analysis.nouns import in_role
from entails.analysis.polarity import subordinator
from entails.analysis.tree import Node
from entails.analysis.verbs import conjugate, form_of, is_episodic, with_subject
from entails.components.base import Component, extraction
from entails.components.edit import Edit, Scope
from entails.components.pair import AlignedPair
from entails.knowledge.wordlists import ADVERBS, ATTITUDES, COMPLEMENTS, SUBORDINATORS, WORDS
from entails.logic import Relation
from entails.proof import Phenomenon

_GERUND_VERBS = ("succeed", "refrain", "prevent")
_REPORTS = ("say", "tell", "report", "announce", "state", "add", "note", "explain", "acknowledge")


class Statements(Component):
    """Take a clause out of the one around it, as far as that one vouches for it."""

    phenomena = (Phenomenon.STATEMENTS, Phenomenon.FACTIVE, Phenomenon.IMPLICATIVE)

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        for head in pair.relevant:
            yield from self._gerund(head)
            yield from self._direct_speech(pair, head)
            for clause in head.all("ccomp", "xcomp", "advcl"):
                if not (clause.is_verb and pair.alignment.touches(clause)):
                    continue
                if clause.dep == "advcl":
                    yield from self._adverbial(pair, head, clause)
                elif form_of(clause).tense and clause.subject:
                    yield from self._complement(pair, head, clause)
                else:
                    yield from self._infinitive(head, clause)

    def _adverbial(self, pair: AlignedPair, head: Node, clause: Node) -> Iterator[Edit]:
        opener = subordinator(clause)
        if not (opener and clause.subject and form_of(clause).tense):
            return
        if opener in ("before", "until") and is_episodic(pair.source, clause):
            yield extraction(pair, Phenomenon.STATEMENTS, "clause-to-main", _bare(clause), False)
        elif opener in SUBORDINATORS and SUBORDINATORS[opener].real:
            is_timed = opener in ("after", "when", "while", "as")
            is_past = is_episodic(pair.source, clause) and is_episodic(pair.source, head)
            sure = pair.source.polarity.of_phrase(head).real and (is_past or not is_timed)
            sure = sure and not (opener == "because" and form_of(head).negation)
            yield extraction(pair, Phenomenon.STATEMENTS, "clause-to-main", _bare(clause), sure)
        else:
            yield _unvouched(pair, "condition-to-main", clause)

    def _complement(self, pair: AlignedPair, head: Node, clause: Node) -> Iterator[Edit]:
        term = _governing_term(head)
        if subordinator(clause) not in ("", "that"):
            yield _unvouched(pair, "question-to-main", clause)
        elif term in WORDS["factive"]:
            # "I do not know that it rained" and "if she learns that ..." take nothing for granted.
            is_hedge = form_of(head).negation and term not in WORDS["firm_factive"]
            is_hedge = is_hedge or any(adverb.lemma in ADVERBS for adverb in head.all("advmod"))
            sure = pair.source.polarity.of_predicate(head).real and not form_of(head).has_modal
            rule = "factive-complement"
            yield extraction(pair, Phenomenon.FACTIVE, rule, _bare(clause), sure and not is_hedge)
        elif term in COMPLEMENTS:
            relation, is_negated = COMPLEMENTS[term], bool(form_of(head).negation)
            sure = term in ("true", "false", "untrue", "case", "turn out", "prove")
            if is_negated:
                relation = _NEGATED.get(relation, Relation.INDEPENDENCE)
            # "No study proves that ..." vouches for nothing, as "does not prove" does not.
            contexts = pair.source.polarity.of_phrase(head), pair.source.polarity.of_predicate(head)
            if contexts[0].strict.polarity != contexts[1].strict.polarity:
                relation = Relation.INDEPENDENCE
            rule = "implicative-complement"
            yield Edit(
                Phenomenon.IMPLICATIVE,
                rule,
                head,
                _bare(clause),
                relation,
                Scope.PHRASE,
                sure and not form_of(head).has_modal and not head.child("advmod", "advcl", "prep"),
                is_choice=True,
            )
        elif (reply := head.child("conj")) and _calls_wrong(reply) and head is pair.source.root:
            edit = extraction(pair, Phenomenon.STATEMENTS, "rejected-report", _bare(clause), False)
            yield replace(edit, relation=Relation.ALTERNATION)
        elif term in _REPORTS and pair.source.polarity.of_word(head).real:
            yield extraction(pair, Phenomenon.STATEMENTS, "trust-report", _bare(clause), False)
        elif term in ATTITUDES or term in WORDS["attitudes"]:
            yield _unvouched(pair, "attitude-to-main", clause)

    def _direct_speech(self, pair: AlignedPair, head: Node) -> Iterator[Edit]:
        """'"It works," Ada said' ≡ 'Ada said that it works'."""
        said, counterpart = head.child("ccomp"), pair.alignment.forward.get(head)
        wanted = counterpart and counterpart.child("ccomp")
        if not (said and wanted and counterpart and head.subject and head.lemma in WORDS["speech"]):
            return
        if said in head.right and bool(said.child("mark")) == bool(wanted.child("mark")):
            return
        if wanted in counterpart.right and subordinator(said) in ("", "that"):
            marks = [mark.copy() for mark in wanted.all("mark") if mark.form == "that"]
            clause = _bare(said).as_role("ccomp").adding(left=marks)
            result = with_subject(head.without(said, head.subject), head.subject).adding(
                right=[clause]
            )
            # "I" and "you" change their meaning outside the quotation.
            sure = not {"i", "me", "my", "we", "us", "our", "you", "your"} & set(said.forms)
            same = Relation.EQUIVALENCE
            yield Edit(
                Phenomenon.STATEMENTS, "indirect-speech", head, result, same, Scope.PHRASE, sure
            )

    def _gerund(self, head: Node) -> Iterator[Edit]:
        """ "Succeeded in landing" and "prevented it from landing" work as infinitives do."""
        if head.term in COMPLEMENTS:
            for link in head.all("prep"):
                if link.lemma in ("in", "from") and (clause := link.child("pcomp")):
                    for edit in self._infinitive(head.swapping(link, clause), clause):
                        yield replace(
                            edit, site=head, sure=edit.sure and head.term in _GERUND_VERBS
                        )

    def _infinitive(self, head: Node, clause: Node) -> Iterator[Edit]:
        """ "Managed to land" ≡ "landed", and "failed to land" ^ "landed"."""
        term, form, inner = _governing_term(head), form_of(head), form_of(clause)
        relation = COMPLEMENTS.get(term)
        if not relation or not form.tense or not head.subject or inner.negation or inner.perfect:
            return
        if term in ("forget", "remember") and clause.tag == "VBG":
            return
        doer = clause.subject or head.child("dobj")
        if doer and form.negation:
            return
        subject = in_role(doer, "nsubj") if doer else head.subject
        bare = clause.without(clause.subject, *clause.all("mark"))
        rest = [child for child in head.right if child not in (clause, doer, head.child("acomp"))]
        merged = bare.but(
            left=(*head.left, *bare.without(*bare.all("aux", "auxpass")).left),
            right=(*bare.right, *(child for child in rest if child.dep != "prt")),
        )
        result = conjugate(with_subject(merged, subject), form.but(passive=inner.passive))
        result = with_subject(result, subject)
        is_certain = term not in (
            "begin",
            "start",
            "remember",
            "refuse",
            "try",
            "attempt",
            "decline",
            "see",
            "watch",
            "pretend",
            "make",
        )
        yield Edit(
            Phenomenon.IMPLICATIVE,
            "implicative-complement",
            head,
            result,
            relation,
            sure=is_certain
            and form.tense == "past"
            and not (form.progressive or form.passive)
            and (not doer or term in ("force", "compel", "cause", "prevent")),
            is_choice=True,
            bindings={"X": term},
        )


_NEGATED = {Relation.EQUIVALENCE: Relation.NEGATION, Relation.NEGATION: Relation.EQUIVALENCE}


def _calls_wrong(clause: Node) -> bool:
    verdict = _governing_term(clause) in ("wrong", "mistaken", "false", "untrue", "incorrect")
    return (
        verdict and bool(clause.subject and not clause.subject.is_noun) and not clause.child("neg")
    )


def _governing_term(head: Node) -> str:
    predicate = head.child("acomp", "attr") if head.lemma == "be" else None
    return (predicate or head).term


def _bare(clause: Node) -> Node:
    return clause.without(*(c for c in clause.left if c.dep == "mark" or c.tag == "WRB"))


def _unvouched(pair: AlignedPair, rule: str, clause: Node) -> Edit:
    """The clause alone says something that the sentence leaves open."""
    return Edit(
        Phenomenon.STATEMENTS,
        rule,
        pair.source.root,
        _bare(clause),
        Relation.INDEPENDENCE,
        Scope.SENTENCE,
        is_choice=True,
    )
