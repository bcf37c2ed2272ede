from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from entails.analysis.alignment import governor, spelling
from entails.analysis.figures.amounts import exactly
from entails.analysis.figures.intervals import Comparison, figure
from entails.analysis.figures.offsets import offsets
from entails.analysis.figures.quantities import Mention, compare, mentions
from entails.analysis.nouns import conjuncts, coordinator, is_ranked
from entails.analysis.tree import Node, word
from entails.analysis.verbs import finite_form
from entails.components.base import Component
from entails.components.edit import Edit, Scope
from entails.components.pair import AlignedPair
from entails.components.reasoning.clauses import are_counterparts, replacement
from entails.knowledge import lexicon
from entails.knowledge.measures import COUNT, MEASURE_WORDS, PERCENT
from entails.knowledge.wordlists import WORDS
from entails.logic import Relation
from entails.proof import Phenomenon

# These make a limit of the amount, so a different figure need not exclude it.
_LIMITS = (
    *("over", "under", "above", "below", "within", "beyond", "than", "past"),
    *("before", "after", "exceed", "top", "surpass", "maximum", "minimum"),
)
_THERMOMETRIC = ("temperature", "fever", "point", "water", "air", "room", "oven")


class Quantity(Component):
    """Compare two amounts of the same thing: 62 houses ⊏ more than 50 houses, 5 km ≡ 5,000 m."""

    phenomena = (Phenomenon.QUANTITY,)

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        for target in mentions(pair.target):
            sources = [m for m in mentions(pair.source) if _is_same_thing(pair, m, target)]
            # The same figure in another spelling is a matter of format.
            if any(_spelling(source) == _spelling(target) for source in sources):
                continue
            yield from filter(None, (_comparison(pair, source, target) for source in sources))
            yield from _sums(pair, target)


def _spelling(mention: Mention) -> list[str]:
    return [spelling(node.form) for node in mention.run.nodes]


def _is_same_thing(pair: AlignedPair, source: Mention, target: Mention) -> bool:
    if _comparative(source) != _comparative(target) or (_is_time(source) and _is_time(target)):
        return False
    nouns = source.counted or source.whole, target.counted or target.whole
    if nouns[0] and nouns[1]:
        return are_counterparts(pair, nouns[0], nouns[1])
    prepositions = {m.preposition.lemma if m.preposition else "" for m in (source, target)}
    if source.counted or target.counted or len(prepositions) > 1:
        return False
    heads = governor(pair.source, source.run.top), governor(pair.target, target.run.top)
    return bool(heads[0] and heads[1] and are_counterparts(pair, heads[0], heads[1]))


def _comparative(mention: Mention) -> str:
    """ "More" in "900 more residents", where the number is a difference."""
    after = mention.run.next
    return after.form if after and after.form in ("more", "fewer", "less") else ""


def _is_time(mention: Mention) -> bool:
    return any(mention.run.top in offset.run.nodes for offset in offsets(mention.run.tree))


def _is_cased(unit: str) -> bool:
    return unit not in (unit.lower(), unit.upper(), "kW", "kWh")


def _comparison(pair: AlignedPair, source: Mention, target: Mention) -> Edit | None:
    phrase = source.counted or source.run.top
    attribute = _attribute(pair, source)
    polarity = pair.source.polarity.of_phrase(phrase).likely.polarity
    found = compare(
        source.amount, target.amount, is_exact=bool(attribute), is_downward=polarity == "down"
    )
    if not found:
        return None
    # Amounts are read without regard to case, but "Mb" is not "MB", nor "mW" "MW".
    units = {node.form for each in (source, target) for node in each.run.nodes if node.tag != "CD"}
    found = found.provided(not any(_is_cased(unit) for unit in units))
    found = found.provided(_is_scale_clear(pair, source, target))
    if found.relation is not Relation.EQUIVALENCE:
        heads = source.preposition, governor(pair.source, phrase)
        if any(head and head.lemma in _LIMITS for head in heads):
            return None
        if source.amount.value is None and heads[0] and heads[0].lemma == "from":
            return None  # "from 20 to 30" gives two values
        found = found.provided(polarity == "up" and _is_decisive(pair, source, found, attribute))
    if not (source.counted or target.counted or attribute):
        return replacement(Phenomenon.QUANTITY, "compare-amounts", source.run, target.run, found)
    site = attribute if attribute and source.run.top in attribute.nodes else phrase
    if source.run.is_tangled or not all(node in site.nodes for node in source.run.nodes):
        return None
    result = _with_amount(site, source, target)
    if not result:
        return None
    return _edit("compare-amounts", site, result, found, source.run.text, target)


def _is_scale_clear(pair: AlignedPair, source: Mention, target: Mention) -> bool:
    """A reading of 2 °C is 35.6 °F, but "the margin was 2 °C" means 3.6 °F."""
    unit = source.amount.unit
    if unit == target.amount.unit or not unit.name.startswith("degree_"):
        return True
    verb = pair.source.clause(source.run.top)
    is_reading = source.preposition and source.preposition.lemma in ("at", "to")
    return bool(is_reading or (verb.subject and verb.subject.lemma in _THERMOMETRIC))


def _attribute(pair: AlignedPair, mention: Mention) -> Node | None:
    """The phrase that gives a thing's one value of some attribute, if the amount is that."""
    top = mention.run.top
    head = governor(pair.source, top)
    if mention.counted or mention.whole or not head or top.dep == "conj":
        return None
    if mention.preposition:
        verb = pair.source.parent(head)
        is_had = mention.preposition.lemma == "of" and verb and verb.lemma == "have"
        return head if is_had and head.lemma in MEASURE_WORDS["attributes"] else None
    verb = pair.source.parent(head) if head.dep == "acomp" else head
    is_measured = verb and verb.lemma in MEASURE_WORDS["measuring_verbs"] and not verb.child("expl")
    return top if is_measured and top.dep in ("attr", "dobj", "npadvmod") else None


def _is_decisive(
    pair: AlignedPair, source: Mention, found: Comparison, attribute: Node | None
) -> bool:
    """False where the amount may pick out a group, state a rule, or be one of several."""
    phrase = source.counted or source.run.top
    if phrase.child("det", "poss", "conj", "advmod") and not _is_opener(phrase, source):
        return False
    if any(stray.form != "of" for stray in source.run.strays) or len(source.run.tops) > 1:
        return False
    if is_ranked(phrase) or finite_form(pair.source, phrase).tense not in ("past", "present"):
        return False
    if attribute:
        return True
    if (head := governor(pair.source, phrase)) and head.tag == "CD":
        return False  # "one in 5 adults"
    if source.counted and source.amount.unit not in (COUNT, PERCENT):
        return False  # "5 kg bags"
    clause = pair.source.clause(phrase)
    if any(node.lemma in WORDS["collective"] for node in clause.nodes):
        return False
    is_total = source.amount.unit in (COUNT, PERCENT) and not source.preposition
    is_total = is_total and bool(source.counted or source.whole)
    return is_total or (found.relation.entails and source.amount.interval.low is not None)


def _is_opener(phrase: Node, mention: Mention) -> bool:
    """Whether the amount comes first and alone: "three of the guests", not "the three guests"."""
    return phrase.nodes[0] is mention.run.nodes[0] and not phrase.child("conj", "advmod")


def _with_amount(site: Node, source: Mention, target: Mention) -> Node | None:
    new = target.run.phrase()
    if source.counted and target.counted:
        if source.run.words.endswith(" of") != target.run.words.endswith(" of"):
            return None
        noun = source.run.replaced_in(site, new)
        if source.counted.lemma == target.counted.lemma:  # "one house", "two houses"
            return noun.but(word=target.counted.word, tag=target.counted.tag)
        return noun
    if target.counted:  # "60% of the voters" becomes "more than half of the voters"
        is_simple = source.whole and len(source.run.strays) == 1
        return source.whole.adding(left=[new]) if source.whole and is_simple else None
    if source.counted:
        if source.run.strays or site.nodes[0] is not source.run.nodes[0]:
            return None
        whole = site.without(*source.run.tops).as_role("pobj")
        return new.adding(right=[word("of", "IN", "prep", whole)])
    return source.run.replaced_in(site, new)


def _sums(pair: AlignedPair, target: Mention) -> Iterator[Edit]:
    """3 cars and 4 vans are likely 7 vehicles: nothing says that the groups do not overlap."""
    kind = target.counted
    if not kind or target.amount.unit != COUNT:
        return
    counts = {m.counted: m.amount for m in mentions(pair.source) if m.amount.kind == "bare"}
    for first in counts:
        if not first or first.dep == "conj" or coordinator(first) != "and":
            continue
        nouns = conjuncts(first)
        values = [counts[n].value or 0 for n in nouns if n in counts and counts[n].unit == COUNT]
        if len(values) < len(nouns) or not all(_is_kind_of(noun, kind) for noun in nouns):
            continue
        if found := compare(exactly(Fraction(sum(values)), COUNT), target.amount, is_exact=False):
            terms = " + ".join(map(figure, values))
            found = replace(found, sure=False, note=f"{terms} = {found.note}")
            total = kind.but(left=(target.run.phrase(),), right=(), offset=-1)
            yield _edit("add-counts", first, total, found, terms, target)


def _is_kind_of(noun: Node, kind: Node) -> bool:
    if kind.lemma in ("people", "person"):
        return lexicon.is_person(noun.lemma)
    return noun.lemma == kind.lemma or bool(lexicon.containment(noun.lemma, kind.lemma, "n"))


def _edit(rule: str, site: Node, result: Node, found: Comparison, old: str, new: Mention) -> Edit:
    return Edit(
        Phenomenon.QUANTITY,
        rule,
        site,
        result,
        found.relation,
        Scope.PHRASE,
        found.sure and not site.quoted,
        is_choice=True,
        bindings={"X": old, "Y": new.run.text},
        note=found.note,
    )
