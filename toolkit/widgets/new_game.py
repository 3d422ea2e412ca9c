"""The new-game panel: a game's options, who sits where, and the seed."""

from __future__ import annotations

from random import Random
from typing import Any

from toolkit.analysis.bots import BOTS, Bot
from toolkit.analysis.match import Match
from toolkit.core.game import Game
from toolkit.core.messages import Catalogue
from toolkit.core.options import Choice, Option
from toolkit.core.record import Record
from toolkit.core.seats import SEAT_STYLES, seat_name

PERSON = "person"
KEEP = "keep"  # a bot of the user's own, which the panel cannot make but can leave in its seat


def panel_data(match: Match, words: Catalogue) -> dict[str, Any]:
    game = match.record.state.game
    return {
        "options": [option_data(option, game, words) for option in game.offered_options],
        "seats": [
            _seat_data(seat, match.bots.get(seat), words) for seat in range(len(SEAT_STYLES))
        ],
    }


def start_match(
    old: Match, options: dict[str, Any], seats: list[str], seed: Any
) -> tuple[Match, int]:
    """A new match of the same game and components, and the seed that repeats it."""
    game = old.record.state.game._with_options(options)
    if seed is None:
        seed = Random().randrange(1_000_000)
    bots: dict[int, str | Bot] = {
        seat: old.bots[seat] if player == KEEP else player
        for seat, player in enumerate(seats[: game.players])
        if player != PERSON
    }
    return Match(Record(game.new(seed)), bots, seed), seed


def player_name(player: Bot | None, words: Catalogue) -> str:
    if player is None:
        return words("board:person")
    name = str(getattr(player, "name", type(player).__name__))
    return words(f"bot:{name}") if name in BOTS else name


def option_data(option: Option, game: Game[Any], words: Catalogue) -> dict[str, Any]:
    data = {
        "name": option.name,
        "label": words(f"option:{option.name}"),
        "value": game.options[option.name],
    }
    if not isinstance(option, Choice):
        return data | {"most": option.most}
    keys = {value: f"option:{option.name}-{value}" for value in option.values}
    choices = [[value, words(key) if words.has(key) else str(value)] for value, key in keys.items()]
    return data | {"choices": choices}


def _seat_data(seat: int, player: Bot | None, words: Catalogue) -> dict[str, Any]:
    choices = [[PERSON, player_name(None, words)]]
    choices += [[name, words("board:bot", name=words(f"bot:{name}"))] for name in BOTS]
    value = next((name for name, kind in BOTS.items() if type(player) is kind), PERSON)
    if player is not None and (value == PERSON or getattr(player, "has_own_budget", False)):
        value = KEEP
        choices.append([KEEP, player_name(player, words)])
    return {"label": seat_name(seat), "value": value, "choices": choices}
