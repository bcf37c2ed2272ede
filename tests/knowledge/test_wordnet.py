from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from entails.knowledge.wordnet import DATA_FILE, WordNet, wordnet


def sense(name):
    lemma, pos, number = name.split(".")
    return wordnet().senses(lemma.replace("_", " "), pos)[int(number) - 1]


def test_senses_come_in_order_with_their_counts():
    senses = wordnet().senses("dog", "n")
    assert [found.name for found in senses] == [f"dog.n.0{number}" for number in range(1, 8)]
    assert [found.count for found in senses[:2]] == [42, 0]
    assert senses[0].synset.lexname == "noun.animal"


def test_a_sense_is_numbered_by_its_own_lemma():
    names = [found.name for found in sense("hot_dog.n.03").synset.senses]
    assert {"hot_dog.n.03", "dog.n.05"} <= set(names)


@pytest.mark.parametrize("lemma", ["", "do g", "dogs", "zzzzz", "Dog", "perché", "dog\tn"])
def test_other_words_have_no_senses(lemma):
    assert wordnet().senses(lemma, "n") == ()


def test_lemmas_keep_their_case_and_lose_position_markers():
    assert sense("new_york.n.01").lemma == "New York"
    assert sense("earth.n.01").lemma == "earth"
    assert sense("galore.a.01").lemma == "galore"


def test_satellites_are_adjectives():
    huge = sense("huge.a.01").synset
    assert huge.pos == "a"
    assert huge.related("similar") == (sense("large.a.01").synset,)


def test_ancestors_are_transitive_and_follow_instances():
    assert sense("animal.n.01").synset in sense("poodle.n.01").synset.ancestors
    assert sense("city.n.01").synset in sense("paris.n.01").synset.ancestors
    assert sense("entity.n.01").synset.ancestors == frozenset()


@pytest.mark.parametrize(
    ("source", "kind", "target"),
    [
        ("poodle.n.01", "hypernym", "dog.n.01"),
        ("dog.n.01", "hyponym", "poodle.n.01"),
        ("einstein.n.01", "instance_hypernym", "physicist.n.01"),
        ("paris.n.01", "part_holonym", "france.n.01"),
        ("tree.n.01", "member_holonym", "forest.n.01"),
        ("flour.n.01", "substance_holonym", "bread.n.01"),
        ("snore.v.01", "entailment", "sleep.v.01"),
        ("kill.v.01", "cause", "die.v.01"),
        ("heavy.a.01", "attribute", "weight.n.01"),
    ],
)
def test_relations_between_synsets(source, kind, target):
    assert sense(target).synset in sense(source).synset.related(kind)


@pytest.mark.parametrize(
    ("source", "kind", "target"),
    [
        ("win.v.01", "antonym", "lose.v.02"),
        ("win.v.01", "derivation", "winner.n.01"),
        ("italian.a.01", "pertainym", "italy.n.01"),
    ],
)
def test_relations_between_senses(source, kind, target):
    assert sense(target) in sense(source).related(kind)


def test_an_antonym_belongs_to_the_word_and_not_to_its_synonyms():
    assert sense("big.a.01").synset == sense("large.a.01").synset
    assert [found.lemma for found in sense("big.a.01").related("antonym")] == ["little"]


def test_only_verbs_have_frames():
    assert sense("win.v.01").frames == {2, 8, 22}
    assert sense("dog.n.01").frames == frozenset()


def test_threads_get_equal_senses():
    fresh = WordNet()
    words = ["dog", "cat", "bank", "head"] * 8
    with ThreadPoolExecutor(8) as pool:
        found = list(pool.map(lambda word: set(fresh.senses(word, "n")), words))
    assert found == [set(wordnet().senses(word, "n")) for word in words]


def test_the_file_is_small_and_its_licence_is_in_the_notice():
    assert DATA_FILE.stat().st_size < 5_000_000
    assert "Princeton University" in wordnet().notice
    assert wordnet().notice in (Path(__file__).parents[2] / "NOTICE").read_text("utf-8")
