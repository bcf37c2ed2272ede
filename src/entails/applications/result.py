"""What the results of all the applications have in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar

from entails.proof import FORMAT
from entails.proof.plain import plain_fields
from entails.render.sheets import Sheet, sheet_fragment, sheet_text, sheet_view

if TYPE_CHECKING:
    from rich.console import RenderableType


@dataclass(frozen=True, kw_only=True)
class Result(ABC):
    """Its fields are plain data and judgements, so that a saved one can be read back."""

    columns: ClassVar[tuple[str, ...]]  # of a spreadsheet, between `id` and `signature`

    id: str | None = None
    signature: str = ""

    @abstractmethod
    def sheet(self) -> Sheet:
        """What a reader is shown."""

    @staticmethod
    @abstractmethod
    def cells(saved: Mapping[str, Any]) -> Iterable[Mapping[str, Any]]:
        """The rows of a spreadsheet, from what `to_dict` gave."""

    def to_dict(self) -> dict[str, Any]:
        own = plain_fields(self)
        signature = own.pop("signature")
        return {"format": FORMAT, **own, "signature": signature}

    def __str__(self) -> str:
        return sheet_text(self.sheet())

    def __rich__(self) -> "RenderableType":
        return sheet_view(self.sheet())

    def _repr_html_(self) -> str:
        return sheet_fragment(self.sheet())
