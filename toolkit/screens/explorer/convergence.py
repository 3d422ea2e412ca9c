"""CFR+ at work on the selected position's stage, round by round, for the Watch tab."""

from decimal import Decimal
from typing import Any, NamedTuple

from toolkit.charts.convergence import draw_convergence
from toolkit.inputs.errors import InvalidInput, inside
from toolkit.language.formatting import shares_of
from toolkit.language.messages import Messages
from toolkit.model.game import State
from toolkit.model.seats import CHANCE
from toolkit.search.equilibria.equilibrium import of_whole_game
from toolkit.search.equilibria.regrets import RegretMatching
from toolkit.search.values import Number
from toolkit.search.work import Work

GROWTH = 1.15  # of the rounds from one step to the next


class Checkpoint(NamedTuple):
    rounds: int
    exploitability: float
    policy: dict[str, Number]  # the average so far, at the position that is watched


class Convergence(NamedTuple):
    seat: int
    line: list[str]  # the draws from the selected position to the one that is watched
    steps: list[Checkpoint]

    def data(self, at: int, words: Messages) -> dict[str, Any]:
        rounds, exploitability, policy = self.steps[at]
        gain = Decimal(f"{exploitability:.2g}")
        about = [words("cfr:round", count=rounds, gain=f"{gain:f}")]
        about += [words("cfr:after", moves=", ".join(self.line))] * bool(self.line)
        about += [words("cfr:now", seat=self.seat, shares=shares_of(policy)), words("cfr:how")]
        chart = draw_convergence(self.steps[: at + 1], self.steps[-1].rounds, words)
        return {"chart": chart, "about": about}


def converge(state: State, rounds: int) -> Work[Convergence]:
    """If chance is to move, it watches the choice that comes after the first draws."""
    with inside("CFR+"):
        found = yield from of_whole_game(state.game)
    line: list[str] = []
    while state.to_move == CHANCE and len(line) < 20:
        line.append(state.moves()[0])
        state = state.play(line[-1])
    stages, seat = found.induction.stages.values(), state.to_move
    stage = next((each for each in stages if state in each.states), None)
    if stage is None or seat is None or seat == CHANCE:
        raise InvalidInput("CFR+: no choice follows this position")
    watched = stage.sets[seat][state.view(seat)]
    learning, steps = (
        RegretMatching(stage, stage.terms(found.induction.values)),
        [Checkpoint(0, 0, {})],
    )
    while learning.rounds < rounds:
        learning.play_a_round()
        if learning.rounds >= min(rounds, GROWTH * steps[-1].rounds):
            plan = learning.average[seat]
            shares = (plan[each] / plan[watched.parent] for each in watched.sequences)
            policy = dict(zip(watched.moves, shares, strict=True))
            steps.append(Checkpoint(learning.rounds, learning.exploitability, policy))
        yield learning.rounds / rounds
    return Convergence(seat, line, steps[1:])
