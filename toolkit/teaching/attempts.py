"""A learner at one step. There is one class for each way of passing a step."""

from collections.abc import Callable
from random import Random
from typing import Literal

from toolkit.coach.advice import best_plan
from toolkit.inputs.errors import InvalidInput
from toolkit.language.formatting import seat_name
from toolkit.language.messages import Messages
from toolkit.model.errors import IllegalMove
from toolkit.model.move_words import in_words
from toolkit.records.node import Node
from toolkit.records.record import Record
from toolkit.search.bots import bot
from toolkit.search.match import Match
from toolkit.search.work import Work
from toolkit.teaching import goals
from toolkit.teaching.lesson_file import PLAYED
from toolkit.teaching.puzzles import Judge
from toolkit.teaching.step import Step, right_choices

Outcome = Literal["open", "passed", "failed"]
Phrase = Callable[[Messages], str]  # words that can be put in any language


class Attempt:
    """A `show` step, which is passed by looking, and what the other kinds have in common."""

    def __init__(self, step: Step) -> None:
        self.step = step
        self.form = step.form
        self.record = Record(step.state)
        self.is_showing = False  # the step's `then` moves are being played

    @property
    def verdict(self) -> Outcome:
        return "passed"

    @property
    def takes_moves(self) -> bool:
        """Whether the board is waiting for the learner."""
        is_own = self.record.state.to_move == self.step.learner
        return self.step.kind in PLAYED and is_own and self.verdict == "open"

    @property
    def is_automatic(self) -> bool:
        """Whether a move is due that the learner does not make."""
        return self.is_showing and self.record.node.depth < len(self.form.then)

    @property
    def can_show(self) -> bool:
        return bool(self.form.then) and self.verdict == "passed" and not self.is_automatic

    @property
    def mistake(self) -> str:
        """What a failed attempt did, for the teacher."""
        return ", ".join(self.record.moves)

    @property
    def slip_at(self) -> Node | None:
        """Just after the one move at which a failed line went wrong, if one is to blame."""
        return self.record.node

    @property
    def slip(self) -> str:
        return node.move if (node := self.slip_at) else self.mistake

    def advance(self) -> None:
        self.record.play(self.form.then[self.record.node.depth])

    def show(self) -> None:
        """Play the step's `then` moves, from the beginning."""
        self.record.goto([])
        self.is_showing = True

    def play(self, move: str) -> None:
        if not self.takes_moves:
            raise InvalidInput("this step is not waiting for a move")
        self.record.play(move)

    def answer(self, choice: str) -> None:
        raise InvalidInput("this step asks no question")

    def take_back(self) -> None:
        """Undo the learner's last move, or the one that went wrong."""

    def suggestion(self) -> str | None:
        """A move for the learner to make now, once the written hints have run out."""
        return None

    def hint(self, number: int) -> Work[Phrase]:
        """The written hints in turn, counted from 0, and then a move to make."""
        written = len(self.form.hints)
        if number >= written and self.takes_moves:
            return (yield from self.advice())
        return lambda words: self.step.text(f"hint-{min(number + 1, written)}", words.lang)

    def advice(self) -> Work[Phrase]:
        yield None
        move, state = self.suggestion(), self.record.state
        if not move:
            return lambda words: words("lesson:dead-end")
        return lambda words: words("lesson:try-move", move=in_words(state, [move], words))


class Question(Attempt):
    """A `predict` or `why` step."""

    def __init__(self, step: Step) -> None:
        super().__init__(step)
        self.answers: list[str] = []

    @property
    def verdict(self) -> Outcome:
        if not self.answers:
            return "open"
        return "passed" if self.answers[-1] in right_choices(self.step) else "failed"

    @property
    def mistake(self) -> str:
        return self.answers[-1]

    def answer(self, choice: str) -> None:
        if choice not in self.form.choices:
            raise InvalidInput(f"{choice!r} is not one of this step's choices")
        if self.verdict != "passed":
            self.answers.append(choice)
            self.is_showing = self.answers[-1] in right_choices(self.step)


class Task(Attempt):
    """A `move` step. Any legal line is played out to its end, and only then judged."""

    @property
    def verdict(self) -> Outcome:
        if not goals.is_finished(self.step, self.record.node):
            return "open"
        return "passed" if goals.is_reached(self.step, self.record.node) else "failed"

    @property
    def is_automatic(self) -> bool:
        return self.verdict == "open" and not self.takes_moves

    def advance(self) -> None:
        self.record.play(goals.scripted_move(self.step, self.record.state))

    def take_back(self) -> None:
        went_wrong = self.verdict == "failed"
        self.record.undo()
        while self.record.node.parent and not (
            self.takes_moves and (not went_wrong or self.suggestion())
        ):
            self.record.undo()

    @property
    def slip_at(self) -> Node | None:
        """The last move from a position where the goal could still be reached."""
        for node in reversed(self.record.node.path()):
            before = node.parent
            if before and before.state.to_move == self.step.learner and self._way_on(before):
                return node
        return None

    def suggestion(self) -> str | None:
        return self._way_on(self.record.node)

    def _way_on(self, node: Node) -> str | None:
        try:
            moves = goals.line_to_goal(self.step, node)
        except goals.SearchTooLong:
            return None
        return moves[0] if moves else None


class GuidedGame(Attempt):
    """A `play` step: a whole game against bots, passed by finishing it."""

    def __init__(self, step: Step) -> None:
        super().__init__(step)
        rivals = [seat for seat in range(step.state.game.players) if seat != step.learner]
        bots = {seat: self.form.bots.get(seat_name(seat), "random") for seat in rivals}
        self.match = Match(self.record, bots, self.form.seed or 0)

    @property
    def verdict(self) -> Outcome:
        return "passed" if self.record.state.to_move is None else "open"

    @property
    def is_automatic(self) -> bool:
        return self.match.is_automatic

    def advance(self) -> None:
        self.match.step()

    def take_back(self) -> None:
        self.match.undo()

    def suggestion(self) -> str | None:
        state = self.record.state
        return bot("greedy", seed=0).choose(state.view(state.to_move)) if self.takes_moves else None

    def advice(self) -> Work[Phrase]:
        """The rest of the learner's turn, and what would come of it, as far as they can know."""
        view = self.record.state.view(self.step.learner)
        plan, state = (yield from best_plan(view)), view.sample(Random(0))

        def phrase(words: Messages) -> str:
            told = [event.text(words.lang) for event in plan.events]
            return " ".join(
                [words("lesson:advice", moves=in_words(state, plan.moves, words)), *told]
            )

        return phrase


class Puzzle(Attempt):
    """A `puzzle` step. It fails at the first move that is not one of the best."""

    def __init__(self, step: Step) -> None:
        super().__init__(step)
        self._judge = Judge(self.form.depth)

    @property
    def decided_at(self) -> Node | None:
        """The wrong move, or the last one of the solution. What follows it is only shown."""
        path = self.record.node.path()[1:]
        return next((n for n in path if self._is_wrong(n) or goals.is_finished(self.step, n)), None)

    def _is_wrong(self, node: Node) -> bool:
        before = node.parent
        assert before is not None
        is_own = before.state.to_move == self.step.learner
        return is_own and node.move not in self._judge.best_moves(before)

    @property
    def verdict(self) -> Outcome:
        node = self.decided_at
        return "open" if node is None else "failed" if self._is_wrong(node) else "passed"

    @property
    def is_automatic(self) -> bool:
        if self.verdict == "open":
            return not self.takes_moves
        return self.is_showing and not self._judge.is_at_horizon(self.record.node)

    @property
    def can_show(self) -> bool:
        node = self.decided_at
        return node is not None and not (self.is_automatic or self._judge.is_at_horizon(node))

    def play(self, move: str) -> None:
        self._judge.best_moves(self.record.node)  # if it cannot be solved, nothing has changed
        super().play(move)

    def advance(self) -> None:
        self.record.play(self._judge.next_move(self.record.node))

    def show(self) -> None:
        """Play on from the verdict, with best play by all."""
        if node := self.decided_at:
            self.record.visit(node)
            self.is_showing = True

    def take_back(self) -> None:
        self.record.visit(self.decided_at or self.record.node)
        self.is_showing = False
        self.record.undo()
        while self.record.node.parent and not self.takes_moves:
            self.record.undo()

    def suggestion(self) -> str | None:
        return self._judge.next_move(self.record.node)


def start_attempt(step: Step) -> Attempt:
    kinds = {"show": Attempt, "move": Task, "play": GuidedGame, "puzzle": Puzzle}
    return kinds.get(step.kind, Question)(step)


def replayed(step: Step, line: str) -> Attempt | None:
    """The attempt of which a wrong line was kept. None if that no longer fits the step."""
    attempt = start_attempt(step)
    try:
        for move in line.split(", "):
            attempt.record.play(move)
    except IllegalMove:
        return None
    return attempt


def slip_in(step: Step, line: str) -> str:
    """The slip in a wrong line that version 1 has kept. It is the line if that no longer fits."""
    return attempt.slip if (attempt := replayed(step, line)) else line
