"""A class's marks in one lesson, summed up for their teacher."""

import csv
import io
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from statistics import fmean
from typing import NamedTuple

from toolkit.catalog.registry import load
from toolkit.files.spreadsheets import as_name
from toolkit.language.formatting import line_of
from toolkit.language.messages import Messages, messages_for
from toolkit.model.game import State
from toolkit.model.move_words import in_words
from toolkit.teaching.attempts import replayed, slip_in
from toolkit.teaching.plan import Plan, bundled_lessons, load_plan
from toolkit.teaching.progress_file import LessonProgress, StepProgress
from toolkit.teaching.step import Step

PUZZLE = "puzzle "  # begins the name of a puzzle's column, where the others have a rule's id
MOST_REPLAYED = 4  # lines for each wrong move, which may mean something else in each


class WrongTry(NamedTuple):
    """A wrong move or answer, and how many learners gave it."""

    step: str
    done: StepProgress  # of any of them, since it describes the step
    wrong: str
    learners: int
    lines: list[str]  # of play, that have the wrong move in them; the most common first


class Sheet:
    """Everyone's results in one lesson."""

    kind = "lesson"

    def __init__(self, learners: list[LessonProgress]) -> None:
        self.learners = sorted(learners, key=lambda each: (each.learner.casefold(), each.file))
        self.marks = [self.marks_of(each) for each in self.learners]
        self.rules = list(dict.fromkeys(rule for marks in self.marks for rule in marks))
        self._latest = max(learners, key=lambda each: each.time)
        self.game = self._latest.game

    def marks_of(self, work: LessonProgress) -> dict[str, float | None]:
        """The mean mark of the steps that test each rule. None if they have tried none of those."""
        marks = defaultdict(list)
        for name, step in work.steps.items():
            for rule in tested_by(name, step):
                marks[rule].append(step.mark)
        return {rule: mean_of(own) for rule, own in marks.items()}

    def standing(self, work: LessonProgress, words: Messages) -> tuple[str, str]:
        """A tally, and a note on it."""
        return f"{work.passed}/{len(work.steps)}", ""

    def counts(self, work: LessonProgress, words: Messages) -> dict[str, object]:
        """The CSV's figures that come before the marks."""
        steps = work.steps.values()
        hints, wrong = sum(each.hints for each in steps), sum(len(each.wrong) for each in steps)
        return {"steps": len(steps), "passed": work.passed, "hints": hints, "wrong": wrong}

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
        return plan.text("title", lang) if plan else self._latest.title or self._latest.lesson

    def rule_titles(self, lang: str) -> dict[str, str]:
        titles = {name: rule.title(lang) for name, rule in load(self.game).rules.items()}
        steps = {name: step for each in self.learners for name, step in each.steps.items()}
        for name in (each.removeprefix(PUZZLE) for each in self.rules if each.startswith(PUZZLE)):
            ours = self.our_step(name)
            titles[PUZZLE + name] = ours.text("title", lang) if ours else steps[name].title or name
        return titles

    def slips(self, most: int) -> list[WrongTry]:
        """The most common first. A learner who repeats one counts once."""
        counts: Counter[tuple[tuple[str, str], str]] = Counter()
        steps: dict[tuple[str, str], StepProgress] = {}
        lines: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        keys: dict[str, tuple[str, str]] = {}  # a step may be renamed between two hand-ins
        for each in self.learners:
            for name, done in each.steps.items():
                if done.wrong:
                    key = next(
                        (keys[f] for f in done.fingerprints if f in keys), (name, done.title)
                    )
                    keys |= dict.fromkeys(done.fingerprints, key)
                    steps[key] = done
                    lines[key].update(done.wrong)
                    slips = done.slips or [_slip(each.lesson, name, w) for w in done.wrong]
                    counts.update((key, slip) for slip in dict.fromkeys(slips))

        def lines_with(key: tuple[str, str], slip: str) -> list[str]:
            return [line for line, _ in lines[key].most_common() if slip in line]

        return [
            WrongTry(key[0], steps[key], slip, count, lines_with(key, slip))
            for (key, slip), count in counts.most_common(most)
        ]

    def move_in_words(self, slip: WrongTry, lang: str) -> str:
        """A hand-in has no positions, so in a teacher's own lesson it stays in the notation."""
        words = messages_for(self.game, lang)
        lines = slip.lines[:MOST_REPLAYED] if self.our_step(slip.step) else []
        found = (_where_wrong(self._latest.lesson, slip.step, line) for line in lines)
        phrases = [
            in_words(state, moves, words)
            for state, moves in filter(None, found)
            if ", ".join(moves) == slip.wrong
        ]
        return " / ".join(dict.fromkeys(phrases)) or line_of(slip.wrong.split(", "))

    def csv(self, words: Messages) -> bytes:
        known, lesson = self.rule_titles(words.lang), self.title(words.lang)
        titles = [known.get(rule, rule) for rule in self.rules]
        columns = ["learner", "file", "lesson", *self.counts(self._latest, words)]
        headings = [words(f"csv:{name}") for name in columns] + [
            words("csv:mark", title=title if titles.count(title) == 1 else f"{title}, {rule}")
            for rule, title in zip(self.rules, titles, strict=True)
        ]
        text = io.StringIO()
        writer = csv.writer(text)
        writer.writerow(map(as_name, headings))
        for each, marks in zip(self.learners, self.marks, strict=True):
            names = map(as_name, (each.learner, each.file, lesson))
            shares = [percent(marks.get(rule)) for rule in self.rules]
            writer.writerow([*names, *self.counts(each, words).values(), *shares])
        # Without a byte-order mark, Excel garbles Japanese and Persian names.
        return text.getvalue().encode("utf-8-sig", errors="replace")


def tested_by(name: str, step: StepProgress) -> list[str]:
    """Its rules. A puzzle stands for itself, since someone who knows every rule may miss it."""
    return {"show": [], "puzzle": [PUZZLE + name]}.get(step.kind, step.rules)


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


@lru_cache(maxsize=1024)
def _where_wrong(lesson: str, name: str, line: str) -> tuple[State, list[str]] | None:
    """A line's slip and the position before it, or all of it if no one move is to blame."""
    step = _bundled_step(lesson, name)
    if not (step and (attempt := replayed(step, line))):
        return None
    node = attempt.slip_at
    return (
        (node.parent.state, [node.move]) if node and node.parent else (step.state, line.split(", "))
    )


def _bundled_step(lesson: str, name: str) -> Step | None:
    plan = bundled_plan(lesson)
    return next((step for step in plan.steps if step.id == name), None) if plan else None


@cache
def bundled_plan(lesson: str) -> Plan | None:
    return load_plan(lesson) if lesson in bundled_lessons() else None
