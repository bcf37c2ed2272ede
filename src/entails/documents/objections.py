"""Reasons why a line supports nothing, however well its words match those of a claim."""

from entails.analysis.assertion import disowner
from entails.analysis.discourse import WORD
from entails.analysis.polarity import subordinator
from entails.analysis.tree import Node, Tree
from entails.analysis.verbs import form_of
from entails.documents.retrieval import Retrieval
from entails.documents.sources import Line
from entails.documents.terms import is_figure, keys
from entails.formats.layout import cells
from entails.knowledge.wordlists import WORDS

_MAX_DISOWNING_WORDS = 8  # a longer remark is for the model, which reads it with the passage
_RESTATED = 0.7  # of a claim, for one line to be all its evidence
_CONDITIONS = ("if", "unless", "provided", "provided that", "as long as", "only if")


def objection(found: Retrieval, line: Line, claim: str, root: Node | None) -> str | None:
    words = set(WORD.findall(claim.lower()))
    return _disowned(line, words) or _other_column(line, claim) or _hedged(found, line, words, root)


def _disowned(line: Line, words: set[str]) -> str | None:
    other = disowner(line.sentence)
    if not other or len(other.words) > _MAX_DISOWNING_WORDS:
        return None
    cues = set(other.words) & (WORDS["disowning"] | WORDS["disowning_headings"])
    if cues == {"not"} or cues & words:
        return None  # "Tenants must not:", or a claim that calls it a myth too
    return f"The source does not stand behind this passage: “{other.text}”"


def _other_column(line: Line, claim: str) -> str | None:
    """The claim names one column of a table, and takes its figure from another."""
    if line.sentence.block.kind != "row":
        return None
    claimed = set(keys(claim))
    titles = cells(line.sentence.governors[0].text)
    names = [set(keys(title)) for title in titles]
    figures = [set(filter(is_figure, keys(cell))) for cell in cells(line.text)]
    named, giving = [], []
    for title, name, values in zip(titles, names, figures, strict=False):
        own = name.difference(*(other for other in names if other is not name))
        if values and own & claimed:
            named.append((title, bool(values & claimed)))
        elif values & claimed:
            giving.append(title)
    if giving and named and not any(agrees for _, agrees in named):
        return f"The table has this figure under “{giving[0]}”, not under “{named[0][0]}”."
    return None


def _hedged(found: Retrieval, line: Line, words: set[str], root: Node | None) -> str | None:
    """The line says it only under an "if" or a "may", and the claim says it outright."""
    if not root or words & WORDS["hedges"] or words & WORDS["conditions"]:
        return None
    restating = [each for each in found.ranked if found.share(each) >= _RESTATED]
    said = root.child("ccomp") if root.lemma in WORDS["speech"] else None
    hedges = [_hedge_over(each, said or root) for each in restating]
    if line in restating and all(hedges):
        return f"The source says this only with “{hedges[0]}”, which the claim leaves out."
    return None


def _hedge_over(line: Line, verb: Node) -> str | None:
    root = line.sentence.root
    if not root:
        return None
    tree, predicate = Tree(root), verb.child("acomp", "attr", "xcomp") or verb
    counterparts = [node for node in root.nodes if node.lemma == predicate.lemma]
    is_fact = not verb.child("aux") or form_of(verb).perfect
    hedges = [
        next(filter(None, map(_hedge_on, (node, *tree.ancestors(node)))), None)
        or (_intention(tree, node) if is_fact and not verb.child("xcomp") else None)
        for node in counterparts
        if node.lemma != "be" and node.dep not in ("amod", "compound", "relcl", "acl")
    ]
    return hedges[0] if hedges and all(hedges) else None


def _intention(tree: Tree, node: Node) -> str | None:
    """ "Promised to pay" is not "paid"."""
    head = tree.parent(node)
    is_infinitive = any(child.tag == "TO" for child in node.all("aux"))
    return head.word if head and is_infinitive and head.lemma in WORDS["intending"] else None


def _hedge_on(node: Node) -> str | None:
    if subordinator(node) in _CONDITIONS:
        return subordinator(node)
    for child in node.children:
        if child.dep == "advcl" and subordinator(child) in _CONDITIONS:
            return subordinator(child)
        if child.dep == "advmod" and child.form in WORDS["hedges"]:
            return child.word
    # "May have been" is a guess, where "may be" is often a permission.
    auxiliaries = [child.form for child in node.all("aux")]
    is_guess = auxiliaries[:1] == ["might"] or auxiliaries in (["may", "have"], ["could", "have"])
    return auxiliaries[0] if is_guess else None
