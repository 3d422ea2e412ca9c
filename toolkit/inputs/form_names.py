"""Putting the names in a form's data into their standard spelling, by the types of its fields."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel

from toolkit.inputs.errors import InvalidInput, shortened
from toolkit.inputs.names import Names, with_keys, with_plain_keys

Place = tuple[str | int, ...]  # the way to a value, as in ("players", 0, "goods")


def respelt(value: Any, kind: Any, place: Place = ()) -> Any:
    """Field names, the keys of tables and `Literal` values are names. Other text is left alone.

    So is a value of the wrong shape, for pydantic to refuse.
    """
    if value is None or isinstance(value, int):
        return value
    kind = _bare(kind)
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Literal and isinstance(value, str):
        return _at(place, lambda: _names(arguments).read("name", value))
    if origin is list and isinstance(value, list | tuple):
        return [respelt(item, arguments[0], (*place, at)) for at, item in enumerate(value)]
    if not isinstance(value, Mapping):
        return value
    if origin is dict and arguments[1] is not Any:  # with Any, it is for another form to read
        table = _at(place, lambda: _with_standard_keys(value, _bare(arguments[0])))
        return {key: respelt(item, arguments[1], (*place, key)) for key, item in table.items()}
    if isinstance(kind, type) and issubclass(kind, BaseModel):
        fields = kind.model_fields
        table = _at(place, lambda: _names(tuple(fields)).read_keys("field", value))
        return {
            name: respelt(item, fields[name].annotation, (*place, name))
            for name, item in table.items()
        }
    return value


def _with_standard_keys(table: Mapping[Any, Any], kind: Any) -> dict[Any, Any]:
    if get_origin(kind) is Literal:
        names = _names(get_args(kind))
        return with_keys(table, [names.read("name", key) for key in table])
    return dict(table) if kind is str else with_plain_keys(table)


@cache
def _bare(kind: Any) -> Any:
    """A type without its constraints or its `| None`. A choice of Literals becomes one."""
    if get_origin(kind) is Annotated and get_args(kind)[0] is not str:
        return _bare(get_args(kind)[0])
    if get_origin(kind) in (Union, UnionType):
        choices = [_bare(choice) for choice in get_args(kind) if choice is not NoneType]
        if all(get_origin(choice) is Literal for choice in choices):
            return Literal[tuple(name for choice in choices for name in get_args(choice))]
        return choices[0] if len(choices) == 1 else kind
    return kind


@cache
def _names(names: tuple[str, ...]) -> Names:
    return Names(names)


def _at(place: Place, read: Callable[[], Any]) -> Any:
    try:
        return read()
    except InvalidInput as error:
        raise InvalidInput(complaint_at(place, str(error))) from None


def complaint_at(place: Place, cause: str) -> str:
    """
    >>> complaint_at(("players", 0, "coins"), "too few")
    'players[0].coins: too few'
    """
    steps = (f"[{step}]" if isinstance(step, int) else f".{shortened(str(step))}" for step in place)
    return f"{''.join(steps).removeprefix('.')}: {cause}" if place else cause
