"""The games as the classroom's menus show them."""

import math
from collections.abc import Mapping
from functools import cache
from typing import Any

from toolkit.catalog.features import has
from toolkit.catalog.registry import OURS, games, load
from toolkit.language.messages import Messages, messages_for
from toolkit.model.game import Game, State
from toolkit.records.record import Record
from toolkit.search.match import Match
from toolkit.teaching.plan import Plan, load_plan

SEED = 7  # of the game that a board or an explorer opens on, so that a class plan can rely on it
THUMBNAIL_SHARE = 0.4

Card = dict[str, str]


class Shelf:
    """The games on offer. A site has `ready` cards, by language, since making one loads a game."""

    def __init__(self, ready: Mapping[str, list[Card]] | None = None) -> None:
        self._ready = ready

    def has(self, name: str) -> bool:
        return name in ([card["name"] for card in self._ready["en"]] if self._ready else games())

    def card(self, name: str, lang: str) -> Card:
        ready = self._ready[lang] if self._ready else ()
        return next((card for card in ready if card["name"] == name), None) or game_card(
            load(name), lang
        )

    def cards(self, words: Messages) -> tuple[list[Card], list[str]]:
        """The main games and those with a lesson first, and a complaint for any left out."""
        if self._ready:
            return self._ready[words.lang], []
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
def game_card(game: Game[Any], lang: str) -> Card:
    words = messages_for(game.name, lang)
    texts = {name: words(f"game:{name}") for name in ("title", "pitch", "about")}
    return {"name": game.name, "picture": _under_way(game).view(0).svg(lang), **texts}


def plan_of(game: str, activity: str) -> Plan:
    """Its "lesson" or "puzzles". Only ours are read just once, as an author may edit theirs."""
    read = _our_plan if game in OURS else load_plan
    return read(game if activity == "lesson" else f"{game}-{activity}")


_our_plan = cache(load_plan)


def has_short_path(name: str) -> bool:
    return has(load(name), "lesson") and bool(plan_of(name, "lesson").short_path)


def _under_way(game: Game[Any]) -> State:
    """A position from a random game, since some games start with a bare table."""
    record = Record(game.new(SEED))
    Match(record, dict.fromkeys(range(record.state.game.players), "random"), SEED).catch_up()
    turns = [node.state for node in record.node.path() if node.state.at_turn_start]
    return turns[int(len(turns) * THUMBNAIL_SHARE)]
