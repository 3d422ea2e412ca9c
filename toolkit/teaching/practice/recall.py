"""How well a learner knows each rule, and which to ask about next.

A rule rises a level with each right answer that was due, and waits longer at each level. A wrong
answer, a wrong lesson step or a refused move puts it back to the bottom.
"""

import math
import re
import time
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from random import Random
from typing import Any

from toolkit.inputs.errors import InvalidInput
from toolkit.language.messages import messages_for
from toolkit.model.events import Event
from toolkit.model.game import Game
from toolkit.model.syllabus import HasPractice
from toolkit.teaching.learners import Learners
from toolkit.teaching.practice.making import rules_to_ask
from toolkit.teaching.practice.syllabi import syllabus_of
from toolkit.teaching.progress_file import LessonProgress, Recall, StepProgress

MINUTE, DAY = 60, 24 * 60 * 60
WAITS = (0, 2 * MINUTE, DAY, 3 * DAY, 9 * DAY, 27 * DAY)  # by level
KNOWN = 2  # the level of a rule that was right the first time
SHAKY_SHARE = 0.3  # of the questions, while nothing is due
READY_SHARE = 0.8
WRONG = "✗"  # each learner has other positions, so the answer itself would tell a teacher nothing


def practice_id(game: str) -> str:
    """A learner's practice is kept as a lesson with this id, whose steps are those of the check."""
    return "-".join([*re.findall("[a-z0-9]+", game.lower()[:60]), "practice"])


def practice_outline(game: Game[Any]) -> LessonProgress:
    steps = {
        rule: StepProgress(title=game.rules[rule].title(), kind="predict", rules=[rule])
        for rule in syllabus_of(game).basics
    }
    outline = LessonProgress(lesson=practice_id(game.name), game=game.name)
    words = messages_for(game.name)
    return outline.with_(title=words("practice:check-title", game=words("game:title")), steps=steps)


def pass_mark(questions: int) -> int:
    return math.ceil(READY_SHARE * questions)


def with_check(form: LessonProgress, check: list[bool]) -> LessonProgress:
    """Its first steps, marked with whether each of a check's answers was right."""
    marks = [{"passed": each, "wrong": [] if each else [WRONG]} for each in check]
    marks += [{"passed": False, "wrong": []}] * (len(form.steps) - len(check))
    pairs = zip(form.steps.items(), marks, strict=False)
    return form.with_(steps={name: step.model_copy(update=mark) for (name, step), mark in pairs})


def has_finished_a_check(form: LessonProgress) -> bool:
    return all(step.is_begun for step in form.steps.values())


def is_ready(form: LessonProgress) -> bool:
    return has_finished_a_check(form) and form.passed >= pass_mark(len(form.steps))


def check_so_far(form: LessonProgress) -> LessonProgress:
    """For a teacher. Until a check has been finished, the latest try stands in for it."""
    return with_check(form, form.check) if form.check and not has_finished_a_check(form) else form


def is_due(recall: Recall, now: float) -> bool:
    return now >= recall.time + WAITS[min(recall.level, len(WAITS) - 1)]


def after_answer(form: LessonProgress, rule: str, is_right: bool, now: float) -> LessonProgress:
    old = form.recall.get(rule)
    if old and is_right and not is_due(old, now):
        return form
    level = 0 if not is_right else old.level + 1 if old else KNOWN
    new = (old or Recall()).model_copy(update={"level": level, "time": int(now)})
    return form.with_(recall=form.recall | {rule: new})


def with_count(form: LessonProgress, rule: str, is_right: bool) -> LessonProgress:
    old = form.recall[rule]
    new = old.model_copy(update={"asked": old.asked + 1, "right": old.right + is_right})
    return form.with_(recall=form.recall | {rule: new}, answered=form.answered + 1)


def with_slips(form: LessonProgress, lessons: Iterable[LessonProgress]) -> LessonProgress:
    """Take in the wrong answers in the learner's lessons, each only once.

    A puzzle is left out, since a move may be poor and break no rule.
    """
    slips: Counter[str] = Counter()
    for lesson in lessons:
        if lesson.game == form.game and lesson.lesson != form.lesson:
            for step in lesson.steps.values():
                slips.update(step.rules * len(step.wrong) * (step.kind != "puzzle"))
    news = {
        rule: old.model_copy(update={"level": 0, "time": int(time.time()), "slips": count})
        for rule, count in slips.items()
        if count > (old := form.recall.get(rule, Recall())).slips
    }
    return form.with_(recall=form.recall | news) if news else form


def note_refusal(learners: Learners, game: Game[Any], reason: Event) -> None:
    """A refused move counts against its rule. It must not hold up play if it cannot be kept."""
    if not (isinstance(game, HasPractice) and learners.takes_others and learners.current):
        return
    named = (rule for rule in (reason.rule, *reason.see) if rule in rules_to_ask(game))
    if rule := next(named, None):
        with suppress(InvalidInput, OSError):
            progress = learners.current.progress(practice_outline(game))
            progress.apply(lambda form: after_answer(form, rule, False, time.time()))


def next_rule(
    form: LessonProgress, rules: Sequence[str], last: Sequence[str], now: float, rng: Random
) -> str:
    """What is due, the least known first. Otherwise something shaky, or else something new.

    It keeps clear of the `last` rules, since an answer that was just read is not recalled.
    """
    free = [rule for rule in rules if rule not in last] or list(rules)
    rng.shuffle(free)
    known = {rule: form.recall[rule] for rule in free if rule in form.recall}
    if due := [rule for rule, recall in known.items() if is_due(recall, now)]:
        return min(due, key=lambda rule: (known[rule].level, known[rule].time))
    shaky = [rule for rule, recall in known.items() if recall.level < KNOWN]
    if shaky and rng.random() < SHAKY_SHARE:
        return shaky[0]
    if new := [rule for rule in free if rule not in known]:
        return min(new, key=lambda rule: rule not in form.steps)  # the basics come first
    return min(free[:3], key=lambda rule: known[rule].level)
