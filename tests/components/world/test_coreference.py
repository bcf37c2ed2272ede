import pytest

from entails.components.discourse.coreference import Coreference

CASES = [
    ("proved", "Tom Berg thanked his wife, Anna Stein.", "Anna Stein was Tom Berg's wife."),
    (
        "proved",
        "Anna Weiss joined the firm in 2015. She manages the legal team.",
        "Anna Weiss manages the legal team.",
    ),
    ("proved", "Anna Weiss met Tom Berg. She ordered tea.", "Anna Weiss ordered tea."),
    ("proved", "Tom Berg retired. He moved house. He bought a boat.", "Tom Berg bought a boat."),
    ("proved", "Tom Berg opened a shop. Berg sells maps.", "Tom Berg sells maps."),
    ("proved", "Senator Tom Berg arrived late. The senator apologized.", "Tom Berg apologized."),
    (
        "proved",
        "The probe was launched in May. It weighs 600 kilograms.",
        "The probe weighs 600 kilograms.",
    ),
    ("proved", "Tom Berg sold his boat.", "Tom Berg sold Tom Berg's boat."),
    ("refuted", "The miners ended the strike. They went home.", "The miners did not go home."),
    ("likely", "Siemens had a good year. The company hired a chemist.", "Siemens hired a chemist."),
]
TRAPS = [
    ("Tom Berg met a nurse. She smiled.", "Tom Berg smiled."),
    ("Kim Berg arrived. She smiled. He left.", "Kim Berg left."),
    ("Siemens sued Bosch. It lost.", "Siemens lost."),
    ("Tom and Anna arrived. He smiled.", "Tom and Anna smiled."),
    ("The police stopped the car. They were drunk.", "The police were drunk."),
    ("The lamp fell on the vase. It broke.", "The lamp broke."),
    ("Tom Berg's son won. He smiled.", "Tom Berg smiled."),
    ("Senator Tom Berg met his successor. The senator smiled.", "Tom Berg smiled."),
    (
        "Tom Berg rang the bank. He was told to wait by the clerk, who said he was busy.",
        "Tom Berg was busy.",
    ),
    ("The guards watched the crowd. They threw stones.", "The guards threw stones."),
    ("Anna told Maria that she had won.", "Anna told Maria that Anna had won."),
    ("Anna Weiss arrived. He ordered tea.", "Anna Weiss ordered tea."),
    ("Tom Berg saw him.", "Tom Berg saw Tom Berg."),
    ("Tom Berg met Paul Berg. Berg paid.", "Tom Berg paid."),
    ("Tom Berg arrived. Mrs Berg paid.", "Tom Berg paid."),
    ("Tom Berg sang. Before he left, Paul Stein paid.", "Tom Berg left."),
    ("The factory closed. It shocked the town.", "The factory shocked the town."),
    ("The factory closed. It was a disaster.", "The factory was a disaster."),
    ("No pilot came. He was ill.", "No pilot was ill."),
    (
        "Rosa thanked Ingrid. Then Paula arrived. She was carrying a cake.",
        "Paula was carrying a cake.",
    ),
    ("Tom Berg met the new coach. He smiled.", "Tom Berg smiled."),
    (
        "Henry Ford built cars. Ford Motor grew. Ford hired a chemist.",
        "Henry Ford hired a chemist.",
    ),
]


@pytest.mark.parametrize(("expected", "text", "hypothesis"), CASES)
def test_derives(outcome, expected, text, hypothesis):
    assert outcome(Coreference(), text, hypothesis) == expected


@pytest.mark.parametrize(("text", "hypothesis"), TRAPS)
def test_proves_nothing_that_may_be_false(outcome, text, hypothesis):
    assert outcome(Coreference(), text, hypothesis) not in ("proved", "refuted")
