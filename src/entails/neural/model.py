"""The NLI model as the rest of the package sees it."""

from __future__ import annotations

import threading
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from entails.errors import InputError
from entails.resources import DEFAULT_MODEL, Checkpoint, cached, find_checkpoint

if TYPE_CHECKING:
    from entails.neural.tokens import PairTokenizer

# Raise this whenever `convert` writes something different, so that cached graphs are rebuilt.
GRAPH_FORMAT = 3
DEVICES = ("cpu", "cuda")


class Scores(NamedTuple):
    """Probabilities that sum to one."""

    entailment: float
    contradiction: float
    unknown: float


class NliModel:
    """A DeBERTa-v3 NLI checkpoint, by Hugging Face name or folder. Safe across threads.

    Nothing is downloaded, imported or loaded until a method needs it. `threads` defaults to
    the number of CPUs that the process may use.
    """

    is_two_way = False  # then `unknown` holds the probability of all that is not entailment

    def __init__(
        self,
        name_or_folder: str | Path = DEFAULT_MODEL,
        threads: int | None = None,
        device: str = "cpu",
    ) -> None:
        if device not in DEVICES:
            raise InputError(f"There is no device {device!r}. Choose from: {', '.join(DEVICES)}.")
        if device == "cuda":
            self._require_cuda()
        self._device = device
        self._checkpoint = self._find(name_or_folder)
        self._threads = threads
        self._loading = threading.Lock()
        self._loaded_tokenizer: PairTokenizer | None = None
        self._sessions: dict[str, Any] = {}

    @property
    def signature(self) -> str:
        return f"{self._checkpoint.name}@{self._checkpoint.revision[:8]}"

    def prepare(self) -> Path:
        """Download the checkpoint and build its graph, unless cached. Returns its folder."""
        return cached(f"graphs/{self._checkpoint.revision}-v{GRAPH_FORMAT}", self._convert)

    def predict(self, pairs: Sequence[tuple[str, str]]) -> list[Scores]:
        """Score (text, hypothesis) pairs, in order. A pair that does not fit is an `InputError`."""
        return self._scores(pairs, is_exact=True)

    def estimate(self, pairs: Sequence[tuple[str, str]]) -> list[Scores]:
        """The same in 8-bit arithmetic: 1.6 times as fast, with log odds off by about 0.1."""
        return self._scores(pairs, is_exact=self._device != "cpu")

    def _scores(self, pairs: Sequence[tuple[str, str]], is_exact: bool) -> list[Scores]:
        if not pairs:
            return []
        from entails.neural.runtime import probabilities

        encoded = [self._tokenizer().encode(text, hypothesis) for text, hypothesis in pairs]
        scores = probabilities(self._session(is_exact), set(encoded))
        return [Scores(*scores[tokens]) for tokens in encoded]

    def fits(self, text: str, hypothesis: str) -> bool:
        """Whether the model can read the pair whole."""
        return self._tokenizer().fits(text, hypothesis)

    def windows(self, text: str, hypothesis: str) -> list[tuple[int, int]]:
        """Overlapping character ranges that cover the text, each fitting beside the hypothesis."""
        from entails.neural.windows import windows

        return windows(self._tokenizer(), text, hypothesis)

    def _require_cuda(self) -> None:
        from entails.neural.runtime import require_cuda

        require_cuda()

    def _find(self, name_or_folder: str | Path) -> Checkpoint:
        return find_checkpoint(name_or_folder)

    def _convert(self, target: Path) -> None:
        from entails.neural.convert import convert

        convert(self._checkpoint, target)

    def _tokenizer(self) -> PairTokenizer:
        with self._loading:
            if self._loaded_tokenizer is None:
                self._loaded_tokenizer = self._load_tokenizer()
            return self._loaded_tokenizer

    def _load_tokenizer(self) -> PairTokenizer:
        from entails.neural.tokens import PairTokenizer

        return PairTokenizer(self.prepare())

    def _session(self, is_exact: bool) -> Any:
        from entails.neural.runtime import EXACT, QUICK, open_session

        with self._loading:
            folder = self.prepare()
            name = EXACT if is_exact or not (folder / QUICK).exists() else QUICK
            if name not in self._sessions:
                # Beside the quick graph, the exact one is seldom used, and not worth its memory.
                packed = QUICK not in self._sessions
                self._sessions[name] = open_session(
                    folder / name, self._threads, self._device, packed
                )
            return self._sessions[name]
