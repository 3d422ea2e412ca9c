"""The frames that a site shows until its Python runs. The real screens make them, at the build."""

import json
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from toolkit.catalog.features import has
from toolkit.catalog.registry import load
from toolkit.hosts.visit import Message, Visit
from toolkit.screens.classroom.app import AppScreen
from toolkit.screens.classroom.game_cards import Card, Shelf, has_short_path
from toolkit.screens.classroom.links import Link


def still_parts(cards: Mapping[str, list[Card]], lessons: Sequence[Path]) -> dict[str, bytes]:
    """The list of games as "en", and a game's menu and first step as "en/GAME"."""

    def screens(link: Link, is_narrow: bool = False) -> dict[int, Message]:
        latest: dict[int, Message] = {}

        def take(text: str) -> None:
            if "screen" in (message := json.loads(text)):
                latest.setdefault(message["screen"], {}).update(message)

        visit = Visit(partial(AppScreen, lessons=lessons, shelf=Shelf(cards)), take)
        visit.receive({"address": link.address})
        if is_narrow:
            visit.receive({"screen": 1, "request": {"action": "resize", "is_narrow": True}})
        return latest

    def of_game(link: Link) -> Message:
        paths = ["full"] * has(load(link.game), "lesson") + ["short"] * has_short_path(link.game)
        firsts = {path: link._replace(activity="lesson", path=path) for path in paths}
        return {
            "menu": screens(link)[0],
            "bar": screens(link._replace(activity="board"))[0]["frame"],
            "lessons": {
                path: {"wide": screens(first)[1], "narrow": screens(first, True)[1]["frame"]}
                for path, first in firsts.items()
            },
        }

    stills = {}
    for lang, games in cards.items():
        stills[lang] = {"menu": screens(Link(lang=lang))[0]}
        stills |= {f"{lang}/{g['name']}": of_game(Link(g["name"], lang=lang)) for g in games}
    return {name: json.dumps(still, ensure_ascii=False).encode() for name, still in stills.items()}
