"""The lines of a PDF page, each with its place and the size of its type."""

import ctypes
import math
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium

from entails.formats.documents import markdown

BROKEN_WORD = "\x02"  # PDFium's code for a hyphen at a line end; it gives no line break there

_LINE = re.compile(r"[^\s\x02][^\r\n\x02]*\x02?")
_DIGITS = re.compile(r"(?<=\S)\d+")
_LIGATURE = re.compile("[\ufb00-\ufb06]")
_CONTROL = re.compile("[\x00\x01\x03-\x08\x0e-\x1f\ufffe\uffff]")


@dataclass(frozen=True, slots=True)
class Line:
    words: str
    page: int  # from 0
    left: float
    right: float
    height: float  # of the baseline above the foot of the page
    size: float


class _Glyph(NamedTuple):
    along: float
    height: float
    size: float


def page_lines(page: pypdfium2.PdfPage, number: int) -> Iterator[Line]:
    textpage = page.get_textpage()
    # Character by character: the page's text as a whole has other offsets than its glyphs.
    codes = (pdfium.FPDFText_GetUnicode(textpage.raw, at) for at in range(textpage.count_chars()))
    text = "".join(chr(code) if code <= 0x10FFFF else "\ufffd" for code in codes)
    for match in _LINE.finditer(text):
        start, end = match.start(), match.start() + len(match[0].rstrip())
        # The first glyph may be a bullet or a footnote's number, in another size.
        first, middle, last = (
            _glyph(textpage, at) for at in (start, _middle(text, start, end), end - 1)
        )
        if words := _cleaned(_with_superscripts(textpage, text, start, end)):
            yield Line(words, number, first.along, last.along, middle.height, round(middle.size, 1))


def _middle(text: str, start: int, end: int) -> int:
    return next(at for at in range((start + end) // 2, end) if not text[at].isspace())


def _glyph(textpage: pypdfium2.PdfTextPage, index: int) -> _Glyph:
    """Measured along the writing, so that turned pages read like upright ones."""
    x, y, matrix = ctypes.c_double(), ctypes.c_double(), pdfium.FS_MATRIX()
    pdfium.FPDFText_GetCharOrigin(textpage.raw, index, x, y)
    pdfium.FPDFText_GetMatrix(textpage.raw, index, matrix)
    angle = math.atan2(matrix.b, matrix.a)
    cos, sin = math.cos(angle), math.sin(angle)
    size = pdfium.FPDFText_GetFontSize(textpage.raw, index) * math.hypot(matrix.c, matrix.d)
    return _Glyph(x.value * cos + y.value * sin, y.value * cos - x.value * sin, abs(size) or 1.0)


def _with_superscripts(textpage: pypdfium2.PdfTextPage, text: str, start: int, end: int) -> str:
    def marked(digits: re.Match[str]) -> str:
        for at in range(start + digits.start(), start + digits.end()):
            before, digit = _glyph(textpage, at - 1), _glyph(textpage, at)
            if digit.size < 0.9 * before.size and digit.height > before.height + before.size / 5:
                raised = text[at : start + digits.end()]
                return text[start + digits.start() : at] + markdown.superscript(
                    text[at - 1], raised
                )
        return digits[0]

    return _DIGITS.sub(marked, text[start:end])


def _cleaned(words: str) -> str:
    words = words.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    words = _LIGATURE.sub(lambda match: unicodedata.normalize("NFKC", match[0]), words)
    return markdown.one_line(_CONTROL.sub("\ufffd", words))
