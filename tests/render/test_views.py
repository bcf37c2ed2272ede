import io
from dataclasses import replace

import lxml.html
import pytest
from rich.console import Console

from entails.logic import Relation
from entails.proof import Basis, Label, Span
from entails.render import ErrorRow, html_page, terminal_view

MARKUP = "[bold red]x[/] [/oops] :smile: <script>alert(1)</script> \x1b[2J \"'&"


def printed(result, **options):
    console = Console(file=io.StringIO(), **options)
    console.print(terminal_view(result))
    return console.file.getvalue()


def line_with(words, judgement):
    (line,) = (line for line in str(judgement).splitlines() if words in line)
    return line


@pytest.fixture
def unknown(calderon):
    start = calderon.hypothesis.index("outgoing")
    unsupported = (Span.of(calderon.hypothesis, start, start + len("outgoing")),)
    return replace(
        calderon, label=Label.UNKNOWN, basis=Basis.MODEL, steps=(), unsupported=unsupported
    )


@pytest.fixture
def full_of_markup(calderon):
    fields = dict.fromkeys(["before", "phenomenon", "rule", "note"], MARKUP)
    step = replace(calderon.steps[0], after=f"New {MARKUP}", premises=(MARKUP,), **fields)
    fields = dict.fromkeys(["id", "text", "hypothesis", "signature"], MARKUP)
    return replace(calderon, evidence=(Span.of(MARKUP, 0, len(MARKUP)),), steps=(step,), **fields)


def test_the_verdict_its_basis_and_the_evidence_come_first(calderon):
    verdict, basis, _, evidence = str(calderon).splitlines()[:4]
    assert verdict.startswith("Pair 408: CONTRADICTION (95%)")
    assert basis.startswith("Assisted: rules did part of the work")
    assert calderon.text in evidence


def test_each_step_has_its_marks_warrant_relation_and_join(calderon):
    assert line_with("[Felipe Calderon is]", calderon).split()[-3:] == ["apposition", "⊏", "⊏"]
    assert line_with("[of Mexico]", calderon).split()[-3:] == ["ASSUMED", "≡", "⊏"]
    assert line_with("[outgoing]", calderon).split()[-5:] == ["BY", "THE", "MODEL", "|", "|"]
    assert "new → outgoing" in str(calderon)
    assert "Both concern the same office." in str(calderon)


def test_a_step_names_its_premises_unless_it_follows_the_line_above(calderon):
    assert "from" not in str(calderon)
    first, second, third = calderon.steps
    steps = (
        first,
        replace(second, premises=("evidence:1",)),
        replace(third, premises=("step:2", "step:1")),
    )
    shown = str(replace(calderon, evidence=calderon.evidence * 2, steps=steps))
    assert "from E1:" in shown
    assert f"from E2: {second.before}" in shown
    assert "from step 2 and step 1:" in shown


def test_a_projected_relation_is_explained(calderon):
    step = replace(calderon.steps[0], lexical_relation=Relation.REVERSE, polarity="down")
    assert "The words alone give ⊐; a downward context" in str(replace(calderon, steps=(step,)))


def test_unknown_marks_the_unsupported_words(unknown):
    assert "Felipe Calderon is the [outgoing] president" in str(unknown)
    assert "<mark>outgoing</mark>" in unknown._repr_html_()


def test_without_evidence_the_text_is_shown(unknown):
    assert line_with(unknown.text, replace(unknown, evidence=())).startswith("Text")


def test_a_near_certainty_is_not_rounded_up(calderon):
    assert "(>99%)" in str(replace(calderon, probabilities={"contradiction": 0.999}))


def test_a_narrow_terminal_loses_no_text(calderon):
    shown = printed(replace(calderon, hypothesis="Z" * 300), width=50)
    assert shown.count("Z") == 300
    assert "…" not in shown


def test_rich_prints_a_judgement_in_colour(calderon):
    console = Console(
        file=io.StringIO(), force_terminal=True, color_system="standard", no_color=False
    )
    console.print(calderon)
    assert "\x1b[1;31mCONTRADICTION" in console.file.getvalue()


def test_text_stays_text_in_the_terminal(full_of_markup):
    for result in full_of_markup, ErrorRow(MARKUP, MARKUP):
        shown = printed(result, width=100)
        assert "[bold red]x[/] [/oops] :smile:" in shown
        assert "\x1b" not in shown


def test_text_stays_text_in_html(full_of_markup):
    page = lxml.html.fromstring(html_page([full_of_markup, ErrorRow(MARKUP, MARKUP)], MARKUP))
    assert page.xpath("//script") == []
    assert "<script>alert(1)</script>" in page.xpath("//dd")[0].text_content()


def test_a_page_keeps_order_counts_verdicts_and_needs_no_other_file(calderon, unknown):
    page = lxml.html.fromstring(html_page([calderon, ErrorRow("7", "The text is empty."), unknown]))
    assert page.xpath("//article/@class") == ["contradiction", "error", "unknown"]
    assert page.xpath("//tbody/tr/@class") == ["rule", "assumed", "model"]
    tally = page.xpath("//p[@class='tally']/span/text()")
    assert tally == ["1 contradiction", "1 unknown", "1 not judged"]
    assert page.xpath("//@src | //@href") == []
