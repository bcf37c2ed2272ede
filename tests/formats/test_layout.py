from entails.formats.layout import blocks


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
