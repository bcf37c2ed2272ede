"""Whether a move that runs one way gives a pair that people would label so."""

from entails.analysis.alignment import open_words
from entails.components import Move
from entails.knowledge import lexicon
from entails.proof import Phenomenon

_LOOSE = Phenomenon.named(
    ("synonymy", "tense", "coreference", "ellipsis", "paraphrase", "transparent_head")
)


def leaves_unknown(move: Move) -> bool:
    """Whether the result surely says something new, and does not just fail to be proved."""
    edit = move.edit
    if is_loosely_directed(move) or edit.site.is_name:
        return False
    if any(link.is_set_off for link in edit.site.all("cc")):
        return False  # "$374m, or $1.84 a share" is no disjunction
    known = {node.lemma for node in move.before.nodes}
    is_new = any(node.lemma not in known for node in open_words(move.after.root))
    return is_new or edit.phenomenon is not Phenomenon.MODIFIER


def is_loosely_directed(move: Move) -> bool:
    """Whether the rule runs one way, yet people take the converse too: "has won" and "won"."""
    site = move.edit.site
    is_vague = site.is_verb or lexicon.is_person(site.lemma)  # "build" and "create"
    phenomenon = move.edit.phenomenon
    return phenomenon in _LOOSE or (phenomenon is Phenomenon.HYPERNYMY and is_vague)
