import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from entails.analysis.discourse import Discourse, Sentence, cached_with_text
from entails.analysis.figures.dates import Date, on_day, read_date
from entails.analysis.figures.intervals import Comparison
from entails.analysis.figures.offsets import compare_offsets, offsets
from entails.analysis.figures.runs import Run
from entails.analysis.figures.times import (
    TimePhrase,
    compare_times,
    relative_runs,
    resolve,
    time_phrases,
)
from entails.analysis.nouns import is_ranked
from entails.analysis.tree import Node, Tree
from entails.analysis.verbs import finite_form, form_of
from entails.components.base import Component
from entails.components.edit import Edit, Scope
from entails.components.pair import AlignedPair
from entails.components.reasoning.clauses import are_counterparts, is_plain, replacement
from entails.knowledge import lexicon
from entails.knowledge.measures import CHANGING, MEASURE_WORDS
from entails.knowledge.wordlists import OBJECTS
from entails.logic import Relation
from entails.proof import Phenomenon

_NOW = re.compile(r"(?:today is|it is now|the date is|date:|dated:?) (.{4,40}?)\.?", re.IGNORECASE)
_NOT_EVENTS = MEASURE_WORDS["states"] | MEASURE_WORDS["dating"] | CHANGING | set(OBJECTS)


class Temporal(Component):
    """Compare two times of the same event: on 9 October 2018 ⊏ in 2018 ⊏ before 2020."""

    phenomena = (Phenomenon.TEMPORAL,)

    def __init__(self, today: date | None = None) -> None:
        """`today` is the date of a text that states none, for "yesterday" and "last year"."""
        self.today = on_day(today) if today else None

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        yield from self._date_edits(pair)
        for target in offsets(pair.target):
            for source in offsets(pair.source):
                is_new = _is_rival(pair, source.run, target.run)
                found = is_new and compare_offsets(source, target)
                if found and (edit := _edit("compare-offsets", source.run, target.run, found)):
                    yield edit
        for wanted in _runs(pair.target):
            yield from filter(None, (_moved(run, wanted) for run in _runs(pair.source)))

    def _date_edits(self, pair: AlignedPair) -> Iterator[Edit]:
        if not (time_phrases(pair.target) or relative_runs(pair.target)):
            return
        is_relative = relative_runs(pair.source) or relative_runs(pair.target)
        stated = _stated_date(pair.origin.discourse) if is_relative else None
        now = stated[0] if stated else self.today
        sources, targets = _dated(pair.source, now), _dated(pair.target, now)
        for target in targets:
            for source in sources:
                found = _is_rival(pair, source.run, target.run) and compare_times(source, target)
                if not found or not (edit := _edit("compare-times", source.run, target.run, found)):
                    continue
                if source in time_phrases(pair.source) and target in time_phrases(pair.target):
                    yield edit
                else:
                    # A date in the text may not be the day of writing, and "ago" is loose.
                    is_loose = "ago" in (source.run.top.form, target.run.top.form)
                    sure = edit.sure and not (stated or is_loose)
                    yield replace(edit, sure=sure, premises=(stated[1],) if stated else ())


@cached_with_text
def _stated_date(discourse: Discourse) -> tuple[Date, Sentence] | None:
    """The present, where the text gives it once: "Today is 3 March 2021"."""
    found = [
        (now, sentence)
        for sentence in discourse.sentences
        if (said := _NOW.fullmatch(sentence.text))
        and (now := read_date(said[1].lower().replace(",", "")))
        and now.scale == "calendar"
        and now.grain != "era"
    ]
    return found[0] if len(found) == 1 else None


def _dated(tree: Tree, now: Date | None) -> list[TimePhrase]:
    relative = [resolve(run, now) for run in relative_runs(tree)] if now else []
    return [*time_phrases(tree), *filter(None, relative)]


def _runs(tree: Tree) -> list[Run]:
    return [phrase.run for phrase in time_phrases(tree)] + [each.run for each in offsets(tree)]


def _is_rival(pair: AlignedPair, source: Run, target: Run) -> bool:
    """Whether two phrases time the same event, and neither is on the other side already."""
    if source.words == target.words:
        return False
    if source.rest == target.rest:
        return True
    for run, tree in ((source, pair.target), (target, pair.source)):
        twins = (other for other in _runs(tree) if other.words == run.words)
        if any(twin.verb.lemma == run.verb.lemma for twin in twins):
            return False
    return are_counterparts(pair, source.verb, target.verb)


def _edit(rule: str, source: Run, target: Run, found: Comparison) -> Edit | None:
    verb = source.verb
    if found.relation.contradicts:
        if _is_state(source, verb):
            found = replace(found, relation=Relation.INDEPENDENCE)
        found = found.provided(_happens_once(verb) and _times_clause(source, verb))
    elif found.relation is not Relation.EQUIVALENCE:
        is_rule = finite_form(source.tree, verb).tense in ("shall", "must", "may", "can", "should")
        if is_rule and source.nodes[0].form not in ("in", "on", "at"):
            # A rule with a later deadline is another rule, though whoever meets one meets both.
            found = replace(found, relation=Relation.INDEPENDENCE)
        found = found.provided(_is_event(source, verb) and _times_clause(source, verb))
    is_name = any(node.entity == "PERSON" for node in (*source.nodes, *target.nodes))
    return replacement(Phenomenon.TEMPORAL, rule, source, target, found.provided(not is_name))


def _times_clause(run: Run, verb: Node) -> bool:
    return run.tree.parent(run.top) is verb and not run.strays


def _is_state(run: Run, verb: Node) -> bool:
    """True of "lived there in 1991", but not of "the meeting is on Monday"."""
    form = form_of(verb)
    if verb.lemma == "be":
        return any(child not in run.nodes for child in verb.all("attr", "acomp", "prep"))
    is_ongoing = form.progressive and form.tense == "past"
    return is_ongoing or (verb.lemma in MEASURE_WORDS["states"] and not form.passive)


def _is_event(run: Run, verb: Node) -> bool:
    """Whether what happened at a time also happened in any longer time around it.

    A total, a trend or a record does not: sales may rise in March and fall in the year.
    """
    form = form_of(verb)
    if verb.term in _NOT_EVENTS or form.progressive or form.tense not in ("past", "will"):
        return False
    is_boundary = verb.term in MEASURE_WORDS["starting"] | MEASURE_WORDS["ending"]
    if lexicon.kind(verb.lemma, "v") == "verb.stative" and not is_boundary:
        return False  # what applied before June need not have applied all the time before July
    thing = verb.child("dobj")
    is_mass = thing and thing.tag == "NN" and not thing.child("det", "poss")  # "lost money"
    if is_mass or verb.child("conj"):
        return False
    dated = {node for other in _runs(run.tree) for node in other.nodes}
    return not any(
        node.tag in ("CD", "JJR", "JJS", "RBR", "RBS")
        or node.lemma in MEASURE_WORDS["totalling"]
        or is_ranked(node)
        for node in verb.nodes
        if node not in dated
    )


def _happens_once(verb: Node) -> bool:
    subject = verb.subject
    if verb.lemma not in MEASURE_WORDS["once"] or not subject:
        return False
    if verb.lemma == "die":  # an engine can die every day
        is_named = subject.entity == "PERSON" or subject.form in ("he", "she")
        return is_named or lexicon.is_person(subject.lemma)
    return verb.lemma != "bear" or verb.form == "born"


def _moved(source: Run, target: Run) -> Edit | None:
    """Move a time phrase between the front and the end, wherever the parser attached it."""
    if source.words != target.words or source.rest != target.rest or source.start == target.start:
        return None
    if not all(run.previous is None or run.next is None for run in (source, target)):
        return None
    root = source.tree.root
    is_simple = all(node is root or not (node.is_verb and node.is_content) for node in root.nodes)
    return Edit(
        Phenomenon.TEMPORAL,
        "move-time-phrase",
        root,
        target.tree.root.copy(),
        Relation.EQUIVALENCE,
        Scope.SENTENCE,
        is_simple and is_plain(source, root) and _times_clause(source, root),
        is_choice=True,
        bindings={"X": source.text},
    )
