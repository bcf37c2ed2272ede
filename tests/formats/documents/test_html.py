import pytest

from entails.errors import InputError
from entails.formats.documents import read_document


@pytest.mark.parametrize(
    ("html", "text"),
    [
        (
            "<h2>V&A <i>news</i></h2><p>It\n is<!-- not --> o<b>pen</b>.",
            "## V&A news\n\nIt is open.",
        ),
        ("<script>a</script><p hidden>b</p><p style='display: none'>c</p>d<br>e", "d\ne"),
        ("<html><body>a</body></html><p>b</p>", "a\n\nb"),
        ("<ol type=a start=2><li>x<ul><li>y</ul><li>z</ol>", "b. x\n\n   - y\nc. z"),
        ("<p>10<sup>6</sup> on the 1<sup>st</sup>.<sup>2</sup>", "10^6 on the 1st.[2]"),
        ("<blockquote>It sank.</blockquote><q>No</q>", "> It sank.\n\n“No”"),
        ("<pre>a\n  <b>b</b></pre>", "a\n  b"),
        (
            "<table><caption>Fares</caption><thead><tr><th>To<th>Day<th>Night</thead>"
            "<tr><td rowspan=2>Oslo<td colspan=2>4<tr><td>5<td>6<tr hidden><td>7</table>",
            "Fares\n\n| To | Day | Night |\n|---|---|---|\n| Oslo | 4 | 4 |\n| Oslo | 5 | 6 |",
        ),
        (
            "<table><tr><th>Built<td>1984<tr><th>Sold:<td>2001</table>",
            "- Built: 1984\n- Sold: 2001",
        ),
        ("<table><tr><td><h1>a</h1><td>b<tr><td>c</table>", "# a\n\nb\n\nc"),
    ],
)
def test_markup(save, html, text):
    assert read_document(save(html, "a.html")).text == text


def test_struck_out_text_is_left_out_and_reported(save):
    html = "It is <del>not</del> $<span style='text-decoration:line-through'>20</span>15."
    document = read_document(save(html, "a.html"))
    assert document.text == "It is $15."
    assert document.warnings == ("Text that is struck out was left out.",)


@pytest.mark.parametrize(
    ("declared", "encoding", "words"),
    [("iso-8859-2", "iso-8859-2", "Łódź"), ("latin1", "cp1252", "“café”"), ("", "utf-8", "Łódź")],
)
def test_the_declared_character_set(save, declared, encoding, words):
    html = f'<meta charset="{declared}"><p>{words}'.encode(encoding)
    assert read_document(save(html, "a.html")).text == words


@pytest.mark.parametrize("html", ["<div>" * 3000, "<div>" * 1500, "<meta charset=none>"])
def test_a_page_is_read_whole_or_refused(save, html):
    with pytest.raises(InputError):
        read_document(save(f"<p>a</p>{html}b", "a.html"))
