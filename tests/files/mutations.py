"""Damaging a sample at random, and using whatever is still accepted."""

import copy
import json
from contextlib import suppress
from functools import cache
from pathlib import Path

import toolkit as tk
from tests.files.samples import DATA_FILES, SAMPLES, game_of, opened, saved
from toolkit.commands.file_formats import check_file
from toolkit.inputs.limits import LARGEST_NUMBER
from toolkit.screens.classroom.results import ResultsScreen
from toolkit.screens.lesson.screen import LessonScreen
from toolkit.storage.stores import MemoryStore
from toolkit.teaching.learners import Learners

NUMBERS = [-1, 0, 0, 1, 1, 2, 3, 4, 5, 6, 30, 99, 100, 999, LARGEST_NUMBER, 10**30]
TEXTS = ["", " ", "-", "?", "none", "P9", "a1", "²", "۳", "\ud83d", "\0", "{", "<b>", "x" * 2000]
ODDITIES = [None, True, False, 1.5, float("nan"), [], {}, [[]], [{}], [None], *NUMBERS, *TEXTS]
SCRAPS = [*"\"'{}[],.=:#\\\n\t-0", '"""', "\ufeff", "\uff02", "\uff13", "\u3000", "0x", "e999"]


def slots(data):
    """Each table or list in the data, with each of its keys."""
    keys = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    for key in keys:
        yield data, key
        yield from slots(data[key])


@cache
def donors(name):
    """The tables and lists of the samples like this one, whose values are nearly right."""
    family = name.partition("/")[0] if name.startswith(("lessons", "progress")) else game_of(name)
    kin = [each for each in DATA_FILES if family in (game_of(each), each.partition("/")[0])]
    return [slot for each in kin for slot in slots(saved(each))]


def mutated_text(text, rng):
    start = rng.randrange(len(text) + 1)
    end = start + rng.choice([0, 0, 1, 1, 5, 50])
    return text[:start] + rng.choice([*SCRAPS, "", text[start:end] * 3]) + text[end:]


def mutated(data, others, rng):
    data = copy.deepcopy(data)
    for _ in range(rng.choice([1, 1, 2, 3])):
        if found := list(slots(data)):
            _change(*rng.choice(found), others, rng)
    return data


def _change(holder, key, others, rng):
    value, way = holder[key], rng.random()
    if way < 0.15:
        del holder[key]
    elif way < 0.3:
        holder[key] = copy.deepcopy(rng.choice(ODDITIES))
    elif way < 0.5 and isinstance(holder, dict):
        kin = [(table, name) for table, name in others if isinstance(table, dict) and key in table]
        table, name = rng.choice(kin or [(holder, key)])
        holder[name] = copy.deepcopy(table[name])
    elif way < 0.6 and isinstance(value, str):
        holder[key] = mutated_text(value, rng)
    elif isinstance(value, bool):
        holder[key] = not value
    elif isinstance(value, int):
        holder[key] = rng.choice(NUMBERS)
    elif way < 0.7 and isinstance(value, list):
        holder[key] = value * rng.choice([0, 2, 20])
    elif alike := [each[at] for each, at in others if at == key and each[at] != value]:
        holder[key] = copy.deepcopy(rng.choice(alike))


def play_on(state, rng, moves=6):
    """Raises whatever goes wrong with a state that has been accepted."""
    notation = list(state.game.all_moves())
    assert state.svg() and repr(state)
    assert state.game.position(json.loads(json.dumps(state.to_position()))) == state
    for _ in range(moves):
        assert state.scores() and state.to_position() and state.prompt().text()
        state.view(rng.randrange(state.game.players)).sample(rng)
        try:
            state.play(rng.choice(notation))
        except tk.IllegalMove as refusal:
            assert refusal.text()
        if state.to_move is None:
            break
        move = rng.choice(state.moves())
        assert all(event.text() for event in state.explain(move))
        state = state.play(move)
    assert state.view(0).svg()


def try_mutant(name, rng):
    """Whether it was accepted. It is left in the working folder."""
    if rng.random() < 0.15:
        path = Path(f"mutant{Path(name).suffix}")
        text = mutated_text((SAMPLES / name).read_text(encoding="utf-8"), rng)
    else:
        path, text = Path("mutant.json"), json.dumps(mutated(saved(name), donors(name), rng))
    path.write_text(text, encoding="utf-8")
    if name.startswith(("lessons", "progress")) or rng.random() < 0.2:
        with suppress(tk.InvalidInput):
            check_file(str(path))
    try:
        content = opened(name, path)
    except tk.InvalidInput:
        return False
    _use(name.partition("/")[0], content, rng)
    return True


def _use(folder, content, rng):
    if folder == "records":
        content.save("again.json")
        assert tk.Record.load("again.json").state == content.state
        play_on(content.state, rng)
    elif folder == "positions":
        play_on(content, rng)
    elif folder == "components":
        assert all(rule.text() for rule in content.rules.values())
        play_on(content.new(0), rng, moves=30)
    elif folder == "lessons":
        course = LessonScreen(content, Learners(MemoryStore()), "en").course
        for index in range(len(content.steps)):
            course.go_to(index)
    else:
        results = ResultsScreen(".", MemoryStore(), "", "en")
        assert all(results.csv(lesson) for lesson, _ in results.compose()["lessons"])
