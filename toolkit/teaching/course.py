"""A learner's way through a lesson: the step they are at, and their progress so far."""

from collections.abc import Sequence
from contextlib import suppress

from toolkit.inputs.arguments import is_whole
from toolkit.inputs.errors import InvalidInput
from toolkit.model.errors import IllegalMove
from toolkit.search.work import Work
from toolkit.teaching.attempts import Phrase, Question, slip_in, start_attempt
from toolkit.teaching.plan import Plan
from toolkit.teaching.progress import Progress
from toolkit.teaching.puzzles import Unsolved
from toolkit.teaching.step import right_choices


class Course:
    """A teacher may set `only` some of the steps, by their indices."""

    def __init__(self, plan: Plan, progress: Progress, only: Sequence[int] = ()) -> None:
        self.plan = plan
        self.progress = progress
        self.only = list(only)
        indices = {plan.steps[index].id: index for index in only or range(len(plan.steps))}
        self._open(indices.get(progress.current, only[0] if only else 0))

    def _open(self, index: int) -> None:
        self.progress.refresh()
        self.index = index
        self.attempt = start_attempt(self.plan.steps[index])
        self._hints_given = 0
        self.is_led = False  # the solution is being shown, which passes nothing
        # If the teacher has since changed the step, it resumes as far as the moves still fit.
        with suppress(IllegalMove, Unsolved):
            for move in self.progress.of(self.attempt.step.id).moves:
                if self.attempt.takes_moves:
                    self.attempt.play(move)
                elif self.attempt.is_automatic:
                    self.attempt.record.play(move)

    def go_to(self, index: int) -> None:
        if not is_whole(index) or index not in range(len(self.plan.steps)):
            raise InvalidInput(f"step: expected 0 to {len(self.plan.steps) - 1}, found {index!r}")
        if self.only and index not in self.only:
            raise InvalidInput("step: this one was not set")
        if self.attempt.step.kind == "show":
            self._note()
        self._open(index)
        self._note()
        if self.progress.form.short and not self.is_short:
            self.choose_path(is_short=False)

    @property
    def is_short(self) -> bool:
        return self.progress.form.short and self.attempt.step.form.short

    @property
    def path(self) -> list[int]:
        """The indices of the steps that the learner is following."""
        whole = list(range(len(self.plan.steps)))
        return self.only or (self.plan.short_path if self.is_short else whole)

    def choose_path(self, is_short: bool) -> None:
        """From a step that is not on the short path, that begins where work is left."""
        if is_short and not self.plan.short_path:
            raise InvalidInput("this lesson has no short path")
        if is_short and not self.attempt.step.form.short:
            self.go_to((self._left_on_short_path() or self.plan.short_path)[0])
        if is_short != self.progress.form.short:
            self.progress.apply(lambda form: form.with_(short=is_short))

    def _left_on_short_path(self) -> list[int]:
        steps = self.plan.steps
        return [at for at in self.plan.short_path if not self.progress.of(steps[at].id).passed]

    @property
    def is_short_path_passed(self) -> bool:
        """All of it but a closing game, which is where playing starts."""
        left = (self.plan.steps[at] for at in self._left_on_short_path())
        return bool(self.plan.short_path) and all(step.kind == "play" for step in left)

    @property
    def untaught_rules(self) -> set[str]:
        """Those that the lesson teaches, but only in steps that are not passed."""
        steps = self.plan.steps
        taught = {rule for step in steps if self.progress.of(step.id).passed for rule in step.rules}
        return {rule for step in steps for rule in step.rules} - taught

    def restart_step(self) -> None:
        self.attempt, self.is_led = start_attempt(self.attempt.step), False
        self._note()

    def play(self, move: str) -> None:
        self.attempt.play(move)
        self.is_led = False
        self._note_outcome()

    def advance(self) -> None:
        """Make the move that is due from chance, a rival or a demonstration."""
        was_open = self.attempt.verdict == "open"
        self.attempt.advance()
        if was_open:
            self._note_outcome()

    def answer(self, choice: str) -> None:
        if self.attempt.verdict != "passed":
            self.is_led = False
        self.attempt.answer(choice)
        self._note_outcome()

    def take_back(self) -> None:
        self.attempt.take_back()
        self._note()

    def hint(self) -> Work[Phrase]:
        self._hints_given += 1
        self._note(hints=1)
        return self.attempt.hint(self._hints_given - 1)

    def lead_on(self, may_tell: bool) -> bool:
        """Show the next thing: a move, an answer or a step. False if it waits for the learner."""
        attempt = self.attempt
        if attempt.step.kind == "play" or attempt.verdict == "passed":
            self._lead_past()
        elif attempt.is_automatic:
            self.advance()
        elif may_tell:
            self._give_away()
        elif self.is_passed:
            self._lead_past()
        else:
            return False
        return True

    @property
    def is_passed(self) -> bool:
        return self.progress.of(self.attempt.step.id).passed

    def _give_away(self) -> None:
        """It counts as a hint, and the step is left for the learner to pass."""
        attempt = self.attempt
        if isinstance(attempt, Question):
            attempt.answer(right_choices(attempt.step)[0])
        elif attempt.takes_moves and (move := attempt.suggestion()):
            attempt.play(move)
        else:
            self.take_back()
            return
        self.is_led = True
        self._note(hints=1)

    def _lead_past(self) -> None:
        attempt = self.attempt
        if attempt.is_automatic and attempt.is_showing:
            self.advance()
        elif attempt.can_show and not attempt.is_showing:
            attempt.show()
        elif later := [index for index in self.path if index > self.index]:
            self.go_to(later[0])

    def lead_back(self) -> None:
        """Take back a move or an answer or, if there is none, go to the step before."""
        attempt = self.attempt
        if attempt.step.kind in ("move", "puzzle") and attempt.record.moves:
            self.take_back()
        elif attempt.is_showing or (isinstance(attempt, Question) and attempt.answers):
            self.restart_step()
        elif earlier := [index for index in self.path if index < self.index]:
            self.go_to(earlier[-1])

    def _note_outcome(self) -> None:
        attempt, step = self.attempt, self.attempt.step
        if attempt.verdict != "failed" or self.is_passed:
            self._note()
        elif isinstance(attempt, Question):
            self._note(wrong=[attempt.mistake])
        else:
            done = self.progress.of(step.id)
            earlier = [] if done.slips else [slip_in(step, line) for line in done.wrong]
            self._note(wrong=[attempt.mistake], slips=[*earlier, attempt.slip])

    def _note(self, hints: int = 0, wrong: Sequence[str] = (), slips: Sequence[str] = ()) -> None:
        verdict = None if self.is_led else self.attempt.verdict
        moves = self.attempt.record.moves if verdict == "open" else []
        self.progress.note(self.attempt.step.id, moves, verdict == "passed", hints, wrong, slips)
