"""The signals that the arbiter weighs: the model's opinion, and what the rules found."""

import math
from collections.abc import Iterator

from entails.analysis.alignment import governor, open_words, role
from entails.analysis.assertion import is_suspect
from entails.analysis.nouns import determiner
from entails.analysis.polarity import MarkedTree
from entails.analysis.tree import Node
from entails.analysis.verbs import form_of
from entails.components import AlignedPair
from entails.engines.proof.case import Case
from entails.engines.proof.search import Derivation
from entails.engines.reading import top_label
from entails.knowledge import lexicon
from entails.knowledge.wordlists import WORDS
from entails.logic import Relation
from entails.neural import Scores
from entails.odds import log_odds
from entails.proof import Label, Phenomenon

Signal = tuple[str, float]
ARITHMETIC = (Phenomenon.QUANTITY, Phenomenon.TEMPORAL)
_STRUCTURAL = (Phenomenon.RELATIVE_CLAUSE, Phenomenon.COORDINATION, Phenomenon.COREFERENCE)
_LEXICAL = (Phenomenon.SYNONYMY, Phenomenon.HYPERNYMY)


def signals(case: Case) -> dict[str, float]:
    """Each is named for what it says about the pair; those that are zero are left out."""
    opinion = dict(_log_odds("model", case.reading.scores)) if case.reading else {}
    if not case.outcome:
        return opinion
    pair = case.outcome.start.pair
    every = (*_of_derivation(case), *_of_leftover(case), *_of_alignment(pair), *_of_event(pair))
    found = {name: float(value) for name, value in every if value}
    return opinion | found if _rules_have_a_say(case, found) else opinion


def _rules_have_a_say(case: Case, found: dict[str, float]) -> bool:
    """Whether the rules know anything against the model's opinion that it does not know itself."""
    opinion = top_label(case.reading.scores) if case.reading else None
    is_brief = len(case.evidence.text.sentences) == 1
    scenes = {"claim_is_scene", "text_is_scene"} & found.keys()
    new_subjects = {"claim_has_new_subject", "text_has_new_subject"} & found.keys()
    are_scenes = is_brief and (len(scenes) == 2 or bool(scenes and len(new_subjects) == 2))
    if "derived_entailment" in found and opinion is Label.ENTAILMENT:
        return "assumed_report" in found or "assumed_premise" in found
    if "derived_contradiction" in found and opinion is Label.CONTRADICTION:
        return are_scenes
    missing, unused = found.get("share_missing", 0), found.get("share_unused", 0)
    if "derived_independence" in found and not are_scenes:
        # Any sentence can be reached by dropping all of one and adding all of the other.
        is_pointed = {"lost_in_one_step", "lost_by_arithmetic", "figures_differ"} & found.keys()
        is_plain_denial = opinion is Label.CONTRADICTION and "one_is_negated" in found
        return bool(is_pointed) or (missing + unused <= 0.45 and not is_plain_denial)
    is_rearranged = is_brief and "nothing_missing" in found and "roles_differ" in found
    is_near = max(missing, unused) <= 0.5 and bool(case.leftover and not case.leftover.is_rewording)
    return bool(case.complete) or are_scenes or is_rearranged or is_near


def _log_odds(name: str, scores: Scores) -> Iterator[Signal]:
    for label in ("entailment", "contradiction"):
        odds = math.log((getattr(scores, label) + 1e-4) / (scores.unknown + 1e-4))
        yield f"{name}_{label}", odds / 4


def _of_derivation(case: Case) -> Iterator[Signal]:
    if not case.outcome:
        return
    derivation = case.complete or case.outcome.furthest
    name = "derived" if case.complete else "partly_derived"
    yield f"{name}_{_verdict(derivation)}", 1
    if not case.complete:
        yield "distance_left", math.log1p(derivation.distance) / 3
        return
    assumed = [move.edit for move in derivation.moves if not move.licensed]
    if derivation.is_decisive:
        yield "assumed_steps", min(len(assumed), 3) / 2
        yield "assumed_structure", any(edit.phenomenon in _STRUCTURAL for edit in assumed)
        yield "by_arithmetic", any(move.edit.phenomenon in ARITHMETIC for move in derivation.moves)
        yield "assumed_word_sense", any(edit.phenomenon in _LEXICAL for edit in assumed)
        yield "assumed_tense", any(edit.phenomenon is Phenomenon.TENSE for edit in assumed)
        yield "assumed_report", any(edit.rule == "trust-report" for edit in assumed)
        yield "assumed_premise", bool(derivation.assumption) and is_suspect(derivation.origin)
        yield (
            "by_opposite",
            any(
                move.edit.phenomenon is Phenomenon.SEMANTIC_OPPOSITION for move in derivation.moves
            ),
        )
    else:
        yield (
            "lost_by_word_sense",
            any(
                move.edit.phenomenon in _LEXICAL and not move.relation.entails
                for move in derivation.moves
            ),
        )
        yield (
            "lost_by_scope",
            any(
                move.edit.relation.entails and not move.relation.entails
                for move in derivation.moves
            ),
        )
        yield (
            "lost_by_embedding",
            any(move.edit.relation is Relation.INDEPENDENCE for move in derivation.moves),
        )
        yield "lost_by_arithmetic", any(m.edit.phenomenon in ARITHMETIC for m in derivation.moves)
        yield "lost_in_one_step", len(derivation.moves) == 1


def _verdict(derivation: Derivation) -> str:
    relation = derivation.relation
    if relation.entails:
        return "entailment"
    if relation.contradicts:
        return "contradiction"
    return "reverse" if relation is Relation.REVERSE else "independence"


def _of_leftover(case: Case) -> Iterator[Signal]:
    leftover = case.leftover
    if not leftover:
        return
    change = "replaces" if leftover.old and leftover.new else "drops" if leftover.old else "adds"
    place = "operator" if leftover.changes_operator else leftover.polarity
    yield f"leftover_{change}_{place}", 1
    if case.local:
        yield from _log_odds("local_down" if place == "down" else "local", case.local)
    if case.converse and case.reading:
        asked = case.local or case.reading.scores
        yield f"converse_{place}", 1
        yield f"lead_over_converse_{place}", _firmness(asked) - _firmness(case.converse)


def _firmness(scores: Scores) -> float:
    return log_odds(scores.entailment) / 4


def _of_alignment(pair: AlignedPair) -> Iterator[Signal]:
    wanted = open_words(pair.target.root)
    missing = [node for node in wanted if node not in pair.alignment.similar]
    given = open_words(pair.source.root)
    unused = [n for n in given if pair.alignment.forward.get(n) not in pair.alignment.similar]
    yield "share_missing", len(missing) / max(len(wanted), 1)
    yield "share_unused", len(unused) / max(len(given), 1)
    yield "nothing_missing", not missing
    yield "verb_missing", pair.target.root in missing
    yield "subject_missing", _subject(pair.target) in missing
    yield "name_missing", any(node.is_name for node in missing)
    yield "text_length", math.log1p(len(pair.origin.discourse.text) / 100) / 2
    changed = [(a, b) for a, b in pair.substitutions if a.pos == b.pos]
    yield "opposites", any(lexicon.opposition(a.term, b.term, a.pos) for a, b in changed)
    yield "siblings", any(lexicon.are_siblings(a.term, b.term, a.pos) for a, b in changed)
    yield "roles_differ", any(_takes_other_role(pair, a, b) for a, b in pair.aligned)
    negated = [_is_negative(tree) for tree in (pair.source, pair.target)]
    yield "one_is_negated", negated[0] != negated[1]
    yield "both_are_negated", all(negated)
    yield "negated_and_nothing_missing", negated[0] != negated[1] and not missing
    figures = [{n.form for n in tree.nodes if n.tag == "CD"} for tree in (pair.source, pair.target)]
    yield "figures_differ", bool(figures[0] and figures[1] - figures[0])


def _takes_other_role(pair: AlignedPair, source: Node, target: Node) -> bool:
    """Whether the text gives a verb another subject or object than the hypothesis does."""
    wanted, verb = role(pair.target, target), governor(pair.target, target)
    counterpart = pair.alignment.backward.get(verb) if verb else None
    if wanted not in ("nsubj", "dobj") or not verb or not counterpart or verb.lemma == "be":
        return False
    rivals = [
        node
        for node in pair.source.nodes
        if governor(pair.source, node) is counterpart and role(pair.source, node) == wanted
    ]
    is_same_word = source.lemma == target.lemma and verb.lemma == counterpart.lemma
    is_elsewhere = role(pair.source, source) in ("nsubj", "dobj") and not rivals
    is_elsewhere = is_elsewhere and wanted == "dobj" and counterpart.dep == "advcl"
    is_taken = bool(rivals) and all(
        rival.is_noun and rival.lemma != source.lemma for rival in rivals
    )
    return is_same_word and (is_taken or is_elsewhere)


def _of_event(pair: AlignedPair) -> Iterator[Signal]:
    """Nothing ties an indefinite subject, or a passing scene, to the other sentence's event."""
    for name, tree in (("text", pair.source), ("claim", pair.target)):
        subject, form = _subject(tree), form_of(tree.root)
        is_new = subject and determiner(tree, subject).name in ("some", "numeral", "several", "no")
        is_staged = tree.root.child("expl") and any(node.tag == "VBG" for node in tree.nodes)
        is_ongoing = form.tense == "present" and (form.progressive or is_staged)
        yield f"{name}_has_new_subject", bool(is_new)
        yield f"{name}_is_scene", bool(is_ongoing and subject and not _is_anchored(subject))
    subjects = _subject(pair.source), _subject(pair.target)
    if subjects[0] and subjects[1] and subjects[0].forms == subjects[1].forms:
        yield "same_definite_subject", determiner(pair.source, subjects[0]).name == "definite"
    yield "claim_has_names", any(node.is_name or node.is_pronoun for node in pair.target.nodes)


def _is_anchored(subject: Node) -> bool:
    return any(node.is_name or node.word[-1].isdigit() for node in subject.nodes)


def _subject(tree: MarkedTree) -> Node | None:
    return tree.root.subject or tree.root.child("attr")


def _is_negative(tree: MarkedTree) -> bool:
    return any(node.form in WORDS["negatives"] for node in tree.nodes)
