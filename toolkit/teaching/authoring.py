"""Changing the text of a lesson file. A position is proved before it is added as a step."""

import re
import uuid
from itertools import count
from typing import Any

import tomli_w

from toolkit.catalog.registry import load
from toolkit.files.reading import parse_data
from toolkit.inputs.errors import InvalidInput
from toolkit.inputs.names import field_of
from toolkit.inputs.normalise import plain
from toolkit.model.game import State
from toolkit.records.node import Node
from toolkit.search.work import Work
from toolkit.teaching.lesson_file import FORMAT, VERSION
from toolkit.teaching.plan import plan_from_data
from toolkit.teaching.proof import pass_step
from toolkit.teaching.puzzles import Judge, Unsolved

DEEPEST = 4  # turns, for a puzzle that cannot be solved to the end
_STEP_START = re.compile(r"^(?:#.*\n)*[ \t]*\[\[ *steps *]]", re.IGNORECASE | re.MULTILINE)


class Unpassable(InvalidInput):
    """The new step would not work."""


class AlreadyThere(InvalidInput):
    """The lesson has this very step."""


def new_lesson(name: str, game: str) -> str:
    """The head of a lesson file. Its id ends in chance, as two teachers may pick one name."""
    words = re.findall("[a-z0-9]+", name[:40].casefold().removeprefix("my-"))
    lesson = "-".join(["my", *words, uuid.uuid4().hex[:8]])
    head = {"format": FORMAT, "version": VERSION, "id": lesson, "game": game, "title": name}
    return tomli_w.dumps(head)


def with_step(lesson: str, state: State, fields: dict[str, Any]) -> Work[str]:
    """The text of a lesson with one more step at its end. Its comments and layout stay."""
    data, game = parse_data(lesson.encode(), is_toml=True), state.game
    if data.get("game") != game.name:
        raise InvalidInput(f"game: that lesson is for {data.get('game')!r}, not {game.name!r}")
    taken = {step.id for step in plan_from_data(data).steps} if field_of(data, "steps") else set()
    name = next(f"step-{n}" for n in count(len(taken) + 1) if f"step-{n}" not in taken)
    table = next((key for key in data if plain(key) == "steps"), "steps")  # as the file spells it
    longer = f"{lesson.rstrip()}\n\n{step_entry(state, {'id': name, **fields}, table)}"
    *earlier, step = plan_from_data(parse_data(longer.encode(), is_toml=True)).steps
    if step.state != state:
        raise InvalidInput("position: what that lesson's steps have in common would change it")
    if any((each.state, each.fingerprints) == (state, step.fingerprints) for each in earlier):
        raise AlreadyThere("it has this step already")
    yield None
    try:
        pass_step(step)
    except InvalidInput as flaw:
        raise Unpassable(str(flaw)) from None
    return longer


def step_titles(lesson: str) -> list[str]:
    return [str(field_of(step, "title")) for step in _steps_in(lesson)]


def without_step(lesson: str, index: int) -> str:
    """The text less one step. The comments above the next step stay."""
    steps, starts = _steps_in(lesson), [found.start() for found in _STEP_START.finditer(lesson)]
    if len(starts) == len(steps):
        shorter = lesson[: starts[index]] + lesson[[*starts, len(lesson)][index + 1] :]
        if _steps_in(shorter) == [*steps[:index], *steps[index + 1 :]]:
            return shorter
    raise InvalidInput("it is not clear where that step begins and ends; delete it in an editor")


def _steps_in(lesson: str) -> list[dict[str, Any]]:
    steps = field_of(parse_data(lesson.encode(), is_toml=True), "steps") or []
    if not (isinstance(steps, list) and all(isinstance(step, dict) for step in steps)):
        raise InvalidInput("steps: expected tables, each under a line [[steps]]")
    return steps


def step_entry(state: State, fields: dict[str, Any], table: str = "steps") -> str:
    """It has every option, since a lesson's own options would fill any gaps."""
    game = state.game
    options = {name: "none" if value is None else value for name, value in game.options.items()}
    step = fields | {"options": options, "position": _without_nulls(state.to_position())}
    if game.components != load(game.name).components:
        step["components"] = game.components.model_dump(mode="json", exclude_none=True)
    lines = (f"{name} = {_inline(value)}\n" for name, value in step.items())
    return f"[[{_key(table)}]]\n{''.join(lines)}"


def puzzle_fields(state: State) -> Work[dict[str, Any]]:
    """To the end of the game if the solver gets that far, and otherwise as deep as it does."""
    start, depth = Node(state), None
    if not (yield from _is_solved(start, None)):
        yield from Judge(depth := 1).solving(start)  # raises Unsolved if even that is too much
        while depth < DEEPEST and (yield from _is_solved(start, depth + 1)):
            depth += 1
    yield from Judge(depth).finding_line(start)
    return {"rules": rules_at_work(start, Judge(depth))} | ({"depth": depth} if depth else {})


def rules_at_work(start: Node, judge: Judge, most: int = 3) -> list[str]:
    """Those that matter in the first turn of the solution, for the teacher's results."""
    judge.values(start)
    line = judge.best_line(start)
    turn = next(node for node in line if node.state.at_turn_start).path()[1:]
    events = [event for node in turn for event in node.events]
    notable = [event for event in events if not (event.routine or event.reveals)] or events
    return list(dict.fromkeys(event.rule for event in notable))[:most]


def _is_solved(start: Node, depth: int | None) -> Work[bool]:
    try:
        yield from Judge(depth).solving(start)
    except Unsolved:
        return False
    return True


def _without_nulls(value: Any) -> Any:
    """TOML has no null. A field that is left out means the same."""
    if isinstance(value, dict):
        return {name: _without_nulls(each) for name, each in value.items() if each is not None}
    return [_without_nulls(each) for each in value] if isinstance(value, list) else value


def _inline(value: Any) -> str:
    """On one line, as tomli-w would spread a position over a hundred."""
    if isinstance(value, dict):
        pairs = (f"{_key(name)} = {_inline(each)}" for name, each in value.items())
        return f"{{ {', '.join(pairs)} }}" if value else "{}"
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    return tomli_w.dumps({"v": value}).removeprefix("v = ").rstrip()


def _key(name: str) -> str:
    return tomli_w.dumps({name: 0}).removesuffix(" = 0\n")
