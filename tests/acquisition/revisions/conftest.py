from xml.sax.saxutils import escape

import pytest

HEAD = """<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.10/" xml:lang="en">
<siteinfo>
<namespaces><namespace key="0"/><namespace key="1">Talk</namespace></namespaces></siteinfo>
"""


@pytest.fixture(scope="session")
def export():
    """The XML of an export, from each title's versions. Pages are numbered by their titles."""

    def page(title, versions, year):
        revisions = (
            f"<revision><id>{year}{number}</id><timestamp>{year}-01-01T00:00:00Z</timestamp>"
            f'<text xml:space="preserve">{escape(text)}</text></revision>\n'
            for number, text in enumerate(versions, 1)
        )
        header = f"<title>{title}</title><id>{sum(title.encode())}</id>"
        return f"<page>{header}\n{''.join(revisions)}</page>\n"

    def write(pages, year=2009):
        return (
            f"{HEAD}{''.join(page(*each, year) for each in pages.items())}</mediawiki>\n".encode()
        )

    return write
