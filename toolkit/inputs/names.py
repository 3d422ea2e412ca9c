"""Finding the name that a user means, however they typed it. Nothing here guesses."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any

from toolkit.inputs.errors import InvalidInput, shown, unknown_name
from toolkit.inputs.normalise import plain


class Names:
    """Names in their standard spelling.

    >>> Names(["take A", "skip"]).find(" TAKE  a")
    'take A'

    An exact match wins, and a spelling that could be either of two names is neither.

    >>> Names(["Ab", "aB"]).find("aB"), Names(["Ab", "aB"]).find("ab")
    ('aB', None)
    """

    def __init__(self, names: Iterable[str]) -> None:
        self._names = dict.fromkeys(names)

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    @cached_property
    def _by_plain_text(self) -> dict[str, str | None]:
        found: dict[str, str | None] = {}
        for name in self._names:
            if isinstance(name, str):
                found[plain(name)] = None if plain(name) in found else name
        return found

    def find(self, typed: object) -> str | None:
        """The name that was meant, or None."""
        if not isinstance(typed, str):
            return None
        return typed if typed in self._names else self._by_plain_text.get(plain(typed))

    def read(self, kind: str, typed: object) -> str:
        """The name that was meant. Raises InvalidInput, which offers the nearest one."""
        name = self.find(typed)
        if name is None:
            raise InvalidInput(unknown_name(kind, typed, self._names))
        return name

    def find_all(self, value: Any) -> Any:
        """A name, or a list or table of names, in the standard spelling. The rest is kept."""
        if isinstance(value, list | tuple):
            return [self.find(each) or each for each in value]
        if isinstance(value, Mapping):
            return {key: self.find(each) or each for key, each in self.find_keys(value).items()}
        return self.find(value) or value

    def find_keys(self, table: Mapping[Any, Any]) -> dict[Any, Any]:
        """The table with its keys in their standard spelling. Any other key stays as it is."""
        return with_keys(table, [self.find(key) or key for key in table])

    def read_keys(self, kind: str, table: Mapping[Any, Any]) -> dict[str, Any]:
        """As `find_keys`, but any other key is refused."""
        return with_keys(table, [self.read(kind, key) for key in table])


def with_keys(table: Mapping[Any, Any], keys: Iterable[Any]) -> dict[Any, Any]:
    """The table with new keys. Two spellings of one key are a repeat, and are refused."""
    typed_as: dict[Any, Any] = {}
    for key, typed in zip(keys, table, strict=True):
        if key in typed_as:
            spellings = f"{shown(typed_as[key])} and {shown(typed)}"
            raise InvalidInput(f"{shown(key)} is given twice, as {spellings}")
        typed_as[key] = typed
    return {key: table[typed] for key, typed in typed_as.items()}


def field_of(table: Mapping[Any, Any], name: str) -> Any:
    """One field, however it is spelt, of a table that is yet to be checked, or None."""
    return Names([name]).find_keys(table).get(name)
