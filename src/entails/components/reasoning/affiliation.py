"""What a person's role says about the person and the organisation."""

from collections.abc import Iterator

from entails.analysis.nouns import (
    determiner_words,
    in_role,
    is_person_name,
    name_parts,
    with_article,
)
from entails.analysis.polarity import changes_kind
from entails.analysis.tree import Node, word
from entails.analysis.verbs import VerbForm, conjugate, form_of, is_plural, with_subject
from entails.components.base import extraction
from entails.components.edit import Edit, Scope
from entails.components.pair import AlignedPair
from entails.components.phrases import Relatum, is_individual, name_of, relatum, relinked
from entails.knowledge import lexicon
from entails.knowledge.wordlists import WORDS
from entails.knowledge.world import LISTS, ROLES
from entails.logic import Relation
from entails.proof import Phenomenon

_PHENOMENON = Phenomenon.MEMBERSHIP
_TITLES = LISTS["staff"] | LISTS["officers"] | LISTS["members"] | LISTS["affiliates"]
# "An Acme analyst" may study Acme, and "a Leeds engineer" only lives there.
_RELATIONAL = LISTS["sole_offices"] | {"spokesman", "spokeswoman", "spokesperson", "employee"}
_RELATIONAL |= {"director", "founder", "co-founder", "owner", "member", "leader", "executive"}


def affiliations(pair: AlignedPair) -> Iterator[Edit]:
    for noun in pair.relevant:
        if is_person_name(noun) and noun in pair.alignment.forward:
            yield from _of_a_body(pair, noun)
        body = _body(noun)
        if not body or not pair.alignment.touches(body.link):
            continue
        counterpart = pair.alignment.forward.get(noun)
        if counterpart and counterpart.lemma == noun.lemma:
            yield from _reworded(noun, body, counterpart)
            continue
        verb = pair.source.parent(noun)
        if verb and verb.lemma == "be" and noun.dep == "attr" and not noun.child("conj"):
            yield from _ties(pair, verb, noun, body)


def _is_role(noun: Node) -> bool:
    is_title = noun.lemma in _TITLES or (not noun.is_name and lexicon.is_person(noun.lemma))
    return is_title and not is_person_name(noun)


def _body(role: Node) -> Relatum | None:
    """The named organisation or place in which someone has a role."""
    if not role.is_noun or not role.children or not _is_role(role):
        return None
    found = relatum(role, "of", "for", "at")
    if found:
        return found if found.phrase.is_name else None
    named = [c for c in role.all("compound", "nmod") if c.is_name and c.entity in ("ORG", "GPE")]
    if len(named) != 1 or role.entity == named[0].entity:
        return None  # two names, or the role is the last word of one
    return Relatum(named[0], named[0])


def _reworded(noun: Node, ours: Relatum, counterpart: Node) -> Iterator[Edit]:
    """ "Acme chairman" ≡ "chairman of Acme"."""
    theirs = _body(counterpart)
    if not theirs or _bare(ours.phrase).forms != _bare(theirs.phrase).forms:
        return
    if ours.link.forms == theirs.link.forms and determiner_words(noun) == determiner_words(
        counterpart
    ):
        return
    result = relinked(noun, ours.link, counterpart, theirs.link.copy())
    articles = {determiner_words(each) for each in (noun, counterpart) if not each.child("poss")}
    is_predicate = noun.dep == counterpart.dep == "attr" and not is_plural(noun)
    if is_predicate and articles <= {(), ("a",), ("the",)}:
        wanted = [article.copy() for article in counterpart.all("det")]
        result = result.without(*result.all("det")).adding(left=wanted)
    # One of several directors is not "the director".
    is_sole = noun.lemma in LISTS["sole_offices"] and not any(
        changes_kind(c, noun) for c in noun.left
    )
    is_same_article = determiner_words(noun) == determiner_words(counterpart)
    is_harmless = (
        is_same_article
        or (is_sole and is_predicate)
        or (("a",) not in articles and not is_plural(noun))
    )
    ways = {link.lemma for link in (ours.link, theirs.link) if link.is_preposition}
    is_of = ways <= {"of"} or (noun.lemma.startswith("spokes") and ways <= {"of", "for"})
    # "A US leader" need not lead the country.
    is_office = ours.phrase.entity == "ORG" or noun.lemma in LISTS["sole_offices"]
    sure = noun.lemma in _RELATIONAL and is_of and is_office and is_harmless
    same = Relation.EQUIVALENCE
    yield Edit(_PHENOMENON, "role-in-body", noun, result, same, Scope.PHRASE, sure, True)


def _bare(name: Node) -> Node:
    return name.without(*(article for article in name.all("det") if article.form == "the"))


def _ties(pair: AlignedPair, verb: Node, role: Node, body: Relatum) -> Iterator[Edit]:
    """ "Bo is an Acme spokesman" ⊏ "Bo works for Acme"."""
    person, form = verb.subject, form_of(verb)
    is_qualified = any(
        child.form in WORDS["non_subsective"] - {"vice", "deputy", "assistant", "acting"}
        or child.form.startswith("ex-")
        for child in role.left
    )
    if not person or is_qualified or role.lemma in LISTS["affiliates"] or role.lemma in ROLES:
        return
    if not (is_person_name(person) or person.is_pronoun or lexicon.is_person(person.lemma)):
        return
    counterpart = pair.alignment.forward.get(body.phrase) or pair.alignment.forward.get(body.link)
    has_article = counterpart and determiner_words(counterpart) == ("the",)
    name = with_article(body.phrase, "the") if has_article else _bare(body.phrase)
    is_firm = body.phrase.entity == "ORG" and is_individual(pair.source, person)
    is_staff = (
        is_firm
        and role.lemma in LISTS["staff"]
        and (role.lemma in (*_RELATIONAL, "reporter", "editor") or body.link.is_preposition)
    )
    certain = {"staff": is_staff, "member": is_firm and role.lemma == "member"}
    for rule, predicate, tie in _predicates(pair.target.root, name):
        sure = certain.get(tie, False)
        extras = verb.without(role).right
        clause = verb.but(lemma=predicate.lemma, right=(*predicate.right, *extras))
        passive = predicate.lemma == "employ"
        result = conjugate(with_subject(clause, person), form.but(passive=passive))
        yield Edit(_PHENOMENON, rule, verb, result, Relation.FORWARD, Scope.WORD, sure, True)


def _of_a_body(pair: AlignedPair, person: Node) -> Iterator[Edit]:
    """ "Bo Lee of Acme" likely works for it, and "Bo Lee's Green Party" is likely his own."""
    link, head = person.preposition("of"), pair.source.parent(person)
    body = link.child("pobj") if link else head if person.dep == "poss" else None
    if not body or body.entity not in ("ORG", "NORP") or body not in pair.alignment.forward:
        return
    name = name_of(body).phrase.adding(left=pair.alignment.forward[body].all("det")).copy()
    subject = person.but(left=tuple(name_parts(person)), right=())
    for rule, predicate, _ in _predicates(pair.target.root, name):
        form = VerbForm("present", passive=predicate.lemma == "employ")
        clause = conjugate(with_subject(predicate, subject), form)
        yield extraction(pair, _PHENOMENON, rule, clause, sure=False)


def _predicates(claim: Node, body: Node) -> Iterator[tuple[str, Node, str]]:
    """The way in which the hypothesis ties someone to a body, and the kind of tie."""

    def linked(preposition: str, dep: str = "prep") -> Node:
        return word(preposition, "IN", dep, in_role(body, "pobj"))

    noun = claim.child("attr")
    if claim.lemma == "work" and (link := claim.preposition("for", "at")):
        yield "role-to-work", word("work", "VB", "ROOT", linked(link.lemma)), "staff"
    elif claim.lemma == "employ":
        yield "role-to-work", word("employ", "VB", "ROOT", linked("by", "agent")), "staff"
    elif claim.lemma == "belong":
        yield "role-to-member", word("belong", "VB", "ROOT", linked("to")), "member"
    elif claim.lemma == "represent":
        yield "role-to-represent", word("represent", "VB", "ROOT", in_role(body, "dobj")), "voice"
    elif noun and noun.lemma in ("member", "employee"):
        kind = with_article(word(noun.lemma, "NN", "attr", linked("of")), "a")
        tie = "member" if noun.lemma == "member" else "staff"
        yield f"role-to-{noun.lemma}", word("be", "VB", "ROOT", kind), tie
