"""English rules prove nothing from another language."""

import pytest

import entails
from entails.analysis.language import is_english, is_foreign


@pytest.mark.parametrize(
    ("text", "hypothesis"),
    [
        (
            "Fiat, notamment, utilise des robots pour la pas gestion des stocks.",
            "Fiat, notamment, utilise des robots pour la gestion des stocks.",
        ),
        ("Marie a un faux passeport.", "Marie a un passeport."),
        ("Clark est un parent de Jones. C'est faux.", "Clark est un parent de Jones."),
        ("Rosneft apparteva mai allo Stato Russo.", "Rosneft apparteva allo Stato Russo."),
        ("Castro vista le Nazioni Unite.", "Castro vista le Unite."),
        ("Hans war in Berlin. Das war gelogen.", "Hans war in Berlin."),
        ("Juan vende pan. No es verdad.", "Juan vende pan."),
        ("Piet is een valse agent in Den Haag.", "Piet is een valse agent."),
        ("Иван купил хлеб. Это неправда.", "Иван купил хлеб."),
        ("他 不 喜欢 猫。", "他 喜欢 猫。"),
        ("Ada bought pas de bread.", "Ada bought bread."),
        ("The minister, angeblich a doctor, left the city.", "The minister left the city."),
        ("Ada sold a rye loaf. Dat is niet waar.", "Ada sold a loaf."),
        ("Ada sold a rye loaf. 这是假的。", "Ada sold a loaf."),
        ("Ce qui suit est faux. Ada sold a rye loaf.", "Ada sold a loaf."),
    ],
)
def test_no_proof(rules_engine, text, hypothesis):
    assert rules_engine.judge(text, hypothesis).basis != "proof"
    check = entails.check(text, hypothesis, engine=rules_engine)
    assert "proof" not in [claim.basis for claim in check.claims]


def test_a_foreign_text_entails_itself(rules_engine):
    assert rules_engine.judge("Il ne pleut pas.", "Il ne pleut pas.").label == "entailment"


@pytest.mark.parametrize(
    ("text", "hypothesis"),
    [
        ("Ursula von der Leyen bought a red car.", "Ursula von der Leyen bought a car."),
        ("François Müller sold a red car in São Paulo.", "François Müller sold a car."),
        ("The tall mayor made a faux pas.", "The mayor made a faux pas."),
        ("The tall chef served a crème brûlée.", "The chef served a crème brûlée."),
        ("The tall envoy is persona non grata.", "The envoy is persona non grata."),
        ("Ada owns a red smartphone.", "Ada owns a smartphone."),
    ],
)
def test_english_with_foreign_words_keeps_its_proof(rules_engine, text, hypothesis):
    assert rules_engine.judge(text, hypothesis).basis == "proof"


@pytest.mark.parametrize(
    "sentence",
    [
        "Ada sang.",
        "ADA SOLD A LOAF",
        "It can't weigh 5 kg.",
        "Beijing (北京) is big.",
        "Ada tweeted.",
    ],
)
def test_short_sentences_read_as_english(sentence):
    assert is_english(sentence)


@pytest.mark.parametrize("sentence", ["OSLO, June 3 (NTB)", "1994.", "www.example.org/de/nicht"])
def test_names_and_figures_are_in_no_language(sentence):
    assert not is_english(sentence)
    assert not is_foreign(sentence)
