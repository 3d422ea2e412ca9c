"""The positions on which an answer is tried, smallest first.

Whatever can follow one of them is among them too. So when a recursive function first fails, it is
right on all that lies below, and the fault is in that one step.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from toolkit.inputs.errors import InvalidInput
from toolkit.model.game import State
from toolkit.search.match import MOVE_LIMIT

LARGEST_WHOLE = 2000  # nodes in the tree of a start that is taken as it is
LARGEST_ENDING = 250
ENDINGS = 25


def small_positions(starts: Sequence[State]) -> dict[State, int]:
    """Each with the size of its tree. Of a large game, they are the endings of random games."""
    sizes: dict[State, int] = {}

    def size_of(state: State) -> int:
        if state not in sizes:
            sizes[state] = 1 + sum(size_of(state.play(move)) for move in state.moves())
        return sizes[state]

    for start in starts:
        is_small = _fits(start, LARGEST_WHOLE)
        for root in [start] if is_small else [_ending(start, seed) for seed in range(ENDINGS)]:
            size_of(root)
    return dict(sorted(sizes.items(), key=lambda each: each[1]))


def random_line(start: State, seed: int) -> list[State]:
    """The states of a game of random moves, to its end."""
    rng, line = Random(seed), [start]
    while moves := line[-1].moves():
        if len(line) > MOVE_LIMIT:
            raise InvalidInput(f"a random game of {start.game.name} does not come to an end")
        line.append(line[-1].play(rng.choice(moves)))
    return line


def _ending(start: State, seed: int) -> State:
    line = random_line(start, seed)
    ending = line.pop()
    while line and _fits(line[-1], LARGEST_ENDING):
        ending = line.pop()
    return ending


def _fits(state: State, most: int) -> bool:
    return next(islice(_walk(state), most, None), None) is None


def _walk(start: State) -> Iterator[State]:
    waiting = [start]
    while waiting:
        yield (state := waiting.pop())
        waiting += map(state.play, state.moves())
