"""Whether a licensed move reads well. A proof may pass through clumsy English; gold may not."""

import re

from entails.analysis import english
from entails.analysis.discourse import Sentence
from entails.analysis.parsing.cleaning import cleaned
from entails.analysis.tree import DETERMINER_ROLES, Node
from entails.components import Move
from entails.knowledge import lexicon
from entails.proof import Phenomenon

_PUNCTUATION = re.compile(r"""[,;:()"]|(?<= )[-–—―]+(?= )""")
HONORIFICS = frozenset(("sir", "dame", "lord", "lady", "mr", "mr.", "mrs", "mrs.", "ms", "ms."))
_COMPLETING = frozenset(("here", "there", "into", "onto"))  # "She lived there"
_FLOATING = frozenset(("each", "both", "all", "respectively", "more", "others", "together"))


def is_written_back(sentence: Sentence) -> bool:
    """Whether the tree keeps the sentence's punctuation, which it may not after a bad parse."""
    if not sentence.root or not sentence.text.lstrip('"“')[:1].isalnum():
        return False
    marks = _marks(cleaned(sentence.text)[0])
    return marks == _marks(english.sentence(sentence.root)) and ":" not in marks


def _marks(text: str) -> list[str]:
    return [mark if mark in ',;:()"' else "—" for mark in _PUNCTUATION.findall(text)]


def reads_well(move: Move) -> bool:
    site, result = move.edit.site, move.edit.result
    if site.quoted or move.after.root.quoted or _loses_article(site, result):
        return False
    if _has_stray_comma(move.after.root):
        return False
    match move.edit.phenomenon:
        case Phenomenon.COORDINATION | Phenomenon.LIST:
            return _is_plain_list(move)
        case Phenomenon.APPOSITION:
            return _is_plain_apposition(move)
        case Phenomenon.MODIFIER:
            return _is_plain_modifier(move)
        case Phenomenon.STATEMENTS | Phenomenon.FACTIVE:
            # "He said that A and that B" would leave "A and that B".
            return not any(each.child("mark") for each in move.after.root.all("conj"))
        case Phenomenon.ACTIVE_PASSIVE if result.subject:
            is_reflexive = result.subject.form.endswith(("self", "selves"))
            return not (is_reflexive or any(node.is_set_off for node in result.subject.nodes[1:]))
        case Phenomenon.NOMINALIZATION if result.child("dobj"):
            return lexicon.takes_object(result.lemma)
        case Phenomenon.QUANTIFIER:
            return site.tag == result.tag and not (site.is_name or site.child("appos"))
        case Phenomenon.RELATIVE_CLAUSE if move.edit.rule.startswith("reduce"):
            return not any(clause.is_set_off for clause in site.all("relcl"))
        case Phenomenon.RELATIVE_CLAUSE if move.edit.rule == "drop-restrictive-clause":
            # A phrase after the clause more likely belongs to a word inside it.
            return all(
                child.is_set_off for child in result.right if _follows_gap(child, site, result)
            )
        case Phenomenon.ARGUMENT_REALIZATION if site.is_noun:
            is_title = site.is_name or any(child.is_name for child in site.all("compound"))
            return not (is_title or site.child("appos", "relcl", "conj", "prep") in site.right[1:])
        case Phenomenon.ARGUMENT_REALIZATION if result.lemma == "be":
            return bool(result.child("attr", "prep", "acomp"))
        case Phenomenon.NEGATION:
            return not site.child("advmod")
    return True


def has_same_skeleton(built: Node, parsed: Node) -> bool:
    """Whether the parser finds in a new sentence the clauses that the edit meant it to have."""
    return _skeleton(built) == _skeleton(parsed)


def _skeleton(root: Node) -> list[tuple[str, str]]:
    return [(node.form, node.subject.form) for node in root.nodes if node.subject]


def _is_plain_list(move: Move) -> bool:
    """In lists within lists, the parser seldom finds which "and" joins what."""
    site = move.edit.site
    outer = [up for up in move.before.ancestors(site) if up.is_noun]
    phrase = outer[-1] if outer else site
    if sum(node.dep == "cc" for node in phrase.nodes) > 1:
        return False
    if any(each.pos != site.pos for each in site.all("conj")):
        return False
    if site.child("auxpass") and any(each.tag != site.tag for each in site.all("conj")):
        return False
    return _FLOATING.isdisjoint(move.before.clause(site).forms)


def _is_plain_modifier(move: Move) -> bool:
    site, result = move.edit.site, move.edit.result
    changed = set(site.children) ^ set(result.children)
    if any(phrase.form in _COMPLETING for phrase in changed):
        return False
    # The modifier before a dropped one may be its own: "assisted living centre".
    inner = [child for child in site.left if child.dep in ("amod", "compound", "nmod")][1:]
    if any(
        phrase.tag.startswith(("NN", "VBG")) and not phrase.is_name
        for phrase in changed & set(inner)
    ):
        return False
    if _is_bare(result) and any(phrase.is_name for phrase in changed):
        return False  # "near Bank station" needs no article, but "near station" does
    if not site.is_name:
        return True
    # Before a name, the parser seldom finds where the description starts: "chair and CEO Bo Li".
    has_remnant = any(child.dep == "advmod" or child.form == "a" for child in result.left)
    above = move.before.parent(site)
    follows_title = site.dep == "conj" and above and lexicon.is_person(above.lemma)
    return not (has_remnant or follows_title or any(phrase.child("conj") for phrase in changed))


def _is_plain_apposition(move: Move) -> bool:
    site, result = move.edit.site, move.edit.result
    if site is move.before.root:
        predicate = result.child("attr")
        if predicate and any(node.word == "The" for node in predicate.left):
            return False
        if predicate and predicate.is_name:  # "leader Colonel Li" has two titles
            return predicate.lemma not in HONORIFICS and all(c.tag != "NN" for c in predicate.left)
        return True
    if site.child("conj") and not move.edit.rule.startswith("drop"):
        return False
    appositives = [node for node in site.nodes if node.dep == "appos"]
    has_gap = any(node.tag == "WP$" for each in appositives for node in each.nodes)
    return not has_gap and (len(appositives) <= 2 or move.edit.rule.startswith("drop"))


def _has_stray_comma(root: Node) -> bool:
    """Between the subject and its verb, where the aside that it closed has gone."""
    if not root.subject or "," in (subject := english.phrase(root.subject)):
        return False
    verb = root.child("aux", "auxpass") or root
    return f"{subject}, {verb.word}" in english.phrase(root)


def _follows_gap(child: Node, old: Node, new: Node) -> bool:
    return old.right.index(child) != new.right.index(child)


def _loses_article(old: Node, new: Node) -> bool:
    if new.word.isupper() and new.entity == "GPE" and old.child("det") and not new.child("det"):
        return True  # "the United States" is "the US"
    return _is_bare(new) and (bool(old.child("appos")) or not _is_bare(old))


def _is_bare(noun: Node) -> bool:
    return noun.tag == "NN" and not noun.child(*DETERMINER_ROLES, "poss")
