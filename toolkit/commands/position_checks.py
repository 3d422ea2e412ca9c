"""Checking a position or a components file. Neither names its game, so each game gets a try."""

from collections.abc import Mapping
from contextlib import suppress
from itertools import product
from typing import Any, NamedTuple

from toolkit.catalog.features import player_counts
from toolkit.catalog.registry import games, load
from toolkit.inputs.errors import InvalidInput, Malformed
from toolkit.inputs.normalise import plain
from toolkit.language.formatting import seat_name
from toolkit.model.game import Game, State
from toolkit.model.options import Choice
from toolkit.model.seats import CHANCE


class GivenGame(NamedTuple):
    """The game that the user names with --game, and the options that they give with it."""

    game: Game[Any]
    options: Mapping[str, Any]


def describe_any_game(data: dict[str, Any], given: GivenGame | None) -> str:
    """A summary from each reader that takes the data.

    If none does, it raises the complaints of those that know the most of its fields.
    """
    fields, summaries, complaints = set(map(plain, data)), [], []
    for game, fixed in [given] if given else [GivenGame(load(name), {}) for name in games()]:
        for kind, example, describe in (
            ("a position", game.new(0).to_position(), _describe_position),
            ("component values", game.components.model_dump(), _describe_components),
        ):
            known = len(fields.intersection(map(plain, example)))
            try:
                if known or (given and example):
                    summaries.append(f"{kind} of {game.name}{describe(game, fixed, data)}")
            except InvalidInput as flaw:
                complaints.append((known, f"as {kind} of {game.name}: {flaw}"))
    if summaries:
        return "; or ".join(summaries)
    if not complaints:
        raise InvalidInput(
            "it has no `format`, and its fields are not those of any game's position or "
            "component values; if it is one of those, name its game with --game"
        )
    lines = [complaint for known, complaint in complaints if known == max(complaints)[0]]
    if len(lines) > 1 and not given:
        lines.append("name its game with --game")
    raise InvalidInput("\n  ".join(lines))


def who_is_to_move(state: State) -> str:
    if state.to_move is None:
        return "the game is over"
    return f"{'chance' if state.to_move == CHANCE else seat_name(state.to_move)} is to move"


def _describe_components(game: Game[Any], fixed: Mapping[str, Any], data: dict[str, Any]) -> str:
    values, ours = type(game)(game.options, data).components, load(game.name).components
    changed = [name for name, value in values if value != getattr(ours, name)]
    return f", which change {', '.join(changed) or 'nothing'}"


def _describe_position(game: Game[Any], fixed: Mapping[str, Any], data: dict[str, Any]) -> str:
    state, usual = _read_position(game, fixed, data), load(game.name).options
    options = state.game.options.items()
    needed = ", ".join(f"{name}={value}" for name, value in options if value != usual.get(name))
    return f"{needed and ' with '}{needed}, where {who_is_to_move(state)}"


def _read_position(game: Game[Any], fixed: Mapping[str, Any], data: dict[str, Any]) -> State:
    """With as many players as it lists, and other options only if it needs them.

    The `fixed` options never change. If no others fit, the complaint is about the game as given.
    """
    can_vary = len(player_counts(game)) > 1 and "players" not in fixed
    if can_vary and "players" in game.new(0).to_position():
        game = game.seated_for(data)
    try:
        return game.position(data)
    except Malformed:
        raise
    except InvalidInput:
        for options in _other_options(game, {"players", *fixed}):
            with suppress(InvalidInput):
                return game.with_options(options).position(data)
        raise


def _other_options(game: Game[Any], fixed: set[str]) -> list[dict[str, Any]]:
    """Those with the fewest changes first."""
    usual = dict(game.options)
    choices = {
        option.name: option.values if isinstance(option, Choice) else (option.default, None)
        for option in game.offered_options
        if option.name not in fixed
    }
    every = (usual | dict(zip(choices, each, strict=True)) for each in product(*choices.values()))
    others = (options for options in every if options != usual)
    return sorted(others, key=lambda options: len(options.items() - usual.items()))
