"""Sources with all that is worked out about them before any claim is known."""

from entails.analysis.parsing.parser import Parser
from entails.documents.citations import Numbering
from entails.documents.references import References
from entails.documents.sources import Source, Sources


class Library:
    """Keep one to check many answers against the same sources. It is safe across threads."""

    def __init__(self, source: Source, parser: Parser) -> None:
        self.sources = Sources(source, parser)
        self.references = References(self.sources)
        self.numbering = Numbering(self.sources)

    @property
    def texts(self) -> dict[str, str]:
        return {document.name: document.text for document in self.sources.documents}

    @property
    def warnings(self) -> tuple[str, ...]:
        documents = self.sources.documents
        return tuple(f"{each.name}: {warning}" for each in documents for warning in each.warnings)
