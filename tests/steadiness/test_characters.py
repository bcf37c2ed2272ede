"""Odd characters leave offsets true, and every view can show them."""

import json
import unicodedata

import pytest

import entails
from entails.render import html_page, html_report, plain_text

ODD = [
    "“Bo’s”",
    "10\u00a0km",
    "👩‍👩‍👧",
    "cafe\u0301",
    "one\r\ntwo",
    "\ud83d",
    "İstanbul",
    "soft\u00adly",
]


def assert_can_be_shown(result, page, word):
    assert json.loads(json.dumps(result.to_dict()))["label"] == result.label
    assert word.encode() in plain_text(result).encode()
    assert word.encode() in page([result]).encode()


@pytest.mark.parametrize("odd", ODD, ids=ascii)
def test_judge(rules_engine, assert_true_offsets, odd):
    text = f"The sign by the road had {odd} on it.\r\n\r\nAda sold a\u00a0rye loaf."
    proved = rules_engine.judge(text, "Ada sold a loaf.")
    assert proved.basis == "proof"
    assert [each.quote for each in proved.evidence] == ["Ada sold a\u00a0rye loaf."]
    unknown = rules_engine.judge(text, f"Ada sold {odd} a loaf in Oslo.")
    assert [each.quote for each in unknown.unsupported] == ["Oslo"]
    for judgement in (proved, unknown):
        assert_true_offsets(judgement)
        assert_can_be_shown(judgement, html_page, "loaf")


@pytest.mark.parametrize("odd", ODD, ids=ascii)
def test_check(rules_engine, assert_true_offsets, odd):
    sign = f"The sign by the road had {odd} on it.\r\n\r\n"
    check = entails.check(
        f"{sign}Ada sold a rye loaf.", f"{sign}Ada sold a loaf.", engine=rules_engine
    )
    last = check.claims[-1]
    assert check.answer[last.start : last.end] == "Ada sold a loaf."
    assert [each.quote for each in last.evidence] == ["Ada sold a rye loaf."]
    assert_true_offsets(check)
    assert_can_be_shown(check, html_report, "loaf")


def test_a_combining_accent_stays_with_its_word(rules_engine):
    judgement = rules_engine.judge("Ada sold loaves.", "Ada sold e\u0301clairs.")
    assert [each.quote for each in judgement.unsupported] == ["e\u0301clairs"]


@pytest.mark.parametrize(
    "text",
    [
        "**Ada sold a rye loaf?**",
        "Ada sold a rye loaf?\u200b",
        "Ada sold a rye loaf. She did n\u00adot.",
        *(f"{a}Bo left. Ada sold a rye loaf. Cy sang.{b}" for a, b in ("«»", "„“", "‘’", "''")),
    ],
    ids=ascii,
)
def test_no_mark_hides_a_question_a_denial_or_a_quotation(rules_engine, text):
    assert rules_engine.judge(text, "Ada sold a loaf.").basis != "proof"


def test_a_closed_quotation_does_not_reach_further(rules_engine):
    text = "Bo wrote ‘Old Mill’ on the boys’ door. Ada sold a rye loaf."
    assert rules_engine.judge(text, "Ada sold a loaf.").basis == "proof"


def test_a_saved_judgement_with_a_lone_surrogate_can_be_read(rules_engine):
    judgement = rules_engine.judge("Ada sold a rye loaf \ud83d.", "Ada sold a loaf.")
    assert entails.Judgement.from_dict(json.loads(json.dumps(judgement.to_dict()))) == judgement


@pytest.mark.parametrize(
    ("text", "hypothesis"),
    [
        ("José Núñez opened a small café in Málaga.", "José Núñez opened a café."),
        ("Renée bought a red car. She sold a bike.", "Renée sold a bike."),
    ],
)
def test_an_accent_saved_apart_from_its_letter_changes_nothing(text, hypothesis):
    apart = unicodedata.normalize("NFD", text)
    for call in (entails.judge, lambda *pair: entails.check(*pair).claims[0]):
        clean, saved = call(text, hypothesis), call(apart, hypothesis)
        assert (saved.label, saved.basis) == (clean.label, clean.basis)
        assert saved.probabilities == pytest.approx(clean.probabilities)
        assert all(apart[each.start : each.end] == each.quote for each in saved.evidence)


def test_an_extracted_name_keeps_its_last_accent():
    text = unicodedata.normalize("NFD", "Zoë founded Nestlé.")
    (fact,) = entails.extract(text, "X founded Y").facts
    assert [fact.x.quote, fact.y.quote] == text.rstrip(".").split(" founded ")
