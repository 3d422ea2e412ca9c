"""The experiment behind a tournament: who meets whom, on which deal, and what forfeits a game."""

from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from random import Random

from toolkit.experiments.experiment import Experiment, Forfeit, Luck, Row, column
from toolkit.experiments.players import Player
from toolkit.inputs.errors import shown
from toolkit.inputs.failures import raised
from toolkit.language.formatting import seat_name
from toolkit.model.errors import IllegalMove
from toolkit.model.game import State
from toolkit.search.bots import Bot


@dataclass(frozen=True)
class RoundRobin(Experiment):
    """Games go deal by deal, so a longer tournament begins with the games of a shorter one."""

    seconds: float | None = None  # for each move

    @cached_property
    def _groups(self) -> list[tuple[Player, ...]]:
        return list(combinations(self.players, self.game.players))

    @property
    def games_per_deal(self) -> int:
        return len(self._groups) * self.game.players

    def seated(self, number: int) -> tuple[Player, ...]:
        deal, place = divmod(number, self.games_per_deal)
        index, shift = divmod(place, self.game.players)
        # Turning a table leaves each bot the same neighbour, so every other deal mirrors it.
        group = self._groups[index][:: -1 if deal % 2 and self.game.players > 2 else 1]
        return group[shift:] + group[:shift]

    def luck(self, number: int) -> Luck:
        """The draws have a generator to themselves, so that no bot can put them out of step."""
        draws = Random(f"{self.seed} deal {number // self.games_per_deal}")
        return Luck(draws.getrandbits(32), Random(f"{self.seed} {number}"), draws)

    def ask(self, bot: Bot, state: State, who: str) -> str:
        try:
            move = bot.choose(state.view(state.to_move))
        except (Exception, SystemExit) as error:
            raise Forfeit(raised(error)) from None
        if not isinstance(move, str):
            raise Forfeit(f"gave {shown(move)} in place of a move")
        try:
            return str(state.checked(move))
        except IllegalMove as refusal:
            raise Forfeit(f"chose the illegal move {shown(move)}: {refusal}") from None

    def remarks(self, number: int, end: State, forfeit: Forfeit | None) -> Row:
        """The others share the win of a game that is forfeited."""
        row: Row = {"deal": number // self.games_per_deal, "forfeit": "", "reason": ""}
        if forfeit:
            seated = self.seated(number)
            others = [seat for seat in range(len(seated)) if seat != end.to_move]
            row |= {
                column(seat, "win"): (seat in others) / len(others) for seat in range(len(seated))
            }
            row["winner"] = " ".join(map(seat_name, others))
            row |= {"forfeit": seated[end.to_move or 0].label, "reason": str(forfeit)}
        return row
