"""Telling which of Boardlab's files a file is, and whether it is sound."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from toolkit.catalog.registry import find_game, games, load
from toolkit.commands.unnamed_files import Reading, position_with_any_options, readings_of
from toolkit.experiments import journal
from toolkit.files.formats import format_of
from toolkit.files.reading import read_bytes, read_data, suffix_of
from toolkit.inputs.errors import InvalidInput, inside, nearest, unknown_name
from toolkit.inputs.names import Names
from toolkit.inputs.normalise import plain
from toolkit.language.formatting import seat_name
from toolkit.language.messages import languages
from toolkit.model.errors import IllegalMove
from toolkit.model.game import Game, State
from toolkit.model.notation import read_move
from toolkit.model.seats import CHANCE
from toolkit.records import record_file
from toolkit.records.record import Record
from toolkit.teaching import lesson_file, progress
from toolkit.teaching.plan import load_plan, plan_from_data
from toolkit.teaching.proof import flaws_of
from toolkit.teaching.results import bundled_plan
from toolkit.teaching.translations import beside, read_translation


class Setting(NamedTuple):
    """The game that the user says a file is for, and the options that they gave."""

    game: Game[Any]
    options: dict[str, Any]


class Finding(NamedTuple):
    summary: str
    flaws: list[str] = []  # of a file that opens all the same


def check_file(file: str, setting: Setting | None = None) -> Finding:
    """Raises InvalidInput, with the file's name, for one that does not open."""
    is_name = find_game(file.removesuffix("-puzzles"))
    if is_name or not (Path(file).suffix or Path(file).exists()):
        return _lesson(file, setting)
    if suffix_of(file) == ".ftl":
        return _translation(file, setting)
    if suffix_of(file) == ".jsonl":
        return _finished_games(file, setting)
    data = read_data(file)
    kind = format_of(data) or _format_meant(data)
    with inside(file):
        if kind is None:
            return _position_or_components(data, setting)
        if kind not in _CHECKS:
            raise InvalidInput(f"format: {unknown_name('format', kind, _CHECKS)}")
    return _CHECKS[kind](file, setting)


def _format_meant(data: dict[str, Any]) -> str | None:
    """Of a file whose `format` is missing or misspelt, so that its own reader can say so."""
    fields = set(map(plain, data))
    if len(fields & {"format", "version", "game", "lesson"}) < 2:
        return None
    if fields & {"start", "moves"}:
        return record_file.FORMAT
    if "lesson" in fields:
        return progress.FORMAT
    return lesson_file.FORMAT if "steps" in fields else None


def _check_game(file: str, name: str, setting: Setting | None) -> None:
    if setting and name != setting.game.name:
        raise InvalidInput(f"{file}: game: this is for {name}, not {setting.game.name}")


def _counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'s' * (count != 1)}"


def _standing(state: State) -> str:
    if state.to_move is None:
        return "the game is over"
    return f"{'chance' if state.to_move == CHANCE else seat_name(state.to_move)} is to move"


def _record(file: str, setting: Setting | None) -> Finding:
    record = Record.load(file)
    game, nodes = record.start.game, list(record.root.walk())
    _check_game(file, game.name, setting)
    variations = sum(not node.children for node in nodes) - 1
    return Finding(
        f"a record of {game.name} for {_counted(game.players, 'player')}, with "
        f"{_counted(len(nodes) - 1, 'move')} and {_counted(variations, 'variation')}; "
        f"it opens at move {len(record.moves):,}, where {_standing(record.state)}"
    )


def _finished_games(file: str, setting: Setting | None) -> Finding:
    heading, rows = journal.read_journal(file)
    _check_game(file, heading["game"], setting)
    return Finding(
        f"{_counted(len(rows), 'finished game')} of {heading['game']} "
        f"between {', '.join(heading['bots'])}, with the seed {heading['seed']}"
    )


def _lesson(file: str, setting: Setting | None) -> Finding:
    plan = load_plan(file)
    _check_game(file, plan.steps[0].state.game.name, setting)
    steps = "its one step" if len(plan.steps) == 1 else f"all {len(plan.steps)} steps"
    return Finding(f"{steps} can be passed", list(flaws_of(plan)))


def _translation(file: str, setting: Setting | None) -> Finding:
    name = Path(file).with_suffix("")  # such as my-lesson.ja
    with inside(file):
        content = read_bytes(file)
        if not name.suffix:
            raise InvalidInput(f"its name must have the language, as in {name.name}.ja.ftl")
        lang = Names(languages()).read("language", name.suffix[1:])
        texts = read_translation(content, lang)
        if not texts:
            raise InvalidInput("it has no texts")
    lesson = beside(name.with_suffix(".toml")) or beside(name.with_suffix(".json"))
    summary = f"{_counted(len(texts), 'text')} in {lang}"
    if lesson is None:
        return Finding(f"{summary}; there is no {name.stem}.toml beside it to compare them with")
    data = read_data(lesson)
    with inside(lesson):
        plan = plan_from_data(data)
    _check_game(file, plan.steps[0].state.game.name, setting)
    with inside(file):
        plan.texts.add(lang, content)
    return Finding(f"{summary}, which translate all of {lesson.name}", plan.texts.flaws())


def _progress(file: str, setting: Setting | None) -> Finding:
    data = read_data(file)
    with inside(file):
        form = progress.read_progress(data)
        with inside("game"):
            game = load(form.game) if form.game else None
    if game:
        _check_game(file, game.name, setting)
    passed = sum(step.passed for step in form.steps.values())
    kind = f"a hand-in from {form.learner}" if game and form.learner else "progress"
    summary = f"{kind} in the lesson {form.lesson}, with {_counted(passed, 'step')} passed"
    return Finding(summary, list(_unknown_names(form, game)))


def _unknown_names(form: progress.ProgressForm, game: Game[Any] | None) -> Iterator[str]:
    """A lesson lets these pass, because it may have been changed since."""
    plan = bundled_plan(form.lesson)
    steps = {step.id: step for step in plan.steps} if plan else {}
    if form.current and form.current not in {*form.steps, *steps}:
        yield f"current: {unknown_name('step', form.current, [*form.steps, *steps])}"
    for name, done in form.steps.items():
        if name not in steps and nearest(name, steps.keys() - form.steps.keys(), closeness=0.8):
            yield f"steps: {unknown_name('step', name, steps)}"
        if game and (rule := next((r for r in done.rules if r not in game.rules), None)):
            yield f"steps.{name}.rules: {unknown_name('rule', rule, game.rules)}"
        try:
            for move in done.moves if name in steps else ():
                read_move(steps[name].state.game, move)
        except IllegalMove as refusal:
            yield f"steps.{name}.moves: {refusal}"


def _position_or_components(data: dict[str, Any], setting: Setting | None) -> Finding:
    readings = readings_of(data, [setting.game] if setting else map(load, games()))
    most = readings[0][0]
    if not (most or setting):
        raise InvalidInput(
            "it has no `format`, and its fields are not those of any game's position or "
            "component values; if it is one of those, name its game with --game"
        )
    fits, complaints = [], []
    for likeness, reading in readings:
        try:
            if likeness or not most:
                fits.append(_read_as(reading, data, setting.options if setting else {}))
        except InvalidInput as flaw:
            if likeness == most:
                complaints.append(f"as {reading}: {flaw}")
    if not fits:
        advice = ["name its game with --game"] * (len(complaints) > 1 and not setting)
        raise InvalidInput("\n  ".join([*complaints, *advice]))
    return Finding("; or ".join(fits))


def _read_as(reading: Reading, data: dict[str, Any], options: dict[str, Any]) -> str:
    game, usual = reading.game, load(reading.game.name)
    if not reading.is_position:
        values, ours = type(game)(game.options, data).components, usual.components
        changed = [name for name, value in values if value != getattr(ours, name)]
        return f"{reading}, which change {', '.join(changed) or 'nothing'}"
    state = position_with_any_options(game, data, options)
    needed = [
        f"{name}={value}"
        for name, value in state.game.options.items()
        if value != usual.options.get(name)
    ]
    with_options = f" with {', '.join(needed)}" if needed else ""
    return f"{reading}{with_options}, where {_standing(state)}"


_CHECKS: dict[str, Callable[[str, Setting | None], Finding]] = {
    record_file.FORMAT: _record,
    journal.FORMAT: _finished_games,
    lesson_file.FORMAT: _lesson,
    progress.FORMAT: _progress,
}
