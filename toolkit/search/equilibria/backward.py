"""Going through a game's stages from the last to the first, and settling those that circle."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from math import isclose, prod
from operator import getitem

from toolkit.model.game import State
from toolkit.search.equilibria.chains import Step, expected_values
from toolkit.search.equilibria.stages import Stage, Terms, Unsolvable
from toolkit.search.equilibria.strategies import Profile, plan_of
from toolkit.search.values import Number, Values, standing
from toolkit.search.work import Work

Choose = Callable[[Stage, Terms], Work[Profile]]  # how a stage is played, given what it leads to

STAGES_PER_PAUSE = 20
MOST_ROUNDS = 1000  # of improvement in one circle
# In a circle, play is taken to stop with this probability at each stage, and to be scored as it
# stands. So a quick win is better than one that is put off for ever.
HASTE = 1e-9
NO_HASTE = 1e-40
ROUNDING = 1e-13
PLAINEST = 1_000_000  # the largest denominator that a float is taken for


class Induction:
    """After `run`, it has the values of every stage and end, and the profile of every stage.

    An end that is not in `values` beforehand is scored as it stands.
    """

    def __init__(self, stages: Mapping[State, Stage], choose: Choose) -> None:
        self.stages = stages
        self.values: dict[State, Values] = {}
        self.profiles: dict[State, Profile] = {}
        self._choose = choose

    def run(self) -> Work[None]:
        stages, numbers = list(self.stages.values()), {s: at for at, s in enumerate(self.stages)}
        leads_to: dict[int, list[int]] = {at: [] for at in range(len(stages))}
        for at, stage in enumerate(stages):
            for path in stage.exits:
                if path.state in numbers:
                    leads_to[at].append(numbers[path.state])
                elif path.state not in self.values:
                    self.values[path.state] = standing(path.state)
        for part in _circles(leads_to):
            first, *others = sorted(part, reverse=True)
            if others or first in leads_to[first]:
                yield from self._settle([stages[at] for at in (first, *others)])
            else:
                stage = stages[first]
                profile = self.profiles[stage.root] = yield from self._best_in(stage)
                self.values[stage.root] = self._worth(stage, profile)
            if len(self.profiles) % STAGES_PER_PAUSE == 0:
                yield len(self.profiles) / len(stages)

    def _best_in(self, stage: Stage) -> Work[Profile]:
        return self._choose(stage, stage.terms(self.values))

    def _worth(self, stage: Stage, profile: Profile) -> Values:
        parts = [
            [odds * value for value in self.values[state]] for state, odds in _exits(stage, profile)
        ]
        return tuple(map(sum, zip(*parts, strict=True)))

    def _settle(self, circle: list[Stage]) -> Work[None]:
        """Strategy iteration: value the play as it is, improve one seat's, and do so again."""
        for stage in circle:
            self.values[stage.root] = tuple(map(float, standing(stage.root)))
        for stage in circle:
            self.profiles[stage.root] = yield from self._best_in(stage)
        for _ in range(MOST_ROUNDS):
            yield from self._value(circle, HASTE)
            better: dict[State, Profile] = {}
            for stage in circle:
                new = (yield from self._best_in(stage)) if stage.choosers else None
                if new and self._differs(stage, new):
                    better[stage.root] = new
            if not better:
                break
            # A seat changes its play only once later seats have found their best replies to it.
            last = max(self.stages[root].choosers[0] for root in better)
            self.profiles |= {
                root: new for root, new in better.items() if self.stages[root].choosers[0] == last
            }
        else:
            raise Unsolvable("play can circle, and the seats' best replies never settle")
        yield from self._mix_anew(circle)
        yield from self._value(circle, NO_HASTE)
        yield from self._try_fractions(circle)

    def _differs(self, stage: Stage, new: Profile) -> bool:
        then, now = self._worth(stage, self.profiles[stage.root]), self._worth(stage, new)
        return any(
            not isclose(now[s], then[s], rel_tol=ROUNDING, abs_tol=ROUNDING) for s in stage.choosers
        )

    def _mix_anew(self, circle: list[Stage]) -> Work[None]:
        """A mix can be worth as much as an equilibrium, and yet be none."""
        for stage in circle:
            if len(stage.choosers) > 1:
                self.profiles[stage.root] = yield from self._best_in(stage)

    def _value(self, circle: list[Stage], haste: float) -> Work[None]:
        numbers = {stage.root: at for at, stage in enumerate(circle)}
        steps = []
        for stage in circle:
            step = Step(haste, standing(stage.root))
            for state, odds in _exits(stage, self.profiles[stage.root]):
                if state in numbers:
                    step.lead_to(numbers[state], float(odds))
                else:
                    step.end(float(odds), self.values[state])
            steps.append(step)
        self.values |= zip(numbers, (yield from expected_values(steps)), strict=True)

    def _try_fractions(self, circle: list[Stage]) -> Work[None]:
        """Take the plain fractions that the values are close to, if those fit together exactly."""
        roots = [stage.root for stage in circle]
        floats = {root: self.values[root] for root in roots}
        profiles = {root: self.profiles[root] for root in roots}
        for root in roots:
            self.values[root] = tuple(Fraction(v).limit_denominator(PLAINEST) for v in floats[root])
        yield from self._mix_anew(circle)
        for stage in circle:
            worth = self._worth(stage, self.profiles[stage.root])
            if worth != self.values[stage.root] or any(isinstance(v, float) for v in worth):
                self.values |= floats
                self.profiles |= profiles
                return


def _circles(leads_to: dict[int, list[int]]) -> list[set[int]]:
    """Stages that lead to one another, or a stage alone. Each comes after all that it leads to."""
    if len(leads_to) == 1:  # as when a search meets a secret round
        return [set(leads_to)]
    import networkx as nx  # slow to import

    return list(nx.strongly_connected_components(nx.from_dict_of_lists(leads_to, nx.DiGraph)))


def _exits(stage: Stage, profile: Profile) -> list[tuple[State, Number]]:
    """Where the stage can end, and how likely that is."""
    plans = [plan_of(strategy) for strategy in profile]
    odds = (path.odds * prod(map(getitem, plans, path.sequences)) for path in stage.exits)
    return [(path.state, each) for path, each in zip(stage.exits, odds, strict=True) if each]
