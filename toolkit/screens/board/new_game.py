"""The new-game panel: a game's options, who sits where, and the seed."""

from random import Random
from typing import Any

from toolkit.drawing.seat_styles import SEAT_STYLES
from toolkit.language.messages import Messages
from toolkit.model.game import Game
from toolkit.model.options import Choice, Option
from toolkit.records.record import Record
from toolkit.screens.board.seating import bots_of, seat_data, seated
from toolkit.search.match import Match


def panel_data(match: Match, words: Messages) -> dict[str, Any]:
    game = match.record.state.game
    return {
        "options": [option_data(option, game, words) for option in game.offered_options],
        "seats": [seat_data(match, seat, words) for seat in range(len(SEAT_STYLES))],
    }


def start_match(
    old: Match, options: dict[str, Any], seats: list[str], seed: Any
) -> tuple[Match, int]:
    """A new match of the same game and components, and the seed that repeats it."""
    game = old.record.state.game.with_options(options)
    if seed is None:
        seed = Random().randrange(1_000_000)
    return seated(Record(game.new(seed)), bots_of(seats[: game.players], old.bots), seed), seed


def option_data(option: Option, game: Game[Any], words: Messages) -> dict[str, Any]:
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
