"""Split a sentence into the statements that it commits its writer to (Hickl 2008).

The parts are cut from the sentence's own words, and together they have all of them. Where a
negation, a modal, a condition or a "said" may reach over the cut, the sentence stays whole.
"""

from dataclasses import dataclass

from entails.analysis.nouns import coordinator, determiner
from entails.analysis.parsing.cleaning import as_written, cleaned
from entails.analysis.soundness import is_well_formed
from entails.analysis.tree import Node, Tree
from entails.analysis.verbs import form_of
from entails.knowledge.wordlists import WORDS

_MIN_WORDS = 4  # in each part
_OVERARCHING = ("ccomp", "parataxis", "advcl", "neg", "preconj", "dep", "mark")


@dataclass(frozen=True)
class Commitment:
    start: int  # of its own words, in the sentence
    end: int
    subject: str = ""  # the words that it borrows from the rest of the sentence

    def text(self, sentence: str) -> str:
        words = f"{self.subject} {sentence[self.start : self.end]}".strip()
        return words[:1].upper() + words[1:] + "." * words[-1:].isalnum()


def commitments(sentence: str, root: Node | None) -> list[Commitment]:
    whole = [Commitment(0, len(sentence))]
    if not root or not is_well_formed(root) or any(node.quoted for node in root.nodes):
        return whole
    subject = root.subject
    if not subject or root.child(*_OVERARCHING) or root.nodes[0] is not subject.nodes[0]:
        return whole
    if determiner(Tree(root), subject).name != "definite" or WORDS["negatives"] & set(root.forms):
        return whole
    positions = cleaned(sentence)[1]

    def start(node: Node) -> int:
        return positions[node.offset]

    def words(phrase: Node) -> str:
        last = phrase.nodes[-1]
        place = as_written(sentence, phrase.nodes[0].offset, last.offset + len(last.word))
        return sentence[slice(*place)]

    second = _second_clause(root)
    if not second or any(node.offset < 0 for node in root.nodes):
        return whole
    link, clause = second
    opening = next(node for node in clause.nodes if node is not link)
    head = sentence[: start(link)].rstrip(" ,;")
    if min(len(head.split()), len(clause.forms)) < _MIN_WORDS:
        return whole
    core = subject.without(*subject.all("appos", "relcl", "acl"))
    borrowed = "" if clause.subject else words(core)
    return [Commitment(0, len(head)), Commitment(start(opening), len(sentence), borrowed)]


def _second_clause(root: Node) -> tuple[Node, Node] | None:
    """The "and" or "but", and the finite clause after it that ends the sentence."""
    link, clause = root.child("cc"), root.child("conj")
    if not (link and clause and clause.is_verb) or coordinator(root) != "and":
        return None
    if root.right[-2:] != (link, clause) or not form_of(clause).tense:
        return None
    # "Ann will sign and pay", "Ann was tried and sentenced": the auxiliary is shared.
    has_own = clause.subject or clause.child("aux", "auxpass")
    if root.child("aux", "auxpass") and not has_own:
        return None
    if len(root.right) == 2 or any(node.form in WORDS["anaphors"] for node in clause.nodes):
        return None  # so is the object in "Ann wrote and signed the letter", and "it" needs it
    return (link, clause) if not clause.child("advcl", "parataxis") else None
