import pytest

from entails.components.lexical.demonymy import Demonymy

CASES = [
    ("proved", "A French firm won the contract.", "A firm from France won the contract."),
    ("proved", "A company from Norway built the bridge.", "A Norwegian company built the bridge."),
    ("proved", "The Italian president resigned.", "The president of Italy resigned."),
    ("proved", "Kenya's government raised the tax.", "The Kenyan government raised the tax."),
    ("proved", "A Danish tourist found the ring.", "A European tourist found the ring."),
    ("proved", "A US soldier was injured.", "An American soldier was injured."),
    ("likely", "Marta is from Portugal.", "Marta is Portuguese."),
    ("likely refuted", "Marta is Portuguese.", "Marta is Brazilian."),
    ("unknown", "A European firm won the contract.", "A French firm won the contract."),
]
TRAPS = [
    ("An Indian chief spoke.", "A chief from India spoke."),
    ("An English speaker was hired.", "A speaker from England was hired."),
    ("A Georgian singer won.", "A singer from Georgia won."),
    ("The German invasion failed.", "The invasion of Germany failed."),
    ("A Chinese restaurant opened.", "A restaurant from China opened."),
    ("A London banker was arrested.", "An English banker was arrested."),
    ("A Japan analyst was hired.", "A Japanese analyst was hired."),
    ("A French king ruled Naples.", "A king of France ruled Naples."),
    ("A Roman soldier was buried.", "An Italian soldier was buried."),
    ("A French teacher won the prize.", "A teacher from France won the prize."),
    ("The Spanish king spoke.", "The European king spoke."),
    ("Marta ate French fries.", "Marta ate fries from France."),
    ("A tourist from Spain found the ring.", "A Spanish tourist found the ring."),
]


@pytest.mark.parametrize(("expected", "text", "hypothesis"), CASES)
def test_derives(outcome, expected, text, hypothesis):
    assert outcome(Demonymy(), text, hypothesis) == expected


@pytest.mark.parametrize(("text", "hypothesis"), TRAPS)
def test_proves_nothing_that_may_be_false(outcome, text, hypothesis):
    assert outcome(Demonymy(), text, hypothesis) not in ("proved", "refuted")
