"""PDF files: their text as paragraphs, and the place where each page begins."""

import io
import re
from collections import Counter
from contextlib import closing

import pypdfium2
import pypdfium2.raw as pdfium

from entails.errors import InputError
from entails.formats.documents.document import Document
from entails.formats.documents.pdf_lines import BROKEN_WORD, Line, page_lines
from entails.formats.documents.pdf_margins import is_page_number, running_lines
from entails.formats.documents.pdf_paragraphs import BULLET, is_larger, paragraphs
from entails.formats.source import Source

_WORD = re.compile(r"[\w\x02-]+")
_MAY_BE_ITEM = re.compile(r"\(?(?:\d[\d.]*|[a-zA-Z]|[ivx]+)[.)] |\d+\.\d[\d.]* |[-–*] ")
_MAX_HEADING_LENGTH = 150
_MAX_QUOTED = 5  # running lines in the warning


def pdf_document(source: Source) -> Document:
    pages, warnings = _read_pages(source)
    sizes: Counter[float] = Counter()
    for line in (line for page in pages for line in page):
        sizes[line.size] += len(line.words)
    body_size = max(sizes, key=sizes.__getitem__, default=0.0)
    running = running_lines(pages, body_size)
    lines = [line for page in pages for line in page if line not in running]
    if not lines:
        raise InputError(f"{source.name} has no text; it may be a scan. Run OCR on it first.")
    text, starts = _write(lines, body_size)
    page_starts = [len(text)] * (len(pages) + 1)
    for page in reversed(range(len(pages))):
        page_starts[page] = starts.get(page, page_starts[page + 1])
    warnings += [
        f"Page {page + 1} has no text; it may be a scan."
        for page in range(len(pages))
        if page not in starts
    ]
    if "\ufffd" in text:
        warnings.append("Characters that their font does not name stand as “\ufffd”.")
    return Document(source.name, text, tuple(page_starts[:-1]), (*warnings, *_left_out(running)))


def _read_pages(source: Source) -> tuple[list[list[Line]], list[str]]:
    pages = []
    try:
        with closing(pypdfium2.PdfDocument(source.content())) as pdf:
            for number in range(len(pdf)):
                with closing(pdf[number]) as page:
                    pages.append(list(page_lines(page, number)))
            has_form = pdf.get_formtype() != pdfium.FORMTYPE_NONE
    except pypdfium2.PdfiumError as error:
        if error.err_code in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY):
            raise InputError(
                f"{source.name} is locked with a password. Save a copy without one."
            ) from error
        raise InputError(f"{source.name} is a damaged PDF, or was cut short: {error}") from error
    return pages, ["What is filled in to form fields was not read."] if has_form else []


def _left_out(running: set[Line]) -> list[str]:
    wordings = {
        re.sub(r"\d+", "", line.words): f"“{line.words}”"
        for line in sorted(running, key=lambda line: (line.page, -line.height, line.left))
        if not is_page_number(line)
    }
    quoted = list(wordings.values())
    listed = ", ".join(quoted[:_MAX_QUOTED]) + (" and more" if quoted[_MAX_QUOTED:] else "")
    return [f"Running headers and footers were left out: {listed}."] if quoted else []


def _write(lines: list[Line], body_size: float) -> tuple[str, dict[int, int]]:
    """The text, and the offset of each page that has any."""
    vocabulary = set(_WORD.findall(_joined(lines).lower()))
    found = paragraphs(lines)
    heading_sizes = {each[0].size for each in found if _is_heading(each, body_size)}
    text, starts = io.StringIO(), dict[int, int]()
    for paragraph in found:
        text.write("\n\n" if starts else "")
        for position, line in enumerate(paragraph):
            starts.setdefault(line.page, text.tell())
            words = line.words
            if position == 0 and (bullet := BULLET.match(words)):
                words = "- " + words[bullet.end() :]
            elif position == 0 and _is_heading(paragraph, body_size):
                level = 1 + sum(size > line.size for size in heading_sizes)
                words = f"{'#' * min(level, 6)} {words}"
            if position + 1 < len(paragraph):
                words = _leading_to(words, paragraph[position + 1].words, vocabulary)
            text.write(words.replace(BROKEN_WORD, "-"))
    return text.getvalue(), starts


def _joined(lines: list[Line]) -> str:
    """With the halves of a broken word together, so that neither counts as a word."""
    return " ".join(line.words for line in lines).replace(BROKEN_WORD + " ", BROKEN_WORD)


def _is_heading(paragraph: list[Line], body_size: float) -> bool:
    is_brief = sum(len(line.words) for line in paragraph) <= _MAX_HEADING_LENGTH
    return is_brief and is_larger(paragraph[0].size, body_size) and paragraph[-1].words[-1] != "."


def _leading_to(words: str, following: str, vocabulary: set[str]) -> str:
    """A line with whatever joins it to the next."""
    if not re.search(r"\w[-\x02]$", words[-2:]):
        # Whether "(b)" or "4.2" begins a clause is for the layout to say, so it keeps its line.
        return words + ("\n" if _MAY_BE_ITEM.match(following) else " ")
    first = _WORD.findall(words)[-1][:-1].lower()
    second = match[0] if (match := _WORD.match(following)) else ""
    if second in ("and", "or"):
        return words + " "  # "short- and long-term"
    if first + second.lower() in vocabulary and first.isalpha():
        return words[:-1]
    is_compound = (
        not (first.isalpha() and second[:1].islower())
        or f"{first}-{second}" in vocabulary
        or first in ("non", "self")
        or all(len(half) > 3 and half in vocabulary for half in (first, second))
    )
    return words if is_compound else words[:-1]
