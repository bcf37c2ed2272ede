import pytest

from entails.render.marking import difference, marked
from entails.render.text import printable, shortened


def bracketed(pieces):
    return "".join(f"[{text}]" if is_marked else text for text, is_marked in pieces)


@pytest.mark.parametrize(
    ("before", "after", "changes"),
    [
        ("Ada sold a rye loaf.", "Ada sold a loaf.", [("rye", "")]),
        ("Ada has a poodle.", "Ada has a [dog].", [("poodle", "dog")]),
        ("Ada won.", "Ada [has] won.", []),
        ("the “dog’s” bone,", "The dog's bone.", []),
        ("It is -5 degrees.", "It is [5] degrees.", [("-5", "5")]),
        ("It cost $3.5 million.", "It cost $[3,5] million.", [("3.5", "3,5")]),
        ("Rome's mayor left.", "[The] mayor [of Rome] left.", []),
        ("A poet, Ada, left early.", "[Ada is] a poet.", [("left early", "")]),
    ],
)
def test_difference(before, after, changes):
    found = difference(before, after.replace("[", "").replace("]", ""))
    assert bracketed(found.after) == after
    assert found.changes == changes


def test_neighbouring_and_overlapping_spans_are_marked_as_one():
    assert bracketed(marked("a red rye loaf", [(6, 9), (2, 5), (3, 4)])) == "a [red rye] loaf"


def test_shortening_says_what_it_leaves_out():
    assert shortened("a b c d e f g h", limit=6) == "a b … (4 words) … g h"


def test_control_characters_are_spelled_out():
    assert printable("a\x1b[2J\r\nb\u202e") == "a\\x1b[2J b\\u202e"
