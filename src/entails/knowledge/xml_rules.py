"""Entailment and contradiction rules in the XML of EDITS (section 5.4.1 of Cabrio's thesis)."""

from collections.abc import Iterator
from pathlib import Path

from lxml import etree

from entails.errors import InputError
from entails.formats.records.xml_corpora import inner_text, parse_xml, tag_name
from entails.formats.source import open_source
from entails.knowledge.rules import Origin, Rule, has_words, read_pattern
from entails.logic import Relation

_RELATIONS = {"entailment": Relation.FORWARD, "contradiction": Relation.ALTERNATION}
_WORDINGS = ("lemma", "token")


def read_xml_rules(path: Path) -> Iterator[Rule]:
    with open_source(path) as source:
        root = parse_xml(source.name, source.join(source.lines()))
    if not (elements := [each for each in root.iter(etree.Element) if tag_name(each) == "rule"]):
        raise InputError(f"{path} has no <rule> elements.")
    for element in elements:
        place = f"{path}, line {element.sourceline}"
        try:
            yield _rule(element, place)
        except ValueError as error:
            raise InputError(f"{place}: {error}.") from None


def _rule(rule: etree._Element, place: str) -> Rule:
    """Whatever is not understood is refused: to drop it would make the rule say more."""
    parts: dict[str, etree._Element] = {}
    for child in rule.iterchildren(etree.Element):
        if (name := tag_name(child)) in parts or name not in ("t", "h", "probability"):
            raise ValueError(f"<{name}> is out of place; a rule has one <t>, <h> and <probability>")
        parts[name] = child
    if stray := [name for name in rule.keys() if name not in ("type", "id", "name")]:  # noqa: SIM118
        raise ValueError(f"a rule can have a type, an id and a name, but not {stray[0]!r}")
    wordings = [_wording(parts[side]) if side in parts else "" for side in ("t", "h")]
    source, target = (read_pattern(wording, variables=False) for wording in wordings)
    if not (has_words(source) and has_words(target)):
        raise ValueError("a rule needs a word in <t> and a word in <h>")
    probability = _probability(inner_text(parts["probability"])) if "probability" in parts else 1.0
    name = rule.get("name") or " → ".join(wordings)
    # EDITS's own files do not say whether they hold entailments or contradictions, so an unmarked
    # rule is a guess, and like a mined one proves nothing.
    stated = _relation(rule)
    relation, origin = (stated, Origin.USER) if stated else (Relation.FORWARD, Origin.MINED)
    return Rule(name, source, target, relation, probability=probability, origin=origin, place=place)


def _wording(side: etree._Element) -> str:
    words = [each for each in side.iter(etree.Element) if tag_name(each) == "word"]
    return " ".join(map(_word, words)) if words else _word(side)


def _word(word: etree._Element) -> str:
    found = (each for each in word.iter(etree.Element) if tag_name(each) == "attribute")
    attributes = {each.get("name", "").lower(): inner_text(each) for each in found}
    if stray := [name for name in attributes if name not in _WORDINGS]:
        raise ValueError(f"a rule's word has a lemma or a token, and cannot ask for {stray[0]!r}")
    return attributes.get("lemma") or attributes.get("token") or inner_text(word)


def _probability(written: str) -> float:
    try:
        if 0 < (probability := float(written.replace(",", "."))) <= 1:
            return probability
    except ValueError:
        pass
    raise ValueError(f"<probability> must be above 0 and at most 1, not {written!r}")


def _relation(rule: etree._Element) -> Relation | None:
    """By the nearest `type`, or the name of an element around it, such as <contradiction-rules>."""
    for element in (rule, *rule.iterancestors()):
        if (kind := element.get("type")) is not None:
            if kind.strip().lower() not in _RELATIONS:
                raise ValueError(f"the type must be entailment or contradiction, not {kind!r}")
            return _RELATIONS[kind.strip().lower()]
        if named := [
            relation for kind, relation in _RELATIONS.items() if kind in tag_name(element)
        ]:
            return named[-1]
    return None
