"""The sentence with a phrase left out."""

from collections.abc import Iterator

from entails.analysis.nouns import conjuncts, is_person_name
from entails.analysis.polarity import subordinator
from entails.analysis.tree import SUBJECTS, Node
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
                is_apart = phrase.is_set_off and not (phrase.child("conj") or noun.child("conj"))
                if is_apart and len(noun.all("appos")) == 1 and not _is_in_list(seed, noun):
                    yield from seed.changing(Phenomenon.APPOSITION, noun, noun.without(phrase))
            elif phrase.is_set_off or (_stands_alone(seed, noun) and not phrase.child("aux")):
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
        return phrase.dep in ("amod", "compound") and _is_mere_attribute(head, phrase)
    if phrase.dep == "advmod":
        is_place = head.lemma in HABITS["needs_place"] and phrase in head.right
        return phrase.lemma not in _NEEDED_ADVERBS and not is_place and not phrase.right
    if not head.is_verb or (head.dep in ("acl", "amod") and len(head.right) == 1):
        return False
    if phrase.dep == "advcl":
        return subordinator(phrase) in _OPENERS
    noun = phrase.child("pobj") if phrase.dep in ("prep", "agent") else phrase
    if noun and noun.entity in ("DATE", "TIME") and phrase.dep in ("prep", "npadvmod"):
        is_when = phrase.lemma in ("in", "on", "at", "during") or not phrase.child("nummod", "pobj")
        return is_when and (head.lemma not in HABITS["needs_place"] or len(head.right) > 1)
    is_adjunct = phrase.dep == "agent" or (phrase.dep == "prep" and phrase.lemma in _SETTINGS)
    return is_adjunct and _is_complete(head)


def _is_mere_attribute(noun: Node, attribute: Node) -> bool:
    if noun.is_name:
        return is_person_name(noun) and attribute.dep == "amod" and attribute.word.islower()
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
    return lexicon.is_concrete(noun.lemma) and not noun.is_name


def _is_in_list(seed: Seed, noun: Node) -> bool:
    """The parser takes the items of a list for appositives."""
    return noun.dep in ("conj", "appos") or any(
        up.dep == "appos" for up in seed.tree.ancestors(noun)
    )


def _leaves_no_mark(head: Node, phrase: Node) -> bool:
    """A comma or a quotation mark beside the phrase may be there only for its sake."""
    if any(node.quoted != head.quoted for node in phrase.nodes):
        return False
    at = head.children.index(phrase)
    before, after = head.children[at - 1 : at] if at else (), head.children[at + 1 : at + 2]
    if phrase in head.left:
        return not any(each.closes for each in before)
    return not (phrase.opens and any(not each.opens for each in after) and not phrase.closes)


def _comes_apart(seed: Seed, move: Move) -> bool:
    """Whether no other word of the sentence leans on the conjunct that is gone."""
    first = move.edit.site
    members = conjuncts(first)
    if first.is_verb:
        if any(each.child("appos", "parataxis") for each in first.nodes):
            return False
        # In "peeling and cutting a potato", the object hangs from the last verb alone.
        shares = any(not each.without(*each.all("cc", "conj")).right for each in members[:-1])
        is_loose = any(each.subject and not is_clause(each) for each in members)
        leans = first.offset != move.edit.result.offset and _refers_back(move.edit.result, first)
        return not (is_loose or leans or (shares and members[-1].right))
    if first.pos == "a":
        return first.dep == "acomp" and not has_marks(first)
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
