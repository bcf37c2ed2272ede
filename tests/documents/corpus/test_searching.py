from concurrent.futures import ThreadPoolExecutor

import pytest

import entails
from entails import Basis, InputError, Label
from entails.formats.documents import Document

FILLER = "\n\n".join(f"Shelf {n} holds jars of plum jam and tins of tea." for n in range(150))
DOCUMENTS = {
    "sale": "The bakery opened early. Ada sold a rye loaf. It rained all day.",
    "oslo": "Acme is based in Oslo.",
    "bergen": "Acme is based in Bergen.",
    "globex": "Globex is based in Madrid.",
    "revenue": "Revenue fell sharply in 2020.",
    "myths": "# Myths\n\nBats are blind.",
    "question": "Does coffee cause cancer?",
    "cat": "The cat is sleeping on the sofa in the kitchen.",
    "long": f"The museum has a cafe.\n\n{FILLER}\n\nThe museum does not have a cafe.\n\n{FILLER}",
    "both": "The pool is heated. Towels cost extra. Lockers take coins. The pool is not heated.",
}


@pytest.fixture(scope="module")
def index(tmp_path_factory):
    path = tmp_path_factory.mktemp("corpus") / "corpus.db"
    paged = Document("paged", "Nothing here.\n\nThe ferry carries bicycles.", (0, 15))
    entails.index([*(Document(*each) for each in DOCUMENTS.items()), paged], path)
    return path


@pytest.fixture(scope="module")
def search(index, proof_engine):
    return entails.open_index(index, engine=proof_engine).search


def findings(result):
    return sorted((hit.document, hit.label.value) for hit in result.hits)


def test_a_hit_quotes_the_sentence_where_it_stands(search):
    result = search("Ada sold a loaf.")
    (hit,) = result.hits
    (quotation,) = hit.evidence
    assert (hit.document, hit.label, hit.basis) == ("sale", Label.ENTAILMENT, Basis.PROOF)
    assert DOCUMENTS["sale"][quotation.start : quotation.end] == quotation.quote
    assert quotation.quote == "Ada sold a rye loaf."
    assert (result.novel, result.candidates, result.exhaustive) == (False, 1, True)


def test_a_hit_names_its_page(search):
    assert search("The ferry carries bicycles.").hits[0].evidence[0].page == 2


def test_a_contradiction_is_about_the_same_thing(search):
    result = search("Acme is based in Oslo.")
    assert [(hit.document, hit.label) for hit in result.hits] == [
        ("oslo", Label.ENTAILMENT),
        ("bergen", Label.CONTRADICTION),
    ]


@pytest.mark.parametrize(
    "hypothesis",
    [
        "Initech is based in Madrid.",
        "A chef is frying onions in the kitchen.",
        "Bats are blind.",
        "Coffee causes cancer.",
        "Penguins migrate.",
    ],
)
def test_nothing_is_found_for_what_no_document_asserts_or_denies(search, hypothesis):
    result = search(hypothesis)
    assert (result.novel, result.hits) == (True, ())


@pytest.mark.parametrize(
    ("hypothesis", "name"),
    [("Ada did not sell a loaf.", "sale"), ("Revenue increased in 2020.", "revenue")],
)
def test_a_contradicted_hypothesis_is_novel(search, hypothesis, name):
    result = search(hypothesis)
    assert (result.novel, findings(result)) == (True, [(name, "contradiction")])


@pytest.mark.parametrize(
    ("hypothesis", "name"), [("The museum has a cafe.", "long"), ("The pool is heated.", "both")]
)
def test_one_document_can_speak_both_ways_and_then_proves_nothing(search, hypothesis, name):
    result = search(hypothesis)
    assert findings(result) == [(name, "contradiction"), (name, "entailment")]
    for hit in result.hits:
        assert hit.basis is not Basis.PROOF or hit.label is Label.CONTRADICTION
        assert all(DOCUMENTS[name][each.start : each.end] == each.quote for each in hit.evidence)


def test_the_budget_bounds_what_is_read(tmp_path, rules_engine):
    index = tmp_path / "sales.db"
    entails.index((Document(str(n), "Ada sold a rye loaf.") for n in range(30)), index)
    narrow, wide = (
        entails.search(index, "Ada sold a loaf.", engine=rules_engine, budget=budget)
        for budget in (100, 10**30)
    )
    assert (len(narrow.hits), narrow.candidates, narrow.exhaustive) == (4, 4, False)
    assert (len(wide.hits), wide.candidates, wide.exhaustive) == (30, 30, True)


def test_an_open_index_sees_later_changes_from_any_thread(tmp_path, rules_engine):
    index = tmp_path / "sales.db"
    entails.index(Document("a", "Ada sold a rye loaf."), index)
    searcher = entails.open_index(index, engine=rules_engine)
    assert not searcher.search("Ada sold a loaf.").novel
    entails.index(Document("a", "Ada baked a cake."), index)
    with ThreadPoolExecutor(2) as pool:
        assert all(each.novel for each in pool.map(searcher.search, ["Ada sold a loaf."] * 4))


@pytest.mark.parametrize("hypothesis", ["", "?!", "___", "It is.", None, "word " * 1000])
def test_a_hypothesis_that_cannot_be_searched_for_is_never_called_novel(search, hypothesis):
    with pytest.raises(InputError, match="hypothesis"):
        search(hypothesis)
