"""Why a move is better than another, as data for the page: sentences, two lines and a table."""

from collections.abc import Callable
from typing import Any

from toolkit.coach.accounts import Account
from toolkit.coach.lines import Line, Step
from toolkit.coach.why import Why
from toolkit.coach.why_text import (
    digits_for,
    figure,
    names_of,
    part_clause,
    rounded_parts,
    why_sentences,
)
from toolkit.inputs.errors import InvalidInput
from toolkit.language.messages import Messages
from toolkit.model.events import Event
from toolkit.model.game import Game
from toolkit.model.move_words import in_words
from toolkit.model.seats import ALL_SEEING
from toolkit.model.secrets import viewed_by
from toolkit.screens.screen import Screen

MOST_ROWS = 10


class Explanations:
    """The part of a screen that opens both lines. Only what is in the frame can be opened."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self.offered: dict[str, Callable[[], Why]] = {}

    def offer(self, name: str, why: Why | None) -> dict[str, Any] | None:
        if why is None:
            return None
        sentences = why_sentences(why, self._screen.words)
        return self.offer_button(name, lambda: why) | {"sentences": sentences}

    def offer_button(self, name: str, work_out: Callable[[], Why]) -> dict[str, Any]:
        """The page has only a button for it, so it is not worked out until that is pressed."""
        self.offered[name] = work_out
        return {"name": name, "sentences": []}

    def on_open_why(self, name: str) -> None:
        if name not in self.offered:
            raise InvalidInput("that explanation is no longer on show")
        why = self.offered[name]()
        self._screen.dialog = {"name": "why", **both_lines(why, self._screen.words)}


def both_lines(why: Why, words: Messages) -> dict[str, Any]:
    game, names = why.start.game, names_of(why, words)
    is_guess = game.has_secrets and why.viewer != ALL_SEEING
    is_one_way = is_guess or any(line.share < 1 for line in why.lines)
    return {
        "sentences": why_sentences(why, words),
        "sides": [
            {"name": name, "steps": _steps(line, why.viewer, words)}
            for name, line in zip(names, why.lines, strict=True)
        ],
        "caption": words("why:in-favour", best=names[0]),
        "parts": parts_data(why.parts, why.seat, game, words, digits_for(why)),
        "note": words("why:guess" if is_guess else "why:one-way") if is_one_way else "",
    }


def parts_data(
    parts: Account, seat: int, game: Game[Any], words: Messages, digits: int = 1
) -> dict[str, Any]:
    total, rows = rounded_parts(parts, MOST_ROWS, digits)
    return {
        "rows": [
            {
                "title": part_clause(part, size, seat, game, words),
                "rule": part.name if part.kind in ("rule", "penalty") else None,
                "points": figure(size),
            }
            for part, size in rows.items()
        ],
        "total": figure(total),
    }


def _steps(line: Line, viewer: int, words: Messages) -> list[dict[str, Any]]:
    start = viewed_by(line.steps[0].before, viewer).svg(words.lang)
    return [
        {"picture": start, "move": words("why:before"), "told": ""},
        *(_step(step, viewer, words) for step in line.steps),
    ]


def _step(step: Step, viewer: int, words: Messages) -> dict[str, Any]:
    def is_news(event: Event) -> bool:
        return event.is_known_to(viewer) and not event.routine

    return {
        "picture": viewed_by(step.after, viewer).svg(words.lang),
        "seat": step.before.to_move,
        "move": in_words(step.before, [step.move], words),
        "told": " ".join(
            e.text(words.lang) for e in filter(is_news, step.before.explain(step.move))
        ),
    }
