import json
import random
from itertools import combinations, permutations

import pytest
from lxml import html
from typer.testing import CliRunner

import entails
from entails import Basis, Judgement, Label, Relation
from entails.applications.graph.layout import Layout
from entails.applications.graph.order import trusted_order
from entails.applications.graph.result import Edge
from entails.cli.app import app

SENTENCES = [
    "Ada bought a small red car.",
    "Ada bought a red car.",
    "Ada bought a car.",
    "Ada purchased a car.",
    "Ada did not buy a car.",
    "The river froze.",
]


def verdicts(entailed, denied=()):
    """A probability of 1 stands for a proof."""

    def judgement(label, probability):
        return Judgement(
            text="t",
            hypothesis="h",
            label=label,
            relation=Relation.INDEPENDENCE,
            basis=Basis.PROOF if probability == 1 else Basis.MODEL,
            probabilities={label.value: probability},
        )

    found = {link: judgement(Label.ENTAILMENT, p) for link, p in entailed.items()}
    return found | {link: judgement(Label.UNKNOWN, 0.9) for link in denied}


@pytest.fixture(scope="module")
def graph(rules_engine):
    return entails.graph(SENTENCES, engine=rules_engine)


def test_merges_orders_and_finds_contradictions(graph, verifier):
    assert graph.nodes[0].sentences == ("Ada bought a car.", "Ada purchased a car.")
    assert graph.nodes[0].sources == ("3", "4")
    assert [node.level for node in graph.nodes] == [0, 0, 0, 1, 2]
    assert {(edge.source, edge.target) for edge in graph.edges} == {(4, 1), (5, 4), (5, 1)}
    assert (1, 2) in {(each.source, each.target) for each in graph.contradictions}
    assert all(verifier.verify(e.judgement).accepted for e in graph.edges if e.judgement)


def test_transitivity_saves_judgements_and_is_marked(rules_engine):
    words = ["small", "old", "red", "wooden"]
    chain = [" ".join(["Ada bought the", *words[n:], "boat."]) for n in range(5)]
    found = entails.graph(chain, engine=rules_engine, budget=2)
    inferred = [edge for edge in found.edges if edge.basis == "inferred"]
    assert len(found.edges) == 10
    assert inferred
    assert all(edge.via and not edge.judgement for edge in inferred)
    assert found.effort.judged <= 2 * 5
    assert 0 < found.effort.settled <= len(inferred)
    assert found.effort.judged + found.effort.settled + found.effort.unjudged == 20


def test_predicates(rules_engine):
    found = entails.graph(["X buys Y", "Y is bought by X", "Y buys X"], engine=rules_engine)
    assert [node.sentences for node in found.nodes] == [
        ("X buys Y", "Y is bought by X"),
        ("Y buys X",),
    ]


def test_one_model_edge_does_not_merge_two_clusters():
    clusters = {(0, 1): 1, (1, 0): 1, (2, 3): 1, (3, 2): 1, (0, 2): 1}
    assert not trusted_order(4, verdicts(clusters | {(2, 0): 0.99}), 0.8).holds(2, 0)
    assert trusted_order(4, verdicts(clusters | {(2, 0): 0.99, (3, 1): 0.9}), 0.8).holds(2, 0)


def test_one_model_edge_does_not_fold_a_chain():
    order = trusted_order(3, verdicts({(0, 1): 1, (1, 2): 1, (2, 0): 0.99}), 0.8)
    assert order.levels() == [2, 1, 0]


def test_nothing_is_inferred_from_a_weak_edge():
    assert not trusted_order(3, verdicts({(0, 1): 1, (1, 2): 0.6}), 0.8).holds(0, 2)


@pytest.mark.parametrize("seed", range(20))
def test_the_order_is_transitive_and_denies_no_verdict(seed):
    chance = random.Random(seed)
    links = chance.sample(list(permutations(range(7), 2)), 24)
    order = trusted_order(7, verdicts(dict.fromkeys(links[:18], 0.9), links[18:]), 0.8)
    assert not any(order.holds(*link) for link in links[18:])
    for a, b, c in permutations(range(7), 3):
        assert order.holds(a, c) or not (order.holds(a, b) and order.holds(b, c))


@pytest.mark.parametrize("seed", range(5))
def test_boxes_do_not_overlap(seed):
    links = random.Random(seed).sample(list(permutations(range(9), 2)), 14)
    edges = [Edge(*link, "model", 0.6, True, None, None) for link in links]
    boxes = Layout(dict.fromkeys(range(9), 46), edges).boxes.values()
    assert all(a.x != b.x or abs(a.y - b.y) > 46 for a, b in combinations(boxes, 2))


def test_picks_from_a_document_and_ranks_summaries(rules_engine):
    text = "Ada bought a car. The river froze. Ada bought a red car. Who paid?"
    summaries = {"short": "The river froze.", "full": "Ada bought a red car. The river froze."}
    found = entails.graph(text, pick=3, summaries=summaries, engine=rules_engine)
    assert [each.id for each in found.picked] == ["3", "2"]
    assert [(e.id, e.coverage) for e in found.summaries] == [("full", 1), ("short", 1 / 3)]
    assert "Who paid?" in found.warnings[0]


def test_text_stays_text(rules_engine):
    odd = 'Ada wrote "<script>\\N &lt;".'
    found = entails.graph([odd, odd.replace("Ada", "Bo"), *SENTENCES[1:3]], engine=rules_engine)
    page = html.fromstring(found.to_html())
    assert not page.xpath("//script | //@src | //@href")
    assert len(page.xpath("//figure//rect")) == 2
    assert odd in page.text_content()
    assert r'"Ada wrote \"<script>\\N &amp;lt;\"."' in found.to_dot()


@pytest.mark.parametrize(
    ("sentences", "options"),
    [([], {}), (["Ada left.", 3], {}), (["Ada left."], {"budget": 0}), ("", {}), (None, {})],
)
def test_bad_input(rules_engine, sentences, options):
    with pytest.raises(entails.InputError):
        entails.graph(sentences, engine=rules_engine, **options)


def test_a_bad_row_is_reported_and_the_rest_is_used(tmp_path):
    given, output = tmp_path / "rows.csv", tmp_path / "graph.json"
    given.write_text(f"id;sentence\na;{SENTENCES[1]}\nb;\nc;{SENTENCES[2]}\n")
    arguments = ["graph", "-i", str(given), "-o", str(output), "--engine", "rules"]
    assert CliRunner().invoke(app, arguments).exit_code == 2
    saved = json.loads(output.read_text())
    assert [node["sources"] for node in saved["nodes"]] == [["c"], ["a"]]
    assert "line 3" in saved["errors"][0]
