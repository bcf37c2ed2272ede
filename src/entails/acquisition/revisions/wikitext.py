"""The prose in a paragraph of wikitext. What cannot be rendered leaves a mark, and not a gap."""

import re
from typing import Any

import mwparserfromhell
from mwparserfromhell import nodes

HOLE = "\ufffc"
# Markup that the parser left, as it does where a paragraph ends inside a table or a template.
_REMAINS = re.compile(rf"{HOLE}|[{{}}|]|\[\[|\]\]|</?[a-zA-Z]|==|https?:")
# Notes are most of the markup, and all of them go, so it is much faster not to parse them.
_NOTE = re.compile(r"<ref\b[^<>]*/>|<ref\b[^<>]*>(?:[^<]|<(?!/?ref\b))*+</ref>", re.IGNORECASE)
# A note may have paragraphs of its own, and then begins or ends outside this one.
_CUT_NOTE = re.compile(r"\A.*</ref>|<ref\b.*", re.IGNORECASE | re.DOTALL)
_LINE_APART = re.compile(r"\A(?:=.*|[*#:;]+(.*))")
_QUOTES = re.compile(r"''+")
_NOT_SHOWN = re.compile(r"\s*(?:file|image|category|[a-z]{2,3}(?:-[a-z]+)*|simple):(?! )", re.I)

# Templates that add a footnote or a remark for editors, and no word to the sentence.
_SILENT = re.compile(
    r"fact|cn|citation needed|cite ?needed|clarify|dubious|disputed|who\??|when|which|by whom"
    r"|verify source|failed verification|page needed|dead link|or|pov-statement|weasel.*|sic"
    r"|ref|ref label|note|fn|rp|r|sfn[mp]?|efn|refn|anchor|main|see ?also"
)
_WRAPPERS = ("lang", "nowrap", "nobr", "small", "em", "strong", "smallcaps", "transl")
_SIGNS = {"ndash": "–", "mdash": "—", "snd": " – ", "nbsp": " ", "'": "'", "'s": "'s"}
_SILENT_TAGS = ("ref", "references", "gallery", "table", "timeline", "imagemap")
_PLAIN_TAGS = ("i", "b", "em", "strong", "u", "span", "small", "big", "font", "cite", "nowiki")
_BLOCK_TAGS = ("p", "div", "br", "hr", "blockquote", "center", "li", "ul", "ol", "dd", "dt")


def prose(paragraph: str) -> list[str]:
    """Its runs of text. A heading gives none, and an item of a list is one by itself."""
    text = _CUT_NOTE.sub(HOLE, _NOTE.sub("", paragraph.strip()))
    text = _LINE_APART.sub(lambda line: f"{line[1] or ''}\n\n", text)
    rendered = _render(mwparserfromhell.parse(text, skip_style_tags=True))
    # What follows a full stop is no part of that sentence.
    rendered = re.sub(rf'([.!?]"?){HOLE}+(?=\s|$)', r"\1", rendered)
    # A template on a line of its own is a box or a notice, and no part of a sentence.
    rendered = re.sub(rf"(?m)(?:\A|(?<=[.!?{HOLE}\n]\n))[ {HOLE}]+$", "\n", rendered)
    return [" ".join(run.split()) for run in _QUOTES.sub("", rendered).split("\n\n") if run.strip()]


def has_hole(sentence: str) -> bool:
    return bool(_REMAINS.search(sentence))


def _render(code: Any) -> str:
    return "" if code is None else "".join(map(_node, code.nodes))


def _node(node: Any) -> str:
    match node:
        case nodes.Text():
            return str(node.value)
        case nodes.HTMLEntity():
            return str(node.normalize())
        case nodes.Wikilink():
            return "" if _NOT_SHOWN.match(str(node.title)) else _render(node.text or node.title)
        case nodes.ExternalLink():
            return _render(node.title) if node.brackets else HOLE
        case nodes.Template():
            return _template(node)
        case nodes.Tag():
            return _tag(node)
        case nodes.Comment() | nodes.Heading():
            return ""
    return HOLE


def _template(template: Any) -> str:
    name = str(template.name).strip().lower().replace("_", " ")
    values = [each.value for each in template.params if not each.showkey]
    if name in _WRAPPERS and values:
        return _render(values[-1])
    if name == "sic" and values:
        return HOLE
    return "" if _SILENT.fullmatch(name) else _SIGNS.get(name, HOLE)


def _tag(tag: Any) -> str:
    name = str(tag.tag).strip().lower()
    if name in _PLAIN_TAGS:
        return _render(tag.contents)
    if name in _BLOCK_TAGS:
        return f"\n\n{_render(tag.contents)}\n\n"
    return "" if name in _SILENT_TAGS else HOLE
