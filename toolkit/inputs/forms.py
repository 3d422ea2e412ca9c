"""Checking what users write, with pydantic, and saying plainly what is wrong."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from toolkit.inputs.errors import InvalidInput, Malformed, shown
from toolkit.inputs.form_names import complaint_at, respelt
from toolkit.inputs.limits import LARGEST_NUMBER, MOST_FORM_VALUES, check_extent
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
    """Named fields. Case, width and spacing do not matter, but a misspelt name is refused."""

    model_config = ConfigDict(frozen=True, extra="forbid")
    most_values: ClassVar[int] = MOST_FORM_VALUES

    @model_validator(mode="before")
    @classmethod
    def _has_named_fields(cls, data: Any) -> Any:
        if not isinstance(data, Mapping):
            raise ValueError(f"expected named fields, found {shown(data)}")
        return data

    @classmethod
    def read(cls, data: Any) -> Self:
        try:
            check_extent(data, cls.most_values)
            return cls.model_validate(respelt(data, cls))
        except ValidationError as error:
            details = error.errors(include_url=False)[:_MOST_COMPLAINTS]
            raise Malformed("; ".join(map(_complaint, details))) from None
        except InvalidInput as error:
            raise Malformed(str(error)) from None


def _complaint(detail: Mapping[str, Any]) -> str:
    if detail["type"] == "value_error":
        cause = str(detail["ctx"]["error"])
    elif detail["type"] == "missing":
        cause = "this field is required"
    else:
        cause = f"{detail['msg'].removeprefix('Input ')}, found {shown(detail['input'])}"
    if detail["type"] == "int_type" and isinstance(detail["input"], str):
        cause += " (a number is written without quotes)"
    return complaint_at(tuple(step for step in detail["loc"] if step != "[key]"), cause)
