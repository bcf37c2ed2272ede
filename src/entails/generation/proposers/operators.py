"""Negation, determiners, modals and the like."""

from collections.abc import Iterator

from entails.analysis.nouns import determiner_words, with_determiner
from entails.analysis.polarity import subordinator
from entails.analysis.tree import SUBJECTS, Node, word
from entails.analysis.verbs import VerbForm, conjugate, form_of
from entails.components import Move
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
# The past tense does not go with these.
_UP_TO_NOW = frozenset(
    (
        "since",
        "already",
        "yet",
        "ever",
        "never",
        "far",
        "now",
        "for",
        "just",
        "long",
        "past",
        "over",
    )
)


def negations(seed: Seed) -> Iterator[Move]:
    verb, form = seed.root, form_of(seed.root)
    if form.negation == "never" and not verb.child("advmod"):
        yield from seed.changing(
            Phenomenon.NEGATION, verb, conjugate(verb, form.but(negation="not"))
        )
    if verb.child("expl") or not _takes_either_sign(seed) or verb.subject not in verb.left:
        return
    if not any(each.dep in ("advmod", "ccomp", "parataxis") for each in verb.left):
        flipped = conjugate(verb, form.but(negation="" if form.negation else "not"))
        yield from seed.changing(Phenomenon.NEGATION, verb, flipped)


def determiners(seed: Seed) -> Iterator[Move]:
    for noun in seed.nodes:
        if noun.tag not in ("NN", "NNS") or noun.dep not in (*SUBJECTS, "attr", "dobj"):
            continue
        is_main = seed.tree.parent(noun) is seed.root
        is_subject = noun.dep in SUBJECTS or (noun.dep == "attr" and seed.root.child("expl"))
        may_negate = is_main and is_subject and _takes_either_sign(seed, noun)
        for words in _other_determiners(noun):
            is_negative = words.split()[0] in ("no", "not", "none", "few")
            is_negation = (
                "no" in (words, *determiner_words(noun)) or "none" in words + noun.forms[0]
            )
            if (is_negative or is_negation) and not may_negate:
                continue
            if noun.dep != "attr" or words in ("a", "some", "no"):
                phenomenon = Phenomenon.NEGATION if is_negation else Phenomenon.QUANTIFIER
                yield from seed.changing(phenomenon, noun, _determined(noun, words))
    if {"except", "but"} & seed.lemmas:
        yield from seed.unprompted(Phenomenon.QUANTIFIER, "exception-to-main")


def frequencies(seed: Seed) -> Iterator[Move]:
    for adverb in seed.root.all("advmod") if adverb_may_change(seed) else ():
        for other in _FREQUENCIES.get(adverb.lemma, ()) if adverb is not seed.nodes[0] else ():
            yield from seed.changing(Phenomenon.QUANTIFIER, adverb, word(other, "RB", "advmod"))


def adverb_may_change(seed: Seed) -> bool:
    return not seed.root.child("neg") and not {"any", "ever"} & seed.lemmas


def modals(seed: Seed) -> Iterator[Move]:
    verb, form = seed.root, form_of(seed.root)
    # "We shall see" is about the future, and "It must be late" a guess.
    is_speaker = verb.subject and verb.subject.form in ("i", "we")
    is_duty = not is_speaker and verb.lemma not in ("be", "have")
    for modal, negation in _MODALS.get((form.tense, form.negation), ()) if is_duty else ():
        if negation == form.negation or not {"any", "ever"} & seed.lemmas or negation:
            changed = conjugate(verb, form.but(tense=modal, negation=negation))
            yield from seed.changing(Phenomenon.MODALITY, verb, changed)
    yield from seed.rewritten(Phenomenon.MODALITY)


def tenses(seed: Seed) -> Iterator[Move]:
    verb, form = seed.root, form_of(seed.root)
    if form.time != ("present", True, False) or verb.lemma in ("be", "get", "have", "become"):
        return
    if _UP_TO_NOW.isdisjoint(seed.lemmas) and not verb.child("conj", "advmod"):
        past = conjugate(verb, VerbForm("past", passive=form.passive, negation=form.negation))
        yield from seed.changing(Phenomenon.TENSE, verb, past)


def conditions(seed: Seed) -> Iterator[Move]:
    for clause in seed.nodes:
        opener = subordinator(clause) if clause.dep == "advcl" else ""
        mark = next((each for each in clause.left if opener and each.lemma == opener), None)
        if mark and opener != "if" and not clause.child("advmod"):
            sketch = seed.replaced(mark, word("if", "IN", "mark").in_place_of(mark))
            yield from seed.prompted(Phenomenon.CONDITIONAL, sketch)


def _takes_either_sign(seed: Seed, noun: Node | None = None) -> bool:
    """Whether no word, apart from the determiner of `noun`, needs or shuns a negation."""
    own = noun.all("det", "predet") if noun else []
    return all(node.form not in HABITS["polar"] or node in own for node in seed.nodes)


def _other_determiners(noun: Node) -> tuple[str, ...]:
    words = determiner_words(noun)
    if not words or noun.child("poss") or noun.child("nummod") or noun.entity in ("DATE", "TIME"):
        return ()
    if words == ("no",):
        return ("some",) if noun.tag == "NNS" or noun.fused else ("a",)
    if noun.fused:
        return ("no",)
    if len(words) > 1 and not words[0].endswith(" of"):
        return ()
    others = _DETERMINERS.get(words[0], ())
    return (
        others
        if noun.tag == "NNS"
        else tuple(each for each in others if "no" in each.split() or each == "not every")
    )


def _determined(noun: Node, words: str) -> Node:
    old, *rest = noun.all("predet", "det")
    return with_determiner(noun, noun.but(left=(word(words, "DT", old.dep), *rest)))
