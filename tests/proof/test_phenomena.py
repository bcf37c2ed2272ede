import pytest

from entails.errors import InputError
from entails.proof import Phenomenon


def test_full_names_short_names_and_categories():
    assert Phenomenon.named(["syntactic:modifier"]) == {Phenomenon.MODIFIER}
    assert Phenomenon.named(["modifier"]) == {Phenomenon.MODIFIER, Phenomenon.REASONING_MODIFIER}
    assert Phenomenon.named([" Active-Passive"]) == {Phenomenon.ACTIVE_PASSIVE}
    assert {found.category for found in Phenomenon.named(["lexical"])} == {"lexical"}


def test_an_unknown_name_lists_the_choices():
    with pytest.raises(InputError, match=r"'negaton'.*syntactic:negation"):
        Phenomenon.named(["negaton"])
