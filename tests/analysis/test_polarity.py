import pytest

from entails.analysis.polarity import MarkedTree

CASES = [
    ("A dog barked.", {"dog": "up", "barked": "up"}),
    ("No dog barked.", {"dog": "down", "barked": "down"}),
    ("Every dog barked.", {"dog": "down", "barked": "up"}),
    ("Not every dog barked.", {"dog": "up", "barked": "down"}),
    ("Most dogs barked.", {"dogs": "none", "barked": "up"}),
    ("At most five dogs barked.", {"dogs": "down", "barked": "down"}),
    ("Exactly five dogs barked.", {"dogs": "none", "barked": "none"}),
    ("The dog did not eat a bone.", {"dog": "up", "eat": "down", "bone": "down"}),
    ("No dog left without a bone.", {"left": "down", "bone": "up"}),
    ("If a dog barks, a cat will run.", {"barks": "down", "run": "up"}),
    ("Rex is the smallest terrier in the show.", {"terrier": "none"}),
    ("The guard failed to lock a door.", {"lock": "down", "door": "down"}),
    ("Every man who did not buy a ticket left.", {"buy": "up", "ticket": "up"}),
]


@pytest.mark.parametrize(("sentence", "expected"), CASES)
def test_polarity(parser, sentence, expected):
    tree = MarkedTree(parser.parse(sentence))
    marked = {node.word: tree.polarity.of_word(node).strict.polarity for node in tree.nodes}
    assert {word: marked[word] for word in expected} == expected
