"""The layout of plain text and Markdown: its blocks, and what each of them stands under."""

from entails.formats.layout.outline import Block, blocks
from entails.formats.layout.tables import cells, row_in_words

__all__ = ["Block", "blocks", "cells", "row_in_words"]
