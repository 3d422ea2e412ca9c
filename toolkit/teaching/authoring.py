"""Adding a position to a lesson file as a step, which is proved before it is written."""

import re
from functools import partial
from itertools import count, takewhile
from typing import Any

import tomli_w

from toolkit.catalog.registry import load
from toolkit.files.reading import parse_data
from toolkit.inputs.errors import InvalidInput
from toolkit.inputs.names import field_of
from toolkit.inputs.normalise import plain
from toolkit.model.game import State
from toolkit.records.node import Node
from toolkit.teaching.lesson_file import FORMAT, VERSION
from toolkit.teaching.plan import plan_from_data
from toolkit.teaching.proof import pass_step
from toolkit.teaching.puzzles import Judge, Unsolved

DEEPEST = 4  # turns, for a puzzle that cannot be solved to the end


class Unpassable(InvalidInput):
    """The new step would not work."""


def new_lesson(name: str, game: str) -> str:
    """The head of a lesson file. An id has only ASCII letters, so other names are spelt in hex."""
    spelt = name.casefold() if name.isascii() else name.encode().hex()
    lesson = "-".join(re.findall("[a-z0-9]+", f"my {spelt.removeprefix('my-')}"))[:80]
    head = {"format": FORMAT, "version": VERSION, "id": lesson, "game": game, "title": name}
    return tomli_w.dumps(head)


def with_step(lesson: str, state: State, fields: dict[str, Any]) -> str:
    """The text of a lesson with one more step at its end. Its comments and layout stay."""
    data, game = parse_data(lesson.encode(), is_toml=True), state.game
    if data.get("game") != game.name:
        raise InvalidInput(f"game: that lesson is for {data.get('game')!r}, not {game.name!r}")
    taken = {step.id for step in plan_from_data(data).steps} if field_of(data, "steps") else set()
    name = next(f"step-{n}" for n in count(len(taken) + 1) if f"step-{n}" not in taken)
    table = next((key for key in data if plain(key) == "steps"), "steps")  # as the file spells it
    longer = f"{lesson.rstrip()}\n\n{step_entry(state, {'id': name, **fields}, table)}"
    step = plan_from_data(parse_data(longer.encode(), is_toml=True)).steps[-1]
    if step.state != state:
        raise InvalidInput("position: what that lesson's steps have in common would change it")
    try:
        pass_step(step)
    except InvalidInput as flaw:
        raise Unpassable(str(flaw)) from None
    return longer


def step_entry(state: State, fields: dict[str, Any], table: str = "steps") -> str:
    """It has every option, since a lesson's own options would fill any gaps."""
    game = state.game
    options = {name: "none" if value is None else value for name, value in game.options.items()}
    step = fields | {"options": options, "position": _without_nulls(state.to_position())}
    if game.components != load(game.name).components:
        step["components"] = game.components.model_dump(mode="json", exclude_none=True)
    lines = (f"{name} = {_inline(value)}\n" for name, value in step.items())
    return f"[[{_key(table)}]]\n{''.join(lines)}"


def puzzle_fields(state: State) -> dict[str, Any]:
    """To the end of the game if the solver gets that far, and otherwise as deep as it does."""
    start = Node(state)
    if _is_solved(start, None):
        return {"rules": rules_at_work(start, Judge(None))}
    Judge(1).values(start)  # raises Unsolved if even one turn is too much
    depth = max(takewhile(partial(_is_solved, start), range(1, DEEPEST + 1)))
    return {"rules": rules_at_work(start, Judge(depth)), "depth": depth}


def rules_at_work(start: Node, judge: Judge, most: int = 3) -> list[str]:
    """Those that matter in the first turn of the solution, for the teacher's results."""
    judge.values(start)
    line = judge.best_line(start)
    turn = next(node for node in line if node.state.at_turn_start).path()[1:]
    events = [event for node in turn for event in node.events]
    notable = [event for event in events if not (event.routine or event.reveals)] or events
    return list(dict.fromkeys(event.rule for event in notable))[:most]


def _is_solved(start: Node, depth: int | None) -> bool:
    try:
        Judge(depth).values(start)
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
