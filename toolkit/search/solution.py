"""What `tk.solve` has found, and that in words."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from toolkit.language.formatting import exactly, shares_of, signed
from toolkit.language.messages import messages_for
from toolkit.search.values import Number


@dataclass(frozen=True, repr=False)
class Solution:
    """What `tk.solve` has found.

    `values` has what each seat can expect: its payoff, or else its final score minus its best
    rival's. `value` is that of `seat`, who is to move. `best` lists every best move, and
    `move_values` has each move's value. If moves are best mixed, `policy` says how. `exact` says
    whether all this is proved, and `text()` says why not.

    >>> import toolkit as tk
    >>> solution = tk.solve(tk.load("tic-tac-toe").new(), depth=2)
    >>> solution.exact, solution.cut_off_at
    (False, 2)
    """

    game: str
    seat: int  # whose `value` and `move_values` these are: the mover's, or else seat 0's
    values: list[Number]
    move_values: dict[str, Number]
    best: list[str]  # every best move; none at chance or at the end
    method: str
    nodes: int = 0
    by: str = "move"
    policy: Mapping[str, Number] = field(default_factory=dict)  # if an equilibrium gave it
    may_have_others: bool = False  # equilibria, with other values
    cut_off_at: int | None = None  # the depth at which lines were scored as if the game ended
    open_hand: bool = False  # as was asked, somebody's choice used knowledge that they lack
    repeats: bool = False  # a line came back to an earlier position, and was scored as it stood
    stops_at_secrets: bool = False  # a line was scored as it stood where something became hidden
    error: float | None = None  # of an estimate: what the luck of sampling alone may do to it

    @property
    def value(self) -> Number:
        """What `seat` can expect."""
        return self.values[self.seat]

    @property
    def exact(self) -> bool:
        """Whether the values are proved, for the game as it is really played."""
        return not any(self._doubts.values())

    @property
    def _doubts(self) -> dict[str, bool]:
        return {
            f"cut-off-{self.by}": self.cut_off_at is not None,
            "open-hand": self.open_hand,
            "repeats": self.repeats,
            "secrets": self.stops_at_secrets,
            "guesses" if self.method == "guesses" else "estimated": self.error is not None,
        }

    def text(self, lang: str = "en") -> str:
        """The value, the best moves and how sure they are, in words."""
        words = messages_for(self.game, lang)
        shown = f"{'+' if self.value > 0 else ''}{exactly(self.value)}"
        shown = signed(self.value) if (self.error or 0) > 0.05 else shown
        sentences = [words("solution:value", seat=self.seat, value=shown)]
        if self.best:
            sentences.append(words("solution:best", moves=self.best))
        if len(mix := shares_of(self.policy)) > 1:
            sentences.append(words("payoffs:mix", seat=self.seat, shares=mix))
        figures = {"depth": self.cut_off_at or 0}
        reasons = [key for key, holds in self._doubts.items() if holds] or ["proved"]
        sentences += [words(f"solution:{key}", **figures) for key in reasons]
        return " ".join(sentences + [words("equilibrium:others")] * self.may_have_others)

    def __repr__(self) -> str:
        return self.text()
