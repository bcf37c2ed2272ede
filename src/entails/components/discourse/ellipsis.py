import re
from collections.abc import Iterator

from entails.analysis.assertion import doubt, is_question
from entails.analysis.discourse import Sentence
from entails.analysis.polarity import subordinator
from entails.analysis.tree import Node, Tree
from entails.components.base import Component, extraction
from entails.components.discourse.verb_ellipsis import Completion, completions
from entails.components.edit import Edit, Scope
from entails.components.pair import AlignedPair
from entails.logic import Relation
from entails.proof import Phenomenon

_PHENOMENON = Phenomenon.ELLIPSIS
_MAX_ECHO_WORDS = 8
_ECHO = re.compile(
    r"^(?:(?:and|but) )?(?:so|neither|nor)\b|\b(?:did|does|do)\b"
    r"|(?:\b(?:too|either|well|not|is|was|has|have|can|will)|n['’]t)\W*$",
    re.IGNORECASE,
)


class VerbEllipsis(Component):
    """ "Ann left, and Bo did too" ⊏ "Bo left"; "Ann ate fish, and Bo a pie" ⊏ "Bo ate a pie"."""

    phenomena = (_PHENOMENON,)

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        # Only before other edits: after one, the antecedent may no longer be what was written.
        if pair.source.root is not pair.origin.root:
            return
        for found in completions(pair.source, pair.origin):
            rule = f"restore-{found.rule}"
            yield Edit(
                _PHENOMENON,
                rule,
                found.site,
                found.in_place,
                Relation.EQUIVALENCE,
                Scope.SENTENCE,
                found.sure and found.rule != "gapping",
                is_choice=True,
                premises=found.premises,
            )
            if _is_asserted(pair.source, found.site):
                yield extraction(pair, _PHENOMENON, f"{rule}:alone", found.clause, found.sure)
        yield from _from_next_sentence(pair)


def _is_asserted(tree: Tree, site: Node) -> bool:
    """Whether the site is joined to the main clause by "and", "but" or "as"."""
    parent = tree.parent(site)
    if not parent or tree.root not in (parent, tree.parent(parent)) or site.child("advcl", "conj"):
        return False
    if parent is not tree.root and parent.dep != "dobj":
        return False
    if site.dep == "advcl":
        return subordinator(site) in ("as", "although", "though", "whereas")
    words = {cc.form for cc in parent.all("cc")}
    return site.dep == "conj" and bool(words) and words <= {"and", "but", "yet", "nor"}


def _from_next_sentence(pair: AlignedPair) -> Iterator[Edit]:
    """ "So did Bo" shares so few words with a claim that the search starts at its antecedent."""
    sentences = pair.origin.discourse.sentences
    for echo in sentences[pair.origin.index + 1 : pair.origin.index + 2]:
        if not is_question(echo) and (found := _whole_completion(echo)):
            yield Edit(
                _PHENOMENON,
                f"restore-{found.rule}:next-sentence",
                pair.source.root,
                found.in_place.copy(),
                Relation.FORWARD,
                Scope.SENTENCE,
                found.sure and not doubt(echo, [pair.origin]),
                is_choice=True,
                premises=(echo,),
            )


def _whole_completion(echo: Sentence) -> Completion | None:
    if len(echo.words) > _MAX_ECHO_WORDS or not _ECHO.search(echo.text) or not echo.root:
        return None
    found = completions(Tree(echo.root), echo)
    return next((each for each in found if each.site is echo.root), None)
