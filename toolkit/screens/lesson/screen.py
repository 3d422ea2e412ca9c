"""A lesson to click through."""

from collections.abc import Callable, Sequence
from functools import partial

from toolkit.catalog.features import has
from toolkit.model.seats import ALL_SEEING
from toolkit.records.node import Node
from toolkit.screens.lesson.card import card_data, contents_data, status_text, with_controls
from toolkit.screens.lesson.learner_screen import LearnerScreen
from toolkit.screens.position.frame import make_frame
from toolkit.screens.position.screen import HandOn
from toolkit.screens.position.telling import Viewpoint
from toolkit.screens.screen import Frame, Still
from toolkit.screens.task import Task
from toolkit.search.work import Work
from toolkit.teaching.attempts import Phrase, Puzzle
from toolkit.teaching.course import Course
from toolkit.teaching.learners import Learners
from toolkit.teaching.new_rules import new_rules
from toolkit.teaching.plan import Plan
from toolkit.teaching.progress_file import outline_of
from toolkit.teaching.puzzle_text import step_text, why_wrong


class LessonScreen(LearnerScreen):
    """In a classroom, `hand_on` opens its position elsewhere, and a clicker may lead through it."""

    need_a_learner = ("move", "answer", "hint", "show", "step", "clicker", "restart", "take_back")

    def __init__(
        self,
        plan: Plan,
        learners: Learners,
        lang: str,
        hand_on: HandOn | None = None,
        only: Sequence[int] = (),
    ) -> None:
        self._plan, self._only = plan, only
        self._wish: Callable[[Course], None] | None = None  # made before anybody was here
        super().__init__(outline_of(plan), learners, lang, hand_on)
        self._hint: Phrase | None = None
        self._shows_answers = False
        self._course_shown: Course | None = None

    def take_up_progress(self) -> None:
        self._course = Course(self._plan, self.panel.progress, self._only)
        if self.panel.learner and self._wish:
            self._wish(self._course)
            self._wish = None

    @property
    def course(self) -> Course:
        self.panel.follow()
        return self._course

    @property
    def node(self) -> Node:
        return self.course.attempt.record.node

    @property
    def step(self) -> int:
        return self.course.index

    @step.setter
    def step(self, index: int) -> None:
        self.on_step(index)
        if self.panel.learner is None:
            self._wish = lambda course: course.go_to(index)

    def still(self) -> Still:
        step, words = self.course.attempt.step, self.words
        lines = [self.course.plan.text("title", self.lang), step.text("title", self.lang)]
        lines += [step_text(step, "text", words), step_text(step, "task", words)]
        return Still(super().still().picture, "\n".join(filter(None, lines)))

    def compose_position(self) -> Frame:
        course, attempt, words = self.course, self.course.attempt, self.words
        form, playback = attempt.form, self.playback
        seat = ALL_SEEING if form.see_all else attempt.step.learner
        facing = attempt.step.learner if form.kind == "puzzle" else None
        viewpoint = Viewpoint(seat, self.lang, form.remember, self.is_narrow, facing=facing)
        is_asking = self.panel.is_open
        frame = make_frame(self.node, viewpoint, attempt.takes_moves and not is_asking, playback)
        is_shown = course.is_led and attempt.verdict == "passed" and not course.is_passed
        text = words("lesson:shown") if is_shown else status_text(attempt, words)
        if text and not playback.scene:
            frame["status"] = text
        if attempt.step.kind == "play" and attempt.takes_moves:
            frame |= self.meanwhile(viewpoint)
        if course is not self._course_shown:
            self._greet(course)
        card = card_data(attempt, words, self.lang, is_watching=playback.scene is not None)
        card = with_controls(card, attempt.step, self.lang)
        if isinstance(attempt, Puzzle) and card["verdict"] == "failed" and attempt.decided_at:
            why = partial(why_wrong, attempt.step, attempt.decided_at)
            card["why"] = self.explanations.offer_button("puzzle", why)
        if attempt.step.kind == "play" and (learner := attempt.step.learner) is not None:
            card["newRules"] = new_rules(self.node, learner, course.untaught_rules)
            has_begun = any(node.state.to_move == learner for node in self.node.path()[:-1])
            # The new rules need their room, but on a phone the board would jump into it.
            if has_begun and course.untaught_rules and not self.is_narrow:
                card["paragraphs"] = []
        if course.is_led:
            card |= {"isLed": True, "canRestart": card["verdict"] == "passed"}
        if self.hand_on and has(self.game, "practice") and course.is_short_path_passed:
            card["canCheck"] = course.index in course.plan.short_path[-2:]
        return frame | {
            "log": self.log(viewpoint, ahead=0),
            "isDue": attempt.is_automatic and not is_asking,
            "contents": contents_data(course, words),
            "card": card | {"hint": self._hint and self._hint(words)},
            "canHandOn": self.hand_on is not None,
            "showsAnswers": self._shows_answers,
        }

    def _greet(self, course: Course) -> None:
        """Whoever finds work here that is not theirs is shown the way out, and is not asked."""
        if self._course_shown is None and course.progress.form.is_begun and not self.notice:
            key = "learner:welcome" if self.panel.name else "learner:welcome-unnamed"
            self.tell("info", self.words(key, name=self.panel.name), {"action": "learners"})
        self._course_shown, self._hint, self._shows_answers = course, None, False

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

    def on_path(self, is_short: bool) -> None:
        self.course.choose_path(is_short)
        self._hint = None
        if self.panel.learner is None:
            self._wish = lambda course: course.choose_path(is_short)

    def on_clicker(self, by: int) -> None:
        self._hint = None
        if by < 0:
            self.course.lead_back()
        elif self.playback.scene:
            self.on_next_scene()
        elif not self.course.lead_on(self._shows_answers):
            switch = {"action": "show_answers", "is_on": True}
            self.tell("info", self.words("lesson:your-turn"), switch)

    def on_show_answers(self, is_on: bool) -> None:
        self._shows_answers = is_on

    def on_hand_on(self, activity: str) -> None:
        if self.hand_on:
            step = self.course.attempt.step
            self.hand_on(activity, step.state, open_hand=step.kind == "puzzle")
