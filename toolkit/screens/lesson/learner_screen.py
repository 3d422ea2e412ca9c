"""What a lesson and Practice share: whose work it is, keeping that, and handing it in."""

from collections.abc import Mapping
from typing import Any, ClassVar

from toolkit.model.game import State
from toolkit.screens.dialogs import LoadDialog
from toolkit.screens.lesson.handing_in import HandingIn
from toolkit.screens.lesson.learner_panel import LearnerPanel
from toolkit.screens.position.screen import HandOn, PositionScreen
from toolkit.screens.screen import Frame
from toolkit.teaching.learners import Learners
from toolkit.teaching.practice.recall import note_refusal
from toolkit.teaching.progress_file import LessonProgress


class LearnerScreen(PositionScreen):
    """In a classroom, `hand_on` opens another of its activities."""

    need_a_learner: ClassVar[tuple[str, ...]]  # the actions that wait until it is known who is here

    def __init__(
        self, outline: LessonProgress, learners: Learners, lang: str, hand_on: HandOn | None
    ) -> None:
        super().__init__(lang)
        self.hand_on = hand_on
        self.panel = LearnerPanel(self, outline, learners, self.take_up_progress)
        self.take_up_progress()
        handing_in = HandingIn(self, self.panel)
        self._about_learners = [
            self.panel,
            handing_in,
            LoadDialog(self, learners.store, handing_in.load),
        ]
        self.parts += self._about_learners
        self.when_refused = lambda reason: note_refusal(learners, self.game, reason)

    def take_up_progress(self) -> None:
        """Go on from the panel's progress, which is another's or has been changed from outside."""
        raise NotImplementedError

    @property
    def state(self) -> State:
        return self.node.state

    def is_about_learners(self, action: str) -> bool:
        """Whether a request is to change who is here, or to take work in or out."""
        return any(hasattr(part, f"on_{action}") for part in self._about_learners)

    def is_stale(self, request: Mapping[str, Any]) -> bool:
        is_early = self.panel.learner is None and request.get("action") in self.need_a_learner
        return is_early or super().is_stale(request)

    def compose(self) -> Frame:
        frame, panel = super().compose(), self.panel
        if panel.progress.problem and not self.notice:
            self.tell("problem", self.words("lesson:unsaved", cause=panel.progress.problem))
        if panel.is_open:
            frame["status"] = self.words("learner:choose")
        return frame | {"learner": panel.name, "learners": panel.data()}
