import pytest

from entails.knowledge import acronyms, gazetteer
from entails.knowledge.gazetteer import bearers
from entails.knowledge.world import POSITIONS, ROLES


def test_tables_name_only_their_own_entries():
    for each in POSITIONS.values():
        named = {*each.implies, *each.excludes, *each.likely_implies, *each.likely_excludes}
        assert named | {each.converse or each.name} <= POSITIONS.keys()
    assert all(ROLES[role.converse].converse == role.name for role in ROLES.values())


def test_a_name_with_several_bearers_is_not_sure():
    assert gazetteer.surely_lies_in(bearers("lyon"), bearers("france"))
    assert gazetteer.lies_in(bearers("cairo"), bearers("egypt"))
    assert not gazetteer.surely_lies_in(bearers("cairo"), bearers("egypt"))


@pytest.mark.parametrize(
    ("place", "whole"), [("rhine", "france"), ("istanbul", "asia"), ("crimea", "ukraine")]
)
def test_shared_and_disputed_places_are_not_sure(place, whole):
    assert not gazetteer.surely_lies_in(bearers(place), bearers(whole))


@pytest.mark.parametrize(
    ("acronym", "sentence", "meaning"),
    [
        ("BRT", "The old Board of Rural Trade (BRT) met.", "board of rural trade"),
        ("BORT", "The BORT (Board of Rural Trade) met.", "board of rural trade"),
        ("UK", "She flew to Leeds Bradford (UK).", ""),
    ],
)
def test_definitions(acronym, sentence, meaning):
    assert " ".join(acronyms.defined(acronym, sentence)) == meaning
