"""What every engine offers. An engine itself only has to judge a batch of valid pairs."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Literal, TypeVar, overload

from entails.errors import InputError
from entails.proof import Judgement

Item = TypeVar("Item")
Result = TypeVar("Result")
Pair = tuple[str, str]
_BATCH = 256  # pairs read ahead, so that the parser and the model get full batches


class Engine(ABC):
    @property
    @abstractmethod
    def signature(self) -> str: ...

    @abstractmethod
    def prepare(self) -> None:
        """Download and build whatever the engine needs, so that it can work offline."""

    @abstractmethod
    def _judge_batch(self, pairs: Sequence[Pair]) -> list[Judgement]: ...

    def exact(self) -> "Engine":
        """The same engine without shortcuts in its arithmetic, for when probabilities decide."""
        return self

    def judge(self, text: str, hypothesis: str) -> Judgement:
        return self._judge_batch([checked((text, hypothesis))])[0]

    @overload
    def judge_all(
        self, pairs: Iterable[Pair], on_error: Literal["raise"] = ...
    ) -> Iterator[Judgement]: ...

    @overload
    def judge_all(
        self, pairs: Iterable[Pair], on_error: Literal["yield"]
    ) -> Iterator[Judgement | InputError]: ...

    def judge_all(
        self, pairs: Iterable[Pair], on_error: str = "raise"
    ) -> Iterator[Judgement | InputError]:
        """Stream judgements in order. With "yield", a bad pair gives its error in its place."""
        if on_error not in ("raise", "yield"):
            raise InputError(f"on_error must be 'raise' or 'yield', not {on_error!r}.")
        remaining = iter(pairs)
        while batch := list(islice(remaining, _BATCH)):
            for result in attempted(self._judge_unchecked, batch):
                if isinstance(result, InputError) and on_error == "raise":
                    raise result
                yield result

    def _judge_unchecked(self, pairs: Sequence[Pair]) -> list[Judgement]:
        return self._judge_batch([checked(pair) for pair in pairs])


def attempted(
    work: Callable[[Sequence[Item]], Sequence[Result]], batch: Sequence[Item]
) -> Sequence[Result | InputError]:
    """A result for each item, or in its place the error that it causes."""
    try:
        return work(batch)
    except InputError as error:
        if len(batch) == 1:
            return [error]
    # Halve the batch until the bad item stands alone.
    middle = len(batch) // 2
    return [*attempted(work, batch[:middle]), *attempted(work, batch[middle:])]


def checked(pair: Pair) -> Pair:
    if not isinstance(pair, tuple | list) or len(pair) != 2:
        raise InputError(
            f"A pair must be (text, hypothesis), not a {type(pair).__name__} like this."
        )
    for name, value in zip(("text", "hypothesis"), pair, strict=True):
        if not isinstance(value, str):
            raise InputError(f"The {name} must be a string, not {type(value).__name__}.")
        if not any(character.isalnum() for character in value):
            raise InputError(f"The {name} is empty" + (" of words." if value.strip() else "."))
    return pair[0], pair[1]
