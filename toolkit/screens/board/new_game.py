"""The new-game panel: a game's options, who sits where, and the seed."""

from collections.abc import Mapping
from random import Random
from typing import Any

from toolkit.drawing.seat_styles import SEAT_STYLES
from toolkit.language.formatting import seat_name
from toolkit.language.messages import Messages
from toolkit.model.game import Game
from toolkit.model.options import Choice, Option
from toolkit.records.record import Record
from toolkit.search.bots import BOTS, Bot, bots_for, name_of, own_budget
from toolkit.search.match import Match

PERSON = "person"
OWN = "own"  # a bot of the user's own, or one of ours with their settings
KEEP = "keep"  # the panel cannot make such a bot, but can leave it in its seat


def panel_data(match: Match, words: Messages) -> dict[str, Any]:
    game = match.record.state.game
    return {
        "options": [option_data(option, game, words) for option in game.offered_options],
        "seats": [
            _seat_data(game, seat, match.bots.get(seat), words) for seat in range(len(SEAT_STYLES))
        ],
    }


def start_match(
    old: Match, options: dict[str, Any], seats: list[str], seed: Any
) -> tuple[Match, int]:
    """A new match of the same game and components, and the seed that repeats it."""
    game = old.record.state.game.with_options(options)
    if seed is None:
        seed = Random().randrange(1_000_000)
    bots: dict[int, str | Bot] = {
        seat: old.bots[seat] if player == KEEP else player
        for seat, player in enumerate(seats[: game.players])
        if player != PERSON
    }
    return Match(Record(game.new(seed)), bots, seed), seed


def player_name(player: Bot | None, words: Messages) -> str:
    if player is None:
        return words("board:person")
    name = name_of(player)
    return words(f"bot:{name}") if name in BOTS else name


def seating(match: Match) -> str:
    """Who sits where, as in "person+greedy"."""
    seats = range(match.record.state.game.players)
    return "+".join(_kind_of(match.bots.get(seat)) for seat in seats)


def seating_text(seats: str, words: Messages) -> str:
    keys = {PERSON: "board:person"} | {name: f"bot:{name}" for name in BOTS}
    return words("list:comma").join(words(keys.get(kind, "kept:own")) for kind in seats.split("+"))


def bots_of(seats: str, at_hand: Mapping[int, Bot]) -> dict[int, str | Bot]:
    """A file cannot hold a user's own bot. Its seat goes to the one at hand, or to a person."""
    return {
        seat: kind if kind in BOTS else at_hand[seat]
        for seat, kind in enumerate(seats.split("+"))
        if kind in BOTS or (kind == OWN and seat in at_hand)
    }


def _kind_of(player: Bot | None) -> str:
    if player is None:
        return PERSON
    if own_budget(player):
        return OWN
    return next((name for name, kind in BOTS.items() if type(player) is kind), OWN)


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


def _seat_data(game: Game[Any], seat: int, player: Bot | None, words: Messages) -> dict[str, Any]:
    choices = [[PERSON, player_name(None, words)]]
    choices += [[name, words("board:bot", name=words(f"bot:{name}"))] for name in bots_for(game)]
    value = _kind_of(player)
    if value == OWN:
        value = KEEP
        choices.append([KEEP, player_name(player, words)])
    return {"label": seat_name(seat), "value": value, "choices": choices}
