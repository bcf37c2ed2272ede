"""The XML of RTE-1 to 5, ETAF and FraCaS."""

import re
from collections.abc import Iterator
from html.entities import html5

from lxml import etree

from entails.errors import InputError
from entails.formats.records.fields import Record, Schema

_DECLARATION = re.compile(r"\A(\s*)<\?xml\s[^>]*>")
_DECLARED_ENTITY = re.compile(r"<!ENTITY\s+([\w.-]+)")
_AMPERSAND = re.compile(
    r"(?P<verbatim><!\[CDATA\[.*?(?:\]\]>|\Z)|<!--.*?(?:-->|\Z)|&#\d+;|&#x[0-9a-fA-F]+;)"
    r"|&(?:(?P<entity>[\w.-]+);)?",
    re.DOTALL,
)


def xml_records(name: str, document: str, schema: Schema) -> Iterator[Record]:
    section = None
    found = False
    for element in parse_xml(name, document).iter(etree.Element):
        place = f"{name}, line {element.sourceline}"
        match tag_name(element):
            case "pair":
                found = True
                yield Record(place, schema.select(_rte_pair(element)))
            case "problem":
                found = True
                yield Record(place, schema.select(_fracas_problem(element, section)))
            case "comment" if element.get("class") == "section":
                section = inner_text(element).lstrip("0123456789 ").lower()
    if not found:
        raise InputError(f"{name} has no <pair> (RTE, ETAF) or <problem> (FraCaS) elements.")


def _rte_pair(pair: etree._Element) -> dict[str, str | None]:
    return {
        "text": "\n".join(_children(pair, "t")),
        "hypothesis": "\n".join(_children(pair, "h")),
        **{str(name): str(value) for name, value in pair.items()},
    }


def _fracas_problem(problem: etree._Element, section: str | None) -> dict[str, str | None]:
    answer = problem.get("fracas_answer", "")
    return {
        "id": problem.get("id"),
        # The line breaks in FraCaS only wrap the source.
        "text": " ".join(" ".join(_children(problem, "p")).split()),
        "hypothesis": " ".join(" ".join(_children(problem, "h")).split()),
        # FraCaS is three-way, even in an excerpt where no answer is "unknown".
        "label": "contradiction" if answer.strip().lower() == "no" else answer,
        "tag": section,
    }


def _children(parent: etree._Element, name: str) -> list[str]:
    return [
        inner_text(child) for child in parent.iterchildren(etree.Element) if tag_name(child) == name
    ]


def tag_name(element: etree._Element) -> str:
    return etree.QName(element).localname.lower()


def inner_text(element: etree._Element) -> str:
    return str(element.xpath("string()")).strip()


def parse_xml(name: str, document: str) -> etree._Element:
    # The text is decoded already, so the encoding that it declares no longer applies.
    document = _DECLARATION.sub(r"\1", document)
    # Strict, because lxml's recovery drops text without a word: "V&A" becomes "V".
    parser = etree.XMLParser(resolve_entities="internal", load_dtd=False, no_network=True)
    try:
        return etree.fromstring(_escape_ampersands(document).encode(), parser)
    except etree.XMLSyntaxError as error:
        hint = " External entities are never loaded." if "Entity" in error.msg else ""
        raise InputError(f"{name} is not well-formed XML: {error.msg}.{hint}") from error


def _escape_ampersands(document: str) -> str:
    """A bare & is text, and names such as &eacute; mean what the missing DTD would say."""
    declared = set(_DECLARED_ENTITY.findall(document))

    def escape(match: re.Match[str]) -> str:
        if match["verbatim"] or match["entity"] in declared:
            return match[0]
        if characters := html5.get(match[0][1:]):
            return "".join(f"&#{ord(character)};" for character in characters)
        return "&amp;" + match[0][1:]

    return _AMPERSAND.sub(escape, document)
