from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from entails.errors import InputError

CLAIM = "The baker sold bread."


def assert_covered(model, text, hypothesis):
    ranges = model.windows(text, hypothesis)
    assert (ranges[0][0], ranges[-1][1]) == (0, len(text))
    assert all(model.fits(text[start:end], hypothesis) for start, end in ranges)
    for (start, end), (next_start, next_end) in pairwise(ranges):
        assert start < next_start <= end <= next_end
    return ranges


@pytest.mark.parametrize("text", ["", "Ada baked.", "Ada" + " " * 20_000 + "baked."])
def test_a_text_that_fits_is_one_window(model, text):
    assert model.windows(text, CLAIM) == [(0, len(text))]


def test_windows_overlap_and_hold_whole_sentences(model):
    text = " ".join(f"On day {n} the baker sold {n * 7} loaves." for n in range(300))
    ranges = assert_covered(model, text, CLAIM)
    assert len(ranges) > 5
    assert all(next_start < end for (_, end), (next_start, _) in pairwise(ranges))
    for start, end in ranges:
        assert text[start:end].strip().startswith("On day")
        assert text[start:end].endswith("loaves.")


@pytest.mark.parametrize(
    "unit", ["x", "word ", "面包师", "😀 ", "\ud800a ", "ﷺ", "line\r\n", "\x00e\u0301 ", "a\u00a0"]
)
@pytest.mark.parametrize("hypothesis", [CLAIM, "cat " * 477], ids=["roomy", "tight"])
def test_text_without_sentences_is_covered(model, unit, hypothesis):
    assert_covered(model, unit * 1500, hypothesis)


@settings(derandomize=True, database=None, deadline=None, max_examples=40)
@given(st.text(st.characters() | st.sampled_from(" .\nab"), min_size=5), st.integers(1, 477))
def test_any_text_is_covered(model, unit, hypothesis_words):
    assert_covered(model, unit * (2000 // len(unit)), "cat " * hypothesis_words)


def test_a_hypothesis_that_leaves_no_room_is_refused(model):
    with pytest.raises(InputError, match="leaves no room"):
        model.windows("Ada baked.", "cat " * 600)
