"""Checking what users write, with pydantic, and saying plainly what is wrong."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from itertools import groupby, islice
from typing import Annotated, Any, ClassVar, Literal, Self, get_args, get_origin

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    field_validator,
    model_validator,
)

from toolkit.inputs.errors import InvalidInput, Malformed, shortened, shown, unknown_name
from toolkit.inputs.limits import LARGEST_NUMBER, MOST_FORM_VALUES, check_extent
from toolkit.inputs.names import Names, with_keys
from toolkit.inputs.normalise import plain

Whole = Annotated[int, Field(strict=True, ge=-LARGEST_NUMBER, le=LARGEST_NUMBER)]
Count = Annotated[int, Field(strict=True, ge=0, le=LARGEST_NUMBER)]
Positive = Annotated[int, Field(strict=True, ge=1, le=LARGEST_NUMBER)]
Seed = Annotated[int, Field(strict=True)]
Flag = Annotated[bool, Field(strict=True)]

# Text that is made plain before it is checked. A `str` is free text, and stays as it is written.
Name = Annotated[str, BeforeValidator(lambda text: plain(text) if isinstance(text, str) else text)]

# For a list that may be very long, so that it cannot bring as many complaints as it has items.
UNTIL_FIRST_MISTAKE = Field(fail_fast=True)

_MOST_COMPLAINTS = 3


class Form(BaseModel):
    """The fields of a file, or of a part of one.

    In a field's name or a `Literal`, case, width and spacing do not matter, but a misspelling is
    refused.

    >>> class Piece(Form):
    ...     colour: Literal["red", "blue"]
    >>> Piece.read({"Colour": " RED"})
    Piece(colour='red')
    """

    model_config = ConfigDict(frozen=True, extra="forbid")
    most_values: ClassVar[int] = MOST_FORM_VALUES

    @classmethod
    def read(cls, data: Any) -> Self:
        """The form that the data fills in. Raises InvalidInput, which names the field."""
        try:
            check_extent(data, cls.most_values)
            return cls.model_validate(data)
        except ValidationError as error:
            raise Malformed(_complaints(error.errors(include_url=False))) from None
        except InvalidInput as error:
            raise Malformed(str(error)) from None

    @model_validator(mode="before")
    @classmethod
    def _read_field_names(cls, data: Any) -> Any:
        if not isinstance(data, Mapping):
            raise ValueError(f"expected named fields, found {shown(data)}")
        if data.keys() <= _fields_of(cls):  # as in any file that we wrote, and much quicker
            return dict(data)
        return Names(cls.model_fields).read_keys("field", data)

    @field_validator("*", mode="wrap")
    @classmethod
    def _read_literals(cls, value: Any, validate: Callable[[Any], Any], info: Any) -> Any:
        names = _names_for(cls, info.field_name)
        checked = validate(names.find_all(value) if names else value)
        if isinstance(checked, dict) and len(checked) < len(value):  # two keys became one
            with_keys(value, map(plain, value))  # which refuses them by name
        return checked


@cache
def _fields_of(form: type[Form]) -> set[str]:
    return set(form.model_fields)


@cache
def _names_for(form: type[Form], field: str) -> Names | None:
    literals = _literals_in(form.model_fields[field].annotation)
    return Names(literals) if literals else None


def _literals_in(kind: Any) -> tuple[str, ...]:
    if get_origin(kind) is Literal:
        return get_args(kind)
    return sum(map(_literals_in, get_args(kind)), ())


def _complaints(errors: Sequence[Mapping[str, Any]]) -> str:
    found = []
    for place, at_place in islice(groupby(errors, _place), _MOST_COMPLAINTS):
        cause = _cause(*at_place)
        found.append(f"{place}: {cause}" if place else cause)
    return "; ".join(found)


def _place(error: Mapping[str, Any]) -> str:
    """Such as "players[0].coins". Pydantic adds steps for a bad key and for a union's parts."""
    steps = [step for step in error["loc"] if not str(step).startswith("literal[")]
    if steps[-1:] == ["[key]"]:
        del steps[-2:]
    parts = (f"[{step}]" if isinstance(step, int) else f".{shortened(step)}" for step in steps)
    return "".join(parts).removeprefix(".")


def _cause(error: Mapping[str, Any], *others: Mapping[str, Any]) -> str:
    """What is wrong at one place. A union of Literals brings an error for each of them."""
    kind, value = error["type"], error["input"]
    if kind == "value_error":
        return str(error["ctx"]["error"])
    if kind == "missing":
        return "this field is required"
    if kind == "literal_error" and isinstance(value, str):
        expected = dict.fromkeys(each["msg"] for each in (error, *others) if each["type"] == kind)
        return unknown_name("name", value, re.findall("'(.*?)'", " ".join(expected)))
    is_quoted = kind == "int_type" and isinstance(value, str) and value.strip(" -").isdecimal()
    advice = " (a number is written without quotes)" if is_quoted else ""
    return f"{error['msg'].removeprefix('Input ')}, found {shown(value)}{advice}"
