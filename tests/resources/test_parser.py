import asyncio

import pytest
import spacy

from entails.errors import ResourceError
from entails.resources import PARSER_VERSION, parser_folder

DOWNLOAD = "rattler.package_streaming.download_to_writer"


def test_the_real_parser_downloads_even_inside_a_notebooks_event_loop(empty_cache, capsys):
    async def cell():
        return parser_folder()

    nlp = spacy.load(asyncio.run(cell()))
    assert f"en_{nlp.meta['name']}-{nlp.meta['version']}" == PARSER_VERSION
    assert [token.dep_ for token in nlp("Ada sold bread")] == ["nsubj", "ROOT", "dobj"]
    assert not any(path.is_symlink() for path in empty_cache.rglob("*"))
    assert capsys.readouterr().out == ""


def test_an_altered_download_is_discarded(empty_cache, monkeypatch):
    async def altered(client, url, writer):
        writer.write(b"<html>Sign in to use this network</html>")

    monkeypatch.setattr(DOWNLOAD, altered)
    with pytest.raises(ResourceError, match="SHA-256"):
        parser_folder()
    assert not any(path.is_dir() for path in (empty_cache / "parsers").iterdir())


def test_a_lost_connection_is_explained(empty_cache, monkeypatch):
    async def lost(client, url, writer):
        writer.write(b"the beginning")
        raise RuntimeError("connection reset")

    monkeypatch.setattr(DOWNLOAD, lost)
    with pytest.raises(ResourceError, match=r"connection reset.*entails fetch"):
        parser_folder()
