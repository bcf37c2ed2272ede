"""What Word keeps outside a paragraph's text: its styles and its automatic number."""

import re
from collections import defaultdict
from collections.abc import Iterator

from lxml import etree

from entails.formats.documents.numerals import numeral

Element = etree._Element

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_LEVELS = 9


def value(element: Element | None, *path: str) -> str | None:
    """The setting at a path below an element. One that is merely present is "1"."""
    found = None if element is None else element.find("/".join(W + name for name in path))
    return None if found is None else found.get(W + "val", "1")


class Styles:
    def __init__(self, styles: Element) -> None:
        self._styles = {style.get(W + "styleId"): style for style in styles.iter(W + "style")}

    def setting(self, element: Element, *path: str) -> str | None:
        """Of a paragraph or a run: its own, or else that of its style."""
        settings = (value(each, *path) for each in (element, *self._ancestry(element)))
        return next((setting for setting in settings if setting is not None), None)

    def is_on(self, run: Element, name: str) -> bool:
        return self.setting(run, "rPr", name) in ("1", "true", "on")

    def heading_level(self, paragraph: Element) -> int | None:
        if any(value(style, "name") == "Title" for style in self._ancestry(paragraph)):
            return 1
        level = int(self.setting(paragraph, "pPr", "outlineLvl") or _LEVELS)
        return level + 1 if level < _LEVELS else None

    def _ancestry(self, element: Element) -> Iterator[Element]:
        name = value(element, "pPr", "pStyle") or value(element, "rPr", "rStyle")
        seen = set()
        while name in self._styles and name not in seen:
            seen.add(name)
            yield self._styles[name]
            name = value(self._styles[name], "basedOn")


class Numbering:
    """Counts the numbered paragraphs, which must be given in order."""

    def __init__(self, numbering: Element | None, styles: Styles) -> None:
        self._styles = styles
        parts = [] if numbering is None else list(numbering)
        self._lists = {part.get(W + "numId"): part for part in parts if part.tag == W + "num"}
        self._schemes = {
            part.get(W + "abstractNumId"): part for part in parts if part.tag == W + "abstractNum"
        }
        self._counts: dict[str | None, dict[int, int]] = defaultdict(dict)
        self._begun: set[tuple[str, int]] = set()

    def marker(self, paragraph: Element) -> str:
        """Such as "4.2 ", "  (a) " or "- ", indented by level. Empty if there is none."""
        list_id = self._styles.setting(paragraph, "pPr", "numPr", "numId")
        if list_id is None or list_id not in self._lists:
            return ""
        level = int(self._styles.setting(paragraph, "pPr", "numPr", "ilvl") or 0)
        counts = self._count(list_id, level)
        definition = self._definition(list_id, level)
        if value(definition, "numFmt") in ("bullet", None):
            return "  " * min(level, _LEVELS) + "- "

        def number(placeholder: re.Match[str]) -> str:
            outer = self._definition(list_id, at := int(placeholder[1]) - 1)
            form = None if value(definition, "isLgl") else value(outer, "numFmt")
            return numeral(counts.get(at, int(value(outer, "start") or 0)), form or "decimal")

        label = re.sub(r"%([1-9])", number, value(definition, "lvlText") or "").strip()
        return label and "  " * min(level, _LEVELS) + label + ("." if label.isalnum() else "") + " "

    def _count(self, list_id: str, level: int) -> dict[int, int]:
        # Lists of one scheme share their count, unless one of them says where it starts.
        counts = self._counts[value(self._lists[list_id], "abstractNumId")]
        restart = value(self._override(list_id, level), "startOverride")
        if restart and (list_id, level) not in self._begun:
            counts[level] = int(restart)
        elif level in counts:
            counts[level] += 1
        else:
            counts[level] = int(value(self._definition(list_id, level), "start") or 0)
        self._begun.add((list_id, level))
        for inner in range(level + 1, _LEVELS):
            counts.pop(inner, None)
        return counts

    def _override(self, list_id: str, level: int) -> Element | None:
        return self._lists[list_id].find(f"{W}lvlOverride[@{W}ilvl='{level}']")

    def _definition(self, list_id: str, level: int) -> Element | None:
        scheme = self._schemes.get(value(self._lists[list_id], "abstractNumId"))
        if link := value(scheme, "numStyleLink"):
            linked = (each for each in self._schemes.values() if value(each, "styleLink") == link)
            scheme = next(linked, None)
        for holder in (self._override(list_id, level), scheme):
            if (
                holder is not None
                and (found := holder.find(f"{W}lvl[@{W}ilvl='{level}']")) is not None
            ):
                return found
        return None
