import json

import pytest

import entails
from entails import InputError
from entails.documents.threshold import fit_threshold
from entails.formats.documents import Document

REPORT = (
    "The Halden ferry entered service in 1994. It carries 320 passengers and 45 cars. "
    "The crossing takes fifty minutes.\n\n"
    "The operator, Nordkyst, raised its fares in April. A single ticket costs 18 euros."
)
TRUE = [
    "The Halden ferry entered service in 1994.",
    "The crossing takes fifty minutes.",
    "A single ticket costs 18 euros.",
    "Nordkyst raised its fares in April.",
]
BIRDS = ["Wrens", "Herons", "Swifts", "Finches", "Owls", "Rooks", "Terns"]
UNRELATED = "\n\n".join(
    f"{BIRDS[n % 7]} were seen on plot {n + 5000} by the volunteers. The weather stayed mild, and "
    "it was easy to count their nests in the hedges."
    for n in range(200)
)
LEASE = """This is a lease between Oakline Properties Ltd (the "Landlord") and Pia (the "Tenant").

1. Rent
1.1 The Tenant shall pay the rent monthly.
1.2 The Landlord shall repair the roof.

2. Animals
2.1 The Tenant may keep pets in the flat.

3. Notice
3.1 The Tenant may end this lease after the period stated in clause 5.1.

4. Exceptions
4.1 Notwithstanding clause 2.1, dogs are not allowed.

5. Periods
5.1 The period is six months.
"""


def quotes(claim):
    return " ".join(each.quote for each in claim.evidence)


def test_every_quotation_is_exact_and_names_its_page():
    document = Document("report.pdf", REPORT, page_starts=(0, REPORT.index("The operator")))
    report = entails.check([Document("birds", UNRELATED), document], " ".join(TRUE))
    assert report.label == "supported"
    for claim, sentence in zip(report.claims, TRUE, strict=True):
        assert report.answer[claim.start : claim.end] == sentence
        assert claim.evidence
        for each in claim.evidence:
            assert (each.document, each.quote) == ("report.pdf", REPORT[each.start : each.end])
            assert claim.text[each.at : each.at + len(each.quote)] == each.quote
    assert [report.claims[n].evidence[0].page for n in (0, 2)] == [1, 2]
    assert json.loads(json.dumps(report.to_dict()))["label"] == "supported"


@pytest.mark.parametrize("place", [0, 10, 20])
@pytest.mark.parametrize(
    "false",
    [
        "The Halden ferry carries 520 passengers.",
        "The Halden ferry did not enter service in 1994.",
        "The Halden ferry has a cinema.",
        "Vestlink raised its fares in April.",
    ],
)
def test_a_planted_claim_is_found_wherever_it_stands(false, place):
    sentences = TRUE * 5
    sentences.insert(place, false)
    report = entails.check(REPORT, " ".join(sentences))
    assert report.label == "unsupported"
    assert [each.hypothesis for each in report.claims if each.label != "entailment"] == [false]


def test_unrelated_text_changes_no_verdict():
    answer = (
        "The ferry takes cars. The crossing lasts under an hour. Tickets became dearer in April. "
        "The ferry was built in Turku. A single ticket costs 8 euros. It was a mild crossing."
    )
    padded = f"{UNRELATED}\n\n{REPORT}\n\n{UNRELATED}"
    assert len(padded) > 50_000
    alone, among = (entails.check(source, answer).claims for source in (REPORT, padded))
    assert [each.label for each in alone[:5]] == [each.label for each in among[:5]]
    assert {each.label for each in alone} == {"entailment", "contradiction", "unknown"}
    assert among[5].label != "entailment"


def test_distant_sentences_are_combined():
    source = (
        f"Mara Olsen designed the Tern Bridge.\n\n{UNRELATED}\n\nThe Tern Bridge opened in 2011."
    )
    (claim,) = entails.check(source, "Mara Olsen designed a bridge that opened in 2011.").claims
    assert claim.label == "entailment"
    assert [each.quote for each in claim.evidence if not each.context] == [
        "Mara Olsen designed the Tern Bridge.",
        "The Tern Bridge opened in 2011.",
    ]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("The deposit is 900 euros.", "The deposit is 1,200 euros."),
        ("The warranty covers water damage.", "The warranty does not cover water damage."),
        ("The head office is in Leeds.", "The head office is in Cardiff."),
        ("The plant opened in 1999.", "The plant opened in 2003."),
    ],
)
@pytest.mark.parametrize("apart", [True, False], ids=["two documents", "one document"])
def test_sources_that_disagree_are_a_conflict(one, other, apart):
    source = [other, one] if apart else f"{other}\n\n{UNRELATED}\n\n{one}"
    report = entails.check(source, one)
    (claim,) = report.claims
    assert (report.label, claim.label, claim.conflict) == ("unsupported", "unknown", True)
    assert [(each.quote, each.against) for each in claim.evidence] == [(one, False), (other, True)]


@pytest.mark.parametrize(
    ("source", "claim"),
    [
        ("The Solo plan costs $5. The Team plan costs $9.", "The Solo plan costs $5."),
        ("Revenue was $5 million in 2020. Revenue was $7 million in 2021.", None),
        ("Revenue was $5 million in 2020. Revenue was $5 million in 2021.", None),
        ("Ines works in sales. Tomas works in sales.", None),
        ("Ines speaks Greek. Ines speaks Danish.", None),
        ("Ines visited Lisbon. Ines visited Madrid.", None),
        ("The shop is small. The shop is busy.", None),
    ],
)
def test_two_different_facts_are_no_conflict(source, claim):
    assert entails.check(source, claim or source.split(". ")[0] + ".").label == "supported"


def test_an_exception_in_another_clause_is_a_conflict():
    (claim,) = entails.check(LEASE, "The Tenant may keep dogs in the flat.").claims
    assert claim.label != "entailment"
    assert "dogs are not allowed" in quotes(claim)


def test_defined_terms_and_clause_references_are_followed():
    answer = (
        "Oakline Properties must repair the roof. The Tenant may end the lease after six months."
    )
    party, period = entails.check(LEASE, answer).claims
    assert (party.label, period.label) == ("entailment", "entailment")
    assert 'Oakline Properties Ltd (the "Landlord")' in quotes(party)
    assert "The period is six months." in quotes(period)


@pytest.mark.parametrize(
    "source",
    [
        "Myths:\n\nThe vaccine causes fever.",
        "The vaccine causes fever. That proved false.",
        "# Common misconceptions\n\n- Goldfish are forgetful.\n- The vaccine causes fever.",
    ],
)
def test_a_sentence_that_the_source_disowns_supports_nothing(source):
    assert entails.check(source, "The vaccine causes fever.").label == "unsupported"


@pytest.mark.parametrize(
    ("source", "claim"),
    [
        ("If the council agrees, the club will build a stand.", "The club will build a stand."),
        ("The owner promised to repay the deposits.", "The owner repaid the deposits."),
        ("The crash may have been caused by ice.", "The crash was caused by ice."),
        ("| Site | 2021 | 2022 |\n|---|---|---|\n| Quay | 14 | 19 |", "Quay had 14 in 2022."),
        ("The hall holds 80 guests. Sorry, my mistake, it is 60.", "The hall holds 80 guests."),
        (["Bikes are allowed on the tram.", "Bikes are banned from the tram."], None),
        ("The lease includes parking.", "The documents do not mention parking."),
        ("The shop opens daily.", "# Corvo ships to Peru\n\nThe shop opens daily."),
    ],
)
def test_matching_words_are_not_enough(source, claim):
    assert entails.check(source, claim or source[0]).label == "unsupported"


def test_a_proof_must_hold_in_the_whole_document():
    source = f"The Halden ferry entered service in 1994.\n\n{UNRELATED}\n\nThe foregoing is void."
    (claim,) = entails.check(source, "The Halden ferry entered service.").claims
    assert claim.basis != "proof"
    (claim,) = entails.check(source[:-23], "The Halden ferry entered service.").claims
    assert claim.basis == "proof"


def test_a_citation_is_checked_against_its_own_source():
    sources = ["The mill closed in 1970.", "The dam was built in 1931."]
    pasted = "[1] The mill closed in 1970.\n\n[2] The dam was built in 1931."
    for source in (sources, pasted):
        labels = [
            entails.check(source, f"The dam was built in 1931 [{number}].").label
            for number in (1, 2, 3)
        ]
        assert labels == ["unsupported", "supported", "unsupported"]


def test_a_row_is_read_with_its_header():
    table = "| Room | Rate | Beds |\n|---|---|---|\n| Attic | $40 | 1 |\n| Loft | $65 | 2 |"
    report = entails.check(table, "The rate of the Loft is $65. The rate of the Attic is $65.")
    assert [claim.label == "entailment" for claim in report.claims] == [True, False]


def test_a_question_is_read_with_its_answer():
    faq = "## Can I bring a bike?\nNo. Lockers are at the pier.\n\n## Do you sell coffee?\nYes."
    report = entails.check(faq, "You sell coffee. I cannot bring a bike. I can bring a bike.")
    assert [claim.label == "entailment" for claim in report.claims] == [True, True, False]


def test_only_proofs_pass_when_they_are_required():
    answer = "The Halden ferry entered service. The crossing lasts under an hour."
    proved, likely = entails.check(REPORT, answer, require="proof").claims
    assert (proved.label, proved.basis) == ("entailment", "proof")
    assert (likely.label, likely.steps[-1].rule) == ("unknown", "veto:no-proof")


def test_the_threshold_sets_the_labels():
    (claim,) = entails.check(REPORT, "Tickets became dearer in April.").claims
    for threshold, label in ((claim.score - 0.03, "entailment"), (claim.score + 0.03, "unknown")):
        assert entails.check(REPORT, claim.hypothesis, threshold=threshold).claims[0].label == label


def test_an_answer_without_claims_is_not_supported():
    assert entails.check(REPORT, "Sorry, I don't know.").label == "no_claims"


@pytest.mark.parametrize("source", ["", " \n", [], ["", "..."], None, 7])
def test_an_empty_source_is_an_error(source):
    with pytest.raises(InputError, match="source"):
        entails.check(source, "The mill closed.")


def test_a_string_is_never_opened_as_a_file(tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text("The mill closed.")
    assert entails.check(path, "The mill closed.").label == "supported"
    assert entails.check(str(path), "The mill closed.").label == "unsupported"


def test_the_text_read_for_a_claim_does_not_grow_with_the_source():
    sizes = []
    for copies in (40, 400):
        library = entails.analyse("\n\n".join([REPORT] * copies))
        sizes.append(len(entails.check(library, "The ferry takes cars.").claims[0].text))
    assert sizes[0] == sizes[1]


def test_a_fitted_threshold_separates_the_rows():
    fit = fit_threshold([(0.1, False), (0.3, False), (0.34, True), (0.9, True), (0.95, False)])
    assert 0.3 < fit.threshold <= 0.34
    assert fit.balanced_accuracy == pytest.approx(5 / 6)
    with pytest.raises(InputError, match="both"):
        fit_threshold([(0.4, True)])
