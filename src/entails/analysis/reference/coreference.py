"""What a pronoun, a short name or a description refers to. Each sieve abstains in doubt."""

from collections.abc import Iterator

from entails.analysis.discourse import Discourse, Sentence, cached_with_text
from entails.analysis.nouns import name_parts
from entails.analysis.reference.mentions import Antecedent, Mention, mentions
from entails.analysis.reference.pronouns import of_pronoun
from entails.analysis.tree import Node, Tree
from entails.analysis.verbs import is_episodic
from entails.knowledge import gazetteer
from entails.knowledge.wordlists import WORDS
from entails.knowledge.world import LISTS

_NAME_RANGE = 30  # sentences
_DESCRIPTION_RANGE = 3
_BODIES = ("company", "firm", "corporation", "organization", "organisation", "group", "agency")


@cached_with_text  # the search asks again at every step
def antecedent(sentence: Sentence, node: Node) -> Antecedent | None:
    """The fuller description of a phrase in the unedited tree of a sentence."""
    if not sentence.root:
        return None
    mention = Mention(node, sentence, Tree(sentence.root))
    if node.is_pronoun:
        found = of_pronoun(mention)
        fuller = found and found.mention.node.is_name and _of_name(found.mention)
        if found and fuller:
            return Antecedent(
                fuller.mention, found.sieve, found.sure and fuller.sure, found.mention
            )
        return found
    if mention.is_definite and not node.child("poss") and (not node.is_name or mention.is_person):
        return _of_description(mention) if not mention.name else None
    return _of_name(mention) if node.is_name and node.dep != "compound" else None


def _earlier(mention: Mention, reach: int, word: str) -> Iterator[Mention]:
    """The mentions before this one, from those sentences only that have a word."""
    sentence = mention.sentence
    for other in sentence.discourse.sentences[max(0, sentence.index - reach) : sentence.index + 1]:
        if word in other.text.lower():
            for each in mentions(other):
                if other is not sentence or each.node.offset < mention.node.offset:
                    yield each


def _of_name(short: Mention) -> Antecedent | None:
    """ "Lee" after "Bo Lee", and "Acme" after "Acme Corp."."""
    if name_parts(short.node):
        return None
    (word,) = short.words[-1:]
    bearers = [
        each
        for each in _earlier(short, _NAME_RANGE, word)
        if len(each.words) > 1 and _is_short_for(word, each) and not each.node.child("conj")
    ]
    agreeing = [each for each in bearers if each.is_same_as(short)]
    if len({each.words for each in agreeing}) != 1:
        return None
    full = agreeing[0]
    # "Mrs Lee" need not be the Bo Lee of the sentence before, nor "Washington" George Washington.
    is_wife = short.sex == "female" and full.sex != "female"
    is_other = short.node.entity in ("GPE", "LOC") or bool(short.node.child("det"))
    is_firm = short.node.entity == "ORG" and full.name and not short.is_subject
    is_shared = _names_another(short, full)
    return Antecedent(full, "name", sure=not (is_wife or is_other or is_firm or is_shared))


def _is_short_for(word: str, full: Mention) -> bool:
    if full.name:
        return word in (full.words[0], full.words[-1])
    is_company = full.words[-1].rstrip(".") in LISTS["company_suffixes"]
    return is_company and full.words[:-1] == (word,)


def _names_another(short: Mention, full: Mention) -> bool:
    """Whether the name goes with other words as well: a second Lee, or the firm "Lee Motors"."""
    known = {*full.words, *(node.lemma for node in (*full.node.nodes, *short.node.nodes))}
    others = _names_beside(short.sentence.discourse, short.node.word)
    return bool(others - known - WORDS["titles"] - WORDS["function"])


@cached_with_text
def _names_beside(text: Discourse, written: str) -> frozenset[str]:
    beside: list[str] = []
    for words in (each.text.split() for each in text.sentences if written in each.text):
        for at, word in enumerate(words):
            if word.rstrip(".,;:") == written:
                beside += words[max(1, at - 1) : at]
                beside += words[at + 1 : at + 2] if word == written else []
    return frozenset(each.lower() for each in beside if each.istitle() and each.isalpha())


def _of_description(description: Mention) -> Antecedent | None:
    """ "The senator" after "Senator Bo Lee", and "the firm" after "Acme, a small firm,"."""
    noun = description.node
    if any(child.dep not in ("det", "case") for child in noun.children):
        return None  # "the other firm" and "the firm next door" bring in something new
    earlier = list(_earlier(description, _DESCRIPTION_RANGE, noun.lemma[:-1]))
    found = [(each, sieve) for each in earlier if (sieve := _bears(each, noun))]
    if not found:
        return _of_kind(description)
    first, sieve = found[0]
    if not first.refers or not all(each.is_same_as(first) for each, _ in found):
        return None
    is_named = bool(first.name) or first.node.is_name
    subjects = [each for each in earlier if each.is_subject and each.node.is_name]
    is_alone = all(each.is_same_as(first) for each in subjects)
    is_next = first.sentence is description.sentence.previous
    sure = is_named and is_alone and is_next and _is_only_one(description, first)
    return Antecedent(first, sieve, sure)


def _bears(mention: Mention, noun: Node) -> str:
    """The sieve by which a mention is called by this noun, or ""."""
    node = mention.node
    if node.is_pronoun or mention.is_plural != (noun.tag == "NNS"):
        return ""
    verb = mention.tree.parent(node) if mention.is_subject else None
    is_said = verb and verb.lemma == "be" and not verb.child("neg", "aux")
    predicates = verb.all("attr") if verb and is_said else []
    titles = node.all("compound") if mention.name else []
    if any(title.lemma == noun.lemma and not title.child("amod") for title in titles):
        return "title"
    descriptions = (node, *node.all("appos"), *predicates)
    is_fuller = len(node.nodes) > 2 or node.is_name or not mention.is_definite
    return "description" if is_fuller and any(n.lemma == noun.lemma for n in descriptions) else ""


def _is_only_one(description: Mention, first: Mention) -> bool:
    """Whether the sentence before has no one else who could be meant."""
    if description.node.quoted or first.node.quoted:
        return False
    if not is_episodic(description.tree, description.node):
        return False  # "The mayor is elected every year" is about the office
    if any(node.lemma in WORDS["non_subsective"] for node in first.tree.nodes):
        return False  # a former senator is not the senator
    kind = (first.name or first.node).entity
    others = (each for each in mentions(first.sentence) if not each.is_same_as(first))
    return not any(
        each.node.entity == kind or (first.is_person and each.is_person) for each in others
    )


def _of_kind(description: Mention) -> Antecedent | None:
    """ "The company", after a sentence that names just one organisation."""
    previous, lemma = description.sentence.previous, description.node.lemma
    if lemma not in (*_BODIES, "country", "city") or description.is_plural or not previous:
        return None
    before = (
        each
        for each in mentions(description.sentence)
        if each.node.offset < description.node.offset
    )
    named = [each for each in (*mentions(previous), *before) if _is_a(each, lemma)]
    if not named or not all(each.is_same_as(named[0]) for each in named):
        return None
    return Antecedent(named[0], "kind", sure=False)


def _is_a(mention: Mention, kind: str) -> bool:
    if kind in _BODIES:
        return mention.node.is_name and mention.node.entity == "ORG"
    places = gazetteer.bearers(" ".join(mention.words)) if mention.node.entity == "GPE" else ()
    return any(place.level == ("town" if kind == "city" else kind) for place in places)
