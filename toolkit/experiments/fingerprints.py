"""Telling whether a bot or a game is still the same, in this process or a later one.

A pickle would not do. It has only the name of whatever can be imported, and it differs with line
numbers and with the order of sets.
"""

import dis
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from hashlib import sha256
from random import Random
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any

import cloudpickle
import numpy as np

GENERATORS = (Random, np.random.Generator, np.random.RandomState)  # seeded anew for each game
PLAIN = (str, bytes, float, complex, bool, type(None))


class Fingerprint:
    """A digest of all the values that a thing refers to, and of the user's own code among them.

    >>> Fingerprint({"depth": 2}).digest == Fingerprint({"depth": 3}).digest
    False
    """

    def __init__(self, thing: Any) -> None:
        self.classes: list[type] = []  # the user's own
        # A plug-in is installed as a library is, but here it is the very thing in question.
        tops = thing if type(thing) is tuple else [type(thing)]
        self._packages = {_package(each.__module__) for each in tops if isinstance(each, type)}
        if isinstance(thing, FunctionType):
            self._packages.add(_package(thing.__module__ or "__main__"))

        digest, waiting = sha256(), [thing]
        met: dict[int, tuple[int, Any]] = {}  # each is held, so that its id is not used again
        while waiting:
            part = waiting.pop()
            label, inner = (f"#{met[id(part)][0]}", []) if id(part) in met else self._opened(part)
            if inner and not isinstance(part, tuple | frozenset):  # those are shared by chance
                met[id(part)] = len(met), part
            digest.update(f"{label} {len(inner)};".encode())
            waiting += inner
        self.digest = digest.hexdigest()[:16]

    def _opened(self, part: Any) -> tuple[str, list[Any]]:
        """A label for it, and what it holds."""
        kind = type(part)
        if kind is int or kind in PLAIN:
            return hex(part) if kind is int else repr(part), []
        if kind in (list, tuple, dict):
            return kind.__name__, list(part.items() if kind is dict else part)
        if isinstance(part, set | frozenset):
            return "set", sorted(part, key=_in_order)
        if isinstance(part, GENERATORS):
            return "generator", []
        if isinstance(part, ModuleType):
            return part.__name__, _members(part) if self._is_own(part.__name__) else []
        if isinstance(part, type):
            if not self._is_own(part.__module__):
                return part.__name__, []
            self.classes.append(part)
            return part.__name__, [part.__bases__, *_members(part)]
        if kind is FunctionType:
            is_own = self._is_own(part.__globals__.get("__name__", "__main__"))
            code = [part.__code__, *_globals_of(part)] if is_own else [part.__qualname__]
            given = [part.__closure__, part.__defaults__, part.__kwdefaults__, vars(part)]
            return "function", code + given
        if kind is CodeType:
            return "code", [(step.opname, step.argval) for step in _steps(part)]
        return "object", _contents(part)

    def _is_own(self, module: str) -> bool:
        """A library's code counts only by its name."""
        package = _package(module)
        if package == "toolkit" or package in sys.stdlib_module_names:
            return False
        file = getattr(sys.modules.get(module), "__file__", None) or ""
        is_installed = "site-packages" in file or "dist-packages" in file
        return package in self._packages or not is_installed


def _package(module: str) -> str:
    return module.partition(".")[0]


def _in_order(member: Any) -> str:
    """A key to sort by that is the same in every process, unlike a hash."""
    if isinstance(member, frozenset):
        return str(sorted(map(_in_order, member)))
    return str(list(map(_in_order, member))) if isinstance(member, tuple) else repr(member)


def _members(owner: type | ModuleType) -> list[Any]:
    """Without what Python notes there, such as line numbers."""
    return [
        (name, member)
        for name, member in sorted(vars(owner).items())
        if isinstance(member, FunctionType) or not name.startswith(("__", "_abc_"))
    ]


def _steps(code: CodeType) -> list[dis.Instruction]:
    return [step for step in dis.get_instructions(code) if step.opname != "EXTENDED_ARG"]


def _globals_of(function: FunctionType) -> Iterator[Any]:
    """The values of those that it reads, and the modules that it imports as it runs."""
    codes, known = [function.__code__], function.__globals__
    for code in codes:
        codes += [each for each in code.co_consts if isinstance(each, CodeType)]
        steps = _steps(code)
        for at, step in enumerate(steps):
            if step.opname in ("LOAD_GLOBAL", "LOAD_NAME"):
                yield known.get(step.argval)
            elif step.opname == "IMPORT_NAME":
                level, names = steps[at - 2].argval, steps[at - 1].argval
                with suppress(ImportError):  # it may do without the module
                    yield __import__(step.argval, known, {}, names, level)


def _contents(part: Any) -> list[Any]:
    """What a pickle of it would hold."""
    if isinstance(part, cached_property):
        return [part.func]
    if isinstance(part, MethodType):
        return [part.__func__, part.__self__]
    reduce = cloudpickle.Pickler.dispatch_table.get(type(part))
    try:
        recipe = reduce(part) if reduce else part.__reduce_ex__(4)
    except Exception:  # such as a lock or a connection, which has no value to compare
        return [type(part)]
    if isinstance(recipe, str):  # a library's function, or a cache around one of the user's
        return [recipe, getattr(part, "__wrapped__", None)]
    return [*recipe[:3], *(list(items or ()) for items in recipe[3:5])]
