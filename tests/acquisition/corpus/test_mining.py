import json

import pytest

import entails
from entails.acquisition.corpus import METHODS, extraction, mine_corpus
from entails.acquisition.corpus.distribution import inclusion
from entails.acquisition.corpus.mining import rankings
from entails.errors import InputError
from entails.logic import Relation
from entails.neural import NliModel

PIVOT = "X defeat Y"
MATCHES = [
    ("army", "rebels"),
    ("champion", "challenger"),
    ("senator", "governor"),
    ("navy", "pirates"),
]
WORDINGS = [
    "The {0} defeated the {1}.",
    "The {0} vanquished the {1}.",
    "The {1} lost to the {0}.",
    "The {0} surrendered to the {1}.",
    "The {0} photographed the {1}.",
]
OTHERS = [
    f"The {who} {did} the {what}."
    for who in ("baker", "farmer", "teacher", "child")
    for did, what in (("painted", "fence"), ("opened", "window"), ("washed", "car"))
]


@pytest.fixture(scope="module")
def model():
    return NliModel()


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    texts = [wording.format(*match) for wording in WORDINGS for match in MATCHES] + OTHERS
    path = tmp_path_factory.mktemp("corpus") / "news.jsonl"
    path.write_text("".join(json.dumps({"id": n, "text": t}) + "\n" for n, t in enumerate(texts)))
    return path


@pytest.fixture(scope="module")
def index(corpus):
    entails.index(corpus, corpus.with_suffix(".db"))
    return corpus.with_suffix(".db")


@pytest.fixture(autouse=True)
def one_parser(monkeypatch, parser):
    monkeypatch.setattr(extraction, "Parser", lambda pipeline: parser)


@pytest.fixture(scope="module")
def mine(corpus, model):
    def mine(method, paths=corpus, pivots=(PIVOT,), **options):
        return mine_corpus(paths, method, pivots=pivots, model=model, **options)

    return mine


def templates(rules):
    return {side for rule in rules for side in (rule.source, rule.target)} - {PIVOT}


@pytest.mark.parametrize("method", METHODS)
def test_a_paraphrase_is_kept_but_no_opposite_or_bystander(mine, corpus, method):
    with extraction.extracting(None, 1, None) as extract:
        (ranking,) = rankings([corpus], method, [PIVOT], extract, print)
    assert {"X surrender to Y", "X photograph Y"} <= {c.template for c in ranking.candidates}
    assert {"X vanquish Y"} <= templates(mine(method)) <= {"X vanquish Y", "Y lose to X"}


def test_a_rule_shows_a_sentence_for_each_side_and_their_documents(mine, corpus):
    texts = {str(r["id"]): r["text"] for r in map(json.loads, corpus.read_text().splitlines())}
    (rule,) = mine("verbs", top=1)
    cited = {texts[each["document"]] for each in rule.sources}
    assert cited == {sentence for pair in rule.examples for sentence in pair}
    for source, target in rule.examples:
        assert rule.source.split()[1] in source
        assert rule.target.split()[1] in target
    assert (rule.method, rule.frequency) == ("verbs", 4)


@pytest.mark.parametrize(
    "text",
    [
        "The king lost to the duke.",
        "The duke vanquished the king.",
        "The king was vanquished by the duke.",
    ],
)
def test_accepted_rules_give_proofs(mine, tmp_path, text):
    path = tmp_path / "rules.jsonl"
    rows = [rule.to_dict() | {"accepted": True} for rule in mine("tease")]
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    judgement = entails.load("rules", rules=[path]).judge(text, "The duke defeated the king.")
    assert (judgement.label, judgement.basis) == ("entailment", "proof")
    assert any("tease: document" in (step.note or "") for step in judgement.steps)


@pytest.mark.parametrize("method", ["dirt", "tease"])
def test_an_index_gives_what_its_documents_give(mine, index, method):
    assert mine(method, index) == mine(method)


def test_tease_parses_only_what_it_retrieves(mine, index, parser, monkeypatch):
    seen, parse_all = set(), parser.parse_all

    def recording(sentences):
        trees = parse_all(sentences)
        seen.update(trees)
        return trees

    monkeypatch.setattr(parser, "parse_all", recording)
    assert mine("tease", index)
    assert seen
    assert seen.isdisjoint(OTHERS)


def test_workers_give_the_same_rules(mine):
    assert mine("dirt", jobs=2) == mine("dirt")


def test_without_pivots_each_rule_comes_once(mine):
    sides = [{rule.source, rule.target} for rule in mine("verbs", pivots=(), top=1)]
    assert sides.count({PIVOT, "X vanquish Y"}) == 1


def test_the_narrower_slot_is_the_included_one():
    narrow, broad = {"cat": 1.0, "dog": 1.0}, {"cat": 1.0, "dog": 1.0, "cow": 1.0, "hen": 1.0}
    assert inclusion(narrow, broad) > inclusion(broad, narrow) > inclusion(narrow, {"ink": 1.0})


def test_the_directional_measure_gives_one_direction(mine):
    assert {rule.relation for rule in mine("directional")} == {Relation.FORWARD}


@pytest.mark.parametrize("method", ["dirt", "tease"])
def test_an_unreadable_document_is_raised_or_reported(mine, corpus, tmp_path, method):
    paths, errors = [corpus, tmp_path / "missing.txt"], []
    with pytest.raises(InputError, match="missing"):
        mine(method, paths)
    assert mine(method, paths, top=1, on_error=errors.append)
    assert [error.id for error in errors] == [str(paths[1])]


@pytest.mark.parametrize(
    ("method", "options", "message"),
    [
        ("dust", {}, "Choose from: dirt"),
        ("dirt", {"top": 0}, "at least 1"),
        ("dirt", {"paths": []}, "at least one document"),
        ("dirt", {"pivots": ["X lose Y"]}, "no instance .* It has 'X lose to Y'"),
        ("tease", {"pivots": ["X knit Y"]}, "no instance"),
        ("tease", {"pivots": []}, "starts from a pivot"),
        ("tease", {"pivots": ["X is in Y"]}, "no content word"),
    ],
)
def test_bad_requests(mine, method, options, message):
    with pytest.raises(InputError, match=message):
        mine(method, **options)


def test_the_public_call_gives_the_rules_and_names_an_absent_pivot(mine, corpus):
    found = entails.mine(corpus, "dirt", pivots=[PIVOT, "X bake Y"])
    assert found.rules == mine("dirt")
    assert found.errors == ["The corpus has no instance of the pivot 'X bake Y'."]
    with pytest.raises(InputError, match="only with the method revisions"):
        entails.mine(corpus, "dirt", seeds="because")
    with pytest.raises(InputError, match="do not go with"):
        entails.mine(corpus, pivots=PIVOT)
