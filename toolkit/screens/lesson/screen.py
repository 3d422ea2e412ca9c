"""A lesson to click through."""

import re
from typing import Any

from toolkit.files.writing import json_bytes
from toolkit.inputs.errors import InvalidInput
from toolkit.model.game import State
from toolkit.model.seats import ALL_SEEING
from toolkit.records.node import Node
from toolkit.screens.dialogs import LoadDialog
from toolkit.screens.lesson.card import card_data, contents_data, status_text
from toolkit.screens.position.frame import Viewpoint, make_frame
from toolkit.screens.position.screen import HandOn, PositionScreen
from toolkit.screens.screen import Frame, Still
from toolkit.screens.task import Task
from toolkit.search.work import Work
from toolkit.storage.stores import Store
from toolkit.teaching.attempts import Phrase
from toolkit.teaching.course import Course
from toolkit.teaching.plan import Plan
from toolkit.teaching.progress import Progress
from toolkit.teaching.puzzle_text import step_text


class LessonScreen(PositionScreen):
    """Progress is kept in the store under the name `file`, if there is one."""

    def __init__(
        self, plan: Plan, store: Store, file: str | None, lang: str, hand_on: HandOn | None = None
    ) -> None:
        super().__init__(lang)
        self.course = Course(plan, Progress(plan.id, file, store))
        self.parts.append(LoadDialog(self, store, self._take_in))
        self._hand_on = hand_on
        self._hint: Phrase | None = None

    @property
    def node(self) -> Node:
        return self.course.attempt.record.node

    @property
    def state(self) -> State:
        return self.node.state

    @property
    def step(self) -> int:
        return self.course.index

    @step.setter
    def step(self, index: int) -> None:
        self.on_step(index)

    def still(self) -> Still:
        step, words = self.course.attempt.step, self.words
        lines = [self.course.plan.text("title", self.lang), step.text("title", self.lang)]
        lines += [step_text(step, "text", words), step_text(step, "task", words)]
        return Still(super().still().picture, "\n".join(filter(None, lines)))

    def compose_position(self) -> Frame:
        course, attempt, words = self.course, self.course.attempt, self.words
        form, playback = attempt.form, self.playback
        seat = ALL_SEEING if form.see_all else attempt.step.learner
        viewpoint = Viewpoint(seat, self.lang, form.remember)
        frame = make_frame(self.node, viewpoint, attempt.takes_moves, playback)
        if not playback.scene and (text := status_text(attempt, words)):
            frame["status"] = text
        card = card_data(attempt, words, self.lang, is_watching=playback.scene is not None)
        if course.progress.problem and not self.notice:
            self.tell("problem", words("lesson:unsaved", cause=course.progress.problem))
        return frame | {
            "log": self.log(viewpoint, ahead=0),
            "isDue": attempt.is_automatic,
            "contents": contents_data(course, words),
            "card": card | {"hint": self._hint and self._hint(words), "isLed": course.is_led},
            "canHandOn": self._hand_on is not None,
        }

    def on_move(self, move: str) -> None:
        attempt = self.course.attempt
        if not attempt.takes_moves or self.playback.scene:
            self.tell("info", status_text(attempt, self.words) or self.words("board:wait"))
            return
        self.course.play(move)
        self._hint = None

    def advance(self) -> None:
        if self.course.attempt.is_automatic:
            self.course.advance()

    def on_answer(self, choice: str) -> None:
        self.course.answer(choice)
        self._hint = None

    def on_hint(self) -> None:
        def work() -> Work[None]:
            self._hint = yield from self.course.hint()

        self.begin(Task(work(), "task:thinking"))

    def on_show(self) -> None:
        self.course.attempt.show()

    def on_take_back(self) -> None:
        self.course.take_back()
        self._hint = None

    def on_restart(self) -> None:
        self.course.restart_step()
        self._hint = None

    def on_step(self, index: int) -> None:
        self.course.go_to(index)
        self._hint = None

    def on_clicker(self, by: int) -> None:
        self._hint = None
        if by < 0:
            self.course.lead_back()
        elif self.playback.scene:
            self.on_next_scene()
        else:
            self.course.lead_on()

    def on_hand_on(self, activity: str) -> None:
        if self._hand_on:
            step = self.course.attempt.step
            self._hand_on(activity, step.state, open_hand=step.kind == "puzzle")

    # Handing progress in, and bringing it back

    def on_open_hand_in(self) -> None:
        self.dialog = {"name": "hand-in", "learner": self.course.progress.learner}

    def on_hand_in(self, learner: str) -> None:
        learner, plan = learner.strip(), self.course.plan
        if not learner:
            raise InvalidInput(self.words("class:no-name"))
        data = self.course.progress.export(learner, plan)
        file = "-".join([*re.findall(r"\w+", learner[:40]), plan.id]) + ".json"
        self.download(file, json_bytes(data))
        self.tell("done", self.words("class:handed-in", file=file))

    def _take_in(self, data: dict[str, Any], file: str) -> None:
        self.course.progress.take_in(data)
        self.course, self._hint = Course(self.course.plan, self.course.progress), None
        self.tell("done", self.words("class:resumed", file=file))
