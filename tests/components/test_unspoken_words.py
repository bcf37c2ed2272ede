"""Ellipsis, elided nouns, unspoken subjects and turned comparisons, through the search."""

import pytest

from entails.analysis.claims import claims
from entails.analysis.discourse import Discourse
from entails.components import Toolkit
from entails.components.discourse.ellipsis import VerbEllipsis
from entails.components.discourse.zero_anaphora import ZeroAnaphora
from entails.components.reasoning.comparative import Converse
from entails.components.reasoning.elliptic_expression import EllipticExpression
from entails.engines.proof.evidence import Evidence
from entails.engines.proof.search import derive

PROVED = [
    ("Maria left. Tom did too.", "Tom left."),
    ("Maria signed the lease. So did Tom.", "Tom signed the lease."),
    ("Maria did not sign the lease, but Tom did.", "Tom signed the lease."),
    ("Maria did not sing, and neither did Tom.", "Tom did not sing."),
    ("Maria is tired, and so is Tom.", "Tom is tired."),
    ("Maria can swim, and Tom can too.", "Tom can swim."),
    ("Maria has sold a flat, and Tom has too.", "Tom has sold a flat."),
    ("Maria was arrested, but Tom was not.", "Tom was not arrested."),
    ("Maria resigned, as did Tom.", "Tom resigned."),
    ("Maria ordered soup, and Tom a salad.", "Tom ordered a salad."),
    ("Maria owns a red car and a blue one.", "Maria owns a blue car."),
    ("Maria bought three books. Tom bought two.", "Tom bought two books."),
    ("Maria owns a boat. Tom owns one too.", "Tom owns a boat."),
    ("After winning the race, Maria retired.", "Maria won the race."),
    ("Having sold the farm, Tom moved to Oslo.", "Tom sold the farm."),
    ("While crossing the road, Tom fell.", "Tom was crossing the road."),
    ("Founded in 1901, the club has 300 members.", "The club was founded in 1901."),
    (
        "Tom said that the bus is cheaper than the train.",
        "Tom said that the train is more expensive than the bus.",
    ),
]
LIKELY = [
    ("Maria left the room, slamming the door.", "Maria slammed the door."),
    ("Maria hoped to win, and Tom did too.", "Tom hoped to win."),
    ("Maria persuaded Tom to resign.", "Tom resigned."),
    ("Maria went to Rome to see the Pope.", "Maria wanted to see the Pope."),
]
UNPROVED = [
    ("The coach resigned, leaving the club in crisis.", "The coach left the club."),
    ("Maria swore by taking vitamins.", "Maria took vitamins."),
    ("Maria has a new job and a little one.", "Maria has a little job."),
    ("Maria sang, and Tom did well.", "Tom sang."),
    ("Maria sang, and Tom did the dishes.", "Tom sang."),
    ("Maria sang, or Tom did.", "Tom sang."),
    ("Maria sang. Did Tom?", "Tom sang."),
    ("If Maria sang, Tom did too.", "Tom sang."),
    ("Perhaps Maria sang, and Tom did too.", "Tom sang."),
    ("Peter thinks that Maria sang and Tom did too.", "Tom sang."),
    ("Maria fed her cat, and Anna did too.", "Anna fed her cat."),
    ("Maria married Peter, and Peter did too.", "Peter married Peter."),
    ("Maria bought a red car, but Tom didn't.", "Tom didn't buy a car."),
    ("Maria met Peter in Rome, and Tom in Oslo.", "Tom met Peter in Oslo."),
    ("Maria gave Peter a book, and Tom a pen.", "Tom gave Peter a pen."),
    ("Maria owns a red car. Tom owns a fast one.", "Tom owns a fast red car."),
    ("Maria owns a red car. Tom does not own one.", "Tom does not own a car."),
    ("Maria owns a toy gun. Tom owns one too.", "Tom owns a gun."),
    ("Maria turned a corner. Tom turned forty.", "Tom turned forty corners."),
    ("Maria paid two million dollars. Tom paid three.", "Tom paid three dollars."),
    ("While crossing the road, Tom died.", "Tom crossed the road."),
    ("Maria went to Rome to see the Pope.", "Maria saw the Pope."),
    ("Police arrested Tom after stealing a car.", "Police stole a car."),
    ("Walking home, the rain started.", "The rain was walking home."),
    ("After winning the race, Maria will retire.", "Maria won the race."),
    ("Maria saw Tom crossing the road.", "Maria was crossing the road."),
    ("Tom insisted on paying the bill.", "Tom paid the bill."),
    ("Every boy is taller than some girl.", "Some girl is shorter than every boy."),
]


@pytest.fixture(scope="module")
def derivation(parser):
    toolkit = Toolkit(extra=[VerbEllipsis(), EllipticExpression(), ZeroAnaphora(), Converse()])

    def run(text, hypothesis):
        (claim,) = claims(Discourse(hypothesis, parser))
        return derive(Evidence(Discourse(text, parser), claim).origins(), claim, toolkit).complete

    return run


@pytest.mark.parametrize(("text", "hypothesis"), PROVED)
def test_proves(derivation, text, hypothesis):
    found = derivation(text, hypothesis)
    assert found.is_proof
    assert found.relation.entails


def test_a_stranded_denial_contradicts(derivation):
    found = derivation("Maria signed the lease, but Tom didn't.", "Tom signed the lease.")
    assert found.is_proof
    assert found.relation.contradicts


@pytest.mark.parametrize(("text", "hypothesis"), LIKELY)
def test_derives_the_likely_reading(derivation, text, hypothesis):
    assert derivation(text, hypothesis).relation.entails


@pytest.mark.parametrize(("text", "hypothesis"), UNPROVED)
def test_proves_nothing(derivation, text, hypothesis):
    found = derivation(text, hypothesis)
    assert not (found and found.is_proof)
