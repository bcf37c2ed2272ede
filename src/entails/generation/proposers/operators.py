"""Negation, determiners, modals and the like."""

from collections.abc import Iterator

from entails.analysis.nouns import determiner, determiner_words, with_determiner
from entails.analysis.polarity import subordinator
from entails.analysis.tree import SUBJECTS, Node, word
from entails.analysis.verbs import VerbForm, conjugate, form_of
from entails.components import Move
from entails.generation.fluency import has_marks
from entails.generation.seed import Seed
from entails.generation.vocabulary import HABITS
from entails.proof import Phenomenon

_DETERMINERS = {
    "all": ("some", "not all"),
    "every": ("not every", "no"),
    "each": ("no",),
    "most": ("some", "all", "no"),
    "many": ("some", "few"),
    "several": ("some", "no"),
    "both": ("some",),
    "few": ("many",),
    "some": ("no", "all"),
    "a": ("no",),
    "all of": ("some of", "none of"),
    "most of": ("some of", "all of", "none of"),
    "many of": ("some of", "few of"),
    "some of": ("all of", "none of"),
    "none of": ("some of",),
}
_FREQUENCIES = {
    "always": ("often", "rarely"),
    "often": ("sometimes", "rarely", "always"),
    "frequently": ("sometimes", "rarely"),
    "sometimes": ("always",),
    "rarely": ("often",),
    "certainly": ("probably",),
    "probably": ("possibly", "certainly"),
}
_MODALS = {
    ("shall", ""): (("must", ""), ("need", "not")),
    ("must", ""): (("need", "not"),),
    ("shall", "not"): (("must", "not"), ("may", "")),
    ("must", "not"): (("may", ""),),
    ("need", "not"): (("must", ""),),
}


def negations(seed: Seed) -> Iterator[Move]:
    verb, form, subject = seed.root, form_of(seed.root), seed.root.subject
    if form.negation == "never" and not verb.child("advmod"):
        yield from seed.changing(
            Phenomenon.NEGATION, verb, conjugate(verb, form.but(negation="not"))
        )
    # "Could rain" and "could not rain" are seldom about the same kind of possibility.
    if subject not in verb.left or _is_universal(seed) or form.tense == "could":
        return
    has_adverb = any(each.dep in ("advmod", "ccomp", "parataxis") for each in verb.left)
    has_result = any(each.dep == "advcl" and each.tag == "VBG" for each in verb.right)
    if _takes_either_sign(seed) and not (has_adverb or has_result):
        flipped = conjugate(verb, form.but(negation="" if form.negation else "not"))
        yield from seed.changing(Phenomenon.NEGATION, verb, flipped)


def determiners(seed: Seed) -> Iterator[Move]:
    verb = seed.root
    subject = verb.child("attr") if verb.child("expl") else verb.subject
    for noun in (subject, verb.child("dobj")):
        if not noun or noun.tag not in ("NN", "NNS") or noun.child("advmod", "poss", "nummod"):
            continue
        may_negate = noun is subject and not has_marks(noun) and _takes_either_sign(seed, noun)
        for words in _other_determiners(noun):
            firsts = {words.split()[0], determiner_words(noun)[0].split()[0]}
            if firsts & {"no", "not", "none", "few"} and not may_negate:
                continue
            if noun.dep in SUBJECTS or words.split()[0] in ("a", "some", "no"):
                is_negation = firsts & {"no", "none"}
                phenomenon = Phenomenon.NEGATION if is_negation else Phenomenon.QUANTIFIER
                yield from seed.changing(phenomenon, noun, _determined(noun, words))
    if {"except", "but"} & seed.lemmas:
        yield from seed.unprompted(Phenomenon.QUANTIFIER, "exception-to-main")


def frequencies(seed: Seed) -> Iterator[Move]:
    if seed.root.child("neg", "conj") or _has_any(seed):
        return
    for adverb in seed.root.all("advmod"):
        for other in _FREQUENCIES.get(adverb.lemma, ()) if adverb is not seed.nodes[0] else ():
            yield from seed.changing(Phenomenon.QUANTIFIER, adverb, word(other, "RB", "advmod"))


def modals(seed: Seed) -> Iterator[Move]:
    verb, form = seed.root, form_of(seed.root)
    # "We shall see" is about the future, and "It must be late" a guess.
    is_speaker = verb.subject and verb.subject.form in ("i", "we")
    is_duty = not is_speaker and verb.lemma not in ("be", "have")
    for modal, negation in _MODALS.get((form.tense, form.negation), ()) if is_duty else ():
        if bool(negation) == bool(form.negation) or not (_has_any(seed) or _is_universal(seed)):
            changed = conjugate(verb, form.but(tense=modal, negation=negation))
            yield from seed.changing(Phenomenon.MODALITY, verb, changed)
    for move in seed.rewritten(Phenomenon.MODALITY):
        if move.edit.site.dep in ("ROOT", "ccomp") and len(move.edit.site.right) == 1:
            yield move


def tenses(seed: Seed) -> Iterator[Move]:
    verb, form = seed.root, form_of(seed.root)
    if form.time != ("present", True, False) or verb.lemma in ("be", "get", "have", "become"):
        return
    if HABITS["up_to_now"].isdisjoint(seed.lemmas) and not verb.child("conj", "advmod"):
        past = conjugate(verb, VerbForm("past", passive=form.passive, negation=form.negation))
        yield from seed.changing(Phenomenon.TENSE, verb, past)


def conditions(seed: Seed) -> Iterator[Move]:
    for clause in seed.nodes:
        opener = subordinator(clause) if clause.dep == "advcl" else ""
        mark = next((each for each in clause.left if opener and each.lemma == opener), None)
        if mark and opener != "if" and not clause.child("advmod") and not clause.quoted:
            sketch = seed.replaced(mark, word("if", "IN", "mark").in_place_of(mark))
            yield from seed.prompted(Phenomenon.CONDITIONAL, sketch)


def _takes_either_sign(seed: Seed, noun: Node | None = None) -> bool:
    """Whether no word, apart from the determiner of `noun`, needs or shuns a negation."""
    own = noun.all("det", "predet") if noun else []
    return all(node.form not in HABITS["polar"] or node in own for node in seed.nodes)


def _is_universal(seed: Seed) -> bool:
    """ "Every tenant did not sign" would have two readings."""
    subject = seed.root.subject
    return subject is not None and determiner(seed.tree, subject).name == "every"


def _has_any(seed: Seed) -> bool:
    return any(node.form.split()[0] in ("any", "ever") for node in seed.nodes)


def _other_determiners(noun: Node) -> tuple[str, ...]:
    words = determiner_words(noun)
    if not words or noun.entity in ("DATE", "TIME"):
        return ()
    if words == ("no",):
        return ("some",) if noun.tag == "NNS" or noun.fused else ("a",)
    if len(words) > 1 and not words[0].endswith(" of"):
        return ()
    others = ("no",) if noun.fused else _DETERMINERS.get(words[0], ())
    return tuple(each for each in others if noun.tag == "NNS" or each in ("no", "not every"))


def _determined(noun: Node, words: str) -> Node:
    old, *rest = noun.all("predet", "det")
    return with_determiner(noun, noun.but(left=(word(words, "DT", old.dep), *rest)))
