"""What a Markov chain pays from each of its steps.

It is Gaussian elimination with no subtraction, and so stays accurate even where the chance of
leaving a circle is far too small to show beside 1.
"""

from collections import defaultdict
from collections.abc import Sequence

from toolkit.search.equilibria.stages import Unsolvable
from toolkit.search.values import Number
from toolkit.search.work import Work

MOST_OPERATIONS = 20_000_000


class Step:
    """From here the chain leads to other steps, or ends and pays. Weights need not sum to 1."""

    def __init__(self, weight: float, payoffs: Sequence[Number]) -> None:
        self.onward: dict[int, float] = {}
        self.ending = weight
        self.paid = [weight * each for each in payoffs]

    def lead_to(self, step: int, weight: float) -> None:
        self.onward[step] = self.onward.get(step, 0) + weight

    def end(self, weight: float, payoffs: Sequence[Number]) -> None:
        self.ending += weight
        self.paid = [old + weight * new for old, new in zip(self.paid, payoffs, strict=True)]

    @property
    def weight(self) -> float:
        return self.ending + sum(self.onward.values())


def expected_values(steps: list[Step]) -> Work[list[tuple[float, ...]]]:
    """It uses the steps up: each in turn is cut out, and those that led to it lead on past it."""
    leading_to: dict[int, set[int]] = defaultdict(set)
    for at, step in enumerate(steps):
        for other in step.onward:
            leading_to[other].add(at)
    operations = 0
    for at, step in enumerate(steps):
        step.onward.pop(at, None)  # to come straight back only puts the rest off
        whole, mean = step.weight, [each / step.ending for each in step.paid]
        for before in [each for each in leading_to.pop(at, ()) if each > at]:
            share = steps[before].onward.pop(at) / whole
            steps[before].end(share * step.ending, mean)
            for other, weight in step.onward.items():
                steps[before].lead_to(other, share * weight)
                leading_to[other].add(before)
            operations += len(step.onward)
        if operations > MOST_OPERATIONS:
            raise Unsolvable("play can circle through too many positions")
        yield None

    values: list[tuple[float, ...]] = [()] * len(steps)
    for at, step in reversed(list(enumerate(steps))):
        for other, weight in step.onward.items():
            step.end(weight, values[other])
        values[at] = tuple(each / step.ending for each in step.paid)
    return values
