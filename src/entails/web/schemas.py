"""The rows that the service takes. No field names a file, a model or a rule."""

from typing import Annotated, Any, Literal

from pydantic import (
    AliasChoices,
    Base64Bytes,
    BaseModel,
    ConfigDict,
    Field,
    StrictInt,
    model_validator,
)

from entails.formats.check_rows import CHECK_ROWS
from entails.formats.pairs import PAIRS

# Ignoring one of these would give a verdict by another engine than the client believes.
_SERVERS_OWN = ("engine", "model", "parser", "rules", "only", "today", "device", "language")


class _Row(BaseModel):
    """Other fields, such as a gold label, are ignored, as they are in a file."""

    id: str | StrictInt | None = None

    @property
    def name(self) -> str | None:
        return None if self.id is None else str(self.id)

    @model_validator(mode="before")
    @classmethod
    def _refuse_options(cls, row: Any) -> Any:
        if isinstance(row, dict) and (named := [each for each in _SERVERS_OWN if each in row]):
            raise ValueError(f"'{named[0]}' is chosen when the service starts, not in a request")
        return row


class PairRequest(_Row):
    model_config = ConfigDict(
        json_schema_extra={
            "examples": [{"text": "Ada sold a rye loaf.", "hypothesis": "Ada sold a loaf."}]
        }
    )

    text: str = Field(
        validation_alias=AliasChoices(*PAIRS.names["text"]), description="What is taken as true."
    )
    hypothesis: str = Field(
        validation_alias=AliasChoices(*PAIRS.names["hypothesis"]), description="The claim to judge."
    )
    without: list[str] = Field([], description="Phenomena or categories to leave out.")


class Upload(BaseModel):
    name: str = Field(description="For the report, and its suffix for the format.")
    content: Base64Bytes = Field(description="Text, Markdown, HTML, PDF, docx, JSON or CSV.")


class CheckRequest(_Row):
    model_config = ConfigDict(
        json_schema_extra={
            "examples": [{"source": "The rent is $900 a month.", "answer": "The rent is $950."}]
        }
    )

    source: str | dict[str, Any] | list[str | dict[str, Any]] = Field(
        [],
        validation_alias=AliasChoices(*CHECK_ROWS.names["source"]),
        description="A text, a record, or a list of these. A string is never read as a path.",
    )
    files: list[Upload] = Field([], description="More sources, in Base64.")
    answer: str = Field("", validation_alias=AliasChoices(*CHECK_ROWS.names["answer"]))
    answer_file: Upload | None = Field(None, description="In the place of `answer`.")
    question: str | None = Field(None, validation_alias=AliasChoices(*CHECK_ROWS.names["question"]))
    threshold: Annotated[float, Field(gt=0, le=1)] | None = None
    require: Literal["proof"] | None = None


class Error(BaseModel):
    error: str = Field(description="The cause. An error is never given as a verdict.")


class Health(BaseModel):
    status: Literal["ok"]
    signature: str
