"""A game cut into stages, each of which begins where nobody has a secret.

In a game without secrets, a stage is one move. In poker, it is a whole hand. A stage is held in
*sequence form*: each seat's lines of its own moves are numbered, and 0 is the empty line.
"""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from toolkit.inputs.errors import InvalidInput
from toolkit.language.formatting import seat_name
from toolkit.model.game import State, View
from toolkit.model.seats import CHANCE
from toolkit.model.secrets import hides_something, is_hidden_move
from toolkit.model.tuples import replaced
from toolkit.search.budget import Budget
from toolkit.search.values import Number, Values
from toolkit.search.work import Work

LONGEST_STAGE = 200  # moves
NODES_PER_PAUSE = 10

# For each combination of the seats' sequences: what it pays each seat, times the odds of its draws.
Terms = dict[tuple[int, ...], list[Number]]


class Unsolvable(InvalidInput):
    """We have no sound method for a game. The message says why."""


class Path(NamedTuple):
    """A way from the start of a stage to a state."""

    state: State
    odds: Fraction | int  # of its draws
    sequences: tuple[int, ...]  # each seat's own moves on the way
    length: int = 0


class InformationSet(NamedTuple):
    """States that look the same to their mover, who must therefore play them all alike."""

    moves: Sequence[str]
    parent: int  # the mover's sequence so far
    sequences: range  # that sequence, made longer by each of the moves
    paths: list[Path]


class Stage:
    def __init__(self, root: State) -> None:
        self.root = root
        # For each seat. A set comes after those that lead to it.
        self.sets: list[dict[View, InformationSet]] = [{} for _ in range(root.game.players)]
        self.sizes = [1] * root.game.players  # how many sequences each seat has
        self.states: set[State] = set()  # in which somebody moves
        self.exits: list[Path] = []  # to the end of the game, or to the next stages

    @property
    def choosers(self) -> list[int]:
        """The seats that have a real choice."""
        return [seat for seat, sets in enumerate(self.sets) if self.sizes[seat] > len(sets) + 1]

    def terms(self, values: Mapping[State, Values]) -> Terms:
        """`values` has those of the exits."""
        terms: Terms = {}
        for state, odds, sequences, _ in self.exits:
            so_far = terms.get(sequences) or [0] * len(sequences)
            terms[sequences] = [a + odds * b for a, b in zip(so_far, values[state], strict=True)]
        return terms

    def explore(self, is_exit: Callable[[State, Path], bool], budget: Budget) -> Work[None]:
        """Follow every line from the root, which all seats know.

        `is_exit` gets a state, and the path that is one move longer.
        """
        waiting = [Path(self.root, 1, (0,) * len(self.sets))]
        while waiting:
            path = waiting.pop()
            if path.length == LONGEST_STAGE:
                raise Unsolvable(f"a secret can last for more than {LONGEST_STAGE} moves")
            budget.spend_a_node()
            self.states.add(path.state)
            inner: list[Path] = []
            for longer in self._longer(path):
                ends = longer.state.to_move is None or is_exit(path.state, longer)
                (self.exits if ends else inner).append(longer)
            waiting += reversed(inner)
            if budget.spent % NODES_PER_PAUSE == 0:
                yield None

    def _longer(self, path: Path) -> list[Path]:
        state, odds, sequences, length = path
        seat = state.to_move
        assert seat is not None
        if seat == CHANCE:
            draws = state.odds().items()
            return [Path(state.play(m), odds * share, sequences, length + 1) for m, share in draws]
        found = self._set_of(path, seat)
        return [
            Path(state.play(move), odds, replaced(sequences, seat, sequence), length + 1)
            for move, sequence in zip(found.moves, found.sequences, strict=True)
        ]

    def _set_of(self, path: Path, seat: int) -> InformationSet:
        view, moves = path.state.view(seat), path.state.moves()
        found = self.sets[seat].get(view)
        if found is None:
            first = self.sizes[seat]
            self.sizes[seat] += len(moves)
            found = InformationSet(moves, path.sequences[seat], range(first, self.sizes[seat]), [])
            self.sets[seat][view] = found
        elif found.parent != path.sequences[seat]:
            raise _forgets(seat)
        found.paths.append(path)
        return found


def split_into_stages(root: State, budget: Budget) -> Work[dict[State, Stage]]:
    """All the stages that can follow a root, by their first states."""
    stages: dict[State, Stage] = {}
    views: set[View] = set()
    waiting = [root]
    while waiting:
        state = waiting.pop()
        if state in stages or state.to_move is None:
            continue
        stage = stages[state] = Stage(state)
        yield from stage.explore(_is_open, budget)
        waiting += [path.state for path in stage.exits]
        for seat, sets in enumerate(stage.sets):
            if not views.isdisjoint(sets):
                raise _forgets(seat)
            views.update(sets)
    return stages


def _is_open(before: State, path: Path) -> bool:
    return not hides_something(path.state)


def ends_a_secret_round(before: State, path: Path) -> bool:
    """Whether choices that count as simultaneous are over.

    Each seat in turn makes its secret moves, and the last to choose may do so openly.
    """
    mover = path.state.to_move
    if mover is None or mover == CHANCE or not is_hidden_move(before):
        return True
    return not is_hidden_move(path.state) if mover == before.to_move else path.sequences[mover] > 0


def _forgets(seat: int) -> Unsolvable:
    return Unsolvable(
        f"{seat_name(seat)} can forget what they did or saw: two lines that differ in that lead "
        "to the same view. Our methods are sound only if players remember (perfect recall)"
    )
