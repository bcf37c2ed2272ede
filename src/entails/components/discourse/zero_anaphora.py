from collections.abc import Iterator

from entails.analysis.figures.numbers import is_year
from entails.analysis.nouns import determiner, in_role
from entails.analysis.polarity import MarkedTree, subordinator
from entails.analysis.tree import Node, word
from entails.analysis.verbs import VerbForm, conjugate, form_of, with_subject
from entails.components.base import Component, extraction
from entails.components.edit import Edit
from entails.components.pair import AlignedPair
from entails.knowledge import lexicon
from entails.knowledge.wordlists import WORDS
from entails.proof import Phenomenon

_PHENOMENON = Phenomenon.ZERO_ANAPHORA
_COMPLETED = ("after", "by", "upon", "since", "despite")
_ONGOING = ("", "while", "whilst", "when")
# These participles have become prepositions, or have the speaker for their subject.
_SUBJECTLESS = frozenset(
    ("accord", "assume", "bar", "base", "compare", "concern", "consider", "depend", "exclude")
) | {"follow", "give", "grant", "include", "judge", "provide", "regard", "speak", "suppose", "put"}
_SUCCESSFUL_CONTROL = ("persuade", "convince", "induce", "help", "lead", "get")
_INTENTIONS = ("want", "intend", "aim", "mean")


class ZeroAnaphora(Component):
    """Supply an unspoken subject: "After winning the race, Ann retired" ⊏ "Ann won the race"."""

    phenomena = (_PHENOMENON,)

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        main = pair.source.root
        if not main.subject or not main.is_verb:
            return
        for phrase in main.all("advcl", "prep", "xcomp"):
            verb = phrase.child("pcomp") if phrase.dep == "prep" else phrase
            if not verb or not verb.is_verb or verb.subject or form_of(verb).tense:
                continue
            claim = pair.target.root
            wanted = claim if claim.lemma == verb.lemma else pair.alignment.forward.get(verb)
            if wanted and (made := _finite(pair, phrase, verb, form_of(wanted))):
                rule, clause, sure = made
                yield extraction(pair, _PHENOMENON, rule, clause, sure and _is_fact(pair.source))


def _finite(
    pair: AlignedPair, phrase: Node, verb: Node, wanted: VerbForm
) -> tuple[str, Node, bool] | None:
    main = pair.source.root
    if not main.subject or verb.child("conj"):
        return None
    subject = main.subject.without(*main.subject.all("relcl", "appos"))
    if any(aux.tag == "TO" for aux in verb.all("aux")):
        return _infinitive(pair, verb, subject)
    opener = phrase.lemma if phrase is not verb else subordinator(verb)
    is_fronted = phrase in main.left
    if verb.tag not in ("VBG", "VBN") or phrase.dep == "xcomp":
        return None
    if not opener and (verb.lemma in _SUBJECTLESS or not (is_fronted or verb.is_set_off)):
        return None  # "Ann saw Bo crossing the road"
    if opener not in (*_COMPLETED, *_ONGOING, "without") or form_of(main).has_modal:
        return None
    own, outer = form_of(verb), form_of(main)
    own = own.but(perfect=any(aux.form == "having" for aux in verb.all("aux")))
    passive = own.passive or (verb.tag == "VBN" and not own.perfect)
    is_over = opener in _COMPLETED or own.perfect or passive
    progressive = wanted.progressive and not is_over
    negation = "not" if opener == "without" else own.negation
    if opener == "without" and own.negation:
        return None
    tense = "past" if is_over else outer.tense
    form = VerbForm(tense, progressive=progressive, passive=passive, negation=negation)
    # Who is hit while crossing the road has not crossed it.
    sure = (is_over or progressive) and opener != "without"
    # After the verb, a participle may be about the whole event ("..., leaving the club in
    # crisis"), and a preposition may belong to the verb ("swore by taking vitamins").
    is_bound = lexicon.kind(f"{main.lemma} {opener}", "v") or (
        opener == "by" and main.right[:1] == (phrase,)
    )
    sure = sure and (is_fronted or (bool(opener) and not is_bound))
    is_dated = any(is_year(node.form) for node in verb.nodes)
    sure = sure and (outer.tense == "past" or own.perfect or (passive and is_dated))
    sure = sure and (passive or _can_act(subject)) and not own.negation
    sure = sure and not (passive and not opener and not own.perfect and not is_dated)
    # "Police held him after stealing a car", "He was caught by using cameras".
    has_rival = not is_fronted and any(
        _can_act(node) for child in main.right if child is not phrase for node in child.nodes
    )
    sure = sure and not has_rival and not (outer.passive and not passive)
    bare = verb.without(*verb.all("mark"), *(c for c in verb.left if c.tag == "WRB"))
    return (
        "participle-subject",
        _clause(subject, bare, form),
        sure and len(phrase.all("advmod")) == 0,
    )


def _infinitive(pair: AlignedPair, verb: Node, subject: Node) -> tuple[str, Node, bool] | None:
    main, claim = pair.source.root, pair.target.root
    outer, controller = form_of(main), main.child("dobj")
    if outer.tense != "past" or outer.progressive or outer.negation or verb.child("neg"):
        return None
    if main.lemma in _SUCCESSFUL_CONTROL and (controller or outer.passive):
        form = VerbForm("past", passive=form_of(verb).passive)
        return "controlled-subject", _clause(controller or subject, verb, form), False
    if verb.dep == "advcl" and claim.lemma in _INTENTIONS and not outer.passive:
        # A purpose is intended, and need not be achieved. "Woke to find it gone" is no purpose.
        intention = word(claim.lemma, "VB", "ROOT", verb.as_role("xcomp"))
        return "purpose-subject", _clause(subject, intention, VerbForm("past")), False
    return None


def _clause(subject: Node, verb: Node, form: VerbForm) -> Node:
    clause = conjugate(with_subject(verb.as_role("ROOT"), in_role(subject, "nsubj")), form)
    return with_subject(clause, in_role(subject, "nsubj"))


def _can_act(noun: Node) -> bool:
    """A subject that cannot is the sign of a dangling participle: "Walking home, rain fell"."""
    if noun.is_pronoun:
        return noun.tag == "PRP" and noun.form != "it"
    if noun.is_name:
        return noun.entity in ("PERSON", "ORG", "")
    return noun.is_noun and lexicon.is_person(noun.lemma)


def _is_fact(tree: MarkedTree) -> bool:
    """Whether the main clause plainly reports something of a particular subject."""
    main = tree.root
    context, form = tree.polarity.of_word(main), form_of(main)
    if not main.subject or main.subject.child("conj", "relcl") or form.has_modal or form.negation:
        return False
    is_particular = determiner(tree, main.subject).name == "definite"
    embeds = main.lemma in WORDS["speech"] or main.child("ccomp", "xcomp", "conj")
    return is_particular and context.real and context.strict.polarity == "up" and not embeds
