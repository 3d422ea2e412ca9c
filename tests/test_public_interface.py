"""A program written against a release keeps working, and nothing becomes public by accident."""

import ast
from pathlib import Path

import pytest

from tests.public_interface import lines

PROMISED = Path(__file__).with_name("public_interface.txt").read_text().splitlines()


def parameters(line):
    """By position, and by name. Each is a name and a default, or None if it is required."""
    listed = ast.parse(f"def f{line[line.index('(') :]}: ...").body[0].args
    ordered = listed.posonlyargs + listed.args
    defaults = [None] * (len(ordered) - len(listed.defaults)) + listed.defaults + listed.kw_defaults
    every = [
        (each.arg, default and ast.unparse(default))
        for each, default in zip(ordered + listed.kwonlyargs, defaults, strict=True)
    ]
    named = dict(every[len(listed.posonlyargs) :])
    return every[: len(ordered)], named | {
        stars: "" for stars, rest in (("*", listed.vararg), ("**", listed.kwarg)) if rest
    }


def keeps(promise, line):
    """Whether every call that the promise allows still works, and means the same."""
    if "(" not in promise or "(" not in line:
        return line == promise
    (old_order, old_names), (order, names) = parameters(promise), parameters(line)
    required = {name for name, default in [*order, *names.items()] if default is None}
    return (
        order[: len(old_order)] == old_order
        and old_names.items() <= names.items()
        and required <= {*dict(old_order), *old_names}
    )


@pytest.fixture(scope="module")
def today():
    return {line.partition("(")[0]: line for line in lines()}


def test_every_promise_is_kept(today):
    broken = [each for each in PROMISED if not keeps(each, today.get(each.partition("(")[0], ""))]
    assert broken == []


def test_all_that_is_public_has_been_promised(today):
    assert [line for line in today.values() if line not in PROMISED] == []


@pytest.mark.parametrize(
    ("line", "is_kept"),
    [
        ("f(a, b=1, *, c=2, **d)", True),
        ("f(a, b=1, e=0, *, c=2, g=0, **d)", True),
        ("f(a, b=1, c=2, **d)", True),
        ("f(x, b=1, *, c=2, **d)", False),
        ("f(a, e=0, b=1, *, c=2, **d)", False),
        ("f(a, b=5, *, c=2, **d)", False),
        ("f(a, *, b=1, c=2, **d)", False),
        ("f(a, /, b=1, *, c=2, **d)", False),
        ("f(a, b=1, *, c=2, e, **d)", False),
        ("f(a, b=1, *, c=2)", False),
        ("f", False),
    ],
)
def test_the_check_tells_an_addition_from_a_break(line, is_kept):
    assert keeps("f(a, b=1, *, c=2, **d)", line) == is_kept
