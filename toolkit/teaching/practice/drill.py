"""One learner's practice: the question that they are at, and their check."""

import time
from random import Random
from typing import Any

from toolkit.inputs.errors import InvalidInput
from toolkit.model.game import Game
from toolkit.records.node import Node
from toolkit.search.work import Work
from toolkit.teaching.learners import Learner
from toolkit.teaching.practice.making import question_on, rules_to_ask
from toolkit.teaching.practice.questions import Question
from toolkit.teaching.practice.recall import (
    after_answer,
    check_so_far,
    has_finished_a_check,
    next_rule,
    with_check,
    with_count,
    with_slips,
)
from toolkit.teaching.progress import Progress
from toolkit.teaching.progress_file import LessonProgress

KEPT_CLEAR = 2  # questions, before a rule is asked again


class Try:
    """A learner at one question, which they may answer once."""

    def __init__(self, question: Question) -> None:
        self.question = question
        self.node = Node(question.state)
        self.chosen: int | None = None
        self.is_right: bool | None = None
        self._due: list[str] = []  # the moves that are still to be shown

    @property
    def takes_moves(self) -> bool:
        return self.is_right is None and not self.question.options

    @property
    def is_showing(self) -> bool:
        return bool(self._due)

    def choose(self, option: int) -> None:
        if option not in range(len(self.question.options)):
            raise InvalidInput(f"{option!r} is not one of this question's options")
        self.chosen, self.is_right = option, option == self.question.answer
        self._due = list(self.question.line)

    def play(self, move: str) -> None:
        self.node = self.node.play(move)
        self.is_right = self.question.verdict_at(self.node)

    def show(self) -> None:
        self.node, self._due = Node(self.question.state), list(self.question.line)

    def advance(self) -> None:
        self.node = self.node.play(self._due.pop(0))


class Drill:
    """Its questions follow from `seed` and from how many the learner has answered.

    With no seed, the time of their last answer stands in, so a reload brings the same question.
    """

    current: Try

    def __init__(
        self, game: Game[Any], progress: Progress, learner: Learner | None, seed: int | None
    ) -> None:
        self.game = game
        self.progress = progress
        self.place_in_check: int | None = None  # of the current question, counted from 0
        self.result: list[bool] | None = None  # of a check that has just ended
        self._learner = learner
        self._seed = seed
        self.rules = rules_to_ask(game)
        self._last: list[str] = []
        if not self.rules:
            raise InvalidInput(f"{game.name} has no rule that refuses a move or scores")

    @property
    def basics(self) -> list[str]:
        return list(self.progress.outline.steps)

    def ask(self) -> Work[None]:
        """Go on to the next question, which is the check's while one is under way."""
        self.progress.refresh()
        lessons = list(self._learner.lessons().values()) if self._learner else []
        if with_slips(self.progress.form, lessons) is not self.progress.form:
            self.progress.apply(lambda form: with_slips(form, lessons))
        form = self.progress.form
        seed = (form.learner_id, form.time) if self._seed is None else self._seed
        rng, question = Random(f"{seed} {form.answered}"), None
        place = None if form.check is None else min(len(form.check), len(self.basics) - 1)
        for _ in self.rules:
            if place is None:
                rule = next_rule(form, self.rules, self._last, time.time(), rng)
            else:
                rule = self.basics[place]
            if question := (yield from question_on(self.game, rule, rng)):
                break
            self._last = [*self._last, rule]
        if question is None:
            raise InvalidInput(f"no question could be made for {self.game.name}")
        self._last = [*self._last, question.rule][-KEPT_CLEAR:]
        self.current, self.place_in_check, self.result = Try(question), place, None

    def set_checking(self, is_on: bool) -> None:
        self.progress.apply(lambda form: check_so_far(form).with_(check=[] if is_on else None))

    def choose(self, option: int) -> None:
        if self.current.is_right is None:
            self.current.choose(option)
            self._note()

    def play(self, move: str) -> None:
        self.current.play(move)
        if self.current.is_right is not None:
            self._note()

    def _note(self) -> None:
        rule, is_right, now = self.current.question.rule, bool(self.current.is_right), time.time()

        def change(form: LessonProgress) -> LessonProgress:
            form = with_count(after_answer(form, rule, is_right, now), rule, is_right)
            # Another page may have answered this question of the check already.
            if form.check is None or len(form.check) != self.place_in_check:
                return form
            check = [*form.check, is_right]
            if len(check) < len(form.steps):
                return form.with_(check=check)
            self.result = check
            # The best check so far is the one that is handed in, so trying again lowers no mark.
            is_best = sum(check) >= form.passed or not has_finished_a_check(form)
            return (with_check(form, check) if is_best else form).with_(check=None)

        self.progress.apply(change)
