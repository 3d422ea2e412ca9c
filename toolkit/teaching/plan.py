"""A lesson as read from its file, with each step set up and checked against the game's rules."""

import os
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from toolkit.catalog.features import lesson_path
from toolkit.catalog.registry import find_game, game_class, games
from toolkit.files.headers import check_format
from toolkit.files.reading import FilePath, read_data
from toolkit.inputs.errors import InvalidInput, inside, shortened, shown, unknown_name
from toolkit.inputs.limits import check_extent
from toolkit.inputs.names import field_of
from toolkit.inputs.normalise import plain
from toolkit.language.formatting import seat_name
from toolkit.model.components import overlay
from toolkit.model.errors import IllegalMove
from toolkit.model.game import Game, State
from toolkit.model.seats import CHANCE
from toolkit.teaching.goals import check_values
from toolkit.teaching.lesson_file import FORMAT, PLAYED, VERSION, LessonForm, StepForm
from toolkit.teaching.step import Step, refusal_of, right_choices
from toolkit.teaching.step_names import with_standard_names, with_standard_places
from toolkit.teaching.translations import LessonTexts, lesson_texts, step_texts


@dataclass(frozen=True)
class Plan:
    id: str
    steps: tuple[Step, ...]
    texts: LessonTexts

    def text(self, name: str, lang: str) -> str:
        """Its "title" or "notice"."""
        return self.texts(f"lesson.{name}", lang)

    @property
    def short_path(self) -> list[int]:
        """The indices of the steps that are enough to start playing. Empty if none is marked."""
        return [index for index, step in enumerate(self.steps) if step.form.short]

    def numbering(self, path: list[int]) -> list[int]:
        """The steps that count. Some that a teacher picks keep the numbers of the whole lesson."""
        return path if path == self.short_path else list(range(len(self.steps)))

    @property
    def short_rules(self) -> list[str]:
        """The ids of the rules that the short path teaches, in its order."""
        return list(dict.fromkeys(rule for at in self.short_path for rule in self.steps[at].rules))


def load_plan(lesson: FilePath) -> Plan:
    """A lesson of ours by its name, or any lesson by its file's path."""
    path = find_lesson(lesson)
    data = read_data(path)
    with inside(path):
        plan = plan_from_data(data)
    plan.texts.read_beside(path)
    return plan


def plan_from_data(data: dict[str, Any]) -> Plan:
    check_format(data, FORMAT, VERSION)
    form, texts = LessonForm.read(data), LessonTexts()
    with inside("game"):
        game_class(form.game)
    check_extent([form.options, form.position])
    texts.own |= lesson_texts(form)
    steps: list[Step] = []
    for number, fields in enumerate(form.steps, start=1):
        with inside(f"step {number}"):
            name = field_of(fields, "id")
        with inside(f"step {number} ({shortened(name) if isinstance(name, str) else 'no id'})"):
            steps.append(_set_up(form, StepForm.read(fields), steps, texts))
        texts.own |= step_texts(steps[-1].form)
    return Plan(form.id, tuple(steps), texts)


def bundled_lessons() -> dict[str, Path]:
    """The lessons and puzzles that games come with, by the names that open them."""
    paths = {name: lesson_path(name, "lesson") for name in games()}
    paths |= {f"{name}-puzzles": lesson_path(name, "puzzles") for name in games()}
    return {name: path for name, path in paths.items() if path.is_file()}


def find_lesson(lesson: FilePath) -> Path:
    if not isinstance(lesson, str | os.PathLike):
        raise InvalidInput(f"expected a game's name or a lesson file's path, found {lesson!r}")
    if isinstance(lesson, str) and not (Path(lesson).suffix or Path(lesson).is_file()):
        lesson = plain(lesson)
    if isinstance(lesson, str) and find_game(game := lesson.removesuffix("-puzzles")):
        kind = "lesson" if game == lesson else "puzzles"
        if not lesson_path(game, kind).is_file():
            raise InvalidInput(
                f"{game} has no {kind}; give the path of a lesson file, "
                f"or play it with tk.Board(tk.load({game!r}).new())"
            )
        return lesson_path(game, kind)
    path = Path(lesson)
    if not (path.suffix or path.is_file()):
        raise InvalidInput(unknown_name("game", str(lesson), bundled_lessons()))
    return path


def _set_up(lesson: LessonForm, form: StepForm, earlier: list[Step], texts: LessonTexts) -> Step:
    if any(step.id == form.id for step in earlier):
        raise InvalidInput("id: an earlier step has the same one")
    with inside("options"):
        options = overlay(lesson.options, form.options)
    game = game_class(lesson.game)(options, form.components)
    form = with_standard_names(form, game, lesson.script)
    with inside("position"):
        state = _start(game, lesson.position, form)
    state, before = _after(state, form.before, "before")
    _, then = _after(state, form.then, "then")
    form = form.model_copy(update={"before": before, "then": then})
    if form.kind in PLAYED and state.to_move is None:
        raise InvalidInput("position: the game is over")
    if form.kind == "puzzle":
        if state.to_move == CHANCE or form.seat not in ("", seat_name(state.to_move or 0)):
            raise InvalidInput("position: a puzzle starts with the learner to move")
        form = form.model_copy(update={"see_all": True, "remember": True})
    if form.kind in ("move", "play") and state.to_move == CHANCE and not form.seat:
        raise InvalidInput("seat: chance is to move, so say which seat the learner plays")

    chapter, starts = form.chapter, form.id
    if earlier and not chapter:
        chapter, starts = earlier[-1].chapter, earlier[-1].chapter_starts
    rules = tuple(form.rules)
    step = Step(form.id, form.kind, form.title, chapter, rules, state, form, texts, starts)
    if form.kind == "why" and not right_choices(step):
        refusal = refusal_of(step)
        raise InvalidInput(
            f"choices: none is the rule that is broken, {refusal.rule}: {refusal.text()}"
        )
    check_values(step)
    return replace(step, form=with_standard_places(form, step.places())) if form.point_at else step


def _start(game: Game[Any], common: dict[str, Any], form: StepForm) -> State:
    if form.position is None:
        return game.new(form.seed)
    fields = game.new(0).to_position() if common else {}
    return game.position(overlay(common, form.position, fields))


def _after(state: State, moves: list[str], field: str) -> tuple[State, list[str]]:
    """The state after some moves, and those moves in their standard spelling."""
    played = []
    for move in moves:
        try:
            played.append(state.checked(move))
        except IllegalMove as refusal:
            raise InvalidInput(f"{field}: {shown(move)}: {refusal}") from None
        state = state.play(played[-1])
    return state, played
