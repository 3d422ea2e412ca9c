"""Who sits where: a person, one of our bots, or a bot of the user's own. A record keeps that."""

from collections.abc import Mapping, Sequence
from typing import Any

from toolkit.inputs.errors import InvalidInput
from toolkit.inputs.limits import LONGEST_PLAYER
from toolkit.language.formatting import seat_name
from toolkit.language.messages import Messages
from toolkit.language.players import checked_names, shared_name
from toolkit.records.record import Record
from toolkit.search.bots import BOTS, Bot, BotLike, bots_for, name_of, own_budget
from toolkit.search.match import Match

PERSON = "person"
OWN = "own"  # a bot of the user's own, or one of ours with their settings

Bots = Mapping[int, BotLike]


def seated(record: Record, bots: Bots | None = None, seed: int | None = None) -> Match:
    """A match with these bots, which the record then names. By default they are those it names."""
    if bots is None and record.seats:
        return Match(record, bots_of(record.seats, {}), seed)
    match = Match(record, bots, seed)
    kinds = [_kind_of(match.bots.get(seat)) for seat in range(record.state.game.players)]
    match.choose_anew([seat for seat, old in enumerate(record.seats) if old != kinds[seat]])
    record.seats = kinds
    return match


def bots_of(kinds: Sequence[str], at_hand: Mapping[int, Bot]) -> dict[int, str | Bot]:
    """A file cannot hold a user's own bot. Its seat goes to the one at hand, or to a person."""
    return {
        seat: at_hand[seat] if kind == OWN else kind
        for seat, kind in enumerate(kinds)
        if kind != PERSON and (kind != OWN or seat in at_hand)
    }


def _kind_of(player: Bot | None) -> str:
    if player is None:
        return PERSON
    if own_budget(player):
        return OWN
    return next((name for name, kind in BOTS.items() if type(player) is kind), OWN)


def player_name(player: Bot | None, words: Messages) -> str:
    if player is None:
        return words("board:person")
    name = name_of(player)
    return words(f"bot:{name}") if name in BOTS else name


def seating_text(kinds: Sequence[str], words: Messages) -> str:
    keys = {PERSON: "board:person"} | {name: f"bot:{name}" for name in BOTS}
    return words("list:comma").join(words(keys.get(kind, "kept:own")) for kind in kinds)


def seat_data(match: Match, seat: int, words: Messages) -> dict[str, Any]:
    """A menu. It cannot make a bot of the user's own, but can leave one in its seat."""
    player, names = match.bots.get(seat), bots_for(match.record.state.game)
    choices = [[PERSON, player_name(None, words)]]
    choices += [[name, words("board:bot", name=words(f"bot:{name}"))] for name in names]
    if (value := _kind_of(player)) == OWN:
        choices.append([OWN, player_name(player, words)])
    name = "".join(match.record.names[seat : seat + 1])
    menu = {"label": seat_name(seat), "value": value, "choices": choices}
    return menu | {"name": name, "longestName": LONGEST_PLAYER}


def typed_names(names: Sequence[str], players: int, words: Messages) -> Sequence[str]:
    """The form has a row for every seat there could be. Its one likely mistake is told in words."""
    if name := shared_name(names[:players]):
        raise InvalidInput(words("board:same-name", name=name))
    return checked_names(names[:players], players)
