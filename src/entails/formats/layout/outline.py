"""What stands under what: headings, lead-ins, outer items and the headers of tables."""

from dataclasses import dataclass

from entails.formats.layout.lines import is_lead_in, is_title
from entails.formats.layout.markers import Marker
from entails.formats.layout.runs import Kind, Run, runs

_REACH = 1500  # characters after a lead-in within which a paragraph still stands under it
_MAX_CAPTION_WORDS = 3  # "Common myths:" is as good as a heading, and reaches as far
_MAX_DEPTH = 24  # blocks are compared and hashed with all their ancestors


@dataclass(frozen=True, slots=True)
class Block:
    start: int
    end: int
    kind: Kind
    parent: "Block | None"  # the heading, lead-in, outer item or table header that it stands under
    label: str = ""  # the number of a clause: "4.2", "a"


@dataclass(frozen=True, slots=True)
class _Item:
    block: Block
    marker: Marker
    indent: int
    leads_in: bool
    is_section: bool  # "2. Fees" heads the paragraphs after it, as "2. Eggs" in a list does not


def blocks(text: str) -> list[Block]:
    """Split a text where its layout does. The lines of a wrapped paragraph stay together."""
    outline = _Outline(text)
    found = runs(text)
    for position, run in enumerate(found, 1):
        outline.add(run, found[position].kind if position < len(found) else None)
    return outline.blocks


class _Outline:
    def __init__(self, text: str) -> None:
        self.blocks: list[Block] = []
        self._text = text
        self._headings: list[tuple[int, Block]] = []  # the open ones, with their levels
        self._heading: Block | None = None
        self._lead_in: Block | None = None
        self._items: list[_Item] = []  # the open ones, outermost first
        self._in_list = False  # or prose has come since the last item

    def add(self, run: Run, following: Kind | None) -> None:
        words = self._text[run.start : run.end]
        if run.kind == "heading":
            self._add_heading(run)
        elif run.kind == "row":
            above = self.blocks[-1]
            self._append(run, above if above.kind == "header" else above.parent)
        elif run.marker:
            self._add_item(run, run.marker, words)
        elif run.kind == "paragraph" and following in ("paragraph", "turn") and is_title(words):
            self._add_title(run)
        else:
            self._add_prose(run, words, following)

    def _append(self, run: Run, parent: Block | None) -> Block:
        if parent and run.kind != "row" and _depth(parent) >= _MAX_DEPTH:
            parent = parent.parent
        label = run.marker.label if run.marker else ""
        self.blocks.append(Block(run.start, run.end, run.kind, parent, label))
        return self.blocks[-1]

    def _add_heading(self, run: Run) -> None:
        while self._headings and self._headings[-1][0] >= run.level:
            self._headings.pop()
        self._heading = self._append(run, self._headings[-1][1] if self._headings else None)
        self._headings.append((run.level, self._heading))
        self._lead_in, self._items, self._in_list = None, [], False

    def _add_title(self, run: Run) -> None:
        """A heading without a marker has no level: it stands beside the last one that had."""
        run.kind = "heading"
        self._heading = self._append(run, self._headings[-1][1].parent if self._headings else None)
        self._lead_in, self._items, self._in_list = None, [], False

    def _add_prose(self, run: Run, words: str, following: Kind | None) -> None:
        if self._in_list:
            last = self._items[-1]
            holders = [item for item in self._items if item.indent + 1 < run.indent]
            if holders and not is_lead_in(words):
                self._append(run, holders[-1].block)
                return
            self._lead_in = last.block if last.leads_in else None
            self._in_list = False
        lead_in = self._lead_in
        is_next = lead_in is not None and lead_in is self.blocks[-1]
        if lead_in and not is_next:
            if self._is_caption(lead_in):
                is_over = _is_caption(words)
            else:
                is_over = is_lead_in(words) or run.start - lead_in.end > _REACH
            if is_over:
                self._lead_in = None
        block = self._append(run, self._lead_in or self._section())
        introduces = following == "item" or (following == "header" and is_title(words))
        if run.kind == "paragraph" and (introduces or is_lead_in(words)):
            self._lead_in = block

    def _add_item(self, run: Run, marker: Marker, words: str) -> None:
        parent = self._place(marker, run.indent)
        above = self.blocks[-1] if self.blocks else None
        after_sibling = above is not None and above.kind == "item" and above.parent is parent
        is_section = marker.is_named or (
            bool(marker.label) and is_title(words) and not after_sibling
        )
        del self._items[_MAX_DEPTH:]
        self._items.append(
            _Item(self._append(run, parent), marker, run.indent, is_lead_in(words), is_section)
        )
        self._in_list = True

    def _place(self, marker: Marker, indent: int) -> Block | None:
        """Closes the items that a new one ends, and gives its parent."""
        items = self._items
        if (position := self._sibling(marker, indent)) is not None:
            parent = items[position].block.parent
            del items[position:]
            return parent
        outermost = items[0].block.parent if items and self._in_list else None
        while items and not self._holds(items[-1], marker, indent):
            items.pop()
        if self._in_list:
            return items[-1].block if items else outermost
        return self._lead_in or (items[-1].block if items else self._heading)

    def _sibling(self, marker: Marker, indent: int) -> int | None:
        """The position of the open item whose list a new one continues."""
        is_first = marker.number[-1:] in ((), (1,))
        if is_first and not self._in_list:
            return None
        alike = [
            position
            for position, item in enumerate(self._items)
            if item.marker.style == marker.style and item.marker.number[:-1] == marker.number[:-1]
        ]
        aligned = [position for position in alike if abs(self._items[position].indent - indent) < 2]
        if marker.label and is_first and alike and alike[-1] < len(self._items) - 1:
            return None  # "(a)" under "(i)" under "(a)"
        candidates = aligned or ([] if is_first else alike)
        return candidates[-1] if candidates else None

    def _holds(self, item: _Item, marker: Marker, indent: int) -> bool:
        outer = item.marker
        if marker.is_named:
            return outer.style == "article" != marker.style
        if len(marker.number) > 1:
            is_prefix = marker.number[: len(outer.number)] == outer.number
            return is_prefix and (outer.is_decimal or outer.is_named)
        if not self._in_list:
            return item.is_section or len(outer.number) > 1
        if item.indent + 1 < indent or outer.is_named or item.leads_in:
            return True
        if not outer.label or marker.style == "1.":
            return False
        return outer.is_decimal or marker.number in ((), (1,))

    def _section(self) -> Block | None:
        sections = [item.block for item in self._items if item.is_section]
        return sections[-1] if sections else self._heading

    def _is_caption(self, block: Block) -> bool:
        return block.end - block.start < 100 and _is_caption(self._text[block.start : block.end])


def _is_caption(words: str) -> bool:
    return is_lead_in(words) and len(words.split()) <= _MAX_CAPTION_WORDS


def _depth(block: Block) -> int:
    depth = 1
    while block.parent:
        block, depth = block.parent, depth + 1
    return depth
