"""What a pronoun of the third person refers to.

A link is sure only if nothing else nearby agrees with the pronoun. With rivals, a few patterns of
syntax give a likely link, and otherwise there is none.
"""

from entails.analysis.nouns import pronoun_base
from entails.analysis.reference.mentions import Antecedent, Mention, mentions
from entails.analysis.tree import SUBJECTS, Node
from entails.knowledge import lexicon

_POSSESSIVES = {"his": "he", "her": "she", "its": "it", "their": "they"}
_SEXES = {"he": "male", "she": "female"}
_OBJECTS = ("dobj", "dative", "pobj")
_IMPERSONAL = ("rain", "snow", "seem", "appear", "happen", "turn", "follow", "matter", "take")
_OF_EVENTS = (
    "be",
    "become",
    "mean",
    "show",
    "cause",
    "make",
    "lead",
    "cost",
    "help",
    "mark",
    "come",
)
_MAX_CHAIN = 6  # pronouns followed back to a name

_Referents = dict[Mention, Antecedent | None]  # what each candidate stands for, in order


def of_pronoun(pronoun: Mention, depth: int = 0) -> Antecedent | None:
    base = _base(pronoun.node)
    if base not in ("he", "she", "it", "they") or _is_empty(pronoun) or depth > _MAX_CHAIN:
        return None
    previous = pronoun.sentence.previous
    here = mentions(pronoun.sentence)
    before = [each for each in here if each.node.offset < pronoun.node.offset]
    nearby = [*(mentions(previous) if previous else ()), *before]
    open_to = [each for each in nearby if _agrees(base, each) and not _is_barred(pronoun, each)]
    # "Before he spoke, Bo stood up": the referent may be yet to come.
    ahead = [each for each in here[len(before) + 1 :] if _looks_ahead(pronoun, each, base)]
    referents = _referents(open_to, depth)
    for sieve, choose in _SIEVES.items():
        said = choose(pronoun, referents, ahead)
        meant = said and referents.get(said, Antecedent(said, sieve, sure=False))
        if not meant:
            continue
        if not meant.mention.refers:
            return None
        is_alone = sieve == "only-candidate" and all(
            each and each.sure for each in referents.values()
        )
        sure = is_alone and _is_plain(pronoun, meant.mention, open_to)
        return Antecedent(meant.mention, sieve, sure)
    return None


def _only_candidate(
    pronoun: Mention, referents: _Referents, ahead: list[Mention]
) -> Mention | None:
    known = {said: meant.mention for said, meant in referents.items() if meant}
    fullest = max(known, key=lambda said: len(known[said].words), default=None)
    if not fullest or not all(
        each.is_same_as(known[fullest]) for each in (*known.values(), *ahead)
    ):
        return None
    return (
        fullest
        if known[fullest].is_person or fullest.is_subject or _base(pronoun.node) not in _SEXES
        else None
    )


def _main_subject(pronoun: Mention, referents: _Referents, ahead: list[Mention]) -> Mention | None:
    """ "In her youth, Ada sailed"."""
    is_first = not any(said.sentence is pronoun.sentence for said in referents)
    return ahead[0] if ahead and is_first and ahead[0].name else None


def _own_subject(pronoun: Mention, referents: _Referents, ahead: list[Mention]) -> Mention | None:
    """ "Ada sold her boat", "Ada said that she would": no one else comes between."""
    verb = _governing(pronoun)
    here = [said for said in referents if said.sentence is pronoun.sentence]
    is_object = pronoun.node.tag == "PRP" and pronoun.node.form != _base(pronoun.node)
    if ahead or is_object or not verb or not here or here[-1].node is not verb.subject:
        return None
    return here[-1]


def _same_role(pronoun: Mention, referents: _Referents, ahead: list[Mention]) -> Mention | None:
    """ "Ada met Eva. She smiled": a subject goes on with the only subject before it."""
    if ahead or not pronoun.is_subject:
        return None
    subjects = [said for said in referents if said.is_subject]
    meant = [each.mention for said in subjects if (each := referents[said])]
    is_one = meant and len(meant) == len(subjects) and all(m.is_same_as(meant[0]) for m in meant)
    is_interrupted = any(s.sentence is pronoun.sentence and not s.is_subject for s in referents)
    return subjects[0] if is_one and not is_interrupted else None


_SIEVES = {
    "only-candidate": _only_candidate,
    "main-subject": _main_subject,
    "own-subject": _own_subject,
    "same-role": _same_role,
}


def _base(pronoun: Node) -> str:
    return _POSSESSIVES.get(pronoun.form, pronoun_base(pronoun))


def _is_empty(pronoun: Mention) -> bool:
    """ "It is likely that ...", "It rained", "It was Bo who ...", "found it hard"."""
    head = pronoun.tree.parent(pronoun.node)
    if pronoun.node.form != "it" or not head:
        return False
    if head.lemma in _IMPERSONAL or head.pos == "a":
        return True
    is_frame = head.lemma in ("be", "become") or bool(head.child("auxpass"))
    return is_frame and any(
        node.dep in ("ccomp", "xcomp", "relcl", "advcl") for node in head.nodes if node is not head
    )


def _agrees(base: str, mention: Mention) -> bool:
    if mention.node.is_pronoun:
        return _base(mention.node) == base
    if base == "they":
        is_body = mention.node.entity == "ORG" or mention.is_collective
        return (mention.is_plural or is_body) and mention.node.entity != "DATE"
    if base == "it":
        return mention.is_thing and mention.node.tag != "NNS"
    is_one = mention.node.tag != "NNS" or bool(mention.name)
    return is_one and mention.may_be_person and mention.sex in ("", _SEXES[base])


def _is_barred(pronoun: Mention, other: Mention) -> bool:
    """In "Bo saw him" and "his friend", the pronoun is not Bo, and not the friend."""
    if other.sentence is not pronoun.sentence:
        return False
    if pronoun.node in other.node.nodes and not other.node.child("conj", "relcl", "appos"):
        return True
    if pronoun.node.dep not in _OBJECTS:
        return False
    for verb in (pronoun.tree.clause(pronoun.node), *pronoun.tree.ancestors(pronoun.node)):
        if verb.is_verb and (verb.subject or verb.dep not in ("conj", "xcomp")):
            return verb.subject is other.node
    return False


def _referents(candidates: list[Mention], depth: int) -> _Referents:
    """What each candidate stands for. Earlier pronouns are taken to be one chain."""
    pronouns = [each for each in candidates if each.node.is_pronoun]
    chain = of_pronoun(pronouns[0], depth + 1) if pronouns else None
    return {
        each: chain if each.node.is_pronoun else Antecedent(each, "itself", sure=True)
        for each in candidates
    }


def _governing(pronoun: Mention) -> Node | None:
    """The nearest verb above the pronoun that has a subject of its own."""
    for verb in pronoun.tree.ancestors(pronoun.node):
        subject = verb.subject
        if subject and pronoun.node not in subject.nodes and subject.tag not in ("WP", "WDT"):
            return verb
    return None


def _looks_ahead(pronoun: Mention, later: Mention, base: str) -> bool:
    head = later.tree.parent(later.node)
    if not (head and later.is_subject and later.node in head.left):
        return False
    is_over = pronoun.node in head.nodes and pronoun.node not in later.node.nodes
    return is_over and not later.node.is_pronoun and _agrees(base, later)


def _is_plain(pronoun: Mention, referent: Mention, said: list[Mention]) -> bool:
    """Whether the only candidate is also a good one."""
    if any(each.node.quoted for each in (pronoun, *said)) or pronoun.sentence.starts_in_quotation:
        return False
    if any(each.sentence.block is not pronoun.sentence.block for each in said):
        return False
    if referent.node.child("conj") and _base(pronoun.node) != "they":
        return False
    # A pronoun may reach past a mention in a lesser role, to the topic of the sentences before.
    is_opening = said[0].sentence.index == 0
    if not any(each.is_subject for each in said) and not (is_opening and referent.name):
        return False
    is_definite = referent.node.is_name or bool(referent.name) or referent.is_definite
    if _base(pronoun.node) in _SEXES:
        is_bound = referent.sentence is pronoun.sentence
        return (
            referent.is_person
            and is_definite
            and (is_opening or is_bound or not _has_topic(pronoun, referent))
        )
    if _base(pronoun.node) == "they":
        return is_definite and referent.is_plural and is_opening
    # "The firm closed. It was a shock": the pronoun may stand for the whole event.
    verb = pronoun.tree.clause(pronoun.node)
    affects = lexicon.kind(verb.lemma, "v") == "verb.emotion" or any(
        lexicon.is_person(thing.lemma) or thing.is_pronoun or thing.entity == "PERSON"
        for thing in verb.all("dobj")
    )
    is_acting = pronoun.node.dep in SUBJECTS and verb.lemma not in _OF_EVENTS and not affects
    return is_definite and is_opening and (is_acting or pronoun.node.dep == "poss")


def _has_topic(pronoun: Mention, referent: Mention) -> bool:
    """Whether someone else was the subject just before the sentences that were searched."""
    earlier = pronoun.sentence.previous and pronoun.sentence.previous.previous
    base = _base(pronoun.node)
    return any(
        each.is_subject and _agrees(base, each) and not each.is_same_as(referent)
        for each in (mentions(earlier) if earlier else ())
        if not each.node.is_pronoun
    )
