"""The part of a lesson that says who is learning, and lets them switch or start afresh."""

from collections.abc import Callable
from typing import Any

from toolkit.inputs.errors import InvalidInput
from toolkit.inputs.limits import LONGEST_LEARNER
from toolkit.inputs.normalise import plain
from toolkit.screens.screen import Screen
from toolkit.storage.stores import MemoryStore
from toolkit.teaching.learners import Learner, Learners
from toolkit.teaching.progress_file import LessonProgress, without_work


class LearnerPanel:
    """It holds the `progress` of whoever is here. Until that is known, it is nobody's.

    `begin` is called whenever the progress is another's, or has been changed from outside.
    """

    def __init__(
        self, screen: Screen, outline: LessonProgress, learners: Learners, begin: Callable[[], None]
    ) -> None:
        self.learners = learners
        self._screen = screen
        self._outline = outline
        self._begin = begin
        self._is_open = False
        self._find_progress()

    def _find_progress(self) -> None:
        learner = self.learners.current
        self.progress = (learner or Learner(MemoryStore())).progress(self._outline)
        self.learner = learner

    def reopen(self) -> None:
        self._find_progress()
        self._begin()

    def follow(self) -> None:
        """Someone else may have been chosen in another lesson of the same classroom."""
        if self.learners.current is not self.learner:
            self.reopen()

    @property
    def name(self) -> str:
        return self.progress.form.learner

    @property
    def is_open(self) -> bool:
        return self._is_open or self.learner is None

    def data(self) -> dict[str, Any] | None:
        if not self.is_open:
            return None
        rows = sorted(map(self._row, self.learners.all()), key=lambda row: row["name"].casefold())
        return {
            "rows": rows,
            "isSettled": self.learner is not None,
            "takesOthers": self.learners.takes_others,
            "hasWork": self.learner is not None and not self.learner.is_blank,
        }

    def _row(self, learner: Learner) -> dict[str, Any]:
        words, form = self._screen.words, learner.lessons().get(learner.file_for(self._outline))
        passed = form.passed if form else 0
        return {
            "key": learner.key,
            "name": learner.identity()[0] or words("learner:unnamed"),
            "tally": words("lesson:passed", passed=passed, count=len(self._outline.steps)),
            "isHere": learner is self.learner,
        }

    def checked(self, typed: str) -> str:
        """A name as it is kept."""
        name, words = " ".join(typed.split()), self._screen.words
        if not name:
            raise InvalidInput(words("learner:no-name"))
        if len(name) > LONGEST_LEARNER:
            raise InvalidInput(words("learner:long-name", most=LONGEST_LEARNER))
        return name

    def own_name(self, typed: str, if_so: str) -> str | None:
        """Another name is more likely someone else's, so then it asks, and gives None.

        `if_so` is the action for one who answers that it is theirs.
        """
        name, known = self.checked(typed), self.learner.identity()[0] if self.learner else ""
        if plain(known) in ("", plain(name)):
            return name
        remedies = [{"action": if_so, "name": name}]
        if other := self.learners.named(name):
            remedies = [{"action": "hand_over", "key": other.key}]
        elif self.learners.takes_others:
            remedies.insert(0, {"action": "add_learner", "name": name})
        text = self._screen.words("learner:other-name", name=known, other=name)
        self._screen.tell("problem", text, *remedies)
        return None

    def switch_to(self, learner: Learner) -> None:
        learner.progress(self._outline)  # if their file is damaged, nothing has changed
        self.learners.choose(learner)
        self.reopen()
        self._is_open = False

    # Requests

    def on_learners(self, is_open: bool = True) -> None:
        self._is_open = is_open

    def on_choose_learner(self, key: str) -> None:
        self.switch_to(self.learners.by_key(key))

    def on_hand_over(self, key: str) -> None:
        self.on_choose_learner(key)
        self._screen.tell("done", self._screen.words("learner:switched", name=self.name))

    def on_add_learner(self, name: str) -> None:
        name = self._free(name, besides=None)
        self.switch_to(learner := self.learners.newcomer())
        learner.sign(name)
        self._screen.tell("done", self._screen.words("learner:added", name=name))

    def on_rename(self, name: str) -> None:
        if own := self.own_name(name, if_so="rename_as"):
            self.on_rename_as(own)

    def on_rename_as(self, name: str) -> None:
        if self.learner:
            self.learner.sign(self._free(name, besides=self.learner))
            self._is_open = False

    def _free(self, typed: str, besides: Learner | None) -> str:
        name = self.checked(typed)
        if self.learners.named(name) not in (None, besides):
            raise InvalidInput(self._screen.words("learner:taken", name=name))
        return name

    def on_afresh(self) -> None:
        self.progress.apply(without_work)
        self.reopen()
        self._is_open = False
        self._screen.tell("done", self._screen.words("learner:afresh"))

    def on_remove_learner(self) -> None:
        self.learners.remove_current()
        self.reopen()
        self._is_open = bool(self.learners.all())
        self._screen.tell("done", self._screen.words("learner:removed"))
