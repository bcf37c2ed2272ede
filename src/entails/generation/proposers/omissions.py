"""The sentence with a phrase left out."""

from collections.abc import Iterator

from entails.analysis.nouns import conjuncts, is_person_name
from entails.analysis.polarity import subordinator
from entails.analysis.tree import SUBJECTS, Node
from entails.analysis.verbs import is_episodic
from entails.components import Move
from entails.generation.fluency import has_marks, is_clause, is_light
from entails.generation.seed import Seed
from entails.generation.vocabulary import HABITS
from entails.knowledge import lexicon
from entails.proof import Phenomenon

_SETTINGS = (
    *("in", "on", "at", "near", "behind", "under", "beside", "with", "through", "along"),
    *("across", "outside", "inside", "during", "after", "despite"),
)
_ARGUMENTS = (*SUBJECTS, "dobj", "pobj")
_OPENERS = ("because", "although", "though", "while", "after", "when", "whereas")
_NEEDED_ADVERBS = ("ago", "well", "there", "here", "home", "so", "even", "right", "late", "early")
_ANAPHORS = frozenset(("he", "his", "she", "her", "it", "its", "they", "their", "them", "him"))


def modifiers(seed: Seed) -> Iterator[Move]:
    for head in seed.nodes:
        for phrase in head.children:
            if _is_optional(seed, head, phrase) and _leaves_no_mark(head, phrase):
                yield from seed.changing(Phenomenon.MODIFIER, head, head.without(phrase))


def asides(seed: Seed) -> Iterator[Move]:
    """Relative clauses and appositives."""
    for noun in seed.nodes:
        for phrase in noun.all("relcl", "acl", "appos") if noun.is_noun else ():
            if phrase.dep == "appos":
                if phrase.is_set_off and _is_determined(noun) and not _is_in_list(seed, noun):
                    yield from seed.changing(Phenomenon.APPOSITION, noun, noun.without(phrase))
            elif noun.child("conj") or (noun.dep == "conj" and phrase.is_set_off):
                continue  # in a list, it is not clear where the clause ends, or whose a comma is
            elif phrase.is_set_off or (_stands_alone(seed, noun) and not _completes(seed, phrase)):
                yield from seed.changing(Phenomenon.RELATIVE_CLAUSE, noun, noun.without(phrase))


def conjuncts_left_out(seed: Seed) -> Iterator[Move]:
    for phenomenon in (Phenomenon.COORDINATION, Phenomenon.LIST):
        for move in seed.rewritten(phenomenon, "drop-conjunct", "neither-to-not"):
            if move.edit.rule == "neither-to-not" or _comes_apart(seed, move):
                yield move


def _is_optional(seed: Seed, head: Node, phrase: Node) -> bool:
    if head.is_noun:
        if phrase.dep == "prep":
            return phrase.lemma in _SETTINGS and _stands_alone(seed, head)
        # "The old model" may stand beside "the new model".
        is_contrasted = head.forms[0] == "the" and seed.root.forms.count(head.form) > 1
        is_attribute = phrase.dep in ("amod", "compound") and phrase.tag != "JJR"
        return is_attribute and not is_contrasted and _is_mere_attribute(head, phrase)
    if phrase.dep == "advmod":
        is_needed = head.lemma in HABITS["needs_place"] or head.dep in ("acl", "relcl")
        is_place = is_needed and phrase in head.right
        return phrase.lemma not in _NEEDED_ADVERBS and not is_place and not phrase.right
    if not head.is_verb or head.dep in ("acl", "amod"):
        return False
    if head.dep == "relcl" and head.right == (phrase,):
        return False  # "the merger, which was announced"
    later = head.right[head.right.index(phrase) + 1 :] if phrase in head.right else ()
    if phrase.dep == "advcl":
        return subordinator(phrase) in _OPENERS and all(c.dep in ("cc", "conj") for c in later)
    if any(each.dep in ("dobj", "appos", "oprd", "attr") for each in later):
        return False  # likely a piece of this phrase
    noun = phrase.child("pobj") if phrase.dep in ("prep", "agent") else phrase
    if noun and noun.entity in ("DATE", "TIME") and phrase.dep in ("prep", "npadvmod"):
        is_when = phrase.lemma in ("in", "on", "at", "during") or not phrase.child("nummod", "pobj")
        return is_when and (head.lemma not in HABITS["needs_place"] or len(head.right) > 1)
    is_adjunct = phrase.dep == "agent" or (phrase.dep == "prep" and phrase.lemma in _SETTINGS)
    return is_adjunct and _is_complete(head)


def _is_mere_attribute(noun: Node, attribute: Node) -> bool:
    if noun.is_name:
        is_epithet = (
            attribute.dep == "amod" and attribute.word.islower() and len(noun.all("amod")) == 1
        )
        return is_person_name(noun) and is_epithet and not noun.child("det")
    if attribute.lemma in HABITS["appraising"]:
        return False
    if noun.dep == "attr" and attribute.form.endswith("ing") and not noun.child("det", "poss"):
        return False  # likely the verb: "is grating carrots"
    if lexicon.is_person(noun.lemma) and not _is_determined(noun):
        return False
    if noun.lemma in HABITS["empty"] or noun.dep == "npadvmod" or attribute.child("conj"):
        return False
    if lexicon.kind(f"{attribute.form} {noun.lemma}", "n") and attribute.dep == "amod":
        return lexicon.is_concrete(noun.lemma)
    return attribute.dep == "amod" or (lexicon.is_concrete(noun.lemma) and not attribute.is_name)


def _is_complete(verb: Node) -> bool:
    """Whether the verb can do without a phrase after it."""
    if verb.lemma in HABITS["needs_place"]:
        return False
    has_object = verb.child("dobj", "auxpass")
    wanted = {8, 9, 10, 11} if has_object else {1, 2}  # WordNet's frames with no preposition
    return any(sense.frames & wanted for sense in lexicon.common_senses(verb.term, "v"))


def _stands_alone(seed: Seed, noun: Node) -> bool:
    """Whether a noun still says something without what follows it."""
    head = seed.tree.parent(noun)
    if noun.fused or noun.lemma in HABITS["empty"] or (noun.dep == "attr" and head):
        return False
    if noun.tag == "NNS" and not noun.left and not is_episodic(seed.tree, head or noun):
        return False  # a rule "for women who smoke" is no rule for women
    return lexicon.is_concrete(noun.lemma) and not noun.is_name


def _is_determined(noun: Node) -> bool:
    return noun.tag != "NN" or bool(noun.child("det", "poss"))


def _completes(seed: Seed, clause: Node) -> bool:
    """ "A place to live", and "saw a man running"."""
    noun = seed.tree.parent(clause) or clause
    is_object = noun.dep == "dobj" and seed.tree.clause(noun).lemma in HABITS["needs_place"]
    return any(each.tag == "TO" for each in clause.left) or (is_object and clause.dep == "acl")


def _is_in_list(seed: Seed, noun: Node) -> bool:
    """The parser takes the items of a list for appositives."""
    if len(noun.all("appos")) > 1 or any(each.child("conj") for each in (noun, *noun.all("appos"))):
        return True
    return noun.dep == "conj" or any(up.dep == "appos" for up in (noun, *seed.tree.ancestors(noun)))


def _leaves_no_mark(head: Node, phrase: Node) -> bool:
    """A comma, a quotation mark or a "shortly" beside it may be there only for its sake."""
    if any(node.quoted != head.quoted for node in phrase.nodes):
        return False
    at = head.children.index(phrase)
    before, after = head.children[at - 1 : at] if at else (), head.children[at + 1 : at + 2]
    if phrase in head.left:
        return not any(each.closes or each.dep == "advmod" for each in before)
    return not (phrase.opens and any(not each.opens for each in after) and not phrase.closes)


def _comes_apart(seed: Seed, move: Move) -> bool:
    """Whether no other word of the sentence leans on the conjunct that is gone."""
    first = move.edit.site
    members = conjuncts(first)
    if first.is_verb:
        if first.dep == "ccomp" or any(each.child("appos", "parataxis") for each in first.nodes):
            return False
        if len(members) > 2 and ("but" in first.forms or len({each.tag for each in members}) > 1):
            return False
        # In "peeling and cutting a potato", the object hangs from the last verb alone.
        shares = any(not each.without(*each.all("cc", "conj")).right for each in members[:-1])
        is_loose = any(each.subject and not is_clause(each) for each in members)
        leans = first.offset != move.edit.result.offset and _refers_back(move.edit.result, first)
        return not (is_loose or leans or (shares and members[-1].right))
    if any(child.tag == "POS" for each in members for child in each.right):
        return False  # likely a clause without its verb: "and Ada's in May"
    if first.pos == "a":
        return first.dep == "acomp" and not has_marks(first)
    above = list(seed.tree.ancestors(first))[:2]
    if above and above[0].lemma == "of" and above[-1].tag in ("NNS", "NNPS"):
        return False  # "the presidents of Peru and Chile"
    clause = seed.tree.clause(first)
    if first.dep in SUBJECTS and (clause.child("attr") or {"they", "their"} & seed.lemmas):
        return False
    are_alike = all(each.is_noun and each.is_name == first.is_name for each in members)
    alone = [each.without(*each.all("cc", "conj")).as_role("conj") for each in members]
    are_plain = all(is_light(each) and not each.right and not _refers_back(each) for each in alone)
    return first.dep in _ARGUMENTS and are_alike and are_plain and not _shares_words(members)


def _shares_words(members: list[Node]) -> bool:
    """ "Oil and gas prices" may be parsed as "oil" and "gas prices"."""
    first, last = members[0], members[-1]
    return bool(last.child("compound") and not last.is_name and not last.child("det")) or (
        first.tag == "NN" and last.tag == "NNS" and not first.child("det")
    )


def _refers_back(phrase: Node, antecedent: Node | None = None) -> bool:
    """Whether it has a pronoun, other than the subject that it took over from `antecedent`."""
    subject = antecedent.subject if antecedent else None
    return any(node.form in _ANAPHORS and node is not subject for node in phrase.nodes)
