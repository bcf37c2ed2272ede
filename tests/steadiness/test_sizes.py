"""Large and deeply nested input gives a result, or a refusal that names the limit."""

import gc
import weakref
from dataclasses import replace

import pytest

import entails
from entails.analysis.assertion import may_override, possible_overriders
from entails.analysis.discourse import Discourse, cached_with_text
from entails.formats.documents import read_document
from entails.formats.layout import limits

FACT, CLAIM = "Ada sold a rye loaf.", "Ada sold a loaf."
LARGE = {
    "5,000 words": "Bo met the clerk near the old mill and then " * 500 + "left.",
    "200 conjuncts": "Bo saw " + "dogs, cats, " * 100 + "and rats.",
    "30 negations": "Bo did " + "not " * 30 + "sing.",
    "30 clauses": "Bo knows that " * 30 + "Cy sang.",
    "30 brackets": "Bo " + "(a cook " * 30 + ")" * 30 + " sang.",
    **{f"run of {unit!r}": f"Bo wrote {unit * 3000} on a wall." for unit in '.?"“([1*_ \n'},
}


@pytest.mark.parametrize("name", LARGE)
def test_a_large_sentence(rules_engine, verifier, assert_true_offsets, name):
    large = LARGE[name]
    for text, hypothesis in ((f"{large} {FACT}", CLAIM), (FACT, large), (f"{FACT} {large}", large)):
        assert verifier.verify(rules_engine.judge(text, hypothesis)).accepted
        assert_true_offsets(entails.check(text, hypothesis, engine=rules_engine))


def test_one_sentence_among_ten_thousand(rules_engine):
    text = "".join(f"Room {number} was painted. " for number in range(10_000)) + FACT
    assert rules_engine.judge(text, CLAIM).basis == "proof"
    assert entails.check(text, CLAIM, engine=rules_engine).claims[0].basis == "proof"


def test_a_hypothesis_of_many_sentences(rules_engine, verifier):
    claims = [f"Bo painted room B{number}." for number in range(200)]
    judgement = rules_engine.judge(" ".join(claims), " ".join(reversed(claims)))
    assert (judgement.basis, len(judgement.evidence)) == ("proof", 200)
    assert verifier.verify(judgement).outcome == "verified"


@pytest.mark.parametrize(
    ("limit", "text", "hypothesis", "message"),
    [
        ("TEXT_LENGTH", FACT, "Go.", "The text has more than 3 characters. Split"),
        ("TEXT_LINES", "Go\n" * 4, "Go.", "The text has more than 3 lines. Split"),
        ("TEXT_SENTENCES", "Go. " * 4, "Go.", "The text has more than 3 sentences. Split"),
        ("SENTENCE_LENGTH", FACT, "Go.", "A sentence has more than 3 characters. Break"),
        ("CLAIMED_SENTENCES", FACT, "Go. " * 4, "The hypothesis has more than 3 sentences. Split"),
    ],
)
def test_beyond_a_limit(rules_engine, monkeypatch, limit, text, hypothesis, message):
    monkeypatch.setattr(limits, limit, replace(getattr(limits, limit), most=3))
    with pytest.raises(entails.InputError, match=message):
        rules_engine.judge(text, hypothesis)


def test_a_file_that_is_too_long_is_named(tmp_path):
    path = tmp_path / "long.txt"
    path.write_text("word " * (limits.TEXT_LENGTH.most // 5 + 1))
    with pytest.raises(entails.InputError, match=r"long\.txt has more than 20,000,000 characters"):
        read_document(path)


def test_merged_cells_cannot_make_a_vast_table(tmp_path):
    path = tmp_path / "table.html"
    merged = f"<tr><td colspan=100 rowspan=99>{'word ' * 2000}<td>a"
    path.write_text(f"<table>{merged}{'<tr><td>b' * 99}</table>")
    with pytest.raises(entails.InputError, match="A table has more than"):
        read_document(path)


def test_the_shortlist_of_overriders_misses_none(parser):
    text = Discourse(
        "Here is a tale. Tenants may keep pets. Ada sang. If Bo pays, Cy leaves. Di stays. "
        "Dogs are not allowed. The mill is old. Ada did not sing. Or so they say. It rained. "
        "Il pleut beaucoup. The foregoing is void. Pets are banned. No mill is old.",
        parser,
    )
    for sentence in text.sentences:
        overriding = [other for other in text.sentences if may_override(other, sentence)]
        assert set(overriding) <= set(possible_overriders(sentence))


def test_a_cache_does_not_keep_a_text_alive(parser):
    count = cached_with_text(lambda text: len(text.sentences))
    text = Discourse(FACT, parser)
    assert count(text) == 1
    text = weakref.ref(text)
    gc.collect()
    assert text() is None


def test_an_answer_beyond_the_limit(rules_engine):
    with pytest.raises(entails.InputError, match="The answer has more than 5,000 sentences"):
        entails.check(FACT, "Go. " * 5001, engine=rules_engine)
