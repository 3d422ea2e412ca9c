"""Following the lines that a value comes from, move by move."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from toolkit.model.game import State
from toolkit.search.sources import Sourced
from toolkit.search.turns import hands_over
from toolkit.search.values import Values

LONGEST = 60  # moves
RAREST = 1e-4  # a line that is less likely is followed no further
MOSTLY = 0.75


class Step(NamedTuple):
    before: State
    move: str
    after: State


class Line(NamedTuple):
    """Some first moves, how likely they are, and the values of all that may follow them."""

    values: Values
    share: float = 1
    steps: tuple[Step, ...] = ()
    state: State | None = None  # among secrets it is a guess
    due: Sequence[str] = ()  # moves that come before those values

    def onward(self) -> list["Line"]:
        """Each way to make it one move longer."""
        values, share, steps, state, due = self
        if len(steps) == LONGEST:
            return []
        if due and state:
            step = Step(state, due[0], state.play(due[0]))
            return [Line(values, share, (*steps, step), step.after, due[1:])]
        if not isinstance(values, Sourced):
            return []
        state = values.state or state
        ways = (
            Line(way.values, share * float(way.share), steps, state, way.moves)
            for way in values.ways
        )
        return [longer for way in ways for longer in way.onward()]

    @property
    def moves(self) -> list[str]:
        return [step.move for step in self.steps]


def lines_until(line: Line, is_done: Callable[[Step], bool]) -> Iterator[Line]:
    waiting = line.onward()[::-1]
    while waiting:
        line = waiting.pop()
        longer = [] if is_done(line.steps[-1]) or line.share < RAREST else line.onward()
        waiting += longer[::-1]
        if not longer:
            yield line


def mean_of(lines: Sequence[Line], seat: int) -> float:
    return sum(each.share * each.values[seat] for each in lines) / sum(each.share for each in lines)


def typical(lines: Sequence[Line], seat: int) -> Line:
    """The likeliest and, of those, the one that is nearest to the mean."""
    mean = mean_of(lines, seat)
    return max(lines, key=lambda each: (round(each.share, 9), -abs(each.values[seat] - mean)))


def to_its_end(line: Line, seat: int) -> Line:
    while longer := line.onward():
        line = typical(longer, seat)
    return line


def with_sequel(line: Line, sequel: Sequence[str]) -> Line:
    """With other moves after its first, if the rest can then go as it did, to the same scores."""
    state, steps, moves = line.steps[0].before, [], line.moves
    for move in [moves[0], *sequel, *moves[1 + len(sequel) :]]:
        if move not in state.moves():
            return line
        steps.append(Step(state, move, state := state.play(move)))
    is_alike = state.scores() == line.steps[-1].after.scores()
    return line._replace(steps=tuple(steps), state=state) if is_alike else line


def runs_in(steps: Sequence[Step]) -> Iterator[range]:
    """Each run of one mover's moves, by their places."""
    start = 0
    for at, step in enumerate(steps, start=1):
        if hands_over(step.before, step.after) or at == len(steps):
            yield range(start, at)
            start = at


def usual_run(lines: Sequence[Line]) -> list[str]:
    """The mover's first moves, as far as they are mostly the same."""
    shares: dict[tuple[str, ...], float] = defaultdict(float)
    for line in lines:
        for at in next(runs_in(line.steps)):
            shares[tuple(line.moves[: at + 1])] += line.share
    usual = [list(run) for run, share in shares.items() if share >= MOSTLY]
    return max(usual, key=len) if usual else []
