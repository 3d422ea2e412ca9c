"""Checking what an author's class declares, before any of it is played."""

import inspect
import re
from collections.abc import Mapping, Sequence
from typing import Any

from toolkit.adapters.simple.base import SimpleGame, writes
from toolkit.drawing.seat_styles import SEAT_STYLES
from toolkit.inputs.arguments import is_whole
from toolkit.inputs.errors import InvalidInput, nearest
from toolkit.inputs.normalise import plain

VALUES = {
    "rules": 'rules = {"move": "Take one or two.", "score.last": "The last one scores 1."}',
    "all_moves": 'all_moves = ["take 1", "take 2"]',
    "start": "start = 10",
}
REQUIRED = ("to_move", "moves", "play", "scores")
SECRETS = ("view", "sample", "seen_by")
METHODS = [name for name, each in vars(SimpleGame).items() if callable(each) and name[0] != "_"]


def checked_instance(author: type[SimpleGame[Any]]) -> SimpleGame[Any]:
    try:
        game = author()
    except Exception as error:
        raise InvalidInput(f"{author.__name__}() raised {error!r}") from error
    for name, example in VALUES.items():
        if not hasattr(game, name):
            raise InvalidInput(f"{name} is missing{_misspelt(game, name)}; write, say, {example}")
        if callable(getattr(game, name)):
            raise InvalidInput(f"{name}: expected a value and not a method, as in {example}")
    if not (is_whole(game.players) and 1 <= game.players <= len(SEAT_STYLES)):
        raise InvalidInput(f"players: expected 1 to {len(SEAT_STYLES)}, found {game.players!r}")
    if not isinstance(game.title, str):
        raise InvalidInput(f"title: expected text, found {game.title!r}")
    _check_methods(game)
    _check_rules(game.rules)
    _check_notation(game.all_moves)
    return game


def _check_methods(game: SimpleGame[Any]) -> None:
    has_secrets = any(writes(game, name) for name in SECRETS)
    for name in METHODS:
        wanted = list(inspect.signature(getattr(SimpleGame, name)).parameters)
        heading = f"def {name}({', '.join(wanted)})"
        if writes(game, name):
            try:
                inspect.signature(getattr(game, name)).bind(*wanted[1:])
            except (TypeError, ValueError):
                raise InvalidInput(f"{name}: expected a method that begins {heading}") from None
        elif name in REQUIRED:
            raise InvalidInput(f"{name} is missing{_misspelt(game, name)}; write {heading}")
        elif name in SECRETS and has_secrets:
            raise InvalidInput(f"secrets need view, sample and seen_by; write {heading}")


def _misspelt(game: SimpleGame[Any], name: str) -> str:
    guess = nearest(name, set(dir(game)) - {*dir(SimpleGame), *VALUES, "name"})
    return f" (is {guess!r} meant for it?)" if guess else ""


def _check_rules(rules: object) -> None:
    if not (isinstance(rules, Mapping) and rules):
        raise InvalidInput(f"rules: expected ids and sentences, as in {VALUES['rules']}")
    for rule, sentence in rules.items():
        is_id = isinstance(rule, str) and re.fullmatch(r"[a-z][a-z0-9]*([-_.][a-z0-9]+)*", rule)
        if not is_id or rule.startswith("core.") or rule == "game":
            raise InvalidInput(f'rules: {rule!r} cannot be an id; write one like "move.jump"')
        if not (isinstance(sentence, str) and sentence.strip()):
            raise InvalidInput(f"rules: {rule}: expected a sentence, found {sentence!r}")
    if not any(rule.startswith("score.") for rule in rules):
        raise InvalidInput('rules: one must say what scores, under an id such as "score.win"')


def _check_notation(moves: object) -> None:
    if isinstance(moves, str) or not (isinstance(moves, Sequence) and moves):
        raise InvalidInput(f"all_moves: expected a list, as in {VALUES['all_moves']}")
    seen: dict[str, str] = {}
    for move in moves:
        if not (isinstance(move, str) and move.strip()):
            raise InvalidInput(f"all_moves: a move is a short string, but found {move!r}")
        if plain(move) in seen:
            raise InvalidInput(
                f"all_moves: {seen[plain(move)]!r} and {move!r} are the same move, "
                "since case and spacing do not matter"
            )
        seen[plain(move)] = move
