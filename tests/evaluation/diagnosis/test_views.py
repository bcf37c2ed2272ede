from lxml import html

NEGATION, MODIFIER = "syntactic:negation", "syntactic:modifier"


def opened_by(page, link):
    """The ids of the pairs that a cell shows: those with the classes of the heading it links to."""
    heading = page.get_element_by_id(link.get("href")[1:])
    is_total = link.xpath("ancestor::tr[@class='total']")
    row, column = heading.get("class").split()
    wanted = {column} if is_total else {row, column}
    articles = heading.xpath("following-sibling::article")
    return [each.findtext(".//*[@class='id']") for each in articles if wanted <= set(each.classes)]


def test_each_cell_opens_its_own_failing_pairs(study):
    study.add("e", "u")
    study.add("e", "e", 1, NEGATION)
    study.add("c", "e", 2, NEGATION)
    study.add("e", "c", 1, MODIFIER)
    study.add("u", "e", 1, MODIFIER)
    page = html.fromstring(study.diagnose().to_html())
    shown = {
        row.findtext("th"): [opened_by(page, link) for link in row.xpath("td[position() < 3]/a")]
        for row in page.xpath("//table[@class='heat']/tbody/tr")
    }
    assert shown == {
        "original pairs": [["1"]],
        "syntactic": [["5"], ["3", "4", "6"]],
        "negation": [[], ["3", "4"]],
        "modifier": [["5"], ["6"]],
    }
    assert len(page.xpath("//article")) == 6  # each once, however many systems fail it


def test_users_text_stays_text(study):
    markup = "<script>alert(1)</script>[red]\x1b[2J"
    study.add("c", "e", 1, f"my:{markup}", id=markup, text=markup, instantiation=markup)
    result = study.diagnose({markup: study.system})
    page = html.fromstring(result.to_html())
    assert not page.xpath("//script | //link | //*[@src]")
    assert "<script>alert(1)</script>" in page.find(".//dd").text_content()
    assert "[red]" in str(result)
    assert "\x1b" not in str(result)
    assert "Accuracy by phenomenon" in html.fromstring(result._repr_html_()).get("srcdoc")
