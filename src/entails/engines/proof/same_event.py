"""The same-event test (Cabrio 2011, 8.4): statements about different things cannot conflict."""

from entails.analysis.claims import Claim
from entails.analysis.discourse import WORD, stem
from entails.analysis.tree import Node
from entails.engines.proof.search import Derivation

_SETTINGS = {"GPE": "place", "LOC": "place", "DATE": "time"}


def different_events(claim: Claim, passage: str, start: Derivation | None) -> str | None:
    """Why the passage and the claim plainly are not about one event, or None if they may be."""
    if not start:
        return None
    words = {stem(word) for word in WORD.findall(passage.lower())}
    if not start.pair.alignment.similar and not claim.stems & words and _introduces(start):
        return "The text and the hypothesis have no word in common."
    source, target = start.tree.root, start.target.root
    here, there = _settings(source), _settings(target)
    # One value at two times or places is a disagreement; two values there are two facts.
    if _figures(source) and _figures(target) and not _figures(source) & _figures(target):
        for kind in sorted(here.keys() & there.keys()):
            if not here[kind] & there[kind] and not any(map(passage.lower().count, there[kind])):
                return f"The text and the hypothesis give figures for a different {kind}."
    return None


def _introduces(start: Derivation) -> bool:
    """Whether both subjects are full noun phrases; a pronoun could refer to anything."""
    subjects = start.tree.root.subject, start.target.root.subject
    return all(subject and subject.is_noun and not subject.fused for subject in subjects)


def _settings(root: Node) -> dict[str, set[str]]:
    found: dict[str, set[str]] = {}
    for node in root.nodes:
        place = node.child("pobj") if node.lemma in ("in", "on", "at", "during") else None
        if place and place.entity in _SETTINGS:
            found.setdefault(_SETTINGS[place.entity], set()).add(place.form.lower())
    return found


def _figures(root: Node) -> set[str]:
    return {node.form for node in root.nodes if node.tag == "CD" and node.entity != "DATE"}
