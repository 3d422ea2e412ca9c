"""The games as the classroom's menus show them."""

import math
from functools import cache
from typing import Any

from toolkit.catalog.features import has
from toolkit.catalog.registry import games, load
from toolkit.language.messages import Messages, messages_for
from toolkit.model.game import Game, State
from toolkit.records.record import Record
from toolkit.search.match import Match
from toolkit.teaching.plan import load_plan

SEED = 7  # of the game that a board or an explorer opens on, so that a class plan can rely on it
THUMBNAIL_SHARE = 0.4


def all_cards(words: Messages) -> tuple[list[dict[str, str]], list[str]]:
    """The cards, the main games and those with a lesson first, and a complaint for any left out."""
    cards, faults = {}, []
    for name in games():
        try:
            game = load(name)
            rank = getattr(game, "menu_place", math.inf)
            cards[rank, not has(game, "lesson"), name] = game_card(game, words.lang)
        except Exception as error:  # somebody's faulty game must not hide the others
            faults.append(words("class:left-out", game=name, error=repr(error)))
    return [cards[place] for place in sorted(cards)], faults


@cache
def game_card(game: Game[Any], lang: str) -> dict[str, str]:
    words = messages_for(game.name, lang)
    texts = {name: words(f"game:{name}") for name in ("title", "pitch", "about")}
    return {"name": game.name, "picture": _under_way(game).view(0).svg(lang), **texts}


@cache
def has_short_path(name: str) -> bool:
    return has(load(name), "lesson") and bool(load_plan(name).short_path)


def _under_way(game: Game[Any]) -> State:
    """A position from a random game, since some games start with a bare table."""
    record = Record(game.new(SEED))
    Match(record, dict.fromkeys(range(record.state.game.players), "random"), SEED).catch_up()
    turns = [node.state for node in record.node.path() if node.state.at_turn_start]
    return turns[int(len(turns) * THUMBNAIL_SHARE)]
