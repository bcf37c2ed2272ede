"""spaCy's English pipeline, from conda-forge. Users need no conda."""

from pathlib import Path

from entails.errors import ResourceError
from entails.resources.cache import cached
from entails.resources.checksums import require_checksum

PARSER_VERSION = "en_core_web_md-3.8.0"

_CHANNEL = "conda-forge"
_ARCHIVE = "spacy-model-en_core_web_md-3.8.0-pyhd8ed1ab_0.conda"
_SHA256 = "7f17980c348cfb26040533a7f94aa228740375c5645256b1861a52a546f14a6c"
_BYTES = 30_413_130
_TIMEOUT_SECONDS = 900


def parser_folder() -> Path:
    """The folder that `spacy.load` takes, downloaded on first use."""
    return cached(f"parsers/{PARSER_VERSION}", _install)


def _install(folder: Path) -> None:
    from tempfile import TemporaryDirectory

    from rattler.package_streaming import extract

    with TemporaryDirectory(dir=folder) as scratch:
        archive = Path(scratch, _ARCHIVE)
        _download(archive)
        require_checksum(archive, _SHA256)
        try:
            extract(archive, Path(scratch))
        except Exception as error:  # rattler's errors share no base class.
            raise OSError(error) from error
        for entry in Path(scratch, "site-packages", "en_core_web_md", PARSER_VERSION).iterdir():
            entry.rename(folder / entry.name)


def _download(archive: Path) -> None:
    import asyncio
    from concurrent.futures import ThreadPoolExecutor

    from rattler import Channel, Client
    from rattler.networking import RetryMiddleware
    from rattler.package_streaming import download_to_writer
    from tqdm import tqdm

    url = f"{Channel(_CHANNEL).base_url}noarch/{_ARCHIVE}"
    client = Client([RetryMiddleware()], timeout=_TIMEOUT_SECONDS)
    # A thread of its own, because a notebook already runs an event loop in this one.
    # On Ctrl-C the file closes before the thread is awaited, which ends the download.
    with (
        ThreadPoolExecutor(1) as thread,
        archive.open("wb") as file,
        tqdm.wrapattr(file, "write", total=_BYTES, desc=PARSER_VERSION, disable=None) as writer,
    ):
        try:
            thread.submit(asyncio.run, download_to_writer(client, url, writer)).result()
        except Exception as error:
            raise ResourceError(
                f"Cannot download the parser {PARSER_VERSION} from {_CHANNEL}: {error}. "
                "Check the connection, or run `entails fetch` on a machine that has one "
                "and point ENTAILS_CACHE at a copy of its cache."
            ) from error
