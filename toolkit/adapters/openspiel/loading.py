"""Finding and loading a game in OpenSpiel, with our own complaints about names and parameters."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib import import_module
from numbers import Real
from pathlib import Path
from typing import Any

from toolkit.drawing.seat_styles import SEAT_STYLES
from toolkit.inputs.arguments import is_whole
from toolkit.inputs.errors import InvalidInput, inside, nearest
from toolkit.inputs.names import Names

NOT_INSTALLED = "OpenSpiel is not installed. In a cell of a notebook, run: %pip install open_spiel"
KINDS = {bool: "True or False", int: "a whole number", float: "a number", str: "text"}
LARGEST = 2**31 - 1  # of a whole number in C++


def pyspiel() -> Any:
    try:
        return import_module("pyspiel")
    except ImportError as error:
        raise InvalidInput(NOT_INSTALLED) from error


@contextmanager
def openspiel_errors(complaint: str) -> Iterator[None]:
    """Turn what OpenSpiel raises into InvalidInput.

    Its C++ also prints each error, which a notebook would show in red, so that is held back.
    """
    kept = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    except InvalidInput:
        raise
    except Exception as error:
        said = " ".join(re.sub(r"\S+\.(cc|h):\d+", "", str(error)).split())[:300]
        raise InvalidInput(f"{complaint}: {said or type(error).__name__}") from error
    finally:
        os.dup2(kept, 2)
        os.close(kept)


def game_type(name: str) -> Any:
    """What OpenSpiel says about a game before it is loaded."""
    if name not in pyspiel().registered_names():
        import_module("open_spiel.python.games")  # which registers those written in Python
    types = {each.short_name: each for each in pyspiel().registered_games()}
    if name not in types:
        longer = sorted(each for each in types if name and each.startswith(name))
        guess = nearest(name, types) or next(iter(longer), None)
        advice = f"did you mean {guess!r}?" if guess else "pyspiel.registered_names() lists them"
        raise InvalidInput(f"OpenSpiel has no game {name!r}; {advice}")
    return types[name]


def read_name(written: object) -> tuple[str, dict[str, Any]]:
    """The name and the parameters in OpenSpiel's form "name(a=1,b=2)"."""
    if not isinstance(written, str):
        raise InvalidInput(f'expected the name of a game, such as "chess"; found {written!r}')
    if "(" not in written:
        return written.strip(), {}
    complaint = f'expected a name and parameters, as in "pig(winscore=20)"; found {written!r}'
    tight = re.sub(r"\s*([(),=])\s*", r"\1", written.strip())
    is_closed = tight.endswith(")") and tight.count("(") == tight.count(")")
    if not is_closed or re.search(r"[(,][^=(),]+[,)]", tight):
        raise InvalidInput(complaint)
    read = pyspiel().game_parameters_from_string
    with openspiel_errors(complaint):
        parameters = dict(read(tight))
    return parameters.pop("name", ""), parameters


def checked_parameters(name: str, given: Mapping[str, Any]) -> dict[str, Any]:
    """Those that differ from their defaults, each of the type that OpenSpiel insists on."""
    defaults = game_type(name).parameter_specification
    checked = {}
    if given and not defaults:
        raise InvalidInput(f"unknown parameter {next(iter(given))!r}; this game has none")
    for key, value in Names(sorted(defaults)).read_keys("parameter", given).items():
        with inside(key):
            checked[key] = _like(defaults[key], value)
    return {key: checked[key] for key in sorted(checked) if checked[key] != defaults[key]}


def _like(default: Any, value: Any) -> Any:
    kind = type(default)
    if kind not in KINDS:  # a game inside a game, as in "misere(game=nim())"
        if isinstance(value, Mapping):
            name, inner = str(value.get("name")), {k: v for k, v in value.items() if k != "name"}
        else:
            name, inner = read_name(value)
        return {"name": name, **checked_parameters(name, inner)}
    if kind is str and is_whole(value):  # "name(sizes=3)" gives a number where text is meant
        return str(value)
    fits = {
        int: is_whole(value) and abs(value) <= LARGEST,
        float: isinstance(value, Real) and not isinstance(value, bool),
    }
    if not fits.get(kind, isinstance(value, kind)):
        raise InvalidInput(f"expected {KINDS[kind]}, found {value!r}")
    return kind(value)


def flattened(parameters: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    """Each parameter, and also the "name" and parameters of a game inside a game."""
    for key, value in parameters.items():
        yield from flattened(value) if isinstance(value, Mapping) else [(key, value)]


def load_game(name: str, parameters: Mapping[str, Any]) -> Any:
    """OpenSpiel's own game object, if it is of a kind that Boardlab can play."""
    kind = game_type(name)
    _check_dynamics(kind, parameters)
    if not (kind.default_loadable or parameters):
        listed = ", ".join(sorted(kind.parameter_specification))
        raise InvalidInput(f"it cannot be loaded without parameters; it has: {listed}")
    with openspiel_errors("OpenSpiel could not load it"):
        game = pyspiel().load_game(name, dict(parameters))
    kind = game.get_type()  # which the parameters may have changed
    _check_dynamics(kind, parameters)
    if kind.chance_mode.name == "SAMPLED_STOCHASTIC":
        raise InvalidInput(
            "it makes its own random draws and lists no odds, so it could not be searched, "
            "undone or replayed"
        )
    if not 1 <= game.num_players() <= len(SEAT_STYLES):
        raise InvalidInput(
            f"it has {game.num_players()} players, and Boardlab seats 1 to {len(SEAT_STYLES)}"
        )
    return game


def _written(value: Any) -> str:
    """A game or a parameter's value, as OpenSpiel's names have it."""
    if not isinstance(value, Mapping):
        return str(value)
    parameters = (f"{key}={_written(each)}" for key, each in value.items() if key != "name")
    return f"{value['name']}({','.join(parameters)})"


def _check_dynamics(kind: Any, parameters: Mapping[str, Any]) -> None:
    if kind.dynamics.name == "MEAN_FIELD":
        raise InvalidInput("it is a mean-field game, of a whole population and not of seats")
    if kind.dynamics.name == "SIMULTANEOUS":
        inner = _written({"name": kind.short_name, **parameters})
        raise InvalidInput(
            "its players move at the same time. To let them choose in turn and in secret, open "
            f'"turn_based_simultaneous_game(game={inner})"'
        )
