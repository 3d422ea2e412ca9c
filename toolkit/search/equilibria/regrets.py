"""CFR+: counterfactual regret minimisation, which comes ever closer to an equilibrium.

At each information set, a seat plays each move in proportion to how much it regrets not having
played it so far. It is the average of those strategies that converges. That is proved for two
seats whose payoffs sum to a constant (Tammelin and others, 2015).
"""

from toolkit.search.equilibria.stages import Stage, Terms
from toolkit.search.equilibria.strategies import Plan, gains_of, regret_of
from toolkit.search.values import Number
from toolkit.search.work import Work

ROUNDS_PER_CHECK = 10


class RegretMatching:
    def __init__(self, stage: Stage, terms: Terms) -> None:
        self.rounds = 0
        self._stage = stage
        self._terms: Terms = {ends: list(map(float, paid)) for ends, paid in terms.items()}
        self._regrets: list[list[Number]] = [[0.0] * size for size in stage.sizes]
        self._shares: list[list[Number]] = [[1.0] * size for size in stage.sizes]
        self._plans = [self._match_regrets(seat) for seat in range(len(stage.sizes))]
        self.average = list(self._plans)

    @property
    def exploitability(self) -> float:
        return float(regret_of(self._stage, self._terms, self.average))

    def run(self, target: float, most_rounds: int) -> Work[None]:
        """Until the average's exploitability is at most `target`, or the rounds are spent."""
        while self.rounds < most_rounds and self.exploitability > target:
            for _ in range(ROUNDS_PER_CHECK):
                self.play_a_round()
                yield None

    def play_a_round(self) -> None:
        """The seats learn in turn. Later rounds count for more in the average."""
        self.rounds += 1
        share = 2 / (self.rounds + 1)
        for seat in self._stage.choosers:
            both = zip(self.average[seat], self._plans[seat], strict=True)
            self.average[seat] = [old + share * (new - old) for old, new in both]
            self._add_regrets(seat)
            self._plans[seat] = self._match_regrets(seat)

    def _add_regrets(self, seat: int) -> None:
        gains = gains_of(self._terms, seat, self._plans)
        regrets, shares = self._regrets[seat], self._shares[seat]
        for _, parent, sequences, _ in reversed(self._stage.sets[seat].values()):
            worth = sum([shares[each] * gains[each] for each in sequences])
            gains[parent] += worth
            for each in sequences:
                regrets[each] = max(0.0, regrets[each] + gains[each] - worth)

    def _match_regrets(self, seat: int) -> Plan:
        regrets, shares = self._regrets[seat], self._shares[seat]
        plan: list[Number] = [1.0] * len(shares)
        for _, parent, sequences, _ in self._stage.sets[seat].values():
            whole = sum([regrets[each] for each in sequences])
            for each in sequences:
                shares[each] = regrets[each] / whole if whole else 1 / len(sequences)
                plan[each] = plan[parent] * shares[each]
        return plan
