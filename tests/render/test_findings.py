import io
from dataclasses import fields, replace

import lxml.etree
import lxml.html
import pytest
from hypothesis import given
from hypothesis import strategies as st

from entails.formats.output.junit import junit_suite, write_junit
from entails.logic import Relation
from entails.proof import (
    Aside,
    Basis,
    Check,
    CheckedClaim,
    Hit,
    Judgement,
    Label,
    Quotation,
    Search,
)
from entails.render import ErrorRow, html_page, html_report, on_own_text
from entails.render.annotation import marked_sources
from entails.render.findings import score

SOURCES = {
    "ferry.pdf": "Skerry ferry\n\nDogs are allowed. A crossing costs 4 euros.",
    "notice.txt": "From May, dogs are not allowed.",
}
ANSWER = "Hello! A crossing costs 4 euros. Dogs are allowed. Penguins juggle."
MARKUP = "[bold]x[/oops] <script>alert(1)</script> \x1b[2J\x00\ud800\uffff \"'&]]>"


def quotation(document, words, sources=SOURCES, **others):
    start = sources[document].index(words)
    return Quotation(start, start + len(words), words, document, **others)


def claim(words, label, *evidence, **others):
    return CheckedClaim(
        text=" ".join(each.quote for each in evidence if each.at is not None),
        hypothesis=words,
        label=label,
        relation=Relation.FORWARD if label is Label.ENTAILMENT else Relation.INDEPENDENCE,
        basis=Basis.MODEL if evidence else Basis.NONE,
        probabilities={},
        evidence=evidence,
        start=ANSWER.index(words),
        end=ANSWER.index(words) + len(words),
        score=0.9 if label is Label.ENTAILMENT else 0.0,
        **others,
    )


@pytest.fixture
def check():
    fare = claim(
        "A crossing costs 4 euros.",
        Label.ENTAILMENT,
        quotation("ferry.pdf", "Skerry ferry", page=1, at=0),
        quotation("ferry.pdf", "Dogs are allowed. A crossing costs 4 euros.", page=2, at=13),
    )
    dogs = claim(
        "Dogs are allowed.",
        Label.UNKNOWN,
        quotation("ferry.pdf", "Dogs are allowed.", page=2, at=0),
        quotation("notice.txt", "dogs are not allowed", against=True),
        conflict=True,
    )
    return Check(
        answer=ANSWER,
        claims=(fare, dogs, claim("Penguins juggle.", Label.UNKNOWN, note="Nothing is like it.")),
        asides=(Aside(0, 6, "Hello!", "greeting"),),
        threshold=0.5,
        warnings=("ferry.pdf: page 3 has no text.",),
        sources=SOURCES,
    )


@pytest.fixture
def search(check, calderon):
    shared = {each.name: getattr(check.claims[0], each.name) for each in fields(Judgement)}
    hit = Hit(**shared | {"steps": calderon.steps}, document="ferry.pdf")
    return Search(hypothesis=hit.hypothesis, hits=(hit,))


def report(*results):
    return lxml.html.fromstring(html_report(results))


def with_source(check, text, words):
    sources = {"long.txt": text}
    evidence = (quotation("long.txt", words, sources, at=0),)
    return replace(check, claims=(replace(check.claims[0], evidence=evidence),), sources=sources)


@pytest.mark.parametrize(
    "expected",
    [
        "UNSUPPORTED 1 of 3 claims supported, 1 in conflict.",
        "Warning ferry.pdf: page 3 has no text.",
        "1 ✓ A crossing costs 4 euros. SUPPORTED judged by the model, score 0.90",
        "2 ≠ Dogs are allowed. CONFLICT",
        "For ferry.pdf, page 2: “Dogs are allowed.” Against notice.txt: “dogs are not allowed”",
        "3 ? Penguins juggle. NOT SUPPORTED no proof found, score 0.00 Note Nothing is like it.",
        "No claim Hello! (greeting)",
    ],
)
def test_a_check_in_the_terminal(check, expected):
    assert expected in " ".join(str(check).split())


def test_a_search_names_its_documents(search):
    assert str(search).startswith("ENTAILED  1 passage for the hypothesis, 0 against it.")
    assert "1 ✓ ferry.pdf" in str(search)
    assert str(replace(search, hits=())).startswith("NOVEL")
    assert "ferry.pdf" in html_page([search, ErrorRow("2", "Empty.")])


def test_every_part_prints_and_renders_alone(check, search):
    for result in (*check.claims, search, *search.hits):
        assert result.hypothesis in str(result)
        assert result.hypothesis in lxml.html.fromstring(result._repr_html_()).text_content()
    assert "Phenomenon" in str(search.hits[0])
    assert lxml.html.fromstring(check._repr_html_()).xpath("//@id | //@href") == []


def test_evidence_moves_to_the_text_that_was_read(check):
    fare, dogs, _ = map(on_own_text, check.claims)
    assert all(fare.text[span.start : span.end] == span.quote for span in fare.evidence)
    assert [span.quote for span in dogs.evidence] == ["Dogs are allowed."]


def test_a_long_passage_keeps_what_matters_and_counts_the_rest(check):
    text = f"{'Gulls cry. ' * 100}A crossing costs 4 euros. {'Seals swim. ' * 100}"
    shown = " ".join(str(with_source(check, text, text)).split())
    assert shown.count("A crossing costs 4 euros.") == 2
    assert "words) … " in shown
    assert "shortened" in shown


def test_a_score_is_not_rounded_up_to_the_threshold():
    assert [score(each) for each in (0.499, 0.29, 1.0)] == ["0.49", "0.29", "1.00"]


def test_a_claim_leads_to_its_evidence(check):
    page = report(check)
    targets = [page.get_element_by_id(link[1:]) for link in page.xpath("//@href")]
    assert targets
    fare, dogs, penguins = page.xpath("//a[contains(@class, 'claim')]/@href")
    assert fare == "#r1-1-2"  # not the heading
    assert page.get_element_by_id(dogs[1:]).getnext().text == "Dogs are allowed."
    assert page.get_element_by_id(penguins[1:]).tag == "article"
    assert page.xpath("//mark[starts-with(@class, 'contradicted')]/text()") == [
        "dogs are not allowed"
    ]


@given(st.lists(st.tuples(st.integers(0, 5999), st.integers(1, 900)), max_size=5))
def test_overlaps_and_folds_lose_nothing(spans):
    text = "Gulls cry over the quay.\n" * 280
    evidence = [Quotation(at, at + size, text[at : at + size], "long") for at, size in spans]
    claims = tuple(claim("Hello!", Label.ENTAILMENT, each) for each in evidence)
    check = Check(answer=ANSWER, claims=claims, threshold=0.5, sources={"long": text})
    stretches = marked_sources(check)["long"]
    assert "".join(each.text for each in stretches) == text
    for number, quoted in enumerate(evidence, 1):
        own = (each for each in stretches if any(mark.claim == number for mark in each.marks))
        assert "".join(each.text for each in own) == quoted.quote


def test_a_long_source_is_folded_and_held_once(check):
    text = f"{'Gulls cry. ' * 500}Seals swim. {'Gulls cry. ' * 500}A crossing costs 4 euros."
    long = with_source(check, text, "A crossing costs 4 euros.")
    assert "Seals swim." in report(long).xpath("//div[@class='source']//details")[0].text_content()
    assert html_report([long] * 3).count("Seals swim.") == 1


def test_a_batch_has_a_summary(check):
    page = report(check, ErrorRow("b", "Empty."), replace(check, claims=check.claims[:1]))
    tally = page.xpath("//p[@class='tally']/span/text()")
    assert tally == ["✗ 1 unsupported", "✓ 1 supported", "1 not checked"]
    assert page.xpath("//div[@class='overview']//@href") == ["#r1", "#r2", "#r3"]


def test_text_stays_text(check):
    evidence = (Quotation(0, len(MARKUP), MARKUP, MARKUP, at=0),)
    words = dict.fromkeys(["text", "hypothesis", "note"], MARKUP)
    odd = replace(
        check,
        **dict.fromkeys(["id", "answer", "question", "signature"], MARKUP),
        claims=(replace(check.claims[1], evidence=evidence, **words),),
        asides=(Aside(0, 1, MARKUP, MARKUP),),
        warnings=(MARKUP,),
        sources={MARKUP: MARKUP},
    )
    for shown in str(odd), odd._repr_html_(), html_report([odd, odd], MARKUP):
        assert not set(shown) & set("\x1b\x00\ud800")
    assert "[bold]x[/oops]" in str(odd)
    assert report(odd, odd).xpath("//script | //@src") == []
    stream = io.StringIO()
    write_junit([junit_suite(odd, MARKUP)], stream)
    assert lxml.etree.fromstring(stream.getvalue().encode()).get("failures") == "1"
