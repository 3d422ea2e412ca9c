"""A class's marks in one lesson, summed up for their teacher."""

import csv
import io
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from statistics import fmean
from typing import NamedTuple

from toolkit.catalog.registry import OURS, load
from toolkit.files.spreadsheets import as_name
from toolkit.language.messages import Messages
from toolkit.teaching.attempts import slip_in
from toolkit.teaching.plan import Plan, bundled_lessons, load_plan
from toolkit.teaching.practice.recall import check_title, practice_id
from toolkit.teaching.progress_file import LessonProgress, StepProgress
from toolkit.teaching.step import Step

COLUMNS = ("learner", "file", "lesson", "steps", "passed", "hints", "wrong")


class WrongTry(NamedTuple):
    """A wrong move or answer, and how many learners gave it."""

    step: str
    done: StepProgress  # of any of them, since it describes the step
    wrong: str
    learners: int


class Sheet:
    """Everyone's results in one lesson."""

    def __init__(self, learners: list[LessonProgress]) -> None:
        self.learners = sorted(learners, key=lambda each: (each.learner.casefold(), each.file))
        self.marks = [_marks_by_rule(each) for each in self.learners]
        self.rules = list(dict.fromkeys(rule for marks in self.marks for rule in marks))
        self._latest = max(learners, key=lambda each: each.time)

    def our_step(self, name: str) -> Step | None:
        """The step itself, in one of our lessons. Then its words are there in every language."""
        return _bundled_step(self._latest.lesson, name) if self._plan else None

    @property
    def _plan(self) -> Plan | None:
        plan, known = bundled_plan(self._latest.lesson), self._latest.fingerprints
        is_ours = plan and (not known or any(known & {*step.fingerprints} for step in plan.steps))
        return plan if is_ours else None

    def title(self, lang: str) -> str:
        plan = self._plan
        if self._latest.game in OURS and self._latest.lesson == practice_id(self._latest.game):
            return check_title(self._latest.game, lang)
        return plan.text("title", lang) if plan else self._latest.title or self._latest.lesson

    def rule_titles(self, lang: str) -> dict[str, str]:
        return {name: rule.title(lang) for name, rule in load(self._latest.game).rules.items()}

    def slips(self) -> list[WrongTry]:
        """The most common first. A learner who repeats one counts once."""
        counts: Counter[tuple[tuple[str, str], str]] = Counter()
        steps: dict[tuple[str, str], StepProgress] = {}
        keys: dict[str, tuple[str, str]] = {}  # a step may be renamed between two hand-ins
        for each in self.learners:
            for name, done in each.steps.items():
                if done.wrong:
                    key = next(
                        (keys[f] for f in done.fingerprints if f in keys), (name, done.title)
                    )
                    keys |= dict.fromkeys(done.fingerprints, key)
                    steps[key] = done
                    slips = done.slips or [_slip(each.lesson, name, w) for w in done.wrong]
                    counts.update((key, slip) for slip in dict.fromkeys(slips))
        return [WrongTry(key[0], steps[key], slip, n) for (key, slip), n in counts.most_common()]

    def csv(self, words: Messages) -> bytes:
        known, lesson = self.rule_titles(words.lang), self.title(words.lang)
        titles = [known.get(rule, rule) for rule in self.rules]
        headings = [words(f"csv:{name}") for name in COLUMNS] + [
            words("csv:mark", title=title if titles.count(title) == 1 else f"{title}, {rule}")
            for rule, title in zip(self.rules, titles, strict=True)
        ]
        text = io.StringIO()
        writer = csv.writer(text)
        writer.writerow(map(as_name, headings))
        for each, marks in zip(self.learners, self.marks, strict=True):
            steps = each.steps.values()
            names = map(as_name, (each.learner, each.file, lesson))
            hints, wrong = sum(s.hints for s in steps), sum(len(s.wrong) for s in steps)
            shares = [percent(marks.get(rule)) for rule in self.rules]
            writer.writerow([*names, len(steps), each.passed, hints, wrong, *shares])
        # Without a byte-order mark, Excel garbles Japanese and Persian names.
        return text.getvalue().encode("utf-8-sig", errors="replace")


def _marks_by_rule(progress: LessonProgress) -> dict[str, float | None]:
    """The mean mark of the steps that test each rule. None if they have tried none of those."""
    marks = defaultdict(list)
    for step in progress.steps.values():
        for rule in () if step.kind == "show" else step.rules:
            marks[rule].append(step.mark)
    return {rule: mean_of(own) for rule, own in marks.items()}


def mean_of(marks: Iterable[float | None]) -> float | None:
    given = [mark for mark in marks if mark is not None]
    return fmean(given) if given else None


def percent(mark: float | None) -> int | None:
    return None if mark is None else round(100 * mark)


@lru_cache(maxsize=4096)
def _slip(lesson: str, name: str, wrong: str) -> str:
    """Version 1 kept whole lines only. In our own lessons we can tell where they went wrong."""
    step = _bundled_step(lesson, name)
    return slip_in(step, wrong) if step and step.kind in ("move", "puzzle") else wrong


def _bundled_step(lesson: str, name: str) -> Step | None:
    plan = bundled_plan(lesson)
    return next((step for step in plan.steps if step.id == name), None) if plan else None


@cache
def bundled_plan(lesson: str) -> Plan | None:
    return load_plan(lesson) if lesson in bundled_lessons() else None
