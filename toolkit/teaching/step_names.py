"""The rules, moves, seats, bots and places that a step names, in their standard spelling."""

from collections.abc import Iterable
from typing import Any

from toolkit.inputs.errors import InvalidInput, inside
from toolkit.inputs.names import Names
from toolkit.language.formatting import seat_name
from toolkit.model.game import Game
from toolkit.search.bots import BOTS
from toolkit.teaching.lesson_file import StepForm


def with_standard_names(form: StepForm, game: Game[Any], common_script: list[str]) -> StepForm:
    """Raises InvalidInput, with the nearest name, for one that the game does not have."""
    rules, seats = Names(game.rules), Names(map(seat_name, range(game.players)))
    script = [*form.script, *common_script]
    moves = Names(game.all_moves() if script or form.move else ())
    names: dict[str, Any] = {
        "rules": _read("rules", "rule", form.rules, rules),
        "script": _read("script", "move", script, moves),
        "move": moves.find(form.move) or form.move,  # a `why` step may ask about a malformed one
    }
    if form.until:
        (names["until"],) = _read("until", "rule", [form.until], rules)
    if form.seat:
        (names["seat"],) = _read("seat", "seat", [form.seat], seats)
    if form.goal:
        acting = _read("goal", "rule", form.goal.rules, rules)
        avoided = _read("goal", "rule", form.goal.avoid, rules)
        names["goal"] = form.goal.model_copy(update={"rules": acting, "avoid": avoided})
    if form.kind == "predict":
        names["answer"] = Names(form.choices).find(form.answer)
    if form.kind == "why":
        names["choices"] = _read("choices", "rule", form.choices, rules)
        if len(set(names["choices"])) < len(form.choices):
            raise InvalidInput("choices: one rule is given twice")
    with inside("tips"):
        names["tips"] = rules.read_keys("rule", form.tips)
    with inside("bots"):
        bots = seats.read_keys("seat", form.bots)
        names["bots"] = {seat: Names(BOTS).read("bot", name) for seat, name in bots.items()}
    return form.model_copy(update=names)


def with_standard_places(form: StepForm, places: Iterable[str]) -> StepForm:
    known = _read("point_at", "place", form.point_at, Names(places))
    return form.model_copy(update={"point_at": known})


def _read(field: str, kind: str, typed: Iterable[str], known: Names) -> list[str]:
    with inside(field):
        return [known.read(kind, name) for name in typed]
