"""Read a clause that compares its subject with something: the scale, the sign, the standard."""

import re
from dataclasses import dataclass

from entails.analysis.tree import SUBJECTS, Node
from entails.analysis.verbs import form_of
from entails.knowledge import lexicon
from entails.knowledge.wordnet import wordnet

_IRREGULAR = {"better": "good", "best": "good", "worse": "bad", "worst": "bad"}
_MARGINS = ("much", "far", "slightly", "even", "considerably", "significantly", "somewhat", "lot")
_SIGNS = {"more": ">", "less": "<", "fewer": "<", "as": "≥"}
# Their opposites run the same scale backwards. "Uglier" says more than "less beautiful".
# Not long/short, old/new or hard/soft: "shorter", "older" and "harder" have another scale too.
_CONVERSES = {
    frozenset(pair.split("/"))
    for pair in re.split(
        r"\s+",
        """tall/short large/small big/small high/low heavy/light fast/slow quick/slow
        old/young good/bad cheap/expensive strong/weak hot/cold warm/cool
        warm/cold wide/narrow deep/shallow thick/thin early/late rich/poor near/far close/far
        easy/hard easy/difficult loud/quiet safe/dangerous""",
    )
}


@dataclass(frozen=True)
class Comparison:
    scale: str
    pos: str
    sign: str  # of the subject to the standard: ">", "<", "≥" or "≤"
    standard: Node
    margin: Node | None = None  # "much", "two years"
    counted: Node | None = None  # "prizes" in "won more prizes than Bo"
    is_ambiguous: bool = False  # "won more prizes than the Oscar"


def comparison(verb: Node) -> Comparison | None:
    """None unless the comparison is all that the clause says."""
    frame = (*SUBJECTS, "aux", "neg", "mark", "prt")
    rest = [child for child in verb.children if child.dep not in frame]
    if not rest or len(rest) > 2 or rest[0] not in verb.right:
        return None
    phrase = rest[0].adding(right=rest[1:]) if rest[1:] else rest[0]
    link = phrase.right[-1] if phrase.right else None
    if not link or (rest[1:] and link.nodes[0].form not in ("than", "as")):
        return None
    opener, standard = link.nodes[0].form, _standard(verb, link)
    if not standard or opener not in ("than", "as") or len(phrase.right) > 1:
        return None
    if phrase.dep == "dobj" and (phrase.tag == "NNS" or phrase.form in ("more", "less")):
        return _of_amounts(verb, phrase, link, standard) if opener == "than" else None
    if phrase.pos not in ("a", "r") or (verb.lemma == "be") != (phrase.dep == "acomp"):
        return None
    before = list(phrase.left)
    if phrase.tag in ("JJR", "RBR") and phrase.form not in _SIGNS:
        sign = ">"
    elif before and before[-1].form in _SIGNS:
        degree = before.pop()
        sign, before = _SIGNS[degree.form], [*before, *degree.children]
    else:
        return None
    if (sign == "≥") != (opener == "as"):
        return None
    words = tuple(form for node in before for form in node.forms)
    margin = None
    if words == ("no",) and sign != "≥":
        sign = "≤" if sign == ">" else "≥"
    elif len(before) == 1 and sign != "≥" and _is_margin(before[0]):
        margin = before[0]
    elif words and (sign, words) != ("≥", ("at", "least")):
        return None
    return Comparison(scale_word(phrase), "a", sign, standard, margin)


def scale_word(adjective: Node) -> str:
    """ "Slower" and "more slowly" both give "slow"."""
    stem = adjective.lemma.removesuffix("ly")
    is_derived = adjective.pos == "r" and stem in lexicon.derived(adjective.lemma, "r", "a")
    return _IRREGULAR.get(adjective.form, stem if is_derived else adjective.lemma)


def are_opposed(one: str, other: str) -> bool:
    return are_converses(one, other) or bool(lexicon.opposition(one, other, "a"))


def are_converses(one: str, other: str) -> bool:
    return {one, other} in _CONVERSES


def measures_outright(adjective: str, noun: str) -> bool:
    """The tallest pupil is the tallest, but the heaviest smoker need not be the heaviest."""
    kinds = {sense.synset.lexname for sense in wordnet().senses(noun, "n")[:2]}
    if noun == "person" or "noun.person" in kinds:
        return adjective in ("tall", "short", "young", "rich")
    return lexicon.is_concrete(noun) and adjective not in ("good", "bad", "great")


def _standard(verb: Node, link: Node) -> Node | None:
    """ "Bo" in "than Bo" and in "than Bo is". A measure, as in "than six feet", is none."""
    roles = [child.dep for child in link.children]
    if roles == ["pobj"]:
        standard = link.children[0]
    elif roles == ["mark", "nsubj"] and link.lemma == ("be" if verb.lemma == "be" else "do"):
        if form_of(link).tense != form_of(verb).tense:
            return None
        standard = link.children[1]
    else:
        return None
    is_thing = standard.is_noun or standard.is_pronoun
    is_measure = standard.child("nummod") or standard.entity in ("DATE", "TIME", "QUANTITY")
    return standard if is_thing and not is_measure else None


def _of_amounts(verb: Node, noun: Node, link: Node, standard: Node) -> Comparison | None:
    """ "Won more prizes than Bo", "earns less than Bo does"."""
    is_peer = verb.subject and verb.subject.entity == standard.entity == "PERSON"
    is_ambiguous = not (link.is_verb or (is_peer and noun.is_noun))
    if not noun.is_noun:
        found = Comparison("much", "r", _SIGNS[noun.form], standard, None, None, is_ambiguous)
        return None if noun.left else found
    if len(noun.left) != 1 or noun.left[0].form not in ("more", "fewer") or noun.left[0].children:
        return None
    sign, counted = _SIGNS[noun.left[0].form], noun.but(left=(), right=())
    return Comparison(noun.lemma, "n", sign, standard, None, counted, is_ambiguous)


def _is_margin(phrase: Node) -> bool:
    if phrase.lemma in _MARGINS:
        return all(child.form in ("a", "very") for child in phrase.children)
    # "At most two years older" may be younger.
    counts = [child for child in phrase.children if child.dep == "nummod"]
    is_exact = len(phrase.forms) == 2 and bool(counts) and counts[0].form not in ("0", "zero")
    return phrase.dep == "npadvmod" and is_exact
