"""A lesson to click through."""

from __future__ import annotations

import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from toolkit.files.reading import FilePath
from toolkit.files.writing import json_bytes
from toolkit.inputs.errors import InvalidInput
from toolkit.model.game import State
from toolkit.model.seats import ALL_SEEING
from toolkit.records.node import Node
from toolkit.screens.classroom.place import last_progress, note_progress
from toolkit.screens.file_dialogs import SavingWidget
from toolkit.screens.lesson.card import card_data, outline_data, status_text
from toolkit.screens.position.frame import Viewpoint, make_frame
from toolkit.screens.position.move_log import make_log
from toolkit.screens.position.screen import HandOn
from toolkit.screens.shelves import DeviceShelf, Shelf
from toolkit.search.work import Work
from toolkit.teaching.attempts import Phrase
from toolkit.teaching.course import Course
from toolkit.teaching.plan import Plan, load_plan
from toolkit.teaching.progress import FOLDER, Progress
from toolkit.teaching.step import Step
from toolkit.web.assets import script, styles


class Lesson(SavingWidget):
    """A game's lesson by its name, its puzzles by `"<name>-puzzles"`, or a lesson file's path.

    Progress is kept in `boardlab-progress/` in the working folder, and the lesson resumes from
    it. `progress` may be another file's path, or False to keep none.
    """

    _esm = script("lesson.js")
    _css = styles("lesson.css")
    _hand_on: HandOn | None = None  # in a classroom

    def __init__(
        self, lesson: FilePath | Plan, lang: str = "en", *, progress: FilePath | bool = True
    ) -> None:
        plan = lesson if isinstance(lesson, Plan) else load_plan(lesson)
        if isinstance(progress, bool):
            path = Path(FOLDER, f"{plan.id}.json") if progress else None
        else:
            path = Path(progress)
        self._course = Course(plan, Progress(plan.id, path))
        self._hint: Phrase | None = None
        super().__init__(lang)
        self._show()

    @property
    def steps(self) -> tuple[Step, ...]:
        """Each has an `id`, `kind`, `title`, `chapter`, `state`, and the `rules` it teaches."""
        return tuple(step.in_language(self._lang) for step in self._course.plan.steps)

    @property
    def state(self) -> State:
        """The position on the lesson's board now."""
        return self._node.state

    @property
    def _node(self) -> Node:
        return self._course.attempt.record.node

    def _compose(self) -> dict[str, Any]:
        course, attempt, words = self._course, self._course.attempt, self._words
        form, playback = attempt.form, self._playback
        seat = ALL_SEEING if form.see_all else attempt.step.learner
        viewpoint = Viewpoint(seat, self._lang, form.remember)
        frame = make_frame(self._node, viewpoint, attempt.takes_moves, playback)
        if not playback.scene and (text := status_text(attempt, words)):
            frame["status"] = text
        card = card_data(attempt, words, self._lang, is_watching=playback.scene is not None)
        if course.progress.problem and not self._notice:
            self._tell("problem", words("lesson:unsaved", cause=course.progress.problem))
        return frame | {
            "log": make_log(self._node, viewpoint, playback, self._log_length, ahead=0),
            "isDue": attempt.is_automatic,
            "outline": outline_data(course, words),
            "card": card | {"hint": self._hint and self._hint(words), "isLed": course.is_led},
            "canHandOn": self._hand_on is not None,
            "dialog": self._take_dialog(),
        }

    def _on_move(self, move: str) -> None:
        attempt = self._course.attempt
        if not attempt.takes_moves or self._playback.scene:
            self._tell("info", status_text(attempt, self._words) or self._words("board:wait"))
            return
        self._course.play(move)
        self._hint = None

    def _advance_game(self) -> None:
        if self._course.attempt.is_automatic:
            self._course.advance()

    def _on_answer(self, choice: str) -> None:
        self._course.answer(choice)
        self._hint = None

    def _on_hint(self) -> None:
        def work() -> Work[None]:
            self._hint = yield from self._course.hint()

        self._begin(work(), self._words("task:thinking"))

    def _on_show(self) -> None:
        self._course.attempt.show()

    def _on_take_back(self) -> None:
        self._course.take_back()
        self._hint = None

    def _on_restart(self) -> None:
        self._course.restart_step()
        self._hint = None

    def _on_step(self, index: int) -> None:
        self._course.go_to(index)
        self._hint = None

    def _on_clicker(self, by: int) -> None:
        self._hint = None
        if by < 0:
            self._course.lead_back()
        elif self._playback.scene:
            self._on_next_scene()
        else:
            self._course.lead_on()

    def _on_hand_on(self, activity: str) -> None:
        if self._hand_on:
            self._hand_on(activity, self._course.attempt.step.state)

    # Handing progress in, and bringing it back

    def _on_open_hand_in(self) -> None:
        self._dialog = {"name": "hand-in", "learner": self._course.progress.learner}

    def _on_hand_in(self, learner: str) -> None:
        learner, plan = learner.strip(), self._course.plan
        if not learner:
            raise InvalidInput(self._words("class:no-name"))
        data = self._course.progress.export(learner, plan)
        file = "-".join([*re.findall(r"\w+", learner[:40]), plan.id]) + ".json"
        self._download(file, json_bytes(data))
        self._tell("done", self._words("class:handed-in", file=file))

    def _load(self, data: dict[str, Any], file: str) -> None:
        self._take_in(data)
        self._tell("done", self._words("class:resumed", file=file))

    def _take_in(self, data: dict[str, Any]) -> None:
        self._course.progress.take_in(data)
        self._course, self._hint = Course(self._course.plan, self._course.progress), None

    # In the presenter, progress is kept in the visitor's tab, as it would be handed in.

    def _use(self, shelf: Shelf) -> None:
        super()._use(shelf)
        if isinstance(shelf, DeviceShelf):
            with suppress(InvalidInput):
                self._take_in(last_progress(shelf.store, self._course.plan.id))

    def _answer(self) -> None:
        super()._answer()
        if isinstance(self._shelf, DeviceShelf):
            progress, plan = self._course.progress, self._course.plan
            note_progress(self._shelf.store, plan.id, progress.export(progress.learner, plan))
