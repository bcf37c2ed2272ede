"""A clause as a sentence of its own."""

from collections.abc import Iterator

from entails.analysis.nouns import determiner_words
from entails.analysis.polarity import subordinator
from entails.analysis.tree import Node, word
from entails.analysis.verbs import VerbForm, conjugate, form_of, with_subject
from entails.components import Move
from entails.generation.fluency import has_marks, is_clause, is_light
from entails.generation.seed import Seed
from entails.generation.vocabulary import HABITS
from entails.knowledge.wordlists import WORDS
from entails.proof import Phenomenon

_FACTUAL = ("because", "although", "though", "whereas", "after", "when", "while")
_PRO_FORMS = frozenset(("one", "ones", "some", "several", "many", "any", "none"))


def embedded(seed: Seed) -> Iterator[Move]:
    if not any(node.dep in ("advcl", "ccomp", "xcomp", "pcomp") for node in seed.nodes):
        return
    for move in seed.unprompted(Phenomenon.STATEMENTS):
        clause = seed.source_of(move.edit.result)
        if clause and _is_whole(move.edit.result) and _is_wanted(seed, move.edit.rule, clause):
            yield move
    for move in seed.unprompted(Phenomenon.FACTIVE):
        # A conjunct may belong to the clause above.
        if _is_whole(move.edit.result) and not move.edit.result.child("conj"):
            yield move
    for move in seed.unprompted(Phenomenon.IMPLICATIVE):
        if not move.edit.site.child("conj", "advmod") and not {"any", "ever"} & seed.lemmas:
            yield move


def reported(seed: Seed) -> Iterator[Move]:
    """ "It works, Ada said" becomes "Ada said that it works"."""
    verb, said, speaker = seed.root, seed.root.child("ccomp"), seed.root.subject
    if not (said and speaker and said in verb.left and is_clause(said) and is_light(speaker)):
        return
    if any(node.is_pronoun or node.quoted for node in seed.nodes) or said.nodes[0].tag == "CC":
        return  # a pronoun would now seem to be the speaker
    if all(child in (said, speaker) or child.dep == "npadvmod" for child in verb.children):
        clause = said.as_role("ccomp").adding(left=[word("that", "IN", "mark")])
        sketch = with_subject(verb.without(said, speaker), speaker).adding(right=[clause])
        yield from seed.prompted(Phenomenon.STATEMENTS, sketch, "indirect-speech")


def relatives(seed: Seed) -> Iterator[Move]:
    if not any(node.dep in ("relcl", "acl") for node in seed.nodes):
        return
    for move in seed.unprompted(Phenomenon.RELATIVE_CLAUSE, "relative-to-main"):
        clause, subject = seed.source_of(move.edit.result), move.edit.result.subject
        if not (clause and subject and subject.is_noun and is_light(subject)):
            continue
        # Where the pronoun is not the subject, its place is a guess: "the day that she left".
        has_pronoun = clause.subject and clause.subject.tag in ("WP", "WDT")
        is_plain = subject.lemma not in HABITS["empty"] and not clause.child("conj", "ccomp")
        if is_plain and (has_pronoun or (clause.dep == "acl" and clause.tag == "VBG")):
            yield move
    for move in seed.rewritten(Phenomenon.RELATIVE_CLAUSE, "reduce-relative"):
        clauses = move.edit.site.all("relcl")
        if all(_reduces_well(each) for each in clauses) and not move.edit.site.fused:
            yield move


def unspoken(seed: Seed) -> Iterator[Move]:
    """What a sentence leaves out, or takes for granted."""
    for phrase in seed.root.all("advcl", "prep"):
        verb = phrase.child("pcomp") or phrase
        if verb.tag in ("VBG", "VBN") and not verb.subject:
            sketch = conjugate(verb, VerbForm("past", progressive=True))
            for move in seed.prompted(Phenomenon.ZERO_ANAPHORA, sketch):
                if _is_whole(move.edit.result):
                    yield move
    yield from seed.unprompted(Phenomenon.ELLIPSIS)
    for move in seed.unprompted(Phenomenon.PRESUPPOSITION):
        if move.edit.rule != "repetition" or move.after.nodes[-1].form == "before":
            yield move
    if any(
        node.form in _PRO_FORMS or (node.tag, node.dep) == ("CD", "dobj") for node in seed.nodes
    ):
        previous = seed.origin.previous
        context = [previous.root] if previous and previous.root else []
        sketch = seed.root.adding(right=(each.copy() for each in context))
        yield from seed.prompted(Phenomenon.ELLIPTIC_EXPRESSION, sketch, "restore-noun")


def deductions(seed: Seed) -> Iterator[Move]:
    """A rule applied to a case that a sentence nearby gives."""
    for conclusion in _conclusions(seed):
        for negation in ("", "not"):
            candidate = conjugate(conclusion, form_of(conclusion).but(negation=negation))
            yield from seed.reaching(Phenomenon.DEDUCTION, candidate)


def _conclusions(seed: Seed) -> Iterator[Node]:
    verb, subject = seed.root, seed.root.subject
    if not subject or not seed.others or verb.child("conj"):
        return
    for condition in verb.all("advcl"):
        if subordinator(condition) == "if" and not subject.is_pronoun:
            yield verb.without(condition, *(c for c in verb.all("advmod") if c.form == "then"))
    if determiner_words(subject) in (("every",), ("all",), ("each",), ("no",)):
        for other in seed.others:
            case = other.root if subject.lemma in other.words else None
            if case and case.lemma == "be" and case.subject and case.subject.is_name:
                yield with_subject(verb, case.subject.copy())


def _is_wanted(seed: Seed, rule: str, clause: Node) -> bool:
    opener, head = subordinator(clause), seed.tree.parent(clause)
    if rule == "clause-to-main":
        return opener in _FACTUAL and clause.forms[0] == opener
    # These two are unknown, unless something else in the text vouches for the clause.
    is_open = head is seed.root and not form_of(clause).has_modal and not _is_echoed(seed, clause)
    if rule == "condition-to-main":
        return is_open and opener == "if" and form_of(clause).tense == "present"
    speaker = seed.root.subject
    is_other = speaker is not None and speaker.form not in ("i", "we", "you")
    is_belief = (
        seed.root.lemma in HABITS["believing"]
        and clause in seed.root.right
        and not seed.root.child("neg")
    )
    return rule == "attitude-to-main" and is_open and is_belief and is_other


def _is_echoed(seed: Seed, clause: Node) -> bool:
    words = {node.form for node in clause.nodes} - WORDS["function"]
    return any(2 * len(words.intersection(each.words)) > len(words) for each in seed.others)


def _is_whole(clause: Node) -> bool:
    """Not "he did", nor a clause with a word that needed the one around it."""
    is_elliptic = clause.lemma in ("be", "do", "have") and not clause.right
    is_bound = any(node.tag == "WRB" for node in clause.left)
    has_any = any(node.form in ("any", "ever") for node in clause.nodes)
    is_split = len({node.quoted for node in clause.nodes}) > 1 and clause.quoted
    return len(clause.nodes) > 2 and not (is_elliptic or is_bound or has_any or is_split)


def _reduces_well(clause: Node) -> bool:
    """ "A dog that is black", and "a man who is running"; but not "a man who is alone"."""
    if has_marks(clause) or clause.child("conj"):
        return False
    if adjective := clause.child("acomp"):
        return not adjective.children and adjective.lemma in WORDS["colours"] | WORDS["relative"]
    return bool(clause.right)
