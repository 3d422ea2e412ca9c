"""The part of a lesson that hands a learner's work in, and goes on from such a file."""

import re
from typing import Any

from toolkit.files.writing import json_bytes
from toolkit.inputs.errors import InvalidInput
from toolkit.inputs.normalise import plain
from toolkit.screens.lesson.learner_panel import LearnerPanel
from toolkit.screens.screen import Screen
from toolkit.teaching.learners import Learner
from toolkit.teaching.progress_file import LessonProgress, read_progress


class HandingIn:
    def __init__(self, screen: Screen, panel: LearnerPanel) -> None:
        self._screen = screen
        self._panel = panel
        self._in_doubt: tuple[list[LessonProgress], str] | None = None  # whose a file is
        self._owner: Learner | None = None  # of that file, if they are known here

    @property
    def _learner(self) -> Learner:
        if self._panel.learner is None:
            raise InvalidInput(self._screen.words("learner:choose"))
        return self._panel.learner

    def on_open_hand_in(self) -> None:
        self._screen.dialog = {"name": "hand-in", "learner": self._learner.identity()[0]}

    def on_hand_in(self, learner: str) -> None:
        if name := self._panel.own_name(learner, if_so="hand_in_as"):
            self.on_hand_in_as(name)

    def on_hand_in_as(self, name: str) -> None:
        self._panel.on_rename_as(name)
        progress = self._panel.progress
        file = "-".join([*re.findall(r"\w+", name[:40]), progress.form.learner_id[:6]]) + ".json"
        self._screen.download(file, json_bytes(self._learner.hand_in(progress)))
        self._screen.tell("done", self._screen.words("learner:handed-in", file=file))

    # Going on from a hand-in

    def load(self, data: dict[str, Any], file: str) -> None:
        """It is added only to the work of the same person. Anyone else's is kept apart."""
        lessons, learners, here = read_progress(data), self._panel.learners, self._learner
        name, learner_id = lessons[0].learner, lessons[0].learner_id
        owners = (one for one in (here, *learners.all()) if _is_them(one, name, learner_id))
        self._owner = next(owners, here if here.is_blank else None)
        if self._owner is here:
            self._add(here, lessons, file)
            return
        self._in_doubt, remedies = (lessons, file), []
        if learners.takes_others:
            remedies.append({"action": "add_to_theirs" if self._owner else "keep_apart"})
        if not self._owner and len({plain(name), plain(self._panel.name)} - {""}) < 2:
            remedies.append({"action": "add_to_mine"})
        whose = self._screen.words("learner:whose" if name else "learner:nobodys", name=name)
        self._screen.tell("problem", whose, *remedies)

    def on_keep_apart(self) -> None:
        if self._in_doubt:
            self._add(self._panel.learners.newcomer(), *self._in_doubt)

    def on_add_to_theirs(self) -> None:
        if self._in_doubt and self._owner:
            self._add(self._owner, *self._in_doubt)

    def on_add_to_mine(self) -> None:
        if self._in_doubt:
            self._add(self._learner, *self._in_doubt)

    def _add(self, learner: Learner, lessons: list[LessonProgress], file: str) -> None:
        panel, words, is_other = self._panel, self._screen.words, learner is not self._learner
        learner.take_in(lessons)
        panel.switch_to(learner)
        self._in_doubt, news = None, [words("learner:resumed", file=file)]
        if is_other:
            news.append(words("learner:switched", name=panel.name or words("learner:unnamed")))
        self._screen.tell("done", " ".join(news))


def _is_them(learner: Learner, name: str, learner_id: str) -> bool:
    own_name, own_id = learner.identity()
    return bool(learner_id) and (plain(own_name), own_id) == (plain(name), learner_id)
