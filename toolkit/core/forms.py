"""Checking what users write, with pydantic, and saying plainly what is wrong."""

from __future__ import annotations

import reprlib
from collections.abc import Mapping
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from toolkit.core.errors import InvalidInput, unknown_name

Whole = Annotated[int, Field(strict=True)]
Count = Annotated[int, Field(strict=True, ge=0)]
Positive = Annotated[int, Field(strict=True, ge=1)]
Flag = Annotated[bool, Field(strict=True)]

_MOST_COMPLAINTS = 3


class Form(BaseModel):
    """Named fields. One that is misspelt is refused, never ignored."""

    model_config = ConfigDict(frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_fields(cls, data: Any) -> Any:
        if not isinstance(data, Mapping):
            raise ValueError(f"expected named fields, found {reprlib.repr(data)}")
        for name in data:
            if name not in cls.model_fields:
                raise ValueError(unknown_name("field", name, cls.model_fields))
        return data

    @classmethod
    def read(cls, data: Any) -> Self:
        try:
            return cls.model_validate(data)
        except ValidationError as error:
            complaints = [_complaint(detail) for detail in error.errors()[:_MOST_COMPLAINTS]]
            raise InvalidInput("; ".join(complaints)) from None


def _complaint(detail: Mapping[str, Any]) -> str:
    if detail["type"] == "value_error":
        cause = str(detail["ctx"]["error"])
    elif detail["type"] == "missing":
        cause = "this field is required"
    else:
        cause = f"{detail['msg'].removeprefix('Input ')}, found {reprlib.repr(detail['input'])}"
    steps = (f"[{step}]" if isinstance(step, int) else f".{step}" for step in detail["loc"])
    place = "".join(steps).removeprefix(".")
    return f"{place}: {cause}" if place else cause
