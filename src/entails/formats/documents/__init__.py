"""Source documents as text. Formats with markup become light Markdown, so one layout serves all."""

from entails.formats.documents.corpus import read_documents
from entails.formats.documents.document import Document
from entails.formats.documents.reading import read_document
from entails.formats.documents.records import record_text

__all__ = ["Document", "read_document", "read_documents", "record_text"]
