"""A class's progress files, summed up for their teacher."""

import csv
import io
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from functools import cache, partial
from pathlib import Path, PurePosixPath
from statistics import fmean
from typing import NamedTuple
from unicodedata import normalize

from toolkit.catalog.registry import game_class
from toolkit.files.reading import FilePath, parse_data, read_bytes, suffix_of
from toolkit.files.spreadsheets import as_text
from toolkit.inputs.errors import InvalidInput, inside
from toolkit.inputs.normalise import plain
from toolkit.teaching.plan import Plan, bundled_lessons, load_plan
from toolkit.teaching.progress import FOLDER, ProgressForm, StepProgress, described, read_progress

HandIn = tuple[str, Callable[[], bytes]]  # a file's name, and the way to its content


class Learner(NamedTuple):
    name: str
    file: str
    progress: ProgressForm

    def mastery(self, rule: str) -> float | None:
        """The mean mark of the steps that test a rule. None if they have tried none of those."""
        marks = [_mark(step) for step in self.progress.steps.values() if rule in _tested(step)]
        return mean_of(marks)

    @property
    def passed(self) -> int:
        return sum(step.passed for step in self.progress.steps.values())


class WrongTry(NamedTuple):
    """A wrong line or answer, and how many learners gave it."""

    step: str
    wrong: str
    learners: int


def _tested(step: StepProgress) -> list[str]:
    return [] if step.kind == "show" else step.rules


def _mark(step: StepProgress) -> float | None:
    has_struggled = bool(step.wrong or step.hints)
    if step.passed:
        return 0.5 if has_struggled else 1
    return 0 if has_struggled else None


def mean_of(marks: Iterable[float | None]) -> float | None:
    given = [mark for mark in marks if mark is not None]
    return fmean(given) if given else None


class Sheet:
    """Everyone's results in one lesson."""

    def __init__(self, learners: list[Learner]) -> None:
        self.learners = sorted(learners, key=lambda each: (each.name.casefold(), each.file))
        self.steps = {
            name: step for each in self.learners for name, step in each.progress.steps.items()
        }
        self.rules = list(dict.fromkeys(r for step in self.steps.values() for r in _tested(step)))

    def slips(self) -> list[WrongTry]:
        """The most common first. A learner who repeats one counts once."""
        counts = Counter(
            (name, wrong)
            for each in self.learners
            for name, step in each.progress.steps.items()
            for wrong in dict.fromkeys(step.wrong)
        )
        return [WrongTry(step, wrong, count) for (step, wrong), count in counts.most_common()]

    def csv(self) -> bytes:
        text = io.StringIO()
        writer = csv.writer(text)
        fixed = ["learner", "file", "lesson", "steps", "passed", "hints", "wrong"]
        writer.writerow([*fixed, *map(as_text, self.rules)])
        for each in self.learners:
            steps = each.progress.steps.values()
            names = map(as_text, (each.name, each.file, each.progress.lesson))
            hints, wrong = sum(s.hints for s in steps), sum(len(s.wrong) for s in steps)
            marks = [percent(each.mastery(rule)) for rule in self.rules]
            writer.writerow([*names, len(steps), each.passed, hints, wrong, *marks])
        # Without a byte-order mark, Excel garbles Japanese and Persian names.
        return text.getvalue().encode("utf-8-sig", errors="replace")


def percent(mark: float | None) -> int | None:
    return None if mark is None else round(100 * mark)


def in_folder(folder: FilePath) -> list[HandIn]:
    root = Path(folder).expanduser()
    if not root.is_dir():
        raise InvalidInput(f"{folder}: there is no such folder")
    paths = sorted(path for path in root.rglob("*") if not path.is_dir())
    return [(path.relative_to(root).as_posix(), partial(read_bytes, path)) for path in paths]


def gather(files: Iterable[HandIn]) -> tuple[dict[str, Sheet], list[str]]:
    """A sheet for each lesson, and what is wrong with each file that is left out."""
    learners: dict[str, list[Learner]] = defaultdict(list)
    problems = []
    for name, content in files:
        if any(part.startswith((".", "__MACOSX")) for part in PurePosixPath(name).parts):
            continue  # the operating system's or Jupyter's own
        try:
            with inside(name):
                learner = _read(name, content)
                for other in learners[learner.progress.lesson]:
                    _check_beside(learner, other)
        except InvalidInput as problem:
            problems.append(str(problem))
        else:
            learners[learner.progress.lesson].append(learner)
    return {lesson: Sheet(found) for lesson, found in learners.items() if found}, problems


def _read(name: str, content: Callable[[], bytes]) -> Learner:
    path = PurePosixPath(name)
    if suffix_of(path) != ".json":
        raise InvalidInput("a progress file's name ends in .json")
    form = read_progress(parse_data(content()))
    if not form.game:  # it was copied from a learner's folder, and not exported
        plan = bundled_plan(form.lesson)
        if plan is None:
            raise InvalidInput("it does not list its steps' rules; use the lesson's “Hand in”")
        form = described(form, plan)
    with inside("game"):
        game_class(form.game)
    folders = [part for part in path.parent.parts if part != FOLDER]
    unnamed = folders[-1] if folders and plain(path.stem) == form.lesson else path.stem
    return Learner(normalize("NFC", form.learner or unnamed), name, form)


def _check_beside(learner: Learner, other: Learner) -> None:
    if learner.progress.game != other.progress.game:
        raise InvalidInput(f"game: {other.file} has the same lesson in another game")
    if (learner.name, learner.progress) == (other.name, other.progress):
        raise InvalidInput(f"it is a copy of {other.file}")


@cache
def bundled_plan(lesson: str) -> Plan | None:
    return load_plan(lesson) if lesson in bundled_lessons() else None
