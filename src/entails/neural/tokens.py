"""Text into token ids. Nothing is ever truncated."""

import json
import re
from pathlib import Path

from tokenizers import Encoding, Tokenizer

from entails.errors import InputError, ResourceError
from entails.neural.config import MAX_TOKENS

_FILE = "tokenizer.json"
_SURROGATE = re.compile("[\ud800-\udfff]")


def write_tokenizer(source: Path, target: Path) -> None:
    """Copy a checkpoint's tokenizer, so altered that no text is cut or read as a marker."""
    settings = json.loads(source.read_bytes())
    markers = {token["content"] for token in settings["added_tokens"] if token["special"]}
    settings["added_tokens"] = [token for token in settings["added_tokens"] if not token["special"]]
    # The markers are ordinary vocabulary too. Pieces never hold a space, so this hides them.
    for entry in settings["model"]["vocab"]:
        if entry[0] in markers:
            entry[0] += " "
    settings["truncation"] = settings["padding"] = None
    (target / _FILE).write_text(json.dumps(settings, ensure_ascii=False), encoding="utf-8")


def _read_tokenizer(folder: Path) -> Tokenizer:
    try:
        return Tokenizer.from_file(str(folder / _FILE))
    except Exception as error:  # tokenizers raises plain Exception.
        raise ResourceError(
            f"Cannot load the tokenizer: {error}. Delete {folder} and it will be built again."
        ) from error


class PairTokenizer:
    def __init__(self, source: Path | Tokenizer, limit: int = MAX_TOKENS) -> None:
        """A folder is one that `write_tokenizer` has written to."""
        self._tokenizer = _read_tokenizer(source) if isinstance(source, Path) else source
        self.limit = limit
        self._markers: int = self._tokenizer.num_special_tokens_to_add(True)

    def encode(self, text: str, hypothesis: str) -> tuple[int, ...]:
        return tuple(self.encoding(text, hypothesis).ids)

    def encoding(self, text: str, hypothesis: str) -> Encoding:
        pair = self._tokenizer.post_process(self._leading(text), self._leading(hypothesis))
        if len(pair) > self.limit:
            raise InputError(
                f"The text that begins {text[:40]!r} and its hypothesis are longer than the "
                f"{self.limit} tokens that the model reads. Split the text with `windows`."
            )
        return pair

    def fits(self, text: str, hypothesis: str) -> bool:
        return len(self._leading(text)) <= self.room_beside(hypothesis)

    def room_beside(self, hypothesis: str) -> int:
        """How many tokens of text fit beside the hypothesis."""
        return self.limit - self._markers - len(self._leading(hypothesis))

    def token_starts(self, text: str, start: int) -> list[int]:
        """Where the tokens of `text[start:]` begin: all of them, or more than the model reads."""
        return [start + offset for offset, _ in self._leading(text, start).offsets]

    def _leading(self, text: str, start: int = 0) -> Encoding:
        # Stop once the text is plainly too long: tokenizing a whole book takes gigabytes.
        characters = 8 * self.limit
        while True:
            # One character for another, so that offsets stay true.
            piece = _SURROGATE.sub("\ufffd", text[start : start + characters])
            tokens: Encoding = self._tokenizer.encode(piece, add_special_tokens=False)
            if start + characters >= len(text) or len(tokens) > 1.25 * self.limit:
                return tokens
            characters *= 2
