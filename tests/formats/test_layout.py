import random
import re

import pytest

from entails.formats.layout import blocks, cells


def outline(text):
    def words(block):
        return block and text[block.start : block.end]

    return [(block.kind, words(block), words(block.parent)) for block in blocks(text)]


def test_items_stand_under_their_lead_in_and_the_list_ends():
    assert outline("We supply:\r\n- ink\r\n2) paper\r\n\r\nPrices are fixed.") == [
        ("paragraph", "We supply:", None),
        ("item", "ink", "We supply:"),
        ("item", "paper", "We supply:"),
        ("paragraph", "Prices are fixed.", None),
    ]


def test_wrapped_lines_stay_one_paragraph():
    text = "The ferry that serves the outer islands was sold to\nNorvik in the spring."
    assert outline(text) == [("paragraph", text, None)]


def test_a_heading_governs_until_the_next():
    assert outline("# Myths\nBats are blind.\n\nFacts\n\nBats can see.") == [
        ("heading", "Myths", None),
        ("paragraph", "Bats are blind.", "Myths"),
        ("heading", "Facts", None),
        ("paragraph", "Bats can see.", "Facts"),
    ]


def parents(text):
    return {words: parent for _, words, parent in outline(text)}


def test_headings_nest_by_level():
    text = (
        "Myths\n=====\n\n## Animals ##\n### Bats\nThey are blind.\n\nPlants\n---\nOaks walk.\n# C#"
    )
    assert parents(text) == {
        "Myths": None,
        "Animals": "Myths",
        "Bats": "Animals",
        "They are blind.": "Bats",
        "Plants": "Myths",
        "Oaks walk.": "Plants",
        "C#": None,
    }


def test_lists_nest_by_indentation():
    text = "Pack:\n1. food\n   1. rice\n      - brown\n   2. tea\n\n   Keep it dry.\n2. maps"
    assert parents(text) == {
        "Pack:": None,
        "food": "Pack:",
        "rice": "food",
        "brown": "rice",
        "tea": "food",
        "Keep it dry.": "food",
        "maps": "Pack:",
    }


def test_rows_stand_under_their_header():
    assert outline(
        "Fares:\n\n| Route | Fare |\n|:--|--:|\n| Oslo | 4 |\n| - | - |\nNo refunds."
    ) == [
        ("paragraph", "Fares:", None),
        ("header", "| Route | Fare |", "Fares:"),
        ("row", "| Oslo | 4 |", "| Route | Fare |"),
        ("row", "| - | - |", "| Route | Fare |"),
        ("paragraph", "No refunds.", "Fares:"),
    ]


@pytest.mark.parametrize(
    ("row", "expected"),
    [("| a | b |", ["a", "b"]), ("a|b", ["a", "b"]), (r"| | x \| y | |", ["", "x | y", ""])],
)
def test_cells(row, expected):
    assert cells(row) == expected


def test_turns_keep_their_speaker_and_their_wrapped_lines():
    turns = ["Alice: I sent it to\nNorvik.\nDid it come?", "Dr. Bo Li: not yet", "Alice: Odd."]
    assert outline("\n".join(turns)) == [("turn", turn, None) for turn in turns]


@pytest.mark.parametrize("text", ["Note: it rained.", "She said: go.\nHe said: no."])
def test_a_colon_does_not_make_a_dialogue(text):
    assert outline(text) == [("paragraph", text, None)]


def test_front_matter_and_fenced_code_are_code():
    front, code = "---\ntitle: Fares\n---", "```sh\n# no heading\n\n- no item\n```"
    assert outline(f"{front}\nRun it.\n{code}") == [
        ("code", front, None),
        ("paragraph", "Run it.", None),
        ("code", code, None),
    ]


def test_clauses_nest_by_their_numbers():
    text = """ARTICLE IV
DUTIES
4.1 The Tenant shall not, without the written consent of the
Landlord or an agent:
(a) keep pets; or
(b) sublet to:
(i) a company;
(ii) a minor.
A guest is no subtenant.
(c) smoke.
4.2 The Landlord shall:
4.2.1 heat the flat.
Section 5. Rent
It is due monthly."""
    found = blocks(text)
    assert [(block.label, block.parent and block.parent.label) for block in found] == [
        ("IV", None),
        ("4.1", "IV"),
        ("a", "4.1"),
        ("b", "4.1"),
        ("i", "b"),
        ("ii", "b"),
        ("", "IV"),
        ("c", "4.1"),
        ("4.2", "IV"),
        ("4.2.1", "4.2"),
        ("5", "IV"),
        ("", "5"),
    ]
    assert text[found[0].start : found[0].end] == "DUTIES"


def test_numbering_survives_gaps_and_definitions_in_between():
    text = "1 Terms\n1.1 In this lease:\n“Flat” means:\n(a) the rooms.\n1.2 Also:\n1.2.3 the shed."
    assert parents(text) == {
        "Terms": None,
        "In this lease:": "Terms",
        "“Flat” means:": "In this lease:",
        "the rooms.": "“Flat” means:",
        "Also:": "Terms",
        "the shed.": "Also:",
    }


def test_i_after_h_is_a_letter():
    assert set(parents("(g) ink;\n(h) pens;\n(i) tape;\n(j) glue.").values()) == {None}


@pytest.mark.parametrize(
    "text",
    [
        "The rent is to be paid in the way laid down in clause\n4.2. The Tenant pays the fees.",
        "Over the winter the price of a crossing went up by\n3.5 percent.",
        "The ferry that serves the islands was built in\n1984. It was sold later.",
        "When she took command of the ferry she was only\n29. Nobody objected.",
        "The owner may end the lease for the causes named in\nSection 5. Notice is needed.",
        "3.5 million people live there.",
        "2.4 GHz is the usual band.",
        "Section 5 of the Act was repealed.",
        "A. Smith sold the ferry.",
    ],
)
def test_a_number_in_prose_is_no_clause(text):
    assert outline(text) == [("paragraph", text, None)]


def test_a_lead_in_does_not_reach_far_but_a_caption_does():
    body = "\n\nIt rained all day." * 200 + "\n\nBats are blind."
    assert parents("The captain told us this:" + body)["Bats are blind."] is None
    assert parents("Myths:" + body)["Bats are blind."] == "Myths:"
    assert parents("Myths:\nBats are blind.\n\nFacts:\nBats see.")["Facts:"] is None


PIECES = [
    *["\n"] * 8,
    *["\n\n", "\r\n", "\r", " ", "    ", "\t", "\f", "\u2028", ":", ".", "|", "| q | z |", "|---|"],
    *["- ", "# ", "## ", "1. ", "2. ", "1.1 ", "(a) ", "(i)", "Section 2. ", "---", "===", "```"],
    *["Zq: ", "Qz", "qz", "Qz zq " * 9, "ж"],
]


@pytest.mark.parametrize("seed", range(10))
def test_blocks_are_ordered_and_leave_out_only_markers(seed):
    generator = random.Random(seed)
    for _ in range(300):
        text = "".join(generator.choices(PIECES, k=generator.randrange(60)))
        left_out, position, seen = "", 0, {None}
        for block in blocks(text):
            words = text[block.start : block.end]
            assert words and words == words.strip(), text
            assert block.start >= position and block.parent in seen, text
            left_out += text[position : block.start] + " "
            position = block.end
            seen.add(block)
        markers = r"(?:[-#=|:.\s\d]|\([ai]\)|Section)*"
        assert re.fullmatch(markers, left_out + text[position:]), text


@pytest.mark.parametrize(
    "unit", ["a:\n", "```x\n", "(a) b:\n(i) c:\n", " ", "|", "1.", "- ", "A: b\n"]
)
def test_long_and_repetitive_texts_stay_cheap_and_shallow(unit):
    hash(blocks(unit * 20_000 + "x")[-1])
