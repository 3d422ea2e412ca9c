"""The form of a progress file, which a hand-in has too. `docs/formats.md` describes it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from typing import Annotated, Any, Literal

from pydantic import Field

from toolkit.files.headers import check_format
from toolkit.inputs.errors import inside
from toolkit.inputs.forms import Count, Flag, Form, Name
from toolkit.inputs.limits import MOST_VALUES
from toolkit.inputs.normalise import plain
from toolkit.teaching.lesson_file import Id, Kind
from toolkit.teaching.plan import Plan

FORMAT = "boardlab-progress"
VERSION = 2


class StepProgress(Form):
    passed: Flag = False
    hints: Count = 0
    wrong: list[str] = []  # wrong lines of play and wrong answers
    slips: list[str] = []  # the moves at which those lines went wrong, each once
    moves: list[str] = []  # of an attempt that is under way

    # The step describes itself, so that a teacher needs no lesson file to read it.
    title: str = ""
    kind: Kind | Literal[""] = ""
    rules: list[Name] = []
    fingerprints: list[Name] = []  # see `Step.fingerprints`; version 1 had none

    @property
    def is_begun(self) -> bool:
        return bool(self.passed or self.hints or self.wrong or self.moves)

    @property
    def mark(self) -> float | None:
        has_struggled = bool(self.wrong or self.hints)
        if self.passed:
            return 0.5 if has_struggled else 1
        return 0 if has_struggled else None


class FormerStep(Form):
    """Work on a step that the lesson no longer has. It counts again if the step comes back."""

    id: Name
    done: StepProgress


Time = Annotated[float, Field(ge=0, allow_inf_nan=False)]


class Recall(Form):
    """How well a learner knows one rule. See `practice/recall.py`."""

    level: Count = 0
    time: Time = 0  # when it was last set
    slips: Count = 0  # how many wrong answers in lessons it allows for
    asked: Count = 0  # questions, in practice and in checks
    right: Count = 0  # of those


class LessonProgress(Form):
    """One learner's work in one lesson."""

    lesson: Id
    current: Name = ""
    short: Flag = False  # they are on the lesson's short path
    learner: str = ""
    learner_id: Name = ""  # drawn when they first give their name, which others may have too
    time: Time = 0  # of the last change
    file: str = ""  # in a teacher's copy: the name under which it was handed in
    game: Name = ""
    title: str = ""
    steps: dict[Name, StepProgress] = {}
    former: list[FormerStep] = []

    # Only in a game's practice
    answered: Count = 0
    recall: dict[Name, Recall] = {}
    check: list[Flag] | None = None  # while one is under way: whether each answer was right

    @property
    def is_begun(self) -> bool:
        return bool(self.former or self.answered) or any(
            step.is_begun for step in self.steps.values()
        )

    @property
    def passed(self) -> int:
        return sum(step.passed for step in self.steps.values())

    @property
    def fingerprints(self) -> set[str]:
        steps = [*self.steps.values(), *(each.done for each in self.former)]
        return {fingerprint for step in steps for fingerprint in step.fingerprints}

    def with_(self, **fields: Any) -> LessonProgress:
        return self.model_copy(update=fields)


class ProgressForm(LessonProgress):
    format: Name
    version: int


class OtherLessons(Form):
    """A hand-in's. They are read one by one, since the limit on values is for each."""

    most_values = MOST_VALUES

    others: list[Any] = []


def read_progress(data: dict[str, Any]) -> list[LessonProgress]:
    """The work in each of a file's lessons."""
    check_format(data, FORMAT, VERSION)
    others = {key: value for key, value in data.items() if plain(key) == "others"}
    form = ProgressForm.read({key: value for key, value in data.items() if key not in others})
    own = {name: getattr(form, name) for name in LessonProgress.model_fields}
    lessons = [LessonProgress.model_construct(**own)]
    for number, other in enumerate(OtherLessons.read(others).others):
        with inside(f"others[{number}]"):
            lessons.append(LessonProgress.read(other))
    return lessons


def progress_data(first: LessonProgress, *others: LessonProgress) -> dict[str, Any]:
    data, *more = (each.model_dump(exclude_defaults=True) for each in (first, *others))
    return {"format": FORMAT, "version": VERSION, **data} | ({"others": more} if more else {})


def outline_of(plan: Plan) -> LessonProgress:
    """The progress of someone who has not begun."""
    steps = {
        step.id: StepProgress(
            title=step.title, kind=step.kind, rules=[*step.rules], fingerprints=step.fingerprints
        )
        for step in plan.steps
    }
    game, title = plan.steps[0].state.game.name, plan.texts.own["lesson.title"]
    return LessonProgress(lesson=plan.id, game=game, title=title).with_(steps=steps)


def is_same_lesson(one: LessonProgress, other: LessonProgress) -> bool:
    """An id is not enough, as people copy a lesson's file to start another."""
    if one.lesson != other.lesson or len({one.game, other.game} - {""}) > 1:
        return False
    ours, theirs = one.fingerprints, other.fingerprints
    return not (ours and theirs and ours.isdisjoint(theirs))


def _share_a_fingerprint(one: StepProgress, other: StepProgress) -> bool:
    return not set(one.fingerprints).isdisjoint(other.fingerprints)


def _is_same_under_one_id(one: StepProgress, other: StepProgress) -> bool:
    if one.fingerprints and other.fingerprints:
        return _share_a_fingerprint(one, other)
    return len({one.kind, other.kind} - {""}) < 2


# Whether some work belongs to a step, given whether their ids are equal. The surest comes first.
_MATCHES: tuple[Callable[[bool, StepProgress, StepProgress], bool], ...] = (
    lambda same_id, done, step: same_id and _is_same_under_one_id(done, step),
    lambda _, done, step: bool(step.fingerprints) and done.fingerprints == step.fingerprints,
    lambda _, done, step: _share_a_fingerprint(done, step),
)


def fitted(progress: LessonProgress, outline: LessonProgress) -> LessonProgress:
    """Work laid over the steps that a lesson has now, however they were renamed or reordered."""
    begun = [pair for pair in progress.steps.items() if pair[1].is_begun]
    if (at := progress.steps.get(progress.current)) and not at.is_begun:
        begun.append((progress.current, at))
    left = [*begun, *((each.id, each.done) for each in progress.former)]
    free, steps, current = dict(outline.steps), dict(outline.steps), progress.current
    for fits in _MATCHES:
        for old, done in list(left):
            if name := next((n for n, step in free.items() if fits(n == old, done, step)), None):
                left.remove((old, done))
                steps[name] = _described(done, free.pop(name))
                current = name if done is at else current
    return progress.with_(
        current=current,
        learner=progress.learner or outline.learner,
        learner_id=progress.learner_id or outline.learner_id,
        game=outline.game or progress.game,
        title=outline.title or progress.title,
        steps=steps,
        former=[FormerStep(id=name, done=done) for name, done in left if done.is_begun],
    )


def _described(done: StepProgress, step: StepProgress) -> StepProgress:
    about = {name: getattr(step, name) for name in ("title", "kind", "rules", "fingerprints")}
    return done.model_copy(update=about) if step.kind else done


def without_work(progress: LessonProgress) -> LessonProgress:
    steps = {name: _described(StepProgress(), step) for name, step in progress.steps.items()}
    return progress.with_(current="", steps=steps, former=[], answered=0, recall={}, check=None)


def merged(ours: LessonProgress, theirs: LessonProgress) -> LessonProgress:
    """One learner's work in two places. Merging the same again adds nothing more."""
    fuller = max(ours, theirs, key=lambda each: (bool(each.fingerprints), bool(each.game)))
    ours, theirs = (fitted(each, without_work(fuller)) for each in (ours, theirs))
    by_time = sorted([*ours.recall.items(), *theirs.recall.items()], key=lambda each: each[1].time)
    steps = {name: _merged_step(step, theirs.steps[name]) for name, step in ours.steps.items()}
    if ours.answered and theirs.answered:  # two checks are not one, so the better of them counts
        steps = max(ours, theirs, key=lambda each: (each.passed, each.time)).steps
    return ours.with_(
        answered=max(ours.answered, theirs.answered),
        recall=dict(by_time),
        current=theirs.current or ours.current,
        time=max(ours.time, theirs.time),
        steps=steps,
        former=[*ours.former, *(each for each in theirs.former if each not in ours.former)],
    )


def _merged_step(ours: StepProgress, theirs: StepProgress) -> StepProgress:
    if ours.passed or theirs.passed:
        return max(ours, theirs, key=lambda step: step.mark or 0)
    news = {
        "hints": max(ours.hints, theirs.hints),
        "wrong": list((Counter(ours.wrong) | Counter(theirs.wrong)).elements()),
        "slips": list(dict.fromkeys([*ours.slips, *theirs.slips])),
        "moves": ours.moves or theirs.moves,
    }
    return ours.model_copy(update=news)
