import pytest

from entails.errors import InputError
from entails.formats.documents import read_document
from entails.formats.layout import blocks


def pdf(*pages, trailer=""):
    """Each page is a list of lines: (height, words) or (height, words, size)."""
    kids = " ".join(f"{4 + 2 * number} 0 R" for number in range(len(pages)))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
    ]
    for page in pages:
        stream = "\n".join(
            f"BT /F {size[0] if size else 10} Tf 72 {height} Td ({words}) Tj ET"
            for height, words, *size in page
        )
        objects += [
            "<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources<</Font<</F 3 0 R>>>>"
            f"/Contents {len(objects) + 2} 0 R>>",
            f"<</Length {len(stream)}>>stream\n{stream}\nendstream",
        ]
    body = "".join(f"{number} 0 obj\n{each}\nendobj\n" for number, each in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R{trailer}>>\n%%EOF"


def lines(*texts):
    return [(700 - 12 * number, words) for number, words in enumerate(texts)]


def test_wrapped_lines_and_broken_words(save):
    page = lines(
        "The ferry that serves the outer islands is confi-",
        "dently expected to be sold this year to a non-",
        "profit trust that was set up by the people of",
        "Norvik.",
        "Fares will stay as they are until the spring.",
    )
    assert read_document(save(pdf([(730, "Sale", 16), *page]))).text == (
        "# Sale\n\nThe ferry that serves the outer islands is confidently expected to be sold this "
        "year to a non-profit trust that was set up by the people of Norvik.\n\n"
        "Fares will stay as they are until the spring."
    )


def test_a_sentence_runs_past_footnotes_footers_and_headers(save):
    first = [*lines("The ferry that serves the islands was sold to"), (90, "1 Or leased.", 8)]
    pages = [
        [(760, "Harbour report"), *body, (40, f"Page {number} of 9")]
        for number, body in enumerate([first, lines("Norvik in the spring.")], 5)
    ]
    document = read_document(save(pdf(*pages)))
    assert document.text == (
        "1 Or leased.\n\nThe ferry that serves the islands was sold to Norvik in the spring."
    )
    assert [document.page(document.text.index(word)) for word in ("sold", "Norvik")] == [1, 2]
    assert document.warnings == ("Running headers and footers were left out: “Harbour report”.",)


def test_figures_that_differ_from_page_to_page_are_no_footer(save):
    pages = [[*lines(f"Invoice for {name}."), (90, f"Total {sum}")] for name, sum in ("A4", "B9")]
    text = read_document(save(pdf(*pages))).text
    assert "Total 4" in text and "Total 9" in text


def test_clauses_and_rows_of_figures_stay_apart(save):
    page = lines(
        "4.1 The Tenant pays the rent that is named in clause",
        "7.2. The Landlord gives a receipt for every payment.",
        "4.2 The Landlord heats the flat in the winter months.",
        "First quarter 1,200 1,300 1,400 1,500 1,600 1,700",
        "Third quarter 2,200 2,300 2,400 2,500 2,600 2,700",
    )
    text = read_document(save(pdf(page))).text
    assert [block.label for block in blocks(text) if block.label] == ["4.1", "4.2"]
    assert "1,700\n\nThird" in text


def test_a_page_without_text_is_reported(save):
    document = read_document(save(pdf(lines("It sails."), [(40, "2")], lines("It sank."))))
    assert document.warnings == ("Page 2 has no text; it may be a scan.",)
    assert document.page(document.text.index("It sank")) == 3


LOCK = f"/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'11' * 32}>/U<{'22' * 32}>>>"


@pytest.mark.parametrize(
    ("content", "cause"),
    [(pdf([]), "OCR"), (pdf(lines("a"), trailer=LOCK), "password"), ("%PDF-1.4 cut", "damaged")],
)
def test_errors_name_the_cause(save, content, cause):
    with pytest.raises(InputError, match=cause):
        read_document(save(content))
