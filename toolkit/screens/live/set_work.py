"""What a teacher can set, and the screen on which a pupil does it."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import PurePosixPath

from toolkit.catalog.registry import load
from toolkit.inputs.arguments import is_whole
from toolkit.inputs.errors import InvalidInput
from toolkit.language.messages import Messages, messages_for
from toolkit.screens.classroom.game_cards import Card, has_short_path, plan_of
from toolkit.screens.classroom.own_lessons import OwnLessons
from toolkit.screens.classroom.screen import activities_of
from toolkit.screens.lesson.practice import PracticeScreen
from toolkit.screens.lesson.screen import LessonScreen
from toolkit.screens.screen import Screen
from toolkit.storage.stores import MemoryStore
from toolkit.teaching.live.assignments import Assignment
from toolkit.teaching.live.pupils import Pupil
from toolkit.teaching.plan import Plan
from toolkit.teaching.practice.recall import has_finished_a_check, practice_outline
from toolkit.teaching.progress_file import LessonProgress, outline_of
from toolkit.teaching.results import PUZZLE

# Each kind of work, and the activity that a game needs for it.
KINDS = {"short": "lesson", "lesson": "lesson", "puzzles": "puzzles"} | dict.fromkeys(
    ("practice", "check"), "practice"
)


def work_on_offer(game: Card, lessons: OwnLessons, words: Messages) -> Iterator[dict[str, object]]:
    """`steps` has their titles, if the teacher may choose among them."""
    name = game["name"]

    def titles(plan: Plan) -> list[str]:
        return [step.text("title", words.lang) for step in plan.steps]

    for kind, activity in KINDS.items():
        if activity in activities_of(name) and (kind != "short" or has_short_path(name)):
            steps = titles(plan_of(name, kind)) if kind in ("lesson", "puzzles") else []
            yield {"kind": kind, "label": words(f"live:work-{kind}"), "steps": steps}
    for row in lessons.menu(name)[0]:
        with suppress(InvalidInput):  # the menu of games tells what is wrong with it
            steps = titles(lessons.plan(row["file"]))
            yield {"kind": row["file"], "label": row["title"], "steps": steps}


def assignment_of(
    game: str, kind: str, first: int, last: int, lessons: OwnLessons, words: Messages
) -> Assignment:
    """`first` and `last` count from 1, as the steps on a page do."""
    if kind in ("practice", "check"):
        return Assignment.model_validate({"game": game, "kind": kind})
    if kind == "short":
        return Assignment(game=game, kind="lesson", steps=plan_of(game, "lesson").short_path)
    source = {"kind": kind} if kind in KINDS else {"kind": "own", "files": lessons.texts(kind)}
    work = Assignment.model_validate({"game": game, **source})
    count = len(plan_for(work).steps)
    if not (is_whole(first) and is_whole(last) and 1 <= first <= last <= count):
        raise InvalidInput(words("live:bad-steps", count=count))
    return work.model_copy(update={"steps": list(range(first - 1, last))})


def plan_for(work: Assignment) -> Plan:
    return _own_plan(tuple(work.files.items())) if work.files else plan_of(work.game, work.kind)


@lru_cache(maxsize=1)
def _own_plan(files: tuple[tuple[str, str], ...]) -> Plan:
    lessons = OwnLessons(MemoryStore(), ())
    return lessons.plan(lessons.add({PurePosixPath(n).name: text.encode() for n, text in files}))


def outline_for(work: Assignment) -> LessonProgress:
    return practice_outline(load(work.game)) if work.is_practice else outline_of(plan_for(work))


def title_of(work: Assignment, lang: str) -> str:
    words = messages_for(work.game, lang)
    if work.is_practice:
        return f"{words('game:title')} · {words(f'live:work-{work.kind}')}"
    plan = plan_for(work)
    numbers = f"{work.steps[0] + 1}\N{EN DASH}{work.steps[-1] + 1}"
    which = words("live:work-short") if work.steps == plan.short_path else numbers
    return f"{plan.text('title', lang)} · {which}"


def titles_in(work: Assignment, lang: str) -> dict[str, str]:
    """Of all that a pupil may be stuck on."""
    titles = {name: rule.title(lang) for name, rule in load(work.game).rules.items()}
    steps = () if work.is_practice else plan_for(work).steps
    return titles | {PUZZLE + step.id: step.text("title", lang) for step in steps}


def screen_for(work: Assignment, pupil: Pupil, lang: str) -> Screen:
    """It hands on to no explorer and no board, which would give the answers."""
    if not work.is_practice:
        return LessonScreen(plan_for(work), pupil.learners, lang, only=work.steps)
    practice = PracticeScreen(load(work.game), pupil.learners, lang, None)
    done = practice.panel.progress.form
    if work.kind == "check" and done.check is None and not has_finished_a_check(done):
        practice.answer({"action": "check"})
    return practice
