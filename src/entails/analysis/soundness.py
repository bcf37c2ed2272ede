"""Whether a parse can be trusted. Each test here is for a way in which the parser goes wrong."""

from entails.analysis.tree import SUBJECTS, Node
from entails.analysis.verbs import form_of
from entails.knowledge import lexicon

_TIMES = ("DATE", "TIME")


def is_well_formed(root: Node) -> bool:
    """Whether a parse looks like a statement. One that does not is probably wrong."""
    if not (root.is_verb and form_of(root).tense and root.child(*SUBJECTS, "expl")):
        return False
    if root.nodes[0].dep in ("aux", "auxpass", "mark") and root.nodes[0] in root.left:
        return False  # a question without its mark, or a subordinate clause on its own
    return all(map(_is_sound, root.nodes))


def _is_sound(node: Node) -> bool:
    if len(node.all(*SUBJECTS)) > 1 or len(node.all("dobj")) > 1 or len(node.all("det")) > 1:
        return False
    if node.dep == "dep" and node.is_verb:
        return False
    if _is_post(node) or _has_stray_conjunct(node):
        return False
    conjunct = node.child("conj")
    if conjunct and _is_gapped(node, conjunct):
        return False
    return not conjunct or bool(node.child("cc")) or conjunct.is_set_off or ";" in conjunct.opens


def _is_post(node: Node) -> bool:
    """In "Bo Lund, president, Acme Ltd" the second comma means "of"."""
    is_title = node.dep == "appos" and not node.is_name and not node.child("det", "poss")
    return is_title and any(each.entity == "ORG" for each in node.all("appos"))


def _has_stray_conjunct(node: Node) -> bool:
    """Whether one follows the end of its list, or seems to belong to a list further up."""
    parts = node.all("cc", "conj")
    is_after_end = [each.dep for each in parts[-3:]] == ["cc", "conj", "conj"]
    if is_after_end and not parts[-1].child("cc", "conj"):
        return True
    # In "at the office in Rome and at home", the last phrase may be joined to "in Rome".
    inner = (each for each in node.nodes if each.dep == "prep" and each.lemma != node.lemma)
    return node.dep == "prep" and any(
        conjunct.lemma == node.lemma for each in inner for conjunct in each.all("conj")
    )


def _is_gapped(first: Node, conjunct: Node) -> bool:
    """In "Ann left on Monday and Bo on Tuesday", the parser joins "Monday and Bo"."""
    if conjunct.child("case") and first.dep != "poss":
        return True  # "sings in May and Oslo's in June"
    is_time = first.entity in _TIMES and first.dep in ("pobj", "npadvmod")
    is_other = (conjunct.is_noun or conjunct.is_pronoun) and conjunct.entity not in _TIMES
    return is_time and is_other and lexicon.kind(conjunct.lemma, "n") != "noun.time"
