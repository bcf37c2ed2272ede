"""Cost schemes: what each edit costs, and on which words. They are data, and never run."""

import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from entails.errors import InputError
from entails.formats.source import open_source

SCHEMES = Path(__file__).parent / "schemes"

Flag = Literal["content", "name", "number", "negation", "negated"]
Wording = Literal["word", "lemma", "stem", "pos", "tag", "role", "entity", "referent"]
Attribute = Literal[Flag, Wording]
Counterpart = Literal["same", "related", "opposed", "none"]
Component = Literal["neg", "coref", "lex", "backup"]
Resource = Literal["files", "wordnet", "lsa"]
RuleKind = Literal["entailment", "contradiction"]
Conditions = dict[Literal[Attribute, "counterpart"], bool | str | tuple[str, ...]]
Cost = Annotated[float, Field(ge=0, le=1e6)]

COMPONENTS: tuple[Component, ...] = get_args(Component)
_CHOICES = {"counterpart": get_args(Counterpart), "pos": ("n", "v", "a", "r", "")}
_ONLY_OF_TWO_WORDS = ("same", "different", "rule", "resources", "min_probability")


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class Line(_Strict):
    name: str = Field(min_length=1)
    cost: Cost
    times_probability: float = Field(0.0, ge=-1e6, le=1e6)  # is added to the cost
    tune: tuple[Cost, Cost] | None = None  # the costs that an optimizer may try
    component: Component = "backup"
    text: Conditions = {}
    hypothesis: Conditions = {}
    same: tuple[Attribute, ...] = ()
    different: tuple[Attribute, ...] = ()
    rule: RuleKind | None = None
    resources: tuple[Resource, ...] = ()  # all of them, if none is named
    min_probability: float = Field(0.0, ge=0, le=1)

    @model_validator(mode="after")
    def _check(self) -> Self:
        for attribute, wanted in (*self.text.items(), *self.hypothesis.items()):
            _check_condition(attribute, wanted)
        low, high = self.tune or (self.cost, self.cost)
        if not low <= self.cost <= high or (self.tune and low == high):
            raise ValueError("tune must be [lowest, highest], with the cost between them")
        if low + self.times_probability < 0:
            raise ValueError("times_probability would make the cost negative")
        if not self.rule and (self.times_probability or self.resources or self.min_probability):
            raise ValueError("times_probability, min_probability and resources need a rule")
        return self


def _check_condition(attribute: str, wanted: bool | str | tuple[str, ...]) -> None:
    is_flag = attribute in get_args(Flag)
    if is_flag != isinstance(wanted, bool):
        raise ValueError(f"{attribute} must be {'true or false' if is_flag else 'a string'}")
    if (choices := _CHOICES.get(attribute)) and not set(allowed(wanted)) <= set(choices):
        raise ValueError(f"{attribute} must be one of {', '.join(map(repr, choices))}")
    if attribute in ("word", "lemma", "stem", "referent") and str(wanted) != str(wanted).lower():
        raise ValueError(f"{attribute} must be in lower case")


def allowed(wanted: bool | str | tuple[str, ...]) -> tuple[bool | str, ...]:
    return wanted if isinstance(wanted, tuple) else (wanted,)


class Scheme(_Strict):
    """For each edit, the first line that fits applies. Where none does, no word is substituted."""

    format: Literal[1] = 1
    delete: tuple[Line, ...]
    insert: tuple[Line, ...]
    substitute: tuple[Line, ...]

    @model_validator(mode="after")
    def _check(self) -> Self:
        for kind, lines, other in (
            ("delete", self.delete, "hypothesis"),
            ("insert", self.insert, "text"),
        ):
            for line in lines:
                if stray := [key for key in (other, *_ONLY_OF_TWO_WORDS) if getattr(line, key)]:
                    raise ValueError(f"the {kind} line {line.name!r} cannot have {stray[0]}")
            if not lines or lines[-1].text or lines[-1].hypothesis:
                raise ValueError(f"the last {kind} line must have no conditions, to fit any word")
            if lines[-1].component != "backup":
                raise ValueError(f"the last {kind} line must belong to the backup")
        return self

    @property
    def lines(self) -> tuple[Line, ...]:
        return (*self.delete, *self.insert, *self.substitute)

    def with_costs(self, costs: Sequence[float]) -> "Scheme":
        """`costs` has one for each of the `lines`."""
        remaining = iter(costs)
        changed = {
            kind: tuple(line.model_copy(update={"cost": next(remaining)}) for line in lines)
            for kind, lines in self
            if kind != "format"
        }
        return self.model_copy(update=changed)


def read_scheme(path: Path) -> Scheme:
    with open_source(path) as source:
        content = source.join(source.lines())
    try:
        return Scheme.model_validate(tomllib.loads(content))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise InputError(f"The cost scheme {path} is not valid TOML: {error}.") from None
    except ValidationError as error:
        raise InputError(f"The cost scheme {path}{_described(error.errors()[0])}.") from None


def _described(fault: Any) -> str:
    """Such as ", insert 2, cost: Field required"."""
    steps = (f" {at + 1}" if isinstance(at, int) else f", {at}" for at in fault["loc"][:4])
    cause = "no such key" if fault["type"] == "extra_forbidden" else fault["msg"]
    return f"{''.join(steps)}: {cause.removeprefix('Value error, ')}"
