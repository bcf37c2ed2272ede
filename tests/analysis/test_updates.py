import pytest


@pytest.mark.parametrize(
    ("first", "later", "is_proved"),
    [
        ("The storm killed 14 people.", "The coroner put it at eleven.", False),
        ("The bridge cost 8 million euros.", "Auditors arrived at 11 million.", False),
        ("The bridge cost $8 million.", "The tunnel swallowed $11 million.", True),
        ("The storm killed 14 people.", "Officials said it destroyed 200 homes.", True),
        ("The storm killed 14 people.", "Three were children.", True),
        ("Revenue was 5 million dollars.", "Costs were 3 million dollars.", True),
        ("The mill opened in 1902.", "It closed in 1950.", True),
        ("Kim is the treasurer.", "She resigned on Friday.", False),
        ("Kim was the treasurer.", "She resigned on Friday.", True),
    ],
)
def test_only_a_sentence_that_may_update_stops_a_proof(rules_engine, first, later, is_proved):
    judgement = rules_engine.judge(f"{first} {later}", first)
    assert (judgement.basis == "proof") is is_proved
